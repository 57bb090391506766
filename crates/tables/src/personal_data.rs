//! The tables' part in exporting, deleting and merging people. A log names only seats, so rooms alone change.

use parlor_accounts::{AfterCommit, PersonalData, UserId, async_trait};
use parlor_base::ApiResult;
use sea_orm::DatabaseTransaction;
use serde_json::{Value, json};

use crate::room::Room;
use crate::storage::{self, Stored};
use crate::wire::Status;
use crate::{Request, Tables};

#[async_trait]
impl PersonalData for Tables {
    fn name(&self) -> &'static str {
        "tables"
    }

    async fn export(&self, user: &UserId) -> ApiResult<Value> {
        let exported = |Stored { id, room, active_at, .. }| {
            let record = (room.status == Status::Over).then(|| format!("api/tables/{id}/record"));
            json!({
                "id": id, "game": room.game, "status": room.status, "options": room.options, "active_at": active_at,
                "my_seats": room.seats_of(Some(user)), "outcome": room.outcome, "record": record,
            })
        };
        Ok(storage::tables_of(self.0.storage.reader(), user).await?.into_iter().map(exported).collect())
    }

    /// A bot finishes their running games. Others keep the finished ones, under an id that no longer has a name.
    async fn delete(&self, transaction: &DatabaseTransaction, user: &UserId, after: &mut AfterCommit) -> ApiResult<()> {
        self.rewrite_rooms(transaction, user, after, |room| room.forget(user)).await
    }

    async fn merge(
        &self,
        transaction: &DatabaseTransaction,
        guest: &UserId,
        account: &UserId,
        after: &mut AfterCommit,
    ) -> ApiResult<()> {
        self.rewrite_rooms(transaction, guest, after, |room| room.hand_over(guest, account)).await
    }
}

impl Tables {
    /// Changes every room of someone's in the caller's transaction. That raises each table's revision, so a task that
    /// has one loaded can write nothing more until it has loaded it again, which it is then told to do.
    async fn rewrite_rooms(
        &self,
        transaction: &DatabaseTransaction,
        user: &UserId,
        after: &mut AfterCommit,
        change: impl Fn(&mut Room) + Sync,
    ) -> ApiResult<()> {
        for stored in storage::lock_tables_of(transaction, user).await? {
            let (id, old, is_leased) = (stored.id.clone(), stored.room.clone(), stored.is_leased);
            let mut room = old.clone();
            change(&mut room);
            stored.rewrite(transaction, room.clone(), self.0.uptime.now(&room.game)).await?;
            let tables = self.clone();
            after.then(async move {
                if old.status != Status::Over || is_leased || tables.0.registry.is_loaded(&id) {
                    tables.ask(&id, Request::Reload).await.ok();
                    tables.0.announcer.room_changed(Some(&old), &room);
                }
            });
        }
        Ok(())
    }
}
