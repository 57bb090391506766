//! Looking back on games: history, replays, reviews, and insight into bots' decisions.
//!
//! All of it is made from a table's log, which names seats and never people. Nothing here is kept about a person.

mod history;
mod insight;
mod play_on;
mod replay;
mod review;
mod sharing;
mod upload;

use std::sync::Arc;
use std::time::Duration;

use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult, Bus, ClientAddress, Clock, Limiter, Limits, Rate};
use parlor_store::Store;
use parlor_tables::wire::Status;
use parlor_tables::{Archived, Tables};
use tokio::sync::Semaphore;
use utoipa_axum::router::OpenApiRouter;

/// Requests from one address that each play a whole log through.
const RETELLINGS: Rate = Rate { burst: 200, period: Duration::from_millis(100) };
const UPLOADS: Rate = Rate { burst: 40, period: Duration::from_secs(3) };
const REVIEWS: Rate = Rate { burst: 10, period: Duration::from_secs(60) };
/// How many logs are played through at once, which leaves the other cores to live games.
const AT_ONCE: usize = 2;

#[derive(Clone)]
pub struct Replays(Arc<Shared>);

struct Shared {
    store: Store,
    tables: Tables,
    clock: Clock,
    turns: Arc<Semaphore>,
    bus: Bus,
    retellings: Limiter<ClientAddress>,
    uploads: Limiter<ClientAddress>,
    reviews: Limiter<UserId>,
}

pub fn routes() -> OpenApiRouter<Replays> {
    let parts = [history::routes, replay::routes, sharing::routes, upload::routes, play_on::routes, review::routes];
    parts.into_iter().fold(insight::routes(), |all, part| all.merge(part()))
}

impl Replays {
    pub fn new(store: Store, tables: Tables, bus: Bus, clock: Clock, limits: Limits) -> Self {
        Self(Arc::new(Shared {
            store,
            tables,
            clock,
            turns: Arc::new(Semaphore::new(AT_ONCE)),
            bus,
            retellings: Limiter::new(RETELLINGS, limits),
            uploads: Limiter::new(UPLOADS, limits),
            reviews: Limiter::new(REVIEWS, limits),
        }))
    }

    /// Starts working through the reviews, those left by a restart included.
    pub fn run_jobs(&self) {
        tokio::spawn(self.clone().work_through_reviews());
    }

    /// The one way to a game whose secrets this person may now have.
    async fn finished(&self, id: &str, user: Option<&UserId>) -> ApiResult<Archived> {
        let table = self.0.tables.archived(id).await?;
        if let Err(refusal) = table.admits(user)
            && !self.is_shared(id).await?
        {
            return Err(refusal);
        }
        if table.status() != Status::Over {
            return Err(ApiError::conflict("not_over", "the game is not over yet"));
        }
        table.expect_open()?;
        Ok(table)
    }

    /// Does work that grows with the length of a log, off the threads that answer requests.
    async fn compute<T: Send + 'static>(&self, work: impl FnOnce() -> ApiResult<T> + Send + 'static) -> ApiResult<T> {
        // The work holds the turn, as it goes on even if its request is dropped.
        let turn = self.0.turns.clone().acquire_owned().await.map_err(ApiError::internal)?;
        tokio::task::spawn_blocking(move || (work(), turn).0).await.map_err(ApiError::internal)?
    }
}
