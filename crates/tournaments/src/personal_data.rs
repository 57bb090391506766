//! The tournaments' part in exporting, deleting and merging people.

use parlor_accounts::{AfterCommit, PersonalData, UserId, async_trait};
use parlor_base::ApiResult;
use sea_orm::DatabaseTransaction;
use serde_json::{Value, json};

use crate::Tournaments;
use crate::event::Event;
use crate::storage::{self, Stored};

#[async_trait]
impl PersonalData for Tournaments {
    fn name(&self) -> &'static str {
        "tournaments"
    }

    async fn export(&self, user: &UserId) -> ApiResult<Value> {
        let exported = |Stored { id, event, .. }| {
            let side = event.entrant(user).map(|index| event.entrants[index].side);
            let score =
                event.standings().into_iter().find(|score| Some(score.side) == side && !event.rounds.is_empty());
            let (place, points) = score.map(|score| (score.place, f64::from(score.points) / 2.0)).unzip();
            json!({
                "id": id, "settings": event.settings, "stage": event.stage, "host": event.host.as_ref() == Some(user),
                "entered": side.is_some(), "place": place, "points": points,
            })
        };
        Ok(storage::all_of(self.0.store.reader(), user).await?.into_iter().map(exported).collect())
    }

    async fn delete(&self, transaction: &DatabaseTransaction, user: &UserId, after: &mut AfterCommit) -> ApiResult<()> {
        self.rewrite(transaction, user, after, |event| event.forget(user)).await
    }

    async fn merge(
        &self,
        transaction: &DatabaseTransaction,
        guest: &UserId,
        account: &UserId,
        after: &mut AfterCommit,
    ) -> ApiResult<()> {
        self.rewrite(transaction, guest, after, |event| event.hand_over(guest, account)).await
    }
}

impl Tournaments {
    async fn rewrite(
        &self,
        transaction: &DatabaseTransaction,
        user: &UserId,
        after: &mut AfterCommit,
        change: impl Fn(&mut Event) + Sync,
    ) -> ApiResult<()> {
        for Stored { id, .. } in storage::all_of(transaction, user).await? {
            let old = storage::lock(transaction, &id).await?;
            let mut event = old.clone();
            change(&mut event);
            self.store(transaction, &id, &old, &event, after).await?;
        }
        Ok(())
    }
}
