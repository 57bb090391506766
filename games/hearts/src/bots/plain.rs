//! Search without a net: each card is played out in imagined deals, by rules of thumb or at random.

use parlor_cards::{Card, CardSet};
use parlor_rules::Perspective;
use parlor_search::sampling::best_on_average;
use parlor_search::{Advice, BotRng, Effort};
use rand::RngExt;

use super::belief::worth;
use super::round::lead;
use super::thumb;
use crate::hand::Hand;
use crate::notation::Move;
use crate::state::{Phase, State};
use crate::{Hearts, PASS_SIZE, scoring};

/// With fewer imagined deals than this, a search is mostly noise and the rule of thumb does better.
const FEWEST_WORLDS: u64 = 8;
/// How many of the most dangerous cards a search weighs for a pass.
const PASS_CANDIDATES: usize = 6;
/// How often a playout strays from the rules of thumb, so that a search does not count on them too far.
const PLAYOUT_LAPSES: f64 = 0.1;

/// The legal moves, starting with the one that the rules of thumb prefer.
pub fn by_rule_of_thumb(seat: &Perspective<Hearts>, rng: &mut BotRng) -> Vec<Move> {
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

pub fn search(
    seat: &Perspective<Hearts>,
    reviewed: Option<Move>,
    effort: &mut Effort,
    rng: &mut BotRng,
) -> Advice<Move> {
    let mut moves = by_rule_of_thumb(seat, rng);
    if seat.view.phase == Phase::Passing {
        moves.truncate(PASS_CANDIDATES);
        moves.extend(reviewed.filter(|reviewed| !moves.contains(reviewed)));
    }
    let value = |state, rng: &mut BotRng| worth(seat, &seat.game.play_out(&state, rng));
    let advice = best_on_average(seat, &moves, effort, rng, value);
    if advice.candidates[0].visits < FEWEST_WORLDS { Advice::only(moves[0]) } else { advice }
}

/// Tries every move in imagined deals, and plays each out at random.
pub fn baseline(seat: &Perspective<Hearts>, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
    best_on_average(seat, &seat.moves, effort, rng, |state, rng| {
        let hand = match state.phase {
            Phase::Passing => seat.game.finish_pass(&state, |cards| cards.random(rng)),
            _ => state.hand,
        };
        lead(
            &scoring::score(&hand.taken_at_random(&seat.game.options, rng), &state.totals, &seat.game.options).points,
            seat.seat.index(),
        )
    })
}

impl Hearts {
    /// Finishes the hand by rules of thumb, with a few random cards.
    fn play_out(&self, state: &State, rng: &mut BotRng) -> Hand {
        let options = &self.options;
        let mut lapse = |cards: CardSet| if rng.random_bool(PLAYOUT_LAPSES) { cards.random(rng) } else { None };
        let mut hand = match state.phase {
            Phase::Passing => self.finish_pass(state, &mut lapse),
            _ => state.hand,
        };
        while !hand.is_over() {
            let card = lapse(hand.playable(options)).unwrap_or_else(|| thumb::play(&hand, options));
            hand.play(card, options);
        }
        hand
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
