//! The bots. The lower three levels look one turn ahead by rules of thumb, two of them with lapses. The upper two
//! search, with a net to judge positions.

mod aims;
mod evaluation;
mod features;
pub(crate) mod judge;
mod search;
mod training;
mod tree;
pub(crate) mod turn;

use parlor_rules::Perspective;
use parlor_search::{Advice, BotRng, Bots, Budget, Candidate, Effort, Level, Reason, ismcts};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use self::search::search;
pub use self::training::LEARNER;
use self::turn::Turn;
use crate::Gems;
use crate::notation::Move;
use crate::state::{Decks, State};

/// `hard` stops here whatever its budget, so that it stays below `expert`.
const HARD_NODES: u64 = 12;
/// The rules let seats take and return tokens for ever. From this round on, twice as late as games usually end, a bot
/// buys what it can and otherwise moves at random, which breaks any such deadlock.
const IMPATIENT_ROUND: u32 = 60;

impl Bots for Gems {
    const AIMS: &[&str] = &aims::ALL;
    const SPREADS: bool = true;

    fn budget(_: Level) -> Budget {
        Budget::millis(100)
    }

    fn think(seat: &Perspective<Self>, level: Level, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
        if seat.view.round >= IMPATIENT_ROUND {
            return on_a_whim(seat, |mv| matches!(mv, Move::Buy(..)), rng);
        }
        let lapses = match level {
            Level::Beginner => 0.6,
            Level::Easy => 0.25,
            Level::Normal => 0.0,
            Level::Hard => return search(seat, None, effort.at_most(HARD_NODES), rng),
            Level::Expert => return search(seat, None, effort, rng),
        };
        if rng.random_bool(lapses) {
            return on_a_whim(seat, is_natural, rng);
        }
        effort.spend(1);
        glance(&in_sight(seat))
    }

    fn baseline(seat: &Perspective<Self>, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
        ismcts::search(seat, effort, rng)
    }

    fn review(seat: &Perspective<Self>, played: &Move, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
        search(seat, Some(*played), effort, rng)
    }

    fn chance(_: &Perspective<Self>, reason: Reason, value: f32) -> Option<f32> {
        (reason == Reason::TreeSearch).then_some(value)
    }

    fn aim(seat: &Perspective<Self>, mv: &Move) -> Option<&'static str> {
        aims::of(&in_sight(seat), *mv)
    }
}

/// The position without its decks, and with some guess at the rivals' blind reserves.
fn in_sight(seat: &Perspective<Gems>) -> State {
    State { decks: Decks::empty(), ..seat.imagine(&mut BotRng::seed_from_u64(0)) }
}

/// Looks one turn ahead, by rules of thumb.
fn glance(state: &State) -> Advice<Move> {
    let (mut turns, mut candidates) = (Vec::new(), Vec::<Candidate<Move>>::new());
    Turn::list(state, &mut turns);
    for turn in turns {
        let value = evaluation::promise(state, &turn);
        match candidates.iter_mut().find(|known| known.mv == turn.mv) {
            Some(known) => known.value = known.value.max(value),
            None => candidates.push(Candidate { mv: turn.mv, visits: 1, value }),
        }
    }
    Advice::best_of(candidates)
}

/// Whether a careless person might make this move, who would still not reserve at random or hand back gold.
fn is_natural(mv: &Move) -> bool {
    match mv {
        Move::Reserve(_) | Move::ReserveBlind(_) => false,
        Move::Return(tokens) => tokens.gold() == 0,
        _ => true,
    }
}

/// Any liked move, or failing that any move at all.
fn on_a_whim(seat: &Perspective<Gems>, liked: impl Fn(&Move) -> bool, rng: &mut BotRng) -> Advice<Move> {
    let mv = seat.moves.iter().filter(|mv| liked(mv)).choose(rng).or_else(|| seat.moves.choose(rng));
    Advice::only(*mv.expect("a seat that is to move has a move")).because(Reason::Whim)
}
