//! What grids score. Face-down cards count nothing, so the same sums serve for a hole in progress.

use parlor_cards::{Card, Rank};
use parlor_rules::Seat;
use serde::Serialize;
use ts_rs::TS;

use crate::grid::Faces;
use crate::options::Options;
use crate::{BySeat, COLUMNS};

pub(crate) fn value(rank: Rank) -> i32 {
    match rank {
        Rank::JOKER => -5,
        Rank::TWO => -2,
        Rank::KING => 0,
        Rank::ACE => 1,
        rank => i32::from(rank.number().min(10)),
    }
}

pub(crate) fn column_score(top: Rank, bottom: Rank, options: &Options) -> i32 {
    let keeps_its_value = top == Rank::JOKER || (top == Rank::TWO && !options.twos_cancel);
    if top == bottom && !keeps_its_value { 0 } else { value(top) + value(bottom) }
}

/// The score of the face-up cards of a grid, and how it comes about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Tally {
    pub columns: [Column; COLUMNS],
    /// Taken off for a block.
    pub bonus: i32,
    pub score: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Column {
    pub score: i32,
    pub pair: bool,
    /// Whether it and a neighbour are pairs of one rank.
    pub block: bool,
}

impl Tally {
    pub(crate) fn of(faces: &Faces, options: &Options) -> Self {
        let ranks = faces.map(|face| face.map(Card::rank));
        let pair = |column: usize| ranks[column].filter(|&top| ranks[column + COLUMNS] == Some(top));
        let columns: [Column; COLUMNS] = std::array::from_fn(|column| Column {
            score: match (ranks[column], ranks[column + COLUMNS]) {
                (Some(top), Some(bottom)) => column_score(top, bottom, options),
                (top, bottom) => top.or(bottom).map_or(0, value),
            },
            pair: pair(column).is_some(),
            block: pair(column).is_some()
                && (0..COLUMNS).any(|other| other.abs_diff(column) == 1 && pair(other) == pair(column)),
        });
        let bonus = if columns.iter().any(|column| column.block) { options.block_bonus } else { 0 };
        Self { columns, bonus, score: columns.iter().map(|column| column.score).sum::<i32>() - bonus }
    }
}

/// One line of the scorecard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct HoleScore {
    /// By seat, with the penalty.
    pub scores: BySeat<i32>,
    /// Who went out. In a stalled hole nobody did.
    pub out: Option<Seat>,
    /// What that seat added for it.
    pub penalty: i32,
}

impl HoleScore {
    /// Enters the scores of the grids, with the penalty if it is due.
    pub(crate) fn enter(mut scores: BySeat<i32>, out: Option<Seat>, options: &Options) -> Self {
        let mut penalty = 0;
        if let Some(out) = out.map(Seat::index)
            && scores.iter().enumerate().any(|(seat, &score)| seat != out && score <= scores[out])
        {
            penalty = options.out_penalty;
            scores[out] += penalty;
        }
        Self { scores, out, penalty }
    }
}
