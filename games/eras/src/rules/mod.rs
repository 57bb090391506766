//! The rules, a file for each system. A [`Position`] answers questions about a game, and a [`Run`] changes one.

mod abilities;
mod attack;
mod cards;
mod conquest;
mod deal;
mod draft;
mod economy;
mod events;
mod fleets;
mod fog;
mod fortify;
mod influence;
mod passives;
mod stability;
mod tech;
mod turn;
mod victory;

pub(crate) use attack::Span;
pub(crate) use cards::{set_value, sets_in};
use parlor_rules::{Seat, Sink};
pub(crate) use passives::total;
pub use stability::Unrest;

use crate::Eras;
use crate::battle::Extent;
use crate::chance::Chance;
use crate::fault::{Allowed, Fault, require, within};
use crate::map::Board;
use crate::notation::{Move, Route};
use crate::state::{Attack, Due, Land, Player, State};
use crate::wire::{Event, Phase, Settings, Territory};

#[derive(Clone, Copy)]
pub(crate) struct Position<'a> {
    pub game: &'a Eras,
    pub state: &'a State,
}

pub(crate) struct Run<'a, S> {
    pub game: &'a Eras,
    pub state: &'a mut State,
    pub events: &'a mut S,
}

impl Move {
    /// The attack that this move orders, if it orders one.
    pub(crate) fn attack(self) -> Option<Attack> {
        match self {
            Self::Attack(from, to) => Some(Attack { from, to, extent: Extent::Exchange }),
            Self::Assault(Route { from, to, n }) => Some(Attack { from, to, extent: Extent::DownTo(n) }),
            Self::Engage(from, to) => Some(Attack { from, to, extent: Extent::SeaFight }),
            _ => None,
        }
    }
}

impl<'a> Position<'a> {
    pub fn board(self) -> &'a Board {
        &self.game.board
    }

    pub fn settings(self) -> &'a Settings {
        &self.game.settings
    }

    pub fn mover(self) -> Seat {
        self.state.mover
    }

    /// The mover.
    pub fn player(self) -> &'a Player {
        &self.state[self.state.mover]
    }

    pub fn land(self, territory: Territory) -> &'a Land {
        &self.state.lands[territory]
    }

    /// Whether the mover may make this move.
    pub fn check(self, mv: Move) -> Allowed {
        match mv {
            Move::Choose(effect) => self.during(&[Phase::Event]).and(within(effect as u32, 0, 1)),
            Move::Place(territory, units) => self.may_place(territory, units),
            Move::Trade(symbols) => self.may_trade(symbols),
            Move::Attack(from, to) => self.may_attack(from, to),
            Move::Assault(Route { from, to, n }) => {
                self.may_attack(from, to)?;
                within(n, 1, self.land(from).units - 1)
            }
            Move::Occupy(units) => {
                self.during(&[Phase::Occupy])?;
                self.state.turn.occupation.map_or(Err(Fault::WrongPhase), |open| within(units, open.min, open.max))
            }
            Move::Influence(territory) => self.may_influence(territory),
            Move::Engage(from, to) => self.may_engage(from, to),
            Move::Sail(route) => self.may_sail(route),
            Move::Fortify(route) => self.may_fortify(route),
            Move::Build(building, territory) => self.may_build(building, territory),
            Move::Research(node) => self.may_research(node),
            Move::Use(ability, aim) => self.may_use(ability, aim),
            Move::End => self.during(&[Phase::Draft, Phase::Attack, Phase::Fortify]),
        }
    }

    pub fn during(self, phases: &[Phase]) -> Allowed {
        match self.state.phase {
            phase if phases.contains(&phase) => Ok(()),
            Phase::Event => Err(Fault::ChooseFirst),
            Phase::Occupy => Err(Fault::OccupyFirst),
            _ => Err(Fault::WrongPhase),
        }
    }

    fn own(self, territory: Territory) -> Allowed {
        require(self.state.owns(self.mover(), territory), Fault::NotYours)
    }

    /// Whether the mover may do harm to a territory.
    pub fn hostile(self, territory: Territory) -> Allowed {
        require(!self.state.owns(self.mover(), territory), Fault::AlreadyYours)?;
        require(!self.state.in_truce(self.mover(), self.land(territory).owner), Fault::Truce)
    }

    /// Whether a seat has a territory within so many links of this one.
    pub fn is_near(self, seat: Seat, territory: Territory, range: u32) -> bool {
        self.state.owned(seat).any(|own| self.board().distance(own, territory) <= range)
    }
}

impl<S: Sink<Event>> Run<'_, S> {
    fn at(&self) -> Position<'_> {
        Position { game: self.game, state: self.state }
    }

    pub fn apply(&mut self, mv: Move) {
        match mv {
            Move::Choose(effect) => self.choose(effect),
            Move::Place(territory, units) => self.place(territory, units),
            Move::Trade(symbols) => self.trade(symbols),
            Move::Attack(..) | Move::Assault(_) | Move::Engage(..) => self.order(mv.attack().expect("it is an attack")),
            Move::Occupy(units) => self.occupy(units),
            Move::Influence(territory) => self.influence(territory),
            Move::Sail(route) => self.sail(route),
            Move::Fortify(route) => self.fortify(route),
            Move::Build(building, territory) => self.build(building, territory),
            Move::Research(node) => self.research(node),
            Move::Use(ability, aim) => self.use_ability(ability, aim),
            Move::End => self.end_phase(),
        }
    }

    pub fn resolve(&mut self, chance: &Chance) {
        match (self.state.due.take(), chance) {
            (_, Chance::Factions(factions)) => self.give_factions(factions),
            (_, Chance::Territories(owners)) => self.give_territories(owners),
            (_, Chance::Missions(missions)) => self.give_missions(missions),
            (Some(Due::Dice(attack)), Chance::Dice(dice)) => self.fight(attack, dice),
            (_, Chance::Dice(_)) => unreachable!("dice are rolled only for an attack"),
            (_, Chance::Card(card)) => self.draw_card(*card),
            (_, Chance::Stability(unrest)) => self.govern(unrest),
            (_, Chance::Event(card, opponent)) => self.draw_event(*card, *opponent),
        }
    }
}
