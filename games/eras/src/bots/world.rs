//! A light copy of the board, on which a bot tries captures and asks what the result is worth.
//!
//! Worth is counted in units: a player's strength is its units, its cards and some turns of its income. A position is
//! worth the bot's strength, less what threatens it, less a norm of the others' strengths that leans on the leader.

use parlor_rules::{MAX_SEATS, Seat};

use super::aims::{Aims, HORIZON};
use super::style::Style;
use crate::rules::Position;
use crate::wire::{LinkKind, Territory};

/// The owner of unowned territories.
pub(super) const NOBODY: usize = MAX_SEATS;

/// After so many rounds a bot gives twice as many of its units for an opponent's as it did at first.
const PATIENCE: f32 = 25.0;
/// For how many turns of it a region's bonus is valued.
const REGION_TURNS: f32 = 2.6;
/// The share of a region's worth that a foothold approaches as it nears the whole.
const FOOTHOLD: f32 = 0.25;
/// The share of a region's worth that is lost if it is sure to be broken.
const BROKEN: f32 = 0.6;
/// How likely an opponent who can break a region is to do so.
const MALICE: f32 = 0.65;
/// The share of its worth that a unit loses where it cannot attack.
const IDLE: f32 = 0.3;
/// What a unit gains by standing in the largest stack that can attack.
const SPEARHEAD: f32 = 0.04;
/// What a territory's fall costs, in its own worth: an opponent gains it too.
const FALL: f32 = 1.2;
/// The odds of winning are taken to grow with this power of a player's strength.
const DOMINANCE: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Cell {
    pub owner: usize,
    pub units: u32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Power {
    pub units: u32,
    pub territories: u32,
    /// What its regions, its footholds in others and its particular territories are worth.
    holdings: f64,
}

pub(super) struct World<'a> {
    pub at: Position<'a>,
    pub me: usize,
    pub cells: Vec<Cell>,
    pub powers: [Power; NOBODY + 1],
    /// Whether this turn's card has been earned.
    pub captured: bool,
    pub aims: Aims,
    /// For each region, how many of its territories each owner has.
    held: Vec<[u32; NOBODY + 1]>,
    style: Style,
    /// What the norm of the others' strengths counts for.
    rivalry: f32,
    /// What winning is worth.
    triumph: f32,
}

impl<'a> World<'a> {
    /// `cards` is how many cards each seat holds.
    pub fn new(at: Position<'a>, cards: &[usize], style: Style) -> Self {
        let board = at.board();
        let mut world = Self {
            at,
            me: at.mover().index(),
            cells: vec![Cell { owner: NOBODY, units: 0 }; board.size()],
            powers: Default::default(),
            captured: at.state.turn.captured,
            aims: Aims::new(at, cards),
            held: vec![[0; NOBODY + 1]; board.regions.len()],
            style,
            rivalry: 0.0,
            triumph: 0.0,
        };
        for (territory, land) in at.state.lands.iter().enumerate() {
            world.cells[territory] = Cell { owner: land.owner.map_or(NOBODY, Seat::index), units: land.units };
            world.count(territory, 1);
        }
        let (own, others) = (world.strength(world.me), world.opposition());
        // The stronger it is and the longer the game has run, the more of its own it will give for theirs.
        let impatience = 1.0 + (at.state.round as f32 / PATIENCE).powi(2);
        world.rivalry = (own / others).max(0.3).powf(0.7) * impatience * 0.9;
        // Who can nearly own the world will own it soon anyway, but the chance of a mission or the capitals may not last.
        world.triumph = (2.0 * own + 50.0) * if world.aims.has_goal() { 10.0 } else { 1.0 };
        world
    }

    pub fn is_mine(&self, territory: Territory) -> bool {
        self.cells[territory].owner == self.me
    }

    pub fn units(&self, territory: Territory) -> u32 {
        self.cells[territory].units
    }

    /// Returns the cell as it was, to be set again.
    pub fn set(&mut self, territory: Territory, cell: Cell) -> Cell {
        let old = self.cells[territory];
        if old.owner == cell.owner {
            self.powers[old.owner].units = self.powers[old.owner].units + cell.units - old.units;
            self.cells[territory] = cell;
        } else {
            self.count(territory, -1);
            self.cells[territory] = cell;
            self.count(territory, 1);
        }
        old
    }

    /// What `judge` makes of the world with these cells changed. The world is then as it was.
    pub fn trying<const N: usize, T>(
        &mut self,
        cells: [(Territory, Cell); N],
        judge: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let old = cells.map(|(territory, cell)| (territory, self.set(territory, cell)));
        let judgement = judge(self);
        for (territory, cell) in old.into_iter().rev() {
            self.set(territory, cell);
        }
        judgement
    }

    /// A territory with its present owner and so many units.
    pub fn with_units(&self, territory: Territory, units: u32) -> (Territory, Cell) {
        (territory, Cell { units, ..self.cells[territory] })
    }

    /// A territory as the bot's, with so many units.
    pub fn taken(&self, territory: Territory, units: u32) -> (Territory, Cell) {
        (territory, Cell { owner: self.me, units })
    }

    /// Adds a territory to its owner's totals, or with a `sign` of -1 takes it out.
    fn count(&mut self, territory: Territory, sign: i32) {
        let Cell { owner, units } = self.cells[territory];
        let region = self.at.board().region_of[territory];
        let before = self.region_worth(region, owner);
        self.held[region][owner] = self.held[region][owner].wrapping_add_signed(sign);
        let change = f64::from(self.region_worth(region, owner)) - f64::from(before);
        let power = &mut self.powers[owner];
        power.units = power.units.wrapping_add_signed(sign * units as i32);
        power.territories = power.territories.wrapping_add_signed(sign);
        power.holdings += change + f64::from(sign as f32 * self.aims.worth_to(owner, territory));
    }

    fn region_worth(&self, region: usize, owner: usize) -> f32 {
        let (held, region) = (self.held[region][owner], &self.at.board().regions[region]);
        let whole = REGION_TURNS * region.bonus as f32 * if owner == self.me { 1.0 } else { self.style.envy };
        let share = held as f32 / region.territories.len() as f32;
        if held as usize == region.territories.len() { whole } else { whole * FOOTHOLD * share * share }
    }

    fn strength(&self, seat: usize) -> f32 {
        let power = &self.powers[seat];
        let territories = power.territories as f32;
        let pool = (power.territories / 3).max(3) as f32;
        let land = 0.5 * HORIZON * pool + self.aims.territory * territories;
        power.units as f32 + land + power.holdings as f32 + self.aims.reserves[seat]
    }

    fn living_rivals(&self) -> impl Iterator<Item = usize> {
        (0..self.at.state.players.len()).filter(|&seat| seat != self.me && self.powers[seat].territories > 0)
    }

    fn opposition(&self) -> f32 {
        self.living_rivals().map(|seat| self.strength(seat).powi(2)).sum::<f32>().sqrt()
    }

    /// The bot's chance of winning, were it stronger by so many units.
    pub fn chance(&self, gain: f32) -> f32 {
        let own = (self.strength(self.me) + gain).max(1.0);
        1.0 / (1.0 + self.living_rivals().map(|seat| (self.strength(seat) / own).powi(DOMINANCE)).sum::<f32>())
    }

    pub fn value(&self) -> f32 {
        if self.living_rivals().next().is_none() || self.aims.is_won(self) {
            return self.triumph + self.powers[self.me].units as f32;
        }
        let fallen = (0..self.at.state.players.len()).filter(|&seat| self.powers[seat].territories == 0);
        let spoils: f32 = fallen.map(|seat| self.aims.cards[seat]).sum();
        let card = if self.captured { self.aims.card } else { 0.0 };
        self.strength(self.me) + spoils + card + self.posture() - self.rivalry * self.opposition()
    }

    /// What it is worth that the bot's units stand where they do: ready to strike, and covering what it has.
    fn posture(&self) -> f32 {
        let (mut value, mut spearhead) = (0.0, 0);
        for (index, region) in self.at.board().regions.iter().enumerate() {
            let held = self.held[index][self.me] as usize;
            if held == 0 {
                continue;
            }
            let mut safety = 1.0;
            for &territory in region.territories.iter().filter(|&&territory| self.is_mine(territory)) {
                let (outlet, peril) = self.exposure(territory);
                let spare = self.units(territory).saturating_sub(1);
                spearhead = spearhead.max(spare.min(outlet));
                value -= IDLE * spare.saturating_sub(outlet) as f32;
                value -= FALL * peril * (self.aims.territory + self.aims.worth_to(self.me, territory));
                safety *= 1.0 - MALICE * peril;
            }
            if held == region.territories.len() {
                value -= BROKEN * REGION_TURNS * region.bonus as f32 * (1.0 - safety);
            }
        }
        value + SPEARHEAD * spearhead as f32
    }

    /// How many units the bot could attack with from one of its territories, and how likely it is to fall if attacked.
    pub fn exposure(&self, territory: Territory) -> (u32, f32) {
        let (mut outlet, mut force) = (0, 0.0_f32);
        for &(near, link) in self.at.board().links(territory) {
            let Cell { owner, units } = self.cells[near];
            if owner != self.me {
                outlet = outlet.max(self.aims.outlet(territory, link));
                if link == LinkKind::Land || self.aims.can_invade(owner, near, link) {
                    force = force.max((units as f32 - 1.0 + self.aims.levies[owner]) * self.aims.punch[owner]);
                }
            }
        }
        let odds = (force / (self.units(territory) as f32 * self.aims.walls[territory] + 0.5)).powi(3);
        (outlet, self.style.caution * odds / (1.0 + odds))
    }
}
