//! Distinct cards as the bits of one word.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use rand::Rng;

use crate::{Card, Rank, Suit, draw_below};

/// A set of cards. It iterates by suit (clubs, diamonds, hearts, spades) and within a suit from low to high.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardSet(u64);

const ONE_SUIT: u64 = 0x7ffc;
const ONE_OF_EACH_SUIT: u64 = 0x0001_0001_0001_0001;

impl CardSet {
    pub const EMPTY: Self = Self(0);
    /// The 52 cards, without a joker.
    pub const DECK: Self = Self(ONE_SUIT * ONE_OF_EACH_SUIT);

    #[inline]
    pub const fn one(card: Card) -> Self {
        Self(1 << card.0)
    }

    #[inline]
    pub const fn suit(suit: Suit) -> Self {
        Self(ONE_SUIT << (16 * suit as u32))
    }

    #[inline]
    pub const fn rank(rank: Rank) -> Self {
        Self(ONE_OF_EACH_SUIT << rank.number())
    }

    /// The lower cards of the same suit.
    #[inline]
    pub const fn below(card: Card) -> Self {
        Self(Self::suit(card.suit()).0 & ((1 << card.0) - 1))
    }

    /// The higher cards of the same suit.
    #[inline]
    pub const fn above(card: Card) -> Self {
        Self(Self::suit(card.suit()).0 & !Self::below(card).0).without(card)
    }

    #[inline]
    pub const fn with(self, card: Card) -> Self {
        Self(self.0 | 1 << card.0)
    }

    #[inline]
    pub const fn without(self, card: Card) -> Self {
        Self(self.0 & !(1 << card.0))
    }

    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.0 & (1 << card.0) != 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// This set, or if it is empty the other.
    #[inline]
    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | (other.0 * self.is_empty() as u64))
    }

    /// The first card in order: in a set of one suit, the lowest.
    #[inline]
    pub fn lowest(self) -> Option<Card> {
        (self.0 != 0).then(|| Card(self.0.trailing_zeros() as u8))
    }

    /// The last card in order: in a set of one suit, the highest.
    #[inline]
    pub fn highest(self) -> Option<Card> {
        (self.0 != 0).then(|| Card(63 - self.0.leading_zeros() as u8))
    }

    /// For bots: see [`draw_below`].
    #[inline(always)]
    pub fn random(self, rng: &mut impl Rng) -> Option<Card> {
        // Most choices are among a few cards, and there a branch that the processor cannot foresee would cost the most.
        const FEW: usize = 5;
        let mut rests = [self.0; FEW + 1];
        for skipped in 1..=FEW {
            rests[skipped] = rests[skipped - 1] & rests[skipped - 1].wrapping_sub(1);
        }
        if rests[FEW] != 0 {
            return self.iter().nth(draw_below(self.len(), rng));
        }
        let count = rests[..FEW].iter().filter(|&&rest| rest != 0).count();
        Self(rests[draw_below(count, rng)]).lowest()
    }

    #[inline]
    pub fn iter(self) -> Cards {
        Cards(self)
    }

    pub fn to_vec(self) -> Vec<Card> {
        self.iter().collect()
    }
}

#[derive(Clone)]
pub struct Cards(CardSet);

impl Iterator for Cards {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let card = self.0.lowest()?;
        self.0.0 &= self.0.0 - 1;
        Some(card)
    }
}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = Cards;

    #[inline]
    fn into_iter(self) -> Cards {
        self.iter()
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl<'a> FromIterator<&'a Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = &'a Card>>(cards: I) -> Self {
        cards.into_iter().copied().collect()
    }
}

impl BitAnd for CardSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for CardSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for CardSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for CardSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for CardSet {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{card, cards};

    #[test]
    fn the_deck_has_four_suits_of_thirteen_and_no_joker() {
        assert_eq!(CardSet::DECK.len(), 52);
        assert!(!CardSet::DECK.contains(Card::JOKER));
        assert_eq!(CardSet::rank(Rank::JACK), cards("JC JD JH JS"));
    }

    #[test]
    fn above_and_below_stay_within_the_suit() {
        assert_eq!(CardSet::above(card("QS")), cards("KS AS"));
        assert_eq!(CardSet::below(card("4D")), cards("2D 3D"));
    }
}
