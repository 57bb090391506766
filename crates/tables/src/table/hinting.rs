//! Granting a hint. The search itself runs outside the table's task.

use std::any::Any;
use std::sync::Arc;

use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult};
use parlor_search::Title;

use super::Table;
use super::playing::decision_id;
use crate::refused;
use crate::room::not_your_seat;

/// The game, and all that the seat knows of it.
pub type Question = (Arc<Title>, Box<dyn Any + Send + Sync>);

impl Table {
    /// The hint is counted, on disk and for all to see, before it is given. One decision counts once.
    pub(super) async fn grant_hint(&mut self, user: &UserId, decision: &str) -> ApiResult<Question> {
        self.room.admits(Some(user))?;
        self.room.expect_playing()?;
        let own = self.room.seats_of(Some(user));
        if own.is_empty() {
            return Err(not_your_seat());
        }
        if !self.room.allows_hints() {
            return Err(ApiError::conflict("no_hints", "this game is played without hints"));
        }
        let mut open = own.iter().filter_map(|seat| Some((seat, self.open_decision(seat)?)));
        let stale = || ApiError::conflict("stale_decision", "that decision is not open; the game has moved on");
        let (seat, number) = open.find(|&(seat, number)| decision_id(seat, number) == decision).ok_or_else(stale)?;
        self.edit(|room| {
            let place = &mut room.places[seat.index()];
            place.hints += u32::from(place.last_hinted.replace(number) != Some(number));
            Ok(())
        })
        .await?;
        Ok((self.title.clone(), self.game.perspective(seat).map_err(refused)?))
    }
}
