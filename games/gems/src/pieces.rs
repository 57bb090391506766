//! The cards and nobles, as `pieces.json` lists them.

use std::fmt;
use std::ops::Range;
use std::sync::LazyLock;

use parlor_rules::Refusal;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::TIERS;
use crate::tokens::{Gem, Tokens};

pub const CARDS: usize = 90;
pub const NOBLES: usize = 10;
/// Cards are numbered by tier, then bonus, then serial number.
pub const TIER_RANGES: [Range<usize>; TIERS] = [0..40, 40..70, 70..90];

pub const SOURCE: &str = include_str!("../pieces.json");
static PIECES: LazyLock<Pieces> = LazyLock::new(|| Pieces::read(SOURCE).expect("pieces.json is sound"));

/// A card's id, such as `2W4`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(as = "String", rename = "CardId")]
pub struct Card(u8);

/// A noble's id, such as `N3`.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(as = "String", rename = "NobleId")]
pub struct Noble(u8);

/// What is printed on a card.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Face {
    pub id: Card,
    /// From 1.
    pub tier: u8,
    pub bonus: Gem,
    pub points: u8,
    pub cost: Tokens,
}

impl Card {
    pub fn of_tier(tier: usize) -> impl Iterator<Item = Self> {
        TIER_RANGES[tier].clone().map(|index| Self(index as u8))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..TIERS).flat_map(Self::of_tier)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// From 0.
    #[inline]
    pub fn tier(self) -> usize {
        TIER_RANGES.iter().filter(|range| range.end <= self.0.into()).count()
    }

    #[inline]
    pub fn face(self) -> &'static Face {
        &PIECES.faces[usize::from(self.0)]
    }

    /// The bonus colour and the serial number, both of which follow from the card's place.
    fn kind(self) -> (Gem, usize) {
        let range = &TIER_RANGES[self.tier()];
        let (place, of_each) = (usize::from(self.0) - range.start, range.len() / Gem::COLOURS.len());
        (Gem::COLOURS[place / of_each], place % of_each + 1)
    }

    pub fn read(text: &str) -> Option<Self> {
        let &[tier @ b'1'..=b'3', letter, serial @ b'1'..=b'9'] = text.as_bytes() else { return None };
        Self::of_tier((tier - b'1').into()).find(|card| {
            let (bonus, number) = card.kind();
            bonus.letter() == letter.into() && number == usize::from(serial - b'0')
        })
    }
}

impl Noble {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..NOBLES as u8).map(Self)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The bonuses that it asks for.
    #[inline]
    pub fn needs(self) -> Tokens {
        PIECES.needs[usize::from(self.0)]
    }

    pub fn read(text: &str) -> Option<Self> {
        let &[b'N', digit @ b'0'..=b'9'] = text.as_bytes() else { return None };
        Some(Self(digit - b'0'))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (bonus, serial) = self.kind();
        write!(f, "{}{}{serial}", self.tier() + 1, bonus.letter())
    }
}

impl fmt::Display for Noble {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "N{}", self.0)
    }
}

/// Gives a piece its conversions to and from its id, and a type for sets of it with one bit for each.
macro_rules! piece {
    ($piece:ident, $name:literal, $set:ident, $bits:ty) => {
        impl fmt::Debug for $piece {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }

        impl From<$piece> for String {
            fn from(piece: $piece) -> Self {
                piece.to_string()
            }
        }

        impl TryFrom<String> for $piece {
            type Error = String;

            fn try_from(text: String) -> Result<Self, String> {
                Self::read(&text).ok_or_else(|| format!("there is no {} {}", $name, Refusal::quote(&text)))
            }
        }

        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct $set($bits);

        impl $set {
            #[inline]
            pub fn contains(self, piece: $piece) -> bool {
                self.0 >> piece.0 & 1 == 1
            }

            #[inline]
            pub fn set(&mut self, piece: $piece, present: bool) {
                self.0 = self.0 & !(1 << piece.0) | <$bits>::from(present) << piece.0;
            }

            #[inline]
            pub fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            #[inline]
            pub fn iter(self) -> impl Iterator<Item = $piece> + Clone {
                let mut bits = self.0;
                std::iter::from_fn(move || {
                    let lowest = (bits != 0).then(|| $piece(bits.trailing_zeros() as u8));
                    bits &= bits.wrapping_sub(1);
                    lowest
                })
            }
        }

        impl FromIterator<$piece> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $piece>>(pieces: I) -> Self {
                Self(pieces.into_iter().fold(0, |bits, piece| bits | 1 << piece.0))
            }
        }
    };
}

piece!(Card, "card", CardSet, u128);
piece!(Noble, "noble", NobleSet, u16);

pub struct Pieces {
    faces: Vec<Face>,
    needs: Vec<Tokens>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Listing {
    cards: Vec<ListedCard>,
    nobles: Vec<ListedNoble>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ListedCard {
    id: Card,
    points: u8,
    cost: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ListedNoble {
    id: Noble,
    needs: String,
}

impl Pieces {
    /// Reads a listing, or says what is wrong with it.
    pub fn read(text: &str) -> Result<Self, String> {
        let Listing { cards, nobles } = serde_json::from_str(text).map_err(|error| error.to_string())?;
        if !cards.iter().map(|card| card.id).eq(Card::all()) || !nobles.iter().map(|noble| noble.id).eq(Noble::all()) {
            return Err(format!("the {CARDS} cards and {NOBLES} nobles must each be listed once, in order"));
        }
        Ok(Self {
            faces: cards.iter().map(ListedCard::face).collect::<Result<_, _>>()?,
            needs: nobles.iter().map(|noble| price(noble.id, &noble.needs)).collect::<Result<_, _>>()?,
        })
    }
}

impl ListedCard {
    fn face(&self) -> Result<Face, String> {
        let Self { id, points, .. } = *self;
        if ![0..=1, 1..=3, 3..=5][id.tier()].contains(&points) {
            return Err(format!("{id} cannot be worth {points} points"));
        }
        Ok(Face { id, tier: id.tier() as u8 + 1, bonus: id.kind().0, points, cost: price(id, &self.cost)? })
    }
}

fn price(of: impl fmt::Display, text: &str) -> Result<Tokens, String> {
    Tokens::read(text)
        .filter(|price| price.gold() == 0 && (3..=14).contains(&price.total()))
        .ok_or_else(|| format!("{of} must ask for 3 to 14 gems, in the order WBGRK"))
}
