//! Everything that a board receives, and the assets that it loads.
//!
//! A territory or a region is its index in the map file's list; only move texts name a territory by id. Factions,
//! nodes, abilities and event cards are their ids in the era's asset.
//!
//! | Asset | Type |
//! |---|---|
//! | `maps` | [`Atlas`] |
//! | `map-<id>` | [`MapFile`] |
//! | `era-<id>` | [`Era`] |

mod choice;
mod effects;
mod era;
mod event;
mod map;
mod options;
mod preview;
mod view;

pub use choice::*;
pub use effects::*;
pub use era::*;
pub use event::*;
pub use map::*;
pub use options::*;
pub use preview::*;
pub use view::*;

/// A territory's place in the map's list.
pub type Territory = usize;
