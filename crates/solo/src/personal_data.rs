//! The part of playing alone in exporting, deleting and merging people.

use parlor_accounts::{AfterCommit, PersonalData, UserId, async_trait};
use parlor_base::ApiResult;
use sea_orm::sea_query::OnConflict;
use sea_orm::{
    ColumnTrait, ConnectionTrait, DatabaseTransaction, DbErr, EntityTrait, IntoActiveModel, Iterable,
    PrimaryKeyToColumn, QueryFilter,
};
use serde_json::{Value, json};

use crate::Solo;
use crate::daily::Day;
use crate::rows::{attempt, lesson, puzzle, stage};

#[async_trait]
impl PersonalData for Solo {
    fn name(&self) -> &'static str {
        "solo"
    }

    async fn export(&self, user: &UserId) -> ApiResult<Value> {
        let db = self.0.store.reader();
        let lessons = rows::<lesson::Entity>(db, lesson::Column::UserId, user).await?.into_iter();
        let attempts = rows::<attempt::Entity>(db, attempt::Column::UserId, user).await?.into_iter();
        let puzzles = rows::<puzzle::Entity>(db, puzzle::Column::UserId, user).await?.into_iter();
        let stages = rows::<stage::Entity>(db, stage::Column::UserId, user).await?.into_iter();
        let attempt = |row: attempt::Model| {
            let figures = row.figures.and_then(|figures| serde_json::from_str::<Value>(&figures).ok());
            json!({
                "game": row.game, "day": Day(row.day).to_string(), "table": row.table_id, "standing": row.standing,
                "won": row.won, "figures": figures, "finished_at": row.finished_at,
            })
        };
        let lesson = |row: lesson::Model| json!({"game": row.game, "finished_at": row.finished_at});
        let puzzle = |row: puzzle::Model| json!({"game": row.game, "id": row.puzzle, "stumbled": row.stumbled, "solved_at": row.solved_at});
        let stage = |row: stage::Model| json!({"game": row.game, "stage": row.stage, "attempts": row.attempts, "won_at": row.won_at});
        Ok(json!({
            "lessons": lessons.map(lesson).collect::<Value>(),
            "daily": attempts.map(attempt).collect::<Value>(),
            "puzzles": puzzles.map(puzzle).collect::<Value>(),
            "campaigns": stages.map(stage).collect::<Value>(),
        }))
    }

    /// Every row goes with the user's, by its foreign key.
    async fn delete(&self, _: &DatabaseTransaction, _: &UserId, _: &mut AfterCommit) -> ApiResult<()> {
        Ok(())
    }

    /// A guest's daily attempt becomes the account's first, and stays unranked: they have seen the deal.
    async fn merge(
        &self,
        db: &DatabaseTransaction,
        guest: &UserId,
        account: &UserId,
        _: &mut AfterCommit,
    ) -> ApiResult<()> {
        for row in rows::<lesson::Entity>(db, lesson::Column::UserId, guest).await? {
            add::<lesson::Entity>(db, lesson::Model { user_id: account.to_string(), ..row }.into_active_model())
                .await?;
        }
        for row in rows::<attempt::Entity>(db, attempt::Column::UserId, guest).await? {
            add::<attempt::Entity>(db, attempt::Model { user_id: account.to_string(), ..row }.into_active_model())
                .await?;
        }
        for mut row in rows::<puzzle::Entity>(db, puzzle::Column::UserId, guest).await? {
            // What the account has only tried gives way to what the guest has solved.
            let tried = puzzle::Entity::delete_many()
                .filter(puzzle::Column::UserId.eq(account.as_str()))
                .filter(puzzle::Column::Game.eq(&row.game))
                .filter(puzzle::Column::Puzzle.eq(&row.puzzle))
                .filter(puzzle::Column::SolvedAt.is_null());
            row.stumbled |= tried.exec(db).await?.rows_affected > 0;
            add::<puzzle::Entity>(db, puzzle::Model { user_id: account.to_string(), ..row }.into_active_model())
                .await?;
        }
        Ok(())
    }
}

async fn rows<E: EntityTrait>(
    db: &impl ConnectionTrait,
    owner: E::Column,
    user: &UserId,
) -> Result<Vec<E::Model>, DbErr> {
    E::find().filter(owner.eq(user.as_str())).all(db).await
}

/// Adds a row, unless there is one with its key.
async fn add<E: EntityTrait>(db: &DatabaseTransaction, row: E::ActiveModel) -> Result<(), DbErr>
where
    E::Model: IntoActiveModel<E::ActiveModel>,
{
    let once = OnConflict::columns(E::PrimaryKey::iter().map(PrimaryKeyToColumn::into_column)).do_nothing().to_owned();
    E::insert(row).on_conflict(once).exec_without_returning(db).await.map(drop)
}
