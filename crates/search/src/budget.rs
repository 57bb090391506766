//! How much a bot may think.

use std::cell::Cell;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

use crate::Tuning;

/// Limits on one decision; thinking stops at whichever is reached first. A limit on nodes alone is repeatable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
}

impl Budget {
    pub const fn millis(millis: u64) -> Self {
        Self { time: Some(Duration::from_millis(millis)), nodes: None }
    }

    pub const fn nodes(nodes: u64) -> Self {
        Self { time: None, nodes: Some(nodes) }
    }

    /// The same budget, with a limit on nodes as well.
    pub const fn and_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }
}

/// A budget as it is being spent. What a node is, a playout or a position, is up to each game.
#[derive(Debug)]
pub struct Effort {
    /// By the CPU clock, the earliest that the time can run out.
    deadline: Cell<Option<Instant>>,
    cpu_time: Option<(ThreadTime, Duration)>,
    limit: u64,
    nodes: u64,
    tuning: Tuning,
}

impl Effort {
    pub fn new(budget: Budget) -> Self {
        Self::tuned(budget, Tuning::default())
    }

    pub fn tuned(budget: Budget, tuning: Tuning) -> Self {
        Self {
            deadline: Cell::new(budget.time.map(|time| Instant::now() + time)),
            cpu_time: budget.time.filter(|_| tuning.cpu_time).map(|time| (ThreadTime::now(), time)),
            limit: budget.nodes.unwrap_or(u64::MAX),
            nodes: 0,
            tuning,
        }
    }

    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    #[inline]
    pub fn spend(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Lowers the limit on nodes, as a level does that must stay weak whatever its budget.
    pub fn at_most(&mut self, nodes: u64) -> &mut Self {
        self.limit = self.limit.min(nodes);
        self
    }

    /// Whether only the clock can end this effort, or a limit on nodes that allows so many more.
    pub fn allows(&self, nodes: u64) -> bool {
        self.limit.saturating_sub(self.nodes) >= nodes
    }

    /// Reads the clock, so a search of very cheap nodes should ask once in a few hundred.
    #[inline]
    pub fn exhausted(&self) -> bool {
        self.nodes >= self.limit || self.deadline.get().is_some_and(|at| Instant::now() >= at && !self.extend())
    }

    /// Moves the deadline on by the time for which the thread was kept waiting. That clock is too slow to ask each time.
    #[cold]
    fn extend(&self) -> bool {
        let left = self.cpu_time.map_or(Duration::ZERO, |(started, time)| time.saturating_sub(started.elapsed()));
        self.deadline.set(Some(Instant::now() + left));
        !left.is_zero()
    }
}
