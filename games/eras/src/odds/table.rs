//! The odds of battles on land fought to the end, worked out once for each set of terms, for bots to look up.

use std::collections::HashMap;
use std::sync::LazyLock;

use parking_lot::Mutex;

use super::outcomes;
use crate::battle::{ATTACKER, DEFENDER, Terms};

/// Up to this many units a side the odds are exact. A larger battle is scaled down to it.
const SIZE: usize = 47;

/// What a battle promises the attacker.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Prospect {
    pub win: f32,
    /// The mean units left at the source after a win, with the one that stays behind.
    pub survivors: f32,
    /// The mean defenders left after a defeat.
    pub holdouts: f32,
}

pub(crate) struct Table(Vec<[Prospect; SIZE + 1]>);

impl Table {
    pub fn of(terms: Terms) -> &'static Self {
        static TABLES: LazyLock<Mutex<HashMap<Terms, &Table>>> = LazyLock::new(Mutex::default);
        TABLES.lock().entry(terms).or_insert_with(|| Box::leak(Box::new(Self::work_out(terms))))
    }

    /// `attackers` includes the unit that stays behind.
    pub fn get(&self, attackers: u32, defenders: u32) -> Prospect {
        let larger = attackers.max(defenders);
        if larger as usize <= SIZE {
            return self.0[attackers as usize][defenders as usize];
        }
        let scale = larger as f32 / SIZE as f32;
        let [row, column] = [attackers, defenders].map(|units| (units as f32 / scale).round() as usize);
        let small = self.0[row][column];
        let rounded_off = defenders as f32 - column as f32 * scale;
        let survivors = (small.survivors * scale - rounded_off).clamp(2.0, attackers.max(2) as f32);
        Prospect { win: small.win, survivors, holdouts: small.holdouts * scale }
    }

    fn work_out(terms: Terms) -> Self {
        let mut rows = vec![[Prospect::default(); SIZE + 1]; SIZE + 1];
        for attackers in 0..=SIZE {
            for defenders in 0..=SIZE {
                rows[attackers][defenders] = match (attackers, defenders) {
                    (0 | 1, _) => Prospect { win: 0.0, survivors: 0.0, holdouts: defenders as f32 },
                    (_, 0) => Prospect { win: 1.0, survivors: attackers as f32, holdouts: 0.0 },
                    _ => after_one_exchange(terms, [attackers as u32, defenders as u32], &rows),
                };
            }
        }
        Self(rows)
    }
}

fn after_one_exchange(terms: Terms, units: [u32; 2], smaller: &[[Prospect; SIZE + 1]]) -> Prospect {
    let throw = terms.throw(units, [0; 2]);
    let (mut win, mut defeat, mut survivors, mut holdouts) = (0.0, 0.0, 0.0, 0.0);
    for &(wins, chance) in outcomes(throw) {
        let lost = throw.pairs_lost(wins, [units[ATTACKER] - 1, units[DEFENDER]]);
        let next = smaller[(units[ATTACKER] - lost[ATTACKER]) as usize][(units[DEFENDER] - lost[DEFENDER]) as usize];
        let (winning, losing) = (chance * f64::from(next.win), chance * f64::from(1.0 - next.win));
        win += winning;
        defeat += losing;
        survivors += winning * f64::from(next.survivors);
        holdouts += losing * f64::from(next.holdouts);
    }
    let mean = |sum: f64, weight: f64| if weight > 0.0 { (sum / weight) as f32 } else { 0.0 };
    Prospect { win: (win as f32).min(1.0), survivors: mean(survivors, win), holdouts: mean(holdouts, defeat) }
}
