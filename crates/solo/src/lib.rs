//! Playing alone: lessons, the daily challenge, puzzles and campaigns, for every game that supplies them.

mod campaign;
mod daily;
mod lessons;
mod offers;
mod personal_data;
mod puzzles;
mod results;
mod rows;

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use parlor_accounts::{Accounts, UserId};
use parlor_base::{ApiError, ApiResult, Clock, Limiter, Limits, Rate};
use parlor_search::{Catalog, Level, Title};
use parlor_store::Store;
use parlor_tables::wire::{Occasion, OccasionKind};
use parlor_tables::{Arrangement, Sitter, Tables, refused};
use serde::Serialize;
use tokio::sync::Semaphore;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;

/// Moves and hints in puzzles, each of which is a search.
const SEARCHES: Rate = Rate { burst: 60, period: Duration::from_secs(1) };
/// How many of those run at once.
const SEARCHERS: usize = 2;

/// What playing alone is made with.
pub struct Parts {
    pub catalog: Catalog,
    pub store: Store,
    pub accounts: Accounts,
    pub tables: Tables,
    pub clock: Clock,
    pub limits: Limits,
}

#[derive(Clone)]
pub struct Solo(Arc<Shared>);

struct Shared {
    catalog: Catalog,
    store: Store,
    accounts: Accounts,
    tables: Tables,
    clock: Clock,
    searches: Limiter<UserId>,
    searchers: Arc<Semaphore>,
}

pub fn routes() -> OpenApiRouter<Solo> {
    offers::routes().merge(lessons::routes()).merge(daily::routes()).merge(puzzles::routes()).merge(campaign::routes())
}

impl Solo {
    pub async fn start(Parts { catalog, store, accounts, tables, clock, limits }: Parts) -> ApiResult<Self> {
        let (searches, searchers) = (Limiter::new(SEARCHES, limits), Arc::new(Semaphore::new(SEARCHERS)));
        let solo = Self(Arc::new(Shared { catalog, store, accounts, tables, clock, searches, searchers }));
        solo.0.accounts.register(solo.clone());
        solo.0.tables.consume("solo", solo.clone()).await?;
        Ok(solo)
    }

    /// A game, and the part of this type that it supplies.
    fn part<T: Any>(&self, game: &str) -> ApiResult<(&Title, &T)> {
        let title = self.0.catalog.get(game).ok();
        let part = title.and_then(|title| Some((&**title, title.extra()?)));
        part.ok_or_else(|| ApiError::not_found("not_offered", "there is no such game, or it does not offer that"))
    }

    async fn running(&self, user: Option<&UserId>) -> ApiResult<Running> {
        let Some(user) = user else { return Ok(Running(Vec::new())) };
        let tables = self.0.tables.unfinished(user).await?.tables.into_iter();
        Ok(Running(tables.filter_map(|table| Some((table.game, table.occasion?, table.id))).collect()))
    }
}

/// Someone's unfinished arranged tables, each as its game, its occasion and its id.
struct Running(Vec<(String, Occasion, String)>);

impl Running {
    fn table(&self, game: &str, occasion: &Occasion) -> Option<String> {
        self.0.iter().find(|table| table.0 == game && table.1 == *occasion).map(|table| table.2.clone())
    }
}

fn occasion(kind: OccasionKind, reference: impl ToString) -> Occasion {
    Occasion { kind, reference: reference.to_string() }
}

/// A private table at which someone has seat 0, and bots the rest.
fn against_bots(game: &str, user: &UserId, bots: usize, level: Level, occasion: Occasion) -> Arrangement {
    let seats = [Sitter::Person(user.clone())].into_iter().chain(vec![Sitter::Bot(level); bots]);
    Arrangement::new(game, seats.collect(), occasion)
}

/// A text in both languages.
#[derive(Serialize, ToSchema)]
struct Wording {
    en: String,
    zh: String,
}

impl From<&parlor_lessons::Text> for Wording {
    fn from(text: &parlor_lessons::Text) -> Self {
        Self { en: text.en.clone(), zh: text.zh.clone() }
    }
}

/// The table to go to.
#[derive(Serialize, ToSchema)]
struct SoloTable {
    id: String,
}
