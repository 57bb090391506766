//! Who sees which units, and telling each viewer only that.

use parlor_rules::{Audience, Seat, SeatSet, Sink, Viewer};

use super::{Position, Run};
use crate::notation::Route;
use crate::wire::{Cause, Event, Phase, Territory};

impl Position<'_> {
    /// The fog lifts when the game ends.
    pub fn is_foggy(self) -> bool {
        self.settings().fog && self.state.phase != Phase::Over
    }

    /// Who sees a territory's units.
    pub fn watchers(self, territory: Territory) -> Audience {
        if !self.is_foggy() {
            return Audience::EVERYONE;
        }
        let around = self.board().neighbours(territory).chain([territory]);
        let scout = self.state.turn.sight.filter(|&range| self.is_near(self.mover(), territory, range));
        Audience::only(around.filter_map(|near| self.land(near).owner).chain(scout.map(|_| self.mover())).collect())
    }

    pub fn watchers_of_both(self, one: Territory, other: Territory) -> Audience {
        let watchers = self.watchers(one);
        Audience { seats: watchers.seats.intersection(self.watchers(other).seats), ..watchers }
    }

    pub fn sees(self, seat: Seat, territory: Territory) -> bool {
        self.watchers(territory).seats.contains(seat)
    }

    /// Who knows the pools and points of these seats, from which hidden units could be worked out.
    pub fn insiders(self, seats: &[Seat]) -> Audience {
        if self.is_foggy() { Audience::only(seats.iter().copied().collect()) } else { Audience::EVERYONE }
    }
}

impl<S: Sink<Event>> Run<'_, S> {
    /// Gives each viewer in the audience the event that `tell` makes from what that viewer sees, if it makes one.
    pub(super) fn tell_each(&mut self, audience: Audience, tell: impl Fn(&dyn Fn(Territory) -> bool) -> Option<Event>) {
        let at = Position { game: self.game, state: self.state };
        if !at.is_foggy() {
            return tell(&|_| true).into_iter().for_each(|event| self.events.emit(audience, || event));
        }
        for viewer in Viewer::all(self.game.seats).filter(|&viewer| audience.includes(viewer)) {
            let alone = Audience { seats: SeatSet::from_iter(viewer.seat()), spectators: viewer == Viewer::Spectator };
            if let Some(event) = tell(&|territory| at.watchers(territory).includes(viewer)) {
                self.events.emit(alone, || event);
            }
        }
    }

    pub(super) fn change_units(&mut self, cause: Cause, changes: &[(Territory, i32)]) {
        for &(territory, change) in changes {
            let units = &mut self.state.lands[territory].units;
            *units = units.saturating_add_signed(change);
        }
        self.report_changes(Audience::EVERYONE, cause, changes);
    }

    pub(super) fn report_changes(&mut self, audience: Audience, cause: Cause, changes: &[(Territory, i32)]) {
        self.tell_each(audience, |sees| {
            let seen = changes.iter().filter(|&&(territory, change)| change != 0 && sees(territory));
            let changes: Vec<_> = seen.copied().collect();
            (!changes.is_empty()).then_some(Event::Changed { cause, changes })
        });
    }

    pub(super) fn move_units(&mut self, Route { from, to, n: units }: Route) {
        self.state.lands[from].units -= units;
        self.state.lands[to].units += units;
        let (seat, witnesses) = (self.state.mover, self.at().watchers_of_both(from, to));
        self.events.emit(witnesses, || Event::Moved { seat, from, to, units });
        self.report_changes(witnesses.rest(), Cause::Move, &[(from, -(units as i32)), (to, units as i32)]);
    }
}
