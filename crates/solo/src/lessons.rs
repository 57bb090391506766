//! Lessons. Each is a real table whose deal and first moves are scripted; the page does the talking.

use axum::extract::State;
use parlor_accounts::{SignedIn, UserId};
use parlor_base::{ApiResult, Json, Path};
use parlor_lessons::{Lesson, PLAYER, Rehearsal, Remark, Step};
use parlor_rules::{Intervention, Line};
use parlor_search::Level;
use parlor_tables::wire::{Action, Occasion, OccasionKind};
use parlor_tables::{Arrangement, FinishedGame, Fortune, Terms};
use sea_orm::sea_query::OnConflict;
use sea_orm::{ColumnTrait, ConnectionTrait, DatabaseTransaction, EntityTrait, IntoActiveModel, QueryFilter};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::rows::lesson;
use crate::{Solo, SoloTable, Wording, against_bots, occasion, refused};

pub fn routes() -> OpenApiRouter<Solo> {
    OpenApiRouter::new().routes(routes!(lesson_script, begin_lesson))
}

pub fn tutorial() -> Occasion {
    occasion(OccasionKind::Tutorial, "")
}

#[derive(Serialize, ToSchema)]
struct LessonScript {
    steps: Vec<LessonStep>,
    /// The `seq` at which the script has run out.
    end: u32,
    closing: Vec<LessonRemark>,
}

#[derive(Serialize, ToSchema)]
struct LessonStep {
    /// The last asks for the moves.
    say: Vec<LessonRemark>,
    play: Vec<LessonMove>,
}

#[derive(Serialize, ToSchema)]
struct LessonMove {
    /// The table's `seq` when it is due.
    seq: u32,
    #[serde(rename = "move")]
    text: String,
}

#[derive(Serialize, ToSchema)]
struct LessonRemark {
    text: Wording,
    /// What to point at: `card:QS` is whatever the board marks with `data-card="QS"`.
    show: Vec<String>,
}

fn remarks(remarks: &[Remark]) -> Vec<LessonRemark> {
    let remark = |Remark { en, zh, show }: &Remark| LessonRemark {
        text: Wording { en: en.clone(), zh: zh.clone() },
        show: show.clone(),
    };
    remarks.iter().map(remark).collect()
}

/// A game's lesson: what is said, and the moves that are asked for.
#[utoipa::path(get, path = "/api/lessons/{game}", tag = "solo", params(("game" = String, Path)),
    responses((status = OK, body = LessonScript)))]
async fn lesson_script(State(solo): State<Solo>, Path(game): Path<String>) -> ApiResult<Json<LessonScript>> {
    let (title, lesson) = solo.part::<Lesson>(&game)?;
    let Rehearsal { cues, end, .. } = lesson.rehearse(title.rules()).map_err(refused)?;
    let step = |(step, cues): (&Step, Vec<u32>)| LessonStep {
        say: remarks(&step.say),
        play: cues.into_iter().zip(&step.play).map(|(seq, text)| LessonMove { seq, text: text.clone() }).collect(),
    };
    let steps = lesson.steps.iter().zip(cues).map(step).collect();
    Ok(Json(LessonScript { steps, end, closing: remarks(&lesson.closing) }))
}

#[derive(Deserialize, ToSchema)]
struct BeginLesson {
    /// Leave the table at which I am in the middle of it.
    #[serde(default)]
    afresh: bool,
}

/// Begin a game's lesson, or go on with it.
#[utoipa::path(post, path = "/api/lessons/{game}", tag = "solo", params(("game" = String, Path)),
    request_body = BeginLesson, responses((status = OK, body = SoloTable)))]
async fn begin_lesson(
    State(solo): State<Solo>,
    me: SignedIn,
    Path(game): Path<String>,
    Json(BeginLesson { afresh }): Json<BeginLesson>,
) -> ApiResult<Json<SoloTable>> {
    let (title, lesson) = solo.part::<Lesson>(&game)?;
    let (user, tables) = (me.id(), &solo.0.tables);
    let running = solo.running(Some(user)).await?.table(&game, &tutorial());
    if let Some(id) = running.clone().filter(|_| !afresh) {
        return Ok(Json(SoloTable { id }));
    }
    tables.allow_another_table(user).await?;
    if let Some(id) = running {
        tables.act(&id, user, Action::Leave).await?;
    }
    let Rehearsal { opening, script, .. } = lesson.rehearse(title.rules()).map_err(refused)?;
    let terms = Terms {
        earns: false,
        // Either would lead the player off the script.
        hints: false,
        takebacks: false,
        fortune: Fortune::Seeded(lesson.seed),
        script,
        bots_prefer: lesson.bots_prefer.clone(),
        ..Terms::default()
    };
    let table = against_bots(&game, user, lesson.seats - 1, Level::Beginner, tutorial());
    let id = tables.arrange(Arrangement { options: lesson.options.clone(), terms, opening, ..table }).await?;
    Ok(Json(SoloTable { id }))
}

pub async fn finished(db: &impl ConnectionTrait, user: Option<&UserId>) -> ApiResult<Vec<lesson::Model>> {
    let Some(user) = user else { return Ok(Vec::new()) };
    Ok(lesson::Entity::find().filter(lesson::Column::UserId.eq(user.as_str())).all(db).await?)
}

/// A lesson is finished by playing its game to the end, won or lost.
pub async fn tick_off(db: &DatabaseTransaction, game: &FinishedGame, user: &UserId) -> ApiResult<()> {
    if game.log.contains(&Line::Intervention(PLAYER, Intervention::Resign)) {
        return Ok(());
    }
    let row = lesson::Model { user_id: user.to_string(), game: game.game.clone(), finished_at: game.finished_at };
    let once = OnConflict::columns([lesson::Column::UserId, lesson::Column::Game]).do_nothing().to_owned();
    lesson::Entity::insert(row.into_active_model()).on_conflict(once).exec_without_returning(db).await?;
    Ok(())
}
