//! The ratings' part in exporting, deleting and merging people.

use parlor_accounts::{AfterCommit, PersonalData, UserId, async_trait};
use parlor_base::ApiResult;
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, DatabaseTransaction, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder};
use serde_json::{Value, json};

use crate::rows::{change, leader, rating};
use crate::{Ratings, boards};

#[async_trait]
impl PersonalData for Ratings {
    fn name(&self) -> &'static str {
        "ratings"
    }

    async fn export(&self, user: &UserId) -> ApiResult<Value> {
        let (db, id) = (self.0.store.reader(), user.as_str());
        let changes = change::Entity::find().filter(change::Column::UserId.eq(id)).order_by_asc(change::Column::At);
        let changed = |change::Model { table_id, game, pool, old_rating, rating, at, .. }| json!({"table": table_id, "game": game, "pool": pool, "from": old_rating, "to": rating, "at": at});
        let lines = leader::Entity::find().filter(leader::Column::UserId.eq(id)).all(db).await?;
        let wins = lines.into_iter().filter(|line| boards::is_of_wins(&line.board));
        let won = |line: leader::Model| json!({"board": line.board, "wins": line.merit, "games": line.games});
        Ok(json!({
            "ratings": self.all_ratings(user).await?,
            "changes": changes.all(db).await?.into_iter().map(changed).collect::<Value>(),
            "wins": wins.map(won).collect::<Value>(),
            "ticket": self.ticket(user).await?,
        }))
    }

    /// Ratings, lines and ticket go with the user's row, by their foreign keys.
    async fn delete(&self, _: &DatabaseTransaction, _: &UserId, _: &mut AfterCommit) -> ApiResult<()> {
        Ok(())
    }

    /// Wins add up. A rating comes along, with its history, where the account has none.
    async fn merge(
        &self,
        db: &DatabaseTransaction,
        guest: &UserId,
        account: &UserId,
        _: &mut AfterCommit,
    ) -> ApiResult<()> {
        let (guest, account) = (guest.as_str(), account.as_str());
        for row in rating::Entity::find().filter(rating::Column::UserId.eq(guest)).all(db).await? {
            if rating::Entity::find_by_id((account.to_owned(), row.game.clone(), row.pool)).one(db).await?.is_some() {
                continue;
            }
            change::Entity::update_many()
                .col_expr(change::Column::UserId, Expr::value(account))
                .filter(change::Column::UserId.eq(guest))
                .filter(change::Column::Game.eq(&row.game))
                .filter(change::Column::Pool.eq(row.pool))
                .exec(db)
                .await?;
            let row = rating::Model { user_id: account.into(), ..row };
            boards::post_rating(db, &row).await?;
            rating::Entity::insert(row.into_active_model()).exec_without_returning(db).await?;
        }
        Ok(boards::hand_over_wins(db, guest, account).await?)
    }
}
