//! What a table is set up with.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Deserialize, TS)]
pub struct Options {
    /// The id of a map in the asset `maps`.
    pub map: String,
    /// Whose rule, factions, tech, wonder and events apply: an era's id, or `auto` for the map's own.
    pub era: String,
    pub victory: Vec<Victory>,
    /// The percentage of territories that wins by threshold.
    pub threshold: u32,
    pub starting_units: u32,
    pub fog: bool,
    pub factions: bool,
    pub tech: bool,
    pub economy: bool,
    /// Needs `economy`.
    pub naval: bool,
    pub stability: bool,
    pub events: bool,
    /// The rounds from one event to the next.
    pub event_interval: u32,
    /// If above 0, the game ends after this round and is decided by places.
    pub round_limit: u32,
    /// The faction that each seat wants.
    #[ts(optional)]
    pub picks: Option<Vec<Option<String>>>,
    /// By seat, up to 3 bonus attack dice for its first 3 turns.
    #[ts(optional)]
    pub prestige: Option<Vec<u32>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Victory {
    Domination,
    Threshold,
    Capital,
    Mission,
}

/// The options as they are played, for the board.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Settings {
    /// The map is the asset `map-<map>`.
    pub map: String,
    /// The era is the asset `era-<era>`. Never `auto`.
    pub era: &'static str,
    pub victory: Vec<Victory>,
    /// How many territories win by threshold.
    pub threshold: usize,
    pub fog: bool,
    pub factions: bool,
    pub tech: bool,
    pub economy: bool,
    pub naval: bool,
    pub stability: bool,
    pub events: bool,
    pub event_interval: u32,
    pub round_limit: Option<u32>,
}
