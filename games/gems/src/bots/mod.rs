//! The bots. The lower three levels look one turn ahead, two of them with lapses; the upper two search.

mod evaluation;
mod tree;
mod turn;

use parlor_rules::Perspective;
use parlor_search::{Advice, BotRng, Bots, Budget, Candidate, Effort, Level, ismcts};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::Gems;
use crate::notation::Move;
use crate::state::Decks;
use turn::Turn;

/// `hard` stops here whatever its budget, so that it stays below `expert`.
const HARD_NODES: u64 = 200;
/// The rules let seats take and return tokens for ever. From this round on, twice as late as games usually end, a bot
/// buys what it can and otherwise moves at random, which breaks any such deadlock.
const IMPATIENT_ROUND: u32 = 60;

impl Bots for Gems {
    fn budget(_: Level) -> Budget {
        Budget::millis(100)
    }

    fn think(seat: &Perspective<Self>, level: Level, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
        if seat.view.round >= IMPATIENT_ROUND {
            return on_a_whim(seat, |mv| matches!(mv, Move::Buy(..)), rng);
        }
        // The bots plan with the cards in sight. A search that is shown an imagined deck counts on it, and plays worse.
        let mut state = seat.imagine(rng);
        state.decks = Decks::empty();
        let lapses = match level {
            Level::Beginner => 0.6,
            Level::Easy => 0.25,
            Level::Normal => 0.0,
            Level::Hard => return tree::search(&state, HARD_NODES, effort),
            Level::Expert => return tree::search(&state, u64::MAX, effort),
        };
        if rng.random_bool(lapses) {
            return on_a_whim(seat, is_natural, rng);
        }
        let turns = Turn::all(&state);
        effort.spend(1);
        Advice::best_of(turns.iter().map(|turn| Candidate { mv: turn.mv, visits: 1, value: turn.promise }).collect())
    }

    fn baseline(seat: &Perspective<Self>, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
        ismcts::search(seat, effort, rng)
    }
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
    Advice::only(*mv.expect("a seat that is to move has a move"))
}
