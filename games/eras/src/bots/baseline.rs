//! The fixed opponent: it reinforces its most threatened border and attacks whenever the dice favour it.
//!
//! It is a yardstick, so its play must not change. It shares no judgement with the levels.

use crate::notation::{Move, Route};
use crate::odds::Table;
use crate::rules::{Position, sets_in};
use crate::wire::{Phase, Territory};

pub(super) fn choose(at: Position) -> Move {
    let chosen = match (at.state.phase, at.state.turn.occupation) {
        (Phase::Event, _) => Some(Move::Choose(0)),
        (_, Some(open)) => Some(Move::Occupy(if at.is_border(open.to) { open.max } else { open.min })),
        (Phase::Draft, _) => sets_in(&at.player().cards).first().map(|&set| Move::Trade(set)).or_else(|| reinforce(at)),
        (Phase::Attack, _) => attack(at),
        _ => fortify(at),
    };
    chosen.unwrap_or(Move::End)
}

/// The border at which the hostile neighbours' units most exceed the territory's own.
fn most_threatened(at: Position, among: impl Iterator<Item = Territory>) -> Option<Territory> {
    among.filter(|&territory| at.is_border(territory)).max_by_key(|&territory| {
        let hostile = at.board().neighbours(territory).filter(|&near| !at.state.owns(at.mover(), near));
        hostile.map(|near| i64::from(at.land(near).units)).sum::<i64>() - i64::from(at.land(territory).units)
    })
}

fn reinforce(at: Position) -> Option<Move> {
    let territory = most_threatened(at, at.state.owned(at.mover()).filter(|&territory| at.room(territory) > 0))?;
    Some(Move::Place(territory, at.room(territory)))
}

fn attack(at: Position) -> Option<Move> {
    let pairs = at.state.owned(at.mover()).flat_map(|from| at.board().neighbours(from).map(move |to| (from, to)));
    let odds = pairs.filter(|&(from, to)| at.may_attack(from, to).is_ok()).map(|(from, to)| {
        let table = Table::of(at.terms(at.mover(), to, at.is_over_sea(from, to)));
        (table.get(at.land(from).units, at.land(to).units).win, from, to)
    });
    let (_, from, to) = odds.filter(|attack| attack.0 > 0.5).max_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(Move::Assault(Route { from, to, n: 1 }))
}

/// Brings the largest stack that is behind the lines to the most threatened border that it can reach.
fn fortify(at: Position) -> Option<Move> {
    let idle = at.state.owned(at.mover()).filter(|&from| !at.is_border(from) && at.spare(from) > 0);
    let from = idle.max_by_key(|&from| at.spare(from)).filter(|_| at.state.turn.fortifies_left > 0)?;
    let to = most_threatened(at, at.joined_to(from, false).into_iter())?;
    Some(Move::Fortify(Route { from, to, n: at.spare(from) }))
}
