//! Who is there, who is missing, and the bots that stand in for them.

use std::collections::HashMap;

use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult, Millis};
use parlor_rules::{Intervention, Seat, SeatSet};

use super::Table;
use crate::wire::{Presence, Reply, Status, TimeControl};

/// Someone whose page has gone counts as reconnecting for this long.
const RECONNECTING: Millis = 15_000;
/// Someone who is there and does not move, with no clock to make them, may be replaced after this many grace times.
const IDLE_GRACES: Millis = 3;
/// Someone who has let this many turns in a row run out gets a stand-in.
const MISSED_TURNS: u32 = 3;

/// It lives in memory alone. A table that is loaded anew gives everyone their whole grace time again.
pub struct Attendance {
    /// No absence counts from before this.
    since: Millis,
    requested_at: HashMap<UserId, Millis>,
    dropped_at: HashMap<UserId, Millis>,
    /// When the game last moved on in a way that all could see.
    pub moved_at: Millis,
    /// The seats whose turn began while their table was open, and so left no notice.
    pub untold: SeatSet,
    /// What watchers were last told of each seat.
    pub shown: Vec<(Presence, bool)>,
}

impl Attendance {
    pub fn from(now: Millis) -> Self {
        Self {
            since: now,
            requested_at: HashMap::new(),
            dropped_at: HashMap::new(),
            moved_at: now,
            untold: SeatSet::EMPTY,
            shown: Vec::new(),
        }
    }

    pub fn begin_afresh(&mut self, now: Millis) {
        (self.since, self.moved_at) = (now, now);
    }

    pub fn last_seen(&self, user: &UserId) -> Millis {
        [&self.requested_at, &self.dropped_at]
            .into_iter()
            .filter_map(|at| at.get(user).copied())
            .fold(self.since, Millis::max)
    }
}

impl Table {
    /// A program that plays over HTTP has no socket, and is no leaver for that.
    pub(super) fn note_request(&mut self, user: &UserId) {
        if self.room.is_member(Some(user)) {
            self.attendance.requested_at.insert(user.clone(), self.now());
        }
    }

    pub(super) fn note_drop(&mut self, user: &UserId) {
        if self.room.is_member(Some(user)) {
            self.attendance.dropped_at.insert(user.clone(), self.now());
        }
    }

    /// For each seat, its presence and whether it may be given a stand-in.
    pub(super) fn attendance_now(&self) -> Vec<(Presence, bool)> {
        self.seats().map(|seat| (self.presence(seat), self.is_replaceable(seat))).collect()
    }

    pub(super) fn presence(&self, seat: Seat) -> Presence {
        match self.room.places[seat.index()].player() {
            Some(user) if self.audience.includes(user) => Presence::Online,
            _ if self.away_at(seat).is_some_and(|at| self.now() < at) => Presence::Reconnecting,
            _ => Presence::Away,
        }
    }

    /// Whether the seat's person has had the table open since it was loaded, and closed it.
    pub(super) fn has_dropped(&self, seat: Seat) -> bool {
        self.away_at(seat).is_some()
    }

    pub(super) fn is_replaceable(&self, seat: Seat) -> bool {
        self.replaceable_at(seat).is_some_and(|at| at <= self.now())
    }

    /// When someone whose page has gone stops counting as reconnecting.
    fn away_at(&self, seat: Seat) -> Option<Millis> {
        let user = self.room.places[seat.index()].player()?;
        Some(self.attendance.dropped_at.get(user)? + RECONNECTING.min(self.tables.0.grace))
    }

    /// In a slow game people are meant to be away, and its clock deals with those who stay so.
    fn replaceable_at(&self, seat: Seat) -> Option<Millis> {
        let room = &self.room;
        let live = room.status == Status::Playing && !room.paused && !room.clock.is_some_and(TimeControl::is_slow);
        // In a duel on a bank, a stand-in would rescue the leaver from a fallen flag.
        let duel = room.places.len() == 2 && matches!(room.clock, Some(TimeControl::Bank { .. }));
        let live = live && !(duel && self.allows(Intervention::Timeout));
        let user = room.places[seat.index()].player().filter(|_| live && room.people_seats().contains(seat))?;
        if !self.audience.includes(user) {
            return Some(self.attendance.last_seen(user) + self.tables.0.grace);
        }
        let holds_up = room.clock.is_none() && self.to_move().contains(seat);
        holds_up.then_some(self.attendance.moved_at + IDLE_GRACES * self.tables.0.grace)
    }

    /// The moments at which someone's presence, or what may be done about it, will change.
    pub(super) fn attendance_deadlines(&self) -> impl Iterator<Item = Millis> {
        let seats = self.seats().filter(|&seat| !self.audience.is_empty() || self.attendance.untold.contains(seat));
        seats.flat_map(|seat| [self.away_at(seat), self.replaceable_at(seat)]).flatten()
    }

    /// The seats that get a stand-in unasked. Others must be waiting for them, and they must have dropped out of this
    /// very sitting or be on a clock: an untimed game may be played a move a day, and there the others decide.
    pub(super) fn seats_needing_stand_ins(&self) -> SeatSet {
        let others_wait = || self.room.players().any(|player| self.audience.includes(player));
        let needs = |&seat: &Seat| {
            let Some(user) = self.room.places[seat.index()].player() else { return false };
            let dropped = self.room.clock.is_some() || self.has_dropped(seat);
            let gone = dropped && !self.audience.includes(user) && self.is_replaceable(seat) && others_wait();
            gone || (self.is_overdue(seat) && self.timing.missed(seat) + 1 >= MISSED_TURNS)
        };
        self.to_move().intersection(self.room.people_seats()).iter().filter(needs).collect()
    }

    pub(super) async fn bring_stand_in(&mut self, user: &UserId, seat: usize) -> ApiResult<Reply> {
        self.acting_seat(user, None)?;
        let seat = self.room.seat(seat)?;
        if self.room.seats_of(Some(user)).contains(seat) {
            return Err(ApiError::invalid("not_allowed", "only another player can ask for a stand-in for you"));
        }
        if !self.is_replaceable(seat) && !self.room.places[seat.index()].stand_in {
            return Err(ApiError::conflict("too_soon", "that player still has time to come back"));
        }
        self.set_stand_in(SeatSet::one(seat), true).await
    }

    pub(super) async fn come_back(&mut self, user: &UserId) -> ApiResult<Reply> {
        let seats = self.room.seats_of(Some(user)).intersection(self.room.bot_seats());
        if seats.is_empty() || self.room.status != Status::Playing {
            return Ok(Reply::DONE);
        }
        self.set_stand_in(seats, false).await
    }

    pub(super) async fn set_stand_in(&mut self, seats: SeatSet, on: bool) -> ApiResult<Reply> {
        self.edit(|room| {
            room.set_stand_in(seats, on);
            Ok(())
        })
        .await
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.room.places.len() as u8)
    }
}
