//! Who is at a table, for features that follow people there.

use parlor_accounts::UserId;
use parlor_base::{ApiResult, Subject};

use crate::room::Place;
use crate::storage::Stored;
use crate::wire::Status;
use crate::{Tables, no_such_table};

/// A table's people as they were last stored. Reading it loads no game.
pub struct Company(Stored);

/// One seat's person, and how they have fared.
pub struct Attendee {
    pub user: Option<UserId>,
    /// The seat was kept for them, and they have neither opened the table nor moved.
    pub expected: bool,
    /// They have left, or have a stand-in.
    pub left: bool,
    /// Once the game has a result.
    pub rank: Option<u8>,
}

impl Tables {
    /// Carries `[table, user]` whenever someone becomes a member of a table.
    pub fn joins() -> Subject {
        Subject::named("joins")
    }

    pub async fn company(&self, id: &str) -> ApiResult<Company> {
        self.0.storage.find(id).await?.map(Company).ok_or_else(no_such_table)
    }
}

impl Company {
    pub fn game(&self) -> &str {
        &self.0.room.game
    }

    pub fn is_playing(&self) -> bool {
        self.0.room.status == Status::Playing
    }

    pub fn is_rated(&self) -> bool {
        self.0.room.rated
    }

    /// By seat.
    pub fn attendees(&self) -> Vec<Attendee> {
        let room = &self.0.room;
        let attendee = |(seat, place): (usize, &Place)| Attendee {
            user: place.user.clone(),
            expected: place.user.as_ref().is_some_and(|user| room.expected.contains(user)),
            left: place.user.is_some() && place.mover().is_some(),
            rank: room.outcome.as_ref().map(|outcome| outcome.ranks[seat]),
        };
        room.places.iter().enumerate().map(attendee).collect()
    }

    /// Whether its game has begun, and this person has yet to come to it.
    pub fn expects(&self, user: &UserId) -> bool {
        self.is_playing() && self.seats(Some(user)) && self.0.room.expected.contains(user)
    }

    /// Whether this person may look at the table.
    pub fn admits(&self, user: Option<&UserId>) -> ApiResult<()> {
        self.0.room.admits(user)
    }

    pub fn includes(&self, user: &UserId) -> bool {
        self.0.room.is_member(Some(user))
    }

    pub fn seats(&self, user: Option<&UserId>) -> bool {
        !self.0.room.seats_of(user).is_empty()
    }

    /// Whether it is this person's turn.
    pub fn waits_for(&self, user: &UserId) -> bool {
        !self.0.room.seats_of(Some(user)).intersection(self.0.to_move).is_empty()
    }

    /// Whether it is a waiting room that this person has not joined.
    pub fn is_open_to(&self, user: &UserId) -> bool {
        self.0.room.status == Status::Waiting && !self.includes(user)
    }
}
