//! Search under hidden information: try each move in many imagined worlds.

use parlor_rules::{Game, Perspective};
use rand::{RngExt, SeedableRng};

use crate::{Advice, BotRng, Candidate, Effort, Reason};

/// Plays each of `moves` in one imagined world after another until the budget is spent, and ranks them by their mean
/// `value`, which is given the state after the move and usually plays it out. A node is one such valuation.
///
/// Every move meets the same worlds and the same luck within them, so that few samples tell close moves apart. There is
/// always at least one world. Equal moves keep their order, so list first the one that rules of thumb prefer.
pub fn best_on_average<G: Game>(
    seat: &Perspective<G>,
    moves: &[G::Move],
    effort: &mut Effort,
    rng: &mut BotRng,
    mut value: impl FnMut(G::State, &mut BotRng) -> f32,
) -> Advice<G::Move> {
    let mut totals = vec![0.0_f64; moves.len()];
    let mut worlds = 0;
    let most = effort.tuning().deals.map_or(u64::MAX, |deals| deals.get().into());
    while worlds == 0 || (worlds < most && !effort.exhausted()) {
        let world = seat.imagine(rng);
        let luck: u64 = rng.random();
        for (mv, total) in moves.iter().zip(&mut totals) {
            let mut state = world.clone();
            seat.game.apply(&mut state, seat.seat, mv, &mut ());
            *total += f64::from(value(state, &mut BotRng::seed_from_u64(luck)));
        }
        effort.spend(moves.len() as u64);
        worlds += 1;
    }
    let weighed = moves.iter().zip(totals).map(|(mv, total)| Candidate {
        mv: mv.clone(),
        visits: worlds,
        value: (total / worlds as f64) as f32,
    });
    Advice::best_of(weighed.collect()).because(Reason::Playouts)
}
