//! A bot's reasoning, as hints and insight show it.

use parlor_search::{Level, Reason, Suggestion, Weighed};
use serde::Serialize;
use utoipa::ToSchema;

use super::LevelSchema;
use crate::{Thought, Trouble};

#[derive(Debug, Serialize, ToSchema)]
pub struct Reasoning {
    #[serde(rename = "move")]
    pub mv: String,
    #[schema(value_type = LevelSchema)]
    pub level: Level,
    /// How it chose: `only_move`, `whim`, `rule_of_thumb`, `judgement`, `playouts`, `solved`, `tree_search`,
    /// `look_ahead`, `forced_win`, `forced_loss` or `plan`.
    #[schema(value_type = String)]
    pub reason: Reason,
    /// What the move is for, as one of the game's own keys.
    #[schema(required)]
    pub aim: Option<String>,
    /// The best few, best first. Empty where the bot weighed nothing.
    pub candidates: Vec<WeighedMove>,
    /// How many moves it weighed in all.
    pub weighed: usize,
    pub nodes: u64,
    pub millis: u32,
    /// How many threads shared the search.
    pub workers: usize,
    /// Why the quick policy moved, if it did.
    #[schema(required)]
    pub trouble: Option<Trouble>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct WeighedMove {
    #[serde(rename = "move")]
    pub mv: String,
    pub visits: u64,
    /// Higher is better for the mover, on the game's own scale.
    pub value: f32,
    /// The mover's chance of winning after it, from 0 to 1, where the bot's way of thinking gives one.
    #[schema(required)]
    pub chance: Option<f32>,
}

impl From<Thought> for Reasoning {
    fn from(Thought { level, suggestion, weighed, millis, workers, trouble }: Thought) -> Self {
        let Suggestion { mv, nodes, candidates, reason, aim } = suggestion;
        let shown = |Weighed { mv, visits, value, chance }| WeighedMove { mv, visits, value, chance };
        let candidates = candidates.into_iter().filter(|_| reason.weighs()).map(shown).collect();
        Self { mv, level, reason, aim, candidates, weighed, nodes, millis, workers, trouble }
    }
}
