use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::*;

use super::{belongs_to, index};

#[derive(DeriveMigrationName)]
pub struct Migration;

/// A table with at most one row for each map and person.
fn opinions(name: &'static str) -> TableCreateStatement {
    Table::create()
        .table(name)
        .col(text("map_id"))
        .col(text("user_id"))
        .primary_key(Index::create().col("map_id").col("user_id"))
        .foreign_key(&mut belongs_to(name, "map_id", "maps"))
        .foreign_key(&mut belongs_to(name, "user_id", "users"))
        .take()
}

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, schema: &SchemaManager) -> Result<(), DbErr> {
        let tables = [
            Table::create()
                .table("maps")
                .col(text("id").primary_key())
                .col(text_null("author_id"))
                .col(big_integer("revision"))
                .col(big_integer("saved_at"))
                .col(big_integer_null("submitted_at"))
                .col(text_null("rejection"))
                .col(integer("version"))
                .col(big_integer("published_at"))
                .col(big_integer("plays"))
                .col(big_integer("ratings"))
                .col(big_integer("stars"))
                .col(big_integer("score"))
                .col(text("words"))
                .col(text_null("published"))
                .col(text_null("submitted"))
                .col(text("draft"))
                .foreign_key(&mut belongs_to("maps", "author_id", "users"))
                .take(),
            Table::create()
                .table("map_drafts")
                .col(text("map_id").primary_key())
                .col(text("content"))
                .foreign_key(&mut belongs_to("map_drafts", "map_id", "maps"))
                .take(),
            // An edition that a table has pinned outlives its map.
            Table::create()
                .table("map_editions")
                .col(text("id").primary_key())
                .col(text("map_id"))
                .col(boolean("pinned"))
                .col(text("content"))
                .take(),
            opinions("map_ratings").col(integer("stars")).take(),
            opinions("map_reports").col(text("reason")).col(big_integer("at")).take(),
        ];
        for table in tables {
            schema.create_table(table).await?;
        }
        let indexes = [
            ("maps", "author_id"),
            ("maps", "submitted_at"),
            ("map_editions", "map_id"),
            ("map_ratings", "user_id"),
            ("map_reports", "user_id"),
        ];
        for (table, column) in indexes {
            schema.create_index(index(table, &[column])).await?;
        }
        Ok(())
    }
}
