//! What bots share: levels, budgets, search by sampling, the arena, and the catalog that joins each game to its bots.
//!
//! A bot is given a [`parlor_rules::Perspective`] and nothing else, so it cannot peek.

pub mod arena;
mod bot;
mod budget;
mod catalog;
pub mod ismcts;
pub mod sampling;

pub use bot::{Advice, Bot, BotRng, Bots, Candidate, Level, advise};
pub use budget::{Budget, Effort};
pub use catalog::{Catalog, Suggestion, Title};
