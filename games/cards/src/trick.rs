//! The cards of one trick.

use parlor_rules::Seat;
use serde::Serialize;
use ts_rs::TS;

use crate::{Card, CardSet};

/// A card on the table, and who put it there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Played {
    pub seat: Seat,
    pub card: Card,
}

/// A whole trick, as it is shown afterwards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct TakenTrick {
    pub cards: Vec<Played>,
    pub winner: Seat,
}

/// Up to four cards in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trick {
    places: [Played; 4],
    len: u8,
}

impl Trick {
    pub const EMPTY: Self = Self { places: [Played { seat: Seat::at(0), card: Card::JOKER }; 4], len: 0 };

    #[inline]
    pub fn push(&mut self, seat: Seat, card: Card) {
        self.places[usize::from(self.len)] = Played { seat, card };
        self.len += 1;
    }

    #[inline]
    pub fn played(&self) -> &[Played] {
        &self.places[..self.len.into()]
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len.into()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub fn lead(&self) -> Option<Card> {
        self.played().first().map(|played| played.card)
    }

    #[inline]
    pub fn cards(&self) -> CardSet {
        self.played().iter().map(|played| played.card).collect()
    }

    /// The card of the greatest strength so far.
    #[inline]
    pub fn best<K: Ord>(&self, strength: impl Fn(Card) -> K) -> Option<Played> {
        self.played().iter().copied().max_by_key(|played| strength(played.card))
    }
}

impl From<&[Played]> for Trick {
    fn from(played: &[Played]) -> Self {
        let mut trick = Self::EMPTY;
        played.iter().for_each(|played| trick.push(played.seat, played.card));
        trick
    }
}
