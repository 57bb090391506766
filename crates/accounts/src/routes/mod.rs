//! The routes of accounts.

mod access;
mod entry;
mod me;
mod site;

use axum::http::header;
use axum::response::{IntoResponse, Response};
use parlor_base::{ApiResult, Done, Json};
use parlor_mail::Address;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;

use crate::{Accounts, Caller, Figures, Preferences, Profile, User, users};

pub fn routes() -> OpenApiRouter<Accounts> {
    entry::routes().merge(access::routes()).merge(me::routes()).merge(site::routes())
}

#[derive(Serialize, ToSchema)]
pub struct Me {
    user: User,
    /// To be sent as `X-CSRF-Token` with every changing request.
    csrf: String,
    /// My verified address. An API token is not told it.
    #[schema(required)]
    email: Option<Address>,
    preferences: Preferences,
    #[serde(flatten)]
    figures: Figures,
}

impl Accounts {
    /// The caller as they are now.
    pub async fn me(&self, caller: &Caller) -> ApiResult<Me> {
        let Profile { user, email, preferences, .. } =
            users::by_id(self.0.store.reader(), &caller.user.id).await?.into();
        let mut figures = Figures::default();
        for feature in self.features() {
            feature.figures(&user.id, &mut figures).await?;
        }
        Ok(Me { user, csrf: caller.csrf.clone(), email: email.filter(|_| !caller.is_program()), preferences, figures })
    }

    /// The answer that hands over a new session.
    async fn greet(&self, caller: Caller) -> ApiResult<Response> {
        let me = self.me(&caller).await?;
        Ok((caller.cookie.map(|cookie| [(header::SET_COOKIE, cookie)]), Json(me)).into_response())
    }

    /// The answer that takes the cookie away.
    fn farewell(&self) -> Response {
        ([(header::SET_COOKIE, self.no_cookie())], Json(Done {})).into_response()
    }
}
