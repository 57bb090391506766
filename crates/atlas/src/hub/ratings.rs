//! One rating for each player and map. It carries over to new versions.

use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult};
use sea_orm::{
    ColumnTrait, DatabaseTransaction, EntityTrait, IntoActiveModel, QueryFilter, QuerySelect, TransactionTrait,
};

use crate::rows::{self, map, rating};
use crate::{Atlas, no_such_map};

/// The mean in thousandths, as if two more people had given three stars, so that one friend cannot put a map on top.
pub fn score(stars: i64, ratings: i64) -> i64 {
    (stars + 2 * 3) * 1000 / (ratings + 2)
}

/// Brings a locked row up to date with its ratings.
pub async fn recount(db: &DatabaseTransaction, mut row: map::Model) -> ApiResult<()> {
    let given = rating::Entity::find().filter(rating::Column::MapId.eq(&row.id)).select_only();
    let given = given.column(rating::Column::Stars).column_as(rating::Column::UserId.count(), "people");
    let counts: Vec<(i32, i64)> = given.group_by(rating::Column::Stars).into_tuple().all(db).await?;
    row.ratings = counts.iter().map(|&(_, people)| people).sum();
    row.stars = counts.iter().map(|&(stars, people)| i64::from(stars) * people).sum();
    row.score = score(row.stars, row.ratings);
    rows::put(db, &row).await
}

impl Atlas {
    /// `None` takes my rating back.
    pub(crate) async fn rate(&self, me: &UserId, id: &str, stars: Option<i32>) -> ApiResult<()> {
        if stars.is_some_and(|stars| !(1..=5).contains(&stars)) {
            return Err(ApiError::invalid("bad_request", "a rating is 1 to 5 stars"));
        }
        self.0.saves.check(me)?;
        let transaction = self.0.store.writer().begin().await?;
        let row =
            Some(rows::lock(&transaction, id).await?).filter(|row| row.published.is_some()).ok_or_else(no_such_map)?;
        if row.is_by(me) {
            return Err(ApiError::forbidden("own_map", "you cannot rate or report a map of your own"));
        }
        rating::Entity::delete_by_id((row.id.clone(), me.to_string())).exec(&transaction).await?;
        if let Some(stars) = stars {
            let rating = rating::Model { map_id: row.id.clone(), user_id: me.to_string(), stars };
            rating::Entity::insert(rating.into_active_model()).exec_without_returning(&transaction).await?;
        }
        recount(&transaction, row).await?;
        Ok(transaction.commit().await?)
    }
}
