use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::*;

use super::{belongs_to, index};

#[derive(DeriveMigrationName)]
pub struct Migration;

/// A table whose rows go when any of the users in these columns does.
fn about_people(name: &'static str, columns: &[&'static str]) -> TableCreateStatement {
    let mut table = Table::create().table(name).take();
    for &column in columns {
        table.col(text(column)).foreign_key(&mut belongs_to(name, column, "users"));
    }
    table
}

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        let tables = [
            // Only for those who differ from a new member in something.
            about_people("memberships", &["user_id"])
                .col(text("role"))
                .col(boolean("chat"))
                .col(text("alerts"))
                .col(big_integer_null("muted_until"))
                .col(boolean("banned"))
                .primary_key(Index::create().col("user_id"))
                .take(),
            // How one person stands to another. Friends have a row each.
            about_people("relations", &["user_id", "other_id"])
                .col(text("kind"))
                .primary_key(Index::create().col("user_id").col("other_id"))
                .take(),
            about_people("messages", &["author_id"])
                .col(big_pk_auto("id"))
                .col(text("channel"))
                .col(text("text"))
                .col(text_null("emote"))
                .col(boolean("aside"))
                .col(big_integer("at"))
                .take(),
            about_people("read_marks", &["user_id"])
                .col(text("channel"))
                .col(big_integer("message_id"))
                .primary_key(Index::create().col("user_id").col("channel"))
                .take(),
            about_people("notifications", &["user_id"])
                .col(text("id").primary_key())
                .col(text("kind"))
                .col(text_null("from_id"))
                .col(text_null("table_id"))
                .col(text_null("game"))
                .col(boolean("read"))
                .col(big_integer("at"))
                .foreign_key(&mut belongs_to("notifications", "from_id", "users"))
                .take(),
            about_people("push_subscriptions", &["user_id"])
                .col(text("endpoint").primary_key())
                .col(text("p256dh"))
                .col(text("auth"))
                .col(big_integer("at"))
                .take(),
            about_people("reports", &["reporter_id", "subject_id"])
                .col(big_pk_auto("id"))
                .col(big_integer_null("message_id"))
                .col(text_null("quote"))
                .col(text("reason"))
                .col(boolean("open"))
                .col(big_integer("at"))
                .take(),
            // It outlives those whom it names, and holds only their ids.
            Table::create()
                .table("audit_log")
                .col(big_pk_auto("id"))
                .col(text_null("actor_id"))
                .col(text("deed"))
                .col(text("subject_id"))
                .col(text("note"))
                .col(big_integer("at"))
                .take(),
        ];
        for table in tables {
            schema.create_table(table).await?;
        }
        let indexes: [(_, &[_]); 8] = [
            ("relations", &["other_id"]),
            ("messages", &["channel", "id"]),
            ("messages", &["author_id"]),
            ("notifications", &["user_id", "at"]),
            ("notifications", &["from_id"]),
            ("push_subscriptions", &["user_id"]),
            ("reports", &["open", "id"]),
            ("memberships", &["role"]),
        ];
        for (table, columns) in indexes {
            schema.create_index(index(table, columns)).await?;
        }
        Ok(())
    }
}
