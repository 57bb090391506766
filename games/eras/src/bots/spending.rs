//! Research and building: the best return for the points, saved for if need be.

use super::Mind;
use crate::notation::{Aim, Move};
use crate::rules::total;
use crate::wire::{Action, Building, BuildingLine, BuildingSpec, NodeStatus, Passive, Per, Resource, Territory};

/// For how many turns of it an investment's return is valued.
const PAYBACK: f32 = 6.0;

impl Mind<'_> {
    /// What a point is worth in units.
    pub fn rate(&self, resource: Resource) -> f32 {
        let known = self.at.player().nodes.count_ones() as f32 / self.at.game.era.nodes.len().max(1) as f32;
        match resource {
            _ if !self.at.game.has_resource(resource) => 0.0,
            Resource::Units => 1.0,
            Resource::Pp => 0.55,
            Resource::Tp => 0.5 * (1.0 - known).sqrt(),
        }
    }

    pub fn spend(&mut self) -> Option<Move> {
        if self.lapses() {
            return None;
        }
        let launch = self.ready_abilities().into_iter().find(|ability| ability.action == Action::Launch);
        launch.map(|ability| Move::Use(ability.id, Aim::Nothing)).or_else(|| self.research()).or_else(|| self.build())
    }

    fn research(&mut self) -> Option<Move> {
        let (at, me) = (self.at, self.at.mover());
        let open = (0..at.game.era.nodes.len())
            .filter(|&node| at.settings().tech && at.node_status(me, node) == NodeStatus::Open);
        let node = open.map(|node| (node, self.promise(node, 0.0, 0.0))).max_by(|a, b| a.1.total_cmp(&b.1))?.0;
        let discount = self.ready_abilities().into_iter().find(|ability| match ability.action {
            Action::Discount { n } => at.player().tp + n >= at.node_price(me, node) && at.player().tp > 0,
            _ => false,
        });
        let discount = discount.map(|ability| Move::Use(ability.id, Aim::Nothing));
        discount.or(at.may_research(node).is_ok().then_some(Move::Research(node)))
    }

    /// The best return for each point on the way to a node or to any that follows it, after those on the way so far.
    fn promise(&self, index: usize, worth: f32, cost: f32) -> f32 {
        let nodes = &self.at.game.era.nodes;
        let node = &nodes[index];
        // Points in hand are as good as spent, but a far goal is less sure.
        let worth =
            worth + 0.85_f32.powf(cost / 5.0) * node.effects.iter().map(|passive| self.yield_of(passive)).sum::<f32>();
        let cost = cost + node.cost as f32;
        let onward = (index + 1..nodes.len()).filter(|&next| nodes[next].needs.as_ref() == Some(&node.id));
        onward.map(|next| self.promise(next, worth, cost)).fold(worth / cost, f32::max)
    }

    /// What a passive is worth each turn, in units.
    fn yield_of(&self, passive: &Passive) -> f32 {
        let (at, me) = (self.at, self.at.mover());
        let amount = |n: i32, per: Option<Per>| (n * at.times(me, per).max(1)) as f32;
        let if_on = |on: bool, worth: f32| if on { worth } else { 0.0 };
        let die = 1.5 + self.world.powers[self.world.me].units as f32 / 20.0;
        match *passive {
            Passive::AttackDice { n, when } => n as f32 * die * if when.is_some() { 0.35 } else { 1.0 },
            Passive::DefenceDice { n, when } => n as f32 * die * if when.is_some() { 0.45 } else { 1.0 },
            Passive::Reinforce { n, per } => amount(n, per),
            Passive::PpIncome { n, per } => amount(n, per) * self.rate(Resource::Pp),
            Passive::TpIncome { n, per } => 1.5 * amount(n, per).min(8.0) * self.rate(Resource::Tp),
            Passive::TechCost { .. } => 3.0 * self.rate(Resource::Tp),
            Passive::StabilityRecovery { n } => if_on(at.settings().stability, 0.1 * n as f32),
            Passive::UnlockBuilding { building } => {
                let is_needed = building == Building::LaunchPad && self.is_grounded();
                if_on(at.settings().economy, if is_needed { 10.0 } else { 0.6 })
            }
            Passive::IgnoreWalls => if_on(at.settings().economy, 1.0),
            Passive::MoonAccess { .. } if self.is_grounded() => 10.0,
            Passive::UnlockAbility { ref ability } => match ability.action {
                Action::Place { n, .. } | Action::Gain { n, .. } | Action::Advance { n } => n as f32,
                Action::Strike { n, .. } => 0.7 * n as f32,
                _ => 0.7,
            },
            _ => 0.4,
        }
    }

    /// Whether an opponent is on the Moon, out of the bot's reach.
    fn is_grounded(&self) -> bool {
        let (at, me) = (self.at, self.at.mover());
        let is_held =
            |territory| at.board().on_moon[territory] && at.land(territory).owner.is_some_and(|owner| owner != me);
        !self.world.aims.has_moon_access() && at.board().territories().any(is_held)
    }

    fn build(&mut self) -> Option<Move> {
        let (at, me) = (self.at, self.at.mover());
        let cheapest = at.game.era.buildings.iter().map(|spec| spec.cost).min()?;
        if at.player().pp < cheapest {
            return None;
        }
        let within_reach = at.player().pp + 2 * total(&at.income(me).pp);
        let specs =
            at.game.era.buildings.iter().filter(|spec| spec.cost <= within_reach && at.is_unlocked(me, spec).is_ok());
        let mut best = (0.25, None);
        for spec in specs.filter(|spec| spec.id != Building::Wonder || at.state.wonder.is_none()) {
            for site in at.state.owned(me).filter(|&site| at.may_stand(spec, site).is_ok()) {
                let payoff = self.payoff(spec, site) / spec.cost as f32;
                if payoff > best.0 {
                    best = (payoff, Some(Move::Build(spec.id, site)));
                }
            }
        }
        best.1.filter(|&mv| at.check(mv).is_ok())
    }

    /// What a building would bring in all, in units.
    fn payoff(&self, spec: &BuildingSpec, site: Territory) -> f32 {
        let (at, me) = (self.at, self.at.mover());
        let (_, peril) = self.world.exposure(site);
        let lasts = PAYBACK * if at.is_border(site) { 0.7 * (1.0 - 0.7 * peril) } else { 1.0 };
        let more = (spec.output - at.building_on(site, spec.line).map_or(0, |old| old.output)) as f32;
        let units = at.land(site).units as f32;
        match spec.line {
            BuildingLine::Production => lasts * more * at.output_share(site),
            BuildingLine::Tech => lasts * more * at.output_share(site) * self.rate(Resource::Tp),
            BuildingLine::Defence => more * (0.05 + peril) * (1.0 + 0.4 * units).min(10.0),
            BuildingLine::Naval => self.port_worth(site),
            BuildingLine::Space if self.world.aims.has_moon_access() => 0.0,
            BuildingLine::Space if at.has_building(me, spec.id) => 0.0,
            BuildingLine::Space => lasts * if self.is_grounded() { 10.0 } else { 1.0 },
            BuildingLine::Wonder => {
                1.5 * lasts * at.game.era.wonder.effects.iter().map(|passive| self.yield_of(passive)).sum::<f32>()
            }
        }
    }
}
