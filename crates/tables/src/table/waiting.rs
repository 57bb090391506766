//! Before and after a game: coming in, starting, the host's role, and the rematch.

use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult, Millis};
use parlor_rules::{Action, Seat};

use super::Table;
use super::commit::Deed;
use crate::refused;
use crate::room::{Room, not_your_seat};
use crate::storage::NewRoom;
use crate::wire::{Rematch, Reply, Seated, Status};

impl Table {
    pub(super) async fn admit(&mut self, user: &UserId) -> ApiResult<Seated> {
        self.edit(|room| room.admit(user)).await?;
        Ok(self.seated(self.room.seats_of(Some(user)).first()))
    }

    pub(super) async fn sit(&mut self, user: &UserId, wanted: Option<usize>) -> ApiResult<Seated> {
        let mut taken = None;
        self.edit(|room| room.sit(user, wanted).map(|seat| taken = Some(seat))).await?;
        Ok(self.seated(taken))
    }

    fn seated(&self, seat: Option<Seat>) -> Seated {
        Seated { id: self.id.clone(), seat: seat.map(Seat::index) }
    }

    /// Asking again is harmless.
    pub(super) async fn start_by(&mut self, user: &UserId) -> ApiResult<Reply> {
        self.room.expect_host(user)?;
        if self.room.status == Status::Playing {
            return Ok(Reply::DONE);
        }
        self.start(self.room.clone()).await
    }

    pub(super) async fn start(&mut self, mut room: Room) -> ApiResult<Reply> {
        self.game = room.start(self.title.rules())?;
        self.attendance.begin_afresh(self.now());
        self.commit(Deed { action: Some(Action::Begin), room: Some(room), ..Deed::default() }).await?;
        Ok(Reply::DONE)
    }

    /// The next table, made by the first player to ask. A spectator can only follow.
    pub(super) async fn rematch(&mut self, user: &UserId, game: Option<&str>) -> ApiResult<Rematch> {
        if self.room.status != Status::Over {
            return Err(not_over());
        }
        if let Some((id, _)) = &self.room.rematch
            && let Some(next) = self.tables.0.storage.find(id).await?
        {
            // It may have been made private since. Those who were at this table still belong there.
            if !self.room.is_member(Some(user)) {
                next.room.admits(Some(user))?;
            }
            return Ok(Rematch { id: id.clone() });
        }
        if self.room.seats_of(Some(user)).is_empty() && self.room.host != *user {
            return Err(not_your_seat());
        }
        self.tables.allow_another_table(user).await?;
        let title = self.tables.0.catalog.get(game.unwrap_or(&self.room.game)).map_err(refused)?;
        let next = self.room.again(user, title.rules())?;
        next.places
            .iter()
            .filter_map(|place| place.bot)
            .try_for_each(|level| self.tables.bot_settings().allow(level))?;
        if let Some(supplier) = self.tables.supplier(&next.game) {
            let players: Vec<_> = next.players().chain([user]).cloned().collect();
            supplier.allow_again(&players, &next.options).await?;
        }
        let spawn = NewRoom::new(next.clone());
        let id = spawn.id.clone();
        let room = Room { rematch: Some((id.clone(), next.game.clone())), ..self.room.clone() };
        self.commit(Deed { room: Some(room), spawn: Some(spawn), ..Deed::default() }).await?;
        self.tables.0.announcer.room_changed(None, &next);
        Ok(Rematch { id })
    }

    /// When the host's role will pass on, if the host stays away and another player stays.
    pub(super) fn host_deadline(&self) -> Option<Millis> {
        let here = |user| self.audience.includes(user);
        let deserted = self.room.status == Status::Waiting && !here(&self.room.host) && self.room.players().any(here);
        deserted.then(|| self.attendance.last_seen(&self.room.host) + self.tables.0.grace)
    }

    pub(super) async fn replace_absent_host(&mut self) {
        let mut room = self.room.clone();
        if room.pass_host(|user| self.audience.includes(user)) {
            self.commit(Deed { room: Some(room), ..Deed::default() }).await.ok();
        }
    }
}

pub(super) fn not_over() -> ApiError {
    ApiError::conflict("not_over", "the game is not over yet")
}
