//! The six kinds of token, and counts of them.

use std::fmt;
use std::ops::{Add, AddAssign, Sub, SubAssign};

use serde::{Serialize, Serializer};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Gem {
    White,
    Blue,
    Green,
    Red,
    Black,
    Gold,
}

impl Gem {
    pub const ALL: [Self; 6] = [Self::White, Self::Blue, Self::Green, Self::Red, Self::Black, Self::Gold];
    /// Gold is a token but not a colour.
    pub const COLOURS: [Self; 5] = [Self::White, Self::Blue, Self::Green, Self::Red, Self::Black];

    pub const fn letter(self) -> char {
        b"WBGRKY"[self as usize] as char
    }
}

/// How many there are of each gem: white, blue, green, red, black, gold.
// One byte for each, all below 128, so that a search compares whole prices in a few instructions.
#[derive(Clone, Copy, Default, PartialEq, Eq, TS)]
#[ts(as = "[u8; 6]")]
pub struct Tokens(u64);

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const TOP_BITS: u64 = EACH_BYTE << 7;
/// More letters than the game has tokens.
const LONGEST_TEXT: usize = 40;

impl Tokens {
    pub const NONE: Self = Self(0);

    #[inline]
    pub const fn of(gem: Gem, count: u8) -> Self {
        Self((count as u64) << (8 * gem as u32))
    }

    #[inline]
    pub const fn one(gem: Gem) -> Self {
        Self::of(gem, 1)
    }

    #[inline]
    pub const fn count(self, gem: Gem) -> u8 {
        (self.0 >> (8 * gem as u32)) as u8
    }

    #[inline]
    pub const fn gold(self) -> u8 {
        self.count(Gem::Gold)
    }

    #[inline]
    pub const fn total(self) -> u8 {
        (self.0.wrapping_mul(EACH_BYTE) >> 56) as u8
    }

    /// The count of the most numerous colour.
    #[inline]
    pub fn tallest(self) -> u8 {
        Gem::COLOURS.iter().fold(0, |most, &gem| most.max(self.count(gem)))
    }

    /// Takes `other` away, stopping at none of each gem.
    #[inline]
    pub const fn less(self, other: Self) -> Self {
        let difference = (self.0 | TOP_BITS) - other.0;
        let enough = difference & TOP_BITS;
        Self(difference & (enough - (enough >> 7)))
    }

    /// One of each gem of which there is any.
    #[inline]
    pub const fn one_of_each(self) -> Self {
        Self((((self.0 | TOP_BITS) - EACH_BYTE) & TOP_BITS) >> 7)
    }

    #[inline]
    pub const fn covers(self, other: Self) -> bool {
        other.less(self).0 == 0
    }

    /// The colours of which there is at least one.
    #[inline]
    pub fn colours(self) -> impl Iterator<Item = Gem> + Clone {
        Gem::COLOURS.into_iter().filter(move |&gem| self.count(gem) > 0)
    }

    /// Every way to pick exactly `size` of these tokens.
    pub fn picks(self, size: u8, each: &mut impl FnMut(Self)) {
        self.extend_pick(Self::NONE, &Gem::ALL, size, each);
    }

    fn extend_pick(self, picked: Self, gems: &[Gem], wanted: u8, each: &mut impl FnMut(Self)) {
        if wanted == 0 {
            return each(picked);
        }
        for (place, &gem) in gems.iter().enumerate().filter(|&(_, &gem)| picked.count(gem) < self.count(gem)) {
            self.extend_pick(picked + Self::one(gem), &gems[place..], wanted - 1, each);
        }
    }

    /// Reads one letter for each token, in the order `WBGRKY`.
    pub fn read(text: &str) -> Option<Self> {
        if text.len() > LONGEST_TEXT {
            return None;
        }
        let (mut rest, mut tokens) = (text, Self::NONE);
        for gem in Gem::ALL {
            let after = rest.trim_start_matches(gem.letter());
            tokens += Self::of(gem, (rest.len() - after.len()) as u8);
            rest = after;
        }
        rest.is_empty().then_some(tokens)
    }
}

impl Add for Tokens {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Tokens {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        debug_assert!(self.covers(other), "only tokens that are there can be taken away");
        Self(self.0 - other.0)
    }
}

impl AddAssign for Tokens {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Tokens {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl FromIterator<Gem> for Tokens {
    fn from_iter<I: IntoIterator<Item = Gem>>(gems: I) -> Self {
        gems.into_iter().map(Self::one).fold(Self::NONE, Self::add)
    }
}

impl fmt::Display for Tokens {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Gem::ALL.iter().try_for_each(|&gem| (0..self.count(gem)).try_for_each(|_| write!(f, "{}", gem.letter())))
    }
}

impl fmt::Debug for Tokens {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

impl Serialize for Tokens {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Gem::ALL.map(|gem| self.count(gem)).serialize(serializer)
    }
}
