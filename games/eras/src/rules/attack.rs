//! Attacks: who may make one, what dice it has, and what it leaves behind.

use parlor_rules::{Seat, Sink};

use super::{Position, Run};
use crate::battle::{ATTACKER, Battle, DEFENDER, Extent, Forces, Opening, Reroll, Step, Terms, Wins};
use crate::fault::{Allowed, Fault, require};
use crate::odds;
use crate::state::{Attack, Due};
use crate::wire::{
    BuildingLine, Cause, Charge, Condition, DiceTally, EraRule, Event, Exchange, Guard, LinkKind, Order, Passive,
    Phase, Share, Source, Stat, Territory,
};

const SEA_LANE_DICE: u32 = 2;

/// The guards that fire in an exchange.
const EXCHANGE_GUARDS: [Guard; 3] = [Guard::Die, Guard::Sting, Guard::Block];

/// In which exchanges of a battle a bonus counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Span {
    Always,
    WhileWeak,
    Opening,
}

impl Position<'_> {
    pub fn may_attack(self, from: Territory, to: Territory) -> Allowed {
        self.during(&[Phase::Attack])?;
        self.own(from)?;
        self.hostile(to)?;
        match self.board().link(from, to) {
            Some(link) => self.may_cross(self.mover(), link)?,
            None => {
                require(self.is_charged(Charge::Reach) && self.board().distance(from, to) == 2, Fault::NotLinked)?;
                require(self.sees(self.mover(), to), Fault::Unseen)?;
                self.may_leap(self.mover(), from, to)?;
            }
        }
        require(self.spare(from) > 0, Fault::TooFewUnits)?;
        require(!self.needs_fleets(from, to) || self.land(from).fleets > 0, Fault::NoFleet)
    }

    pub fn is_charged(self, kind: Charge) -> bool {
        self.state.turn.charges.iter().any(|charge| charge.kind == kind)
    }

    pub fn is_over_sea(self, from: Territory, to: Territory) -> bool {
        self.board().coastal[from] && self.board().link(from, to) == Some(LinkKind::Sea)
    }

    pub fn needs_fleets(self, from: Territory, to: Territory) -> bool {
        self.settings().naval && self.is_over_sea(from, to)
    }

    /// Shows each bonus of an attack by `seat` that comes from a passive, a modifier or a wall, with its side.
    pub fn lasting_bonuses(self, seat: Seat, to: Territory, over_sea: bool, mut each: impl FnMut(usize, Span, Share)) {
        self.own_bonuses(seat, ATTACKER, over_sea, &mut each);
        let Some(defender) = self.land(to).owner else { return };
        self.own_bonuses(defender, DEFENDER, over_sea, &mut each);
        if let Some(wall) =
            self.building_on(to, BuildingLine::Defence).filter(|_| !self.has(seat, &Passive::IgnoreWalls))
        {
            each(
                DEFENDER,
                Span::Always,
                Share { source: Source::Building { building: wall.id }, n: wall.output as i32 },
            );
        }
    }

    fn own_bonuses(self, seat: Seat, side: usize, over_sea: bool, each: &mut impl FnMut(usize, Span, Share)) {
        for (source, passive) in self.passives(seat) {
            let ((ATTACKER, &Passive::AttackDice { n, when }) | (DEFENDER, &Passive::DefenceDice { n, when })) =
                (side, passive)
            else {
                continue;
            };
            match when {
                Some(Condition::OverSea) if !over_sea => {}
                Some(Condition::WeakTarget) => each(side, Span::WhileWeak, Share { source, n }),
                _ => each(side, Span::Always, Share { source, n }),
            }
        }
        let stat = if side == ATTACKER { Stat::AttackDice } else { Stat::DefenceDice };
        self.modifiers(seat, stat).for_each(|share| each(side, Span::Always, share));
    }

    /// Shows each die that an ability adds to the mover's next exchange, with its side.
    pub fn opening_bonuses(self, from: Territory, to: Territory, mut each: impl FnMut(usize, Span, Share)) {
        let mut die = |side, ability| each(side, Span::Opening, Share { source: Source::Ability { ability }, n: 1 });
        let turn = &self.state.turn;
        turn.charges
            .iter()
            .filter(|charge| charge.kind == Charge::Die)
            .for_each(|charge| die(ATTACKER, charge.ability));
        turn.blitz.iter().filter(|blitz| blitz.from == Some(from)).for_each(|blitz| die(ATTACKER, blitz.ability));
        let guards = self.land(to).owner.into_iter().flat_map(|defender| &self.state[defender].guards);
        guards.filter(|guard| guard.kind == Guard::Die).for_each(|guard| die(DEFENDER, guard.ability));
    }

    /// The dice of an attack by any seat, leaving abilities aside.
    pub fn terms(self, seat: Seat, to: Territory, over_sea: bool) -> Terms {
        let mut terms = Terms { full_dice: self.has(seat, &Passive::FullDice), ..Terms::PLAIN };
        match self.game.era.rule {
            Some(EraRule::Legion) => terms.reroll = Reroll::Lowest,
            Some(EraRule::Rifles) => terms.reroll = Reroll::Ties,
            Some(EraRule::SeaLanes) if over_sea => {
                let limits = self.passives(seat).filter_map(|(_, passive)| match *passive {
                    Passive::SeaDice { n } => Some(n.max(1) as u32),
                    _ => None,
                });
                terms.most_base_dice = terms.most_base_dice.min(limits.max().unwrap_or(SEA_LANE_DICE));
            }
            _ => {}
        }
        self.lasting_bonuses(seat, to, over_sea, |side, span, share| {
            (if span == Span::WhileWeak { &mut terms.weak_bonus } else { &mut terms.bonus })[side] += share.n;
        });
        terms
    }

    /// The guards of a territory's owner that fire in the next exchange there.
    pub fn guards_at(self, to: Territory) -> Vec<Guard> {
        let Some(defender) = self.land(to).owner else { return Vec::new() };
        EXCHANGE_GUARDS.into_iter().filter(|&kind| self.state[defender].guard(kind).is_some()).collect()
    }

    pub fn battle(self, Attack { from, to, extent }: Attack) -> Battle {
        let guards = self.guards_at(to);
        let mut opening = Opening {
            dice: [0; 2],
            soften: self.is_charged(Charge::Soften),
            shield: self.is_charged(Charge::Shield),
            sting: guards.contains(&Guard::Sting),
            block: guards.contains(&Guard::Block),
        };
        self.opening_bonuses(from, to, |side, _, share| opening.dice[side] += share.n);
        let sides = [self.land(from), self.land(to)];
        Battle {
            terms: self.terms(self.mover(), to, self.is_over_sea(from, to)),
            opening,
            // Reach lasts for one exchange.
            extent: if self.board().link(from, to).is_some() { extent } else { Extent::Exchange },
            needs_fleets: self.needs_fleets(from, to),
            start: Forces {
                units: sides.map(|land| land.units),
                fleets: sides.map(|land| land.fleets),
                ..Forces::default()
            },
        }
    }
}

impl<S: Sink<Event>> Run<'_, S> {
    pub(super) fn order(&mut self, attack: Attack) {
        let Attack { from, to, extent } = attack;
        let (seat, defender) = (self.state.mover, self.state.lands[to].owner);
        let order = match extent {
            Extent::Exchange => Order::Attack,
            Extent::DownTo(_) => Order::Assault,
            Extent::SeaFight => Order::Engage,
        };
        self.note_hostility(to);
        self.events.public(|| Event::Attacked { seat, defender, from, to, order });
        let needs_dice = self.at().battle(attack).fight(|| None, |_, _, _| {}).is_none();
        if needs_dice {
            self.state.due = Some(Due::Dice(attack));
        } else {
            self.fight(attack, &[]);
        }
    }

    /// Remembers whom the mover last attacked, for a truce.
    pub(super) fn note_hostility(&mut self, territory: Territory) {
        if let Some(victim) = self.state.lands[territory].owner {
            self.state.moving_player().last_attacked = Some(victim);
        }
    }

    pub(super) fn fight(&mut self, attack: Attack, dice: &[u8]) {
        let Attack { from, to, .. } = attack;
        let (seat, defender) = (self.state.mover, self.state.lands[to].owner);
        let battle = self.at().battle(attack);
        let mut dice = dice.iter().copied();
        let mut exchanges = Vec::new();
        let record = |step: &Step, wins, exchange: Exchange| {
            for (side, seat) in [(ATTACKER, Some(seat)), (DEFENDER, defender)] {
                seat.into_iter().for_each(|seat| self.state[seat].dice.count(side, step, wins, &exchange));
            }
            if step.sea || step.forces.units[DEFENDER] > 0 {
                exchanges.push(exchange);
            }
        };
        let forces = battle.fight(|| dice.next(), record).expect("the dice were rolled for this battle");
        self.state.rolls += 1;
        if forces.landed {
            self.spend_opening(from, to);
        }

        let mut changes = Vec::new();
        for (side, territory) in [(ATTACKER, from), (DEFENDER, to)] {
            let land = &mut self.state.lands[territory];
            changes.push((territory, forces.units[side] as i32 - land.units as i32));
            (land.units, land.fleets) = (forces.units[side], forces.fleets[side]);
        }
        let mut witnesses = self.at().watchers_of_both(from, to);
        witnesses.seats = defender.map_or(witnesses.seats, |defender| witnesses.seats.with(defender));
        self.events.emit(witnesses, || Event::Fought { seat, defender, from, to, exchanges });
        self.events.emit(witnesses.rest(), || Event::Fought { seat, defender, from, to, exchanges: Vec::new() });
        self.report_changes(witnesses.rest(), Cause::Battle, &changes);
        if forces.captured() {
            self.conquer(from, to);
        }
    }

    fn spend_opening(&mut self, from: Territory, to: Territory) {
        self.state.turn.charges.clear();
        self.state.turn.blitz.take_if(|blitz| blitz.from == Some(from));
        for guard in EXCHANGE_GUARDS {
            self.fire_guard(guard, to);
        }
    }

    /// Uses up a guard of the territory's owner, and says whether there was one.
    pub(super) fn fire_guard(&mut self, guard: Guard, territory: Territory) -> bool {
        let owner = self.state.lands[territory].owner;
        let Some(seat) = owner.filter(|&seat| self.state[seat].guard(guard).is_some()) else { return false };
        self.state[seat].guards.retain(|armed| armed.kind != guard);
        self.events.public(|| Event::Guarded { seat, guard, territory });
        true
    }
}

impl DiceTally {
    fn count(&mut self, side: usize, step: &Step, wins: Wins, exchange: &Exchange) {
        let mut rolled = |face: u8| self.faces[usize::from(face) - 1] += 1;
        (if side == ATTACKER { &exchange.attack } else { &exchange.defence }).iter().for_each(|&face| rolled(face));
        // The worse die of a reroll counts too, or a legion's dice would always look lucky.
        exchange.rerolls.iter().filter(|_| side == ATTACKER).for_each(|&(first, second)| rolled(first.min(second)));

        let lost = step.pairs_lost(wins);
        self.won += lost[1 - side];
        self.lost += lost[side];
        let expected = |loser: usize| -> f64 {
            let outcomes = odds::outcomes(step.throw).iter();
            outcomes.map(|&(wins, chance)| chance * f64::from(step.pairs_lost(wins)[loser])).sum()
        };
        let to_three_decimals = |number: f64| (number * 1000.0).round() / 1000.0;
        self.expected_won = to_three_decimals(self.expected_won + expected(1 - side));
        self.expected_lost = to_three_decimals(self.expected_lost + expected(side));
    }
}
