//! Which consumer has yet to take which result.
//!
//! A result is stored with an unsigned receipt for each consumer, so what is pending is a short range of an index,
//! however many games have finished and in whatever order they were committed.

use parlor_base::Millis;
use parlor_store::entity;
use sea_orm::sea_query::{Expr, OnConflict, Query, SelectStatement};
use sea_orm::{
    ColumnTrait, ConnectionTrait, DatabaseConnection, DatabaseTransaction, DbErr, EntityTrait, IntoActiveModel,
    QueryFilter, QueryOrder, QuerySelect, QueryTrait,
};

use crate::storage::rows::result;

entity!(consumer "result_consumers" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub name: String,
    /// Whether it has a receipt for every result from before it enrolled.
    pub caught_up: bool,
});

entity!(receipt "receipts" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub table_id: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub consumer: String,
    /// When to hand the result over; nothing once that is done.
    pub due_at: Option<i64>,
    pub failures: i32,
});

pub use receipt::Model as Receipt;
use receipt::{Column, Entity};

/// Leaves every consumer an unsigned receipt, in the transaction that stores the result.
pub async fn issue(db: &DatabaseTransaction, table_id: &str, at: Millis) -> Result<(), DbErr> {
    let mut rows = Query::select();
    rows.expr(Expr::value(table_id)).column(consumer::Column::Name).expr(Expr::value(at)).expr(Expr::value(0));
    db.execute(&insert(rows.from(consumer::Entity).take())?).await.map(drop)
}

/// Adds a consumer, unless it is known. False if it may still lack receipts for older results.
pub async fn enrol(db: &DatabaseConnection, name: &str) -> Result<bool, DbErr> {
    if let Some(known) = consumer::Entity::find_by_id(name).one(db).await? {
        return Ok(known.caught_up);
    }
    let row = consumer::Model { name: name.into(), caught_up: false }.into_active_model();
    let keep = OnConflict::column(consumer::Column::Name).do_nothing().to_owned();
    db.execute(&consumer::Entity::insert(row).on_conflict(keep).into_query()).await?;
    Ok(false)
}

/// Gives a consumer the receipts that it lacks. This alone reads every result.
pub async fn backfill(db: &DatabaseConnection, name: &str) -> Result<(), DbErr> {
    let mut rows = Query::select();
    rows.column(result::Column::TableId).expr(Expr::value(name)).column(result::Column::FinishedAt);
    // Without a condition, SQLite would read the ON of ON CONFLICT as a join's.
    rows.expr(Expr::value(0)).from(result::Entity).and_where(result::Column::TableId.is_not_null());
    let keep = OnConflict::columns([Column::TableId, Column::Consumer]).do_nothing().to_owned();
    db.execute(insert(rows)?.on_conflict(keep)).await.map(drop)
}

pub async fn mark_caught_up(db: &DatabaseConnection, name: &str) -> Result<(), DbErr> {
    let update = consumer::Entity::update_many().col_expr(consumer::Column::CaughtUp, Expr::value(true));
    update.filter(consumer::Column::Name.eq(name)).exec(db).await.map(drop)
}

/// A consumer's unsigned receipts, the earliest due first.
pub async fn pending(db: &DatabaseConnection, name: &str, limit: u64) -> Result<Vec<Receipt>, DbErr> {
    unsigned(name).limit(limit).all(db).await
}

fn unsigned(name: &str) -> sea_orm::Select<Entity> {
    Entity::find().filter(Column::Consumer.eq(name)).filter(Column::DueAt.gte(0)).order_by_asc(Column::DueAt)
}

pub async fn is_unsigned(db: &DatabaseConnection, name: &str, table_id: &str) -> Result<bool, DbErr> {
    let receipt = Entity::find_by_id((table_id.to_owned(), name.to_owned())).one(db).await?;
    Ok(receipt.is_some_and(|receipt| receipt.due_at.is_some()))
}

impl Receipt {
    /// False if it was signed already. Another node that signs it meanwhile waits for this transaction, and finds that.
    pub async fn sign(&self, db: &DatabaseTransaction) -> Result<bool, DbErr> {
        let update = self.update_unsigned().col_expr(Column::DueAt, Expr::value(None::<i64>));
        Ok(update.exec(db).await?.rows_affected == 1)
    }

    pub async fn postpone(&self, db: &DatabaseConnection, until: Millis) -> Result<(), DbErr> {
        let update = self.update_unsigned().col_expr(Column::DueAt, Expr::value(until));
        update.col_expr(Column::Failures, Expr::value(self.failures.saturating_add(1))).exec(db).await.map(drop)
    }

    fn update_unsigned(&self) -> sea_orm::UpdateMany<Entity> {
        let this = Entity::update_many().filter(Column::TableId.eq(&self.table_id));
        this.filter(Column::Consumer.eq(&self.consumer)).filter(Column::DueAt.is_not_null())
    }
}

fn insert(rows: SelectStatement) -> Result<sea_orm::sea_query::InsertStatement, DbErr> {
    let mut insert = Query::insert();
    insert.into_table(Entity).columns([Column::TableId, Column::Consumer, Column::DueAt, Column::Failures]);
    insert.select_from(rows).map_err(|error| DbErr::Custom(error.to_string()))?;
    Ok(insert)
}

#[cfg(test)]
mod tests {
    use parlor_store::Store;
    use sea_orm::Statement;

    use super::*;

    const SEED: &str = "
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
        INSERT INTO tables (id, code, game, status, listed, room, revision, to_move, created_at, active_at)
        SELECT printf('%06d', i), printf('%06d', i), 'game', 'over', false, '', 0, 0, i, i FROM n;
        INSERT INTO receipts (table_id, consumer, due_at, failures)
        SELECT id, 'tally', CASE WHEN created_at IN (7, 99000) THEN created_at END, 0 FROM tables";

    #[tokio::test]
    async fn what_is_pending_among_100000_finished_games_is_a_range_of_an_index() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("parlor.db")).await.unwrap();
        store.writer().execute_unprepared(SEED).await.unwrap();
        let db = store.reader();
        let found: Vec<_> = pending(db, "tally", 50).await.unwrap().into_iter().map(|it| it.table_id).collect();
        assert_eq!(found, ["000007", "099000"]);

        let query = unsigned("tally").limit(50).build(db.get_database_backend());
        let plan = db.query_all_raw(Statement { sql: format!("EXPLAIN QUERY PLAN {}", query.sql), ..query }).await;
        let plan: Vec<String> = plan.unwrap().iter().map(|row| row.try_get("", "detail").unwrap()).collect();
        assert_eq!(plan, ["SEARCH receipts USING INDEX receipts_by_consumer_due_at (consumer=? AND due_at>?)"]);
    }
}
