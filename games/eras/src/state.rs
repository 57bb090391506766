//! The whole truth of a game.

use std::ops::{Index, IndexMut};

use parlor_rules::Seat;

use crate::battle::Extent;
use crate::wire::{
    Armed, Building, Card, DiceTally, DrawnEvent, Ending, Guard, Mission, Modifier, Phase, Territory, Truce, Turn,
};

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub(crate) round: u32,
    pub(crate) mover: Seat,
    pub(crate) phase: Phase,
    /// The chance that must be resolved before anyone moves.
    pub(crate) due: Option<Due>,
    pub(crate) turn: Turn,
    /// How many attacks have been rolled in this turn.
    pub(crate) rolls: u32,
    pub(crate) lands: Vec<Land>,
    pub(crate) players: Vec<Player>,
    /// Where the wonder was built. The bomb may have destroyed it since, but it is not built again.
    pub(crate) wonder: Option<Territory>,
    /// In no order: each card is drawn by chance when it is earned.
    pub(crate) deck: Vec<Card>,
    pub(crate) discards: Vec<Card>,
    pub(crate) sets_traded: u32,
    /// The era's event cards that have not come up since the last reshuffle.
    pub(crate) event_deck: Vec<usize>,
    pub(crate) event: Option<DrawnEvent>,
    pub(crate) truces: Vec<Truce>,
    pub(crate) ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Due {
    Factions,
    Territories,
    Missions,
    Dice(Attack),
    Card,
    Stability,
    Event,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attack {
    pub from: Territory,
    pub to: Territory,
    pub extent: Extent,
}

/// What is on a territory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Land {
    pub owner: Option<Seat>,
    pub units: u32,
    pub fleets: u32,
    pub stability: u32,
    pub population: u32,
    /// From the pool, in this turn.
    pub placed: u32,
    pub buildings: Buildings,
}

impl Land {
    pub const UNDEALT: Self =
        Self { owner: None, units: 0, fleets: 0, stability: 80, population: 3, placed: 0, buildings: Buildings(0) };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Buildings(u16);

impl Buildings {
    pub fn has(self, building: Building) -> bool {
        self.0 >> building as u16 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn add(&mut self, building: Building) {
        self.0 |= 1 << building as u16;
    }

    pub fn remove(&mut self, building: Building) {
        self.0 &= !(1 << building as u16);
    }

    pub fn keep_only(&mut self, building: Building) {
        self.0 &= 1 << building as u16;
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Player {
    /// An index into the era's factions.
    pub(crate) faction: Option<usize>,
    /// 1 for the first player out.
    pub(crate) out: Option<u32>,
    pub(crate) cards: Vec<Card>,
    pub(crate) pp: u32,
    pub(crate) tp: u32,
    pub(crate) capital: Option<Territory>,
    pub(crate) mission: Option<Mission>,
    /// Bit `n` is the era's node `n`.
    pub(crate) nodes: u32,
    /// The abilities used in this turn, and those used that work once a game.
    pub(crate) spent: Vec<&'static str>,
    pub(crate) modifiers: Vec<Modifier>,
    pub(crate) guards: Vec<Armed<Guard>>,
    pub(crate) influence_wait: u32,
    pub(crate) last_attacked: Option<Seat>,
    pub(crate) events_drawn: u32,
    pub(crate) gold: u32,
    pub(crate) dice: DiceTally,
}

impl Player {
    pub(crate) fn knows(&self, node: usize) -> bool {
        self.nodes >> node & 1 == 1
    }

    pub(crate) fn guard(&self, kind: Guard) -> Option<&Armed<Guard>> {
        self.guards.iter().find(|guard| guard.kind == kind)
    }
}

impl Index<Seat> for State {
    type Output = Player;

    fn index(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }
}

impl IndexMut<Seat> for State {
    fn index_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }
}

impl State {
    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.players.len() as u8)
    }

    pub(crate) fn living(&self) -> impl Iterator<Item = Seat> + Clone {
        self.seats().filter(|&seat| self[seat].out.is_none())
    }

    pub(crate) fn opponents(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone {
        self.living().filter(move |&other| other != seat)
    }

    pub(crate) fn owns(&self, seat: Seat, territory: Territory) -> bool {
        self.lands[territory].owner == Some(seat)
    }

    /// In map order.
    pub(crate) fn owned(&self, seat: Seat) -> impl Iterator<Item = Territory> + Clone {
        (0..self.lands.len()).filter(move |&territory| self.owns(seat, territory))
    }

    pub(crate) fn units(&self, seat: Seat) -> u32 {
        self.owned(seat).map(|territory| self.lands[territory].units).sum()
    }

    pub(crate) fn in_truce(&self, seat: Seat, other: Option<Seat>) -> bool {
        other.is_some_and(|other| self.truces.iter().any(|truce| [[seat, other], [other, seat]].contains(&truce.seats)))
    }

    pub(crate) fn moving_player(&mut self) -> &mut Player {
        &mut self.players[self.mover.index()]
    }
}
