//! What an operator may change in how bots think.

use std::any::Any;
use std::num::NonZero;
use std::sync::Arc;

use serde::Serialize;

/// The same for every decision of a game's bots.
#[derive(Clone, Debug, Default)]
pub struct Tuning {
    /// At most this many deals or decks are imagined for one decision.
    pub deals: Option<NonZero<u32>>,
    /// The weight on exploration in a tree search.
    pub exploration: Option<f32>,
    pub model: ModelChoice,
    /// Counts a budget's time on the thread's CPU clock, so that a busy machine changes no match's result.
    pub cpu_time: bool,
}

/// What a game that has a trained model judges by.
#[derive(Clone, Debug, Default)]
pub enum ModelChoice {
    #[default]
    Embedded,
    /// No model, but hand-set weights and rules of thumb.
    Weights,
    /// Another model of the embedded one's type.
    Override(Arc<dyn Any + Send + Sync>),
}

impl Tuning {
    pub fn model<'a, M: Any>(&'a self, embedded: impl FnOnce() -> Option<&'a M>) -> Option<&'a M> {
        match &self.model {
            ModelChoice::Embedded => embedded(),
            ModelChoice::Weights => None,
            ModelChoice::Override(model) => model.downcast_ref(),
        }
    }
}

/// Which model a game's bots use, for an operator to see.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ModelReport {
    /// `embedded`, `override` or `weights`.
    pub source: &'static str,
    /// None for hand-set weights.
    pub version: Option<u32>,
    /// How the model asked for fits the rules: `matches`, `differs`, `unreadable`, or `unused` if nets are off.
    pub fingerprint: &'static str,
}
