//! Named counts, of one game or of a whole career.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// No goal asks for more different things than this, so no more are kept.
pub(crate) const KINDS_LIMIT: usize = 100;

/// Careers are stored in this form, so a count keeps its name and its kind for good.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally(BTreeMap<String, Count>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Count {
    Sum(i64),
    Highest(i64),
    Lowest(i64),
    Kinds(BTreeSet<String>),
    Run { now: i64, best: i64 },
}

impl Count {
    fn absorb(&mut self, other: Self) {
        match (self, other) {
            (Self::Sum(own), Self::Sum(other)) => *own += other,
            (Self::Highest(own), Self::Highest(other)) => *own = other.max(*own),
            (Self::Lowest(own), Self::Lowest(other)) => *own = other.min(*own),
            (Self::Kinds(own), Self::Kinds(other)) => {
                for kind in other {
                    if own.len() < KINDS_LIMIT {
                        own.insert(kind);
                    }
                }
            }
            (Self::Run { best, .. }, Self::Run { best: other, .. }) => *best = other.max(*best),
            (own, other) => *own = other,
        }
    }
}

impl Tally {
    fn enter(&mut self, name: &str, count: Count) {
        match self.0.get_mut(name) {
            Some(own) => own.absorb(count),
            None => drop(self.0.insert(name.into(), count)),
        }
    }

    pub fn add(&mut self, name: &str, amount: impl TryInto<i64>) {
        self.enter(name, Count::Sum(whole(amount)));
    }

    /// Counts one time that something happened, if it did.
    pub fn mark(&mut self, name: &str, happened: bool) {
        if happened {
            self.add(name, 1);
        }
    }

    pub fn highest(&mut self, name: &str, value: impl TryInto<i64>) {
        self.enter(name, Count::Highest(whole(value)));
    }

    pub fn lowest(&mut self, name: &str, value: impl TryInto<i64>) {
        self.enter(name, Count::Lowest(whole(value)));
    }

    /// Counts how many different things there have been, such as suits.
    pub fn collect(&mut self, name: &str, kind: impl Into<String>) {
        self.enter(name, Count::Kinds([kind.into()].into()));
    }

    /// Lengthens a run, or ends it. Its value is the longest that it has been.
    pub(crate) fn run(&mut self, name: &str, goes_on: bool) {
        let now = if goes_on { self.current_run(name) + 1 } else { 0 };
        self.0.insert(name.into(), Count::Run { now, best: now.max(self.count(name)) });
    }

    pub fn current_run(&self, name: &str) -> i64 {
        if let Some(Count::Run { now, .. }) = self.0.get(name) { *now } else { 0 }
    }

    /// Takes in another tally. A run goes on as it is here.
    pub fn absorb(&mut self, other: &Self) {
        other.0.iter().for_each(|(name, count)| self.enter(name, count.clone()));
    }

    pub fn get(&self, name: &str) -> Option<i64> {
        self.0.get(name).map(|count| match count {
            Count::Sum(value) | Count::Highest(value) | Count::Lowest(value) | Count::Run { best: value, .. } => *value,
            Count::Kinds(kinds) => kinds.len() as i64,
        })
    }

    /// The value, or 0 for what has never been counted.
    pub fn count(&self, name: &str) -> i64 {
        self.get(name).unwrap_or(0)
    }
}

fn whole(number: impl TryInto<i64>) -> i64 {
    number.try_into().unwrap_or(i64::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_count_takes_in_another_in_its_own_way() {
        let tally = |value: i64, suit: &str, wins: usize| {
            let mut tally = Tally::default();
            tally.add("sum", value);
            tally.highest("high", value);
            tally.lowest("low", value);
            tally.collect("suits", "clubs");
            tally.collect("suits", suit);
            (0..wins).for_each(|_| tally.run("streak", true));
            tally
        };
        let mut career = tally(-3, "diamonds", 2);
        career.absorb(&tally(8, "spades", 4));
        assert_eq!(["sum", "high", "low", "suits", "streak"].map(|name| career.count(name)), [5, 8, -3, 3, 4]);
        assert_eq!(career.current_run("streak"), 2);
        career.run("streak", false);
        assert_eq!((career.current_run("streak"), career.count("streak")), (0, 4));
    }
}
