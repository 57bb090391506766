//! One seat's six cards.

use parlor_cards::Card;

use crate::POSITIONS;

/// A grid as everyone sees it: `None` is a card that lies face down.
pub type Faces = [Option<Card>; POSITIONS];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub cards: [Card; POSITIONS],
    pub face_up: [bool; POSITIONS],
}

impl Grid {
    pub const fn face_down(cards: [Card; POSITIONS]) -> Self {
        Self { cards, face_up: [false; POSITIONS] }
    }

    pub fn faces(&self) -> Faces {
        std::array::from_fn(|position| self.face_up[position].then_some(self.cards[position]))
    }

    /// How many cards are face up.
    pub fn shown(&self) -> usize {
        self.face_up.iter().filter(|&&up| up).count()
    }

    /// Lays a card face up, and returns the one that was there.
    pub fn replace(&mut self, position: usize, card: Card) -> Card {
        self.face_up[position] = true;
        std::mem::replace(&mut self.cards[position], card)
    }
}
