//! How far back each seat could fairly go.

use crate::{Game, MAX_SEATS, Seat, TurnId};

/// For each seat, the length that the log had before its last moves, so long as nothing has come to light since: no
/// roll, no card turned up, and no secret of another seat shown.
#[derive(Clone, Copy, Default)]
pub(crate) struct Retreats([Option<(usize, TurnId)>; MAX_SEATS]);

impl Retreats {
    pub fn of(&self, seat: Seat) -> Option<usize> {
        self.0[seat.index()].map(|(length, _)| length)
    }

    /// Notes a legal move that is about to be made, when the log has this length.
    pub fn note_move<G: Game>(&mut self, game: &G, state: &G::State, seat: Seat, mv: &G::Move, length: usize) {
        // Where several move at once, even whether a takeback is possible would betray the others' hidden moves.
        if game.next(state).seats().len() > 1 || !game.undoable(state, seat, mv) {
            return *self = Self::default();
        }
        // The moves of one turn go back together.
        let turn = game.turn(state);
        let own = self.0[seat.index()].filter(|&(_, began)| began == turn).unwrap_or((length, turn));
        if game.discloses(state, seat, mv) {
            *self = Self::default();
        }
        self.0[seat.index()] = Some(own);
    }
}
