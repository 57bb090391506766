//! Events are how anyone learns what happened. Each is addressed when it is emitted.

use crate::{Seat, SeatSet, Viewer};

/// Who may see an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Audience {
    pub seats: SeatSet,
    pub spectators: bool,
}

impl Audience {
    pub const EVERYONE: Self = Self { seats: SeatSet::from_bits(u8::MAX), spectators: true };

    /// These seats, and no spectator.
    pub const fn only(seats: SeatSet) -> Self {
        Self { seats, spectators: false }
    }

    /// Everyone that this audience leaves out.
    pub const fn rest(self) -> Self {
        Self { seats: SeatSet::from_bits(!self.seats.bits()), spectators: !self.spectators }
    }

    pub const fn includes(self, viewer: Viewer) -> bool {
        match viewer {
            Viewer::Seat(seat) => self.seats.contains(seat),
            Viewer::Spectator => self.spectators,
        }
    }
}

/// Takes a game's events. They come as closures, so that a search, whose sink is `()`, never builds one.
pub trait Sink<E> {
    fn emit(&mut self, audience: Audience, event: impl FnOnce() -> E);

    /// For everyone, spectators too.
    #[inline]
    fn public(&mut self, event: impl FnOnce() -> E) {
        self.emit(Audience::EVERYONE, event);
    }

    /// For one seat alone.
    #[inline]
    fn private(&mut self, seat: Seat, event: impl FnOnce() -> E) {
        self.emit(Audience::only(SeatSet::one(seat)), event);
    }

    /// For everyone but one seat: the public half of a private event.
    #[inline]
    fn others(&mut self, seat: Seat, event: impl FnOnce() -> E) {
        self.emit(Audience::only(SeatSet::one(seat)).rest(), event);
    }
}

impl<E> Sink<E> for () {
    #[inline]
    fn emit(&mut self, _: Audience, _: impl FnOnce() -> E) {}
}

impl<E> Sink<E> for Vec<(Audience, E)> {
    fn emit(&mut self, audience: Audience, event: impl FnOnce() -> E) {
        self.push((audience, event()));
    }
}
