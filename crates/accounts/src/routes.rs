//! The routes of identity.

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use parlor_base::{ApiResult, ClientAddress, Json};
use sea_orm::TransactionTrait;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::{Accounts, Caller, SignedIn, User};

pub fn routes() -> OpenApiRouter<Accounts> {
    OpenApiRouter::new().routes(routes!(create_guest)).routes(routes!(me, rename))
}

#[derive(Serialize, ToSchema)]
pub struct Me {
    user: User,
    /// To be sent as `X-CSRF-Token` with every changing request.
    csrf: String,
}

impl From<Caller> for Me {
    fn from(caller: Caller) -> Self {
        Self { user: caller.user, csrf: caller.csrf }
    }
}

#[derive(Deserialize, ToSchema)]
struct NewGuest {
    /// 1 to 24 characters. Without one, the guest gets a number.
    name: Option<String>,
}

#[derive(Deserialize, ToSchema)]
struct Rename {
    /// 1 to 24 characters.
    name: String,
}

/// Become a new guest, and get the session cookie.
#[utoipa::path(post, path = "/api/guests", tag = "accounts", request_body = NewGuest, responses((status = OK, body = Me)))]
async fn create_guest(
    State(accounts): State<Accounts>,
    address: ClientAddress,
    Json(guest): Json<NewGuest>,
) -> ApiResult<impl IntoResponse> {
    accounts.0.new_guests.check(&address)?;
    let transaction = accounts.0.store.writer().begin().await?;
    let user = accounts.add_guest(&transaction, guest.name.as_deref()).await?;
    let caller = accounts.sign_in(&transaction, user).await?;
    transaction.commit().await?;
    Ok((caller.cookie.clone().map(|cookie| [(header::SET_COOKIE, cookie)]), Json(Me::from(caller))))
}

/// Who I am.
#[utoipa::path(get, path = "/api/me", tag = "accounts", responses((status = OK, body = Me)))]
async fn me(SignedIn(caller): SignedIn) -> Json<Me> {
    Json(caller.into())
}

/// Change my name.
#[utoipa::path(patch, path = "/api/me", tag = "accounts", request_body = Rename, responses((status = OK, body = Me)))]
async fn rename(
    State(accounts): State<Accounts>,
    SignedIn(caller): SignedIn,
    Json(Rename { name }): Json<Rename>,
) -> ApiResult<Json<Me>> {
    Ok(Json(Me { user: accounts.rename(caller.user, &name).await?, csrf: caller.csrf }))
}
