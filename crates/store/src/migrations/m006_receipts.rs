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
        let consumers =
            Table::create().table("result_consumers").col(text("name").primary_key()).col(boolean("caught_up")).take();
        schema.create_table(consumers).await?;

        // A result is stored with an unsigned receipt for each consumer. Signing one clears its `due_at`.
        let receipts = Table::create()
            .table("receipts")
            .col(text("table_id"))
            .col(text("consumer"))
            .col(big_integer_null("due_at"))
            .col(integer("failures"))
            .primary_key(Index::create().col("table_id").col("consumer"))
            .foreign_key(&mut belongs_to("receipts", "table_id", "tables"))
            .take();
        schema.create_table(receipts).await?;
        schema.create_index(index("receipts", &["consumer", "due_at"])).await
    }
}
