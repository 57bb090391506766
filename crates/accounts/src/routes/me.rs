//! The routes of one's own profile and data.

use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use parlor_base::{ApiResult, ClientAddress, Done, Json, Path};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::avatars::AvatarIcon;
use crate::{Accounts, InBrowser, Me, Preferences, Registered, SignedIn};

pub fn routes() -> OpenApiRouter<Accounts> {
    OpenApiRouter::new()
        .routes(routes!(me, rename, delete_me))
        .routes(routes!(change_preferences))
        .routes(routes!(change_password))
        .routes(routes!(change_email))
        .routes(routes!(upload_avatar, remove_avatar))
        .routes(routes!(choose_avatar_icon))
        .routes(routes!(avatar))
        .routes(routes!(export_my_data))
}

/// Who I am.
#[utoipa::path(get, path = "/api/me", tag = "accounts", responses((status = OK, body = Me)))]
async fn me(State(accounts): State<Accounts>, me: SignedIn) -> ApiResult<Json<Me>> {
    accounts.me(&me.0).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
struct Rename {
    /// For a guest, 1 to 24 characters; for an account, a username.
    name: String,
}

/// Change my name.
#[utoipa::path(patch, path = "/api/me", tag = "accounts", request_body = Rename, responses((status = OK, body = Me)))]
async fn rename(State(accounts): State<Accounts>, me: InBrowser, Json(new): Json<Rename>) -> ApiResult<Json<Me>> {
    accounts.rename(&me.0.user, &new.name).await?;
    accounts.me(&me.0).await.map(Json)
}

/// Change some of my preferences.
#[utoipa::path(patch, path = "/api/me/preferences", tag = "accounts", request_body = Preferences, responses((status = OK, body = Me)))]
async fn change_preferences(
    State(accounts): State<Accounts>,
    me: InBrowser,
    Json(changes): Json<Preferences>,
) -> ApiResult<Json<Me>> {
    accounts.change_preferences(me.id(), changes).await?;
    accounts.me(&me.0).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
struct PasswordChange {
    current: String,
    /// 10 to 128 characters.
    new: String,
}

/// Change my password, and end my other sessions.
#[utoipa::path(put, path = "/api/me/password", tag = "accounts", request_body = PasswordChange, responses((status = OK, body = Done)))]
async fn change_password(
    State(accounts): State<Accounts>,
    me: InBrowser,
    Json(change): Json<PasswordChange>,
) -> ApiResult<Json<Done>> {
    accounts.change_password(&me.0, &change.current, &change.new).await.map(|()| Json(Done {}))
}

#[derive(Deserialize, ToSchema)]
struct EmailChange {
    email: String,
    /// The one that `/api/codes` sent to the new address.
    code: String,
    password: String,
}

/// Change my mail address.
#[utoipa::path(put, path = "/api/me/email", tag = "accounts", request_body = EmailChange, responses((status = OK, body = Me)))]
async fn change_email(
    State(accounts): State<Accounts>,
    me: InBrowser,
    Json(change): Json<EmailChange>,
) -> ApiResult<Json<Me>> {
    accounts.change_email(&me.0, &change.email, &change.code, &change.password).await?;
    accounts.me(&me.0).await.map(Json)
}

/// Upload my avatar. The body is one JPEG, PNG or WebP, of at most 2 MB and 4096 pixels a side.
#[utoipa::path(
    put, path = "/api/me/avatar", tag = "accounts",
    request_body(content = String, content_type = "application/octet-stream"), responses((status = OK, body = Me))
)]
async fn upload_avatar(
    State(accounts): State<Accounts>,
    me: Registered,
    _: InBrowser,
    from: ClientAddress,
    body: Body,
) -> ApiResult<Json<Me>> {
    accounts.upload_avatar(me.id(), from, body).await?;
    accounts.me(&me.0).await.map(Json)
}

/// Go back to the generated avatar.
#[utoipa::path(delete, path = "/api/me/avatar", tag = "accounts", responses((status = OK, body = Me)))]
async fn remove_avatar(State(accounts): State<Accounts>, me: InBrowser) -> ApiResult<Json<Me>> {
    accounts.remove_avatar(me.id()).await?;
    accounts.me(&me.0).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
struct IconChoice {
    icon: AvatarIcon,
}

/// Take a built-in icon as my avatar.
#[utoipa::path(put, path = "/api/me/avatar/icon", tag = "accounts", request_body = IconChoice, responses((status = OK, body = Me)))]
async fn choose_avatar_icon(
    State(accounts): State<Accounts>,
    me: InBrowser,
    Json(choice): Json<IconChoice>,
) -> ApiResult<Json<Me>> {
    accounts.choose_icon(me.id(), choice.icon).await?;
    accounts.me(&me.0).await.map(Json)
}

/// An uploaded avatar, for those who are signed in.
#[utoipa::path(get, path = "/api/avatars/{id}", tag = "accounts", params(("id" = String, Path)), responses((status = OK, content_type = "image/webp")))]
async fn avatar(State(accounts): State<Accounts>, _: SignedIn, Path(id): Path<String>) -> ApiResult<Response> {
    let headers = [(header::CONTENT_TYPE, "image/webp"), (header::CACHE_CONTROL, "private, max-age=86400")];
    Ok((headers, accounts.picture(&id).await?).into_response())
}

/// All that the site keeps about me, by feature.
#[utoipa::path(get, path = "/api/me/export", tag = "accounts", responses((status = OK, body = Value)))]
async fn export_my_data(State(accounts): State<Accounts>, me: InBrowser) -> ApiResult<Response> {
    let download = [(header::CONTENT_DISPOSITION, "attachment; filename=\"parlor-data.json\"")];
    Ok((download, Json(accounts.export(&me.0).await?)).into_response())
}

#[derive(Deserialize, ToSchema)]
struct Deletion {
    /// A guest has none to give.
    password: Option<String>,
}

/// Delete me from every feature, for good.
#[utoipa::path(delete, path = "/api/me", tag = "accounts", request_body = Deletion, responses((status = OK, body = Done)))]
async fn delete_me(
    State(accounts): State<Accounts>,
    me: InBrowser,
    Json(deletion): Json<Deletion>,
) -> ApiResult<Response> {
    if !me.0.user.guest {
        accounts.confirm(&me.0.user, &deletion.password.unwrap_or_default()).await?;
    }
    accounts.delete(me.id()).await?;
    Ok(accounts.farewell())
}
