//! Counts of what the pool has done since the process started.

use std::collections::{HashMap, VecDeque};

use serde::Serialize;
use utoipa::ToSchema;

use super::{Thought, Trouble};

/// Percentiles are taken over this many of a game's latest decisions.
const WINDOW: usize = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, ToSchema)]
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

/// Milliseconds from asking to answer, waiting included.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = BotDurations)]
pub struct Durations {
    pub p50: u32,
    pub p95: u32,
    pub p99: u32,
    pub max: u32,
}

#[derive(Default)]
pub struct Tally(HashMap<&'static str, (Counts, VecDeque<u32>)>);

impl Tally {
    pub fn note(&mut self, game: &'static str, thought: &Thought) {
        let (counts, durations) = self.0.entry(game).or_default();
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
        self.0.entry(game).or_default().0.stale += 1;
    }

    /// The figures of one game, or of all together.
    pub fn figures(&self, game: Option<&str>) -> (Counts, Option<Durations>) {
        let (mut sum, mut all) = (Counts::default(), Vec::new());
        for (_, (counts, durations)) in self.0.iter().filter(|(id, _)| game.is_none_or(|game| game == **id)) {
            sum.decisions += counts.decisions;
            sum.spread += counts.spread;
            sum.fallbacks += counts.fallbacks;
            sum.timeouts += counts.timeouts;
            sum.overloads += counts.overloads;
            sum.panics += counts.panics;
            sum.stale += counts.stale;
            all.extend(durations.iter().copied());
        }
        all.sort_unstable();
        let at = |percent: usize| all[(all.len() * percent).div_ceil(100) - 1];
        (sum, all.last().map(|&max| Durations { p50: at(50), p95: at(95), p99: at(99), max }))
    }
}
