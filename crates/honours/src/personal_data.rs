//! The part of honours in exporting, deleting and merging people.

use parlor_accounts::{AfterCommit, Figures, PersonalData, UserId, async_trait};
use parlor_base::ApiResult;
use sea_orm::sea_query::{Expr, OnConflict};
use sea_orm::{
    ColumnTrait, DatabaseTransaction, DbErr, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder, QuerySelect,
    QueryTrait,
};
use serde_json::{Value, json};

use crate::careers::{self, Against};
use crate::rows::{achievement, reward};
use crate::{Honours, medals, standing};

#[async_trait]
impl PersonalData for Honours {
    fn name(&self) -> &'static str {
        "honours"
    }

    async fn export(&self, user: &UserId) -> ApiResult<Value> {
        let db = self.0.store.reader();
        let standing = standing::of(db, user).await?;
        let earned = |row: achievement::Model| json!({"game": row.game, "id": row.id, "at": row.at});
        let rewards = reward::Entity::find().filter(reward::Column::UserId.eq(user.as_str()));
        let rewarded = |row: reward::Model| {
            let detail: Value = serde_json::from_str(&row.detail).unwrap_or_default();
            json!({"table": row.table_id, "game": row.game, "at": row.at, "earned": detail})
        };
        Ok(json!({
            "xp": standing.xp,
            "audience": standing.audience,
            "utc_offset": standing.utc_offset,
            "careers": careers::of(db, user).await?,
            "achievements": medals::of(db, user).await?.into_iter().map(earned).collect::<Value>(),
            "rewards": rewards.order_by_asc(reward::Column::At).all(db).await?.into_iter().map(rewarded).collect::<Value>(),
        }))
    }

    /// Every row goes with the user's, by its foreign key. Their partners' rows forget them.
    async fn delete(&self, db: &DatabaseTransaction, user: &UserId, _: &mut AfterCommit) -> ApiResult<()> {
        Ok(replace_partner(db, user, None).await?)
    }

    /// Experience and counts add up, and whatever they meet together is awarded.
    async fn merge(
        &self,
        db: &DatabaseTransaction,
        guest: &UserId,
        account: &UserId,
        after: &mut AfterCommit,
    ) -> ApiResult<()> {
        for user in [guest.min(account), guest.max(account)] {
            standing::lock(db, user).await?;
        }
        let mut merged = standing::of(db, account).await?;
        merged.xp += standing::of(db, guest).await?.xp;
        standing::save(db, merged).await?;

        for row in medals::of(db, guest).await? {
            use achievement::Column::{Game, Id, UserId};
            let row = achievement::Model { user_id: account.to_string(), ..row }.into_active_model();
            let unless_held = OnConflict::columns([UserId, Game, Id]).do_nothing().to_owned();
            achievement::Entity::insert(row).on_conflict(unless_held).exec_without_returning(db).await?;
        }
        for career in careers::of(db, guest).await? {
            let tally =
                careers::change(db, account, &career.game, career.against, |own| own.absorb(&career.tally)).await?;
            if career.against == Against::All {
                self.award(db, account, &career.game, &tally, self.0.clock.now()).await?;
            }
        }

        let accounts_own = reward::Entity::find().filter(reward::Column::UserId.eq(account.as_str()));
        let accounts_tables = accounts_own.select_only().column(reward::Column::TableId).into_query();
        reward::Entity::update_many()
            .col_expr(reward::Column::UserId, Expr::value(account.as_str()))
            .filter(reward::Column::UserId.eq(guest.as_str()))
            .filter(reward::Column::TableId.not_in_subquery(accounts_tables))
            .exec(db)
            .await?;
        replace_partner(db, guest, Some(account)).await?;
        self.announce(account, after);
        Ok(())
    }

    async fn figures(&self, user: &UserId, figures: &mut Figures) -> ApiResult<()> {
        figures.xp = standing::of(self.0.store.reader(), user).await?.xp;
        Ok(())
    }
}

async fn replace_partner(db: &DatabaseTransaction, partner: &UserId, by: Option<&UserId>) -> Result<(), DbErr> {
    let by = Expr::value(by.map(ToString::to_string));
    let update = reward::Entity::update_many().col_expr(reward::Column::PartnerId, by);
    update.filter(reward::Column::PartnerId.eq(partner.as_str())).exec(db).await.map(drop)
}
