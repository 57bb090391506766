//! How the bots of this process are doing.

use axum::extract::State;
use parlor_accounts::SignedIn;
use parlor_base::Json;
use parlor_search::{Level, Title};
use serde::Serialize;
use utoipa::ToSchema;

use super::tally::{Counts, Durations};
use crate::Tables;
use crate::wire::LevelSchema;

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

/// How the bots have done since this server started.
#[utoipa::path(get, path = "/api/diagnostics/ai", tag = "bots", responses((status = OK, body = BotDiagnostics)))]
pub async fn bot_diagnostics(State(tables): State<Tables>, _: SignedIn) -> Json<BotDiagnostics> {
    let pool = &tables.0.pool;
    let (load, tally) = (pool.workers.load(), pool.tally.lock());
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
        workers: pool.settings.workers.get(),
        busy_workers: load.busy,
        worker_restarts: load.restarts,
        queue_depth: load.waiting,
        peak_queue_depth: load.peak_waiting,
        queue_limit: pool.settings.queue_limit(),
        counts,
        duration_ms,
        games: tables.0.catalog.iter().map(|title| of_game(title)).collect(),
    })
}
