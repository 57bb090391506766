//! Policy iteration: at positions from its own play, the net plays every move out, and learns how they compared.

use parlor_search::BotRng;
use rand::{RngExt, SeedableRng};

use super::{Features, MOST_MOVES, Round, Values, draw, play_out, shares, values};
use crate::{Course, Net, Trainer};

/// The rate of learning at the start; it falls evenly to nothing.
const RATE: f32 = 0.03;
/// How often self-play makes a random move, so that the net meets the positions that other players bring about.
const WHIMS: f32 = 0.04;
/// The share of a position's loss that is spread over all its moves. The rest is on those that the net would make.
const BREADTH: f32 = 0.3;
const PROGRESS_STRIDE: u64 = 1000;

/// A decision among `n` moves is learnt from `study` times in `n`, as the wide ones cost the most to play out.
pub fn train<R: Round>(course: &Course, features: usize, study: f32, deal: impl Fn(&mut BotRng) -> R) -> Net {
    let mut rng = BotRng::seed_from_u64(course.seed);
    let mut trainer = Trainer::new(features, BotRng::seed_from_u64(rng.random()));
    for hand in 0..course.games {
        let rate = RATE * (1.0 - hand as f32 / course.games as f32);
        let mut round = deal(&mut rng);
        while let Some(seat) = round.mover() {
            let moves = round.moves();
            if let [only] = *moves {
                round.play(only);
                continue;
            }
            let values = values(trainer.net(), &round, &moves);
            if rng.random::<f32>() * (moves.len() as f32) < study {
                learn(&mut trainer, &round, seat, &moves, &shares::<R>(&values, BREADTH), rate);
            }
            round.play(moves[draw(&shares::<R>(&values, WHIMS), &mut rng)]);
        }
        if (hand + 1) % PROGRESS_STRIDE == 0 {
            (course.progress)(PROGRESS_STRIDE);
        }
    }
    trainer.net().clone()
}

fn learn<R: Round>(trainer: &mut Trainer, round: &R, seat: usize, moves: &[R::Move], weights: &[f32], rate: f32) {
    let (mut shared, mut own) = (Features::new(), [const { Features::new_const() }; MOST_MOVES]);
    let sight = round.describe(&mut shared);
    let mut payoffs = Values::new();
    for (&mv, own) in moves.iter().zip(&mut own) {
        round.describe_move(&sight, mv, own);
        let mut next = *round;
        next.play(mv);
        payoffs.push(play_out(trainer.net(), next).payoff(seat) / R::UNIT);
    }
    trainer.learn(&shared, &own.each_ref().map(Features::as_slice)[..moves.len()], rate, &mut |values| {
        values.iter_mut().zip(&payoffs).for_each(|(value, payoff)| *value -= payoff);
        // What all moves have in common is the luck of the deal.
        let common: f32 = values.iter().zip(weights).map(|(error, weight)| error * weight).sum();
        values.iter_mut().zip(weights).for_each(|(error, weight)| *error = weight * (*error - common));
    });
}
