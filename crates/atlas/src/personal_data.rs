//! The atlas's part in exporting, deleting and merging people.

use parlor_accounts::{AfterCommit, PersonalData, UserId, async_trait};
use parlor_base::{ApiError, ApiResult};
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, DatabaseTransaction, EntityTrait, QueryFilter, QueryOrder};
use serde_json::{Value, json};

use crate::rows::{self, map, rating, report};
use crate::{Atlas, drafts, hub};

#[async_trait]
impl PersonalData for Atlas {
    fn name(&self) -> &'static str {
        "maps"
    }

    async fn export(&self, user: &UserId) -> ApiResult<Value> {
        let (db, id) = (self.0.store.reader(), user.as_str());
        let mut maps = Vec::new();
        for row in map::Entity::find().filter(map::Column::AuthorId.eq(id)).all(db).await? {
            let draft: Value = serde_json::from_str(&drafts::text(db, &row.id).await?).map_err(ApiError::internal)?;
            let version = row.published.is_some().then_some(row.version);
            maps.push(json!({"draft": draft, "version": version, "rejection": row.rejection}));
        }
        let ratings = rating::Entity::find().filter(rating::Column::UserId.eq(id)).all(db).await?;
        let reports = report::Entity::find().filter(report::Column::UserId.eq(id)).all(db).await?;
        Ok(json!({
            "maps": maps,
            "ratings": ratings.iter().map(|row| json!({"map": row.map_id, "stars": row.stars})).collect::<Value>(),
            "reports": reports.iter().map(|row| json!({"map": row.map_id, "reason": row.reason, "at": row.at})).collect::<Value>(),
        }))
    }

    /// An edition that was played on stays for its games. It does not name its author.
    async fn delete(&self, db: &DatabaseTransaction, user: &UserId, _: &mut AfterCommit) -> ApiResult<()> {
        let ratings = rating::Entity::find().filter(rating::Column::UserId.eq(user.as_str()));
        for given in ratings.order_by_asc(rating::Column::MapId).all(db).await? {
            let row = rows::lock(db, &given.map_id).await?;
            rating::Entity::delete_by_id((given.map_id, given.user_id)).exec(db).await?;
            hub::recount(db, row).await?;
        }
        for row in map::Entity::find().filter(map::Column::AuthorId.eq(user.as_str())).all(db).await? {
            drafts::erase(db, row).await?;
        }
        Ok(())
    }

    /// A guest has drafts and reports, but no ratings.
    async fn merge(
        &self,
        db: &DatabaseTransaction,
        guest: &UserId,
        account: &UserId,
        _: &mut AfterCommit,
    ) -> ApiResult<()> {
        let (guest, account) = (guest.as_str(), account.as_str());
        let maps = map::Entity::update_many().col_expr(map::Column::AuthorId, Expr::value(account));
        maps.filter(map::Column::AuthorId.eq(guest)).exec(db).await?;
        let known = report::Entity::find().filter(report::Column::UserId.eq(account)).all(db).await?;
        let reports = report::Entity::update_many().col_expr(report::Column::UserId, Expr::value(account));
        let new = reports.filter(report::Column::MapId.is_not_in(known.into_iter().map(|row| row.map_id)));
        new.filter(report::Column::UserId.eq(guest)).exec(db).await?;
        Ok(())
    }
}
