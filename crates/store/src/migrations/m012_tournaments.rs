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
        // `event` holds the settings, the people and the rounds; the other columns are what lists and wake-ups search by.
        let tournaments = Table::create()
            .table("tournaments")
            .col(text("id").primary_key())
            .col(text("event"))
            .col(text_null("shelf"))
            .col(text_null("busy_host"))
            .col(big_integer_null("wake_at"))
            .col(big_integer("created_at"))
            .take();
        schema.create_table(tournaments).await?;
        schema.create_index(index("tournaments", &["shelf", "created_at", "id"])).await?;
        schema.create_index(index("tournaments", &["busy_host"])).await?;
        schema.create_index(index("tournaments", &["wake_at"])).await?;

        let members = Table::create()
            .table("tournament_members")
            .col(text("tournament_id"))
            .col(text("user_id"))
            .primary_key(Index::create().col("tournament_id").col("user_id"))
            .foreign_key(&mut belongs_to("tournament_members", "tournament_id", "tournaments"))
            .foreign_key(&mut belongs_to("tournament_members", "user_id", "users"))
            .take();
        schema.create_table(members).await?;
        schema.create_index(index("tournament_members", &["user_id"])).await
    }
}
