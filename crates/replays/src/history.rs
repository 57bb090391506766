//! Someone's finished games, a page at a time.

use axum::extract::State;
use parlor_accounts::{UserId, Visitor};
use parlor_base::{ApiError, ApiResult, Json, Millis, Path, Query};
use parlor_tables::{HistoryPage, PastGame};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::Replays;

const PAGE: u64 = 20;
const PAGE_LIMIT: u64 = 100;

pub fn routes() -> OpenApiRouter<Replays> {
    OpenApiRouter::new().routes(routes!(game_history))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Paging {
    /// Only this game.
    game: Option<String>,
    /// The `next` of the page before.
    before: Option<String>,
    /// From 1 to 100; 20 by default.
    limit: Option<u64>,
}

#[derive(Serialize, ToSchema)]
struct GameHistory {
    games: Vec<PastGame>,
    /// `null` on the last page.
    #[schema(required)]
    next: Option<String>,
}

/// Someone's finished games, the latest first. Others are shown the public ones only.
#[utoipa::path(get, path = "/api/people/{id}/games", tag = "replays", params(("id" = String, Path), Paging),
    responses((status = OK, body = GameHistory)))]
async fn game_history(
    State(replays): State<Replays>,
    visitor: Visitor,
    Path(user): Path<UserId>,
    Query(Paging { game, before, limit }): Query<Paging>,
) -> ApiResult<Json<GameHistory>> {
    let (tables, reader, limit) = (&replays.0.tables, visitor.id(), limit.unwrap_or(PAGE));
    if !(1..=PAGE_LIMIT).contains(&limit) {
        return Err(ApiError::invalid("bad_request", format!("limit must be from 1 to {PAGE_LIMIT}")));
    }
    game.as_deref().map(|game| tables.title(game)).transpose()?;
    let before = before.as_deref().map(read_cursor).transpose()?;
    let page = HistoryPage { public_only: reader.as_ref() != Some(&user), user, game, before, limit: limit + 1 };
    let mut games = tables.history(&page, reader.as_ref()).await?;
    let more = games.len() as u64 > limit;
    games.truncate(limit as usize);
    let next = games.last().filter(|_| more).and_then(|last| Some(format!("{}.{}", last.finished_at?, last.id)));
    Ok(Json(GameHistory { games, next }))
}

fn read_cursor(text: &str) -> ApiResult<(Millis, String)> {
    let cursor = text.split_once('.').and_then(|(at, table)| Some((at.parse().ok()?, table.into())));
    cursor.ok_or_else(|| ApiError::invalid("bad_request", "before must be the next of an earlier page"))
}
