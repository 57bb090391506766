//! The expert's verdict on every move of a finished game: asked for once, worked out at low priority, and kept.

mod queue;
mod work;

use axum::extract::State;
use parlor_accounts::{SignedIn, Visitor};
use parlor_base::{ApiResult, Json, Path};
use parlor_search::Level;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::Replays;

pub fn routes() -> OpenApiRouter<Replays> {
    OpenApiRouter::new().routes(routes!(review, ask_for_review))
}

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum ReviewStatus {
    Unasked,
    Waiting,
    Working,
    Done,
    /// It may be asked for again.
    Failed,
}

#[derive(Serialize, ToSchema)]
struct Review {
    status: ReviewStatus,
    /// How many other reviews come first.
    ahead: u64,
    /// How many of the game's moves have been judged, of how many. Both are 0 until the work begins.
    judged: usize,
    moves: usize,
    /// Empty until it is done.
    verdicts: Vec<MoveVerdict>,
}

/// One move, judged by what its player could know.
#[derive(Serialize, Deserialize, ToSchema)]
struct MoveVerdict {
    step: usize,
    seat: usize,
    /// The player's chance of winning the game after it, from 0 to 1.
    chance: f32,
    /// Absent if the expert finds nothing better.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    better: Option<BetterMove>,
}

#[derive(Serialize, Deserialize, ToSchema)]
struct BetterMove {
    #[serde(rename = "move")]
    mv: String,
    chance: f32,
    /// What the move is for, as one of the game's own keys.
    #[schema(required)]
    aim: Option<String>,
}

/// A finished game's review, or how far it has come.
#[utoipa::path(get, path = "/api/replays/{id}/review", tag = "replays", params(("id" = String, Path)),
    responses((status = OK, body = Review)))]
async fn review(State(replays): State<Replays>, visitor: Visitor, Path(id): Path<String>) -> ApiResult<Json<Review>> {
    replays.finished(&id, visitor.id().as_ref()).await?;
    replays.review_of(&id).await.map(Json)
}

/// Ask for a finished game to be reviewed. Asking again changes nothing, unless the review failed.
#[utoipa::path(post, path = "/api/replays/{id}/review", tag = "replays", params(("id" = String, Path)),
    responses((status = OK, body = Review)))]
async fn ask_for_review(
    State(replays): State<Replays>,
    me: SignedIn,
    Path(id): Path<String>,
) -> ApiResult<Json<Review>> {
    replays.finished(&id, Some(me.id())).await?;
    if matches!(replays.review_of(&id).await?.status, ReviewStatus::Unasked | ReviewStatus::Failed) {
        replays.0.tables.bot_settings().allow(Level::Expert)?;
        replays.0.reviews.check(me.id())?;
        replays.enqueue(&id).await?;
    }
    replays.review_of(&id).await.map(Json)
}
