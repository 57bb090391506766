//! Which finished games count for ratings and boards.

use parlor_accounts::{AfterCommit, async_trait};
use parlor_base::{ApiError, ApiResult};
use parlor_feats::{Feats, Stored, Verdict};
use parlor_rules::Seat;
use parlor_tables::{Consumer, FinishedGame};
use sea_orm::DatabaseTransaction;

use crate::{Ratings, boards, rating};

#[async_trait]
impl Consumer for Ratings {
    /// Whether it was a game with bots that was cut short. Bots agree to any options, also to those that decide it.
    type Findings = bool;

    async fn study(&self, game: &FinishedGame) -> ApiResult<bool> {
        if !is_fair(game) || game.seats.iter().all(|seat| seat.bot.is_none()) {
            return Ok(false);
        }
        let game = game.clone();
        tokio::task::spawn_blocking(move || was_cut_short(&game)).await.map_err(ApiError::internal)?
    }

    async fn apply(
        &self,
        db: &DatabaseTransaction,
        game: &FinishedGame,
        cut_short: bool,
        _: &mut AfterCommit,
    ) -> ApiResult<()> {
        if game.earns && is_fair(game) && !cut_short {
            rating::rate(db, game).await?;
            boards::count_wins(db, game).await?;
        }
        Ok(())
    }
}

/// On any other occasion the deal may be known, or the sides unequal.
fn is_fair(game: &FinishedGame) -> bool {
    game.even_start && game.occasion.as_ref().is_none_or(|occasion| occasion.kind.is_contest())
}

/// Whether it was over before it had really begun for someone who did not give it up.
fn was_cut_short(game: &FinishedGame) -> ApiResult<bool> {
    let Some(feats) = game.title.extra::<Feats>() else { return Ok(false) };
    let people = Seat::all(game.seats.len() as u8).filter(|seat| game.seats[seat.index()].bot.is_none());
    let people: Vec<_> = people.map(|seat| (seat, Verdict::of(&game.outcome, seat))).collect();
    let stored =
        Stored { version: game.rules_version, seats: game.seats.len(), options: &game.options, lines: &game.log };
    let deeds = feats.judge(&stored, &people).map_err(ApiError::internal)?;
    Ok(deeds.iter().any(|deeds| deeds.hollow && !deeds.resigned))
}
