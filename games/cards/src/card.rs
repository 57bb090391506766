//! A playing card, written as its rank and then its suit: `2C`, `TD`, `QS`. The joker is `JK`.

use std::fmt;
use std::str::FromStr;

use parlor_rules::Refusal;
use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, TS)]
pub enum Suit {
    #[serde(rename = "C")]
    Clubs,
    #[serde(rename = "D")]
    Diamonds,
    #[serde(rename = "H")]
    Hearts,
    #[serde(rename = "S")]
    Spades,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    pub const fn letter(self) -> char {
        b"CDHS"[self as usize] as char
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|suit| suit.letter() == letter)
    }

    /// The other suit of the same colour.
    #[inline]
    pub const fn twin(self) -> Self {
        Self::ALL[3 - self as usize]
    }
}

/// A rank, from 2 up to the ace at 14. The joker has a rank of its own above that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    pub const TWO: Self = Self(2);
    pub const NINE: Self = Self(9);
    pub const TEN: Self = Self(10);
    pub const JACK: Self = Self(11);
    pub const QUEEN: Self = Self(12);
    pub const KING: Self = Self(13);
    pub const ACE: Self = Self(14);
    pub const JOKER: Self = Self(15);

    const LETTERS: &[u8] = b"23456789TJQKA";

    /// The thirteen ranks of a suit, lowest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (2..=14).map(Self)
    }

    #[inline]
    pub const fn number(self) -> u8 {
        self.0
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, TS)]
#[serde(try_from = "String")]
#[ts(as = "String")]
pub struct Card(pub(crate) u8);

impl Card {
    /// Its `suit` is spades, though [`crate::CardSet::suit`] leaves it out.
    pub const JOKER: Self = Self::new(Rank::JOKER, Suit::Spades);

    #[inline]
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(suit as u8 * 16 + rank.0)
    }

    #[inline]
    pub const fn rank(self) -> Rank {
        Rank(self.0 % 16)
    }

    #[inline]
    pub const fn suit(self) -> Suit {
        Suit::ALL[(self.0 / 16 % 4) as usize]
    }

    #[inline]
    fn name(self) -> &'static str {
        /// Two letters for each of a suit's sixteen numbers.
        const NAMES: &str = concat!(
            "????2C3C4C5C6C7C8C9CTCJCQCKCACJK",
            "????2D3D4D5D6D7D8D9DTDJDQDKDADJK",
            "????2H3H4H5H6H7H8H9HTHJHQHKHAHJK",
            "????2S3S4S5S6S7S8S9STSJSQSKSASJK",
        );
        &NAMES[usize::from(self.0 % 64) * 2..][..2]
    }
}

impl Serialize for Card {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Card {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let card = match *text.as_bytes() {
            [b'J', b'K'] => Some(Self::JOKER),
            [rank, suit] => Rank::all()
                .zip(Rank::LETTERS)
                .find(|(_, letter)| **letter == rank)
                .zip(Suit::from_letter(suit.into()))
                .map(|((rank, _), suit)| Self::new(rank, suit)),
            _ => None,
        };
        card.ok_or_else(|| format!("{} is not a card; cards look like 2C, TD and QS", Refusal::quote(text)))
    }
}

impl TryFrom<String> for Card {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Card> for String {
    fn from(card: Card) -> Self {
        card.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::CardSet;

    #[test]
    fn every_card_reads_back_from_its_text() {
        for card in CardSet::DECK.with(Card::JOKER) {
            assert_eq!(card.to_string().parse(), Ok(card));
        }
        assert_eq!(Card::new(Rank::TEN, Suit::Diamonds).to_string(), "TD");
        assert!(["", "Q", "10D", "qs", "é", "QSS"].iter().all(|text| text.parse::<Card>().is_err()));
    }

    #[test]
    fn a_suits_twin_has_its_colour() {
        assert_eq!(Suit::ALL.map(Suit::twin), [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs]);
    }
}
