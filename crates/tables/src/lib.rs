//! Live tables, for any game.
//!
//! One task owns each table in use. An action is checked, written to disk, and only then answered and shown. A table is
//! its stored room and log: it is loaded when asked for, and unloaded when idle.

mod archive;
mod arrange;
mod bots;
mod cluster;
mod company;
mod fortune;
mod games;
mod hints;
mod lists;
mod notices;
mod oversight;
mod personal_data;
mod registry;
mod requests;
mod results;
mod room;
mod routes;
mod storage;
mod supplies;
mod table;
mod timing;
mod uptime;
mod watch;
pub mod wire;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::RwLock;
use parlor_accounts::{Accounts, UserId};
use parlor_base::{ApiError, ApiResult, Bus, ClientAddress, Clock, Limiter, Limits, Millis, Rate};
use parlor_cluster::Node;
use parlor_rules::{Record, Refusal};
use parlor_search::Catalog;
use parlor_store::{Secret, Store};
use serde_json::value::RawValue;

pub use archive::{Annals, Archived, PastGame};
pub use arrange::{Arranged, Arrangement, Sitter};
use bots::Pool;
pub use bots::{BotSettings, Thought, Trouble};
pub use company::{Attendee, Company};
pub use fortune::Fortune;
use lists::Announcer;
pub use lists::lobby_subject;
pub use notices::TurnNotice;
pub use oversight::{Rehearsal, TableCount, rehearse};
use registry::Registry;
use requests::{Answer, Request, misfit};
pub use results::{Consumer, FinishedGame, FinishedSeat, is_even_start};
use room::Room;
pub use room::Terms;
pub use routes::routes;
pub use storage::HistoryPage;
use storage::Storage;
pub use supplies::Supplier;
use uptime::Uptime;
pub use watch::{Viewing, Watch};
use wire::{Action, Created, NewTable, Reply, Seated};

const NEW_TABLES: Rate = Rate { burst: 30, period: Duration::from_secs(10) };
/// Tries at a join code from one address. At this rate, guessing one of 30^8 codes is hopeless.
const JOINS: Rate = Rate { burst: 100, period: Duration::from_secs(1) };
/// The most unfinished tables that one person may be at and still open another.
const UNFINISHED_LIMIT: u64 = 100;

/// What tables are made with.
pub struct Parts {
    pub catalog: Catalog,
    pub store: Store,
    pub accounts: Accounts,
    pub bus: Bus,
    pub clock: Clock,
    pub bots: BotSettings,
    /// How long a player may be away from a live game before a bot may stand in.
    pub grace: Duration,
    pub limits: Limits,
    /// `None` where this process is the whole site.
    pub node: Option<Node>,
}

/// The way to every table.
#[derive(Clone)]
pub struct Tables(Arc<Shared>);

struct Shared {
    catalog: Catalog,
    storage: Storage,
    accounts: Accounts,
    clock: Clock,
    uptime: Uptime,
    grace: Millis,
    luck_secret: Secret,
    pool: Pool,
    announcer: Announcer,
    registry: Registry,
    node: Option<Node>,
    directory: cluster::Directory,
    suppliers: RwLock<HashMap<&'static str, Arc<dyn Supplier>>>,
    limits: Limits,
    new_tables: Limiter<UserId>,
    joins: Limiter<ClientAddress>,
    hints: Limiter<UserId>,
}

impl Tables {
    /// Starts the tasks behind the tables.
    pub async fn start(parts: Parts) -> ApiResult<Self> {
        let games = parts.catalog.iter().map(|title| title.id()).collect();
        let tables = Self(Arc::new(Shared {
            catalog: parts.catalog,
            uptime: Uptime::resume(games, parts.store.clone(), parts.clock.clone(), parts.node.clone()).await?,
            grace: parts.grace.as_millis() as Millis,
            luck_secret: parts.store.secret("luck").await?,
            storage: Storage::start(parts.store, parts.node.as_ref().map(|node| node.id().into())),
            accounts: parts.accounts,
            clock: parts.clock,
            pool: Pool::start(parts.bots),
            announcer: Announcer::start(parts.bus.clone()),
            registry: Registry::default(),
            node: parts.node,
            directory: Default::default(),
            suppliers: RwLock::default(),
            limits: parts.limits,
            new_tables: Limiter::new(NEW_TABLES, parts.limits),
            joins: Limiter::new(JOINS, parts.limits),
            hints: Limiter::new(hints::HINTS, parts.limits),
        }));
        tables.0.accounts.register(tables.clone());
        tokio::spawn(tables.clone().follow_people(parts.bus));
        Ok(tables)
    }

    /// Once every feature has registered with the tables: wakes those that wait on a bot or a deadline, and takes the
    /// calls of other nodes.
    pub fn open(&self) {
        tokio::spawn(self.clone().wake_due_tables());
        if let Some(node) = &self.0.node {
            self.take_calls(node);
        }
    }

    pub async fn create(&self, host: &UserId, mut new: NewTable) -> ApiResult<Created> {
        self.pin(host, &new.game, new.options.get_or_insert_default()).await?;
        let start = new.start;
        let room = Room::open(self.0.catalog.get(&new.game).map_err(refused)?.rules(), host, new)?;
        room.places.iter().filter_map(|place| place.bot).try_for_each(|level| self.bot_settings().allow(level))?;
        self.allow_another_table(host).await?;
        let (id, code) = self.0.storage.insert(&room, self.0.clock.now()).await?;
        self.0.announcer.room_changed(None, &room);
        if start && room.is_full() {
            self.act(&id, host, Action::Start).await?;
        }
        Ok(Created { id, code })
    }

    /// Presents a join code: takes a seat if one is open, and otherwise watches.
    pub async fn join(&self, user: &UserId, from: ClientAddress, code: &str) -> ApiResult<Seated> {
        self.0.joins.check(&from)?;
        let code: String = code.chars().filter(|c| c.is_alphanumeric()).take(64).collect();
        let unknown = || ApiError::not_found("unknown_code", "no table has this code");
        let id = self.0.storage.find_by_code(&code.to_uppercase()).await?.ok_or_else(unknown)?;
        self.admit(&id, user).await
    }

    pub async fn act(&self, id: &str, user: &UserId, action: Action) -> ApiResult<Reply> {
        let reply = self.ask(id, Request::Act { user: user.clone(), action }).await?.reply()?;
        if let Reply::Rematch(rematch) = &reply {
            self.admit(&rematch.id, user).await?;
        }
        Ok(reply)
    }

    /// The [`wire::TableState`] that this person may see, from `seat` if they hold several.
    pub async fn state(
        &self,
        id: &str,
        user: Option<UserId>,
        seat: Option<usize>,
        with_moves: bool,
    ) -> ApiResult<Box<RawValue>> {
        self.ask(id, Request::State { user, seat, with_moves }).await?.json()
    }

    pub async fn record(&self, id: &str, user: Option<UserId>) -> ApiResult<Record> {
        let Answer::Record(record) = self.ask(id, Request::Record { user }).await? else { return Err(misfit()) };
        Ok(*record)
    }

    /// Lets someone in as if they had presented the code.
    pub async fn admit(&self, id: &str, user: &UserId) -> ApiResult<Seated> {
        let reply = self.ask(id, Request::Admit { user: user.clone() }).await?.reply()?;
        if let Reply::Seated(seated) = reply { Ok(seated) } else { Err(misfit()) }
    }

    /// Refuses someone who opens tables too fast, or has too many unfinished.
    pub async fn allow_another_table(&self, user: &UserId) -> ApiResult<()> {
        self.0.new_tables.check(user)?;
        if self.0.limits == Limits::On && self.0.storage.count_ongoing(user).await? >= UNFINISHED_LIMIT {
            let message = format!("you are at {UNFINISHED_LIMIT} unfinished tables; finish or leave one first");
            return Err(ApiError::conflict("too_many_tables", message).with("max", UNFINISHED_LIMIT));
        }
        Ok(())
    }
}

/// A refusal by the rules, as the API gives it.
pub fn refused(refusal: Refusal) -> ApiError {
    let mut error = ApiError::invalid(refusal.code, refusal.message);
    error.problem.details.extend(refusal.details);
    error
}

/// Also the answer for a private table, so that nobody can tell that it exists.
fn no_such_table() -> ApiError {
    ApiError::not_found("table_not_found", "there is no such table")
}
