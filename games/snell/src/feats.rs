//! What a seat did in a game, for the statistics and achievements of `feats.toml`.

use parlor_feats::{Deeds, Honoured, Tally, Verdict, after_each_move};
use parlor_rules::{Play, Seat};

use crate::Snell;
use crate::piece::Kind;
use crate::position::{Reason, Variant};
use crate::square::Square;
use crate::view::{Action, Ply};

/// A game that ends sooner was no contest, unless its winner struck the King.
const FEWEST_PLIES: u8 = 10;

impl Honoured for Snell {
    const BOOK: &'static str = include_str!("../feats.toml");

    fn deeds(play: &Play<Self>, seat: Seat, verdict: Verdict) -> Deeds {
        let (state, won, mut tally) = (play.state(), verdict.won(), Tally::default());
        let (mut moves, mut lost, mut protectors, mut struck_down) = (0, 0, 0, false);
        for name in ["destroyed", "kings"] {
            tally.add(name, 0);
        }
        after_each_move(play, |mover, state| {
            moves += i32::from(mover == seat);
            let Some(Ply { action, shot: Some(shot) }) = state.last_ply() else { return };
            let hits_of = |owner: Seat| shot.hits.iter().filter(move |hit| hit.piece.seat == owner);
            let king_of = |owner: Seat| hits_of(owner).find(|hit| hit.piece.kind == Kind::King);
            let (own_king, enemy) = (king_of(mover), mover.plus(1, 2));
            struck_down = king_of(enemy).is_some() && own_king.is_none();
            lost += hits_of(seat).count();
            if mover != seat {
                return;
            }
            protectors += hits_of(enemy).filter(|hit| hit.piece.kind == Kind::Protector).count();
            tally.add("destroyed", hits_of(enemy).count());
            tally.highest("most_at_once", hits_of(enemy).count());
            tally.highest("most_turns", turns(&shot.path));
            match (king_of(enemy), own_king) {
                (Some(hit), None) => {
                    tally.add("kings", 1);
                    tally.lowest("quickest_win", moves);
                    tally.highest("winning_turns", turns(&shot.path[..=hit.step]));
                    tally.mark("unscathed", lost == 0);
                    tally.mark("by_swap", matches!(action, Action::Swap { .. }));
                }
                (Some(_), Some(_)) => tally.mark("both_kings", true),
                (None, own_king) => tally.mark("own_king", own_king.is_some()),
            }
        });
        tally.add("moves", moves);
        tally.add("lost", lost);
        tally.mark("both_protectors", protectors >= 2);
        tally.mark("long_win", won && moves >= 50);
        let option = |name: &str| play.options().get(name).and_then(|value| value.as_str());
        if let Some(setup) = option("setup").filter(|_| won && state.position.variant == Variant::Classic) {
            tally.collect("setups", setup);
        }
        Deeds {
            hollow: option("position").is_some() || (state.position.plies < FEWEST_PLIES && !struck_down),
            resigned: !won && state.ending.is_some_and(|ending| ending.reason == Reason::Resignation),
            ..tally.into()
        }
    }
}

/// How often a beam changes its heading.
fn turns(path: &[Square]) -> usize {
    path.windows(3).filter(|step| step[0].file() != step[2].file() && step[0].rank() != step[2].rank()).count()
}
