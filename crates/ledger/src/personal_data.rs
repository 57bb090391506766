//! The ledger's part in exporting, deleting and merging people.

use std::collections::HashSet;

use parlor_accounts::{AfterCommit, Figures, PersonalData, UserId, async_trait};
use parlor_base::{ApiResult, Limits, Millis};
use sea_orm::{ColumnTrait, DatabaseTransaction, DbErr, QueryFilter, QuerySelect};
use serde_json::{Value, json};

use crate::rows::entry::{Column, Model};
use crate::statement::{Line, entries_of};
use crate::{Entry, Kind, Ledger, PAID_GAMES, announce, balance, lock, post};

const DAY: Millis = 24 * 60 * 60 * 1000;
const FOR_PLAY: [Kind; 2] = [Kind::Win, Kind::Event];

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
            if self.limits == Limits::On && is_one_game_too_many(transaction, account, &row).await? {
                continue;
            }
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

/// Whether the account was paid for as many other games, in the day before a guest's entry and the day after it, as one
/// person can be. Otherwise any number of guests could each earn a day's gold for one account.
async fn is_one_game_too_many(db: &DatabaseTransaction, account: &UserId, entry: &Model) -> Result<bool, DbErr> {
    if !FOR_PLAY.contains(&entry.kind) {
        return Ok(false);
    }
    let around = entries_of(account)
        .filter(Column::Kind.is_in(FOR_PLAY))
        .filter(Column::At.between(entry.at - DAY, entry.at + DAY))
        .filter(Column::Reference.ne(&entry.reference));
    let tables: Vec<String> = around.select_only().column(Column::Reference).into_tuple().all(db).await?;
    Ok(HashSet::<String>::from_iter(tables).len() as u64 >= 2 * PAID_GAMES)
}
