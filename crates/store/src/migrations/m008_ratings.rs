use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::*;

use super::{belongs_to, index};

#[derive(DeriveMigrationName)]
pub struct Migration;

fn about_someone(name: &'static str) -> TableCreateStatement {
    Table::create().table(name).col(text("user_id")).foreign_key(&mut belongs_to(name, "user_id", "users")).take()
}

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        let tables = [
            about_someone("ratings")
                .col(text("game"))
                .col(text("pool"))
                .col(double("rating"))
                .col(double("deviation"))
                .col(double("volatility"))
                .col(integer("games"))
                .col(big_integer("played_at"))
                .primary_key(Index::create().col("user_id").col("game").col("pool"))
                .take(),
            about_someone("rating_changes")
                .col(text("table_id"))
                .col(integer("seat"))
                .col(text("game"))
                .col(text("pool"))
                .col(double("old_rating"))
                .col(double("rating"))
                .col(double("deviation"))
                .col(big_integer("at"))
                .primary_key(Index::create().col("table_id").col("seat"))
                .take(),
            // One person's line on one leaderboard, kept up as games finish.
            about_someone("leaders")
                .col(text("board"))
                .col(big_integer("merit"))
                .col(big_integer("seniority"))
                .col(big_integer("games"))
                .primary_key(Index::create().col("user_id").col("board"))
                .take(),
            about_someone("queue_tickets")
                .col(text("id"))
                .col(text("game"))
                .col(text_null("pace"))
                .col(text_null("division"))
                .col(big_integer("joined_at"))
                .col(big_integer("seen_at"))
                .col(text_null("table_id"))
                .primary_key(Index::create().col("user_id"))
                .take(),
        ];
        for table in tables {
            schema.create_table(table).await?;
        }
        schema.create_index(index("rating_changes", &["user_id", "game", "pool", "at"])).await?;
        schema.create_index(index("leaders", &["board", "merit", "seniority", "user_id"])).await
    }
}
