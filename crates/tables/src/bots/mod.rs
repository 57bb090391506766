//! The pool in which bots think. Every decision is bounded by time, nodes and the depth of the queue.

pub mod diagnostics;
mod settings;
mod tally;
#[cfg(test)]
mod tests;
mod workers;

use std::any::Any;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use parlor_search::{Bot, Budget, Level, Suggestion, Title};
use serde::{Deserialize, Serialize};
pub use settings::BotSettings;
use tally::Tally;
use utoipa::ToSchema;
use workers::Workers;

use crate::Tables;

/// How many of the moves that a bot weighed are kept with its own.
const CANDIDATES_KEPT: usize = 5;

/// A bot's decision, and how it was reached. It is stored with the move, and may tell of the seat's secrets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thought {
    pub level: Level,
    pub suggestion: Suggestion,
    /// How many moves it weighed, of which the suggestion keeps the best.
    pub weighed: usize,
    /// From asking to answer.
    pub millis: u32,
    pub workers: usize,
    pub trouble: Option<Trouble>,
}

/// Why the quick policy moved in place of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Trouble {
    Timeout,
    Overload,
    Panic,
}

/// One position, to be searched by a level on a budget with a seed.
type Search = Arc<dyn Fn(Level, Budget, u64) -> Suggestion + Send + Sync>;

struct Order {
    game: &'static str,
    level: Level,
    budget: Budget,
    /// A search with a seed must come out the same for everyone, so it is neither shared out nor given up.
    seed: Option<u64>,
    spreads: bool,
}

pub struct Pool {
    pub settings: BotSettings,
    workers: Workers,
    tally: Mutex<Tally>,
}

impl Pool {
    pub fn start(settings: BotSettings) -> Self {
        Self { workers: Workers::start(settings.workers.get()), settings, tally: Mutex::default() }
    }

    /// A bot's move, on its live budget or on a `fixed` one with a seed. If the search is refused, is late or panics,
    /// it is the quick policy's; `None` if that fails too.
    pub async fn think(
        &self,
        title: Arc<Title>,
        seat: Box<dyn Any + Send + Sync>,
        level: Level,
        fixed: Option<(Budget, u64)>,
    ) -> Option<Thought> {
        // A table may have been seated before its level was turned off.
        let level = level.min(self.settings.strongest.unwrap_or(Level::Normal));
        let live =
            if self.settings.strongest.is_some() { self.settings.budget(&title, level) } else { Budget::nodes(1) };
        let (budget, seed) = fixed.map_or((live, None), |(budget, seed)| (budget, Some(seed)));
        // More workers make a bot stronger, which only the strongest level should be.
        let order = Order { game: title.id(), level, budget, seed, spreads: level == Level::Expert && title.spreads() };
        let search = move |level, budget, seed| title.suggest(&*seat, Bot::Level(level), Some(budget), seed);
        self.decide(order, Arc::new(search)).await
    }

    /// Lengthens a pause to cover a budget that the operator has raised, as a quick move would betray a forced one.
    pub fn covering(&self, pause: Duration, title: &Title, level: Level) -> Duration {
        let hides = !pause.is_zero() && title.rules().info().secrets;
        pause
            .max(self.settings.set_time(title, level).filter(|_| hides).unwrap_or_default().min(self.settings.max_time))
    }

    pub fn note_stale(&self, title: &Title) {
        self.tally.lock().note_stale(title.id());
    }

    async fn decide(&self, order: Order, search: Search) -> Option<Thought> {
        let asked = Instant::now();
        let (mut suggestion, workers, trouble) = match self.search(&order, &search).await {
            Ok(parts) => {
                let workers = parts.len();
                (Suggestion::merge(parts)?, workers, None)
            }
            Err(trouble) => {
                // An overload comes by the thousand, and the diagnostics count it.
                if trouble != Trouble::Overload {
                    tracing::warn!(game = order.game, ?trouble, "the quick policy moves in place of a bot's search");
                }
                let (level, seed) = (order.level.min(Level::Normal), order.seed.unwrap_or_else(rand::random));
                let quick = tokio::task::spawn_blocking(move || search(level, Budget::nodes(1), seed));
                (quick.await.ok()?, 0, Some(trouble))
            }
        };
        let weighed = suggestion.candidates.len();
        // A low level may choose a move far down its list, and that one is kept too.
        if let Some(place) = suggestion.candidates.iter().position(|candidate| candidate.mv == suggestion.mv) {
            suggestion.candidates.swap(place, place.min(CANDIDATES_KEPT - 1));
        }
        suggestion.candidates.truncate(CANDIDATES_KEPT);
        let millis = asked.elapsed().as_millis() as u32;
        let thought = Thought { level: order.level, suggestion, weighed, millis, workers, trouble };
        self.tally.lock().note(order.game, &thought);
        Some(thought)
    }

    /// The answers of the workers that shared the search: at least one.
    async fn search(&self, order: &Order, search: &Search) -> Result<Vec<Suggestion>, Trouble> {
        let start = |limit, seed| {
            let (search, level, budget) = (search.clone(), order.level, order.budget);
            self.workers.run(limit, move || search(level, budget, seed))
        };
        if let Some(seed) = order.seed {
            let answer = start(usize::MAX, seed).ok_or(Trouble::Overload)?;
            return answer.await.map(|only| vec![only]).map_err(|_| Trouble::Panic);
        }
        // Half of the idle workers are left for the decisions of other tables.
        let helpers = if order.spreads { (self.workers.idle() / 2).min(self.settings.spread.get() - 1) } else { 0 };
        let first = start(self.settings.queue_limit(), rand::random()).ok_or(Trouble::Overload)?;
        let answers: Vec<_> =
            [first].into_iter().chain((0..helpers).filter_map(|_| start(0, rand::random()))).collect();

        let deadline = tokio::time::Instant::now() + order.budget.time.unwrap_or_default() + self.settings.patience;
        let (mut parts, mut trouble) = (Vec::new(), Trouble::Timeout);
        for answer in answers {
            match tokio::time::timeout_at(deadline, answer).await {
                Ok(Ok(part)) => parts.push(part),
                Ok(Err(_)) => trouble = Trouble::Panic,
                Err(_) => {}
            }
        }
        if parts.is_empty() { Err(trouble) } else { Ok(parts) }
    }
}

impl Tables {
    pub fn bot_settings(&self) -> &BotSettings {
        &self.0.pool.settings
    }

    /// Does a short piece of work that can wait, off the bots' workers and only while one of them is idle. `None` if
    /// it panics.
    pub async fn in_background<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
        self.0.pool.workers.run_in_background(work).await.ok()
    }
}
