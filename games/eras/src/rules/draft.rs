//! The pool, and placing it.

use parlor_rules::{Seat, Sink};

use super::{Position, Run};
use crate::fault::{Allowed, Fault, require, within};
use crate::wire::{BuildingLine, Cause, Event, Income, Passive, Phase, Share, Source, Territory};

const LEAST_POOL: usize = 3;

impl Position<'_> {
    /// What an upkeep brings as things stand.
    pub fn income(self, seat: Seat) -> Income {
        Income { units: self.pool(seat), pp: self.pp_income(seat), tp: self.tp_income(seat) }
    }

    pub fn pool(self, seat: Seat) -> Vec<Share> {
        let base = Share { source: Source::Territories, n: LEAST_POOL.max(self.state.owned(seat).count() / 3) as i32 };
        let regions = self.regions_held(seat);
        let regions = regions
            .map(|region| Share { source: Source::Region { region }, n: self.board().regions[region].bonus as i32 });
        let passives = self.shares(seat, |passive| match *passive {
            Passive::Reinforce { n, per } => n * self.times(seat, per),
            _ => 0,
        });
        [base].into_iter().chain(regions).chain(passives).chain(self.output(seat, BuildingLine::Production)).collect()
    }

    /// How many more units of the pool a territory of the mover's can take.
    pub fn room(self, territory: Territory) -> u32 {
        let pool = self.state.turn.pool;
        self.deploy_cap(territory).map_or(pool, |cap| pool.min(cap.saturating_sub(self.land(territory).placed)))
    }

    pub(super) fn may_place(self, territory: Territory, units: u32) -> Allowed {
        self.during(&[Phase::Draft])?;
        self.own(territory)?;
        require(self.state.turn.pool > 0, Fault::PoolEmpty)?;
        within(units, 1, self.state.turn.pool)?;
        let room = self.room(territory);
        require(units <= room, Fault::DeployCap { room })
    }
}

impl<S: Sink<Event>> Run<'_, S> {
    pub(super) fn add_to_pool(&mut self, source: Source, units: u32) {
        self.state.turn.pool += units;
        self.state.turn.pool_sources.push(Share { source, n: units as i32 });
    }

    pub(super) fn place(&mut self, territory: Territory, units: u32) {
        let (seat, land) = (self.state.mover, &mut self.state.lands[territory]);
        land.units += units;
        land.placed += units;
        self.state.turn.pool -= units;
        self.events.emit(self.at().watchers(territory), || Event::Placed { seat, territory, units });
    }

    /// Units that fit nowhere are lost.
    pub(super) fn place_the_rest(&mut self) {
        let at = self.at();
        let changes = at.spread(at.mover(), at.state.turn.pool, |territory| at.room(territory));
        self.state.turn.pool = 0;
        self.change_units(Cause::Pool, &changes);
    }
}

impl Position<'_> {
    /// Shares units out one at a time over a seat's territories in id order, as far as each has room.
    pub(super) fn spread(self, seat: Seat, mut units: u32, room: impl Fn(Territory) -> u32) -> Vec<(Territory, i32)> {
        let owned = self.board().in_id_order().filter(|&territory| units > 0 && self.state.owns(seat, territory));
        let mut shares: Vec<(Territory, u32, u32)> = owned.map(|territory| (territory, room(territory), 0)).collect();
        while units > 0 && shares.iter().any(|&(_, room, given)| given < room) {
            for (_, _, given) in shares.iter_mut().filter(|(_, room, given)| given < room).take(units as usize) {
                *given += 1;
                units -= 1;
            }
        }
        shares.into_iter().map(|(territory, _, given)| (territory, given as i32)).collect()
    }

    /// Takes up to so many units from these territories, the largest stack first, each keeping 1.
    pub(super) fn levy(self, from: impl Iterator<Item = Territory>, mut units: u32) -> Vec<(Territory, i32)> {
        let mut stacks: Vec<Territory> = from.collect();
        stacks.sort_by_key(|&territory| std::cmp::Reverse(self.land(territory).units));
        let take = |territory| {
            let taken = units.min(self.spare(territory));
            units -= taken;
            (territory, -(taken as i32))
        };
        stacks.into_iter().map(take).collect()
    }

    /// The units that a territory can lose or send away while keeping 1.
    pub fn spare(self, territory: Territory) -> u32 {
        self.land(territory).units.saturating_sub(1)
    }
}
