//! Who sits with whom, and where.

use std::cmp::Reverse;

use parlor_base::Millis;
use rand::Rng;
use rand::seq::SliceRandom;

use super::grouping::{Meetings, among_strangers, chunks, circle, improve};
use super::{Board, Event, Format, Round, Settings, Side};

/// A round-robin's round at larger tables is the best of this many tries.
const TRIES: usize = 12;
/// In a Swiss round, one more meeting of the same two weighs more than any gaps in points.
const REPEAT: u64 = 1 << 32;

/// For each table, the sides of each of its camps. Bots take what is missing.
pub type Draw = Vec<Vec<Vec<Side>>>;

/// One cycle, in which each two sides meet. Where partners change, each two are partners once.
pub fn round_robin(settings: &Settings, sides: usize, rng: &mut impl Rng) -> Vec<Draw> {
    let mut met = Meetings::among(sides);
    if settings.sides_per_camp() > 1 {
        let mut round = |camps: Vec<Vec<Side>>| -> Draw {
            let mut tables = chunks(&Vec::from_iter(0..camps.len()), settings.camps.len());
            let repeats = |a: usize, b: usize| -> u64 {
                camps[a]
                    .iter()
                    .flat_map(|&a| camps[b].iter().map(move |&b| (a, b)))
                    .map(|(a, b)| met.of(a, b).pow(2))
                    .sum()
            };
            improve(&mut tables, repeats);
            let draw: Draw =
                tables.iter().map(|table| table.iter().map(|&camp| camps[camp].clone()).collect()).collect();
            draw.iter().for_each(|table| met.note(&table.concat()));
            draw
        };
        return circle(sides).into_iter().map(&mut round).collect();
    }
    let alone = |tables: Vec<Vec<Side>>| -> Draw {
        tables.into_iter().map(|table| table.into_iter().map(|side| vec![side]).collect()).collect()
    };
    if settings.sides_per_table() == 2 {
        return circle(sides).into_iter().map(alone).collect();
    }
    let mut rounds = Vec::new();
    while let Some((a, b)) = met.strangers() {
        let attempt = |_| {
            let mut others: Vec<_> = (0..sides).filter(|side| ![a, b].contains(side)).collect();
            others.shuffle(rng);
            // Two strangers start at one table, and no swap adds a repeat, so every round brings the end nearer.
            let mut tables = chunks(&[vec![a, b], others].concat(), settings.sides_per_table());
            (improve(&mut tables, |a, b| met.of(a, b).min(1)), tables)
        };
        let (_, tables) = (0..TRIES).map(attempt).min().expect("there is a try");
        tables.iter().for_each(|table| met.note(table));
        rounds.push(alone(tables));
    }
    rounds
}

impl Event {
    pub(super) fn pair(&self, now: Millis) -> Round {
        let (draw, byes) = match self.settings.format {
            Format::RoundRobin => self.scheduled(),
            Format::Swiss => self.swiss(),
        };
        Round { began_at: now, boards: draw.into_iter().map(|camps| self.seat(camps)).collect(), byes }
    }

    fn scheduled(&self) -> (Draw, Vec<Side>) {
        let (mut draw, active) = (self.schedule[self.rounds.len() % self.schedule.len()].clone(), self.active_sides());
        draw.iter_mut().flatten().for_each(|camp| camp.retain(|side| active.contains(side)));
        let fewest = if self.settings.gives_byes() { 2 } else { 1 };
        let (played, idle): (Draw, Draw) = draw.into_iter().partition(|camps| camps.concat().len() >= fewest);
        (played, idle.concat().concat())
    }

    fn swiss(&self) -> (Draw, Vec<Side>) {
        let (scores, size) = (self.scores(), self.settings.sides_per_table());
        let mut order = self.active_sides();
        order.sort_by_key(|&side| Reverse(scores[side].points));
        let mut byes = Vec::new();
        if self.settings.gives_byes() && order.len() > size {
            // The lowest of those who have had the fewest.
            byes = order.iter().rev().copied().collect();
            byes.sort_by_key(|side| self.rounds.iter().filter(|round| round.byes.contains(side)).count());
            byes.truncate(order.len() % size);
            order.retain(|side| !byes.contains(side));
        }
        let (mut met, mut partnered) = (Meetings::among(scores.len()), Meetings::among(scores.len()));
        for board in self.rounds.iter().flat_map(|round| &round.boards) {
            let camps: Vec<_> = self.settings.camps.iter().map(|seats| self.sides_at(board, seats)).collect();
            camps.iter().for_each(|camp| partnered.note(camp));
            met.note(&camps.concat());
        }
        let tables = among_strangers(&order, size, &met).unwrap_or_else(|| {
            let mut tables = chunks(&order, size);
            let gap = |a: Side, b: Side| u64::from(scores[a].points.abs_diff(scores[b].points));
            improve(&mut tables, |a, b| met.of(a, b).pow(2) * REPEAT + gap(a, b).pow(2));
            tables
        });
        let into_camps = |table: Vec<Side>| {
            let mut camps = chunks(&table, table.len().div_ceil(self.settings.camps.len()));
            improve(&mut camps, |a, b| partnered.of(a, b));
            camps
        };
        (tables.into_iter().map(into_camps).collect(), byes)
    }

    /// Those who have sat latest so far sit first, so that the first move goes round.
    fn seat(&self, mut camps: Vec<Vec<Side>>) -> Board {
        let layout = &self.settings.camps;
        let lateness = |camp: &Vec<Side>| -> (isize, isize) {
            let boards = self.rounds.iter().flat_map(|round| &round.boards);
            let place = |board| {
                let holds = |seats: &Vec<usize>| self.sides_at(board, seats).iter().any(|side| camp.contains(side));
                layout.iter().position(holds).map(|place| 2 * place as isize + 1 - layout.len() as isize)
            };
            boards.filter_map(place).fold((0, 0), |(sum, _), last| (sum + last, last))
        };
        camps.resize(layout.len(), Vec::new());
        camps.sort_by_cached_key(|camp| Reverse(lateness(camp)));
        let mut seats = vec![None; self.settings.seats()];
        for (camp, places) in camps.iter().zip(layout) {
            let players = camp.iter().flat_map(|&side| self.players_of(side));
            places.iter().zip(players).for_each(|(&seat, entrant)| seats[seat] = Some(entrant));
        }
        Board { table: String::new(), seats, points: None, no_shows: Vec::new() }
    }
}
