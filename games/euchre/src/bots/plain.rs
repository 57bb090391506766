//! Search without a net: each move is played out in imagined deals, by rules of thumb or at random.

use parlor_rules::Perspective;
use parlor_search::sampling::best_on_average;
use parlor_search::{Advice, BotRng, Effort};
use rand::RngExt;

use super::stakes::Stakes;
use super::{random, reading, thumb};
use crate::hand::{Hand, Phase};
use crate::notation::Move;
use crate::state::State;
use crate::{Euchre, scoring, team_of};

/// With fewer imagined deals than this, a search is mostly noise and the rule of thumb does better.
const FEWEST_WORLDS: u64 = 24;
/// How often a playout strays from the rules of thumb in a trick, so that a search does not count on them too far.
const PLAYOUT_LAPSES: f64 = 0.05;

/// Ranks `moves`, of which the rules of thumb prefer the first, over deals that count by how well they fit the bidding.
pub fn search(seat: &Perspective<Euchre>, moves: &[Move], effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
    let (stakes, mut weights, mut playouts) = (Stakes::of(seat), 0.0, 0.0);
    let mut advice = best_on_average(seat, moves, effort, rng, |state, rng| {
        let weight = reading::plausibility(seat, &state.hand);
        (weights, playouts) = (weights + weight, playouts + 1.0);
        weight * stakes.worth(&seat.game.play_out(state.hand, rng))
    });
    advice.candidates.iter_mut().for_each(|candidate| candidate.value *= playouts / weights);
    if advice.candidates[0].visits < FEWEST_WORLDS { Advice::only(moves[0]) } else { advice }
}

/// Tries every move in imagined deals, and plays each out at random.
pub fn baseline(seat: &Perspective<Euchre>, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
    let (options, team) = (&seat.game.options, team_of(seat.seat));
    best_on_average(seat, &seat.moves, effort, rng, |State { mut hand, .. }, rng| {
        random::finish(&mut hand, options, rng);
        let points = scoring::score(&hand).points;
        (points[team] - points[1 - team]) as f32
    })
}

impl Euchre {
    /// Finishes the hand by rules of thumb.
    fn play_out(&self, mut hand: Hand, rng: &mut BotRng) -> Hand {
        while hand.phase != Phase::Scored {
            let lapse = hand.phase == Phase::Playing && rng.random_bool(PLAYOUT_LAPSES);
            let mv =
                if lapse { random::any_move(&hand, &self.options, rng) } else { thumb::choose(&hand, &self.options) };
            hand.apply(mv, &self.options, &mut ());
        }
        hand
    }
}
