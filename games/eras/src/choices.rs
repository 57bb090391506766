//! The legal moves, in families for a board and one by one for everything else.

use crate::Eras;
use crate::notation::{Aim, Move, Route};
use crate::rules::{Position, set_value, sets_in};
use crate::wire::{AbilityView, Action, Charge, Choice, EraRule, Phase, Territory};

fn some<T>(items: impl Iterator<Item = T>) -> Option<Vec<T>> {
    Some(items.collect::<Vec<T>>()).filter(|items| !items.is_empty())
}

impl Position<'_> {
    pub fn choices(self) -> Vec<Choice> {
        let mut choices = Vec::new();
        match (self.state.phase, self.state.turn.occupation) {
            (Phase::Event, _) => return vec![Choice::Choose { effect: 0 }, Choice::Choose { effect: 1 }],
            (_, Some(open)) => {
                return vec![Choice::Occupy { from: open.from, to: open.to, min: open.min, max: open.max }];
            }
            (Phase::Draft, _) => self.offer_draft(&mut choices),
            (Phase::Attack, _) => self.offer_attacks(&mut choices),
            _ if self.state.turn.fortifies_left > 0 => self.offer_moves(None, None, false, &mut choices),
            _ => {}
        }
        self.offer_fleets(&mut choices);
        self.offer_purchases(&mut choices);
        for ability in self.abilities(self.mover()).filter(|ability| self.is_ready(ability).is_ok()) {
            self.offer_ability(&ability, &mut choices);
        }
        choices.push(Choice::End);
        choices
    }

    fn offer_draft(self, choices: &mut Vec<Choice>) {
        let rooms = self.state.owned(self.mover()).map(|territory| (territory, self.room(territory)));
        choices.extend(some(rooms.filter(|&(_, room)| room > 0)).map(|targets| Choice::Place { targets }));
        let units = set_value(self.state.sets_traded);
        choices.extend(sets_in(&self.player().cards).into_iter().map(|cards| Choice::Trade { cards, units }));
    }

    fn offer_attacks(self, choices: &mut Vec<Choice>) {
        let board = self.board();
        for from in self.state.owned(self.mover()).filter(|&from| self.spare(from) > 0) {
            let open = |&to: &Territory| self.may_attack(from, to).is_ok();
            let targets = if self.is_charged(Charge::Reach) {
                some(board.territories().filter(open))
            } else {
                some(board.neighbours(from).filter(open))
            };
            choices.extend(targets.map(|targets| Choice::Attack { from, targets, most_kept: self.spare(from) }));
        }
        if self.game.under(EraRule::Influence) {
            let targets = some(board.territories().filter(|&territory| self.may_influence(territory).is_ok()));
            choices
                .extend(targets.map(|targets| Choice::Influence { targets, cost: self.influence(self.mover()).cost }));
        }
    }

    fn offer_fleets(self, choices: &mut Vec<Choice>) {
        for from in self.state.owned(self.mover()).filter(|&from| self.land(from).fleets > 0) {
            let near = self.board().neighbours(from);
            let enemies = some(near.clone().filter(|&to| self.may_engage(from, to).is_ok()));
            choices.extend(enemies.map(|targets| Choice::Engage { from, targets }));
            let harbours = some(near.filter(|&to| self.may_sail(Route { from, to, n: 1 }).is_ok()));
            choices.extend(harbours.map(|targets| Choice::Sail { from, targets, max: self.land(from).fleets }));
        }
    }

    fn offer_moves(self, ability: Option<&'static str>, most: Option<u32>, airlift: bool, choices: &mut Vec<Choice>) {
        let mut left: Vec<Territory> = self.state.owned(self.mover()).collect();
        while let Some(&start) = left.first() {
            let targets = self.joined_to(start, airlift);
            left.retain(|territory| !targets.contains(territory));
            let amounts = targets.iter().map(|&from| (from, self.spare(from).min(most.unwrap_or(u32::MAX))));
            let sources = some(amounts.filter(|&(_, amount)| amount > 0 && targets.len() > 1));
            choices.extend(sources.map(|sources| Choice::Fortify { ability, sources, targets }));
        }
    }

    fn offer_purchases(self, choices: &mut Vec<Choice>) {
        let (seat, era) = (self.mover(), self.game.era);
        for spec in era.buildings.iter().filter(|spec| self.may_afford(spec).is_ok()) {
            let sites = some(self.state.owned(seat).filter(|&site| self.may_stand(spec, site).is_ok()));
            choices.extend(sites.map(|targets| Choice::Build { building: spec.id, price: spec.cost, targets }));
        }
        for node in (0..era.nodes.len()).filter(|&node| self.may_research(node).is_ok()) {
            choices.push(Choice::Research { node: &era.nodes[node].id, price: self.node_price(seat, node) });
        }
    }

    fn offer_ability(self, ability: &AbilityView, choices: &mut Vec<Choice>) {
        match ability.action {
            Action::March { most, airlift } => self.offer_moves(Some(ability.id), most, airlift, choices),
            action if action.has_target() => {
                let targets = some(self.board().territories().filter(|&target| self.may_aim(ability, target).is_ok()));
                choices.extend(targets.map(|targets| Choice::Use { ability: ability.id, targets: Some(targets) }));
            }
            _ => choices.push(Choice::Use { ability: ability.id, targets: None }),
        }
    }
}

impl Eras {
    /// The moves of a choice; of a range of amounts, the smallest and the largest.
    pub(crate) fn expand(&self, choice: Choice, each: &mut impl FnMut(Move)) {
        let ends = |min: u32, max: u32| [min].into_iter().chain((max > min).then_some(max));
        let routes = |from: Territory, targets: &[Territory], max: u32, each: &mut dyn FnMut(Route)| {
            for &to in targets.iter().filter(|&&to| to != from) {
                ends(1, max).for_each(|n| each(Route { from, to, n }));
            }
        };
        match choice {
            Choice::Choose { effect } => each(Move::Choose(effect)),
            Choice::Place { targets } => {
                targets.into_iter().for_each(|(at, max)| ends(1, max).for_each(|units| each(Move::Place(at, units))));
            }
            Choice::Trade { cards, .. } => each(Move::Trade(cards)),
            Choice::Attack { from, targets, most_kept } => {
                targets.iter().for_each(|&to| each(Move::Attack(from, to)));
                routes(from, &targets, most_kept, &mut |route| each(Move::Assault(route)));
            }
            Choice::Occupy { min, max, .. } => ends(min, max).map(Move::Occupy).for_each(each),
            Choice::Influence { targets, .. } => targets.into_iter().map(Move::Influence).for_each(each),
            Choice::Engage { from, targets } => targets.into_iter().for_each(|to| each(Move::Engage(from, to))),
            Choice::Sail { from, targets, max } => routes(from, &targets, max, &mut |route| each(Move::Sail(route))),
            Choice::Fortify { ability, sources, targets } => {
                let mut go = |route| each(ability.map_or(Move::Fortify(route), |id| Move::Use(id, Aim::Along(route))));
                sources.into_iter().for_each(|(from, max)| routes(from, &targets, max, &mut go));
            }
            Choice::Build { building, targets, .. } => {
                targets.into_iter().for_each(|at| each(Move::Build(building, at)))
            }
            Choice::Research { node, .. } => self.era.node(node).into_iter().map(Move::Research).for_each(each),
            Choice::Use { ability, targets: None } => each(Move::Use(ability, Aim::Nothing)),
            Choice::Use { ability, targets: Some(targets) } => {
                targets.into_iter().for_each(|at| each(Move::Use(ability, Aim::At(at))));
            }
            Choice::End => each(Move::End),
        }
    }
}
