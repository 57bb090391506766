//! Moving units between a player's own territories.

use parlor_rules::{Seat, Sink};

use super::{Position, Run};
use crate::fault::{Allowed, Fault, require, within};
use crate::notation::Route;
use crate::wire::{EraRule, Event, Passive, Phase, Territory};

impl Position<'_> {
    pub fn fortify_moves(self, seat: Seat) -> u32 {
        let extra = self.sum(seat, |passive| if let Passive::FortifyMoves { n } = *passive { n } else { 0 });
        (1 + u32::from(self.game.under(EraRule::Logistics))).saturating_add_signed(extra)
    }

    /// The mover's territories to which units from this one can go, itself among them, in map order.
    pub fn joined_to(self, start: Territory, airlift: bool) -> Vec<Territory> {
        let seat = self.mover();
        if airlift {
            return self.state.owned(seat).filter(|&to| self.may_leap(seat, start, to).is_ok()).collect();
        }
        let mut group = vec![start];
        let mut next = 0;
        while let Some(&from) = group.get(next) {
            for &(to, link) in self.board().links(from) {
                if self.state.owns(seat, to) && !group.contains(&to) && self.may_cross(seat, link).is_ok() {
                    group.push(to);
                }
            }
            next += 1;
        }
        group.sort_unstable();
        group
    }

    pub(super) fn may_fortify(self, route: Route) -> Allowed {
        self.during(&[Phase::Fortify])?;
        require(self.state.turn.fortifies_left > 0, Fault::NoFortifyLeft)?;
        self.may_move(route, None, false)
    }

    pub(super) fn may_move(self, Route { from, to, n }: Route, most: Option<u32>, airlift: bool) -> Allowed {
        self.own(from)?;
        self.own(to)?;
        require(from != to && self.joined_to(from, airlift).contains(&to), Fault::NoPath)?;
        require(self.spare(from) > 0, Fault::TooFewUnits)?;
        within(n, 1, self.spare(from).min(most.unwrap_or(u32::MAX)))
    }
}

impl<S: Sink<Event>> Run<'_, S> {
    pub(super) fn fortify(&mut self, route: Route) {
        self.state.turn.fortifies_left -= 1;
        self.move_units(route);
    }
}
