//! The ledger's part in exporting, deleting and merging people.

use parlor_accounts::{AfterCommit, Figures, PersonalData, UserId, async_trait};
use parlor_base::ApiResult;
use sea_orm::DatabaseTransaction;
use serde_json::{Value, json};

use crate::statement::{Line, entries_of};
use crate::{Entry, Ledger, announce, balance, lock, post};

#[async_trait]
impl PersonalData for Ledger {
    fn name(&self) -> &'static str {
        "gold"
    }

    async fn export(&self, user: &UserId) -> ApiResult<Value> {
        let db = self.store.reader();
        let entries: Vec<_> = entries_of(user).all(db).await?.into_iter().map(Line::from).collect();
        Ok(json!({ "balance": balance(db, user).await?, "entries": entries }))
    }

    /// Every row goes with the user's, by its foreign key.
    async fn delete(&self, _: &DatabaseTransaction, _: &UserId, _: &mut AfterCommit) -> ApiResult<()> {
        Ok(())
    }

    /// The guest's entries are posted anew, so that what both were paid for is paid once.
    async fn merge(
        &self,
        transaction: &DatabaseTransaction,
        guest: &UserId,
        account: &UserId,
        after: &mut AfterCommit,
    ) -> ApiResult<()> {
        for user in [guest.min(account), guest.max(account)] {
            lock(transaction, user).await?;
        }
        for row in entries_of(guest).all(transaction).await? {
            let (reference, note) = (row.reference.as_str(), row.note.as_deref());
            let entry = Entry { user: account, amount: row.amount, kind: row.kind, reference, note, at: row.at };
            post(transaction, entry).await?;
        }
        let (bus, account) = (self.bus.clone(), account.clone());
        after.then(async move { announce(&bus, &account) });
        Ok(())
    }

    async fn figures(&self, user: &UserId, figures: &mut Figures) -> ApiResult<()> {
        figures.gold = balance(self.store.reader(), user).await?;
        Ok(())
    }
}
