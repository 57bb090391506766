//! The one way in which a table changes: to disk first, and then to everyone.

use parlor_base::ApiResult;
use parlor_rules::{Action, Intervention, Seat, SeatSet, Viewer};

use super::Table;
use crate::room::Room;
use crate::storage::{Change, NewRoom, Step};
use crate::wire::{Reply, Status, TimeControl};
use crate::{Thought, refused};

/// What is to change. The default changes nothing.
#[derive(Default)]
pub struct Deed<'a> {
    /// Something for the game to carry out.
    pub action: Option<Action<'a>>,
    /// The id of the decision that the action answers.
    pub decision: Option<String>,
    /// How a bot came to the action.
    pub thought: Option<Thought>,
    pub room: Option<Room>,
    pub spawn: Option<NewRoom>,
    /// Seats to be told of a turn that is already theirs.
    pub remind: SeatSet,
}

impl Table {
    /// Changes the room alone.
    pub(super) async fn edit(&mut self, change: impl FnOnce(&mut Room) -> ApiResult<()>) -> ApiResult<Reply> {
        let mut room = self.room.clone();
        change(&mut room)?;
        if room == self.room {
            return Ok(Reply::DONE);
        }
        // A rematch starts by itself when the last of its players comes.
        let all_came = !self.room.expected.is_empty() && room.expected.is_empty() && room.places == self.room.places;
        if all_came && room.is_full() && room.status == Status::Waiting {
            return self.start(room).await;
        }
        if room.options != self.room.options || room.places.len() != self.room.places.len() {
            self.game = room.set_up(self.title.rules())?;
        }
        self.commit(Deed { room: Some(room), ..Deed::default() }).await?;
        Ok(Reply::DONE)
    }

    /// Carries out a deed, stores it, and shows it. A refusal by the rules changes nothing.
    pub(super) async fn commit(
        &mut self,
        Deed { action, decision, thought, mut room, spawn, remind }: Deed<'_>,
    ) -> ApiResult<()> {
        let (was_to_move, was_seen) = (self.to_move(), self.game.seen(Viewer::Spectator));
        let was_turn = self.game.turn();
        let (mut step, mut sights) = (None, Vec::new());
        if let Some(action) = action {
            // At the start there is no earlier view to build on, so watchers get a snapshot instead.
            let viewers = if self.room.status == Status::Waiting { Vec::new() } else { self.audience.viewers() };
            let advance = self.game.advance(action, &self.tables.luck(&self.room), &viewers).map_err(refused)?;
            let seq = if let Action::Moves(seat, _) = action { self.game.seen(Viewer::Seat(seat)) } else { 0 };
            (step, sights) = (Some(Step { lines: advance.lines, decision, seq, thought }), advance.sights);
            if let Some(outcome) = self.game.outcome() {
                let room = room.get_or_insert_with(|| self.room.clone());
                // A stand-in at the end counts as leaving, so resigning would be a way to beat someone who is away.
                if matches!(action, Action::Intervene(_, Intervention::Resign)) {
                    room.set_stand_in(outcome.winners().into_iter().collect(), false);
                }
                room.finish(Some(outcome));
            }
        }
        self.in_doubt = true;

        let after = room.as_ref().unwrap_or(&self.room);
        let to_move = if after.status == Status::Playing { self.game.next().seats() } else { SeatSet::EMPTY };
        let bot_is_due =
            !to_move.intersection(after.bot_seats()).is_empty() && !after.paused && !self.bots_are_resting();
        let public = room.is_some() || self.game.seen(Viewer::Spectator) != was_seen;
        let timing = self.timing_after(after, to_move);
        let wake_at = bot_is_due.then(|| self.now()).or_else(|| timing.as_ref()?.deadlines().min());
        let is_new =
            |&seat: &Seat| !was_to_move.contains(seat) || self.game.turn() != was_turn || remind.contains(seat);
        let begun: SeatSet = to_move.iter().filter(is_new).collect();
        let notices = self.turn_notices(after, begun, timing.as_ref());
        let looking = |seat: Seat| after.places[seat.index()].player().is_some_and(|user| self.audience.includes(user));
        let is_untold =
            |&seat: &Seat| if begun.contains(seat) { looking(seat) } else { self.attendance.untold.contains(seat) };
        let untold =
            to_move.iter().filter(|_| !after.clock.is_some_and(TimeControl::is_slow)).filter(is_untold).collect();
        let has_notices = !notices.is_empty();
        let change = Change {
            id: self.id.clone(),
            revision: self.revision,
            at: self.tables.0.clock.now(),
            public,
            to_move,
            timing: timing.clone(),
            wake_at,
            notices,
            step,
            room: room.clone(),
            spawn,
        };
        self.tables.0.storage.commit(change).await?;
        self.revision += 1;
        self.attendance.untold = untold;
        self.timing = timing.unwrap_or_default();
        if self.game.seen(Viewer::Spectator) != was_seen {
            self.attendance.moved_at = self.now();
        }
        let old_room = room.map(|room| std::mem::replace(&mut self.room, room));
        self.in_doubt = false;

        self.show_moves(sights);
        if has_notices {
            self.tables.0.announcer.turn_notices_wait();
        }
        match old_room {
            Some(old) => {
                for newcomer in self.room.members.iter().filter(|member| !old.members.contains(member)) {
                    self.tables.0.announcer.joined(&self.id, newcomer);
                }
                self.tables.0.announcer.room_changed(Some(&old), &self.room);
                self.show_room().await;
            }
            None => self.tables.0.announcer.turn_changed(&self.room, was_to_move, to_move),
        }
        Ok(())
    }
}
