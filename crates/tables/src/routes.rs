//! The routes of games and tables.

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use parlor_accounts::{SignedIn, Visitor};
use parlor_base::{ApiError, ApiResult, ClientAddress, Done, Json, Path, Query};
use serde::Deserialize;
use serde_json::value::RawValue;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::Tables;
use crate::games::GameInfo;
use crate::wire::*;

pub fn routes() -> OpenApiRouter<Tables> {
    OpenApiRouter::new()
        .routes(routes!(games))
        .routes(routes!(asset))
        .routes(routes!(lobby, create_table))
        .routes(routes!(my_tables))
        .routes(routes!(join))
        .routes(routes!(table))
        .routes(routes!(record))
        .routes(routes!(crate::hints::hint))
        .routes(routes!(crate::bots::diagnostics::bot_diagnostics))
        .merge(action_routes())
}

/// The games, with their seat counts and options.
#[utoipa::path(get, path = "/api/games", tag = "games", responses((status = OK, body = Vec<GameInfo>)))]
async fn games(State(tables): State<Tables>) -> Json<Vec<GameInfo>> {
    Json(tables.0.catalog.iter().map(|title| GameInfo::of(title.rules(), tables.bot_settings().levels())).collect())
}

/// A game's public data, such as a map.
#[utoipa::path(get, path = "/api/games/{game}/assets/{name}", tag = "games",
    params(("game" = String, Path), ("name" = String, Path)), responses((status = OK, body = Value)))]
async fn asset(
    State(tables): State<Tables>,
    Path((game, name)): Path<(String, String)>,
) -> ApiResult<impl IntoResponse> {
    let asset = tables.0.catalog.get(&game).ok().and_then(|title| title.rules().asset(&name));
    let asset = match (asset, tables.supplier(&game)) {
        (None, Some(supplier)) => supplier.asset(&name).await?.map(Into::into),
        (asset, _) => asset,
    };
    let asset = asset.ok_or_else(|| ApiError::not_found("not_found", "that game has no such asset"))?;
    Ok(([(header::CONTENT_TYPE, "application/json")], asset))
}

/// The lobby: the 100 liveliest public tables that are waiting or playing.
#[utoipa::path(get, path = "/api/tables", tag = "tables", responses((status = OK, body = TableList)))]
async fn lobby(State(tables): State<Tables>, visitor: Visitor) -> ApiResult<Json<TableList>> {
    tables.lobby(visitor.id().as_ref()).await.map(Json)
}

/// My unfinished tables.
#[utoipa::path(get, path = "/api/me/tables", tag = "tables", responses((status = OK, body = TableList)))]
async fn my_tables(State(tables): State<Tables>, me: SignedIn) -> ApiResult<Json<TableList>> {
    tables.unfinished(me.id()).await.map(Json)
}

/// Open a table, as its host.
#[utoipa::path(post, path = "/api/tables", tag = "tables", request_body = NewTable,
    responses((status = OK, body = Created)))]
async fn create_table(
    State(tables): State<Tables>,
    me: SignedIn,
    Json(new): Json<NewTable>,
) -> ApiResult<Json<Created>> {
    tables.create(me.id(), new).await.map(Json)
}

/// Present a join code: take a seat if one is open, and otherwise watch.
#[utoipa::path(post, path = "/api/tables/join", tag = "tables", request_body = Join,
    responses((status = OK, body = Seated)))]
async fn join(
    State(tables): State<Tables>,
    me: SignedIn,
    from: ClientAddress,
    Json(join): Json<Join>,
) -> ApiResult<Json<Seated>> {
    tables.join(me.id(), from, &join.code).await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Looking {
    /// Which of my seats to look from; by default, the first that is to move.
    seat: Option<usize>,
    /// `all` adds the legal moves, as text, to the decision.
    #[param(inline)]
    moves: Option<MoveList>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum MoveList {
    All,
}

/// The table as I may see it.
#[utoipa::path(get, path = "/api/tables/{id}", tag = "tables", params(("id" = String, Path), Looking),
    responses((status = OK, body = TableState)))]
async fn table(
    State(tables): State<Tables>,
    visitor: Visitor,
    Path(id): Path<String>,
    Query(looking): Query<Looking>,
) -> ApiResult<Json<Box<RawValue>>> {
    tables.state(&id, visitor.id(), looking.seat, looking.moves.is_some()).await.map(Json)
}

/// The record of a finished game, as `parlor referee` reads it.
#[utoipa::path(get, path = "/api/tables/{id}/record", tag = "tables", params(("id" = String, Path)),
    responses((status = OK, body = Value)))]
async fn record(
    State(tables): State<Tables>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> ApiResult<impl IntoResponse> {
    let record = serde_json::to_string(&tables.record(&id, visitor.id()).await?).map_err(ApiError::internal)?;
    // It ends its line, so that downloaded records can be joined into one file.
    Ok(([(header::CONTENT_TYPE, "application/json")], record + "\n"))
}

/// Gives each [`Action`] a route: `name path Variant(Body) -> Answer`.
macro_rules! actions {
    ($($(#[$doc:meta])* $name:ident $path:literal $variant:ident $(($body:ident))? -> $answer:ident;)*) => {
        $(
            $(#[$doc])*
            #[utoipa::path(post, path = $path, tag = "tables", params(("id" = String, Path)),
                $(request_body = $body,)? responses((status = OK, body = $answer)))]
            async fn $name(
                State(tables): State<Tables>,
                me: SignedIn,
                Path(id): Path<String>,
                $(Json(body): Json<$body>,)?
            ) -> ApiResult<Json<Reply>> {
                tables.act(&id, me.id(), Action::$variant $((<$body>::from(body)))?).await.map(Json)
            }
        )*

        fn action_routes() -> OpenApiRouter<Tables> {
            OpenApiRouter::new()$(.routes(routes!($name)))*
        }
    };
}

actions! {
    /// Take a seat, or move to another.
    sit "/api/tables/{id}/sit" Sit(Sit) -> Seated;
    /// Give up my seat before the start, and watch.
    stand "/api/tables/{id}/stand" Stand -> Done;
    /// Leave for good. In a running game that is resigning, or where the game has none, a bot takes my seat.
    leave "/api/tables/{id}/leave" Leave -> Done;
    /// As the host, put a bot or myself in a seat, or open it.
    fill_seat "/api/tables/{id}/seat" Seat(FillSeat) -> Done;
    /// As the host, exchange two seats.
    swap "/api/tables/{id}/swap" Swap(Swap) -> Done;
    /// As the host, change the table's settings.
    configure "/api/tables/{id}/settings" Settings(Settings) -> Done;
    /// Name my team.
    name_team "/api/tables/{id}/team-name" TeamName(TeamName) -> Done;
    /// Pick something for my seat, such as a faction.
    pick "/api/tables/{id}/pick" Pick(Pick) -> Done;
    /// As the host, start the game once every seat is filled.
    start "/api/tables/{id}/start" Start -> Done;
    /// Move.
    ///
    /// The answer comes once the move is on disk. A repeat gets the same answer and changes nothing; another move for a
    /// past decision gets 409.
    play "/api/tables/{id}/moves" Move(Moves) -> Moved;
    /// Ask what a move would do, or why it is illegal, without making it.
    preview "/api/tables/{id}/preview" Preview(TryMove) -> Previewed;
    /// Resign, in a game that allows it.
    resign "/api/tables/{id}/resign" Resign(Resign) -> Done;
    /// Offer, accept, decline or withdraw a draw, in a game that allows it.
    draw "/api/tables/{id}/draw" Draw(Draw) -> Done;
    /// Propose, accept, decline or withdraw a draw, a pause, a takeback, or abandoning the game.
    vote "/api/tables/{id}/vote" Vote(Vote) -> Done;
    /// End a pause.
    resume "/api/tables/{id}/resume" Resume -> Done;
    /// Go on with a bot in a seat that is `replaceable`, until its player is back.
    stand_in "/api/tables/{id}/stand-in" StandIn(StandIn) -> Done;
    /// Take my seat back from a stand-in. Opening the table or moving does the same.
    come_back "/api/tables/{id}/return" Return -> Done;
    /// Go on to the next table of the same people, for the same game or another. It starts when all of them have come.
    rematch "/api/tables/{id}/rematch" Rematch(Again) -> Rematch;
}
