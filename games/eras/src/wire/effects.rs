//! The closed set of effects that factions, tech nodes, wonders and events are built from.
//!
//! The board words each effect from this data, so that what a player reads is what the rules do.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Building, Text};

/// What holds for as long as a player has the faction, the node or the wonder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Passive {
    AttackDice {
        n: i32,
        when: Option<Condition>,
    },
    DefenceDice {
        n: i32,
        when: Option<Condition>,
    },
    /// Units for the pool at each upkeep; flat without `per`.
    Reinforce {
        n: i32,
        per: Option<Per>,
    },
    PpIncome {
        n: i32,
        per: Option<Per>,
    },
    TpIncome {
        n: i32,
        per: Option<Per>,
    },
    /// More stability for each of your territories at each upkeep.
    StabilityRecovery {
        n: i32,
    },
    FortifyMoves {
        n: i32,
    },
    /// Your attacks ignore palisades, fortresses and citadels.
    IgnoreWalls,
    /// 3 base attack dice from 2 units up.
    FullDice,
    /// Replaces the limit of 2 base dice that sea lanes set.
    SeaDice {
        n: i32,
    },
    InfluenceRange {
        n: i32,
    },
    InfluenceCost {
        n: i32,
    },
    /// Nodes cost this percentage, rounded up.
    TechCost {
        percent: u32,
    },
    UnlockBuilding {
        building: Building,
    },
    UnlockAbility {
        ability: Ability,
    },
    MoonAccess {
        part: MoonPart,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    OverSea,
    /// The attacked territory has at most 2 units.
    WeakTarget,
}

/// What an amount is multiplied by: the number of these that you own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Per {
    Territory,
    Coast,
    Region,
}

/// Moon access is the `whole`, or all of its three conditions: the `science`, a Launch `pad` and a `station`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum MoonPart {
    Whole,
    Science,
    Pad,
    Station,
}

/// Used at most once a turn; `bomb` and `launch` once a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    pub id: String,
    pub name: Text,
    pub action: Action,
    pub price: Option<Price>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Price {
    pub n: u32,
    pub of: Resource,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Resource {
    Units,
    Pp,
    Tp,
}

/// What an ability does. A `range` counts links, and `null` is any range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// Draft: `n` units on one such territory of yours; on any without `on`.
    Place { n: u32, on: Option<Site> },
    /// Draft.
    Gain { n: u32, of: Resource, per: Option<Per> },
    /// Draft: the next node this turn costs `n` less, at least 1.
    Discount { n: u32 },
    /// Draft: a territory of yours gets stability 100 and 1 unit.
    Stabilise,
    /// Draft: fires once, by itself, before your next turn.
    Guard { guard: Guard },
    /// Attack: an opponent's territory loses `n` units, keeping 1. With `blast`, show the explosion.
    Strike {
        n: u32,
        range: Option<u32>,
        #[serde(default)]
        blast: bool,
    },
    /// Attack: take up to `n` PP from the owner of a linked coastal territory.
    Steal { n: u32 },
    /// Attack: for your next exchange.
    Charge { charge: Charge },
    /// Attack: after your next capture, +1 die in the next exchange from the same source.
    Blitz,
    /// Attack: your next capture gains `n` units.
    Advance { n: u32 },
    /// Attack: take without dice a linked territory of at `most` so many units; without `most`, any unowned one.
    Seize { most: Option<u32> },
    /// Attack: lifts the fog for this turn.
    Reveal { range: Option<u32> },
    /// Attack: any territory not yours becomes unowned, with 1 unit, no buildings, no fleets and no stability.
    Bomb,
    /// Fortify: one extra move of at `most` so many units; with `airlift` it needs no path.
    March {
        most: Option<u32>,
        #[serde(default)]
        airlift: bool,
    },
    /// Draft or fortify: launches the space station from a Launch Pad.
    Launch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Site {
    /// Linked to a territory that is not yours.
    Border,
    /// With a camp, barracks or an arsenal.
    Production,
    Moon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Guard {
    /// +1 die in the first exchange against you.
    Die,
    /// The first attacker first loses 1 unit, keeping 2.
    Sting,
    /// The first exchange against you is void.
    Block,
    /// The first to capture a territory of yours loses 1 unit.
    Revenge,
    /// The first influence against you fails.
    Ward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Charge {
    /// +1 die.
    Die,
    /// The target first loses 1 unit, keeping 1.
    Soften,
    /// You lose nothing.
    Shield,
    /// The target may be 2 links away.
    Reach,
}

/// What an event card does, to its drawer or, if the card says `all`, to every player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    /// Into the drawer's pool; others get them spread over their territories.
    UnitsAdded {
        n: u32,
    },
    /// From the largest stacks, each keeping 1; with `opponent`, a random opponent's instead.
    UnitsRemoved {
        n: u32,
        #[serde(default)]
        opponent: bool,
    },
    /// Every territory concerned, or each of them in the region with this id, loses `n`, keeping 1.
    Disaster {
        n: u32,
        region: Option<String>,
    },
    Modifier {
        stat: Stat,
        n: i32,
        turns: u32,
    },
    /// On every territory concerned.
    Stability {
        n: i32,
    },
    /// With the opponent last attacked, else a random one.
    Truce {
        rounds: u32,
    },
    /// The weakest unowned, else enemy, territory linked to yours becomes yours with 1 unit.
    Transfer,
    /// For the player's account.
    Gold {
        n: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    AttackDice,
    DefenceDice,
    /// At each upkeep.
    Pp,
}
