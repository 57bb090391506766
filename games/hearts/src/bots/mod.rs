//! The bots. The lower levels follow rules of thumb, with lapses; the upper two play each card out in imagined deals.

mod thumb;

use parlor_cards::{Card, CardSet};
use parlor_rules::{Perspective, Seat};
use parlor_search::sampling::best_on_average;
use parlor_search::{Advice, BotRng, Bots, Budget, Effort, Level};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::hand::Hand;
use crate::notation::Move;
use crate::state::{Phase, State};
use crate::{Hearts, PASS_SIZE, SEATS, scoring};

/// With fewer imagined deals than this, a search is mostly noise and the rule of thumb does better.
const FEWEST_WORLDS: u64 = 8;
/// How many of the most dangerous cards a search weighs for a pass.
const PASS_CANDIDATES: usize = 6;
/// How often a playout strays from the rules of thumb, so that a search does not count on them too far.
const PLAYOUT_LAPSES: f64 = 0.1;

impl Bots for Hearts {
    fn budget(level: Level) -> Budget {
        match level {
            Level::Expert => Budget::millis(100),
            _ => Budget::millis(100).and_nodes(300),
        }
    }

    fn think(seat: &Perspective<Self>, level: Level, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
        let moves = by_rule_of_thumb(seat, rng);
        let lapses = match level {
            Level::Beginner => 0.6,
            Level::Easy => 0.25,
            Level::Normal => 0.0,
            Level::Hard | Level::Expert => return search(seat, moves, effort, rng),
        };
        Advice::only(if rng.random_bool(lapses) { *moves.choose(rng).unwrap_or(&moves[0]) } else { moves[0] })
    }

    /// Tries every move in imagined deals, and plays each out at random.
    fn baseline(seat: &Perspective<Self>, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
        best_on_average(seat, &seat.moves, effort, rng, |state, rng| seat.game.play_out(state, seat.seat, 1.0, rng))
    }
}

/// The legal moves, starting with the one that the rules of thumb prefer.
fn by_rule_of_thumb(seat: &Perspective<Hearts>, rng: &mut BotRng) -> Vec<Move> {
    let (state, options) = (seat.imagine(rng), &seat.game.options);
    let mut moves = seat.moves.clone();
    if state.phase == Phase::Passing {
        moves.sort_by_key(|mv| -thumb::danger(mv.card(), state.hand.held[seat.seat.index()], options));
    } else {
        let best = thumb::play(&state.hand, options);
        moves.sort_by_key(|mv| mv.card() != best);
    }
    moves
}

fn search(seat: &Perspective<Hearts>, mut moves: Vec<Move>, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
    if seat.view.phase == Phase::Passing {
        moves.truncate(PASS_CANDIDATES);
    }
    let value = |state, rng: &mut BotRng| seat.game.play_out(state, seat.seat, PLAYOUT_LAPSES, rng);
    let advice = best_on_average(seat, &moves, effort, rng, value);
    if advice.candidates[0].visits < FEWEST_WORLDS { Advice { mv: moves[0], ..advice } } else { advice }
}

impl Hearts {
    /// Finishes the hand by rules of thumb, with this share of random cards. The value is how many points fewer than
    /// the mean of the others the seat takes.
    fn play_out(&self, state: State, me: Seat, lapses: f64, rng: &mut BotRng) -> f32 {
        let options = &self.options;
        let mut lapse = |cards: CardSet| if rng.random_bool(lapses) { cards.random(rng) } else { None };
        let mut hand = match state.phase {
            Phase::Passing => self.finish_pass(&state, &mut lapse),
            _ => state.hand,
        };
        while !hand.is_over() {
            let card = lapse(hand.playable(options)).unwrap_or_else(|| thumb::play(&hand, options));
            hand.play(card, options);
        }
        let points = scoring::score(&hand.taken, &state.totals, options).points;
        let own = points[me.index()];
        (points.iter().sum::<i32>() - own) as f32 / f32::from(SEATS - 1) - own as f32
    }

    fn finish_pass(&self, state: &State, mut lapse: impl FnMut(CardSet) -> Option<Card>) -> Hand {
        let (mut hand, mut passes) = (state.hand, state.passes);
        for (held, pass) in hand.held.iter_mut().zip(&mut passes) {
            for _ in pass.len()..PASS_SIZE {
                let worst = || held.iter().max_by_key(|&card| thumb::danger(card, *held, &self.options));
                *pass |= lapse(*held).or_else(worst).into_iter().collect();
                *held -= *pass;
            }
        }
        hand.after_pass(&passes, state.direction(&self.options), &self.options)
    }
}
