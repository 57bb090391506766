use std::collections::BTreeMap;

use axum::extract::State;
use parlor_accounts::{SignedIn, UserId};
use parlor_base::{ApiResult, Json};
use parlor_search::{Level, Title};
use parlor_tables::wire::{LevelSchema, TimeControl};
use sea_orm::Iterable;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::{Queue, QueueTicket};
use crate::Ratings;
use crate::ladders::{self, Pace};

pub fn routes() -> OpenApiRouter<Ratings> {
    OpenApiRouter::new()
        .routes(routes!(list_queues))
        .routes(routes!(my_ticket, enter_queue, leave_queue))
        .routes(routes!(take_bots))
}

#[derive(Serialize, ToSchema)]
struct PaceInfo {
    pace: Pace,
    clock: TimeControl,
}

#[derive(Serialize, ToSchema)]
struct LadderInfo {
    game: &'static str,
    /// At a ranked table.
    seats: u8,
    paces: Vec<PaceInfo>,
    divisions: Vec<&'static str>,
    /// The game's option whose values name the divisions.
    #[schema(required)]
    divided_by: Option<&'static str>,
}

#[derive(Serialize, ToSchema)]
struct BusyQueue {
    queue: Queue,
    waiting: usize,
}

#[derive(Serialize, ToSchema)]
struct QueueList {
    ladders: Vec<LadderInfo>,
    /// The queues in which someone waits.
    busy: Vec<BusyQueue>,
}

#[derive(Serialize, ToSchema)]
struct MyTicket {
    /// It stays for two minutes after a match, with the table.
    #[schema(required)]
    ticket: Option<QueueTicket>,
}

#[derive(Deserialize, ToSchema)]
struct QuickBots {
    /// `normal` by default.
    #[schema(value_type = Option<LevelSchema>)]
    level: Option<Level>,
}

impl LadderInfo {
    fn of(title: &Title) -> Self {
        Self {
            game: title.id(),
            seats: title.rules().info().seats.min,
            paces: Pace::iter().map(|pace| PaceInfo { pace, clock: pace.clock(title) }).collect(),
            divisions: ladders::divisions(title).iter().map(|division| division.id).collect(),
            divided_by: ladders::ladder_of(title).divisions.map(|divisions| divisions.named_by),
        }
    }
}

async fn answer(ratings: &Ratings, me: &UserId) -> ApiResult<Json<MyTicket>> {
    Ok(Json(MyTicket { ticket: ratings.ticket(me).await? }))
}

/// Every game's queues, and how many wait in them.
#[utoipa::path(get, path = "/api/queues", tag = "queues", responses((status = OK, body = QueueList)))]
async fn list_queues(State(ratings): State<Ratings>) -> ApiResult<Json<QueueList>> {
    let mut counts = BTreeMap::new();
    for ticket in ratings.present().all(ratings.0.store.reader()).await? {
        *counts.entry(Queue::of(&ticket)).or_default() += 1;
    }
    Ok(Json(QueueList {
        ladders: ratings.0.catalog.iter().map(|title| LadderInfo::of(title)).collect(),
        busy: counts.into_iter().map(|(queue, waiting)| BusyQueue { queue, waiting }).collect(),
    }))
}

/// My ticket. To be paired, keep a socket open or ask this every five seconds.
#[utoipa::path(get, path = "/api/queue", tag = "queues", responses((status = OK, body = MyTicket)))]
async fn my_ticket(State(ratings): State<Ratings>, me: SignedIn) -> ApiResult<Json<MyTicket>> {
    answer(&ratings, me.id()).await
}

/// Enter a queue, in place of any other. Ranked ones are for accounts.
#[utoipa::path(put, path = "/api/queue", tag = "queues", request_body = Queue,
    responses((status = OK, body = MyTicket)))]
async fn enter_queue(
    State(ratings): State<Ratings>,
    me: SignedIn,
    Json(queue): Json<Queue>,
) -> ApiResult<Json<MyTicket>> {
    ratings.enter_queue(&me.0.user, queue).await?;
    answer(&ratings, me.id()).await
}

/// Stop waiting. If a match came first, the ticket is still there and names the table.
#[utoipa::path(delete, path = "/api/queue", tag = "queues", responses((status = OK, body = MyTicket)))]
async fn leave_queue(State(ratings): State<Ratings>, me: SignedIn) -> ApiResult<Json<MyTicket>> {
    ratings.leave_queue(me.id()).await?;
    answer(&ratings, me.id()).await
}

/// Start my quick match now, with whoever else waits for it and bots in the other seats.
#[utoipa::path(post, path = "/api/queue/bots", tag = "queues", request_body = QuickBots,
    responses((status = OK, body = MyTicket)))]
async fn take_bots(
    State(ratings): State<Ratings>,
    me: SignedIn,
    Json(QuickBots { level }): Json<QuickBots>,
) -> ApiResult<Json<MyTicket>> {
    ratings.fill_with_bots(me.id(), level.unwrap_or(Level::Normal)).await?;
    answer(&ratings, me.id()).await
}
