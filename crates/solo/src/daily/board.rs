//! The day's challenges and their leaderboards, as they are shown.

use axum::extract::State;
use parlor_accounts::{Person, SignedIn, UserId, Visitor};
use parlor_base::{ApiError, ApiResult, Json, Millis, Path, Query};
use parlor_lessons::Daily;
use parlor_rules::JsonOptions;
use parlor_search::Level;
use parlor_tables::wire::{LevelSchema, OccasionKind};
use sea_orm::sea_query::Expr;
use sea_orm::{ColumnTrait, EntityTrait, PaginatorTrait, QueryFilter, QueryOrder, QuerySelect, Select};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::{Day, Standing};
use crate::rows::attempt::{self, Column};
use crate::{Running, Solo, SoloTable, Wording, occasion};

const LEADERS: u64 = 10;

pub fn routes() -> OpenApiRouter<Solo> {
    OpenApiRouter::new().routes(routes!(daily_challenges)).routes(routes!(daily_board, begin_daily))
}

#[derive(Serialize, ToSchema)]
struct DailyChallenge {
    game: String,
    /// The date in UTC.
    day: String,
    /// In milliseconds since 1970.
    #[schema(value_type = i64)]
    ends_at: Millis,
    /// The milliseconds until then, for a device whose time is wrong; 0 for a past day.
    #[schema(value_type = i64)]
    ends_in: Millis,
    goal: Wording,
    bots: usize,
    #[schema(value_type = LevelSchema)]
    level: Level,
    #[schema(value_type = HashMap<String, Value>)]
    options: JsonOptions,
    /// The names of a result's figures.
    measures: Vec<Wording>,
    /// How many are on the leaderboard.
    ranked: u64,
    /// My first attempt.
    #[schema(required)]
    mine: Option<DailyAttempt>,
    /// Where I am in the middle of it, as a first attempt or for practice.
    #[schema(required)]
    table: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct DailyAttempt {
    table: String,
    standing: Standing,
    won: bool,
    /// `null` until the game is over, and for good if it was left.
    #[schema(required)]
    figures: Option<Vec<i32>>,
    /// From 1; equal results share a rank.
    #[schema(required)]
    rank: Option<u64>,
}

#[derive(Serialize, ToSchema)]
struct DailyLeader {
    user: Person,
    rank: usize,
    won: bool,
    figures: Vec<i32>,
}

#[derive(Serialize, ToSchema)]
struct DailyBoard {
    challenge: DailyChallenge,
    /// The best ten; of equals, those who finished first.
    leaders: Vec<DailyLeader>,
}

fn ranked(game: &str, day: Day) -> Select<attempt::Entity> {
    attempt::Entity::find()
        .filter(Column::Day.eq(day.0))
        .filter(Column::Game.eq(game))
        .filter(Column::Merit.is_not_null())
        .filter(parlor_community::names_nobody_banned(Expr::col((attempt::Entity, Column::UserId))))
}

fn figures(row: &attempt::Model) -> Option<Vec<i32>> {
    serde_json::from_str(row.figures.as_ref()?).ok()
}

impl Solo {
    async fn challenge(
        &self,
        game: &str,
        day: Day,
        user: Option<&UserId>,
        running: &Running,
    ) -> ApiResult<DailyChallenge> {
        let ((_, daily), db) = (self.part::<Daily>(game)?, self.0.store.reader());
        let mut mine = None;
        if let Some(user) = user
            && let Some(row) = attempt::Entity::find_by_id((user.to_string(), game.to_owned(), day.0)).one(db).await?
        {
            let rank = match row.merit {
                Some(merit) => Some(1 + ranked(game, day).filter(Column::Merit.gt(merit)).count(db).await?),
                None => None,
            };
            mine = Some(DailyAttempt {
                figures: figures(&row),
                table: row.table_id,
                standing: row.standing,
                won: row.won,
                rank,
            });
        }
        Ok(DailyChallenge {
            game: game.into(),
            day: day.to_string(),
            ends_at: day.end(),
            ends_in: (day.end() - self.0.clock.now()).max(0),
            goal: (&daily.goal).into(),
            bots: daily.bots,
            level: daily.level,
            options: (daily.options)(day.0),
            measures: daily.measures.iter().map(Wording::from).collect(),
            ranked: ranked(game, day).count(db).await?,
            mine,
            table: running.table(game, &occasion(OccasionKind::Daily, day)),
        })
    }

    async fn leaders(&self, game: &str, day: Day) -> ApiResult<Vec<DailyLeader>> {
        let best = ranked(game, day).order_by_desc(Column::Merit).order_by_asc(Column::FinishedAt).limit(LEADERS);
        let rows = best.all(self.0.store.reader()).await?;
        let ids: Vec<UserId> = rows.iter().map(|row| row.user_id.clone().into()).collect();
        let mut people = self.0.accounts.people(&ids.iter().collect::<Vec<_>>()).await?;
        let leader = |(row, id): (&attempt::Model, UserId)| DailyLeader {
            user: people.remove(&id).unwrap_or_else(|| Person::anonymous(id)),
            rank: 1 + rows.iter().filter(|other| other.merit > row.merit).count(),
            won: row.won,
            figures: figures(row).unwrap_or_default(),
        };
        Ok(rows.iter().zip(ids).map(leader).collect())
    }
}

/// Today's challenge in each game, with my attempt.
#[utoipa::path(get, path = "/api/daily", tag = "solo", responses((status = OK, body = Vec<DailyChallenge>)))]
async fn daily_challenges(State(solo): State<Solo>, visitor: Visitor) -> ApiResult<Json<Vec<DailyChallenge>>> {
    let (user, today) = (visitor.id(), Day::at(solo.0.clock.now()));
    let running = solo.running(user.as_ref()).await?;
    let mut challenges = Vec::new();
    for title in solo.0.catalog.iter() {
        if title.extra::<Daily>().is_some() {
            challenges.push(solo.challenge(title.id(), today, user.as_ref(), &running).await?);
        }
    }
    Ok(Json(challenges))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Which {
    /// A date in UTC, such as `2026-12-31`; today by default.
    day: Option<String>,
}

/// One challenge, today's or an earlier one, with its leaderboard.
#[utoipa::path(get, path = "/api/daily/{game}", tag = "solo", params(("game" = String, Path), Which),
    responses((status = OK, body = DailyBoard)))]
async fn daily_board(
    State(solo): State<Solo>,
    visitor: Visitor,
    Path(game): Path<String>,
    Query(which): Query<Which>,
) -> ApiResult<Json<DailyBoard>> {
    let (user, today) = (visitor.id(), Day::at(solo.0.clock.now()));
    let day = which.day.map_or(Ok(today), |day| day.parse())?;
    if day > today {
        return Err(ApiError::invalid("bad_day", "that day has not begun"));
    }
    let challenge = solo.challenge(&game, day, user.as_ref(), &solo.running(user.as_ref()).await?).await?;
    Ok(Json(DailyBoard { challenge, leaders: solo.leaders(&game, day).await? }))
}

/// Begin today's challenge, or go on with it. Only an account's first attempt is ranked; later ones are practice.
#[utoipa::path(post, path = "/api/daily/{game}", tag = "solo", params(("game" = String, Path)),
    responses((status = OK, body = SoloTable)))]
async fn begin_daily(State(solo): State<Solo>, me: SignedIn, Path(game): Path<String>) -> ApiResult<Json<SoloTable>> {
    Ok(Json(SoloTable { id: solo.begin_daily(&me.0.user, &game).await? }))
}
