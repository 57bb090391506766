use axum::extract::State;
use parlor_accounts::{UserId, Visitor};
use parlor_base::{ApiError, ApiResult, Json, Millis, Path, Query};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Pool;
use super::glicko::{NEWCOMER, is_provisional};
use crate::rows::{change, rating};
use crate::{CONSUMER, Ratings};

/// The most points of a history in one answer.
const HISTORY_LIMIT: u64 = 500;

pub fn routes() -> OpenApiRouter<Ratings> {
    OpenApiRouter::new().routes(routes!(ratings_of)).routes(routes!(rating_history)).routes(routes!(ratings_at_table))
}

#[derive(Serialize, ToSchema)]
pub struct PersonRating {
    game: String,
    pool: Pool,
    rating: i64,
    /// As of its last game. The true rating is very likely within two of these.
    deviation: i64,
    provisional: bool,
    games: i32,
    #[schema(value_type = i64)]
    played_at: Millis,
}

#[derive(Serialize, ToSchema)]
struct PersonRatings {
    /// The one played last comes first.
    ratings: Vec<PersonRating>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct HistoryQuery {
    /// `ranked` by default.
    #[param(inline)]
    pool: Option<Pool>,
    /// A time, to get the points before it.
    before: Option<i64>,
}

#[derive(Serialize, ToSchema)]
struct RatingPoint {
    #[schema(value_type = i64)]
    at: Millis,
    rating: i64,
    deviation: i64,
    change: i64,
}

#[derive(Serialize, ToSchema)]
struct RatingHistory {
    /// One for each of the last 500 games, the oldest first.
    points: Vec<RatingPoint>,
}

#[derive(Clone, Serialize, ToSchema)]
struct SeatRating {
    rating: i64,
    provisional: bool,
    /// Once the game has been rated.
    #[schema(required)]
    change: Option<i64>,
}

#[derive(Serialize, ToSchema)]
struct TableRatings {
    pool: Pool,
    /// By seat: during a ranked game the players' ratings, and after any game that counted, their new ones.
    seats: Vec<Option<SeatRating>>,
    /// The game is over, and is about to be rated.
    pending: bool,
}

fn whole(number: f64) -> i64 {
    number.round() as i64
}

impl change::Model {
    /// The difference of the figures that are shown, so that they add up.
    fn gain(&self) -> i64 {
        whole(self.rating) - whole(self.old_rating)
    }
}

impl Ratings {
    pub(crate) async fn all_ratings(&self, user: &UserId) -> ApiResult<Vec<PersonRating>> {
        let theirs = rating::Entity::find().filter(rating::Column::UserId.eq(user.as_str()));
        let rows = theirs.order_by_desc(rating::Column::PlayedAt).all(self.0.store.reader()).await?;
        let shown = |rating::Model { game, pool, rating, deviation, games, played_at, .. }| PersonRating {
            rating: whole(rating),
            deviation: whole(deviation),
            provisional: is_provisional(deviation),
            game,
            pool,
            games,
            played_at,
        };
        Ok(rows.into_iter().map(shown).collect())
    }

    async fn expect_person(&self, user: &UserId) -> ApiResult<()> {
        let unknown = || ApiError::not_found("user_not_found", "there is no such person");
        self.0.accounts.profile(user).await?.map(drop).ok_or_else(unknown)
    }
}

/// Someone's ratings in every game that they have played.
#[utoipa::path(get, path = "/api/people/{user}/ratings", tag = "ratings", params(("user" = String, Path)),
    responses((status = OK, body = PersonRatings)))]
async fn ratings_of(State(ratings): State<Ratings>, Path(user): Path<UserId>) -> ApiResult<Json<PersonRatings>> {
    ratings.expect_person(&user).await?;
    Ok(Json(PersonRatings { ratings: ratings.all_ratings(&user).await? }))
}

/// How one rating has moved. It names no tables, as those may be private.
#[utoipa::path(get, path = "/api/people/{user}/ratings/{game}", tag = "ratings",
    params(("user" = String, Path), ("game" = String, Path), HistoryQuery),
    responses((status = OK, body = RatingHistory)))]
async fn rating_history(
    State(ratings): State<Ratings>,
    Path((user, game)): Path<(UserId, String)>,
    Query(HistoryQuery { pool, before }): Query<HistoryQuery>,
) -> ApiResult<Json<RatingHistory>> {
    ratings.expect_person(&user).await?;
    let latest = change::Entity::find()
        .filter(change::Column::UserId.eq(user.as_str()))
        .filter(change::Column::Game.eq(ratings.title(&game)?.id()))
        .filter(change::Column::Pool.eq(pool.unwrap_or_default()))
        .filter(change::Column::At.lt(before.unwrap_or(Millis::MAX)))
        .order_by_desc(change::Column::At)
        .limit(HISTORY_LIMIT);
    let point = |row: &change::Model| RatingPoint {
        at: row.at,
        rating: whole(row.rating),
        deviation: whole(row.deviation),
        change: row.gain(),
    };
    Ok(Json(RatingHistory { points: latest.all(ratings.0.store.reader()).await?.iter().rev().map(point).collect() }))
}

/// The ratings at a table, and what its game did to them.
#[utoipa::path(get, path = "/api/tables/{id}/ratings", tag = "ratings", params(("id" = String, Path)),
    responses((status = OK, body = TableRatings)))]
async fn ratings_at_table(
    State(ratings): State<Ratings>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> ApiResult<Json<TableRatings>> {
    let (db, company) = (ratings.0.store.reader(), ratings.0.tables.company(&id).await?);
    company.admits(visitor.id().as_ref())?;
    // Asked first, or a rating made in between would be missed by both questions.
    let pending = ratings.0.tables.is_pending(CONSUMER, &id).await?;
    let people: Vec<_> = company.attendees().into_iter().map(|seat| seat.user).collect();
    let mut seats = vec![None; people.len()];
    if company.is_rated() && (company.is_playing() || pending) {
        let rows = super::ranked(db, company.game(), people.iter().flatten().map(UserId::as_str).collect()).await?;
        for (seat, user) in seats.iter_mut().zip(&people) {
            *seat = user.as_ref().map(|user| {
                let skill = rows.get(user.as_str()).map_or(NEWCOMER, |row| row.skill_at(row.played_at));
                SeatRating { rating: whole(skill.rating), provisional: is_provisional(skill.deviation), change: None }
            });
        }
    }
    for row in change::Entity::find().filter(change::Column::TableId.eq(&id)).all(db).await? {
        if let Some(seat) = seats.get_mut(row.seat as usize) {
            let provisional = is_provisional(row.deviation);
            *seat = Some(SeatRating { rating: whole(row.rating), provisional, change: Some(row.gain()) });
        }
    }
    Ok(Json(TableRatings { pool: if company.is_rated() { Pool::Ranked } else { Pool::Casual }, seats, pending }))
}
