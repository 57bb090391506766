//! Campaigns: stages that an account wins in order.

use axum::extract::State;
use parlor_accounts::{Registered, UserId, Visitor};
use parlor_base::{ApiError, ApiResult, Json, Millis, Path};
use parlor_lessons::{Campaign, PLAYER, Stage};
use parlor_search::Level;
use parlor_tables::wire::{LevelSchema, OccasionKind};
use parlor_tables::{Arrangement, FinishedGame};
use sea_orm::sea_query::{Expr, ExprTrait, OnConflict};
use sea_orm::{
    ColumnTrait, Condition, ConnectionTrait, DatabaseTransaction, EntityTrait, IntoActiveModel, QueryFilter,
    TransactionTrait,
};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::rows::stage::{self, Column};
use crate::{Solo, SoloTable, Wording, against_bots, occasion};

pub fn routes() -> OpenApiRouter<Solo> {
    OpenApiRouter::new().routes(routes!(campaign)).routes(routes!(begin_stage))
}

#[derive(Serialize, ToSchema)]
struct CampaignState {
    /// How many stages I have won, which is also the number of the next one.
    prestige: usize,
    /// What prestige is good for.
    boon: Wording,
    stages: Vec<CampaignStage>,
}

#[derive(Serialize, ToSchema)]
struct CampaignStage {
    name: Wording,
    period: Wording,
    story: Wording,
    bots: usize,
    #[schema(value_type = LevelSchema)]
    level: Level,
    /// Up to and including my first win.
    attempts: i32,
    #[schema(required, value_type = Option<i64>)]
    won_at: Option<Millis>,
    /// Where I am in the middle of it.
    #[schema(required)]
    table: Option<String>,
}

/// A game's campaign, with my progress.
#[utoipa::path(get, path = "/api/campaigns/{game}", tag = "solo", params(("game" = String, Path)),
    responses((status = OK, body = CampaignState)))]
async fn campaign(
    State(solo): State<Solo>,
    visitor: Visitor,
    Path(game): Path<String>,
) -> ApiResult<Json<CampaignState>> {
    let ((_, campaign), user) = (solo.part::<Campaign>(&game)?, visitor.id());
    let running = solo.running(user.as_ref()).await?;
    let rows = progress(solo.0.store.reader(), user.as_ref(), &game).await?;
    let shown = |(number, stage): (usize, &Stage)| {
        let row = rows.iter().find(|row| row.stage as usize == number);
        CampaignStage {
            name: (&stage.name).into(),
            period: (&stage.period).into(),
            story: (&stage.story).into(),
            bots: stage.bots,
            level: stage.level,
            attempts: row.map_or(0, |row| row.attempts),
            won_at: row.and_then(|row| row.won_at),
            table: running.table(&game, &occasion(OccasionKind::Campaign, number)),
        }
    };
    let stages = campaign.stages.iter().enumerate().map(shown).collect();
    Ok(Json(CampaignState { prestige: prestige(&rows), boon: (&campaign.boon).into(), stages }))
}

/// Begin a stage, counted from 0, or go on with it. One that is won may be played again, for no more prestige.
#[utoipa::path(post, path = "/api/campaigns/{game}/{stage}", tag = "solo",
    params(("game" = String, Path), ("stage" = usize, Path)), responses((status = OK, body = SoloTable)))]
async fn begin_stage(
    State(solo): State<Solo>,
    me: Registered,
    Path((game, number)): Path<(String, usize)>,
) -> ApiResult<Json<SoloTable>> {
    let ((_, campaign), user, tables) = (solo.part::<Campaign>(&game)?, me.id(), &solo.0.tables);
    let stage =
        campaign.stages.get(number).ok_or_else(|| ApiError::not_found("not_found", "there is no such stage"))?;
    let occasion = occasion(OccasionKind::Campaign, number);
    if let Some(id) = solo.running(Some(user)).await?.table(&game, &occasion) {
        return Ok(Json(SoloTable { id }));
    }
    let prestige = prestige(&progress(solo.0.store.reader(), Some(user), &game).await?);
    if number > prestige {
        return Err(ApiError::conflict("stage_locked", "the stages before it must be won first"));
    }
    tables.allow_another_table(user).await?;
    let mut options = stage.options.clone();
    (campaign.favour)(prestige as u32, &mut options);

    let transaction = solo.0.store.writer().begin().await?;
    if number == prestige {
        let row = stage::Model {
            user_id: user.to_string(),
            game: game.clone(),
            stage: number as i32,
            attempts: 1,
            won_at: None,
        };
        let one_more = OnConflict::columns([Column::UserId, Column::Game, Column::Stage])
            .value(Column::Attempts, Expr::col((stage::Entity, Column::Attempts)).add(1))
            .to_owned();
        stage::Entity::insert(row.into_active_model())
            .on_conflict(one_more)
            .exec_without_returning(&transaction)
            .await?;
    }
    let table = Arrangement { options, ..against_bots(&game, user, stage.bots, stage.level, occasion) };
    let arranged = tables.arrange_in(&transaction, table).await?;
    transaction.commit().await?;
    Ok(Json(SoloTable { id: tables.open_arranged(arranged).await }))
}

fn of(user: &UserId, game: &str) -> Condition {
    Condition::all().add(Column::UserId.eq(user.as_str())).add(Column::Game.eq(game))
}

pub async fn progress(db: &impl ConnectionTrait, user: Option<&UserId>, game: &str) -> ApiResult<Vec<stage::Model>> {
    let Some(user) = user else { return Ok(Vec::new()) };
    Ok(stage::Entity::find().filter(of(user, game)).all(db).await?)
}

pub fn prestige(progress: &[stage::Model]) -> usize {
    progress.iter().filter(|row| row.won_at.is_some()).count()
}

/// Notes the first win of a stage.
pub async fn advance(db: &DatabaseTransaction, game: &FinishedGame, user: &UserId, stage: &str) -> ApiResult<()> {
    let seat = &game.seats[PLAYER.index()];
    if seat.won && !seat.left {
        let stage: i32 = stage.parse().map_err(ApiError::internal)?;
        let unwon = of(user, &game.game).add(Column::Stage.eq(stage)).add(Column::WonAt.is_null());
        stage::Entity::update_many()
            .col_expr(Column::WonAt, Expr::value(game.finished_at))
            .filter(unwon)
            .exec(db)
            .await?;
    }
    Ok(())
}
