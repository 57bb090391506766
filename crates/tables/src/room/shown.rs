//! The people of a room, with their names.

use std::collections::HashMap;

use parlor_accounts::{Accounts, Person, UserId};
use parlor_base::ApiResult;

use super::{Room, Tally};
use crate::wire::{Presence, SeatInfo, Standing};

/// Names, fetched for one showing, so that a change of name needs no change to any room.
pub struct People(HashMap<UserId, Person>);

impl People {
    pub async fn fetch(accounts: &Accounts, ids: &[&UserId]) -> ApiResult<Self> {
        accounts.people(ids).await.map(Self)
    }

    /// Someone who no longer exists has an empty name.
    pub fn get(&self, id: &UserId) -> Person {
        self.0.get(id).cloned().unwrap_or_else(|| Person::anonymous(id.clone()))
    }
}

impl Room {
    /// Everyone who is shown by name.
    pub fn named(&self) -> impl Iterator<Item = &UserId> {
        let seated = self.places.iter().filter_map(|place| place.user.as_ref());
        seated.chain([&self.host]).chain(self.evening.iter().map(|tally| &tally.user))
    }

    /// The seats, with everyone away. Only a live table knows better.
    pub fn seat_infos(&self, people: &People) -> Vec<SeatInfo> {
        let seats = self.places.iter().map(|place| SeatInfo {
            user: place.user.as_ref().map(|id| people.get(id)),
            bot: place.mover(),
            online: false,
            presence: Presence::Away,
            stand_in: place.stand_in,
            replaceable: false,
            expected: place.player().is_some_and(|id| self.expected.contains(id)),
            pick: place.pick.clone(),
            hints: place.hints,
        });
        seats.collect()
    }

    pub fn standings(&self, people: &People) -> Vec<Standing> {
        let standing =
            |&Tally { ref user, games, wins, points }| Standing { user: people.get(user), games, wins, points };
        self.evening.iter().map(standing).collect()
    }
}
