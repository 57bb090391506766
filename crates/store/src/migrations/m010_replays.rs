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
        // How a bot came to the step's move.
        schema.alter_table(Table::alter().table("table_steps").add_column(text_null("thought")).take()).await?;

        // Each person's finished games, with an index for each way in which they are listed.
        let history = Table::create()
            .table("history")
            .col(text("table_id"))
            .col(text("user_id"))
            .col(text("game"))
            .col(boolean("public"))
            .col(big_integer("finished_at"))
            .primary_key(Index::create().col("table_id").col("user_id"))
            .foreign_key(&mut belongs_to("history", "table_id", "tables"))
            .take();
        schema.create_table(history).await?;
        for filter in [&["user_id"][..], &["user_id", "game"], &["user_id", "public"], &["user_id", "public", "game"]] {
            schema.create_index(index("history", &[filter, &["finished_at", "table_id"]].concat())).await?;
        }

        // Games whose replay opens for anyone who has its link.
        let shared = Table::create()
            .table("shared_replays")
            .col(text("table_id").primary_key())
            .col(big_integer("shared_at"))
            .foreign_key(&mut belongs_to("shared_replays", "table_id", "tables"))
            .take();
        schema.create_table(shared).await?;

        // A review is its own place in the queue until it is done. `claim` fences off a node whose lease has lapsed.
        let reviews = Table::create()
            .table("reviews")
            .col(text("table_id").primary_key())
            .col(text("status"))
            .col(big_integer("asked_at"))
            .col(big_integer("claim"))
            .col(big_integer("leased_until"))
            .col(integer("moves"))
            .col(text("verdicts"))
            .foreign_key(&mut belongs_to("reviews", "table_id", "tables"))
            .take();
        schema.create_table(reviews).await?;
        schema.create_index(index("reviews", &["status", "asked_at"])).await
    }
}
