//! "Play on from here": a new table against bots, from a position of a replay. It earns nothing.

use axum::body::Body;
use axum::extract::State;
use parlor_accounts::{SignedIn, UserId};
use parlor_base::{ApiError, ApiResult, ClientAddress, Json, Path, Query};
use parlor_rules::{Match, Seat};
use parlor_search::Level;
use parlor_tables::wire::{LevelSchema, Occasion, OccasionKind};
use parlor_tables::{Arrangement, Sitter, Terms};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::Replays;
use crate::replay::seat_in;

pub fn routes() -> OpenApiRouter<Replays> {
    OpenApiRouter::new().routes(routes!(play_on)).routes(routes!(play_on_from_record))
}

#[derive(Clone, Copy, Deserialize, ToSchema, IntoParams)]
#[into_params(parameter_in = Query)]
struct PlayOn {
    /// The game goes on from the position after this step.
    step: usize,
    /// Mine. Bots take the others.
    seat: usize,
    #[schema(value_type = LevelSchema)]
    #[param(value_type = LevelSchema)]
    level: Level,
}

#[derive(Serialize, ToSchema)]
struct PlayingOn {
    /// Of the new table, whose game has started.
    id: String,
}

impl PlayOn {
    fn arrangement(self, game: &dyn Match, me: UserId) -> ApiResult<Arrangement> {
        let mine = seat_in(game, self.seat)?;
        let mut retelling = game.retell();
        if !(0..self.step).all(|_| retelling.step()) {
            return Err(ApiError::invalid("bad_request", "the game has no such step"));
        }
        let mut opening = game.lines();
        opening.truncate(retelling.played());
        let sitter = |seat| if seat == mine { Sitter::Person(me.clone()) } else { Sitter::Bot(self.level) };
        // The new table's viewers are shown the reference, and the game that it comes from may be private.
        let occasion = Occasion { kind: OccasionKind::PlayOn, reference: self.step.to_string() };
        let record = game.record();
        Ok(Arrangement {
            options: game.options().clone(),
            rules_version: record.rules_version,
            terms: Terms { earns: false, ..Terms::default() },
            opening,
            ..Arrangement::new(record.game, Seat::all(game.seats()).map(sitter).collect(), occasion)
        })
    }
}

impl Replays {
    async fn allow_playing_on(&self, me: &UserId, wish: PlayOn) -> ApiResult<()> {
        self.0.tables.bot_settings().allow(wish.level)?;
        self.0.tables.allow_another_table(me).await
    }
}

/// Play on against bots from a position of a finished game. What was dealt by then stays; later chance is new.
#[utoipa::path(post, path = "/api/replays/{id}/play-on", tag = "replays", params(("id" = String, Path)),
    request_body = PlayOn, responses((status = OK, body = PlayingOn)))]
async fn play_on(
    State(replays): State<Replays>,
    me: SignedIn,
    Path(id): Path<String>,
    Json(wish): Json<PlayOn>,
) -> ApiResult<Json<PlayingOn>> {
    let (table, me) = (replays.finished(&id, Some(me.id())).await?, me.id().clone());
    replays.allow_playing_on(&me, wish).await?;
    let annals = table.annals().await?;
    let arrangement = replays.compute(move || wish.arrangement(&*annals.game()?, me)).await?;
    Ok(Json(PlayingOn { id: replays.0.tables.arrange(arrangement).await? }))
}

/// The same, from a position of the record in the body.
#[utoipa::path(post, path = "/api/records/play-on", tag = "replays", params(PlayOn), request_body = Value,
    responses((status = OK, body = PlayingOn)))]
async fn play_on_from_record(
    State(replays): State<Replays>,
    me: SignedIn,
    from: ClientAddress,
    Query(wish): Query<PlayOn>,
    body: Body,
) -> ApiResult<Json<PlayingOn>> {
    let me = me.id().clone();
    replays.allow_playing_on(&me, wish).await?;
    let arrangement = replays.with_upload(from, body, move |game| wish.arrangement(game, me)).await?;
    Ok(Json(PlayingOn { id: replays.0.tables.arrange(arrangement).await? }))
}
