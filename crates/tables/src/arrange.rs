//! Tables that the server opens and starts by itself: for a queue, a tournament, a daily challenge or a lesson.

use std::sync::Arc;

use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult, random};
use parlor_rules::{Action, JsonOptions, Line, Rules};
use parlor_search::Level;
use sea_orm::DatabaseTransaction;

use crate::fortune::TableLuck;
use crate::room::{Place, Room, Terms};
use crate::storage::{self, NewRoom, Stored};
use crate::wire::{NewTable, Occasion, Occupant, Status, TimeControl, Visibility};
use crate::{Request, Tables, refused};

#[derive(Clone, Debug, PartialEq)]
pub enum Sitter {
    Person(UserId),
    Bot(Level),
}

#[derive(Clone, Debug)]
pub struct Arrangement {
    /// The id that the table is to have. If it exists already, that table is the answer and nothing is changed.
    pub id: Option<String>,
    pub game: String,
    /// At least one is a person. The first of them is the host.
    pub seats: Vec<Sitter>,
    pub occasion: Occasion,
    pub options: JsonOptions,
    /// The current one, if none is given.
    pub rules_version: Option<u16>,
    pub clock: Option<TimeControl>,
    pub visibility: Visibility,
    pub spectators: bool,
    pub rated: bool,
    pub terms: Terms,
    /// The beginning of a log, from which the game goes on. Such a game earns nothing.
    pub opening: Vec<Line>,
}

/// A table that is written, and that nobody has been told of.
#[must_use = "pass it to `open_arranged` once the transaction is committed"]
pub struct Arranged {
    pub id: String,
    room: Room,
}

impl Arrangement {
    /// A private, untimed, casual game with the default options.
    pub fn new(game: impl Into<String>, seats: Vec<Sitter>, occasion: Occasion) -> Self {
        Self {
            id: None,
            game: game.into(),
            seats,
            occasion,
            options: JsonOptions::new(),
            rules_version: None,
            clock: None,
            visibility: Visibility::Private,
            spectators: true,
            rated: false,
            terms: Terms::default(),
            opening: Vec::new(),
        }
    }

    fn into_room(self, rules: &dyn Rules) -> ApiResult<Room> {
        let mut members = Vec::new();
        for seat in &self.seats {
            if let Sitter::Person(user) = seat
                && !members.contains(user)
            {
                members.push(user.clone());
            }
        }
        let host = members.first().ok_or_else(|| ApiError::invalid("bad_seat", "a table needs a person"))?;
        let new = NewTable {
            game: self.game,
            options: Some(self.options.clone()),
            visibility: self.visibility,
            seats: vec![Occupant::Open; self.seats.len()],
            spectators: Some(self.spectators),
            clock: self.clock,
            start: true,
        };
        let mut room = Room::open(rules, host, new)?;
        for (place, seat) in room.places.iter_mut().zip(self.seats) {
            let Place { user, bot, .. } = place;
            match seat {
                Sitter::Person(person) => *user = Some(person),
                Sitter::Bot(level) => *bot = Some(level),
            }
        }
        room.rules_version = self.rules_version.unwrap_or(room.rules_version);
        // As given, picks and all, since an opening was played under exactly these.
        room.options = Arc::new(self.options);
        room.options = room.set_up(rules)?.shared_options();
        Ok(Room {
            status: Status::Playing,
            expected: if self.occasion.kind.is_contest() { members.clone() } else { Vec::new() },
            members,
            rated: self.rated,
            occasion: Some(self.occasion),
            terms: self.terms,
            ..room
        })
    }
}

impl Tables {
    /// Opens a table and starts its game. Returns its id.
    pub async fn arrange(&self, arrangement: Arrangement) -> ApiResult<String> {
        let transaction = self.0.storage.begin().await?;
        let arranged = self.arrange_in(&transaction, arrangement).await?;
        transaction.commit().await?;
        Ok(self.open_arranged(arranged).await)
    }

    /// Writes a started table in the caller's transaction, so that it exists exactly if the caller's own rows do.
    pub async fn arrange_in(
        &self,
        transaction: &DatabaseTransaction,
        mut arrangement: Arrangement,
    ) -> ApiResult<Arranged> {
        let id = arrangement.id.take().unwrap_or_else(random::id);
        if let Some(Stored { room, .. }) = storage::find(transaction, &id).await? {
            return Ok(Arranged { id, room });
        }
        let rules = self.0.catalog.get(&arrangement.game).map_err(refused)?.rules();
        let mut lines = std::mem::take(&mut arrangement.opening);
        arrangement.terms.earns &= lines.is_empty();
        let room = arrangement.into_room(rules)?;
        // A tournament that is under way must go on, whatever has been turned off since.
        if !room.bot_seats().is_empty() && !room.is_in_tournament() {
            self.bot_settings().allow(Level::Beginner)?;
        }
        let mut game = room.set_up(rules)?;
        lines.iter().try_for_each(|line| game.replay(line)).map_err(refused)?;
        lines.extend(game.advance(Action::Begin, &self.luck(&room), &[]).map_err(refused)?.lines);
        if game.outcome().is_some() {
            return Err(ApiError::conflict("game_over", "the game is over"));
        }
        let mut new = NewRoom::new(room.clone());
        new.id = id;
        new.insert_begun(transaction, lines, game.next().seats(), self.0.clock.now(), self.0.uptime.now(&room.game))
            .await?;
        Ok(Arranged { id: new.id, room })
    }

    /// Starts the clocks and the bots of a committed table, and returns its id. If a crash comes first, the table is
    /// woken like any other that is due.
    pub async fn open_arranged(&self, Arranged { id, room }: Arranged) -> String {
        self.ask(&id, Request::Wake).await.ok();
        self.0.announcer.room_changed(None, &room);
        id
    }

    pub(crate) fn luck<'a>(&'a self, room: &'a Room) -> TableLuck<'a> {
        TableLuck { fortune: &room.terms.fortune, game: &room.game, secret: &self.0.luck_secret }
    }
}
