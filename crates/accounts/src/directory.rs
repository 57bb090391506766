//! Everyone, and all that has been handed out to them, for the operator.

use parlor_base::{ApiResult, Millis};
use sea_orm::sea_query::{self, Expr, Func, LikeExpr};
use sea_orm::{ColumnTrait, Condition, EntityTrait, PaginatorTrait, QueryFilter, QueryOrder, QuerySelect};
use serde::Serialize;
use utoipa::ToSchema;

use crate::rows::{session, user, voucher};
use crate::{Accounts, Person, User, UserId, names};

const OUTSTANDING_LIMIT: u64 = 1000;

#[derive(Serialize, ToSchema)]
pub struct Census {
    pub accounts: u64,
    pub guests: u64,
}

#[derive(Serialize, ToSchema)]
#[schema(as = ListedUser)]
pub struct Listed {
    pub user: User,
    #[schema(value_type = i64)]
    created_at: Millis,
    /// When a session of theirs was last used, to within an hour.
    #[schema(required, value_type = Option<i64>)]
    seen_at: Option<Millis>,
}

/// An invitation or a reset link that can still be used. Its code is not kept.
#[derive(Serialize, ToSchema)]
#[schema(as = OutstandingLink)]
pub struct Outstanding {
    id: String,
    /// Whose password it sets; `null` for an invitation.
    #[schema(required)]
    account: Option<Person>,
    note: String,
    #[schema(value_type = i64)]
    expires_at: Millis,
}

impl Accounts {
    pub async fn census(&self) -> ApiResult<Census> {
        let count =
            |guest: bool| user::Entity::find().filter(user::Column::Guest.eq(guest)).count(self.0.store.reader());
        Ok(Census { accounts: count(false).await?, guests: count(true).await? })
    }

    /// The accounts or the guests, the newest first, whose names hold `text`, or whose id or mail address it is.
    pub async fn directory(&self, guests: bool, text: &str, skip: u64, limit: u64) -> ApiResult<Vec<Listed>> {
        let (db, text) = (self.0.store.reader(), text.trim());
        let within = |text: &str| {
            let literal = text.replace('!', "!!").replace('%', "!%").replace('_', "!_");
            LikeExpr::new(format!("%{literal}%")).escape('!')
        };
        let matches = Condition::any()
            .add(user::Column::NameKey.like(within(&names::fold(text))))
            .add(sea_query::ExprTrait::like(
                Func::lower(Expr::col(user::Column::Name)),
                within(&text.to_ascii_lowercase()),
            ))
            .add(user::Column::Id.eq(text))
            .add(user::Column::Email.eq(text.to_lowercase()));
        let found = user::Entity::find().filter(user::Column::Guest.eq(guests)).filter(matches);
        let found = found.order_by_desc(user::Column::CreatedAt).order_by_asc(user::Column::Id);
        let rows = found.offset(skip).limit(limit).all(db).await?;

        let theirs =
            session::Entity::find().filter(session::Column::UserId.is_in(rows.iter().map(|row| row.id.as_str())));
        let last =
            theirs.select_only().column(session::Column::UserId).column_as(session::Column::SeenAt.max(), "seen");
        let seen: Vec<(String, Millis)> = last.group_by(session::Column::UserId).into_tuple().all(db).await?;
        let listed = |row: user::Model| Listed {
            seen_at: seen.iter().find(|(id, _)| *id == row.id).map(|&(_, at)| at),
            created_at: row.created_at,
            user: row.into(),
        };
        Ok(rows.into_iter().map(listed).collect())
    }

    /// Those that last longest come first.
    pub async fn outstanding(&self) -> ApiResult<Vec<Outstanding>> {
        let good = voucher::Entity::find().filter(voucher::Column::ExpiresAt.gt(self.0.clock.now()));
        let rows =
            good.order_by_desc(voucher::Column::ExpiresAt).limit(OUTSTANDING_LIMIT).all(self.0.store.reader()).await?;
        let owners: Vec<UserId> = rows.iter().filter_map(|row| row.user_id.clone()).map(UserId::from).collect();
        let people = self.people(&owners.iter().collect::<Vec<_>>()).await?;
        let shown = |voucher::Model { id, user_id, expires_at, note }| {
            let account = user_id.and_then(|id| people.get(&id.into()).cloned());
            Outstanding { id, account, note, expires_at }
        };
        Ok(rows.into_iter().map(shown).collect())
    }

    pub async fn withdraw(&self, id: &str) -> ApiResult<()> {
        voucher::Entity::delete_by_id(id).exec(self.0.store.writer()).await?;
        Ok(())
    }
}
