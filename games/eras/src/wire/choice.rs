//! What the mover is offered, and how each move is written.

use serde::Serialize;
use ts_rs::TS;

use super::{Building, Symbol, Territory};

/// A family of moves. In a move's text, T, FROM and TO are territories' ids.
///
/// `place`, `trade`, `build`, `research`, `occupy`, `fortify` and `sail` may be sent together with the next move, and
/// so may an `end` that does not end the turn.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Choice {
    /// `choose N`: the open event's effect 0 or 1.
    Choose { effect: usize },
    /// `place T N`. Each target is `[territory, the most that N may be]`.
    Place { targets: Vec<(Territory, u32)> },
    /// `trade infantry cavalry wild`, for so many units.
    Trade { cards: [Symbol; 3], units: u32 },
    /// `attack FROM TO` is one exchange. `assault FROM TO N` goes on until the target falls or the source is down to
    /// N units, from 1 to `most_kept`. Both have a preview.
    Attack { from: Territory, targets: Vec<Territory>, most_kept: u32 },
    /// `occupy N`: N units in all move in.
    Occupy { from: Territory, to: Territory, min: u32, max: u32 },
    /// `influence T`, for so many units.
    Influence { targets: Vec<Territory>, cost: u32 },
    /// `engage FROM TO`: a sea fight alone. It has a preview.
    Engage { from: Territory, targets: Vec<Territory> },
    /// `sail FROM TO N`: from 1 to `max` fleets.
    Sail { from: Territory, targets: Vec<Territory>, max: u32 },
    /// `fortify FROM TO N`, or with an `ability`, `use ABILITY FROM TO N`: from any source to any other of the
    /// targets. Each source is `[territory, the most that N may be]`. There is one for each group of joined territories.
    Fortify { ability: Option<&'static str>, sources: Vec<(Territory, u32)>, targets: Vec<Territory> },
    /// `build BUILDING T`, for so many PP.
    Build { building: Building, price: u32, targets: Vec<Territory> },
    /// `research NODE`, for so many TP.
    Research { node: &'static str, price: u32 },
    /// `use ABILITY`, or with `targets`, `use ABILITY T`.
    Use { ability: &'static str, targets: Option<Vec<Territory>> },
    /// `end`: ends the draft (placing what is left of the pool), the attack phase, or from fortify the turn. No phase
    /// ends by itself.
    End,
}
