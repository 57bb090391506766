//! What a bot answers.

use serde::{Deserialize, Serialize};

/// How a bot came to its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// Nothing else was legal, or sensible.
    OnlyMove,
    /// It did not think: the lapse of a low level, or the bot `random`.
    Whim,
    RuleOfThumb,
    /// It judged the position after each move, and looked no further.
    Judgement,
    /// It played each move out in imagined deals.
    Playouts,
    /// It solved imagined deals exactly.
    Solved,
    /// It grew a tree of both sides' likely moves, and chose the one that it had searched most.
    TreeSearch,
    /// It searched every line to some depth.
    LookAhead,
    ForcedWin,
    /// Every move loses, and this one holds out longest.
    ForcedLoss,
    /// The move is the first step of its best plan for the turn.
    Plan,
}

impl Reason {
    /// Whether the candidates' values mean anything.
    pub const fn weighs(self) -> bool {
        !matches!(self, Self::OnlyMove | Self::Whim | Self::RuleOfThumb)
    }
}

/// A move that a bot weighed.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate<M> {
    pub mv: M,
    pub visits: u64,
    /// Higher is better for the mover, on the game's own scale.
    pub value: f32,
}

/// A bot's move, and the moves that it weighed, best first.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice<M> {
    pub mv: M,
    pub candidates: Vec<Candidate<M>>,
    pub reason: Reason,
}

impl<M: Clone> Advice<M> {
    /// A move that was chosen by rule of thumb, without weighing others.
    pub fn only(mv: M) -> Self {
        let candidates = vec![Candidate { mv: mv.clone(), visits: 0, value: 0.0 }];
        Self { mv, candidates, reason: Reason::RuleOfThumb }
    }

    /// The candidate of the highest value; of equals, the first.
    pub fn best_of(mut candidates: Vec<Candidate<M>>) -> Self {
        candidates.sort_by(|a, b| b.value.total_cmp(&a.value));
        let mv = candidates.first().expect("a bot weighs at least one move").mv.clone();
        Self { mv, candidates, reason: Reason::Judgement }
    }

    /// The candidate that a tree search visited most; of equals, the one of the highest value.
    pub fn most_visited(candidates: Vec<Candidate<M>>) -> Self {
        let mut candidates = Self::best_of(candidates).candidates;
        candidates.sort_by_key(|candidate| std::cmp::Reverse(candidate.visits));
        Self { mv: candidates[0].mv.clone(), candidates, reason: Reason::TreeSearch }
    }

    /// Makes the candidate at this place the first, and the move.
    pub fn prefer(&mut self, place: usize) {
        self.candidates[..=place].rotate_right(1);
        self.mv = self.candidates[0].mv.clone();
    }

    pub fn map<N>(self, mut convert: impl FnMut(M) -> N) -> Advice<N> {
        let mv = convert(self.mv);
        let converted = |Candidate { mv, visits, value }| Candidate { mv: convert(mv), visits, value };
        Advice { mv, candidates: self.candidates.into_iter().map(converted).collect(), reason: self.reason }
    }

    pub fn because(self, reason: Reason) -> Self {
        Self { reason, ..self }
    }
}
