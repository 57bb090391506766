//! Production points and buildings.

use parlor_rules::{Seat, Sink};

use super::stability::FULL_OUTPUT;
use super::{Position, Run};
use crate::fault::{Allowed, Fault, require};
use crate::wire::{Building, BuildingLine, BuildingSpec, Event, Passive, Phase, Share, Source, Stat, Territory};

/// To the nearest whole number, halves up.
fn rounded(numerator: u32, denominator: u32) -> u32 {
    ((2 * u64::from(numerator) + u64::from(denominator)) / (2 * u64::from(denominator))) as u32
}

impl Position<'_> {
    pub(super) fn pp_income(self, seat: Seat) -> Vec<Share> {
        if !self.settings().economy {
            return Vec::new();
        }
        let count = self.state.owned(seat).count() as u32;
        let factors: u32 = self.state.owned(seat).map(|territory| self.output_factor(territory)).sum();
        let base = rounded(count / 3 * factors, FULL_OUTPUT * count.max(1)).max(1);
        let passives = self.shares(seat, |passive| match *passive {
            Passive::PpIncome { n, per } => n * self.times(seat, per),
            _ => 0,
        });
        let base = Share { source: Source::Territories, n: base as i32 };
        [base].into_iter().chain(passives).chain(self.modifiers(seat, Stat::Pp)).collect()
    }

    /// What a seat's buildings of one line yield, if anything.
    pub(super) fn output(self, seat: Seat, line: BuildingLine) -> Option<Share> {
        let yielded = |territory| Some(self.building_on(territory, line)?.output * self.output_factor(territory));
        let output = rounded(self.state.owned(seat).filter_map(yielded).sum(), FULL_OUTPUT);
        (output > 0).then_some(Share { source: Source::Buildings, n: output as i32 })
    }

    pub fn building_on(self, territory: Territory, line: BuildingLine) -> Option<&'static BuildingSpec> {
        let built = Some(self.land(territory).buildings).filter(|built| !built.is_empty())?;
        self.game.era.buildings.iter().find(|spec| spec.line == line && built.has(spec.id))
    }

    /// Whether a building is in play and the seat has the research for it.
    pub fn is_unlocked(self, seat: Seat, spec: &BuildingSpec) -> Allowed {
        let settings = self.settings();
        let of_use = match spec.line {
            BuildingLine::Naval => settings.naval,
            BuildingLine::Tech | BuildingLine::Space => settings.tech,
            BuildingLine::Production | BuildingLine::Defence | BuildingLine::Wonder => true,
        };
        require(settings.economy && of_use, Fault::OptionOff)?;
        let needs_node = settings.tech && spec.id.needs_node();
        require(!needs_node || self.has(seat, &Passive::UnlockBuilding { building: spec.id }), Fault::NeedsNode)
    }

    pub(super) fn may_build(self, building: Building, territory: Territory) -> Allowed {
        let spec = self.game.era.building(building).ok_or(Fault::OptionOff)?;
        self.may_afford(spec)?;
        self.may_stand(spec, territory)
    }

    /// Whether the mover could build this now, given a site.
    pub fn may_afford(self, spec: &BuildingSpec) -> Allowed {
        self.is_unlocked(self.mover(), spec)?;
        self.during(&[Phase::Draft, Phase::Fortify])?;
        require(spec.id != Building::Wonder || self.state.wonder.is_none(), Fault::AlreadyBuilt)?;
        require(self.player().pp >= spec.cost, Fault::NeedsPp { price: spec.cost })
    }

    pub fn may_stand(self, spec: &BuildingSpec, territory: Territory) -> Allowed {
        self.own(territory)?;
        require(spec.line != BuildingLine::Naval || self.board().coastal[territory], Fault::NotCoastal)?;
        let standing = self.building_on(territory, spec.line).map(|standing| standing.id);
        require(standing < Some(spec.id), Fault::AlreadyBuilt)?;
        require(standing == spec.replaces, Fault::NeedsBuilding)
    }
}

impl<S: Sink<Event>> Run<'_, S> {
    pub(super) fn build(&mut self, building: Building, territory: Territory) {
        let (seat, spec) = (self.state.mover, self.game.era.building(building).expect("the era has it"));
        self.state[seat].pp -= spec.cost;
        let built = &mut self.state.lands[territory].buildings;
        spec.replaces.into_iter().for_each(|replaced| built.remove(replaced));
        built.add(building);
        if building == Building::Wonder {
            self.state.wonder = Some(territory);
            self.grant_fortify_moves(&self.game.era.wonder.effects);
        }
        self.events.public(|| Event::Built { seat, territory, building });
    }
}
