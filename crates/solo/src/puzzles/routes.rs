use axum::extract::State;
use parlor_accounts::{SignedIn, Visitor};
use parlor_base::{ApiResult, Json, Path};
use parlor_lessons::{Puzzle, Puzzles, Tier};
use parlor_tables::wire::Previewed;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::attempt::{MOVE_LIMIT, PuzzlePosition, PuzzleVerdict};
use super::{Turn, expect_at_most, progress};
use crate::{Solo, Wording};

pub fn routes() -> OpenApiRouter<Solo> {
    OpenApiRouter::new()
        .routes(routes!(puzzle_tiers))
        .routes(routes!(puzzle_start, play_puzzle))
        .routes(routes!(puzzle_hint))
        .routes(routes!(puzzle_preview))
}

#[derive(Serialize, ToSchema)]
struct PuzzleTier {
    name: Wording,
    about: Wording,
    puzzles: Vec<PuzzleInfo>,
}

#[derive(Serialize, ToSchema)]
struct PuzzleInfo {
    id: String,
    /// How many of my moves the quickest win takes.
    length: u8,
    progress: PuzzleProgress,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum PuzzleProgress {
    New,
    Tried,
    Solved,
    /// Solved with no wrong move and no hint.
    Flawless,
}

/// A game's puzzles in their tiers, the easiest first, with my progress.
#[utoipa::path(get, path = "/api/puzzles/{game}", tag = "solo", params(("game" = String, Path)),
    responses((status = OK, body = Vec<PuzzleTier>)))]
async fn puzzle_tiers(
    State(solo): State<Solo>,
    visitor: Visitor,
    Path(game): Path<String>,
) -> ApiResult<Json<Vec<PuzzleTier>>> {
    let (_, puzzles) = solo.part::<Puzzles>(&game)?;
    let rows = progress(solo.0.store.reader(), visitor.id().as_ref(), &game).await?;
    let info = |puzzle: &Puzzle| {
        let progress = match rows.get(&puzzle.id) {
            None => PuzzleProgress::New,
            Some(row) if row.solved_at.is_none() => PuzzleProgress::Tried,
            Some(row) if row.stumbled => PuzzleProgress::Solved,
            Some(_) => PuzzleProgress::Flawless,
        };
        PuzzleInfo { id: puzzle.id.clone(), length: puzzle.length, progress }
    };
    let tier = |Tier { name, about, puzzles }: &Tier| PuzzleTier {
        name: name.into(),
        about: about.into(),
        puzzles: puzzles.iter().map(info).collect(),
    };
    Ok(Json(puzzles.tiers.iter().map(tier).collect()))
}

/// A puzzle at its start.
#[utoipa::path(get, path = "/api/puzzles/{game}/{id}", tag = "solo",
    params(("game" = String, Path), ("id" = String, Path)), responses((status = OK, body = PuzzlePosition)))]
async fn puzzle_start(
    State(solo): State<Solo>,
    Path((game, id)): Path<(String, String)>,
) -> ApiResult<Json<PuzzlePosition>> {
    Ok(Json(solo.set_puzzle(&game, &id)?.0.shown()))
}

#[derive(Deserialize, ToSchema)]
struct PuzzleMoves {
    /// All of my moves from the start, without the replies.
    moves: Vec<String>,
}

/// Move in a puzzle. Any move that still forces a win is accepted, and gets the most stubborn reply.
#[utoipa::path(post, path = "/api/puzzles/{game}/{id}", tag = "solo", request_body = PuzzleMoves,
    params(("game" = String, Path), ("id" = String, Path)), responses((status = OK, body = PuzzlePosition)))]
async fn play_puzzle(
    State(solo): State<Solo>,
    me: SignedIn,
    Path(which): Path<(String, String)>,
    Json(PuzzleMoves { moves }): Json<PuzzleMoves>,
) -> ApiResult<Json<PuzzlePosition>> {
    let position = solo.after_moves(me.id(), which.clone(), moves, |attempt, _, _| Ok(attempt.shown())).await?;
    match position.verdict {
        PuzzleVerdict::Open => {}
        PuzzleVerdict::Solved => solo.note_puzzle(me.id(), &which, Turn::Solved).await?,
        PuzzleVerdict::Refuted | PuzzleVerdict::TooSlow => solo.note_puzzle(me.id(), &which, Turn::Stumbled).await?,
    }
    Ok(Json(position))
}

#[derive(Serialize, ToSchema)]
struct PuzzleHint {
    #[serde(rename = "move")]
    text: String,
}

/// The move that wins quickest after these. The puzzle can then no longer be flawless.
#[utoipa::path(post, path = "/api/puzzles/{game}/{id}/hint", tag = "solo", request_body = PuzzleMoves,
    params(("game" = String, Path), ("id" = String, Path)), responses((status = OK, body = PuzzleHint)))]
async fn puzzle_hint(
    State(solo): State<Solo>,
    me: SignedIn,
    Path(which): Path<(String, String)>,
    Json(PuzzleMoves { moves }): Json<PuzzleMoves>,
) -> ApiResult<Json<PuzzleHint>> {
    let text =
        solo.after_moves(me.id(), which.clone(), moves, |attempt, solver, puzzle| attempt.hint(solver, puzzle)).await?;
    solo.note_puzzle(me.id(), &which, Turn::Stumbled).await?;
    Ok(Json(PuzzleHint { text }))
}

#[derive(Deserialize, ToSchema)]
struct PuzzleTry {
    /// The moves of both sides so far.
    line: Vec<String>,
    #[serde(rename = "move")]
    text: String,
}

/// Ask what a move would do, or why it is illegal, without making it.
#[utoipa::path(post, path = "/api/puzzles/{game}/{id}/preview", tag = "solo", request_body = PuzzleTry,
    params(("game" = String, Path), ("id" = String, Path)), responses((status = OK, body = Previewed)))]
async fn puzzle_preview(
    State(solo): State<Solo>,
    Path((game, id)): Path<(String, String)>,
    Json(PuzzleTry { line, text }): Json<PuzzleTry>,
) -> ApiResult<Json<Previewed>> {
    expect_at_most(2 * MOVE_LIMIT, &line)?;
    let (mut attempt, ..) = solo.set_puzzle(&game, &id)?;
    line.iter().try_for_each(|text| attempt.push(text))?;
    Ok(Json(Previewed { preview: attempt.preview(&text)? }))
}
