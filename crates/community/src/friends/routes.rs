use axum::extract::State;
use parlor_accounts::{Person, Registered, SignedIn, UserId};
use parlor_base::{ApiResult, Done, Json, Path, Query, text};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Circle;
use crate::Community;

const FOUND_LIMIT: u64 = 20;

pub fn routes() -> OpenApiRouter<Community> {
    OpenApiRouter::new()
        .routes(routes!(search_people))
        .routes(routes!(circle))
        .routes(routes!(befriend, unfriend))
        .routes(routes!(block, unblock))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Search {
    /// The beginning of a username.
    name: String,
}

#[derive(Serialize, ToSchema)]
struct Found {
    people: Vec<Person>,
}

/// Find up to 20 accounts by username.
#[utoipa::path(get, path = "/api/people", tag = "friends", params(Search), responses((status = OK, body = Found)))]
async fn search_people(
    State(community): State<Community>,
    me: Registered,
    Query(search): Query<Search>,
) -> ApiResult<Json<Found>> {
    let name = text::shorten(search.name.trim(), 64);
    let mut people = if name.is_empty() { Vec::new() } else { community.0.accounts.search(&name, FOUND_LIMIT).await? };
    people.retain(|person| person.id != *me.id());
    Ok(Json(Found { people }))
}

/// My friends, requests and blocks.
#[utoipa::path(get, path = "/api/friends", tag = "friends", responses((status = OK, body = Circle)))]
async fn circle(State(community): State<Community>, me: SignedIn) -> ApiResult<Json<Circle>> {
    community.circle(me.id()).await.map(Json)
}

/// Ask someone to be friends, or accept their request.
#[utoipa::path(put, path = "/api/friends/{user}", tag = "friends", params(("user" = String, Path)),
    responses((status = OK, body = Done)))]
async fn befriend(
    State(community): State<Community>,
    me: Registered,
    Path(user): Path<UserId>,
) -> ApiResult<Json<Done>> {
    community.befriend(me.id(), &user).await.map(|()| Json(Done {}))
}

/// Decline or withdraw a request, or remove a friend.
#[utoipa::path(delete, path = "/api/friends/{user}", tag = "friends", params(("user" = String, Path)),
    responses((status = OK, body = Done)))]
async fn unfriend(
    State(community): State<Community>,
    me: Registered,
    Path(user): Path<UserId>,
) -> ApiResult<Json<Done>> {
    community.part(me.id(), &user, false).await.map(|()| Json(Done {}))
}

/// Block someone: none of their messages, requests or invitations will reach me. They are not told.
#[utoipa::path(put, path = "/api/blocks/{user}", tag = "friends", params(("user" = String, Path)),
    responses((status = OK, body = Done)))]
async fn block(State(community): State<Community>, me: SignedIn, Path(user): Path<UserId>) -> ApiResult<Json<Done>> {
    community.part(me.id(), &user, true).await.map(|()| Json(Done {}))
}

/// Lift a block.
#[utoipa::path(delete, path = "/api/blocks/{user}", tag = "friends", params(("user" = String, Path)),
    responses((status = OK, body = Done)))]
async fn unblock(State(community): State<Community>, me: SignedIn, Path(user): Path<UserId>) -> ApiResult<Json<Done>> {
    community.unblock(me.id(), &user).await.map(|()| Json(Done {}))
}
