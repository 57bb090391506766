//! The operator's console: people, invitations and reset links, live tables, backups and the announcement.
//!
//! Other features' panels have their routes with those features.

mod announcement;
mod backups;
mod links;
mod overview;
mod people;

use std::sync::Arc;
use std::time::Duration;

pub use announcement::{Announcement, ConsolePush, announcements};
use parlor_accounts::{Accounts, UserId};
use parlor_backup::{BackupSettings, Backups};
use parlor_base::{ApiError, ApiResult, Bus, Clock, Limiter, Millis, Rate};
use parlor_community::{Community, Platform};
use parlor_search::Catalog;
use parlor_store::Store;
use parlor_tables::Tables;
use utoipa_axum::router::OpenApiRouter;

/// Whatever an operator makes: links, accounts, announcements and backups.
const DEEDS: Rate = Rate { burst: 100, period: Duration::from_secs(2) };

#[derive(Clone)]
pub struct Console(Arc<Shared>);

struct Shared {
    store: Store,
    catalog: Catalog,
    accounts: Accounts,
    tables: Tables,
    community: Community,
    bus: Bus,
    clock: Clock,
    backups: Option<Backups>,
    checks: backups::Checks,
    deeds: Limiter<UserId>,
    started_at: Millis,
}

pub fn routes() -> OpenApiRouter<Console> {
    overview::routes()
        .merge(people::routes())
        .merge(links::routes())
        .merge(backups::routes())
        .merge(announcement::routes())
}

impl Console {
    /// Starts taking the nightly backups.
    pub fn run_jobs(&self) {
        if let Some(backups) = &self.0.backups {
            tokio::spawn(backups.clone().keep_nights());
        }
    }

    /// `backups` is `None` while no key is set.
    pub async fn start(platform: Platform, backups: Option<BackupSettings>) -> ApiResult<Self> {
        let Platform { store, catalog, accounts, tables, community, bus, clock, limits } = platform;
        let backups = match backups {
            Some(settings) => Some(Backups::start(settings, store.clone(), clock.clone()).await?),
            None => None,
        };
        let (checks, deeds, started_at) = (backups::Checks::default(), Limiter::new(DEEDS, limits), clock.now());
        Ok(Self(Arc::new(Shared {
            store,
            catalog,
            accounts,
            tables,
            community,
            bus,
            clock,
            backups,
            checks,
            deeds,
            started_at,
        })))
    }
}

/// A number of hours, from 1 up to a most.
fn hours(count: u32, most: u32) -> ApiResult<Duration> {
    if !(1..=most).contains(&count) {
        return Err(ApiError::invalid("bad_request", format!("`hours` must be from 1 to {most}")));
    }
    Ok(Duration::from_hours(count.into()))
}
