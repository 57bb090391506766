//! What a table is set up with.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Territory;

#[derive(Clone, Debug, Deserialize, TS)]
pub struct Options {
    /// The id of a map in the asset `maps`, or `custom`.
    pub map: String,
    /// The map that `custom` stands for.
    #[ts(optional)]
    pub custom_map: Option<CustomMap>,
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

/// All that the rules need of a player's map. A game carries it in its options, and so outlives the map.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct CustomMap {
    pub id: String,
    /// The hash of its file, which is the asset `map-<edition>`.
    pub edition: String,
    pub name: String,
    pub name_zh: Option<String>,
    pub era_theme: String,
    /// Each with its bonus.
    pub regions: Vec<(String, u32)>,
    /// Each with its region's place in the list.
    pub territories: Vec<(String, usize)>,
    pub land: Vec<(Territory, Territory)>,
    pub sea: Vec<(Territory, Territory)>,
    pub orbit: Vec<(Territory, Territory)>,
    pub moon: Vec<Territory>,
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
