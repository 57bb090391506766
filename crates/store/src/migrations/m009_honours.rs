use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::*;

use super::{belongs_to, index};

#[derive(DeriveMigrationName)]
pub struct Migration;

/// A table whose key is a user, with whom its rows go, and these columns.
fn of_a_user(name: &'static str, key: &[&'static str]) -> TableCreateStatement {
    let (mut table, mut primary) = (Table::create().table(name).take(), Index::create());
    for &column in ["user_id"].iter().chain(key) {
        table.col(text(column));
        primary.col(column);
    }
    table.primary_key(&mut primary).foreign_key(&mut belongs_to(name, "user_id", "users")).take()
}

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        let tables = [
            of_a_user("honours", &[]).col(big_integer("xp")).col(integer("utc_offset")).col(text("audience")).take(),
            of_a_user("careers", &["game", "against"]).col(text("tally")).take(),
            of_a_user("achievements", &["game", "id"]).col(big_integer("at")).col(boolean("seen")).take(),
            of_a_user("rewards", &["table_id"])
                .col(text("game"))
                .col(boolean("won"))
                .col(text_null("partner_id"))
                .col(big_integer("gold"))
                .col(text("detail"))
                .col(big_integer("at"))
                .take(),
        ];
        for table in tables {
            schema.create_table(table).await?;
        }
        schema.create_index(index("rewards", &["user_id", "at"])).await?;
        schema.create_index(index("rewards", &["game", "won", "at"])).await?;
        schema.create_index(index("rewards", &["partner_id", "user_id"])).await
    }
}
