//! Personal API tokens, with which a program plays as its owner.

use axum::http::StatusCode;
use parlor_base::{ApiError, ApiResult, Millis, random, text};
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder};
use serde::Serialize;
use utoipa::ToSchema;

use crate::caller::Proof;
use crate::rows::token;
use crate::sessions::RENEW_AFTER;
use crate::{Accounts, Caller, UserId, users};

const NAME_LIMIT: usize = 40;
const TOKEN_LIMIT: usize = 20;

#[derive(Serialize, ToSchema)]
pub struct TokenInfo {
    id: String,
    name: String,
    created_at: Millis,
    /// Right to within an hour.
    #[schema(required)]
    used_at: Option<Millis>,
}

#[derive(Serialize, ToSchema)]
pub struct IssuedToken {
    id: String,
    /// To be sent as `Authorization: Bearer`. It is never shown again.
    token: String,
}

impl Accounts {
    pub(crate) async fn issue_token(&self, caller: &Caller, name: &str) -> ApiResult<IssuedToken> {
        let user = &caller.user.id;
        let name = text::display_name(name, NAME_LIMIT)?;
        self.0.rates.changes.check(user)?;
        if self.tokens(user).await?.len() >= TOKEN_LIMIT {
            let message = format!("you may have {TOKEN_LIMIT} tokens; revoke one first");
            return Err(ApiError::conflict("too_many_tokens", message).with("max", TOKEN_LIMIT));
        }
        let token = format!("parlor_{}", random::token());
        let (id, created_at) = (self.keyed("token", &token), self.0.clock.now());
        let row = token::Model { id: id.clone(), user_id: user.to_string(), name, created_at, used_at: None };
        let transaction = self.begin_as(caller).await?;
        token::Entity::insert(row.into_active_model()).exec_without_returning(&transaction).await?;
        transaction.commit().await?;
        Ok(IssuedToken { id, token })
    }

    pub(crate) async fn tokens(&self, user: &UserId) -> ApiResult<Vec<TokenInfo>> {
        let rows = token::Entity::find().filter(token::Column::UserId.eq(user.as_str()));
        let rows = rows.order_by_asc(token::Column::CreatedAt).all(self.0.store.reader()).await?;
        let info = |token::Model { id, name, created_at, used_at, .. }| TokenInfo { id, name, created_at, used_at };
        Ok(rows.into_iter().map(info).collect())
    }

    pub(crate) async fn revoke_token(&self, user: &UserId, id: &str) -> ApiResult<()> {
        let owned = token::Entity::delete_many().filter(token::Column::UserId.eq(user.as_str()));
        owned.filter(token::Column::Id.eq(id)).exec(self.0.store.writer()).await?;
        self.announce_revocation(user);
        Ok(())
    }

    pub(crate) async fn find_token(&self, id: &str) -> ApiResult<Option<token::Model>> {
        Ok(token::Entity::find_by_id(id).one(self.0.store.reader()).await?)
    }

    pub(crate) async fn token_holder(&self, token: &str) -> ApiResult<Caller> {
        let unknown = || ApiError::new(StatusCode::UNAUTHORIZED, "bad_token", "this API token is unknown or revoked");
        let row = self.find_token(&self.keyed("token", token)).await?.ok_or_else(unknown)?;
        let now = self.0.clock.now();
        if row.used_at.is_none_or(|used| now >= used + RENEW_AFTER.as_millis() as Millis) {
            let mark = token::Entity::update_many().col_expr(token::Column::UsedAt, Expr::value(now));
            mark.filter(token::Column::Id.eq(&row.id)).exec(self.0.store.writer()).await?;
        }
        let user = users::by_id(self.0.store.reader(), &row.user_id.into()).await?.into();
        Ok(Caller { user, proof: Proof::Token(row.id), csrf: self.keyed("csrf", token), cookie: None })
    }
}
