//! One writer commits the changes of many tables together, so that they share the wait for the disk.

use parlor_base::{ApiError, ApiResult, Millis, random};
use parlor_rules::{Line, SeatSet};
use parlor_store::Store;
use sea_orm::ActiveValue::{NotSet, Set};
use sea_orm::{
    ColumnTrait, Condition, DatabaseTransaction, DbErr, EntityTrait, IntoActiveModel, QueryFilter, TransactionTrait,
};
use serde::Serialize;
use tokio::sync::{mpsc, oneshot};

use super::rows::{member, result, step, table};
use super::{PATIENCE, Step, Stored, history};
use crate::notices::TurnNotice;
use crate::results::receipts;
use crate::room::Room;
use crate::timing::Timing;
use crate::wire::Status;

const BATCH_LIMIT: usize = 512;
const CODE_LENGTH: usize = 8;

/// One change to one table. All of it is stored, or none.
pub struct Change {
    pub id: String,
    /// The revision that it follows.
    pub revision: i64,
    pub at: Millis,
    /// Whether everyone can see that it happened. Only then does it count as activity in lists.
    pub public: bool,
    pub to_move: SeatSet,
    pub timing: Option<Timing>,
    pub wake_at: Option<Millis>,
    /// Those whose turn it makes it, and who may not be looking.
    pub notices: Vec<TurnNotice>,
    pub step: Option<Step>,
    /// The room, if that has changed. One without members is deleted.
    pub room: Option<Room>,
    /// A rematch, which must exist exactly if the room points to it.
    pub spawn: Option<NewRoom>,
}

/// A table that is about to be stored for the first time.
pub struct NewRoom {
    pub id: String,
    pub(super) code: String,
    room: Room,
}

/// Each table has at most one change on its way, which bounds the queue.
pub(super) struct Writer(mpsc::UnboundedSender<(Change, oneshot::Sender<ApiResult<()>>)>);

impl Writer {
    pub fn start(store: Store, node: Option<String>) -> Self {
        let (sender, mut queue) = mpsc::unbounded_channel::<(Change, oneshot::Sender<_>)>();
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while queue.recv_many(&mut batch, BATCH_LIMIT).await > 0 {
                // All who lock several tables do so in one order, so that none waits for another in a circle.
                batch.sort_unstable_by(|(one, _), (other, _)| one.id.cmp(&other.id));
                let (changes, replies): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
                let writing = tokio::time::timeout(PATIENCE, write_all(&store, &changes, node.as_deref()));
                let results = match writing.await.unwrap_or_else(|_| Err(DbErr::Custom("it does not answer".into()))) {
                    Ok(results) => results,
                    Err(error) => vec![Err(error.into()); replies.len()],
                };
                for (reply, result) in replies.into_iter().zip(results) {
                    reply.send(result).ok();
                }
            }
        });
        Self(sender)
    }

    pub async fn commit(&self, change: Change) -> ApiResult<()> {
        let (reply, result) = oneshot::channel();
        self.0.send((change, reply)).map_err(ApiError::internal)?;
        result.await.map_err(ApiError::internal)?
    }
}

async fn write_all(store: &Store, changes: &[Change], node: Option<&str>) -> Result<Vec<ApiResult<()>>, DbErr> {
    let transaction = store.writer().begin().await?;
    let mut results = Vec::with_capacity(changes.len());
    for change in changes {
        // A change that is fenced off has written nothing, and so fails alone.
        let stale = || DbErr::Custom(format!("table {} was changed by another writer", change.id)).into();
        results.push(change.write(&transaction, node).await?.then_some(()).ok_or_else(stale));
    }
    transaction.commit().await?;
    Ok(results)
}

impl Change {
    /// False if the table is no longer at the revision that this change follows, or no longer leased to this node.
    async fn write(&self, db: &DatabaseTransaction, node: Option<&str>) -> Result<bool, DbErr> {
        let current = Condition::all()
            .add(table::Column::Id.eq(&self.id))
            .add(table::Column::Revision.eq(self.revision))
            .add_option(node.map(|node| table::Column::Owner.eq(node)));
        if self.room.as_ref().is_some_and(|room| room.members.is_empty()) {
            return Ok(table::Entity::delete_many().filter(current).exec(db).await?.rows_affected == 1);
        }
        let row = table::ActiveModel {
            revision: Set(self.revision + 1),
            to_move: Set(self.to_move.bits().into()),
            timing: self.timing.as_ref().map_or(NotSet, |timing| Set(Some(json(timing)))),
            wake_at: Set(self.wake_at),
            active_at: if self.public { Set(self.at) } else { NotSet },
            ..self.room.as_ref().map(room_columns).unwrap_or_default()
        };
        if table::Entity::update_many().set(row).filter(current).exec(db).await?.rows_affected == 0 {
            return Ok(false);
        }
        if let Some(step) = &self.step {
            self.write_step(db, step).await?;
        }
        if let Some(room) = &self.room {
            member::Entity::delete_many().filter(member::Column::TableId.eq(&self.id)).exec(db).await?;
            insert_members(db, &self.id, room).await?;
            history::write(db, &self.id, room).await?;
        }
        for notice in &self.notices {
            notice.store(db).await?;
        }
        if let Some(spawn) = &self.spawn {
            spawn.insert(db, self.at).await?;
        }
        Ok(true)
    }

    async fn write_step(&self, db: &DatabaseTransaction, step: &Step) -> Result<(), DbErr> {
        let row = step::Model {
            table_id: self.id.clone(),
            revision: self.revision + 1,
            lines: text_of(&step.lines),
            decision: step.decision.clone(),
            seq: step.seq.into(),
            thought: step.thought.as_ref().map(json),
            at: self.at,
        };
        step::Entity::insert(row.into_active_model()).exec_without_returning(db).await?;
        // A room has an outcome together with a step only once: at the step that ends the game.
        if let Some(Room { game, outcome: Some(outcome), .. }) = &self.room {
            let row = result::Model {
                table_id: self.id.clone(),
                game: game.clone(),
                outcome: json(outcome),
                finished_at: self.at,
            };
            result::Entity::insert(row.into_active_model()).exec_without_returning(db).await?;
            receipts::issue(db, &self.id, self.at).await?;
        }
        Ok(())
    }
}

impl Stored {
    /// Replaces the room from outside the table's task. A game in which a bot has taken the turn is woken.
    pub async fn rewrite(self, db: &DatabaseTransaction, room: Room, uptime: Millis) -> Result<(), DbErr> {
        let playing = room.status == Status::Playing;
        let bot_is_due = !room.paused && !self.to_move.intersection(room.bot_seats()).is_empty();
        let change = Change {
            id: self.id,
            revision: self.revision,
            at: self.active_at,
            public: false,
            to_move: if playing { self.to_move } else { SeatSet::EMPTY },
            timing: (!playing).then(|| self.timing.stopped(uptime)),
            wake_at: (bot_is_due.then_some(uptime).or(self.timing.deadlines().min())).filter(|_| playing),
            notices: Vec::new(),
            step: None,
            room: Some(room),
            spawn: None,
        };
        if change.write(db, None).await? { Ok(()) } else { Err(DbErr::RecordNotUpdated) }
    }
}

impl NewRoom {
    pub fn new(room: Room) -> Self {
        Self { id: random::id(), code: random::code(CODE_LENGTH), room }
    }

    pub(super) async fn insert(&self, db: &DatabaseTransaction, now: Millis) -> Result<(), DbErr> {
        let row = table::ActiveModel {
            id: Set(self.id.clone()),
            code: Set(self.code.clone()),
            game: Set(self.room.game.clone()),
            revision: Set(0),
            to_move: Set(0),
            wake_at: Set(None),
            created_at: Set(now),
            active_at: Set(now),
            ..room_columns(&self.room)
        };
        table::Entity::insert(row).exec_without_returning(db).await?;
        insert_members(db, &self.id, &self.room).await
    }

    /// Stores a table whose game has begun with these lines, and that is due to be woken.
    pub async fn insert_begun(
        &self,
        db: &DatabaseTransaction,
        lines: Vec<Line>,
        to_move: SeatSet,
        now: Millis,
        uptime: Millis,
    ) -> Result<(), DbErr> {
        self.insert(db, now).await?;
        let due = table::ActiveModel {
            to_move: Set(to_move.bits().into()),
            wake_at: Set(Some(uptime)),
            ..Default::default()
        };
        table::Entity::update_many().set(due).filter(table::Column::Id.eq(&self.id)).exec(db).await?;
        let row = step::Model {
            table_id: self.id.clone(),
            revision: 0,
            lines: text_of(&lines),
            decision: None,
            seq: 0,
            thought: None,
            at: now,
        };
        step::Entity::insert(row.into_active_model()).exec_without_returning(db).await.map(drop)
    }
}

fn text_of(lines: &[Line]) -> String {
    lines.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

fn room_columns(room: &Room) -> table::ActiveModel {
    let status = match room.status {
        Status::Waiting => "waiting",
        Status::Playing => "playing",
        Status::Over => "over",
    };
    table::ActiveModel {
        status: Set(status.into()),
        listed: Set(room.is_listed()),
        room: Set(json(room)),
        ..Default::default()
    }
}

async fn insert_members(db: &DatabaseTransaction, id: &str, room: &Room) -> Result<(), DbErr> {
    let rows = room.members.iter().map(|user| {
        member::Model { table_id: id.into(), user_id: user.to_string(), ongoing: room.is_ongoing_for(user) }
            .into_active_model()
    });
    member::Entity::insert_many(rows).exec_without_returning(db).await.map(drop)
}

fn json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("a room is plain data")
}
