//! The bots. The lower levels follow rules of thumb, with lapses. `hard` plays each card out in imagined deals;
//! `expert` does so for its bids too, and believes most in the deals that fit the bidding.

mod reading;
mod thumb;

use parlor_cards::Rank;
use parlor_rules::Perspective;
use parlor_search::sampling::best_on_average;
use parlor_search::{Advice, BotRng, Bots, Budget, Effort, Level};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::hand::{Hand, Phase};
use crate::notation::Move;
use crate::state::State;
use crate::{Euchre, partner_of, scoring, team_of};

/// With fewer imagined deals than this, a search is mostly noise and the rule of thumb does better.
const FEWEST_WORLDS: u64 = 24;
/// How often a playout strays from the rules of thumb in a trick, so that a search does not count on them too far.
const PLAYOUT_LAPSES: f64 = 0.05;

impl Bots for Euchre {
    fn budget(level: Level) -> Budget {
        match level {
            Level::Expert => Budget::millis(100).and_nodes(6000),
            _ => Budget::millis(100).and_nodes(250),
        }
    }

    fn think(seat: &Perspective<Self>, level: Level, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
        let hand = seat.imagine(rng).hand;
        let favourite = thumb::choose(&hand, &seat.game.options);
        let mut moves = if level < Level::Normal { seat.moves.clone() } else { sensible_moves(&hand, &seat.moves) };
        moves.sort_by_key(|&mv| mv != favourite);
        let holding_cards = matches!(hand.phase, Phase::Discarding | Phase::Playing);
        let lapses = match level {
            Level::Beginner if holding_cards => 0.9,
            Level::Beginner => 0.15,
            Level::Easy if holding_cards => 0.45,
            Level::Easy => 0.04,
            Level::Normal if holding_cards => 0.12,
            Level::Normal => 0.0,
            Level::Hard if !holding_cards => 0.0,
            Level::Hard => return search(seat, &moves, effort, rng, |_| 1.0),
            Level::Expert => return search(seat, &moves, effort, rng, |hand| reading::plausibility(seat, hand)),
        };
        Advice::only(if rng.random_bool(lapses) { *moves.choose(rng).unwrap_or(&moves[0]) } else { moves[0] })
    }

    /// Tries every move in imagined deals, and plays each out at random.
    fn baseline(seat: &Perspective<Self>, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
        let (options, team) = (&seat.game.options, team_of(seat.seat));
        best_on_average(seat, &seat.moves, effort, rng, |State { mut hand, .. }, rng| {
            while hand.phase != Phase::Scored {
                hand.apply(seat.game.random_move(&hand, rng), options, &mut ());
            }
            let points = scoring::score(&hand).points;
            (points[team] - points[1 - team]) as f32
        })
    }
}

/// Leaves out trumping a partner's winning ace, where there is any other card. It is seldom right and never forgiven.
fn sensible_moves(hand: &Hand, legal: &[Move]) -> Vec<Move> {
    let trumps = hand.trumps();
    let ace =
        trumps.winning(&hand.trick).filter(|best| best.seat == partner_of(hand.turn) && best.card.rank() == Rank::ACE);
    let spoils = |mv: &Move| matches!((*mv, ace), (Move::Play(card), Some(ace)) if trumps.beats(card, ace.card));
    let forced = legal.iter().all(spoils);
    legal.iter().copied().filter(|mv| forced || !spoils(mv)).collect()
}

/// Ranks `moves`, of which the rules of thumb prefer the first, over imagined deals that count by their `weight`.
fn search(
    seat: &Perspective<Euchre>,
    moves: &[Move],
    effort: &mut Effort,
    rng: &mut BotRng,
    weight: impl Fn(&Hand) -> f32,
) -> Advice<Move> {
    if let [only] = *moves {
        return Advice::only(only);
    }
    let (mut weights, mut playouts) = (0.0, 0.0);
    let mut advice = best_on_average(seat, moves, effort, rng, |state, rng| {
        let weight = weight(&state.hand);
        (weights, playouts) = (weights + weight, playouts + 1.0);
        weight * seat.game.play_out(state.hand, team_of(seat.seat), seat.view.totals, rng)
    });
    advice.candidates.iter_mut().for_each(|candidate| candidate.value *= playouts / weights);
    if advice.candidates[0].visits < FEWEST_WORLDS { Advice { mv: moves[0], ..advice } } else { advice }
}

impl Euchre {
    /// Finishes the hand by rules of thumb. The value is the team's gain in points; those past the target are worthless.
    fn play_out(&self, mut hand: Hand, team: usize, totals: [i32; 2], rng: &mut BotRng) -> f32 {
        while hand.phase != Phase::Scored {
            let lapse = hand.phase == Phase::Playing && rng.random_bool(PLAYOUT_LAPSES);
            let mv = if lapse { self.random_move(&hand, rng) } else { thumb::choose(&hand, &self.options) };
            hand.apply(mv, &self.options, &mut ());
        }
        let points = scoring::score(&hand).points;
        let gain = |team: usize| points[team].min(self.options.target - totals[team]);
        (gain(team) - gain(1 - team)) as f32
    }

    fn random_move(&self, hand: &Hand, rng: &mut BotRng) -> Move {
        let (mut moves, mut count) = ([Move::Pass; 6], 0);
        hand.moves(&self.options, |mv| {
            moves[count] = mv;
            count += 1;
        });
        moves[rng.random_range(0..count)]
    }
}
