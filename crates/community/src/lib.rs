//! Friends, chat, notifications and moderation.

/// Declares an enum that is spelt alike in the database and on the wire.
macro_rules! words {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident),* $(,)? }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize, utoipa::ToSchema, sea_orm::EnumIter, sea_orm::DeriveActiveEnum)]
        #[serde(rename_all = "snake_case")]
        #[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
        $(#[$doc])*
        pub enum $name {
            $($(#[$variant_doc])* $variant),*
        }
    };
}

mod chat;
mod competition;
mod connections;
mod friends;
mod members;
mod moderation;
mod notifications;
mod personal_data;
mod platform;
mod presence;
mod rows;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use chat::WordFilter;
pub use chat::{Channel, tidy};
pub use competition::{Announcement, names_nobody_banned, names_someone_banned};
use connections::Connections;
pub use connections::{CommunityPush, Connection};
pub use friends::Regard;
pub use members::{Role, Standing};
pub use moderation::{Deed, Operator, Staff, appoint};
use notifications::Pusher;
pub use notifications::{Kind as NotificationKind, PushService, PushSettings};
use parlor_accounts::{Accounts, Person, UserId};
use parlor_base::{ApiError, ApiResult, Bus, Clock, Limiter, Limits, Rate, Subject};
use parlor_store::Store;
use parlor_tables::Tables;
pub use platform::Platform;
use utoipa_axum::router::OpenApiRouter;

const MESSAGES: Rate = Rate { burst: 8, period: Duration::from_secs(2) };
/// Friend requests, invitations and reports: whatever lands in front of someone else.
const APPROACHES: Rate = Rate { burst: 20, period: Duration::from_secs(30) };

/// What the operator can choose.
#[derive(Clone, Debug, Default)]
pub struct CommunitySettings {
    /// Words that chat masks.
    pub filtered_words: Vec<String>,
    pub push: PushSettings,
}

/// What the community is made with.
pub struct Parts {
    pub store: Store,
    pub accounts: Accounts,
    pub tables: Tables,
    pub bus: Bus,
    pub clock: Clock,
    pub limits: Limits,
    pub settings: CommunitySettings,
    /// `None` where this process is the whole site.
    pub node: Option<parlor_cluster::Node>,
}

#[derive(Clone)]
pub struct Community(Arc<Shared>);

struct Shared {
    store: Store,
    accounts: Accounts,
    tables: Tables,
    bus: Bus,
    clock: Clock,
    connections: Connections,
    presence: Option<presence::Presence>,
    filter: WordFilter,
    pusher: Pusher,
    messages: Limiter<UserId>,
    approaches: Limiter<UserId>,
}

pub fn routes() -> OpenApiRouter<Community> {
    members::routes()
        .merge(friends::routes())
        .merge(chat::routes())
        .merge(notifications::routes())
        .merge(moderation::routes())
}

impl Community {
    pub async fn start(parts: Parts) -> ApiResult<Self> {
        let Parts { store, accounts, tables, bus, clock, limits, settings, node } = parts;
        let community = Self(Arc::new(Shared {
            pusher: Pusher::new(&store.secret("push").await?, settings.push, accounts.link(""))?,
            store,
            accounts,
            tables,
            bus,
            clock,
            connections: Connections::default(),
            presence: node.map(presence::Presence::of),
            filter: WordFilter::new(&settings.filtered_words),
            messages: Limiter::new(MESSAGES, limits),
            approaches: Limiter::new(APPROACHES, limits),
        }));
        community.0.accounts.register(community.clone());
        tokio::spawn(community.clone().deliver_chat());
        tokio::spawn(community.clone().keep_presence());
        Ok(community)
    }

    /// Starts telling people of their turns, and clearing old chat and used invitations away.
    pub fn run_jobs(&self) {
        tokio::spawn(self.clone().expire_lobby_chat());
        tokio::spawn(self.clone().announce_turns());
        tokio::spawn(self.clone().follow_joins());
    }

    /// Sends a message to every socket of one person.
    fn tell(&self, user: &str, push: &CommunityPush) {
        self.0.bus.publish(&Subject::user(user), push);
    }

    async fn people<'a>(&self, ids: impl IntoIterator<Item = &'a String>) -> ApiResult<People> {
        let ids: Vec<UserId> = ids.into_iter().cloned().map(UserId::from).collect();
        Ok(People(self.0.accounts.people(&ids.iter().collect::<Vec<_>>()).await?))
    }

    /// Makes sure that an id from a request names somebody other than its sender.
    async fn expect_another(&self, me: &UserId, other: &UserId) -> ApiResult<parlor_accounts::User> {
        if me == other {
            return Err(ApiError::invalid("that_is_you", "you cannot do this to yourself"));
        }
        let profile = self.0.accounts.profile(other).await?;
        Ok(profile.ok_or_else(|| ApiError::not_found("user_not_found", "there is no such person"))?.user)
    }
}

/// Names for the ids in some rows.
struct People(HashMap<UserId, Person>);

impl People {
    fn get(&self, id: &str) -> Person {
        let id = UserId::from(id.to_owned());
        self.0.get(&id).cloned().unwrap_or_else(|| Person::anonymous(id))
    }
}

/// Ids are strings on the wire. One that is no number names nothing.
fn row_id(id: &str) -> i64 {
    id.parse().unwrap_or(-1)
}

/// Pages back through a list.
#[derive(serde::Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Query)]
struct Earlier {
    /// The id of an entry, to get those before it.
    before: Option<String>,
}
