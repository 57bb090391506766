use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::*;

use super::{belongs_to, index};

#[derive(DeriveMigrationName)]
pub struct Migration;

/// A table of what one person has done in one game, with a row for each value of `by`, if that is given.
fn progress(name: &'static str, by: Option<&'static str>) -> TableCreateStatement {
    let mut key = Index::create().col("user_id").col("game").take();
    if let Some(column) = by {
        key.col(column);
    }
    Table::create()
        .table(name)
        .col(text("user_id"))
        .col(text("game"))
        .primary_key(&mut key)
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
            progress("lessons_finished", None).col(big_integer("finished_at")).take(),
            // Only first attempts. One has a `merit` exactly if it is on the leaderboard.
            progress("daily_attempts", Some("day"))
                .col(big_integer("day"))
                .col(text("table_id"))
                .col(text("standing"))
                .col(boolean("won"))
                .col(text_null("figures"))
                .col(big_integer_null("merit"))
                .col(big_integer_null("finished_at"))
                .take(),
            progress("puzzle_progress", Some("puzzle"))
                .col(text("puzzle"))
                .col(boolean("stumbled"))
                .col(big_integer_null("solved_at"))
                .take(),
            progress("campaign_stages", Some("stage"))
                .col(integer("stage"))
                .col(integer("attempts"))
                .col(big_integer_null("won_at"))
                .take(),
        ];
        for table in tables {
            schema.create_table(table).await?;
        }
        schema.create_index(index("daily_attempts", &["day", "game", "merit"])).await?;
        schema.create_index(index("daily_attempts", &["table_id"])).await
    }
}
