//! An era's content: its data file, and the asset `era-<id>`.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Ability, Effect, Passive};

/// A text in English and Simplified Chinese.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Text {
    pub en: String,
    pub zh: String,
}

/// The era `none` has no rule, and timeless content for maps that belong to no era.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Era {
    pub id: String,
    /// Its place in lists.
    pub order: u32,
    pub name: Text,
    pub period: Text,
    pub rule: Option<EraRule>,
    /// What the era adds to every deploy cap.
    pub deploy_step: u32,
    pub factions: Vec<Faction>,
    /// The tech tree, by tier.
    pub nodes: Vec<Node>,
    pub wonder: Wonder,
    pub events: Vec<EventCard>,
    /// All that can be built in this era, the wonder last. They are not written in the era's file.
    #[serde(skip_deserializing)]
    #[ts(as = "Vec<BuildingSpec>")]
    pub buildings: Vec<BuildingSpec>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum EraRule {
    /// The attacker rerolls their lowest die once, keeping the better.
    Legion,
    /// Each attack die that ties is rerolled once, keeping the better.
    Rifles,
    /// At most 2 base attack dice over a sea link.
    SeaLanes,
    /// 2 fortify moves a turn.
    Logistics,
    /// Take a nearby territory of at most 3 units without dice, for 3 units, every third turn.
    Influence,
    /// The Moon starts unowned, and its links need Moon access.
    Orbit,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Faction {
    pub id: String,
    pub name: Text,
    /// A line of flavour.
    pub text: Text,
    /// The ids of the regions in which it may start.
    pub homes: Vec<String>,
    pub passives: Vec<Passive>,
    pub ability: Ability,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Node {
    pub id: String,
    pub name: Text,
    /// From 1 to 4.
    pub tier: u32,
    /// In TP.
    pub cost: u32,
    /// The id of the node that must come first.
    pub needs: Option<String>,
    pub effects: Vec<Passive>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Wonder {
    pub name: Text,
    /// A line of flavour.
    pub text: Text,
    /// In PP.
    pub cost: u32,
    /// For whoever owns its territory.
    pub effects: Vec<Passive>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct EventCard {
    pub id: String,
    pub name: Text,
    /// A line of flavour.
    pub text: Text,
    /// Whether it touches all players rather than its drawer.
    #[serde(default)]
    pub all: bool,
    /// One effect, or two for the drawer to choose between.
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Building {
    Camp,
    Barracks,
    Arsenal,
    Palisade,
    Fortress,
    Citadel,
    Laboratory,
    ResearchCenter,
    Port,
    NavalBase,
    LaunchPad,
    Wonder,
}

/// A territory holds one building of each line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum BuildingLine {
    /// Its output is units a turn.
    Production,
    /// Its output is defence dice here.
    Defence,
    /// Its output is TP a turn.
    Tech,
    /// Its output is fleets here a turn. Coastal only.
    Naval,
    /// A condition of Moon access.
    Space,
    Wonder,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct BuildingSpec {
    pub id: Building,
    pub name: Text,
    pub line: BuildingLine,
    /// The building that it needs and replaces.
    pub replaces: Option<Building>,
    /// In PP.
    pub cost: u32,
    pub output: u32,
}
