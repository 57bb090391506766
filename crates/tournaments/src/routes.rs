use axum::extract::State;
use parlor_accounts::{Registered, SignedIn, UserId, Visitor};
use parlor_base::{ApiError, ApiResult, Done, Json, Limits, Path, Query, random};
use sea_orm::TransactionTrait;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::Tournaments;
use crate::event::{Event, NewTournament, Out, Stage, not_admitted};
use crate::shown::{Tournament, TournamentSummary};
use crate::storage::{self, Shelf};

const PAGE: u64 = 20;
/// The most unfinished tournaments of one host.
const HOSTED_LIMIT: u64 = 5;

pub fn routes() -> OpenApiRouter<Tournaments> {
    OpenApiRouter::new()
        .routes(routes!(list_tournaments, host_tournament))
        .routes(routes!(show_tournament, cancel_tournament))
        .routes(routes!(enter_tournament, withdraw_from_tournament))
        .routes(routes!(remove_entrant))
        .routes(routes!(start_tournament))
        .routes(routes!(watch_tournament_table))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ListQuery {
    /// `current` by default.
    #[param(inline)]
    shelf: Option<Shelf>,
    /// The `next` of the page before.
    after: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct TournamentList {
    /// Up to 20, the newest first.
    tournaments: Vec<TournamentSummary>,
    #[schema(required)]
    next: Option<String>,
}

#[derive(Deserialize, ToSchema)]
struct TournamentEntry {
    /// With fixed teams, an entrant who has no partner yet.
    partner: Option<UserId>,
}

impl Tournaments {
    async fn answer(&self, id: &str, me: Option<&UserId>) -> ApiResult<Json<Tournament>> {
        self.show(storage::find(self.0.store.reader(), id).await?, me).await.map(Json)
    }

    async fn host(&self, me: &UserId, new: NewTournament) -> ApiResult<String> {
        let (id, now) = (random::id(), self.0.clock.now());
        let (settings, starts_at) = new.check(&self.0.catalog, now)?;
        settings.bots.map_or(Ok(()), |level| self.0.tables.bot_settings().allow(level))?;
        self.0.new_tournaments.check(me)?;
        let transaction = self.0.store.writer().begin().await?;
        parlor_accounts::hold_people(&transaction, &[me.as_str()]).await?;
        if self.0.limits == Limits::On && storage::count_hosted(&transaction, me).await? >= HOSTED_LIMIT {
            let message = format!("you host {HOSTED_LIMIT} unfinished tournaments; finish or cancel one first");
            return Err(ApiError::conflict("too_many_tournaments", message).with("max", HOSTED_LIMIT));
        }
        storage::insert(&transaction, &id, &Event::new(settings, me.clone(), starts_at), now).await?;
        transaction.commit().await?;
        Ok(id)
    }

    /// Nobody signs up with a host or a partner who has blocked them.
    async fn enter(&self, id: &str, me: &UserId, partner: Option<&UserId>) -> ApiResult<()> {
        self.0.entries.check(me)?;
        let event = storage::find(self.0.store.reader(), id).await?.event;
        let people: Vec<_> = event.host.iter().chain(partner).chain([me]).map(UserId::as_str).collect();
        let blocks = self.0.community.blocks_among(&people).await?;
        if event.stage == Stage::SignUp && blocks.iter().any(|(_, blocked)| blocked == me.as_str()) {
            return Err(not_admitted());
        }
        self.change(id, |event| event.enter(me, partner)).await
    }
}

/// One page of a list of tournaments.
#[utoipa::path(get, path = "/api/tournaments", tag = "tournaments", params(ListQuery),
    responses((status = OK, body = TournamentList)))]
async fn list_tournaments(
    State(tournaments): State<Tournaments>,
    visitor: Visitor,
    Query(ListQuery { shelf, after }): Query<ListQuery>,
) -> ApiResult<Json<TournamentList>> {
    let (db, me) = (tournaments.0.store.reader(), visitor.id());
    let mut page = storage::page(db, shelf.unwrap_or_default(), me.as_ref(), after.as_deref(), PAGE + 1).await?;
    let has_more = page.len() as u64 > PAGE;
    page.truncate(PAGE as usize);
    let next = page.last().filter(|_| has_more).map(|stored| stored.id.clone());
    Ok(Json(TournamentList { tournaments: tournaments.summaries(&page, me.as_ref()).await?, next }))
}

/// Host a tournament. To play in it as well, enter it.
#[utoipa::path(post, path = "/api/tournaments", tag = "tournaments", request_body = NewTournament,
    responses((status = OK, body = Tournament)))]
async fn host_tournament(
    State(tournaments): State<Tournaments>,
    me: Registered,
    Json(new): Json<NewTournament>,
) -> ApiResult<Json<Tournament>> {
    let id = tournaments.host(me.id(), new).await?;
    tournaments.answer(&id, Some(me.id())).await
}

/// A tournament, with its standings and rounds. Its id is all that an unlisted one takes.
#[utoipa::path(get, path = "/api/tournaments/{id}", tag = "tournaments", params(("id" = String, Path)),
    responses((status = OK, body = Tournament)))]
async fn show_tournament(
    State(tournaments): State<Tournaments>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> ApiResult<Json<Tournament>> {
    tournaments.answer(&id, visitor.id().as_ref()).await
}

/// Cancel it, as its host or a moderator.
#[utoipa::path(delete, path = "/api/tournaments/{id}", tag = "tournaments", params(("id" = String, Path)),
    responses((status = OK, body = Tournament)))]
async fn cancel_tournament(
    State(tournaments): State<Tournaments>,
    me: SignedIn,
    Path(id): Path<String>,
) -> ApiResult<Json<Tournament>> {
    let is_staff = !me.0.is_program() && tournaments.0.community.is_staff(me.id()).await?;
    let cancel = |event: &mut Event| {
        if !is_staff {
            event.expect_host(me.id())?;
        }
        event.cancel()
    };
    tournaments.change(&id, cancel).await?;
    tournaments.answer(&id, Some(me.id())).await
}

/// Enter it, or come back after sitting out.
#[utoipa::path(put, path = "/api/tournaments/{id}/entry", tag = "tournaments", params(("id" = String, Path)),
    request_body = TournamentEntry, responses((status = OK, body = Tournament)))]
async fn enter_tournament(
    State(tournaments): State<Tournaments>,
    me: SignedIn,
    Path(id): Path<String>,
    Json(TournamentEntry { partner }): Json<TournamentEntry>,
) -> ApiResult<Json<Tournament>> {
    tournaments.enter(&id, me.id(), partner.as_ref()).await?;
    tournaments.answer(&id, Some(me.id())).await
}

/// Withdraw. After the start, this sits out the rounds to come.
#[utoipa::path(delete, path = "/api/tournaments/{id}/entry", tag = "tournaments", params(("id" = String, Path)),
    responses((status = OK, body = Tournament)))]
async fn withdraw_from_tournament(
    State(tournaments): State<Tournaments>,
    me: SignedIn,
    Path(id): Path<String>,
) -> ApiResult<Json<Tournament>> {
    tournaments.change(&id, |event| event.withdraw(me.id(), Out::Withdrawn)).await?;
    tournaments.answer(&id, Some(me.id())).await
}

/// As the host, remove someone for good. They forfeit any game that they are playing in it.
#[utoipa::path(delete, path = "/api/tournaments/{id}/entrants/{user}", tag = "tournaments",
    params(("id" = String, Path), ("user" = String, Path)), responses((status = OK, body = Tournament)))]
async fn remove_entrant(
    State(tournaments): State<Tournaments>,
    me: SignedIn,
    Path((id, user)): Path<(String, UserId)>,
) -> ApiResult<Json<Tournament>> {
    tournaments
        .change(&id, |event| event.expect_host(me.id()).and_then(|()| event.withdraw(&user, Out::Removed)))
        .await?;
    tournaments.look_at(&id).await?;
    tournaments.answer(&id, Some(me.id())).await
}

/// As the host, start it, or cut a break short.
#[utoipa::path(post, path = "/api/tournaments/{id}/start", tag = "tournaments", params(("id" = String, Path)),
    responses((status = OK, body = Tournament)))]
async fn start_tournament(
    State(tournaments): State<Tournaments>,
    me: SignedIn,
    Path(id): Path<String>,
) -> ApiResult<Json<Tournament>> {
    let now = tournaments.0.clock.now();
    tournaments.change(&id, |event| event.expect_host(me.id()).and_then(|()| event.hurry(now))).await?;
    tournaments.answer(&id, Some(me.id())).await
}

/// Be let in to one of its tables, which in an unlisted tournament are private.
#[utoipa::path(post, path = "/api/tournaments/{id}/tables/{table}/watch", tag = "tournaments",
    params(("id" = String, Path), ("table" = String, Path)), responses((status = OK, body = Done)))]
async fn watch_tournament_table(
    State(tournaments): State<Tournaments>,
    me: SignedIn,
    Path((id, table)): Path<(String, String)>,
) -> ApiResult<Json<Done>> {
    let event = storage::find(tournaments.0.store.reader(), &id).await?.event;
    if !event.rounds.iter().flat_map(|round| &round.boards).any(|board| board.table == table) {
        return Err(ApiError::not_found("table_not_found", "there is no such table"));
    }
    tournaments.0.tables.admit(&table, me.id()).await.map(|_| Json(Done {}))
}
