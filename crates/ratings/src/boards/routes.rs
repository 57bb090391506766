use axum::extract::State;
use parlor_accounts::{Person, UserId, Visitor};
use parlor_base::{ApiError, ApiResult, Json, Path, Query};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::ESTABLISHED;
use super::names::{self, Against};
use super::pages::{Board, Cursor};
use crate::rating::Pool;
use crate::rows::leader;
use crate::{Ratings, ladders};

const USUAL_PAGE: u64 = 25;
const LARGEST_PAGE: u64 = 100;

pub fn routes() -> OpenApiRouter<Ratings> {
    OpenApiRouter::new().routes(routes!(game_leaderboard))
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Measure {
    #[default]
    Rating,
    Wins,
}

#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Period {
    Month,
    All,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct BoardQuery {
    /// `rating` by default.
    #[param(inline)]
    by: Option<Measure>,
    /// For ratings; `ranked` by default.
    #[param(inline)]
    pool: Option<Pool>,
    /// For wins: this `month` in UTC, or by default `all` time.
    #[param(inline)]
    period: Option<Period>,
    /// For wins; `online` by default.
    #[param(inline)]
    against: Option<Against>,
    /// For wins, in a game that has divisions.
    division: Option<String>,
    /// The `next` of the page before.
    after: Option<String>,
    /// 25 by default, and at most 100.
    limit: Option<u64>,
}

#[derive(Serialize, ToSchema)]
struct LeaderboardEntry {
    /// Equal scores share one, and whoever got there first is listed first.
    rank: u64,
    user: Person,
    /// The rating, or the wins.
    score: i64,
    /// Provisional ratings come after all others.
    provisional: bool,
    games: i64,
}

#[derive(Serialize, ToSchema)]
struct Leaderboard {
    /// Accounts alone.
    entries: Vec<LeaderboardEntry>,
    /// My own line, wherever it is. A guest is told the rank that an account would give them.
    #[schema(required)]
    me: Option<LeaderboardEntry>,
    #[schema(required)]
    next: Option<String>,
}

/// One page of one of a game's boards.
#[utoipa::path(get, path = "/api/leaderboards/{game}", tag = "ratings", params(("game" = String, Path), BoardQuery),
    responses((status = OK, body = Leaderboard)))]
async fn game_leaderboard(
    State(ratings): State<Ratings>,
    visitor: Visitor,
    Path(game): Path<String>,
    Query(query): Query<BoardQuery>,
) -> ApiResult<Json<Leaderboard>> {
    let (title, by) = (ratings.title(&game)?, query.by.unwrap_or_default());
    let limit = query.limit.unwrap_or(USUAL_PAGE);
    if !(1..=LARGEST_PAGE).contains(&limit) {
        return Err(ApiError::invalid("bad_request", format!("`limit` must be from 1 to {LARGEST_PAGE}")));
    }
    let name = match by {
        Measure::Rating if query.period.is_some() || query.against.is_some() || query.division.is_some() => {
            return Err(ApiError::invalid("bad_request", "`period`, `against` and `division` go with `by=wins`"));
        }
        Measure::Rating => names::of_rating(&game, query.pool.unwrap_or_default()),
        Measure::Wins => {
            let division = query.division.as_deref().map(|id| ladders::division(title, Some(id))).transpose()?;
            let month = (query.period == Some(Period::Month)).then(|| ratings.0.clock.now());
            names::of_wins(&game, query.against.unwrap_or_default(), division.map(|division| division.id), month)
        }
    };
    let (board, after) = (Board { db: ratings.0.store.reader(), name }, query.after.map(|text| text.parse()));
    let mut lines = board.page(after.transpose()?.as_ref(), limit + 1).await?;
    let has_more = lines.len() as u64 > limit;
    lines.truncate(limit as usize);
    let mine = match visitor.id() {
        Some(me) => board.line_of(me.as_str()).await?,
        None => None,
    };

    let ids: Vec<UserId> = lines.iter().chain(&mine).map(|(_, line)| line.user_id.clone().into()).collect();
    let people = ratings.0.accounts.people(&ids.iter().collect::<Vec<_>>()).await?;
    let entry = |(rank, line): (u64, leader::Model)| {
        let (id, established) = (UserId::from(line.user_id), by == Measure::Rating && line.merit > ESTABLISHED / 2);
        LeaderboardEntry {
            rank,
            user: people.get(&id).cloned().unwrap_or_else(|| Person::anonymous(id)),
            score: if established { line.merit - ESTABLISHED } else { line.merit },
            provisional: by == Measure::Rating && !established,
            games: line.games,
        }
    };
    Ok(Json(Leaderboard {
        next: lines.last().filter(|_| has_more).map(|(_, line)| Cursor::at(line).to_string()),
        entries: lines.into_iter().map(entry).collect(),
        me: mine.map(entry),
    }))
}
