//! How a game ended.

use serde::{Deserialize, Serialize};

use crate::Seat;

/// A rank and a score for each seat. Ranks count from 1; equal ranks cover teams, shared wins and draws.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub ranks: Vec<u8>,
    pub scores: Vec<i32>,
}

impl Outcome {
    /// Ranks the seats by `merit`, greatest first. Seats of equal merit share the better rank.
    pub fn ranked<K: Ord>(scores: Vec<i32>, merit: impl Fn(Seat) -> K) -> Self {
        let merits: Vec<K> = Seat::all(scores.len() as u8).map(merit).collect();
        let ranks = merits.iter().map(|own| 1 + merits.iter().filter(|other| *other > own).count() as u8).collect();
        Self { ranks, scores }
    }

    pub fn highest_wins(scores: Vec<i32>) -> Self {
        Self::ranked(scores.clone(), |seat| scores[seat.index()])
    }

    pub fn lowest_wins(scores: Vec<i32>) -> Self {
        Self::ranked(scores.clone(), |seat| -scores[seat.index()])
    }

    /// The seats of the first rank. In a draw that is all of them.
    pub fn winners(&self) -> Vec<Seat> {
        Seat::all(self.ranks.len() as u8).filter(|seat| self.ranks[seat.index()] == 1).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_scores_share_the_better_rank() {
        assert_eq!(Outcome::lowest_wins(vec![50, 50, 103, 83]).ranks, [1, 1, 4, 3]);
        assert_eq!(Outcome::highest_wins(vec![10, 7, 10, 7]).ranks, [1, 3, 1, 3]);
    }
}
