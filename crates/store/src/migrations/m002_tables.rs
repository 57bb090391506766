use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::*;

use super::{belongs_to, index};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        // `room` holds the settings and the people; the other columns are what lists and wake-ups search by.
        let tables = Table::create()
            .table("tables")
            .col(text("id").primary_key())
            .col(text_uniq("code"))
            .col(text("game"))
            .col(text("status"))
            .col(boolean("listed"))
            .col(text("room"))
            .col(big_integer("revision"))
            .col(integer("to_move"))
            .col(big_integer_null("wake_at"))
            .col(big_integer("created_at"))
            .col(big_integer("active_at"))
            .take();
        schema.create_table(tables).await?;
        schema.create_index(index("tables", &["listed", "active_at"])).await?;
        schema.create_index(index("tables", &["wake_at"])).await?;

        let members = Table::create()
            .table("table_members")
            .col(text("table_id"))
            .col(text("user_id"))
            .col(boolean("ongoing"))
            .primary_key(Index::create().col("table_id").col("user_id"))
            .foreign_key(&mut belongs_to("table_members", "table_id", "tables"))
            .take();
        schema.create_table(members).await?;
        schema.create_index(index("table_members", &["user_id", "ongoing"])).await?;

        // One row for each action, with the lines of the log that it added and the answer that it got.
        let steps = Table::create()
            .table("table_steps")
            .col(text("table_id"))
            .col(big_integer("revision"))
            .col(text("lines"))
            .col(text_null("decision"))
            .col(big_integer("seq"))
            .col(big_integer("at"))
            .primary_key(Index::create().col("table_id").col("revision"))
            .foreign_key(&mut belongs_to("table_steps", "table_id", "tables"))
            .take();
        schema.create_table(steps).await?;

        // The outbox: a finished game leaves its result here in the transaction of its last move.
        let results = Table::create()
            .table("results")
            .col(text("table_id").primary_key())
            .col(text("game"))
            .col(text("outcome"))
            .col(big_integer("finished_at"))
            .foreign_key(&mut belongs_to("results", "table_id", "tables"))
            .take();
        schema.create_table(results).await
    }
}
