//! Fleets. Every exchange of a landing takes one, so they gather where the largest stack waits to cross.

use super::Mind;
use crate::notation::{Move, Route};
use crate::wire::{BuildingLine, Territory};

impl Mind<'_> {
    fn across_the_sea(&self, from: Territory) -> impl Iterator<Item = Territory> {
        self.at.board().neighbours(from).filter(move |&to| self.at.is_over_sea(from, to))
    }

    pub fn faces_enemy(&self, shore: Territory) -> bool {
        self.across_the_sea(shore).any(|to| !self.world.is_mine(to))
    }

    /// The shore that a territory's fleets should sail to, which may be itself, and their first stop on the way.
    pub fn rendezvous(&self, start: Territory) -> Option<(Territory, Territory)> {
        let mut reached = vec![(start, start)];
        let mut next = 0;
        while let Some(&(from, first_stop)) = reached.get(next) {
            for to in self.across_the_sea(from).filter(|&to| self.world.is_mine(to)) {
                if reached.iter().all(|known| known.0 != to) {
                    reached.push((to, if from == start { to } else { first_stop }));
                }
            }
            next += 1;
        }
        reached
            .into_iter()
            .filter(|&(shore, _)| self.faces_enemy(shore))
            .max_by_key(|&(shore, _)| (self.world.units(shore), shore))
    }

    pub fn sail(&self) -> Option<Move> {
        let at = self.at;
        at.state.owned(at.mover()).filter(|&from| at.land(from).fleets > 0).find_map(|from| {
            let (_, to) = self.rendezvous(from).filter(|&(shore, _)| shore != from)?;
            Some(Move::Sail(Route { from, to, n: at.land(from).fleets }))
        })
    }

    /// Thins out a much smaller fleet, so that it cannot carry an invasion.
    pub fn engage(&self) -> Option<Move> {
        let at = self.at;
        at.state.owned(at.mover()).filter(|&from| at.land(from).fleets >= 3).find_map(|from| {
            let is_prey =
                |&to: &Territory| at.may_engage(from, to).is_ok() && at.land(from).fleets > 2 * at.land(to).fleets;
            self.across_the_sea(from).find(is_prey).map(|to| Move::Engage(from, to))
        })
    }

    /// What one more fleet a turn from this territory is worth in all, in units: the more, the less can be done by land.
    pub fn port_worth(&self, site: Territory) -> f32 {
        let Some((shore, _)) = self.rendezvous(site) else { return 0.0 };
        let at = self.at;
        let borders_by_land = |own| {
            let mut hostile =
                at.board().neighbours(own).filter(|&near| at.land(near).owner.is_some() && !self.world.is_mine(near));
            hostile.any(|near| !at.is_over_sea(own, near))
        };
        let is_stranded = !at.state.owned(at.mover()).any(borders_by_land);
        let waiting = 0.3 * self.world.units(shore).min(20) as f32;
        let need = if is_stranded {
            20.0
        } else if at.building_on(shore, BuildingLine::Naval).is_some() {
            2.0
        } else {
            5.0
        };
        (need + waiting) * if shore == site { 1.0 } else { 0.8 }
    }
}
