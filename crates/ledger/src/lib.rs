//! Gold, the one currency of all games.
//!
//! Entries are only ever added, each in the transaction of whatever it pays for. A purse holds the sum of its owner's
//! entries, and its row is the lock that puts them in order.

mod personal_data;
mod rows;
mod statement;

use parlor_accounts::{Accounts, UserId};
use parlor_base::{ApiError, ApiResult, Bus, Limits, Millis, Subject};
use parlor_store::Store;
use sea_orm::sea_query::{Expr, ExprTrait, LockType, OnConflict, Query};
use sea_orm::{ColumnTrait, ConnectionTrait, DatabaseTransaction, DbErr, EntityTrait, QueryFilter, QuerySelect, Set};
use serde::Serialize;
pub use statement::{Earlier, Statement, routes, statement};
use utoipa::ToSchema;

use crate::rows::{entry, purse};

/// The most games in 24 hours that pay one person gold, besides that of achievements.
pub const PAID_GAMES: u64 = 50;

/// Why gold came or went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, sea_orm::EnumIter, sea_orm::DeriveActiveEnum)]
#[serde(rename_all = "snake_case")]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
#[schema(as = GoldKind)]
pub enum Kind {
    /// The reference is the table, and the note its game.
    Win,
    /// The reference is `GAME/ID`, and the note its game.
    Achievement,
    /// Paid by a game's own rules. The reference is the table, and the note its game.
    Event,
    /// The reference is the item.
    Purchase,
    /// Bought with money. The reference is the order.
    Pack,
    Refund,
    Dispute,
    /// A refund or a dispute that took gold no longer stands.
    Restored,
    /// By an operator, whose reason is the note.
    Adjustment,
}

pub struct Entry<'a> {
    pub user: &'a UserId,
    pub amount: i64,
    pub kind: Kind,
    /// What it is for. A person has at most one entry of a kind for each.
    pub reference: &'a str,
    pub note: Option<&'a str>,
    pub at: Millis,
}

/// What the ledger sends down a socket.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum LedgerPush {
    /// My balance has changed.
    Gold,
}

/// Serves statements, and takes part in exporting, deleting and merging people. Posting needs no handle.
#[derive(Clone)]
pub struct Ledger {
    store: Store,
    bus: Bus,
    limits: Limits,
}

impl Ledger {
    pub fn start(store: Store, accounts: &Accounts, bus: Bus, limits: Limits) -> Self {
        let ledger = Self { store, bus, limits };
        accounts.register(ledger.clone());
        ledger
    }
}

/// Adds an entry, even into debt. Returns `false`, and changes nothing, if it was posted before, is of no gold, or is
/// for someone who is gone.
///
/// A transaction that posts for several people takes them in the order of their ids, so that two cannot deadlock.
pub async fn post(transaction: &DatabaseTransaction, entry: Entry<'_>) -> Result<bool, DbErr> {
    if entry.amount == 0 {
        return Ok(false);
    }
    let Some(before) = lock(transaction, entry.user).await? else { return Ok(false) };
    let Entry { user, amount, kind, reference, note, at } = entry;
    let balance = before.checked_add(amount).ok_or_else(|| DbErr::Custom("a balance is out of range".into()))?;
    let row = entry::ActiveModel {
        user_id: Set(user.to_string()),
        amount: Set(amount),
        balance: Set(balance),
        kind: Set(kind),
        reference: Set(reference.into()),
        note: Set(note.map(Into::into)),
        at: Set(at),
        ..Default::default()
    };
    let mut once = OnConflict::columns([entry::Column::UserId, entry::Column::Kind, entry::Column::Reference]);
    once.do_nothing();
    if entry::Entity::insert(row).on_conflict(once).exec_without_returning(transaction).await? == 0 {
        return Ok(false);
    }
    let update = purse::Entity::update_many().col_expr(purse::Column::Balance, Expr::value(balance));
    update.filter(purse::Column::UserId.eq(user.as_str())).exec(transaction).await?;
    Ok(true)
}

/// Like [`post`], but refuses to leave the balance below zero. After a refusal the transaction must be dropped.
pub async fn spend(transaction: &DatabaseTransaction, entry: Entry<'_>) -> ApiResult<bool> {
    let user = entry.user;
    let posted = post(transaction, entry).await?;
    match balance(transaction, user).await? {
        short @ ..0 if posted => {
            let message = format!("this takes {} more gold than you have", -short);
            Err(ApiError::conflict("not_enough_gold", message).with("short", -short))
        }
        _ => Ok(posted),
    }
}

/// Below zero for someone in debt.
pub async fn balance(db: &impl ConnectionTrait, user: &UserId) -> Result<i64, DbErr> {
    Ok(purse::Entity::find_by_id(user.as_str()).one(db).await?.map_or(0, |purse| purse.balance))
}

/// The references of someone's entries of one kind, oldest first.
pub async fn references(db: &impl ConnectionTrait, user: &UserId, kind: Kind) -> Result<Vec<String>, DbErr> {
    let entries = statement::entries_of(user).filter(entry::Column::Kind.eq(kind));
    entries.select_only().column(entry::Column::Reference).into_tuple().all(db).await
}

/// Tells someone's pages that their balance has changed. Call it after the commit.
pub fn announce(bus: &Bus, user: &UserId) {
    bus.publish(&Subject::user(user.as_str()), &LedgerPush::Gold);
}

/// Holds someone's purse until the transaction ends, and returns its balance; `None` if they are gone.
async fn lock(transaction: &DatabaseTransaction, user: &UserId) -> Result<Option<i64>, DbErr> {
    let mut owner = Query::select();
    owner.column("id").from("users").and_where(Expr::col("id").eq(user.as_str())).lock(LockType::KeyShare);
    if transaction.query_one(&owner).await?.is_none() {
        return Ok(None);
    }
    let empty = purse::ActiveModel { user_id: Set(user.to_string()), balance: Set(0) };
    let unless_there = OnConflict::column(purse::Column::UserId).do_nothing().to_owned();
    purse::Entity::insert(empty).on_conflict(unless_there).exec_without_returning(transaction).await?;
    let purse = purse::Entity::find_by_id(user.as_str()).lock_exclusive().one(transaction).await?;
    Ok(purse.map(|purse| purse.balance))
}
