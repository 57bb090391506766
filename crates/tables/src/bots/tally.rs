//! Counts of what the pool has done since the process started.

use std::borrow::Cow;
use std::collections::{HashMap, VecDeque};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Thought, Trouble};

/// Percentiles are taken over this many of a game's latest decisions.
const WINDOW: usize = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = BotCounts)]
pub struct Counts {
    /// Hints included.
    pub decisions: u64,
    /// Decisions that several workers shared.
    pub spread: u64,
    /// Decisions that the quick policy made: the sum of the next three.
    pub fallbacks: u64,
    pub timeouts: u64,
    pub overloads: u64,
    pub panics: u64,
    /// Answers that came when their decision was no longer open.
    pub stale: u64,
}

impl Counts {
    fn add(&mut self, other: &Self) {
        self.decisions += other.decisions;
        self.spread += other.spread;
        self.fallbacks += other.fallbacks;
        self.timeouts += other.timeouts;
        self.overloads += other.overloads;
        self.panics += other.panics;
        self.stale += other.stale;
    }
}

/// Milliseconds from asking to answer, waiting included.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = BotDurations)]
pub struct Durations {
    pub p50: u32,
    pub p95: u32,
    pub p99: u32,
    pub max: u32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tally(HashMap<Cow<'static, str>, (Counts, VecDeque<u32>)>);

impl Tally {
    pub fn note(&mut self, game: &'static str, thought: &Thought) {
        let (counts, durations) = self.0.entry(game.into()).or_default();
        counts.decisions += 1;
        counts.spread += u64::from(thought.workers > 1);
        counts.fallbacks += u64::from(thought.trouble.is_some());
        counts.timeouts += u64::from(thought.trouble == Some(Trouble::Timeout));
        counts.overloads += u64::from(thought.trouble == Some(Trouble::Overload));
        counts.panics += u64::from(thought.trouble == Some(Trouble::Panic));
        if durations.len() == WINDOW {
            durations.pop_front();
        }
        durations.push_back(thought.millis);
    }

    pub fn note_stale(&mut self, game: &'static str) {
        self.0.entry(game.into()).or_default().0.stale += 1;
    }

    /// Adds another node's.
    pub fn absorb(&mut self, other: Self) {
        for (game, (theirs, taken)) in other.0 {
            let (counts, durations) = self.0.entry(game).or_default();
            counts.add(&theirs);
            durations.extend(taken);
        }
    }

    /// The figures of one game, or of all together.
    pub fn figures(&self, game: Option<&str>) -> (Counts, Option<Durations>) {
        let (mut sum, mut all) = (Counts::default(), Vec::new());
        for (_, (counts, durations)) in self.0.iter().filter(|(id, _)| game.is_none_or(|game| game == **id)) {
            sum.add(counts);
            all.extend(durations.iter().copied());
        }
        all.sort_unstable();
        let at = |percent: usize| all[(all.len() * percent).div_ceil(100) - 1];
        (sum, all.last().map(|&max| Durations { p50: at(50), p95: at(95), p99: at(99), max }))
    }
}
