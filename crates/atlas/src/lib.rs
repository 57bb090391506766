//! Players' maps for Eras of Empire: their files, their drafts, and the hub where approved ones are shared.
//!
//! A map has one **draft**, which its author edits. An **edition** is a draft frozen under the hash of its content: one
//! is submitted, one is published, and each table pins one, so that nothing done to a map reaches a game.

mod drafts;
mod editions;
pub mod files;
mod hub;
mod personal_data;
mod play;
mod review;
mod routes;
mod rows;

use std::sync::Arc;
use std::time::Duration;

use parlor_accounts::{Accounts, UserId};
use parlor_base::{ApiError, ApiResult, ClientAddress, Clock, Limiter, Limits, Rate};
use parlor_community::{Community, Platform};
use parlor_eras::map::MapFault;
use parlor_store::Store;
use parlor_tables::Tables;
pub use routes::routes;
use tokio::sync::Semaphore;

const GAME: &str = "eras";
/// New maps, and exports.
const FILES: Rate = Rate { burst: 30, period: Duration::from_secs(10) };
/// Saves, ratings, and choosing a map for a table.
const SAVES: Rate = Rate { burst: 120, period: Duration::from_millis(500) };
/// Each may be kept for good.
const NEW_EDITIONS: Rate = Rate { burst: 40, period: Duration::from_secs(120) };
/// Submissions and reports: whatever lands in front of the moderators.
const APPROACHES: Rate = Rate { burst: 20, period: Duration::from_secs(30) };
/// The files that are worked on at once. Others wait, which bounds the memory that they take.
const WORKERS: usize = 2;

#[derive(Clone)]
pub struct Atlas(Arc<Shared>);

struct Shared {
    store: Store,
    accounts: Accounts,
    tables: Tables,
    community: Community,
    clock: Clock,
    limits: Limits,
    workers: Arc<Semaphore>,
    files: Limiter<ClientAddress>,
    saves: Limiter<UserId>,
    new_editions: Limiter<UserId>,
    approaches: Limiter<UserId>,
}

impl Atlas {
    pub async fn start(
        Platform { store, accounts, tables, community, clock, limits, .. }: Platform,
    ) -> ApiResult<Self> {
        let atlas = Self(Arc::new(Shared {
            store,
            accounts,
            tables,
            community,
            clock,
            limits,
            workers: Semaphore::new(WORKERS).into(),
            files: Limiter::new(FILES, limits),
            saves: Limiter::new(SAVES, limits),
            new_editions: Limiter::new(NEW_EDITIONS, limits),
            approaches: Limiter::new(APPROACHES, limits),
        }));
        atlas.list_built_in_maps().await?;
        atlas.0.accounts.register(atlas.clone());
        atlas.0.tables.supply(GAME, atlas.clone());
        atlas.0.tables.consume("atlas", atlas.clone()).await?;
        Ok(atlas)
    }

    /// Does work on a whole file, off the threads that serve requests.
    async fn work<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> Result<T, MapFault> + Send + 'static,
    ) -> ApiResult<T> {
        let permit = self.0.workers.clone().acquire_owned().await.map_err(ApiError::internal)?;
        let done = tokio::task::spawn_blocking(move || (job(), permit).0);
        done.await.map_err(ApiError::internal)?.map_err(bad_map)
    }
}

/// The client translates it by its `context`, which is the kind of fault.
fn bad_map(fault: MapFault) -> ApiError {
    let error = ApiError::invalid("bad_map", fault.to_string());
    error.with("context", serde_json::json!(fault.kind)).with("place", fault.place)
}

/// Also the answer for another's private map.
fn no_such_map() -> ApiError {
    ApiError::not_found("map_not_found", "there is no such map")
}
