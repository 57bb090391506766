use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::*;

use super::{belongs_to, index};

#[derive(DeriveMigrationName)]
pub struct Migration;

/// A link to a user that the row outlives.
fn mentions(table: &'static str, column: &'static str) -> ForeignKeyCreateStatement {
    belongs_to(table, column, "users").on_delete(ForeignKeyAction::SetNull).to_owned()
}

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        let tables = [
            Table::create()
                .table("orders")
                .col(big_pk_auto("number"))
                .col(text("id"))
                .col(text_null("user_id"))
                .col(big_integer("gold"))
                .col(big_integer("price"))
                .col(text("currency"))
                .col(text("state"))
                .col(text("session_id"))
                .col(text_null("payment_intent"))
                .col(big_integer("taken"))
                .col(big_integer("changes"))
                .col(boolean("disputed"))
                .col(big_integer("at"))
                .foreign_key(&mut mentions("orders", "user_id"))
                .take(),
            Table::create()
                .table("payments")
                .col(text("intent").primary_key())
                .col(big_integer("refunded"))
                .col(boolean("fully_refunded"))
                .col(text("disputes"))
                .take(),
            Table::create()
                .table("gold_adjustments")
                .col(big_pk_auto("id"))
                .col(text_null("operator_id"))
                .col(text("user_id"))
                .col(big_integer("amount"))
                .col(text("reason"))
                .col(big_integer("at"))
                .foreign_key(&mut mentions("gold_adjustments", "operator_id"))
                .foreign_key(&mut belongs_to("gold_adjustments", "user_id", "users"))
                .take(),
        ];
        for table in tables {
            schema.create_table(table).await?;
        }
        for column in ["id", "session_id", "payment_intent"] {
            schema.create_index(index("orders", &[column]).unique().take()).await?;
        }
        schema.create_index(index("orders", &["user_id", "number"])).await?;
        schema.create_index(index("gold_adjustments", &["user_id"])).await
    }
}
