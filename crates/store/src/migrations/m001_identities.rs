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
        let secrets = Table::create().table("secrets").col(text("name").primary_key()).col(text("value")).take();
        schema.create_table(secrets).await?;

        // A guest is a user like any other, so becoming an account changes this row and nothing that points to it.
        let users = Table::create()
            .table("users")
            .col(text("id").primary_key())
            .col(text("name"))
            .col(boolean("guest"))
            .col(big_integer("created_at"))
            .take();
        schema.create_table(users).await?;

        let sessions = Table::create()
            .table("sessions")
            .col(text("hash").primary_key())
            .col(text("user_id"))
            .col(big_integer("created_at"))
            .col(big_integer("seen_at"))
            .foreign_key(&mut belongs_to("sessions", "user_id", "users"))
            .take();
        schema.create_table(sessions).await?;
        schema.create_index(index("sessions", &["user_id"])).await
    }
}
