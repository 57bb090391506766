//! How much a bot may think.

use std::time::{Duration, Instant};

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
    deadline: Option<Instant>,
    limit: u64,
    nodes: u64,
}

impl Effort {
    pub fn new(budget: Budget) -> Self {
        let deadline = budget.time.map(|time| Instant::now() + time);
        Self { deadline, limit: budget.nodes.unwrap_or(u64::MAX), nodes: 0 }
    }

    #[inline]
    pub fn spend(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Reads the clock, so a search of very cheap nodes should ask once in a few hundred.
    #[inline]
    pub fn exhausted(&self) -> bool {
        self.nodes >= self.limit || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
