//! What play earns, and the profiles that show it: statistics, experience, achievements and gold.

mod calendar;
mod careers;
mod guard;
mod laurels;
mod medals;
mod pay;
mod personal_data;
mod profiles;
mod results;
mod routes;
mod rows;
mod standing;

use std::sync::Arc;

pub use guard::guard_profiles;
use parlor_accounts::{AfterCommit, UserId};
use parlor_base::{ApiResult, Subject};
use parlor_community::Platform;
use parlor_feats::Feats;
pub use routes::routes;
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Clone)]
pub struct Honours(Arc<Platform>);

/// What honours send down a socket.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum HonoursPush {
    /// I have been rewarded for something.
    Honours,
}

impl Honours {
    pub async fn start(platform: Platform) -> ApiResult<Self> {
        let honours = Self(Arc::new(platform));
        honours.0.accounts.register(honours.clone());
        honours.0.tables.consume("honours", honours.clone()).await?;
        Ok(honours)
    }

    /// Starts crowning the leaders.
    pub fn run_jobs(&self) {
        tokio::spawn(self.clone().keep_crowning());
    }

    /// The games that declare feats, in the site's order.
    fn games(&self) -> impl Iterator<Item = (&'static str, &Feats)> {
        self.0.catalog.iter().filter_map(|title| Some((title.id(), title.extra()?)))
    }

    fn feats(&self, game: &str) -> Option<&Feats> {
        self.0.catalog.get(game).ok()?.extra()
    }

    fn announce(&self, user: &UserId, after: &mut AfterCommit) {
        let (bus, user) = (self.0.bus.clone(), user.clone());
        after.then(async move {
            bus.publish(&Subject::user(user.as_str()), &HonoursPush::Honours);
            parlor_ledger::announce(&bus, &user);
        });
    }
}

fn to_json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("honours are plain data")
}
