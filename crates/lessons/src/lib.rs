//! What a game offers to one player. A game hands any of these to its title with `Title::with`, and the site does the
//! rest. The player always has seat 0.

mod campaign;
mod daily;
mod lesson;
mod puzzles;

pub use campaign::{Campaign, Stage};
pub use daily::{Daily, Mark};
pub use lesson::{Lesson, Rehearsal, Remark, Step};
use parlor_rules::{JsonOptions, Seat};
pub use puzzles::{Defence, Puzzle, Puzzles, Solver, Tier};
use serde::{Deserialize, Serialize};

pub const PLAYER: Seat = Seat::at(0);

/// A text in English and Simplified Chinese.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Text {
    pub en: String,
    pub zh: String,
}

impl Text {
    pub fn new(en: &str, zh: &str) -> Self {
        Self { en: en.into(), zh: zh.into() }
    }
}

/// Options from their keys and values.
pub fn options<const N: usize>(values: [(&str, serde_json::Value); N]) -> JsonOptions {
    values.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}
