//! The shop: cosmetics for gold, and gold for money.

mod adjustments;
mod catalogue;
mod orders;
mod personal_data;
mod rows;
mod settings;
mod stripe;
mod wardrobe;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parlor_accounts::{Accounts, Person, UserId};
use parlor_base::{ApiResult, Bus, Clock, Limiter, Limits, Rate};
use parlor_store::Store;
pub use settings::{Currency, Key, Pack, StripeSettings};
use stripe::Stripe;
use utoipa_axum::router::OpenApiRouter;

/// Stripe's events prove themselves by their signature, and so need no origin and no session.
pub const WEBHOOK_PATH: &str = "/api/stripe/webhook";

/// Purchases and changes of looks, which reach every table where their owner sits.
const CHANGES: Rate = Rate { burst: 60, period: Duration::from_secs(1) };
const ORDERS: Rate = Rate { burst: 10, period: Duration::from_secs(60) };
/// Questions to Stripe about an order.
const CHECKS: Rate = Rate { burst: 20, period: Duration::from_secs(3) };

/// Rows in one answer.
const PAGE: usize = 50;

/// What the shop is made with.
pub struct Parts {
    pub store: Store,
    pub accounts: Accounts,
    pub bus: Bus,
    pub clock: Clock,
    pub limits: Limits,
    /// Without them no gold is sold.
    pub stripe: Option<StripeSettings>,
}

#[derive(Clone)]
pub struct Shop(Arc<Shared>);

struct Shared {
    store: Store,
    accounts: Accounts,
    bus: Bus,
    clock: Clock,
    stripe: Option<Stripe>,
    changes: Limiter<UserId>,
    orders: Limiter<UserId>,
    checks: Limiter<UserId>,
}

pub fn routes() -> OpenApiRouter<Shop> {
    wardrobe::routes().merge(orders::routes()).merge(adjustments::routes())
}

impl Shop {
    pub fn start(parts: Parts) -> ApiResult<Self> {
        let Parts { store, accounts, bus, clock, limits, stripe } = parts;
        let shop = Self(Arc::new(Shared {
            store,
            accounts,
            bus,
            clock,
            stripe: stripe.map(Stripe::new).transpose()?,
            changes: Limiter::new(CHANGES, limits),
            orders: Limiter::new(ORDERS, limits),
            checks: Limiter::new(CHECKS, limits),
        }));
        shop.0.accounts.register(shop.clone());
        Ok(shop)
    }

    async fn people<'a>(&self, ids: impl IntoIterator<Item = &'a String>) -> ApiResult<People> {
        let ids: Vec<UserId> = ids.into_iter().cloned().map(UserId::from).collect();
        Ok(People(self.0.accounts.people(&ids.iter().collect::<Vec<_>>()).await?))
    }
}

/// Names for the ids in some rows.
struct People(HashMap<UserId, Person>);

impl People {
    fn get(&self, id: Option<&String>) -> Option<Person> {
        self.0.get(&id?.clone().into()).cloned()
    }
}

/// Cuts rows that were fetched with one to spare down to a page, and says whether there are more.
fn page_of<T>(mut rows: Vec<T>) -> (Vec<T>, bool) {
    let more = rows.len() > PAGE;
    rows.truncate(PAGE);
    (rows, more)
}
