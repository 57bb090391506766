//! A table's settings and people: all of it but the game. These are pure rules; the table stores and shows the result.

mod evening;
mod seating;
mod settings;
mod shown;
mod terms;

use std::sync::Arc;

use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult};
use parlor_rules::{JsonOptions, Match, Outcome, PICKS, Rules, Seat, SeatSet, Viewer};
use parlor_search::Level;
use serde::{Deserialize, Serialize};
pub use shown::People;
pub use terms::{Terms, against_the_terms};

use self::evening::Tally;

use crate::wire::{Motion, NewTable, Occasion, OccasionKind, Occupant, Status, TimeControl, Visibility};
use crate::{no_such_table, refused};

/// Stored as JSON. A field added later needs a default, so that older rooms still open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub game: String,
    pub rules_version: u16,
    pub status: Status,
    pub visibility: Visibility,
    pub host: UserId,
    pub options: Arc<JsonOptions>,
    pub spectators: bool,
    pub places: Vec<Place>,
    /// The host and all who have presented the code or taken a seat, earliest first.
    pub members: Vec<UserId>,
    pub team_names: Vec<Option<String>>,
    /// Those for whom a rematch, a queue or a tournament keeps a seat, and who have not come yet.
    pub expected: Vec<UserId>,
    pub clock: Option<TimeControl>,
    /// A rated game has no pauses or takebacks, and whoever leaves it takes last place.
    pub rated: bool,
    /// What the server opened it for, unless a person did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub occasion: Option<Occasion>,
    #[serde(default, skip_serializing_if = "Terms::are_ordinary")]
    pub terms: Terms,
    pub proposal: Option<Proposal>,
    pub paused: bool,
    pub outcome: Option<Outcome>,
    /// The id and the game of the next table.
    pub rematch: Option<(String, String)>,
    pub evening: Vec<Tally>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    pub motion: Motion,
    pub seat: Seat,
    pub agreed: Vec<Seat>,
}

/// The bot that plays for someone who has left, is away, or has run out of time.
pub const STAND_IN: Level = Level::Normal;

/// A seat. With both a person and a bot, the person has left and the bot plays for them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub user: Option<UserId>,
    pub bot: Option<Level>,
    pub pick: Option<String>,
    /// The person still holds the seat, but a bot plays it until they are back.
    pub stand_in: bool,
    /// Orders the seats by when they were taken.
    pub arrival: u32,
    /// For how many decisions its player has taken a hint, and the last of them.
    #[serde(default)]
    pub hints: u32,
    #[serde(default)]
    pub last_hinted: Option<u32>,
}

impl Place {
    /// The person who plays this seat.
    pub fn player(&self) -> Option<&UserId> {
        self.user.as_ref().filter(|_| self.bot.is_none())
    }

    /// The bot that makes this seat's moves.
    pub fn mover(&self) -> Option<Level> {
        self.bot.or(self.stand_in.then_some(STAND_IN))
    }

    fn is_open(&self) -> bool {
        self.user.is_none() && self.bot.is_none()
    }
}

impl Room {
    pub fn open(rules: &dyn Rules, host: &UserId, new: NewTable) -> ApiResult<Self> {
        let info = rules.info();
        let mut room = Self {
            game: info.id.into(),
            rules_version: info.version,
            status: Status::Waiting,
            visibility: new.visibility,
            host: host.clone(),
            options: Arc::new(new.options.unwrap_or_default()),
            spectators: new.spectators.unwrap_or(true),
            places: new.seats.iter().map(|&occupant| Self::place_for(occupant, host, 0)).collect(),
            members: vec![host.clone()],
            team_names: vec![None; info.teams.len()],
            expected: Vec::new(),
            clock: new.clock,
            rated: false,
            occasion: None,
            terms: Terms::default(),
            proposal: None,
            paused: false,
            evening: Vec::new(),
            rematch: None,
            outcome: None,
        };
        room.settle_options(rules)?;
        Ok(room)
    }

    fn place_for(occupant: Occupant, me: &UserId, arrival: u32) -> Place {
        match occupant {
            Occupant::Me => Place { user: Some(me.clone()), arrival, ..Place::default() },
            Occupant::Bot(level) => Place { bot: Some(level), ..Place::default() },
            Occupant::Open => Place::default(),
        }
    }

    /// The game of this room, before anything has happened in it.
    pub fn set_up(&self, rules: &dyn Rules) -> ApiResult<Box<dyn Match>> {
        rules.set_up(self.rules_version, self.places.len(), &self.options).map_err(refused)
    }

    /// Fixes the options, picks and all, and returns the game to be played.
    pub fn start(&mut self, rules: &dyn Rules) -> ApiResult<Box<dyn Match>> {
        self.expect_waiting()?;
        if !self.is_full() {
            return Err(ApiError::conflict("seats_open", "every seat must be filled before the start"));
        }
        if !self.expected.is_empty() {
            return Err(ApiError::conflict("players_missing", "a seat is kept for someone who has not come yet"));
        }
        if self.places.iter().any(|place| place.pick.is_some()) {
            Arc::make_mut(&mut self.options)
                .insert(PICKS.into(), self.places.iter().map(|place| place.pick.clone()).collect());
        }
        if self.players().next().is_none() {
            rules.unattended(Arc::make_mut(&mut self.options));
        }
        self.rules_version = rules.info().version;
        self.status = Status::Playing;
        let game = self.set_up(rules)?;
        // They are a tenth of a table's memory.
        if *self.options == *game.options() {
            self.options = game.shared_options();
        }
        Ok(game)
    }

    pub fn without_proposal(&self) -> Self {
        Self { proposal: None, ..self.clone() }
    }

    pub fn is_full(&self) -> bool {
        !self.places.iter().any(Place::is_open)
    }

    /// Whether the lobby shows it.
    pub fn is_listed(&self) -> bool {
        self.visibility == Visibility::Public && self.status != Status::Over
    }

    pub fn is_in_tournament(&self) -> bool {
        self.occasion.as_ref().is_some_and(|occasion| occasion.kind == OccasionKind::Tournament)
    }

    /// The people who play, once for each of their seats.
    pub fn players(&self) -> impl Iterator<Item = &UserId> {
        self.places.iter().filter_map(Place::player)
    }

    /// Whether it is among this person's unfinished tables. One where only bots play is its host's.
    pub fn is_ongoing_for(&self, user: &UserId) -> bool {
        let in_charge = self.host == *user && (self.status == Status::Waiting || self.players().next().is_none());
        self.status != Status::Over && (in_charge || self.players().any(|player| player == user))
    }

    fn seats_where(&self, wanted: impl Fn(&Place) -> bool) -> SeatSet {
        self.places.iter().enumerate().filter(|(_, place)| wanted(place)).map(|(seat, _)| Seat::at(seat)).collect()
    }

    pub fn seats_of(&self, user: Option<&UserId>) -> SeatSet {
        self.seats_where(|place| user.is_some() && place.player() == user)
    }

    /// The seats that this person sat in, whether or not they stayed.
    pub fn seats_taken_by(&self, user: &UserId) -> SeatSet {
        self.seats_where(|place| place.user.as_ref() == Some(user))
    }

    pub fn has_seated(&self, user: &UserId) -> bool {
        !self.seats_taken_by(user).is_empty()
    }

    /// Whether the game is this person's: they sat at it, or are the host of one where only bots did.
    pub fn belongs_to(&self, user: &UserId) -> bool {
        self.has_seated(user) || (self.host == *user && self.places.iter().all(|place| place.user.is_none()))
    }

    /// The seats whose moves a bot makes, stand-ins included.
    pub fn bot_seats(&self) -> SeatSet {
        self.seats_where(|place| place.mover().is_some())
    }

    /// The seats whose moves a person makes.
    pub fn people_seats(&self) -> SeatSet {
        self.seats_where(|place| place.mover().is_none() && place.user.is_some())
    }

    /// The seats that a person holds, with a stand-in or without.
    pub fn held_seats(&self) -> SeatSet {
        self.seats_where(|place| place.player().is_some())
    }

    pub fn is_member(&self, user: Option<&UserId>) -> bool {
        user.is_some_and(|user| self.members.contains(user))
    }

    /// Whether this person may look at the table at all. A waiting room admits those who might yet sit down.
    pub fn admits(&self, user: Option<&UserId>) -> ApiResult<()> {
        if self.visibility == Visibility::Private && !self.is_member(user) {
            return Err(no_such_table());
        }
        let belongs = user == Some(&self.host) || !self.seats_of(user).is_empty();
        if self.spectators || belongs || self.status == Status::Waiting {
            return Ok(());
        }
        Err(ApiError::forbidden("spectators_off", "the host has turned spectators off"))
    }

    /// Whose eyes this person looks through: the seat that they want, else the first of theirs that is to move.
    pub fn viewer(&self, user: Option<&UserId>, wanted: Option<usize>, to_move: SeatSet) -> ApiResult<Viewer> {
        let seats = self.seats_of(user);
        match wanted {
            Some(wanted) => {
                seats.iter().find(|seat| seat.index() == wanted).map(Viewer::Seat).ok_or_else(not_your_seat)
            }
            None => Ok(seats.intersection(to_move).first().or(seats.first()).into()),
        }
    }

    pub fn expect_host(&self, user: &UserId) -> ApiResult<()> {
        if self.host == *user { Ok(()) } else { Err(ApiError::forbidden("not_host", "only the host can do that")) }
    }

    fn expect_waiting(&self) -> ApiResult<()> {
        match self.status {
            Status::Waiting => Ok(()),
            Status::Playing | Status::Over => {
                Err(ApiError::conflict("already_started", "the game has already started"))
            }
        }
    }

    pub fn expect_playing(&self) -> ApiResult<()> {
        match self.status {
            Status::Waiting => Err(ApiError::conflict("not_started", "the game has not started")),
            Status::Playing => Ok(()),
            Status::Over => Err(ApiError::conflict("game_over", "the game is over")),
        }
    }
}

pub fn not_your_seat() -> ApiError {
    ApiError::forbidden("not_your_seat", "that seat is not yours")
}
