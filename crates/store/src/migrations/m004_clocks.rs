use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::*;

use super::belongs_to;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        schema.alter_table(Table::alter().table("tables").add_column(text_null("timing")).take()).await?;

        let uptime = Table::create()
            .table("uptime")
            .col(text("game").primary_key())
            .col(big_integer("uptime"))
            .col(big_integer("beat_at"))
            .take();
        schema.create_table(uptime).await?;

        // An outbox: a move that gives someone the turn leaves a notice here in its own transaction.
        let notices = Table::create()
            .table("turn_notices")
            .col(text("table_id"))
            .col(text("user_id"))
            .col(text("game"))
            .col(boolean("slow"))
            .col(big_integer_null("deadline_at"))
            .primary_key(Index::create().col("table_id").col("user_id"))
            .foreign_key(&mut belongs_to("turn_notices", "table_id", "tables"))
            .take();
        schema.create_table(notices).await
    }
}
