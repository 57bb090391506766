//! How the bots are doing.

use std::time::Duration;

use axum::extract::State;
use futures_util::future::join_all;
use parlor_accounts::SignedIn;
use parlor_base::Json;
use parlor_search::{Level, Title};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Pool;
use super::tally::{Counts, Durations, Tally};
use crate::Tables;
use crate::cluster::{BOTS, serves};
use crate::wire::LevelSchema;

/// A node that has not reported by then is left out.
const PATIENCE: Duration = Duration::from_secs(2);

/// The state of one pool, or of several together.
#[derive(Default, Serialize, Deserialize)]
pub struct Report {
    workers: usize,
    busy: usize,
    restarts: u64,
    waiting: usize,
    peak_waiting: usize,
    queue_limit: usize,
    tally: Tally,
}

impl Report {
    fn plus(mut self, other: Self) -> Self {
        self.workers += other.workers;
        self.busy += other.busy;
        self.restarts += other.restarts;
        self.waiting += other.waiting;
        self.peak_waiting = self.peak_waiting.max(other.peak_waiting);
        self.queue_limit += other.queue_limit;
        self.tally.absorb(other.tally);
        self
    }
}

impl Pool {
    pub fn report(&self) -> Report {
        let load = self.workers.load();
        Report {
            workers: self.settings.workers.get(),
            busy: load.busy,
            restarts: load.restarts,
            waiting: load.waiting,
            peak_waiting: load.peak_waiting,
            queue_limit: self.settings.queue_limit(),
            tally: self.tally.lock().clone(),
        }
    }
}

impl Tables {
    /// The pools of all the nodes that serve a game.
    async fn bot_report(&self) -> Report {
        let (games, own) = (|| self.0.catalog.iter().map(|title| title.id()), self.0.pool.report());
        let Some(node) = &self.0.node else { return own };
        let others = node.others().into_iter().filter(|peer| games().any(|game| peer.roles.has(game)));
        let calls: Vec<_> = others.map(|peer| node.call(&peer, BOTS, Vec::new(), None)).collect();
        let reports = join_all(calls.into_iter().map(|mut call| async move {
            serde_json::from_slice(&tokio::time::timeout(PATIENCE, call.answer()).await.ok()?.ok()?).ok()
        }));
        let own = games().any(|game| serves(Some(node), game)).then_some(own);
        reports.await.into_iter().flatten().fold(own.unwrap_or_default(), Report::plus)
    }
}

#[derive(Serialize, ToSchema)]
pub struct BotDiagnostics {
    /// The levels that are turned on.
    #[schema(value_type = Vec<LevelSchema>)]
    levels: Vec<Level>,
    workers: usize,
    busy_workers: usize,
    worker_restarts: u64,
    queue_depth: usize,
    peak_queue_depth: usize,
    queue_limit: usize,
    #[serde(flatten)]
    counts: Counts,
    /// Over each game's last 1,000 decisions; `null` before the first.
    #[schema(required)]
    duration_ms: Option<Durations>,
    games: Vec<GameDiagnostics>,
}

#[derive(Serialize, ToSchema)]
struct GameDiagnostics {
    game: &'static str,
    #[serde(flatten)]
    counts: Counts,
    #[schema(required)]
    duration_ms: Option<Durations>,
    /// The expert's time for a decision.
    expert_ms: u64,
    /// `null` for a game that has no trained model.
    #[schema(required)]
    model: Option<ModelStatus>,
}

#[derive(Serialize, ToSchema)]
struct ModelStatus {
    /// `embedded`, `override`, or `weights` for hand-set ones.
    source: &'static str,
    #[schema(required)]
    version: Option<u32>,
    /// How the model fits the rules: `matches`, `differs`, `unreadable`, or `unused` if nets are off.
    fingerprint: &'static str,
}

/// How the bots have done since the servers that run them started.
#[utoipa::path(get, path = "/api/diagnostics/ai", tag = "bots", responses((status = OK, body = BotDiagnostics)))]
pub async fn bot_diagnostics(State(tables): State<Tables>, _: SignedIn) -> Json<BotDiagnostics> {
    let pool = &tables.0.pool;
    let load = tables.bot_report().await;
    let tally = &load.tally;
    let of_game = |title: &Title| {
        let (counts, duration_ms) = tally.figures(Some(title.id()));
        let expert_ms = pool.settings.budget(title, Level::Expert).time.unwrap_or_default().as_millis() as u64;
        let model = title.model().map(|model| ModelStatus {
            source: model.source,
            version: model.version,
            fingerprint: model.fingerprint,
        });
        GameDiagnostics { game: title.id(), counts, duration_ms, expert_ms, model }
    };
    let (counts, duration_ms) = tally.figures(None);
    Json(BotDiagnostics {
        levels: pool.settings.levels(),
        workers: load.workers,
        busy_workers: load.busy,
        worker_restarts: load.restarts,
        queue_depth: load.waiting,
        peak_queue_depth: load.peak_waiting,
        queue_limit: load.queue_limit,
        counts,
        duration_ms,
        games: tables.0.catalog.iter().map(|title| of_game(title)).collect(),
    })
}
