//! Exact odds.

mod table;
mod throw;

use std::collections::BTreeMap;

pub(crate) use table::{Prospect, Table};
pub(crate) use throw::outcomes;

use crate::battle::{Battle, Forces, Terms};

/// The most units on either side that [`plain`] takes.
pub const MOST_UNITS: u32 = 5000;

/// A course of a battle that is less likely than this cannot show in a sum of doubles near 1, and is not followed.
const NEGLIGIBLE: f64 = 1e-22;

/// The chance of winning a battle with no bonus, fought to the end. `attackers` leaves out the unit that stays behind.
pub fn plain(attackers: u32, defenders: u32) -> f64 {
    if attackers == 0 {
        return 0.0;
    }
    win_chance(&endings(&Battle::on_land(Terms::PLAIN, [attackers + 1, defenders])))
}

/// Every way in which a battle can end, with its chance.
pub(crate) fn endings(battle: &Battle) -> BTreeMap<Forces, f64> {
    let mut ended = BTreeMap::new();
    let mut open = BTreeMap::from([(battle.start, 1.0)]);
    // Every step lowers the units or the fleets, or is the first on land. Taking the greatest forces first therefore
    // merges the courses that meet before they are followed further.
    while let Some((forces, chance)) = open.pop_last() {
        if chance < NEGLIGIBLE {
            continue;
        }
        let step = battle.step(forces);
        for &(wins, share) in outcomes(step.throw) {
            let after = battle.settle(&step, wins);
            *if after.over { &mut ended } else { &mut open }.entry(after).or_insert(0.0) += chance * share;
        }
    }
    ended
}

pub(crate) fn win_chance(endings: &BTreeMap<Forces, f64>) -> f64 {
    endings.iter().filter(|(forces, _)| forces.captured()).fold(0.0, |sum, (_, chance)| sum + chance).min(1.0)
}
