use std::ops::RangeInclusive;

use axum::extract::State;
use parlor_accounts::{InBrowser, SignedIn, UserId, Visitor};
use parlor_base::{ApiError, ApiResult, Done, Json, Path};
use sea_orm::TransactionTrait;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::medals::{self, Medal, MedalId};
use crate::pay::Experience;
use crate::profiles::{Cabinet, PublicProfile};
use crate::results::Reward;
use crate::standing::Audience;
use crate::{Honours, standing};

/// The world's clocks, in minutes east of UTC.
const UTC_OFFSETS: RangeInclusive<i32> = -12 * 60..=14 * 60;

pub fn routes() -> OpenApiRouter<Honours> {
    OpenApiRouter::new()
        .routes(routes!(public_profile))
        .routes(routes!(achievements_of))
        .routes(routes!(my_achievements))
        .routes(routes!(my_honours, change_my_honours))
        .routes(routes!(mark_achievements_seen))
        .routes(routes!(my_reward))
}

/// Someone's level, statistics and newest achievements, if their profile is open to me.
#[utoipa::path(get, path = "/api/people/{user}/profile", tag = "honours", params(("user" = String, Path)),
    responses((status = OK, body = PublicProfile)))]
async fn public_profile(
    State(honours): State<Honours>,
    me: Visitor,
    Path(user): Path<UserId>,
) -> ApiResult<Json<PublicProfile>> {
    honours.profile(&user, me.id().as_ref()).await.map(Json)
}

/// Every achievement, with someone's progress.
#[utoipa::path(get, path = "/api/people/{user}/achievements", tag = "honours", params(("user" = String, Path)),
    responses((status = OK, body = Cabinet)))]
async fn achievements_of(
    State(honours): State<Honours>,
    me: Visitor,
    Path(user): Path<UserId>,
) -> ApiResult<Json<Cabinet>> {
    honours.cabinet(&user, me.id().as_ref()).await.map(Json)
}

/// Every achievement, with my progress if I am signed in.
#[utoipa::path(get, path = "/api/achievements", tag = "honours", responses((status = OK, body = Cabinet)))]
async fn my_achievements(State(honours): State<Honours>, me: Visitor) -> ApiResult<Json<Cabinet>> {
    let Some(me) = me.id() else { return Ok(Json(honours.empty_cabinet())) };
    honours.cabinet(&me, Some(&me)).await.map(Json)
}

#[derive(Serialize, ToSchema)]
struct MyHonours {
    experience: Experience,
    audience: Audience,
    /// Minutes east of UTC. Achievements for hours and days go by it.
    utc_offset: i32,
    /// The achievements that I have not been shown yet.
    unseen: Vec<Medal>,
}

impl Honours {
    async fn mine(&self, user: &UserId) -> ApiResult<MyHonours> {
        let db = self.0.store.reader();
        let (standing, earned) = (standing::of(db, user).await?, medals::of(db, user).await?);
        let unseen = earned.iter().filter(|row| !row.seen).filter_map(|row| self.medal(&row.game, &row.id, row.at));
        Ok(MyHonours {
            experience: Experience::of(standing.xp),
            audience: standing.audience,
            utc_offset: standing.utc_offset,
            unseen: unseen.collect(),
        })
    }
}

/// My level, who may see my profile, and my new achievements.
#[utoipa::path(get, path = "/api/me/honours", tag = "honours", responses((status = OK, body = MyHonours)))]
async fn my_honours(State(honours): State<Honours>, me: SignedIn) -> ApiResult<Json<MyHonours>> {
    honours.mine(me.id()).await.map(Json)
}

/// What is absent stays as it is.
#[derive(Deserialize, ToSchema)]
struct HonoursChange {
    audience: Option<Audience>,
    utc_offset: Option<i32>,
}

/// Choose who may see my profile, or say what my clock shows.
#[utoipa::path(patch, path = "/api/me/honours", tag = "honours", request_body = HonoursChange,
    responses((status = OK, body = MyHonours)))]
async fn change_my_honours(
    State(honours): State<Honours>,
    me: InBrowser,
    Json(HonoursChange { audience, utc_offset }): Json<HonoursChange>,
) -> ApiResult<Json<MyHonours>> {
    if utc_offset.is_some_and(|offset| !UTC_OFFSETS.contains(&offset)) {
        let message = format!("at utc_offset: it is from {} to {} minutes", UTC_OFFSETS.start(), UTC_OFFSETS.end());
        return Err(ApiError::invalid("bad_request", message));
    }
    let transaction = honours.0.store.writer().begin().await?;
    let mut row = standing::lock(&transaction, me.id()).await?;
    row.audience = audience.unwrap_or(row.audience);
    row.utc_offset = utc_offset.unwrap_or(row.utc_offset);
    standing::save(&transaction, row).await?;
    transaction.commit().await?;
    honours.mine(me.id()).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
struct SeenMedals {
    medals: Vec<MedalId>,
}

/// Say that I have been shown these achievements.
#[utoipa::path(post, path = "/api/me/honours/seen", tag = "honours", request_body = SeenMedals,
    responses((status = OK, body = Done)))]
async fn mark_achievements_seen(
    State(honours): State<Honours>,
    me: SignedIn,
    Json(seen): Json<SeenMedals>,
) -> ApiResult<Json<Done>> {
    honours.mark_seen(me.id(), &seen.medals).await.map(|()| Json(Done {}))
}

#[derive(Serialize, ToSchema)]
struct TableReward {
    /// `null` if I did not play there, and until a moment after the game's end.
    #[schema(required)]
    reward: Option<Reward>,
}

/// What a finished game earned me.
#[utoipa::path(get, path = "/api/tables/{id}/reward", tag = "honours", params(("id" = String, Path)),
    responses((status = OK, body = TableReward)))]
async fn my_reward(
    State(honours): State<Honours>,
    me: SignedIn,
    Path(id): Path<String>,
) -> ApiResult<Json<TableReward>> {
    Ok(Json(TableReward { reward: honours.reward_of(me.id(), &id).await? }))
}
