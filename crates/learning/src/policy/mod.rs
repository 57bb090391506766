//! A learned way of playing one hand of cards, from the mover's own knowledge alone.
//!
//! The net tells by how much each move does better than the others. It plays out imagined deals, in every seat, and
//! says how well a deal explains what the others have done so far.

mod search;
mod training;

use arrayvec::ArrayVec;
use parlor_search::BotRng;
use rand::RngExt;
pub use search::{Belief, search};
pub use training::train;

use crate::{Feature, Net, Sum, exp};

pub const MOST_MOVES: usize = 13;

pub type Moves<R> = ArrayVec<<R as Round>::Move, MOST_MOVES>;
pub type Features = ArrayVec<Feature, 40>;
type Values = ArrayVec<f32, MOST_MOVES>;

/// One hand, with all its cards known.
pub trait Round: Copy {
    type Move: Copy + PartialEq;
    /// What [`Round::describe`] works out that [`Round::describe_move`] needs too.
    type Sight;

    /// The payoff that a value of 1 stands for.
    const UNIT: f32;
    /// A move whose payoff is this much lower is made 1/e as often, by people and in training.
    const TEMPERATURE: f32;

    /// None once the hand is over.
    fn mover(&self) -> Option<usize>;
    /// The legal moves; of those that come to the same, only one.
    fn moves(&self) -> Moves<Self>;
    /// The one of [`Round::moves`] that comes to the same as a legal move.
    fn equivalent(&self, mv: Self::Move) -> Self::Move;
    /// The position, by what the mover knows.
    fn describe(&self, features: &mut Features) -> Self::Sight;
    fn describe_move(&self, sight: &Self::Sight, mv: Self::Move, features: &mut Features);
    fn play(&mut self, mv: Self::Move);
    /// What the finished hand is worth to a seat.
    fn payoff(&self, seat: usize) -> f32;
}

/// The payoff that the net expects of each move. Only their differences mean anything.
#[inline]
pub fn values<R: Round>(net: &Net, round: &R, moves: &[R::Move]) -> Values {
    let (mut features, mut values) = (Features::new(), Values::new());
    let sight = round.describe(&mut features);
    let shared = net.sum(&Sum::ZERO, &features, &[]);
    for &mv in moves {
        features.clear();
        round.describe_move(&sight, mv, &mut features);
        values.push(R::UNIT * net.value(&shared, &features));
    }
    values
}

fn best(values: &[f32]) -> usize {
    (1..values.len()).fold(0, |best, place| if values[place] > values[best] { place } else { best })
}

/// How often each move is made by a player who follows these values, but this often plays at random.
fn shares<R: Round>(values: &[f32], whims: f32) -> Values {
    let top = values[best(values)];
    let mut shares: Values = values.iter().map(|value| exp((value - top) / R::TEMPERATURE)).collect();
    let (total, even) = (shares.iter().sum::<f32>(), whims / values.len() as f32);
    shares.iter_mut().for_each(|share| *share = (1.0 - whims) * *share / total + even);
    shares
}

/// A place in `weights`, drawn in proportion to them.
fn draw(weights: &[f32], rng: &mut BotRng) -> usize {
    let mut left = rng.random::<f32>() * weights.iter().sum::<f32>();
    let reached = weights.iter().position(|weight| {
        left -= weight;
        left < 0.0
    });
    reached.unwrap_or(weights.len() - 1)
}

/// Finishes a hand with the net's choice at every turn.
#[inline]
pub fn play_out<R: Round>(net: &Net, mut round: R) -> R {
    while round.mover().is_some() {
        let moves = round.moves();
        round.play(moves[if moves.len() == 1 { 0 } else { best(&values(net, &round, &moves)) }]);
    }
    round
}

/// How likely the mover is to make this move. Others do not play as the net does, so any move is left some chance.
pub fn likelihood<R: Round>(net: &Net, round: &R, mv: R::Move) -> f32 {
    const WHIMS: f32 = 0.15;
    let (moves, mv) = (round.moves(), round.equivalent(mv));
    match moves.iter().position(|&legal| legal == mv) {
        Some(_) if moves.len() == 1 => 1.0,
        Some(place) => shares::<R>(&values(net, round, &moves), WHIMS)[place],
        None => 0.0,
    }
}
