//! The attack phase, the move-in and the fortify phase.

use super::Mind;
use crate::notation::{Aim, Move, Route};
use crate::wire::{Action, Occupation, Territory};

/// A move must promise at least this many units, or the bot would chase rounding errors.
const WORTHWHILE: f32 = 0.05;
/// How many of the largest stacks a fortify move is sought for.
const STACKS: usize = 4;

impl Mind<'_> {
    pub fn attack(&mut self) -> Option<Move> {
        if let Some(mv) = self.scout() {
            return Some(mv);
        }
        if self.at.state.turn.captured && self.lapses() {
            return None;
        }
        let still = self.world.value();
        let mut weighed = Vec::new();
        for from in self.fronts() {
            let Some(plan) = self.planner.best(&mut self.world, from) else { continue };
            if plan.value > still + WORTHWHILE {
                // An uncertain assault stops halfway, so that one which goes badly can be given up.
                let kept = if self.style.measures && plan.win < 0.9 { self.world.units(from) / 2 } else { 1 };
                weighed.push((Move::Assault(Route { from, to: plan.to, n: kept.max(1) }), plan.value - still));
            }
        }
        let assault = self.best_of(weighed);
        self.attack_ability(assault).or(assault.map(|(mv, _)| mv)).or_else(|| self.sail()).or_else(|| self.engage())
    }

    pub fn occupy(&mut self, Occupation { from, to, min, max }: Occupation) -> Move {
        let mut amounts = vec![max, min];
        if self.style.measures {
            amounts.extend([max - 1, max.saturating_sub(3), (2 * max).div_ceil(3), max.div_ceil(2), max / 3]);
        }
        amounts.retain(|amount| (min..=max).contains(amount));
        amounts.sort_unstable_by(|a, b| b.cmp(a));
        amounts.dedup();
        let weighed = amounts.into_iter().map(|amount| (Move::Occupy(amount), self.occupying(from, to, amount - min)));
        let weighed = weighed.collect();
        self.best_of(weighed).expect("there is an amount").0
    }

    /// What moving so many more units into a captured territory gains, with the attacks that may follow.
    pub fn occupying(&mut self, from: Territory, to: Territory, more: u32) -> f32 {
        let (still, world) = (self.world.value(), &mut self.world);
        let cells = [world.with_units(from, world.units(from) - more), world.with_units(to, world.units(to) + more)];
        world.trying(cells, |world| {
            let [behind, ahead] = [from, to].map(|stack| self.planner.outlook(world, stack));
            // The two stacks may be counting on the same territories, and a game is won only once.
            let second = if world.aims.has_goal() { 0.0 } else { 0.3 };
            ahead.max(behind) + second * (ahead.min(behind) - world.value()) - still
        })
    }

    /// The value of the world once units have gone along a route.
    pub fn after_moving(&mut self, Route { from, to, n }: Route) -> f32 {
        let world = &mut self.world;
        let cells = [world.with_units(from, world.units(from) - n), world.with_units(to, world.units(to) + n)];
        world.trying(cells, |world| world.value())
    }

    pub fn fortify(&mut self) -> Option<Move> {
        if let Some(mv) = self.spend().or_else(|| self.sail()) {
            return Some(mv);
        }
        if self.lapses() {
            return None;
        }
        if self.at.state.turn.fortifies_left > 0
            && let Some(mv) = self.redeploy(None, false, Move::Fortify)
        {
            return Some(mv);
        }
        self.ready_abilities().into_iter().find_map(|ability| match ability.action {
            Action::March { most, airlift } => {
                self.redeploy(most, airlift, |route| Move::Use(ability.id, Aim::Along(route)))
            }
            _ => None,
        })
    }

    fn redeploy(&mut self, most: Option<u32>, airlift: bool, write: impl Fn(Route) -> Move) -> Option<Move> {
        let at = self.at;
        let mut sources: Vec<Territory> = at.state.owned(at.mover()).filter(|&from| at.spare(from) > 0).collect();
        let idleness = |from| at.spare(from) + 2 * at.spare(from).saturating_sub(self.world.exposure(from).0);
        sources.sort_by_key(|&from| std::cmp::Reverse(idleness(from)));
        let still = self.world.value();
        let mut weighed = Vec::new();
        for from in sources.into_iter().take(STACKS) {
            let all = at.spare(from).min(most.unwrap_or(u32::MAX));
            let half = (self.style.measures && all > 3).then_some(all / 2);
            for to in at.joined_to(from, airlift).into_iter().filter(|&to| to != from && at.is_border(to)) {
                for n in [all].into_iter().chain(half) {
                    self.planner.effort.spend(1);
                    let gain = self.after_moving(Route { from, to, n }) - still;
                    weighed.extend((gain > WORTHWHILE).then_some((write(Route { from, to, n }), gain)));
                }
            }
        }
        self.best_of(weighed).map(|(mv, _)| mv)
    }
}
