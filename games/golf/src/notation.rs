//! Moves, and their text.

use std::fmt;
use std::str::FromStr;

use parlor_rules::Refusal;
use serde::Serialize;
use ts_rs::TS;

use crate::POSITIONS;

/// The pile that a card is drawn from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Stock,
    Discard,
}

/// A number is a position in the mover's own grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Flip(usize),
    Draw(Source),
    Swap(usize),
    Toss,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Flip(position) => write!(f, "flip {position}"),
            Self::Draw(Source::Stock) => f.write_str("draw stock"),
            Self::Draw(Source::Discard) => f.write_str("draw discard"),
            Self::Swap(position) => write!(f, "swap {position}"),
            Self::Toss => f.write_str("toss"),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let position = |digit: &str| digit.parse().ok().filter(|&position| digit.len() == 1 && position < POSITIONS);
        let mv = match text.split_once(' ') {
            Some(("flip", digit)) => position(digit).map(Self::Flip),
            Some(("swap", digit)) => position(digit).map(Self::Swap),
            Some(("draw", "stock")) => Some(Self::Draw(Source::Stock)),
            Some(("draw", "discard")) => Some(Self::Draw(Source::Discard)),
            _ => (text == "toss").then_some(Self::Toss),
        };
        mv.ok_or_else(|| Refusal::bad_move(text, "swap 5"))
    }
}
