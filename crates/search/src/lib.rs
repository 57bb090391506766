//! What bots share: levels, budgets, search by sampling, the arena, and the catalog that joins each game to its bots.
//!
//! A bot is given a [`parlor_rules::Perspective`] and nothing else, so it cannot peek.

mod advice;
pub mod arena;
mod bot;
mod budget;
mod catalog;
pub mod ismcts;
pub mod sampling;
mod suggestion;
mod tuning;

pub use advice::{Advice, Candidate, Reason};
pub use bot::{Bot, BotRng, Bots, Level, advise, advise_with};
pub use budget::{Budget, Effort};
pub use catalog::{Catalog, Title};
pub use suggestion::{Assessment, Suggestion, Weighed};
pub use tuning::{ModelChoice, ModelReport, Tuning};
