//! Round-robin and Swiss events, in any game.
//!
//! An `Event` is pure: it holds the rules of entry, pairing and scoring. The director stores it, opens its tables, and
//! reads their endings back into it.

mod director;
mod event;
mod personal_data;
mod routes;
mod shown;
mod storage;

use std::sync::Arc;
use std::time::Duration;

use parlor_accounts::{Accounts, UserId};
use parlor_base::{ApiError, Bus, Clock, Limiter, Limits, Rate};
use parlor_community::{Community, Platform};
use parlor_search::Catalog;
use parlor_store::Store;
use parlor_tables::Tables;
pub use routes::routes;
pub use shown::TournamentPush;

const NEW_TOURNAMENTS: Rate = Rate { burst: 5, period: Duration::from_secs(60) };
/// Each entry and withdrawal is told to the whole field.
const ENTRIES: Rate = Rate { burst: 20, period: Duration::from_secs(5) };

#[derive(Clone)]
pub struct Tournaments(Arc<Shared>);

struct Shared {
    catalog: Catalog,
    store: Store,
    accounts: Accounts,
    tables: Tables,
    community: Community,
    bus: Bus,
    clock: Clock,
    limits: Limits,
    new_tournaments: Limiter<UserId>,
    entries: Limiter<UserId>,
}

impl Tournaments {
    pub fn start(platform: Platform) -> Self {
        let Platform { catalog, store, accounts, tables, community, bus, clock, limits } = platform;
        let tournaments = Self(Arc::new(Shared {
            new_tournaments: Limiter::new(NEW_TOURNAMENTS, limits),
            entries: Limiter::new(ENTRIES, limits),
            catalog,
            store,
            accounts,
            tables,
            community,
            bus,
            clock,
            limits,
        }));
        tournaments.0.accounts.register(tournaments.clone());
        tournaments
    }

    /// Starts moving the events on.
    pub fn run_jobs(&self) {
        tokio::spawn(self.clone().keep_directing());
        tokio::spawn(self.clone().follow_endings());
    }
}

fn no_such_tournament() -> ApiError {
    ApiError::not_found("tournament_not_found", "there is no such tournament")
}
