//! The lobby and "your games", and the word that they have changed.

use std::sync::Arc;
use std::time::Duration;

use parlor_accounts::UserId;
use parlor_base::{ApiResult, Bus, Millis, Subject};
use parlor_rules::SeatSet;
use tokio::sync::Notify;

use crate::Tables;
use crate::room::{People, Room};
use crate::storage::Stored;
use crate::wire::{Status, Summary, TableList, TablePush};

const LOBBY_LIMIT: u64 = 100;
const MY_TABLES_LIMIT: u64 = 500;
/// The lobby leaves out a table at which nothing has happened for this long. Its members still have it.
const LOBBY_PATIENCE: Millis = 6 * 60 * 60 * 1000;
/// Every open lobby asks again when told, so they are told no more often than this.
const LOBBY_PACE: Duration = Duration::from_millis(500);

/// Carries [`TablePush::Lobby`].
pub fn lobby_subject() -> Subject {
    Subject::named("lobby")
}

impl Tables {
    pub async fn lobby(&self, user: Option<&UserId>) -> ApiResult<TableList> {
        self.list(self.0.storage.listed(self.0.clock.now() - LOBBY_PATIENCE, LOBBY_LIMIT).await?, user).await
    }

    /// Someone's unfinished tables, those where it is their turn first.
    pub async fn unfinished(&self, user: &UserId) -> ApiResult<TableList> {
        let mut list = self.list(self.0.storage.ongoing(user, MY_TABLES_LIMIT).await?, Some(user)).await?;
        list.tables.sort_by_key(|table| !table.my_turn);
        Ok(list)
    }

    pub(crate) async fn list(&self, tables: Vec<Stored>, user: Option<&UserId>) -> ApiResult<TableList> {
        let named: Vec<_> = tables.iter().flat_map(|table| table.room.named()).collect();
        let people = People::fetch(&self.0.accounts, &named).await?;
        let summary = |Stored { id, room, to_move, timing, active_at, .. }| Summary {
            id,
            status: room.status,
            visibility: room.visibility,
            host: people.get(&room.host),
            spectators: room.spectators,
            seats: room.seat_infos(&people),
            my_seats: room.seats_of(user),
            my_turn: !room.seats_of(user).intersection(to_move).is_empty(),
            clock: room.clock,
            my_time_left: room
                .seats_of(user)
                .iter()
                .filter_map(|seat| timing.deadline(seat))
                .min()
                .map(|at| (at - self.0.uptime.now(&room.game)).max(0)),
            active_at,
            occasion: room.occasion,
            game: room.game,
            options: Arc::unwrap_or_clone(room.options),
        };
        Ok(TableList { tables: tables.into_iter().map(summary).collect() })
    }
}

/// Tells people when a list of theirs is out of date.
pub struct Announcer {
    bus: Bus,
    lobby_changed: Arc<Notify>,
}

impl Announcer {
    pub fn start(bus: Bus) -> Self {
        let announcer = Self { bus: bus.clone(), lobby_changed: Arc::default() };
        let changed = announcer.lobby_changed.clone();
        tokio::spawn(async move {
            loop {
                changed.notified().await;
                bus.publish(&lobby_subject(), &TablePush::Lobby);
                tokio::time::sleep(LOBBY_PACE).await;
            }
        });
        announcer
    }

    pub fn bus(&self) -> &Bus {
        &self.bus
    }

    pub fn room_changed(&self, old: Option<&Room>, new: &Room) {
        if new.status == Status::Over && old.is_none_or(|old| old.status != Status::Over) {
            self.bus.publish(&Tables::endings(), &new.occasion);
        }
        let rooms = || old.into_iter().chain([new]);
        if rooms().any(Room::is_listed) {
            self.lobby_changed.notify_one();
        }
        let mut concerned: Vec<_> = rooms().flat_map(Room::named).map(UserId::as_str).collect();
        concerned.sort_unstable();
        concerned.dedup();
        concerned.into_iter().for_each(|user| self.bus.publish(&Subject::user(user), &TablePush::Mine));
    }

    pub fn joined(&self, table: &str, user: &UserId) {
        self.bus.publish(&Tables::joins(), &(table, user));
    }

    pub fn turn_notices_wait(&self) {
        self.bus.publish(&Tables::turn_notices(), &());
    }

    /// Tells those whose turn has come or gone.
    pub fn turn_changed(&self, room: &Room, old: SeatSet, new: SeatSet) {
        let seats = old.iter().chain(new.iter()).filter(|&seat| old.contains(seat) != new.contains(seat));
        for user in seats.filter_map(|seat| room.places[seat.index()].player()) {
            self.bus.publish(&Subject::user(user.as_str()), &TablePush::Mine);
        }
    }
}
