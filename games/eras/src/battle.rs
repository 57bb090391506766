//! The course of one attack, apart from the map. The dice and the odds both go through these steps, so they agree.

use crate::wire::Exchange;

/// Indices into a pair of values, one for each side.
pub(crate) const ATTACKER: usize = 0;
pub(crate) const DEFENDER: usize = 1;

pub(crate) const MOST_BASE_DICE: [u32; 2] = [3, 2];
/// A target is weak with at most this many units.
pub(crate) const WEAK: u32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Reroll {
    #[default]
    None,
    Lowest,
    Ties,
}

/// What sets the dice of every exchange on land.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Terms {
    pub most_base_dice: u32,
    pub full_dice: bool,
    pub bonus: [i32; 2],
    /// Added while the target is weak.
    pub weak_bonus: [i32; 2],
    pub reroll: Reroll,
}

impl Terms {
    pub const PLAIN: Self = Self {
        most_base_dice: MOST_BASE_DICE[ATTACKER],
        full_dice: false,
        bonus: [0; 2],
        weak_bonus: [0; 2],
        reroll: Reroll::None,
    };

    pub fn base_dice(&self, units: [u32; 2]) -> [u32; 2] {
        let attack = if self.full_dice { self.most_base_dice } else { self.most_base_dice.min(units[ATTACKER] - 1) };
        [attack, MOST_BASE_DICE[DEFENDER].min(units[DEFENDER])]
    }

    pub fn throw(&self, units: [u32; 2], extra: [i32; 2]) -> Throw {
        let base = self.base_dice(units);
        let dice = [ATTACKER, DEFENDER].map(|side| {
            let weak_bonus = if units[DEFENDER] <= WEAK { self.weak_bonus[side] } else { 0 };
            base[side].saturating_add_signed(self.bonus[side] + weak_bonus + extra[side]).max(1)
        });
        Throw { dice, reroll: self.reroll }
    }
}

/// What charges and guards do to the first exchange on land.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Opening {
    pub dice: [i32; 2],
    pub soften: bool,
    pub shield: bool,
    pub sting: bool,
    pub block: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extent {
    Exchange,
    /// Until the source has at most this many units.
    DownTo(u32),
    SeaFight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Battle {
    pub terms: Terms,
    pub opening: Opening,
    pub extent: Extent,
    pub needs_fleets: bool,
    pub start: Forces,
}

/// How a battle stands. The attacker's units include the one that stays behind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Forces {
    pub units: [u32; 2],
    pub fleets: [u32; 2],
    /// Whether there has been an exchange on land.
    pub landed: bool,
    pub over: bool,
}

impl Forces {
    pub fn captured(&self) -> bool {
        self.landed && self.units[DEFENDER] == 0
    }
}

/// How many dice each side rolls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Throw {
    pub dice: [u32; 2],
    pub reroll: Reroll,
}

/// Bit `n` is set if the attacker wins the pair that is `n` from the highest.
pub(crate) type Wins = u64;

/// The next roll, with all that comes before it done.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub forces: Forces,
    pub sea: bool,
    pub throw: Throw,
    shield: bool,
}

impl Battle {
    pub fn on_land(terms: Terms, units: [u32; 2]) -> Self {
        let start = Forces { units, ..Forces::default() };
        Self { terms, opening: Opening::default(), extent: Extent::DownTo(1), needs_fleets: false, start }
    }

    pub fn step(&self, mut forces: Forces) -> Step {
        if self.needs_fleets && forces.fleets[DEFENDER] > 0 {
            let dice = [ATTACKER, DEFENDER].map(|side| MOST_BASE_DICE[side].min(forces.fleets[side]));
            return Step { forces, sea: true, throw: Throw { dice, reroll: Reroll::None }, shield: false };
        }
        forces.fleets[ATTACKER] -= u32::from(self.needs_fleets);
        let opening = if forces.landed { Opening::default() } else { self.opening };
        forces.landed = true;
        if opening.block || forces.units[DEFENDER] == 0 {
            return Step { forces, sea: false, throw: Throw::default(), shield: false };
        }
        let [attackers, defenders] = &mut forces.units;
        *attackers -= u32::from(opening.sting && !opening.shield && *attackers > 2);
        *defenders -= u32::from(opening.soften && *defenders > 1);
        Step { forces, sea: false, throw: self.terms.throw(forces.units, opening.dice), shield: opening.shield }
    }

    pub fn settle(&self, step: &Step, wins: Wins) -> Forces {
        let mut forces = step.forces;
        let lost = step.pairs_lost(wins);
        let counts = if step.sea { &mut forces.fleets } else { &mut forces.units };
        counts[ATTACKER] -= if step.shield { 0 } else { lost[ATTACKER] };
        counts[DEFENDER] -= lost[DEFENDER];
        let stranded = self.needs_fleets && forces.fleets[ATTACKER] == 0;
        forces.over = match self.extent {
            _ if stranded || forces.captured() => true,
            Extent::SeaFight => true,
            Extent::Exchange => !step.sea || forces.fleets[DEFENDER] > 0,
            Extent::DownTo(kept) => forces.units[ATTACKER] <= kept,
        };
        forces
    }

    /// Fights to the end with these dice, showing `each` exchange. `None` if the dice run out.
    pub fn fight(
        &self,
        mut die: impl FnMut() -> Option<u8>,
        mut each: impl FnMut(&Step, Wins, Exchange),
    ) -> Option<Forces> {
        let mut forces = self.start;
        while !forces.over {
            let step = self.step(forces);
            let mut exchange = step.throw.roll(&mut die)?;
            let pairs = exchange.attack.iter().zip(&exchange.defence).enumerate();
            let wins = pairs.map(|(pair, (attack, defence))| Wins::from(attack > defence) << pair).sum();
            let after = self.settle(&step, wins);
            let (was, is) = if step.sea { (forces.fleets, after.fleets) } else { (forces.units, after.units) };
            exchange.lost = [ATTACKER, DEFENDER].map(|side| was[side] - is[side]);
            exchange.sea = step.sea;
            each(&step, wins, exchange);
            forces = after;
        }
        Some(forces)
    }
}

impl Step {
    /// How many of the pairs that count each side loses.
    pub fn pairs_lost(&self, wins: Wins) -> [u32; 2] {
        let [attackers, defenders] = self.forces.units;
        let most = match (self.sea, self.shield) {
            (true, _) => self.forces.fleets,
            (false, true) => [u32::MAX, defenders],
            (false, false) => [attackers - 1, defenders],
        };
        self.throw.pairs_lost(wins, most)
    }
}

impl Throw {
    pub fn pairs(&self) -> u32 {
        self.dice[ATTACKER].min(self.dice[DEFENDER])
    }

    /// Pairs count from the highest, until a side has lost the `most` that it can.
    pub fn pairs_lost(&self, wins: Wins, most: [u32; 2]) -> [u32; 2] {
        let mut lost = [0; 2];
        for pair in 0..self.pairs() {
            let loser = if wins >> pair & 1 == 1 { DEFENDER } else { ATTACKER };
            lost[loser] += 1;
            if lost[loser] == most[loser] {
                break;
            }
        }
        lost
    }

    /// Takes the attacker's dice, then the defender's, then any rerolls from the highest die down.
    fn roll(&self, die: &mut impl FnMut() -> Option<u8>) -> Option<Exchange> {
        let high_to_low = |dice: &mut Vec<u8>| dice.sort_unstable_by(|a, b| b.cmp(a));
        let mut handful = |count| (0..count).map(|_| die()).collect::<Option<Vec<u8>>>();
        let (mut attack, mut defence) = (handful(self.dice[ATTACKER])?, handful(self.dice[DEFENDER])?);
        high_to_low(&mut attack);
        high_to_low(&mut defence);
        let mut rerolls = Vec::new();
        let count = attack.len();
        for (place, first) in attack.iter_mut().enumerate() {
            let again = match self.reroll {
                Reroll::None => false,
                Reroll::Lowest => place + 1 == count,
                Reroll::Ties => defence.get(place) == Some(first),
            };
            if again {
                let second = die()?;
                rerolls.push((*first, second));
                *first = second.max(*first);
            }
        }
        high_to_low(&mut attack);
        Some(Exchange { attack, defence, rerolls, ..Exchange::default() })
    }
}
