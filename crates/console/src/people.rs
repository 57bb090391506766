//! Finding people, and adding accounts. Roles and sanctions go by the routes of moderation.

use axum::extract::State;
use parlor_accounts::{Listed, UserId};
use parlor_base::{ApiError, ApiResult, Json, Query};
use parlor_community::{Operator, Standing};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::Console;

const PAGE: usize = 50;
const SEARCH_LIMIT: usize = 254;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Search {
    /// Part of a name, or a whole id or mail address.
    text: Option<String>,
    /// Guests in place of accounts.
    guests: Option<bool>,
    /// How many to pass over.
    skip: Option<u32>,
}

#[derive(Serialize, ToSchema)]
struct DirectoryEntry {
    #[serde(flatten)]
    listed: Listed,
    standing: Standing,
}

#[derive(Serialize, ToSchema)]
struct Directory {
    /// Up to 50, the newest first.
    people: Vec<DirectoryEntry>,
    more: bool,
}

#[derive(Deserialize, ToSchema)]
struct AccountToAdd {
    username: String,
}

#[derive(Serialize, ToSchema)]
struct AddedAccount {
    id: UserId,
}

pub fn routes() -> OpenApiRouter<Console> {
    OpenApiRouter::new().routes(routes!(directory, add_account))
}

/// Everyone, or those who match a search.
#[utoipa::path(get, path = "/api/console/people", tag = "console", params(Search), responses((status = OK, body = Directory)))]
async fn directory(
    State(console): State<Console>,
    _: Operator,
    Query(search): Query<Search>,
) -> ApiResult<Json<Directory>> {
    let (text, guests, skip) =
        (search.text.unwrap_or_default(), search.guests.unwrap_or(false), search.skip.unwrap_or(0));
    if text.chars().count() > SEARCH_LIMIT {
        let message = format!("a search has at most {SEARCH_LIMIT} characters");
        return Err(ApiError::invalid("too_long", message).with("max", SEARCH_LIMIT));
    }
    let found = console.0.accounts.directory(guests, &text, skip.into(), PAGE as u64 + 1).await?;
    let ids: Vec<_> = found.iter().map(|listed| &listed.user.id).collect();
    let (standings, more) = (console.0.community.standings(&ids).await?, found.len() > PAGE);
    let entry = |listed: Listed| DirectoryEntry {
        standing: standings.get(&listed.user.id).copied().unwrap_or_default(),
        listed,
    };
    Ok(Json(Directory { people: found.into_iter().take(PAGE).map(entry).collect(), more }))
}

/// Make an account, even if registration is closed. It has no password until a reset link sets one.
#[utoipa::path(post, path = "/api/console/people", tag = "console", request_body = AccountToAdd,
    responses((status = OK, body = AddedAccount)))]
async fn add_account(
    State(console): State<Console>,
    me: Operator,
    Json(new): Json<AccountToAdd>,
) -> ApiResult<Json<AddedAccount>> {
    console.0.deeds.check(&me.id)?;
    Ok(Json(AddedAccount { id: console.0.accounts.add_account(&new.username).await? }))
}
