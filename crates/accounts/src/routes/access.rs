//! The routes that list and end sessions and API tokens.

use axum::extract::State;
use axum::response::{IntoResponse, Response};
use parlor_base::{ApiResult, Done, Json, Path};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::sessions::SessionInfo;
use crate::tokens::{IssuedToken, TokenInfo};
use crate::{Accounts, InBrowser};

pub fn routes() -> OpenApiRouter<Accounts> {
    OpenApiRouter::new()
        .routes(routes!(list_sessions, sign_out_everywhere))
        .routes(routes!(sign_out))
        .routes(routes!(list_tokens, create_token))
        .routes(routes!(revoke_token))
}

#[derive(Serialize, ToSchema)]
struct SessionList {
    sessions: Vec<SessionInfo>,
}

/// Where I am signed in.
#[utoipa::path(get, path = "/api/sessions", tag = "accounts", responses((status = OK, body = SessionList)))]
async fn list_sessions(State(accounts): State<Accounts>, me: InBrowser) -> ApiResult<Json<SessionList>> {
    Ok(Json(SessionList { sessions: accounts.sessions(&me.0).await? }))
}

/// Sign out everywhere.
#[utoipa::path(delete, path = "/api/sessions", tag = "accounts", responses((status = OK, body = Done)))]
async fn sign_out_everywhere(State(accounts): State<Accounts>, me: InBrowser) -> ApiResult<Response> {
    accounts.sign_out(me.id(), None).await?;
    Ok(accounts.farewell())
}

/// End one of my sessions. The id `current` signs out here.
#[utoipa::path(delete, path = "/api/sessions/{id}", tag = "accounts", params(("id" = String, Path)), responses((status = OK, body = Done)))]
async fn sign_out(State(accounts): State<Accounts>, me: InBrowser, Path(id): Path<String>) -> ApiResult<Response> {
    let own = me.0.proof.id();
    let id = if id == "current" { own } else { &id };
    accounts.sign_out(me.id(), Some(id)).await?;
    Ok(if id == own { accounts.farewell() } else { Json(Done {}).into_response() })
}

#[derive(Serialize, ToSchema)]
struct TokenList {
    tokens: Vec<TokenInfo>,
}

/// My API tokens.
#[utoipa::path(get, path = "/api/tokens", tag = "accounts", responses((status = OK, body = TokenList)))]
async fn list_tokens(State(accounts): State<Accounts>, me: InBrowser) -> ApiResult<Json<TokenList>> {
    Ok(Json(TokenList { tokens: accounts.tokens(me.id()).await? }))
}

#[derive(Deserialize, ToSchema)]
struct NewToken {
    /// What it is for: 1 to 40 characters.
    name: String,
}

/// Make a token with which a program plays as me.
#[utoipa::path(post, path = "/api/tokens", tag = "accounts", request_body = NewToken, responses((status = OK, body = IssuedToken)))]
async fn create_token(
    State(accounts): State<Accounts>,
    me: InBrowser,
    Json(new): Json<NewToken>,
) -> ApiResult<Json<IssuedToken>> {
    accounts.issue_token(&me.0, &new.name).await.map(Json)
}

/// Revoke a token, and close its sockets.
#[utoipa::path(delete, path = "/api/tokens/{id}", tag = "accounts", params(("id" = String, Path)), responses((status = OK, body = Done)))]
async fn revoke_token(
    State(accounts): State<Accounts>,
    me: InBrowser,
    Path(id): Path<String>,
) -> ApiResult<Json<Done>> {
    accounts.revoke_token(me.id(), &id).await.map(|()| Json(Done {}))
}
