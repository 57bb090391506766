use axum::extract::State;
use parlor_accounts::{SignedIn, Visitor};
use parlor_base::{ApiResult, Done, Json, Path, Query};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::{Channel, History, Message, Say};
use crate::{Community, Earlier};

pub fn routes() -> OpenApiRouter<Community> {
    OpenApiRouter::new()
        .routes(routes!(chat_history, say))
        .routes(routes!(mark_chat_read))
        .routes(routes!(table_chat_history, say_at_table))
}

/// The latest messages of a channel: `lobby`, `table:ID` or `friend:USER`.
#[utoipa::path(get, path = "/api/chat/{channel}", tag = "chat", params(("channel" = String, Path), Earlier),
    responses((status = OK, body = History)))]
async fn chat_history(
    State(community): State<Community>,
    visitor: Visitor,
    Path(channel): Path<Channel>,
    Query(earlier): Query<Earlier>,
) -> ApiResult<Json<History>> {
    community.history(visitor.id().as_ref(), channel, earlier.before.as_deref()).await.map(Json)
}

/// Say something. Guests may write at tables, but not in the lobby.
#[utoipa::path(post, path = "/api/chat/{channel}", tag = "chat", params(("channel" = String, Path)),
    request_body = Say, responses((status = OK, body = Message)))]
async fn say(
    State(community): State<Community>,
    SignedIn(me): SignedIn,
    Path(channel): Path<Channel>,
    Json(say): Json<Say>,
) -> ApiResult<Json<Message>> {
    community.say(&me.user, channel, say).await.map(Json)
}

/// Mark all of a channel as read.
#[utoipa::path(post, path = "/api/chat/{channel}/read", tag = "chat", params(("channel" = String, Path)),
    responses((status = OK, body = Done)))]
async fn mark_chat_read(
    State(community): State<Community>,
    me: SignedIn,
    Path(channel): Path<Channel>,
) -> ApiResult<Json<Done>> {
    community.mark_read(me.id(), channel).await.map(|()| Json(Done {}))
}

/// The latest messages at a table. While the game runs, players do not get the spectators'.
#[utoipa::path(get, path = "/api/tables/{id}/chat", tag = "chat", params(("id" = String, Path), Earlier),
    responses((status = OK, body = History)))]
async fn table_chat_history(
    community: State<Community>,
    visitor: Visitor,
    Path(id): Path<String>,
    earlier: Query<Earlier>,
) -> ApiResult<Json<History>> {
    chat_history(community, visitor, Path(Channel::Table(id)), earlier).await
}

/// Say something at a table.
#[utoipa::path(post, path = "/api/tables/{id}/chat", tag = "chat", params(("id" = String, Path)),
    request_body = Say, responses((status = OK, body = Message)))]
async fn say_at_table(
    community: State<Community>,
    me: SignedIn,
    Path(id): Path<String>,
    words: Json<Say>,
) -> ApiResult<Json<Message>> {
    say(community, me, Path(Channel::Table(id)), words).await
}
