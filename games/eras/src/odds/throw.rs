//! The chances of one throw of any number of dice.
//!
//! The attacker wins the n-th pair exactly if, for some face, at least n attack dice and fewer than n defence dice are
//! above it. So it is enough to follow, face by face from 1 upward, how many dice of each side are still above.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use parking_lot::Mutex;

use crate::battle::{ATTACKER, Reroll, Throw, Wins};

type Outcomes = &'static [(Wins, f64)];

/// Which pairs the attacker may win, each with its chance. There are few different throws, so each is kept for good.
pub(crate) fn outcomes(throw: Throw) -> Outcomes {
    static SHARED: LazyLock<Mutex<HashMap<Throw, Outcomes>>> = LazyLock::new(Mutex::default);
    thread_local!(static LAST: RefCell<Option<(Throw, Outcomes)>> = const { RefCell::new(None) });
    LAST.with_borrow_mut(|last| match *last {
        Some((known, outcomes)) if known == throw => outcomes,
        _ => last.insert((throw, SHARED.lock().entry(throw).or_insert_with(|| work_out(throw).leak()))).1,
    })
}

/// The dice above some face.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Above {
    /// Attack dice as they first fell.
    attack: u32,
    defence: u32,
    /// Attack dice that a reroll has raised.
    raised: u32,
    wins: Wins,
}

fn work_out(throw: Throw) -> Vec<(Wins, f64)> {
    let [attack, defence] = throw.dice;
    let mut courses = BTreeMap::from([(Above { attack, defence, raised: 0, wins: 0 }, 1.0)]);
    for face in 1..=5 {
        let mut next = BTreeMap::new();
        for (above, chance) in courses {
            pass_face(throw, face, above, |after, share| *next.entry(after).or_insert(0.0) += chance * share);
        }
        courses = next;
    }
    let mut outcomes = BTreeMap::new();
    for (above, chance) in courses {
        *outcomes.entry(above.wins).or_insert(0.0) += chance;
    }
    outcomes.into_iter().collect()
}

/// From the dice that show at least `face`, every way in which some show more.
fn pass_face(throw: Throw, face: u32, from: Above, mut each: impl FnMut(Above, f64)) {
    let stays_above = f64::from(6 - face) / f64::from(7 - face);
    let rolls_above = f64::from(6 - face) / 6.0;
    let first_pairs = |count: u32| ((1 as Wins) << count.min(throw.pairs())) - 1;
    for (attack, attack_chance) in binomial(from.attack, stays_above) {
        for (defence, defence_chance) in binomial(from.defence, stays_above) {
            let rerolled = match throw.reroll {
                Reroll::None => 0,
                Reroll::Lowest => u32::from(from.attack == throw.dice[ATTACKER] && attack < from.attack),
                Reroll::Ties => from.attack.min(from.defence).saturating_sub(attack.max(defence)),
            };
            for (kept, kept_chance) in binomial(from.raised, stays_above) {
                for (new, new_chance) in binomial(rerolled, rolls_above) {
                    let raised = kept + new;
                    let wins = from.wins | first_pairs(attack + raised) & !first_pairs(defence);
                    let chance = attack_chance * defence_chance * kept_chance * new_chance;
                    each(Above { attack, defence, raised, wins }, chance);
                }
            }
        }
    }
}

/// Each number of successes in so many tries, with its chance.
fn binomial(tries: u32, success: f64) -> impl Iterator<Item = (u32, f64)> {
    (0..=tries).scan((1.0 - success).powi(tries as i32), move |chance, count| {
        let this = *chance;
        *chance *= f64::from(tries - count) / f64::from(count + 1) * success / (1.0 - success);
        Some((count, this))
    })
}
