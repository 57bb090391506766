//! Who people are, and how a request proves it.

mod caller;
mod routes;
mod sessions;
mod users;

use std::sync::Arc;
use std::time::Duration;

use parlor_base::{Bus, ClientAddress, Clock, Limiter, Limits, Rate, Subject};
use parlor_store::{Secret, Store};
use sea_orm::DbErr;

pub use caller::{Caller, SignedIn, Visitor};
pub use routes::{Me, routes};
pub use users::{Person, User, UserId};

/// New guests from one address: a whole class at once, and then a steady trickle.
const NEW_GUESTS: Rate = Rate { burst: 60, period: Duration::from_secs(10) };
const RENAMES: Rate = Rate { burst: 10, period: Duration::from_secs(10) };

/// How the session cookie is scoped. Both follow the site's public address.
#[derive(Clone, Debug)]
pub struct CookieScope {
    pub path: String,
    pub secure: bool,
}

#[derive(Clone)]
pub struct Accounts(Arc<Inner>);

struct Inner {
    store: Store,
    bus: Bus,
    clock: Clock,
    key: Secret,
    cookie: CookieScope,
    new_guests: Limiter<ClientAddress>,
    renames: Limiter<UserId>,
}

impl Accounts {
    pub async fn open(
        store: Store,
        bus: Bus,
        clock: Clock,
        cookie: CookieScope,
        limits: Limits,
    ) -> Result<Self, DbErr> {
        Ok(Self(Arc::new(Inner {
            key: store.secret("sessions").await?,
            store,
            bus,
            clock,
            cookie,
            new_guests: Limiter::new(NEW_GUESTS, limits),
            renames: Limiter::new(RENAMES, limits),
        })))
    }

    /// Carries the id of each person whose public face has changed.
    pub fn changes() -> Subject {
        Subject::named("people")
    }
}
