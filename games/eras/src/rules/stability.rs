//! Stability and population, and the deploy cap and the output that follow from them.

use parlor_rules::{Audience, Sink};
use rand::{Rng, RngExt};

use super::{Position, Run};
use crate::wire::{Cause, Event, Passive, Phase, Territory};

/// An output factor of 1. Factors are counted in these parts, so that rounding is exact.
pub(super) const FULL_OUTPUT: u32 = 1800;

pub(super) const MOST_STABILITY: u32 = 100;
const CALM: u32 = 50;
const RESTLESS_BELOW: u32 = 30;
const REBELLIOUS: u32 = 10;
const MOST_POPULATION: u32 = 10;
const GARRISON: u32 = 5;

/// What chance does to a territory at its owner's upkeep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unrest {
    Revolt,
    Grow,
    Shrink,
}

impl Position<'_> {
    pub(super) fn output_factor(self, territory: Territory) -> u32 {
        let land = self.land(territory);
        if self.settings().stability { land.stability * (7 + 2 * land.population) } else { FULL_OUTPUT }
    }

    /// The output factor as a fraction.
    pub fn output_share(self, territory: Territory) -> f32 {
        self.output_factor(territory) as f32 / FULL_OUTPUT as f32
    }

    pub fn deploy_cap(self, territory: Territory) -> Option<u32> {
        let land = self.land(territory);
        let owner = land.owner.filter(|_| self.settings().stability && land.stability < CALM)?;
        let base = if land.stability < RESTLESS_BELOW { 1 } else { 3 };
        let age = (2 * ((self.state.round - 1) / 7)).min(10);
        let wealth = [10, 25].into_iter().filter(|&pp| self.state[owner].pp >= pp).count() as u32;
        Some(base + self.game.era.deploy_step + age + wealth)
    }

    /// A territory's stability after this upkeep, if it then has so many units.
    fn recovered(self, territory: Territory, units: u32) -> u32 {
        let extra =
            self.sum(self.mover(), |passive| if let Passive::StabilityRecovery { n } = *passive { n } else { 0 });
        let recovery = 5 + if units >= GARRISON { 2 } else { 0 } + extra;
        self.land(territory).stability.saturating_add_signed(recovery).min(MOST_STABILITY)
    }

    /// Goes through the mover's territories in map order, asking of all that may happen, and once in how many times it
    /// does, whether it `happens`.
    fn unrest(self, mut happens: impl FnMut((Territory, Unrest), u32) -> bool) -> Vec<(Territory, Unrest)> {
        let mut unrest = Vec::new();
        for territory in self.state.owned(self.mover()) {
            let mut chance = |what, one_in| {
                let happened = happens((territory, what), one_in);
                unrest.extend(happened.then_some((territory, what)));
                happened
            };
            let land = self.land(territory);
            let units = land.units - u32::from(land.stability <= REBELLIOUS && chance(Unrest::Revolt, 4));
            match self.recovered(territory, units) {
                _ if units == 0 => false,
                CALM.. if land.population < MOST_POPULATION => chance(Unrest::Grow, 4),
                ..RESTLESS_BELOW if land.population > 1 => chance(Unrest::Shrink, 10),
                _ => false,
            };
        }
        unrest
    }

    pub fn roll_unrest(self, rng: &mut impl Rng) -> Vec<(Territory, Unrest)> {
        self.unrest(|_, one_in| rng.random_ratio(1, one_in))
    }

    pub fn is_possible_unrest(self, listed: &[(Territory, Unrest)]) -> bool {
        let possible = self.unrest(|change, _| listed.contains(&change));
        possible.len() == listed.len()
    }
}

impl<S: Sink<Event>> Run<'_, S> {
    pub(super) fn change_stability(&mut self, territory: Territory, change: i32) {
        if self.game.settings.stability {
            let stability = &mut self.state.lands[territory].stability;
            *stability = stability.saturating_add_signed(change).min(MOST_STABILITY);
        }
    }

    pub(super) fn govern(&mut self, unrest: &[(Territory, Unrest)]) {
        let seat = self.state.mover;
        let struck = |by| unrest.iter().filter(move |change| change.1 == by).map(|change| change.0);
        let losses: Vec<_> = struck(Unrest::Revolt).map(|territory| (territory, -1)).collect();
        self.change_units(Cause::Revolt, &losses);
        for territory in self.game.board.territories() {
            let units = self.state.lands[territory].units;
            if self.state.owns(seat, territory) && units > 0 {
                self.state.lands[territory].stability = self.at().recovered(territory, units);
            }
        }
        struck(Unrest::Grow).for_each(|territory| self.state.lands[territory].population += 1);
        struck(Unrest::Shrink).for_each(|territory| self.state.lands[territory].population -= 1);
        self.tell_each(Audience::EVERYONE, |sees| {
            let seen = |by| struck(by).filter(|&territory| sees(territory)).collect();
            Some(Event::Governed { seat, grew: seen(Unrest::Grow), shrank: seen(Unrest::Shrink) })
        });

        for territory in struck(Unrest::Revolt) {
            if self.state.lands[territory].units == 0 && self.state.phase != Phase::Over {
                self.free(territory, Cause::Revolt, None);
            }
        }
        match self.state.phase {
            Phase::Over => {}
            _ if self.state[seat].out.is_some() => self.pass_turn(),
            _ => self.finish_upkeep(),
        }
    }
}
