//! Ratings, queues and leaderboards, for any game.

mod boards;
mod ladders;
mod personal_data;
mod queues;
mod rating;
mod results;
mod rows;

use std::sync::Arc;
use std::time::Duration;

use parlor_accounts::{Accounts, UserId};
use parlor_base::{ApiError, ApiResult, Bus, Clock, Limiter, Rate};
use parlor_community::{Community, Platform};
use parlor_search::{Catalog, Title};
use parlor_store::Store;
use parlor_tables::Tables;
pub use queues::QueuePush;
use utoipa_axum::router::OpenApiRouter;

/// This feature's name in the outbox of results.
const CONSUMER: &str = "ratings";
const QUEUE_ENTRIES: Rate = Rate { burst: 20, period: Duration::from_secs(3) };

#[derive(Clone)]
pub struct Ratings(Arc<Shared>);

struct Shared {
    catalog: Catalog,
    store: Store,
    accounts: Accounts,
    tables: Tables,
    community: Community,
    bus: Bus,
    clock: Clock,
    queue_entries: Limiter<UserId>,
}

pub fn routes() -> OpenApiRouter<Ratings> {
    rating::routes().merge(boards::routes()).merge(queues::routes())
}

impl Ratings {
    pub async fn start(platform: Platform) -> ApiResult<Self> {
        let Platform { catalog, store, accounts, tables, community, bus, clock, limits } = platform;
        let queue_entries = Limiter::new(QUEUE_ENTRIES, limits);
        let ratings = Self(Arc::new(Shared { catalog, store, accounts, tables, community, bus, clock, queue_entries }));
        ratings.0.accounts.register(ratings.clone());
        ratings.0.tables.consume(CONSUMER, ratings.clone()).await?;
        Ok(ratings)
    }

    /// Starts pairing the queues. Every node that holds sockets does, as it alone knows that their people are there.
    pub fn tend(&self) {
        tokio::spawn(self.clone().keep_pairing());
    }

    fn title(&self, game: &str) -> ApiResult<&Arc<Title>> {
        self.0.catalog.get(game).map_err(|refusal| ApiError::not_found(refusal.code, refusal.message))
    }
}
