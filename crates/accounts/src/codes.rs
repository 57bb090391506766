//! The six-digit codes that prove an address.
//!
//! Nothing here tells whether an address has an account. Where a code would be of no use, one is stored all the same,
//! and a mail that explains is sent in its place: the answer, its time and what follows are alike.

use std::time::Duration;

use axum::http::StatusCode;
use parlor_base::{ApiError, ApiResult, ClientAddress, Millis, random};
use parlor_mail::{Address, Mailer};
use sea_orm::sea_query::{Expr, ExprTrait, OnConflict};
use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, IntoActiveModel, QueryFilter};
use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

use crate::rows::code::{Column, Entity, Model};
use crate::{Accounts, Language, letters, users};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Register,
    Reset,
    ChangeEmail,
}

#[derive(Serialize, ToSchema)]
pub struct CodeSent {
    /// How long the code is good for.
    minutes: u16,
    /// How long until another may be asked for.
    resend_seconds: u16,
}

/// A code that was right when it was looked at.
pub struct Proved {
    pub address: Address,
    id: String,
    hash: String,
}

impl Proved {
    /// Of two requests that present it at once, only one gets past this.
    pub async fn spend(&self, db: &impl ConnectionTrait) -> ApiResult<()> {
        let spending = Entity::delete_many().filter(Column::Id.eq(&self.id)).filter(Column::Hash.eq(&self.hash));
        if spending.exec(db).await?.rows_affected == 0 { Err(void_code()) } else { Ok(()) }
    }
}

impl Accounts {
    pub(crate) fn mailer(&self) -> ApiResult<&Mailer> {
        self.0.mailer.as_ref().ok_or_else(|| ApiError::conflict("no_mail", "this site sends no mail"))
    }

    pub(crate) async fn send_code(
        &self,
        from: ClientAddress,
        address: Address,
        purpose: Purpose,
        language: Language,
    ) -> ApiResult<CodeSent> {
        let (mailer, rules, db) = (self.mailer()?, self.0.policy.codes, self.0.store.writer());
        let id = self.code_id(&address, purpose);
        if let Some(earlier) = Entity::find_by_id(&id).one(self.0.store.reader()).await? {
            self.allow_resend(earlier.resend_at)?;
        }
        self.0.rates.codes_to.check(&address)?;
        self.0.rates.codes_from.check(&from)?;

        let known = users::by_email(self.0.store.reader(), &address).await?.is_some_and(|user| user.email_verified);
        let code = (known == (purpose == Purpose::Reset)).then(|| format!("{:06}", rand::random_range(0..1_000_000)));
        let hash = self.keyed(&id, &code.clone().unwrap_or_else(random::token));
        let row = Model {
            id: id.clone(),
            hash: hash.clone(),
            tries_left: rules.tries.into(),
            resend_at: self.0.clock.after(Duration::from_secs(rules.pause_seconds.into())),
            expires_at: self.0.clock.after(Duration::from_mins(rules.minutes.into())),
        };
        let replace_if_due = OnConflict::column(Column::Id)
            .update_columns([Column::Hash, Column::TriesLeft, Column::ResendAt, Column::ExpiresAt])
            .action_and_where(Column::ResendAt.lte(self.0.clock.now()))
            .to_owned();
        let resend_at = row.resend_at;
        if Entity::insert(row.into_active_model()).on_conflict(replace_if_due).exec_without_returning(db).await? == 0 {
            return Err(self.too_soon(resend_at));
        }

        let letter = match code {
            Some(code) => letters::code(language, purpose, code, rules.minutes),
            None => letters::no_code(language, purpose),
        };
        if let Err(error) = mailer.send_now(&letter.to(address.clone())).await {
            Proved { address, id, hash }.spend(db).await.ok();
            return Err(error);
        }
        Ok(CodeSent { minutes: rules.minutes, resend_seconds: rules.pause_seconds })
    }

    /// A wrong try counts even though the request then fails, so this stays out of the caller's transaction.
    pub(crate) async fn check_code(&self, address: Address, purpose: Purpose, typed: &str) -> ApiResult<Proved> {
        let (db, id) = (self.0.store.writer(), self.code_id(&address, purpose));
        let hash = self.keyed(&id, &typed.nfkc().filter(|c| !c.is_whitespace()).collect::<String>());
        let add_tries = |count: i32| {
            let tries = Expr::col(Column::TriesLeft).add(count);
            Entity::update_many().col_expr(Column::TriesLeft, tries).filter(Column::Id.eq(&id))
        };
        // The try is paid for before it is looked at, so that many at once get no more than their share.
        let pay = add_tries(-1).filter(Column::TriesLeft.gt(0)).filter(Column::ExpiresAt.gt(self.0.clock.now()));
        if pay.exec(db).await?.rows_affected == 0 {
            return Err(void_code());
        }
        let stored = Entity::find_by_id(&id).one(db).await?.ok_or_else(void_code)?;
        if !bool::from(stored.hash.as_bytes().ct_eq(hash.as_bytes())) {
            let wrong = ApiError::invalid("wrong_code", "this is not the code that was sent");
            return Err(wrong.with("tries_left", stored.tries_left));
        }
        add_tries(1).exec(db).await?;
        Ok(Proved { address, id, hash })
    }

    fn code_id(&self, address: &Address, purpose: Purpose) -> String {
        self.keyed("code", &format!("{purpose:?} {}", address.as_str()))
    }

    fn allow_resend(&self, resend_at: Millis) -> ApiResult<()> {
        if self.0.clock.now() < resend_at { Err(self.too_soon(resend_at)) } else { Ok(()) }
    }

    fn too_soon(&self, resend_at: Millis) -> ApiError {
        let seconds = Ord::max(resend_at - self.0.clock.now(), 1).unsigned_abs().div_ceil(1000);
        let message = format!("a mail has just gone to this address; ask again in {seconds} s");
        ApiError::new(StatusCode::TOO_MANY_REQUESTS, "code_too_soon", message).with("retry_seconds", seconds)
    }
}

pub fn void_code() -> ApiError {
    ApiError::invalid("void_code", "this code has been used, has run out or has had too many tries; ask for another")
}
