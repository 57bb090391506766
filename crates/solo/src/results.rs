//! Hands each finished game to the part that arranged it.

use parlor_accounts::{AfterCommit, async_trait};
use parlor_base::ApiResult;
use parlor_lessons::{Mark, PLAYER};
use parlor_tables::wire::OccasionKind;
use parlor_tables::{Consumer, FinishedGame};
use sea_orm::DatabaseTransaction;

use crate::{Solo, campaign, daily, lessons};

#[async_trait]
impl Consumer for Solo {
    type Findings = Option<Mark>;

    async fn study(&self, game: &FinishedGame) -> ApiResult<Option<Mark>> {
        let is_daily = game.occasion.as_ref().is_some_and(|occasion| occasion.kind == OccasionKind::Daily);
        if is_daily { daily::mark(game).await } else { Ok(None) }
    }

    async fn apply(
        &self,
        db: &DatabaseTransaction,
        game: &FinishedGame,
        mark: Option<Mark>,
        _: &mut AfterCommit,
    ) -> ApiResult<()> {
        let (Some(occasion), Some(user)) = (&game.occasion, &game.seats[PLAYER.index()].person) else { return Ok(()) };
        match (occasion.kind, mark) {
            (OccasionKind::Daily, Some(mark)) => daily::enter(db, game, mark).await,
            (OccasionKind::Tutorial, _) => lessons::tick_off(db, game, user).await,
            (OccasionKind::Campaign, _) => campaign::advance(db, game, user, &occasion.reference).await,
            _ => Ok(()),
        }
    }
}
