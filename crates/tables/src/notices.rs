//! Word that it is someone's turn, left for whichever feature tells them.

use parlor_base::{Millis, Subject};
use sea_orm::sea_query::{LockBehavior, LockType, OnConflict};
use sea_orm::{DatabaseTransaction, DbErr, EntityTrait, IntoActiveModel, QuerySelect};

use crate::Tables;
use crate::storage::rows::turn_notice::{Column, Entity, Model};

const BATCH: u64 = 200;

/// A turn that began for someone who may not have been looking: their table was closed, or the game is a slow one.
/// It is stored with the move that began the turn. A live game against bots alone leaves none.
#[derive(Clone, Debug, PartialEq)]
pub struct TurnNotice {
    pub table_id: String,
    pub user_id: String,
    pub game: String,
    /// Whether a turn may take hours.
    pub slow: bool,
    /// The time of day at which the turn will run out.
    pub deadline_at: Option<Millis>,
}

impl TurnNotice {
    /// It replaces an earlier notice to the same person about the same table.
    pub(crate) async fn store(&self, db: &DatabaseTransaction) -> Result<(), DbErr> {
        let Self { table_id, user_id, game, slow, deadline_at } = self.clone();
        let row = Model { table_id, user_id, game, slow, deadline_at }.into_active_model();
        let replace =
            OnConflict::columns([Column::TableId, Column::UserId]).update_column(Column::DeadlineAt).to_owned();
        Entity::insert(row).on_conflict(replace).exec_without_returning(db).await.map(drop)
    }

    /// Removes and returns some of the notices that wait. Act on them in the same transaction, so that each acts once.
    pub async fn claim(db: &DatabaseTransaction) -> Result<Vec<Self>, DbErr> {
        // Waiting for a row that a move is writing could leave each waiting for the other.
        let free = Entity::find().limit(BATCH).lock_with_behavior(LockType::Update, LockBehavior::SkipLocked);
        let mut claimed = Vec::new();
        for Model { table_id, user_id, game, slow, deadline_at } in free.all(db).await? {
            if Entity::delete_by_id((table_id.clone(), user_id.clone())).exec(db).await?.rows_affected == 1 {
                claimed.push(Self { table_id, user_id, game, slow, deadline_at });
            }
        }
        Ok(claimed)
    }
}

impl Tables {
    /// Carries a hint whenever [`TurnNotice::claim`] has something new.
    pub fn turn_notices() -> Subject {
        Subject::named("turn-notices")
    }
}
