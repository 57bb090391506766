//! Abilities, influence, and the choices on event cards.

use super::Mind;
use super::aims::HORIZON;
use super::world::{Cell, NOBODY};
use crate::battle::Extent;
use crate::notation::{Aim, Move, Route};
use crate::odds;
use crate::state::Attack;
use crate::wire::{AbilityView, Action, Charge, Effect, Guard, Resource, Stat, Territory};

/// The bomb works once, so it waits for a target that is worth this many units.
const BOMB_WORTH: f32 = 12.0;

impl Mind<'_> {
    pub fn ready_abilities(&self) -> Vec<AbilityView> {
        self.at.abilities(self.at.mover()).filter(|ability| self.at.is_ready(ability).is_ok()).collect()
    }

    fn targets(&self, ability: &AbilityView) -> Vec<Territory> {
        self.at.board().territories().filter(|&target| self.at.may_aim(ability, target).is_ok()).collect()
    }

    /// An ability's price, in units.
    fn cost(&self, ability: &AbilityView) -> f32 {
        ability.price.map_or(0.0, |price| price.n as f32 * self.rate(price.of))
    }

    pub fn draft_ability(&mut self) -> Option<Move> {
        self.ready_abilities().into_iter().find_map(|ability| {
            let (cost, targets) = (self.cost(&ability), self.targets(&ability).into_iter());
            let aim = match ability.action {
                Action::Gain { n, of, per } => {
                    let gained = (n as i32 * self.at.times(self.at.mover(), per)) as f32;
                    (gained * self.rate(of) > cost).then_some(Aim::Nothing)
                }
                Action::Place { n, .. } if n as f32 > cost => {
                    let weighed: Vec<_> = targets.map(|site| (site, self.gain(site, n))).collect();
                    weighed.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(site, _)| Aim::At(site))
                }
                Action::Stabilise => {
                    targets.min_by_key(|&site| (!self.at.is_border(site), self.at.land(site).stability)).map(Aim::At)
                }
                Action::Guard { .. } if cost < 1.0 => Some(Aim::Nothing),
                _ => None,
            };
            aim.map(|aim| Move::Use(ability.id, aim))
        })
    }

    /// Lifts the fog before anything is planned.
    pub fn scout(&self) -> Option<Move> {
        let reveals =
            |ability: &AbilityView| matches!(ability.action, Action::Reveal { .. }) && ability.price.is_none();
        self.ready_abilities().into_iter().find(reveals).map(|ability| Move::Use(ability.id, Aim::Nothing))
    }

    /// What to do before the assault that is planned, which comes with its gain, or instead of any.
    pub fn attack_ability(&mut self, assault: Option<(Move, f32)>) -> Option<Move> {
        let (at, target) = (self.at, assault.and_then(|(mv, _)| mv.attack()).map(|attack| attack.to));
        if at.is_charged(Charge::Reach) {
            return self.raid().map(|(route, _)| Move::Assault(route));
        }
        let mut weighed = Vec::new();
        for ability in self.ready_abilities() {
            let cost = self.cost(&ability);
            if ability.action.has_target() {
                for aim in self.targets(&ability) {
                    let eases =
                        if Some(aim) == target && matches!(ability.action, Action::Strike { .. }) { 1.5 } else { 1.0 };
                    weighed.push((Move::Use(ability.id, Aim::At(aim)), eases * self.harm(ability.action, aim) - cost));
                }
                continue;
            }
            let gain = match ability.action {
                Action::Charge { charge: Charge::Reach } => self.raid().map_or(0.0, |(_, gain)| gain),
                Action::Charge { .. } | Action::Blitz if assault.is_some() => 0.7,
                Action::Advance { n } if assault.is_some() => n as f32,
                _ => 0.0,
            };
            weighed.push((Move::Use(ability.id, Aim::Nothing), gain - cost));
        }
        for aim in at.board().territories().filter(|&aim| at.may_influence(aim).is_ok()) {
            // It must also be worth the wait before the next.
            let cost = at.influence(at.mover()).cost as f32 + 0.5;
            weighed.push((Move::Influence(aim), self.harm(Action::Seize { most: None }, aim) - cost));
        }
        weighed.retain(|&(_, gain)| gain > 0.0);
        self.best_of(weighed).map(|(mv, _)| mv)
    }

    /// What an action against a territory gains.
    fn harm(&mut self, action: Action, target: Territory) -> f32 {
        let world = &mut self.world;
        let warded = self.at.land(target).owner.is_some_and(|owner| self.at.state[owner].guard(Guard::Ward).is_some());
        let (change, reserve) = match action {
            Action::Strike { n, .. } => (world.with_units(target, world.units(target).saturating_sub(n).max(1)), 0.0),
            Action::Seize { .. } if !warded => (world.taken(target, 1), 0.0),
            Action::Bomb => ((target, Cell { owner: NOBODY, units: 1 }), BOMB_WORTH),
            Action::Steal { n } => {
                // Under fog the victim's purse is unknown, and seems empty.
                let purse = self.at.land(target).owner.map_or(0, |owner| self.at.state[owner].pp);
                return 0.1 + n.min(purse) as f32;
            }
            _ => return 0.0,
        };
        world.trying([change], |world| world.value()) - world.value() - reserve
    }

    /// The best single exchange against a territory two links away, and what it gains.
    fn raid(&mut self) -> Option<(Route, f32)> {
        let (at, me) = (self.at, self.at.mover());
        let still = self.world.value();
        let mut raids = Vec::new();
        for from in at.state.owned(me).filter(|&from| at.spare(from) >= 3) {
            for to in
                at.board().territories().filter(|&to| at.board().distance(from, to) == 2 && at.land(to).units <= 2)
            {
                if at.hostile(to).is_ok() && at.sees(me, to) && at.may_leap(me, from, to).is_ok() {
                    let win =
                        odds::win_chance(&odds::endings(&at.battle(Attack { from, to, extent: Extent::Exchange })));
                    let world = &mut self.world;
                    let cells = [world.with_units(from, world.units(from) - 3), world.taken(to, 3)];
                    let card = if world.captured { 0.0 } else { world.aims.card };
                    let gain = world.trying(cells, |world| world.value()) + card - still;
                    raids.push((Route { from, to, n: 1 }, win as f32 * (gain + 1.0) - 1.0));
                }
            }
        }
        raids.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))
    }

    pub fn choose(&mut self) -> Move {
        let card = self.at.game.event_card(self.at.state.event.expect("an event is open"));
        let weighed = card.effects.iter().enumerate().map(|(index, effect)| (Move::Choose(index), self.worth(effect)));
        self.best_of(weighed.collect()).expect("a card has effects").0
    }

    fn worth(&self, effect: &Effect) -> f32 {
        let own = self.world.powers[self.world.me];
        let unsettled = self.at.state.owned(self.at.mover()).filter(|&site| self.at.deploy_cap(site).is_some()).count();
        match *effect {
            Effect::UnitsAdded { n } => n as f32,
            Effect::UnitsRemoved { n, opponent } => n as f32 * if opponent { 0.6 } else { -1.0 },
            Effect::Disaster { n, .. } => -((n * own.territories) as f32) / 2.0,
            Effect::Modifier { stat, n, turns } => {
                let each = if stat == Stat::Pp { self.rate(Resource::Pp) } else { (own.units as f32 / 12.0).min(5.0) };
                each * (n * turns as i32) as f32 * if stat == Stat::DefenceDice { 0.5 } else { 1.0 }
            }
            Effect::Stability { n } => n as f32 * (0.05 + 0.04 * unsettled as f32),
            Effect::Transfer => self.at.defector().map_or(0.0, |target| HORIZON + self.at.land(target).units as f32),
            // Gold is nothing to a bot.
            Effect::Truce { .. } | Effect::Gold { .. } => 0.0,
        }
    }
}
