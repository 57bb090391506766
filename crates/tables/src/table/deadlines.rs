//! What time makes due, and what a change does to the clocks.

use parlor_base::Millis;
use parlor_rules::{Action, Intervention, Seat, SeatSet};

use super::Table;
use super::commit::Deed;
use crate::notices::TurnNotice;
use crate::room::Room;
use crate::timing::{Due, Timing};
use crate::wire::{Clocks, Presence, Status, TimeControl};

impl Table {
    /// Does all that has fallen due. Each deed is a commit like any other, so it happens once, whatever crashes.
    pub(super) async fn catch_up(&mut self) {
        self.caught_up_at = self.now();
        // An arranged table's first change starts its clocks.
        if self.revision == 0 && self.room.status == Status::Playing {
            let slow = self.room.clock.is_some_and(TimeControl::is_slow);
            let remind = if slow { self.to_move() } else { SeatSet::EMPTY };
            self.commit(Deed { remind, ..Deed::default() }).await.ok();
        }
        if self.host_deadline().is_some_and(|deadline| deadline <= self.caught_up_at) {
            self.replace_absent_host().await;
        }
        let missing = self.seats_needing_stand_ins();
        if !missing.is_empty() && !self.in_doubt {
            self.set_stand_in(missing, true).await.ok();
        }
        self.carry_unopposed_proposal().await;
        // A page that was open when the turn came may have been a sleeping phone's.
        let remind: SeatSet =
            self.attendance.untold.iter().filter(|&seat| self.presence(seat) == Presence::Away).collect();
        if !remind.is_empty() && !self.in_doubt {
            self.commit(Deed { remind, ..Deed::default() }).await.ok();
        }
        // Where the game has no rule for a timeout, a bot is prompted to make the rest of the turn's moves.
        if let Some(seat) = self.to_move().iter().find(|&seat| self.is_overdue(seat))
            && self.allows(Intervention::Timeout)
            && !self.in_doubt
        {
            let action = Some(Action::Intervene(seat, Intervention::Timeout));
            let room = self.room.proposal.is_some().then(|| self.room.without_proposal());
            self.commit(Deed { action, room, ..Deed::default() }).await.ok();
        }
        if !self.audience.is_empty() && !self.in_doubt && self.attendance.shown != self.attendance_now() {
            self.show_room().await;
        }
    }

    /// The next moment at which `catch_up` may have something to do.
    pub(super) fn next_deadline(&self) -> Option<Millis> {
        if !self.seats_needing_stand_ins().is_empty() || self.unopposed_proposal().is_some() {
            return Some(self.caught_up_at);
        }
        let all = self.timing.deadlines().chain(self.attendance_deadlines()).chain(self.host_deadline());
        all.filter(|&deadline| deadline > self.caught_up_at).min()
    }

    pub(super) fn is_overdue(&self, seat: Seat) -> bool {
        self.timing.deadline(seat).is_some_and(|deadline| deadline <= self.caught_up_at)
    }

    pub(super) fn clocks(&self) -> Option<Clocks> {
        self.timing.shown(self.now())
    }

    /// The clocks once the room is `room` and these seats are to move. A bot's clock never runs.
    pub(super) fn timing_after(&self, room: &Room, to_move: SeatSet) -> Option<Timing> {
        let control = room.clock.filter(|_| room.status != Status::Waiting)?;
        // Where people did not choose each other, one who never begins must not hold the others for ever.
        let is_contest = room.occasion.as_ref().is_some_and(|occasion| occasion.kind.is_contest());
        let seats = if self.game.clocks_run() || is_contest {
            to_move.intersection(room.people_seats())
        } else {
            SeatSet::EMPTY
        };
        let due = Due { seats, turn: self.game.turn(), paused: room.paused };
        let timing = self.timing.advanced(control, room.places.len(), &due, self.now());
        // The end of the game stops the clocks where they stand, so that a fallen flag shows as one.
        Some(if room.status == Status::Over { self.timing.stopped(self.now()) } else { timing })
    }

    /// Word for those of these seats, whose turn has just begun, who may not be looking.
    pub(super) fn turn_notices(&self, room: &Room, begun: SeatSet, timing: Option<&Timing>) -> Vec<TurnNotice> {
        let slow = room.clock.is_some_and(TimeControl::is_slow);
        let notice = |seat: Seat| {
            let user = room.places[seat.index()].player()?;
            let wanted = slow || (!self.audience.includes(user) && room.players().any(|other| other != user));
            let deadline = timing.and_then(|timing| timing.deadline(seat));
            wanted.then(|| TurnNotice {
                table_id: self.id.clone(),
                user_id: user.to_string(),
                game: room.game.clone(),
                slow,
                deadline_at: deadline.map(|deadline| deadline - self.now() + self.tables.0.clock.now()),
            })
        };
        begun.intersection(room.people_seats()).iter().filter_map(notice).collect()
    }
}
