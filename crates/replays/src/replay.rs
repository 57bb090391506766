//! A game as steps, and what each viewer saw of them.

use axum::extract::State;
use parlor_accounts::Visitor;
use parlor_base::{ApiError, ApiResult, ClientAddress, Json, Path, Query};
use parlor_rules::{Intervention, Line, Match, Outline, Record, Retelling, Seat, Viewer, written};
use parlor_tables::PastGame;
use parlor_tables::wire::Frame;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::Replays;

pub fn routes() -> OpenApiRouter<Replays> {
    OpenApiRouter::new().routes(routes!(replay)).routes(routes!(replay_track))
}

/// What happened in a game, whoever looks at it.
#[derive(Serialize, ToSchema)]
pub struct Story {
    /// As `parlor referee` reads it.
    #[schema(value_type = Value)]
    pub record: Record,
    /// Step 0 is the opening position.
    steps: Vec<StoryStep>,
}

/// A move or an intervention with the chance that follows it; or, with no seat, a new deal.
#[derive(Default, Serialize, ToSchema)]
struct StoryStep {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    seat: Option<usize>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    mv: Option<String>,
    /// `resign`, `timeout` or `draw`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, nullable = false)]
    intervention: Option<Intervention>,
}

impl Story {
    pub fn of(game: &dyn Match) -> Self {
        let (mut retelling, mut steps) = (game.retell(), vec![StoryStep::default()]);
        while let (line, true) = (retelling.upcoming(), retelling.step()) {
            steps.push(match line {
                Some(Line::Move(seat, mv)) => StoryStep { seat: Some(seat.index()), mv: Some(mv), intervention: None },
                Some(Line::Intervention(seat, what)) => {
                    StoryStep { seat: Some(seat.index()), mv: None, intervention: Some(what) }
                }
                _ => StoryStep::default(),
            });
        }
        Self { record: game.record(), steps }
    }
}

/// A game as one viewer saw it.
#[derive(Serialize, ToSchema)]
pub struct Track {
    /// One for each step. The first patch replaces `null`, and a step that the viewer did not see has no events.
    frames: Vec<Frame>,
}

impl Track {
    pub fn of(game: &dyn Match, viewer: Viewer) -> Self {
        let mut view = Outline::of(&Value::Null);
        let mut frame = |retelling: &dyn Retelling| {
            let before = std::mem::replace(&mut view, Outline::of(&retelling.position().view(viewer)));
            Frame { events: written(retelling.events(viewer)), patch: before.patch_to(&view) }
        };
        let mut retelling = game.retell();
        let mut frames = vec![frame(&*retelling)];
        while retelling.step() {
            frames.push(frame(&*retelling));
        }
        Self { frames }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Eyes {
    /// Whose view; by default, a spectator's.
    seat: Option<usize>,
}

impl Eyes {
    pub fn in_game(&self, game: &dyn Match) -> ApiResult<Viewer> {
        self.seat.map(|seat| seat_in(game, seat)).transpose().map(Viewer::from)
    }
}

pub fn seat_in(game: &dyn Match, seat: usize) -> ApiResult<Seat> {
    let seat = Seat::checked(seat, game.seats());
    seat.ok_or_else(|| ApiError::invalid("bad_seat", "this game has no such seat"))
}

#[derive(Serialize, ToSchema)]
struct Replay {
    table: PastGame,
    #[serde(flatten)]
    story: Story,
    /// Whether a player has opened it to anyone who has the link.
    shared: bool,
    may_share: bool,
    /// Whether I may read its insight, which a shared link does not open.
    has_insight: bool,
}

/// A finished game: who played it, its record and its steps.
#[utoipa::path(get, path = "/api/replays/{id}", tag = "replays", params(("id" = String, Path)),
    responses((status = OK, body = Replay)))]
async fn replay(
    State(replays): State<Replays>,
    visitor: Visitor,
    from: ClientAddress,
    Path(id): Path<String>,
) -> ApiResult<Json<Replay>> {
    replays.0.retellings.check(&from)?;
    let user = visitor.id();
    let table = replays.finished(&id, user.as_ref()).await?;
    let annals = table.annals().await?;
    Ok(Json(Replay {
        table: table.summary(user.as_ref()).await?,
        shared: replays.is_shared(&id).await?,
        may_share: table.belongs_to(user.as_ref()),
        has_insight: table.admits(user.as_ref()).is_ok() && annals.lines.iter().any(|(_, thought)| thought.is_some()),
        story: replays.compute(move || Ok(Story::of(&*annals.game()?))).await?,
    }))
}

/// A finished game as one seat, or a spectator, saw it.
#[utoipa::path(get, path = "/api/replays/{id}/track", tag = "replays", params(("id" = String, Path), Eyes),
    responses((status = OK, body = Track)))]
async fn replay_track(
    State(replays): State<Replays>,
    visitor: Visitor,
    from: ClientAddress,
    Path(id): Path<String>,
    Query(eyes): Query<Eyes>,
) -> ApiResult<Json<Track>> {
    replays.0.retellings.check(&from)?;
    let annals = replays.finished(&id, visitor.id().as_ref()).await?.annals().await?;
    let work = move || {
        let game = annals.game()?;
        Ok(Track::of(&*game, eyes.in_game(&*game)?))
    };
    replays.compute(work).await.map(Json)
}
