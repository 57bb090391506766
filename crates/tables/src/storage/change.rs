//! What is stored when a table is made or changes.

use parlor_base::{Millis, random};
use parlor_rules::{Line, SeatSet};
use sea_orm::ActiveValue::Set;
use sea_orm::{ColumnTrait, DatabaseTransaction, DbErr, EntityTrait, IntoActiveModel, QueryFilter};
use serde::Serialize;

use super::rows::{member, result, step, table};
use super::{Step, Stored, bulk, history};
use crate::notices::TurnNotice;
use crate::results::receipts;
use crate::room::Room;
use crate::timing::Timing;
use crate::wire::Status;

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

/// Stores changes to distinct tables. It gives `false` if one's table is no longer at the revision that it follows, or no
/// longer leased to this node; the transaction must then be given up.
pub(super) async fn write_all(db: &DatabaseTransaction, changes: &[Change], node: Option<&str>) -> Result<bool, DbErr> {
    if !bulk::advance(db, changes, node).await? {
        return Ok(false);
    }
    bulk::add_steps(db, changes).await?;
    for change in changes {
        change.write_rest(db).await?;
    }
    Ok(true)
}

impl Change {
    /// What most moves do without.
    async fn write_rest(&self, db: &DatabaseTransaction) -> Result<(), DbErr> {
        if let Some(room) = &self.room {
            if room.members.is_empty() {
                return table::Entity::delete_by_id(&self.id).exec(db).await.map(drop);
            }
            let row = table::Entity::update_many().set(room_columns(room)).filter(table::Column::Id.eq(&self.id));
            row.exec(db).await?;
            self.write_result(db, room).await?;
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
        Ok(())
    }

    async fn write_result(&self, db: &DatabaseTransaction, room: &Room) -> Result<(), DbErr> {
        // A room has an outcome together with a step only once: at the step that ends the game.
        let (Some(outcome), Some(_)) = (&room.outcome, &self.step) else { return Ok(()) };
        let (table_id, game) = (self.id.clone(), room.game.clone());
        let row = result::Model { table_id, game, outcome: json(outcome), finished_at: self.at };
        result::Entity::insert(row.into_active_model()).exec_without_returning(db).await?;
        receipts::issue(db, &self.id, self.at).await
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
        if write_all(db, &[change], None).await? { Ok(()) } else { Err(DbErr::RecordNotUpdated) }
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

pub(super) fn text_of(lines: &[Line]) -> String {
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

pub(super) fn json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("what is stored is plain data")
}
