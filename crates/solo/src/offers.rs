//! What each game offers to one player, and how far someone has come with it.

use axum::extract::State;
use parlor_accounts::Visitor;
use parlor_base::{ApiResult, Json};
use parlor_lessons::{Campaign, Daily, Lesson, Puzzles};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::{Solo, Wording, campaign, lessons, puzzles};

pub fn routes() -> OpenApiRouter<Solo> {
    OpenApiRouter::new().routes(routes!(solo_offers))
}

#[derive(Serialize, ToSchema)]
struct SoloOffer {
    game: &'static str,
    #[schema(required)]
    lesson: Option<LessonOffer>,
    daily: bool,
    #[schema(required)]
    puzzles: Option<SoloTally>,
    #[schema(required)]
    campaign: Option<SoloTally>,
}

#[derive(Serialize, ToSchema)]
struct LessonOffer {
    about: Wording,
    minutes: u32,
    finished: bool,
    /// Where I am in the middle of it.
    #[schema(required)]
    table: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct SoloTally {
    done: usize,
    of: usize,
}

/// For each game, whether it has a lesson, a daily challenge, puzzles and a campaign, with my progress.
#[utoipa::path(get, path = "/api/solo", tag = "solo", responses((status = OK, body = Vec<SoloOffer>)))]
async fn solo_offers(State(solo): State<Solo>, visitor: Visitor) -> ApiResult<Json<Vec<SoloOffer>>> {
    let (db, user) = (solo.0.store.reader(), visitor.id());
    let user = user.as_ref();
    let (running, finished) = (solo.running(user).await?, lessons::finished(db, user).await?);
    let mut offers = Vec::new();
    for title in solo.0.catalog.iter() {
        let game = title.id();
        let lesson = title.extra().map(|lesson: &Lesson| LessonOffer {
            about: (&lesson.about).into(),
            minutes: lesson.minutes,
            finished: finished.iter().any(|row| row.game == game),
            table: running.table(game, &lessons::tutorial()),
        });
        let mut offer =
            SoloOffer { game, lesson, daily: title.extra::<Daily>().is_some(), puzzles: None, campaign: None };
        if let Some(Puzzles { tiers, .. }) = title.extra() {
            let progress = puzzles::progress(db, user, game).await?;
            let all = || tiers.iter().flat_map(|tier| &tier.puzzles);
            let solved = all().filter(|puzzle| progress.get(&puzzle.id).is_some_and(|row| row.solved_at.is_some()));
            offer.puzzles = Some(SoloTally { done: solved.count(), of: all().count() });
        }
        if let Some(Campaign { stages, .. }) = title.extra() {
            let done = campaign::prestige(&campaign::progress(db, user, game).await?);
            offer.campaign = Some(SoloTally { done, of: stages.len() });
        }
        offers.push(offer);
    }
    Ok(Json(offers))
}
