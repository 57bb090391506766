//! A game's daily challenge.

use parlor_rules::{JsonOptions, Outcome};
use parlor_search::Level;
use serde_json::Value;

use crate::Text;

pub struct Daily {
    pub bots: usize,
    pub level: Level,
    /// What a bot spends on a decision.
    pub nodes: u64,
    /// For a day, counted from 1970.
    pub options: fn(i64) -> JsonOptions,
    /// What is played and how it is ranked, in a sentence or two.
    pub goal: Text,
    /// The names of a mark's figures.
    pub measures: Vec<Text>,
    /// Judges a finished game by its outcome and the player's last view.
    pub mark: fn(&Outcome, &Value) -> Mark,
}

/// How well someone did. Any win ranks above any other result.
pub struct Mark {
    pub figures: Vec<i32>,
    /// Greater is better, and the second breaks ties.
    pub order: [i32; 2],
}

impl Mark {
    /// For a game that the lowest score wins: the player's score, and their lead over the best of the others.
    pub fn lowest_score(outcome: &Outcome, _: &Value) -> Self {
        let own = outcome.scores[0];
        let lead = outcome.scores[1..].iter().min().map_or(0, |best| best - own);
        Self { figures: vec![own, lead], order: [-own, lead] }
    }

    /// A count that every view of the game holds under this key.
    pub fn count(view: &Value, key: &str) -> i32 {
        view[key].as_i64().expect("the view has this count") as i32
    }
}
