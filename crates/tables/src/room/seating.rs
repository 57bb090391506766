//! Coming, going, and changing places.

use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult};
use parlor_rules::{Seat, SeatSet};

use super::{Place, Room, STAND_IN};
use crate::wire::{Occupant, Status};

/// The most people who may join one table, seated or not.
const MEMBER_LIMIT: usize = 200;

impl Room {
    /// Lets in someone who has the code, and seats them if they have no seat and one is open.
    pub fn admit(&mut self, user: &UserId) -> ApiResult<()> {
        self.arrive(user);
        if !self.seats_of(Some(user)).is_empty() {
            return Ok(());
        }
        if self.status == Status::Waiting && !self.is_full() {
            return self.sit(user, None).map(drop);
        }
        if !self.spectators && self.host != *user {
            return Err(ApiError::conflict("table_full", "the table is full, and takes no spectators"));
        }
        self.enrol(user)
    }

    /// Notes that someone for whom a seat was kept has come.
    pub fn arrive(&mut self, user: &UserId) {
        self.expected.retain(|expected| expected != user);
    }

    fn enrol(&mut self, user: &UserId) -> ApiResult<()> {
        if !self.members.contains(user) {
            if self.members.len() >= MEMBER_LIMIT {
                return Err(ApiError::conflict("table_full", format!("a table holds at most {MEMBER_LIMIT} people")));
            }
            self.members.push(user.clone());
        }
        Ok(())
    }

    /// Takes a seat. Someone who has one already moves, and may change places with a bot.
    pub fn sit(&mut self, user: &UserId, wanted: Option<usize>) -> ApiResult<Seat> {
        self.expect_waiting()?;
        let held = self.seats_of(Some(user));
        let seat = match wanted {
            Some(wanted) => self.seat(wanted)?,
            None => (held.first().or(self.seats_where(Place::is_open).first()))
                .ok_or_else(|| ApiError::conflict("table_full", "no seat is open"))?,
        };
        let place = &self.places[seat.index()];
        if held.contains(seat) {
            return Ok(seat);
        }
        if place.user.is_some() || (place.bot.is_some() && held.is_empty()) {
            return Err(ApiError::conflict("seat_taken", "that seat is taken"));
        }
        self.enrol(user)?;
        if let Some(old) = held.first() {
            self.places.swap(old.index(), seat.index());
        }
        let arrival = self.next_arrival();
        let place = &mut self.places[seat.index()];
        (place.user, place.arrival) = (Some(user.clone()), arrival);
        Ok(seat)
    }

    /// Gives up every seat, and stays to watch.
    pub fn stand(&mut self, user: &UserId) -> ApiResult<()> {
        self.expect_waiting()?;
        for seat in self.seats_of(Some(user)).iter() {
            self.places[seat.index()] = Place::default();
        }
        self.arrive(user);
        Ok(())
    }

    /// The host puts a bot in a seat, opens it, or takes it as a further seat of their own.
    pub fn fill(&mut self, host: &UserId, seat: usize, occupant: Occupant) -> ApiResult<()> {
        self.expect_host(host)?;
        self.expect_waiting()?;
        let seat = self.seat(seat)?;
        let place = Self::place_for(occupant, host, self.next_arrival());
        if let Some(unseated) = std::mem::replace(&mut self.places[seat.index()], place).user {
            self.arrive(&unseated);
        }
        Ok(())
    }

    pub fn swap(&mut self, host: &UserId, a: usize, b: usize) -> ApiResult<()> {
        self.expect_host(host)?;
        self.expect_waiting()?;
        let (a, b) = (self.seat(a)?, self.seat(b)?);
        self.places.swap(a.index(), b.index());
        Ok(())
    }

    /// Leaves for good. In a running game a bot takes the seat, and once no person plays, the game is abandoned.
    /// A waiting room that nobody is left to host ends up with no members, and is closed.
    pub fn leave(&mut self, user: &UserId) -> ApiResult<()> {
        let seats = self.seats_of(Some(user));
        match self.status {
            Status::Waiting => {
                self.stand(user)?;
                self.members.retain(|member| member != user);
            }
            Status::Playing if !seats.is_empty() => {
                for seat in seats.iter() {
                    let place = &mut self.places[seat.index()];
                    (place.bot, place.stand_in) = (Some(STAND_IN), false);
                }
                self.proposal = None;
                if self.players().next().is_none() {
                    self.finish(None);
                }
            }
            Status::Playing | Status::Over => return Ok(()),
        }
        if self.host == *user && !self.pass_host(|_| true) && self.status == Status::Waiting {
            self.members.clear();
        }
        Ok(())
    }

    /// Leaves, and stops being a member at all. A room that nobody else was a member of is thereby closed.
    pub fn forget(&mut self, user: &UserId) {
        self.leave(user).expect("anyone can leave at any time");
        self.members.retain(|member| member != user);
        self.evening.retain(|tally| tally.user != *user);
    }

    /// Gives all that a guest has here to an account. If that then holds several seats, the game is no longer rated.
    pub fn hand_over(&mut self, guest: &UserId, account: &UserId) {
        for list in [&mut self.members, &mut self.expected] {
            if list.contains(account) {
                list.retain(|user| user != guest);
            }
        }
        if self.evening.iter().any(|tally| tally.user == *account) {
            self.evening.retain(|tally| tally.user != *guest);
        }
        let seated = self.places.iter_mut().filter_map(|place| place.user.as_mut());
        let tallied = self.evening.iter_mut().map(|tally| &mut tally.user);
        let named = seated.chain(tallied).chain(&mut self.members).chain(&mut self.expected).chain([&mut self.host]);
        named.filter(|user| *user == guest).for_each(|user| *user = account.clone());
        self.rated &= self.seats_of(Some(account)).len() <= 1;
    }

    /// Lets a bot play these seats until their person is back, or ends that.
    pub fn set_stand_in(&mut self, seats: SeatSet, on: bool) {
        for seat in seats.iter() {
            if std::mem::replace(&mut self.places[seat.index()].stand_in, on) != on {
                // Those who must agree are no longer the same.
                self.proposal = None;
            }
        }
    }

    /// Makes the earliest other player who is `eligible` the host. False if there is none.
    pub fn pass_host(&mut self, eligible: impl Fn(&UserId) -> bool) -> bool {
        let plays = |member: &UserId| self.players().any(|player| player == member) && !self.expected.contains(member);
        let heir = self.members.iter().find(|&member| *member != self.host && plays(member) && eligible(member));
        heir.cloned().map(|heir| self.host = heir).is_some()
    }

    fn next_arrival(&self) -> u32 {
        self.places.iter().map(|place| place.arrival).max().unwrap_or(0).saturating_add(1)
    }

    pub fn seat(&self, index: usize) -> ApiResult<Seat> {
        let seats = self.places.len();
        Seat::checked(index, seats as u8)
            .ok_or_else(|| ApiError::invalid("bad_seat", format!("the seats are 0 to {}", seats - 1)))
    }
}
