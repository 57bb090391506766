//! Fleets: building up, sailing, and fighting at sea alone.

use parlor_rules::Sink;

use super::{Position, Run};
use crate::fault::{Allowed, Fault, require, within};
use crate::notation::Route;
use crate::wire::{BuildingLine, Event, Phase, Territory};

impl Position<'_> {
    fn may_put_to_sea(self, from: Territory, to: Territory) -> Allowed {
        require(self.settings().naval, Fault::OptionOff)?;
        self.own(from)?;
        require(self.is_over_sea(from, to), Fault::NotBySea)?;
        require(self.land(from).fleets > 0, Fault::NoFleet)
    }

    pub fn may_sail(self, Route { from, to, n }: Route) -> Allowed {
        self.during(&[Phase::Attack, Phase::Fortify])?;
        self.may_put_to_sea(from, to)?;
        self.own(to)?;
        within(n, 1, self.land(from).fleets)
    }

    pub fn may_engage(self, from: Territory, to: Territory) -> Allowed {
        self.during(&[Phase::Attack])?;
        self.may_put_to_sea(from, to)?;
        self.hostile(to)?;
        require(self.land(to).fleets > 0, Fault::NoEnemyFleet)
    }
}

impl<S: Sink<Event>> Run<'_, S> {
    pub(super) fn launch_fleets(&mut self) {
        for territory in self.game.board.territories() {
            if self.state.owns(self.state.mover, territory) {
                let launched = self.at().building_on(territory, BuildingLine::Naval).map_or(0, |port| port.output);
                self.state.lands[territory].fleets += launched;
            }
        }
    }

    pub(super) fn sail(&mut self, Route { from, to, n: fleets }: Route) {
        self.state.lands[from].fleets -= fleets;
        self.state.lands[to].fleets += fleets;
        let seat = self.state.mover;
        self.events.public(|| Event::Sailed { seat, from, to, fleets });
    }
}
