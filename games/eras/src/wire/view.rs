//! What one viewer can see of a game.

use parlor_rules::Seat;
use serde::Serialize;
use ts_rs::TS;

use super::{Action, Building, Charge, Guard, Price, Settings, Stat, Territory};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct View {
    pub settings: Settings,
    /// From 1.
    pub round: u32,
    /// Whose turn it is.
    pub mover: Seat,
    pub phase: Phase,
    /// Under fog only the mover has it.
    pub turn: Option<Turn>,
    /// In map order.
    pub territories: Vec<TerritoryView>,
    /// In map order.
    pub regions: Vec<RegionView>,
    /// By seat.
    pub players: Vec<PlayerView>,
    /// `null` for a spectator.
    pub me: Option<Me>,
    /// Where the wonder was built. It is among that territory's buildings unless the bomb has destroyed it.
    pub wonder: Option<Territory>,
    pub sets_traded: u32,
    /// The units that the next set is worth.
    pub next_set: u32,
    /// The cards left in the deck.
    pub deck: usize,
    /// The latest event card. In the phase `event` it waits for the mover's choice.
    pub event: Option<DrawnEvent>,
    pub truces: Vec<Truce>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Before the deal; no live table is seen in it.
    Setup,
    /// The mover chooses between an event's two effects.
    Event,
    Draft,
    Attack,
    /// Within the attack phase, the mover chooses how many units move in. Under fog others see `attack`.
    Occupy,
    Fortify,
    Over,
}

/// What the mover has left, and has set in train, in this turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Turn {
    /// The units still to place.
    pub pool: u32,
    /// Where all of this turn's pool came from.
    pub pool_sources: Vec<Share>,
    pub fortifies_left: u32,
    /// Whether this turn's card has been earned.
    pub captured: bool,
    /// The capture that waits for its move-in.
    pub occupation: Option<Occupation>,
    /// Waiting for the next exchange.
    pub charges: Vec<Armed<Charge>>,
    pub blitz: Option<Blitz>,
    /// The units that the next capture gains.
    pub advance: u32,
    /// Off the price of the next node.
    pub discount: u32,
    /// How many links far the mover sees through fog, if an ability has lifted it.
    pub sight: Option<u32>,
}

/// The least number of units has already moved in: `occupy N` makes it N in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Occupation {
    pub from: Territory,
    pub to: Territory,
    pub min: u32,
    pub max: u32,
}

/// A guard or a charge that waits to fire, and the ability that set it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Armed<T> {
    pub ability: &'static str,
    pub kind: T,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Blitz {
    pub ability: &'static str,
    /// The source that has the extra die; `null` until the capture.
    pub from: Option<Territory>,
}

/// One line of a breakdown: of units, points or dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Share {
    pub source: Source,
    pub n: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Source {
    /// The base amount for the territories owned.
    Territories,
    Region {
        region: usize,
    },
    /// A traded set.
    Cards,
    Faction {
        faction: &'static str,
    },
    Node {
        node: &'static str,
    },
    Wonder,
    /// The wall at the attacked territory.
    Building {
        building: Building,
    },
    /// The output of all buildings of one line.
    Buildings,
    Event {
        card: &'static str,
    },
    Ability {
        ability: &'static str,
    },
    /// Won in the campaign.
    Prestige,
}

/// Fog makes `units`, `stability` and `population` `null`; the last two are also `null` with stability off.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TerritoryView {
    pub owner: Option<Seat>,
    pub units: Option<u32>,
    /// `null` unless it is coastal and naval is on.
    pub fleets: Option<u32>,
    pub stability: Option<u32>,
    pub population: Option<u32>,
    pub buildings: Vec<Building>,
    /// On the viewer's own territories, if there is a deploy cap.
    pub cap: Option<Cap>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Cap {
    /// The most units that it may receive from the pool in one draft phase.
    pub most: u32,
    /// How many it has received in this turn.
    pub placed: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RegionView {
    /// Who owns all of it, and so has its bonus.
    pub holder: Option<Seat>,
    /// How many of its territories each seat owns.
    pub held: Vec<usize>,
}

/// Fog makes the `units`, `pp` and `tp` of other players `null`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PlayerView {
    pub faction: Option<&'static str>,
    /// `null` while in the game; else 1 for the first player out, 2 for the second.
    pub out: Option<u32>,
    pub territories: usize,
    pub units: Option<u32>,
    pub cards: usize,
    pub pp: Option<u32>,
    pub tp: Option<u32>,
    /// Only with victory by capital.
    pub capital: Option<Territory>,
    /// The viewer's own, and any whose owner is out or whose game is over.
    pub mission: Option<Mission>,
    /// The nodes researched.
    pub nodes: Vec<&'static str>,
    pub abilities: Vec<AbilityView>,
    pub modifiers: Vec<Modifier>,
    pub guards: Vec<Armed<Guard>>,
    /// Only under the era rule `influence`.
    pub influence: Option<Influence>,
    /// Only under the era rule `orbit`.
    pub moon: Option<MoonAccess>,
    pub last_attacked: Option<Seat>,
    pub events_drawn: u32,
    /// Won from event cards, for the player's account.
    pub gold: u32,
}

/// An ability as it works at this table: one that needs an option which is off has become a free `place` 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct AbilityView {
    /// Its name is in the era, under the faction or in a node's `unlock_ability`.
    pub id: &'static str,
    pub action: Action,
    pub price: Option<Price>,
    /// Used in this turn, or in this game if it works only once.
    pub spent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Modifier {
    /// The event card that it came from.
    pub card: &'static str,
    pub stat: Stat,
    pub n: i32,
    /// Counts down at its holder's upkeep, and ends at 0.
    pub turns: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Influence {
    pub range: u32,
    /// In units.
    pub cost: u32,
    /// The player's upkeeps until it is ready.
    pub wait: u32,
}

/// Whether a player may cross orbit links, and which conditions are met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct MoonAccess {
    pub access: bool,
    pub science: bool,
    pub pad: bool,
    pub station: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Mission {
    /// Own both.
    Territories {
        territories: [Territory; 2],
    },
    /// This seat is out, by anyone's hand.
    Eliminate {
        seat: Seat,
    },
    Region {
        region: usize,
    },
    /// Own this many territories.
    Expand {
        territories: usize,
    },
}

/// What only a seat's own player is shown.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Me {
    pub seat: Seat,
    pub cards: Vec<Card>,
    /// The different sets in the hand. In the draft phase each is also a choice.
    pub sets: Vec<[Symbol; 3]>,
    /// What the next upkeep would bring as things stand.
    pub income: Income,
    /// In the order of the era's nodes; empty with tech off.
    pub tech: Vec<NodeView>,
    /// The buildings that are in play and need no further research; empty with economy off.
    pub buildings: Vec<Building>,
    pub dice: DiceTally,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Income {
    pub units: Vec<Share>,
    pub pp: Vec<Share>,
    pub tp: Vec<Share>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct NodeView {
    /// In TP, after discounts.
    pub price: u32,
    pub status: NodeStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum NodeStatus {
    Known,
    Open,
    /// Its prerequisite is missing.
    Locked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
pub struct Card {
    pub symbol: Symbol,
    /// The territory pictured, which gives nothing; `null` on a wild.
    pub territory: Option<Territory>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Symbol {
    Infantry,
    Cavalry,
    Artillery,
    Wild,
}

/// A player's dice so far, in attack and defence, on land and at sea.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
pub struct DiceTally {
    /// How often each face came up, from 1 to 6. A sixth of the total is expected of each.
    pub faces: [u32; 6],
    /// The pairs of dice won and lost.
    pub won: u32,
    pub lost: u32,
    /// The pairs that average dice would have won in the same exchanges, to three decimals.
    pub expected_won: f64,
    pub expected_lost: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct DrawnEvent {
    pub card: &'static str,
    pub seat: Seat,
    pub round: u32,
    /// Whom its truce or its loss of units would concern.
    pub opponent: Option<Seat>,
    /// Which of the card's effects took place; `null` while the choice is open.
    pub effect: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Truce {
    pub seats: [Seat; 2],
    /// The last round in which it holds.
    pub until: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Ending {
    pub reason: EndReason,
    /// Each seat's place, from 1. At the round limit the first may be shared.
    pub places: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum EndReason {
    Domination,
    Threshold,
    Capital,
    Mission,
    LastStanding,
    RoundLimit,
}
