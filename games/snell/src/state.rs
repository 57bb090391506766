//! A game: its position, the past that a repetition needs, and its end.

use parlor_rules::Sink;

use crate::moves::Move;
use crate::piece::Side;
use crate::position::{Ending, Position, Reason, Variant};
use crate::view::{Action, Event, Ply, Shot};

/// A classic game is drawn when a position occurs this often.
const REPETITIONS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub position: Position,
    /// The key of every position so far, this one included. Empty until the pieces are set up.
    pub keys: Vec<u64>,
    /// The last move, with the position in which it was made.
    pub last: Option<(Position, Move)>,
    pub ending: Option<Ending>,
}

impl State {
    pub const fn new(variant: Variant) -> Self {
        Self { position: Position::empty(variant), keys: Vec::new(), last: None, ending: None }
    }

    pub fn is_set_up(&self) -> bool {
        !self.keys.is_empty()
    }

    pub fn set_up(&mut self, position: Position, events: &mut impl Sink<Event>) {
        events.public(|| Event::Started { first: position.turn.seat() });
        self.arrive(position, events);
    }

    pub fn play(&mut self, mv: Move, events: &mut impl Sink<Event>) {
        let before = self.position;
        let seat = before.turn.seat();
        events.public(|| Event::Moved { seat, action: Action::of(&before, mv) });
        if let Some(shot) = Shot::after(&before, mv) {
            events.public(|| Event::Fired { seat, destroyed: shot.hits.iter().map(|hit| hit.piece).collect() });
        }
        self.last = Some((before, mv));
        self.arrive(before.after(mv), events);
    }

    fn arrive(&mut self, position: Position, events: &mut impl Sink<Event>) {
        self.position = position;
        self.keys.push(position.key());
        // A position without a King cannot have occurred before, so only the move limit gives way to a repetition.
        let repeated = (self.occurrences() >= REPETITIONS).then_some(Ending::drawn(Reason::Repetition));
        if let Some(ending) = repeated.or(position.ending()) {
            self.end(ending, events);
        }
    }

    /// How often the position has occurred, where that counts.
    pub fn occurrences(&self) -> usize {
        match self.position.variant {
            Variant::Snell => 1,
            Variant::Classic => self.keys.iter().filter(|&key| Some(key) == self.keys.last()).count(),
        }
    }

    pub fn end(&mut self, ending: Ending, events: &mut impl Sink<Event>) {
        self.ending = Some(ending);
        events.public(|| Event::Ended { result: ending.into() });
    }

    pub fn winner(&self) -> Option<Side> {
        self.ending?.winner
    }

    pub fn last_ply(&self) -> Option<Ply> {
        self.last.map(|(before, mv)| Ply::of(&before, mv))
    }
}
