//! What happened, as each viewer may know it.

use parlor_rules::Seat;
use serde::Serialize;
use ts_rs::TS;

use super::{Action, Building, Card, DrawnEvent, Ending, Guard, Mission, Phase, Territory};

/// Under fog, units that are placed, moved or lost out of a viewer's sight cause it no event.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// By seat.
    FactionsDrawn {
        factions: Vec<Option<&'static str>>,
    },
    Dealt,
    /// To its owner alone.
    MissionDrawn {
        mission: Mission,
    },
    TurnBegan {
        seat: Seat,
        round: u32,
    },
    /// The upkeep's pool and points. Under fog, to the mover alone.
    Collected {
        seat: Seat,
        units: u32,
        pp: u32,
        tp: u32,
    },
    /// The upkeep's stability step, with the territories in sight whose population changed.
    Governed {
        seat: Seat,
        grew: Vec<Territory>,
        shrank: Vec<Territory>,
    },
    /// `attack` or `fortify`.
    PhaseBegan {
        seat: Seat,
        phase: Phase,
    },
    Placed {
        seat: Seat,
        territory: Territory,
        units: u32,
    },
    /// Units came or went. Each change is `[territory, by how many]`.
    Changed {
        cause: Cause,
        changes: Vec<(Territory, i32)>,
    },
    Traded {
        seat: Seat,
        cards: [Card; 3],
        units: u32,
    },
    /// An attack was ordered; `fought` follows.
    Attacked {
        seat: Seat,
        defender: Option<Seat>,
        from: Territory,
        to: Territory,
        order: Order,
    },
    /// The exchanges of that attack. There are none if the target was empty, or the viewer cannot see both sides.
    Fought {
        seat: Seat,
        defender: Option<Seat>,
        from: Territory,
        to: Territory,
        exchanges: Vec<Exchange>,
    },
    /// This seat's guard fired.
    Guarded {
        seat: Seat,
        guard: Guard,
        territory: Territory,
    },
    /// `from` is the source of a capture in battle.
    Captured {
        seat: Seat,
        territory: Territory,
        loser: Option<Seat>,
        by: Means,
        from: Option<Territory>,
    },
    /// A territory became unowned by revolt or by the bomb.
    Freed {
        territory: Territory,
        loser: Option<Seat>,
        cause: Cause,
    },
    /// A move-in, a fortify move or a march. A viewer who sees one end only gets `changed`.
    Moved {
        seat: Seat,
        from: Territory,
        to: Territory,
        units: u32,
    },
    Sailed {
        seat: Seat,
        from: Territory,
        to: Territory,
        fleets: u32,
    },
    /// Only the drawer is shown the card.
    Drew {
        seat: Seat,
        card: Option<Card>,
    },
    /// The traded cards became the new deck.
    Reshuffled,
    Built {
        seat: Seat,
        territory: Territory,
        building: Building,
    },
    Researched {
        seat: Seat,
        node: &'static str,
    },
    /// Show a blast at `target` for a `bomb`, and for a `strike` with `blast`. Fog may hide where units were placed.
    Used {
        seat: Seat,
        ability: &'static str,
        action: Action,
        target: Option<Territory>,
    },
    /// Under fog, to these two alone.
    Stole {
        seat: Seat,
        victim: Seat,
        pp: u32,
    },
    /// A card with one effect has `effect` 0 already.
    EventDrawn {
        event: DrawnEvent,
    },
    EventChosen {
        event: DrawnEvent,
    },
    /// `by` took the last territory, and with it so many `cards`.
    Eliminated {
        seat: Seat,
        by: Option<Seat>,
        resigned: bool,
        cards: usize,
    },
    TimedOut {
        seat: Seat,
    },
    Ended {
        ending: Ending,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// What was left of the pool at the end of the draft.
    Pool,
    Battle,
    Move,
    Ability,
    /// The price of influence, or of a seizure.
    Influence,
    Event,
    Revolt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// One exchange.
    Attack,
    Assault,
    /// A sea fight alone.
    Engage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Means {
    Battle,
    /// Also by an ability that seizes.
    Influence,
    Event,
}

/// One roll of both sides. A blocked exchange has no dice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Exchange {
    /// Whether fleets fought, and the losses are fleets.
    pub sea: bool,
    /// High to low, after any reroll. The higher die wins a pair, and the defender wins ties.
    pub attack: Vec<u8>,
    pub defence: Vec<u8>,
    /// Each rerolled attack die as `[first roll, second roll]`; the better was kept.
    pub rerolls: Vec<(u8, u8)>,
    /// What the attacker and the defender lost, a sting or a softening included.
    pub lost: [u32; 2],
}
