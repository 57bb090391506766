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
        let purses = Table::create()
            .table("purses")
            .col(text("user_id").primary_key())
            .col(big_integer("balance"))
            .foreign_key(&mut belongs_to("purses", "user_id", "users"))
            .take();
        schema.create_table(purses).await?;
        let entries = Table::create()
            .table("gold_entries")
            .col(big_pk_auto("id"))
            .col(text("user_id"))
            .col(big_integer("amount"))
            .col(big_integer("balance"))
            .col(text("kind"))
            .col(text("reference"))
            .col(text_null("note"))
            .col(big_integer("at"))
            .foreign_key(&mut belongs_to("gold_entries", "user_id", "users"))
            .take();
        schema.create_table(entries).await?;
        schema.create_index(index("gold_entries", &["user_id", "kind", "reference"]).unique().take()).await?;
        schema.create_index(index("gold_entries", &["user_id", "id"])).await?;
        // What gold buys is seen wherever its owner is, so it is kept beside their name.
        schema.alter_table(Table::alter().table("users").add_column(text_null("looks")).take()).await
    }
}
