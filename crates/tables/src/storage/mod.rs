//! Tables in the database.

mod bulk;
mod change;
pub mod history;
pub mod leases;
pub mod rows;
mod writer;

pub use change::{Change, NewRoom};
pub use history::HistoryPage;
use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult, Millis};
use parlor_rules::{Line, SeatSet};
use parlor_store::Store;
use rows::{member, step, table};
use sea_orm::{
    ColumnTrait, Condition, ConnectionTrait, DatabaseConnection, DatabaseTransaction, EntityTrait, PaginatorTrait,
    QueryFilter, QueryOrder, QuerySelect, QueryTrait, Select, TransactionTrait,
};
use writer::Writer;

use crate::Thought;
use crate::room::Room;
use crate::timing::Timing;

/// A write that takes longer than this is given up, as its connection may have died without a word.
pub const PATIENCE: std::time::Duration = std::time::Duration::from_secs(30);

/// A table without its log.
pub struct Stored {
    pub id: String,
    pub code: String,
    pub room: Room,
    pub revision: i64,
    pub to_move: SeatSet,
    pub timing: Timing,
    pub active_at: Millis,
    /// Whether a node of a cluster may have it loaded.
    pub is_leased: bool,
}

/// What one action added to a log.
pub struct Step {
    pub lines: Vec<Line>,
    /// The decision that it answered and the `seq` that the mover was told, from which a repeat is answered.
    pub decision: Option<String>,
    pub seq: u32,
    pub thought: Option<Thought>,
}

pub struct Storage {
    store: Store,
    writer: Writer,
}

impl Storage {
    /// In a cluster, `node` is this one's id, and only the tables that it has leased take a commit.
    pub fn start(store: Store, node: Option<String>) -> Self {
        Self { writer: Writer::start(store.clone(), node), store }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn reader(&self) -> &DatabaseConnection {
        self.store.reader()
    }

    pub async fn begin(&self) -> ApiResult<DatabaseTransaction> {
        Ok(self.store.writer().begin().await?)
    }

    /// Stores a new table, and returns its id and code.
    pub async fn insert(&self, room: &Room, now: Millis) -> ApiResult<(String, String)> {
        let new = NewRoom::new(room.clone());
        let transaction = self.begin().await?;
        new.insert(&transaction, now).await?;
        transaction.commit().await?;
        Ok((new.id, new.code))
    }

    /// Returns once the change is on disk. After an error it is unknown whether it is, and the table must be reloaded.
    pub async fn commit(&self, change: Change) -> ApiResult<()> {
        self.writer.commit(change).await
    }

    pub async fn find(&self, id: &str) -> ApiResult<Option<Stored>> {
        find(self.store.reader(), id).await
    }

    pub async fn find_by_code(&self, code: &str) -> ApiResult<Option<String>> {
        Ok(ids().filter(table::Column::Code.eq(code)).into_tuple().one(self.store.reader()).await?)
    }

    /// The log as it stood at a revision.
    pub async fn log(&self, id: &str, revision: i64) -> ApiResult<Vec<Line>> {
        let steps = steps_of(id).filter(step::Column::Revision.lte(revision)).order_by_asc(step::Column::Revision);
        let texts: Vec<String> =
            steps.select_only().column(step::Column::Lines).into_tuple().all(self.store.reader()).await?;
        texts.iter().flat_map(|text| text.lines()).map(|line| line.parse().map_err(ApiError::internal)).collect()
    }

    /// The lines and the thought of each step up to a revision, as they are stored.
    pub async fn steps(&self, id: &str, revision: i64) -> ApiResult<Vec<(String, Option<String>)>> {
        let steps = steps_of(id).filter(step::Column::Revision.lte(revision)).order_by_asc(step::Column::Revision);
        let columns = steps.select_only().columns([step::Column::Lines, step::Column::Thought]);
        Ok(columns.into_tuple().all(self.store.reader()).await?)
    }

    /// The time of a table's first step.
    pub async fn started_at(&self, id: &str) -> ApiResult<Option<Millis>> {
        Ok(steps_of(id).order_by_asc(step::Column::Revision).one(self.store.reader()).await?.map(|step| step.at))
    }

    /// The step that answered a decision.
    pub async fn answer_to(&self, id: &str, decision: &str) -> ApiResult<Option<Step>> {
        let row = steps_of(id).filter(step::Column::Decision.eq(decision)).one(self.store.reader()).await?;
        let Some(row) = row else { return Ok(None) };
        let lines = row.lines.lines().map(str::parse).collect::<Result<_, _>>().map_err(ApiError::internal)?;
        Ok(Some(Step { lines, decision: row.decision, seq: row.seq as u32, thought: None }))
    }

    /// The public, unfinished tables that have changed since a time, the liveliest first.
    pub async fn listed(&self, since: Millis, limit: u64) -> ApiResult<Vec<Stored>> {
        let listed =
            table::Entity::find().filter(table::Column::Listed.eq(true)).filter(table::Column::ActiveAt.gt(since));
        self.latest(listed, limit).await
    }

    /// Someone's unfinished tables, the liveliest first.
    pub async fn ongoing(&self, user: &UserId, limit: u64) -> ApiResult<Vec<Stored>> {
        let theirs = ongoing_of(user).select_only().column(member::Column::TableId).into_query();
        self.latest(table::Entity::find().filter(table::Column::Id.in_subquery(theirs)), limit).await
    }

    pub async fn count_ongoing(&self, user: &UserId) -> ApiResult<u64> {
        Ok(ongoing_of(user).count(self.store.reader()).await?)
    }

    /// The tables that must be awake by these uptimes of their games, each with its game and its owner.
    pub async fn due(&self, by: &[(&str, Millis)]) -> ApiResult<Vec<(String, String, Option<String>)>> {
        let Some(latest) = by.iter().map(|&(_, uptime)| uptime).max() else { return Ok(Vec::new()) };
        let of_game = |&(game, uptime): &(&str, Millis)| {
            Condition::all().add(table::Column::Game.eq(game)).add(table::Column::WakeAt.lte(uptime))
        };
        let due = ids().columns([table::Column::Game, table::Column::Owner]).filter(table::Column::WakeAt.lte(latest));
        let due = due.filter(by.iter().map(of_game).fold(Condition::any(), Condition::add));
        Ok(due.into_tuple().all(self.store.reader()).await?)
    }

    pub async fn latest(&self, tables: Select<table::Entity>, limit: u64) -> ApiResult<Vec<Stored>> {
        let rows = tables.order_by_desc(table::Column::ActiveAt).limit(limit).all(self.store.reader()).await?;
        // One damaged table is logged, and must not take a whole list with it.
        Ok(rows.into_iter().filter_map(|row| read_table(row).ok()).collect())
    }
}

pub async fn find(db: &impl ConnectionTrait, id: &str) -> ApiResult<Option<Stored>> {
    table::Entity::find_by_id(id).one(db).await?.map(read_table).transpose()
}

/// Every table of which someone is a member, finished ones too.
pub async fn tables_of(db: &impl ConnectionTrait, user: &UserId) -> ApiResult<Vec<Stored>> {
    joined_by(user).order_by_asc(table::Column::CreatedAt).all(db).await?.into_iter().map(read_table).collect()
}

/// The same, held against any move until the transaction ends. Like the writer, it locks them in the order of their ids.
pub async fn lock_tables_of(db: &DatabaseTransaction, user: &UserId) -> ApiResult<Vec<Stored>> {
    let in_order = joined_by(user).order_by_asc(table::Column::Id).lock_exclusive();
    in_order.all(db).await?.into_iter().map(read_table).collect()
}

fn joined_by(user: &UserId) -> Select<table::Entity> {
    let theirs = member::Entity::find().filter(member::Column::UserId.eq(user.as_str()));
    let theirs = theirs.select_only().column(member::Column::TableId).into_query();
    table::Entity::find().filter(table::Column::Id.in_subquery(theirs))
}

fn ids() -> Select<table::Entity> {
    table::Entity::find().select_only().column(table::Column::Id)
}

fn steps_of(id: &str) -> Select<step::Entity> {
    step::Entity::find().filter(step::Column::TableId.eq(id))
}

fn ongoing_of(user: &UserId) -> Select<member::Entity> {
    member::Entity::find().filter(member::Column::UserId.eq(user.as_str())).filter(member::Column::Ongoing.eq(true))
}

fn read_table(row: table::Model) -> ApiResult<Stored> {
    let damaged = |error| ApiError::internal(format!("the room of table {} is damaged: {error}", row.id));
    Ok(Stored {
        room: serde_json::from_str(&row.room).map_err(damaged)?,
        timing: row.timing.as_deref().map(serde_json::from_str).transpose().map_err(damaged)?.unwrap_or_default(),
        id: row.id,
        code: row.code,
        revision: row.revision,
        to_move: SeatSet::from_bits(row.to_move as u8),
        active_at: row.active_at,
        is_leased: row.owner.is_some(),
    })
}
