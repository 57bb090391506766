//! Plans of attack: chains of assaults by one stack, each step weighed by its exact odds.

use parlor_search::Effort;

use super::style::Style;
use super::world::{Cell, NOBODY, World};
use crate::odds::{Prospect, Table};
use crate::wire::{LinkKind, Territory};

/// An assault with less chance than this is not planned.
const HOPELESS: f32 = 0.15;
/// The clock is read once in this many nodes.
const CLOCK_STRIDE: u64 = 32;

/// The first step of the best plan from a territory.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    pub to: Territory,
    /// The chance of that step.
    pub win: f32,
    /// The value of the world that the whole plan can be expected to leave.
    pub value: f32,
}

/// One assault, and the worlds that it leads to.
#[derive(Clone, Copy)]
struct Step {
    to: Territory,
    prospect: Prospect,
    /// The value of stopping after a win, and after a defeat.
    won: f32,
    lost: f32,
}

impl Step {
    fn value(&self, won: f32) -> f32 {
        self.prospect.win * won + (1.0 - self.prospect.win) * self.lost
    }
}

pub(super) struct Planner<'a> {
    pub style: Style,
    pub effort: &'a mut Effort,
    /// For each target, by land and by sea, the odds once they have been looked up.
    tables: Vec<[Option<&'static Table>; 2]>,
    /// The steps that are being weighed, at all depths.
    steps: Vec<Step>,
    tired: bool,
}

impl<'a> Planner<'a> {
    pub fn new(world: &World, style: Style, effort: &'a mut Effort) -> Self {
        Self { style, effort, tables: vec![Default::default(); world.cells.len()], steps: Vec::new(), tired: false }
    }

    /// The best plan of the stack on a territory, even if it is worse than standing still.
    pub fn best(&mut self, world: &mut World, from: Territory) -> Option<Plan> {
        self.extend(world, from, 0)
    }

    /// The value of the best plan that begins with this assault. None if it is too hopeless to be planned.
    pub fn through(&mut self, world: &mut World, from: Territory, to: Territory) -> Option<f32> {
        let &(_, link) = world.at.board().links(from).iter().find(|(near, _)| *near == to)?;
        let step = self.weigh(world, from, to, link)?;
        let onward = self.follow(world, from, &step, 0).filter(|_| step.prospect.win > 0.0);
        Some(step.value(onward.map_or(step.won, |onward| onward.max(step.won))))
    }

    /// The value of the world after the best that the stack on a territory can do, standing still included.
    pub fn outlook(&mut self, world: &mut World, from: Territory) -> f32 {
        let still = world.value();
        self.best(world, from).map_or(still, |plan| plan.value.max(still))
    }

    fn extend(&mut self, world: &mut World, from: Territory, depth: u32) -> Option<Plan> {
        let start = self.steps.len();
        for &(to, link) in world.at.board().links(from) {
            if let Some(step) = self.weigh(world, from, to, link) {
                self.steps.push(step);
            }
        }
        let promise = |step: &Step| step.value(step.won + lure(world, from, step.to));
        self.steps[start..].sort_unstable_by(|a, b| promise(b).total_cmp(&promise(a)));

        let followed = match depth {
            _ if self.tired || depth + 1 >= self.style.depth => 0,
            0 if self.style.forks > 0 => usize::MAX,
            _ if depth < self.style.forks => 2,
            _ => 1,
        };
        let mut best: Option<Plan> = None;
        for index in start..self.steps.len() {
            let step = self.steps[index];
            let onward = if index - start < followed && step.prospect.win > 0.0 {
                self.follow(world, from, &step, depth)
            } else {
                None
            };
            let value = step.value(onward.map_or(step.won, |onward| onward.max(step.won)));
            if best.is_none_or(|best| value > best.value) {
                best = Some(Plan { to: step.to, win: step.prospect.win, value });
            }
        }
        self.steps.truncate(start);
        best
    }

    fn weigh(&mut self, world: &mut World, from: Territory, to: Territory, link: LinkKind) -> Option<Step> {
        let table = self.table(world, from, to, link)?;
        let prospect = table.get(world.units(from), world.units(to));
        if let Some(lost) = short_of_fleets(world, from, to, table) {
            return Some(Step { to, prospect: Prospect::default(), won: lost, lost });
        }
        if prospect.win < HOPELESS {
            return None;
        }
        self.effort.spend(1);
        if !self.tired && (self.effort.nodes() == 1 || self.effort.nodes().is_multiple_of(CLOCK_STRIDE)) {
            self.tired = self.effort.exhausted();
        }
        let won = after_win(world, from, to, prospect.survivors, |world, _| Some(world.value()))?;
        let lost = if prospect.win > 0.995 {
            won
        } else {
            let holdouts = (prospect.holdouts.round() as u32).max(1);
            world.trying([world.with_units(from, 1), world.with_units(to, holdouts)], |world| world.value())
        };
        Some(Step { to, prospect, won, lost })
    }

    fn follow(&mut self, world: &mut World, from: Territory, step: &Step, depth: u32) -> Option<f32> {
        let onward = |world: &mut World, stack| self.extend(world, stack, depth + 1).map(|plan| plan.value);
        after_win(world, from, step.to, step.prospect.survivors, onward)
    }

    /// The odds of an assault, if the rules would allow one.
    fn table(&mut self, world: &World, from: Territory, to: Territory, link: LinkKind) -> Option<&'static Table> {
        let (at, over_sea) = (world.at, link == LinkKind::Sea);
        // A capture sinks the fleets there.
        let lacks_fleets = over_sea && at.settings().naval && (at.land(from).fleets == 0 || at.hostile(from).is_ok());
        let is_barred = lacks_fleets || link == LinkKind::Orbit && !world.aims.has_moon_access();
        if world.units(from) < 2 || world.is_mine(to) || is_barred || at.hostile(to).is_err() {
            return None;
        }
        Some(
            self.tables[to][usize::from(over_sea)].get_or_insert_with(|| Table::of(at.terms(at.mover(), to, over_sea))),
        )
    }
}

/// If a landing would run out of fleets before the target fell, the value of wearing it down as far as they go.
fn short_of_fleets(world: &mut World, from: Territory, to: Territory, table: &Table) -> Option<f32> {
    let at = world.at;
    if !at.needs_fleets(from, to) {
        return None;
    }
    // What it costs to kill one defender, going by a battle that is all but sure to be won.
    let cost = (45.0 - table.get(45, 5).survivors) / 5.0;
    let landings = (at.land(from).fleets as f32 - 0.85 * at.land(to).fleets as f32).max(0.0);
    let kills = 2.0 * landings / (1.0 + cost);
    (kills + 0.3 < world.units(to) as f32).then(|| {
        let spare = world.units(from) - 1;
        let kills = (kills.min(spare as f32 / cost) as u32).min(world.units(to) - 1);
        let losses = ((kills as f32 * cost).ceil() as u32).min(spare);
        let cells = [world.with_units(from, spare + 1 - losses), world.with_units(to, world.units(to) - kills)];
        world.trying(cells, |world| world.value())
    })
}

/// What `judge` makes of the world after a capture, given where the stack then stands: it moves in unless the capture
/// is a dead end.
fn after_win(
    world: &mut World,
    from: Territory,
    to: Territory,
    survivors: f32,
    judge: impl FnOnce(&mut World, Territory) -> Option<f32>,
) -> Option<f32> {
    let units = (survivors.round() as u32).max(2);
    let leads_on = |stack| world.at.board().neighbours(stack).any(|near| near != to && !world.is_mine(near));
    let (moved, stack) = if !leads_on(to) && leads_on(from) { ((units - 1).min(3), from) } else { (units - 1, to) };
    let captured = std::mem::replace(&mut world.captured, true);
    let value =
        world.trying([world.with_units(from, units - moved), world.taken(to, moved)], |world| judge(world, stack));
    world.captured = captured;
    value.map(|value| value + survivors - units as f32)
}

/// A share of the prize for knocking a territory's owner out, if the stack might manage that. It steers a plan along
/// a chain whose reward comes only at the end.
fn lure(world: &World, from: Territory, to: Territory) -> f32 {
    let Cell { owner, .. } = world.cells[to];
    let prey = world.powers[owner];
    if owner == NOBODY || prey.units + prey.territories > world.units(from) + 2 {
        return 0.0;
    }
    let prize = world.aims.cards[owner] + if world.aims.quarry == Some(owner) { 100.0 } else { 10.0 };
    // Clearing corners first leaves none behind.
    let exits = world.at.board().neighbours(to).filter(|&near| world.cells[near].owner == owner).count();
    let order = if exits == 0 && prey.territories > 1 { 0.5 } else { 1.0 + 1.0 / (1 + exits) as f32 };
    2.5 * order * prize / prey.territories as f32
}
