//! All that leaves a table. Whatever is said here about the game is one viewer's view, events and choices.

use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult, Outlet};
use parlor_rules::{JsonOptions, Record, Seat, Sight, Viewer};
use serde_json::Value;

use super::playing::decision_id;
use super::waiting::not_over;
use super::{Audience, Table, Watcher};
use crate::no_such_table;
use crate::room::People;
use crate::wire::{
    Decision, Frame, Motion, Outcome, Presence, Progress, ProposalInfo, RoomInfo, Status, TablePush, TableState,
};

/// The most events in a snapshot.
const HISTORY_LIMIT: u32 = 1000;
/// The most sockets that may watch without a seat, and the most that one player may have.
const SPECTATOR_LIMIT: usize = 200;
const TABS_LIMIT: usize = 32;

impl Table {
    pub(super) async fn state(&self, user: Option<&UserId>, seat: Option<usize>, moves: bool) -> ApiResult<TableState> {
        self.room.admits(user)?;
        let viewer = self.room.viewer(user, seat, self.to_move())?;
        Ok(self.state_for(user, viewer, &self.people().await?, moves))
    }

    /// The record holds every secret, so it is given only once the game is over.
    pub(super) fn record(&self, user: Option<&UserId>) -> ApiResult<Record> {
        self.room.admits(user)?;
        if self.room.status != Status::Over {
            return Err(not_over());
        }
        self.room.expect_open(self.tables.0.clock.now())?;
        Ok(self.game.record())
    }

    pub(super) async fn watch(&mut self, watcher: Watcher, since: u32) -> ApiResult<()> {
        let user = watcher.user.clone();
        self.room.admits(user.as_ref())?;
        self.room.viewer(user.as_ref(), watcher.wanted, self.to_move())?;
        self.expect_space_for(user.as_ref())?;
        if let Some(user) = user.as_ref().filter(|user| self.room.expected.contains(user)) {
            self.admit(user).await?;
        }
        if let Some(user) = &user {
            self.come_back(user).await?;
        }
        let newcomer = user.as_ref().is_some_and(|user| !self.audience.includes(user));
        self.audience.add(watcher);
        let people = self.people().await?;
        let last = self.audience.0.len() - 1;
        self.attendance.shown = self.attendance_now();
        self.send_snapshot(last, &people, since);
        if newcomer {
            self.audience.0[..last].iter().for_each(|watcher| self.send_room(watcher, &people));
        }
        Ok(())
    }

    fn expect_space_for(&self, user: Option<&UserId>) -> ApiResult<()> {
        let seated = |user| !self.room.seats_of(user).is_empty();
        let others = self.audience.0.iter().map(|watcher| watcher.user.as_ref());
        let full = match seated(user) {
            true => others.filter(|&other| other == user).count() >= TABS_LIMIT,
            false => others.filter(|&other| !seated(other)).count() >= SPECTATOR_LIMIT,
        };
        if full { Err(ApiError::conflict("too_many_watchers", "too many pages have this table open")) } else { Ok(()) }
    }

    pub(super) async fn unwatch(&mut self, key: u64) {
        let Some(user) = self.audience.remove(key).and_then(|watcher| watcher.user) else { return };
        self.note_drop(&user);
        if !self.audience.includes(&user) {
            self.show_room().await;
        }
    }

    /// Takes over the watchers from before a failure. What they were last shown may be behind what was stored.
    pub(super) async fn take_back(&mut self, stranded: Audience) {
        self.audience = stranded;
        self.audience.0.iter_mut().for_each(|watcher| watcher.viewer = None);
        self.show_room().await;
    }

    /// Sends the room to all who watch, and a whole snapshot to any whose point of view has changed.
    pub(super) async fn show_room(&mut self) {
        let room = &self.room;
        self.audience
            .dismiss(&self.id, |user| if room.members.is_empty() { Err(no_such_table()) } else { room.admits(user) });
        self.attendance.shown = self.attendance_now();
        if self.audience.is_empty() {
            return;
        }
        let Ok(people) = self.people().await else {
            // They must not miss a change, so they are made to connect again.
            return self.audience.0.iter().for_each(|watcher| watcher.outlet.close());
        };
        for index in 0..self.audience.0.len() {
            let watcher = &self.audience.0[index];
            let held = self.room.seats_of(watcher.user.as_ref());
            let still_fits = |viewer: Viewer| viewer.seat().map_or(held.is_empty(), |seat| held.contains(seat));
            if watcher.viewer.is_some_and(still_fits) {
                self.send_room(watcher, &people);
            } else {
                self.send_snapshot(index, &people, 0);
            }
        }
    }

    /// Sends each viewer what it saw of an action. One that saw nothing gets nothing, not even a number.
    pub(super) fn show_moves(&self, sights: Vec<Sight>) {
        for Sight { viewer, mut before, frames } in sights.into_iter().filter(|sight| !sight.frames.is_empty()) {
            let frames = frames.into_iter().map(|frame| {
                let patch = before.patch_to(&frame.view);
                before = frame.view;
                Frame { events: frame.events, patch }
            });
            let (table, progress) = (self.id.clone(), self.progress(viewer, false));
            let update = TablePush::Update { table, frames: frames.collect(), progress };
            let text = Outlet::message(&update);
            for watcher in self.audience.0.iter().filter(|watcher| watcher.viewer == Some(viewer)) {
                watcher.outlet.send(text.clone());
            }
        }
    }

    fn send_room(&self, watcher: &Watcher, people: &People) {
        let room = Box::new(self.room_for(watcher.user.as_ref(), people));
        watcher.outlet.send_json(&TablePush::Room { room, clocks: self.clocks() });
    }

    fn send_snapshot(&mut self, index: usize, people: &People, since: u32) {
        let watcher = &self.audience.0[index];
        let user = watcher.user.as_ref();
        let look_from = |wanted| self.room.viewer(user, wanted, self.to_move());
        let viewer = look_from(watcher.wanted).or_else(|_| look_from(None)).unwrap_or(Viewer::Spectator);
        let events = self.game.events(viewer, since.max(self.game.seen(viewer).saturating_sub(HISTORY_LIMIT)));
        let state = Box::new(self.state_for(user, viewer, people, false));
        watcher.outlet.send_json(&TablePush::Snapshot { table: self.id.clone(), state, events });
        self.audience.0[index].viewer = (self.room.status != Status::Waiting).then_some(viewer);
    }

    async fn people(&self) -> ApiResult<People> {
        let ids: Vec<_> = self.room.named().chain(self.audience.people()).collect();
        People::fetch(&self.tables.0.accounts, &ids).await
    }

    fn state_for(&self, user: Option<&UserId>, viewer: Viewer, people: &People, with_moves: bool) -> TableState {
        TableState {
            status: self.room.status,
            seat: viewer.seat().map(Seat::index),
            view: if self.room.status == Status::Waiting { Value::Null } else { self.game.view(viewer) },
            progress: self.progress(viewer, with_moves),
            room: self.room_for(user, people),
        }
    }

    fn progress(&self, viewer: Viewer, with_moves: bool) -> Progress {
        let decision = viewer.seat().and_then(|seat| {
            Some(Decision {
                id: decision_id(seat, self.open_decision(seat)?),
                choices: self.game.choices(seat),
                moves: with_moves.then(|| self.game.moves(seat)),
            })
        });
        // That another seat could take something back would tell of its hidden move.
        let own = self.room.seats_of(viewer.seat().and_then(|seat| self.room.places[seat.index()].player()));
        let takeback = own.iter().filter(|&seat| self.may_take_back(seat)).map(Seat::index).collect();
        Progress { seq: self.game.seen(viewer), to_move: self.to_move(), decision, takeback, clocks: self.clocks() }
    }

    fn room_for(&self, user: Option<&UserId>, people: &People) -> RoomInfo {
        let room = &self.room;
        let watching = self.audience.people().into_iter().filter(|&user| room.seats_of(Some(user)).is_empty());
        let mut seats = room.seat_infos(people);
        for (seat, (presence, replaceable)) in seats.iter_mut().zip(self.attendance_now()) {
            (seat.online, seat.presence, seat.replaceable) = (presence == Presence::Online, presence, replaceable);
        }
        let proposal = room.proposal.as_ref().map(|proposal| ProposalInfo {
            motion: proposal.motion,
            seat: proposal.seat.index(),
            waiting_for: self.yet_to_agree(proposal),
        });
        let teams = self.title.rules().info().teams;
        RoomInfo {
            id: self.id.clone(),
            game: room.game.clone(),
            status: room.status,
            visibility: room.visibility,
            code: room.is_member(user).then(|| self.code.clone()),
            host: people.get(&room.host),
            options: JsonOptions::clone(&room.options),
            spectators: room.spectators,
            watching: watching.map(|user| people.get(user)).collect(),
            seats,
            picks: self.game.picks(),
            team_names: room.team_names.clone(),
            team_namers: teams.iter().map(|team| room.team_namer(team).cloned()).collect(),
            my_seats: room.seats_of(user),
            draw_offer: proposal.as_ref().filter(|open| open.motion == Motion::Draw).map(|offer| offer.seat),
            rematch: room.rematch.as_ref().map(|(id, _)| id.clone()),
            rematch_game: room.rematch.as_ref().map(|(_, game)| game.clone()),
            clock: room.clock,
            proposal,
            paused: room.paused,
            rated: room.rated,
            occasion: room.occasion.clone(),
            terms: room.terms_info(self.tables.0.clock.now()),
            evening: room.standings(people),
            outcome: room.outcome.as_ref().map(Outcome::from),
        }
    }
}
