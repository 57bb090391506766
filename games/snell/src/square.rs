//! Squares, sets of them, and the four ways to leave one.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Serialize, Serializer};
use ts_rs::TS;

pub const FILES: u8 = 10;
/// A rank has one spare place and places wrap round, so that every step off the board lands on a spare place.
const STRIDE: u8 = FILES + 1;
pub const PLACES: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub enum Heading {
    #[serde(rename = "n")]
    North,
    #[serde(rename = "e")]
    East,
    #[serde(rename = "s")]
    South,
    #[serde(rename = "w")]
    West,
}

impl Heading {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// So many quarter turns clockwise from north.
    #[inline]
    pub const fn at(quarters: u8) -> Self {
        Self::ALL[(quarters % 4) as usize]
    }

    #[inline]
    pub const fn reversed(self) -> Self {
        Self::at(self as u8 + 2)
    }

    /// Its bit in a set of headings.
    #[inline]
    pub const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// A square such as `e5`, or a place just off the board.
#[derive(Clone, Copy, PartialEq, Eq, TS)]
#[ts(type = "string")]
pub struct Square(u8);

impl Square {
    /// Files and ranks count from 0.
    pub const fn at(file: u8, rank: u8) -> Self {
        Self(rank * STRIDE + file)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % PLACES
    }

    #[inline]
    pub const fn file(self) -> u8 {
        self.0 % STRIDE
    }

    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 / STRIDE
    }

    #[inline]
    pub const fn towards(self, heading: Heading) -> Self {
        const STEPS: [u8; 4] = [STRIDE, 1, STRIDE.wrapping_neg(), 1u8.wrapping_neg()];
        Self(self.0.wrapping_add(STEPS[heading as usize]) % PLACES as u8)
    }

    /// Where half a turn about the centre of the board takes it.
    pub const fn half_turned(self, ranks: u8) -> Self {
        Self::at(FILES - 1 - self.file(), ranks - 1 - self.rank())
    }

    /// The four places that share an edge with it.
    #[inline]
    pub const fn neighbours(self) -> Squares {
        Squares(Squares::rotated(Self::CROSS, self))
    }

    /// The eight places that share an edge or a corner with it.
    #[inline]
    pub const fn surroundings(self) -> Squares {
        Squares(Squares::rotated(Self::RING, self))
    }

    /// The neighbours and the surroundings of place 0.
    const CROSS: u128 = Self::both_ways(1) | Self::both_ways(STRIDE);
    const RING: u128 = Self::CROSS | Self::both_ways(STRIDE - 1) | Self::both_ways(STRIDE + 1);

    const fn both_ways(step: u8) -> u128 {
        1 << step | 1 << (PLACES - step as usize)
    }

    /// Reads a square from the start of a text, and returns the rest.
    pub fn read(text: &str) -> Option<(Self, &str)> {
        let (file, rank, length) = match *text.as_bytes() {
            [file @ b'a'..=b'j', b'1', b'0', ..] => (file, 9, 3),
            [file @ b'a'..=b'j', digit @ b'1'..=b'9', ..] => (file, digit - b'1', 2),
            _ => return None,
        };
        Some((Self::at(file - b'a', rank), &text[length..]))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A set of squares. It iterates by rank and then by file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Squares(u128);

impl Squares {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u128::MAX);

    /// The files `first..=last` of a board of so many ranks.
    pub const fn files(first: u8, last: u8, ranks: u8) -> Self {
        let row = (1 << (last + 1)) - (1 << first);
        let (mut bits, mut rank) = (0, 0);
        while rank < ranks {
            bits |= row << (rank * STRIDE);
            rank += 1;
        }
        Self(bits)
    }

    #[inline]
    const fn rotated(pattern: u128, to: Square) -> u128 {
        pattern.rotate_left(to.0 as u32)
    }

    #[inline]
    pub const fn with(self, square: Square) -> Self {
        Self(self.0 | 1 << square.index())
    }

    #[inline]
    pub const fn without(self, square: Square) -> Self {
        Self(self.0 & !(1 << square.index()))
    }

    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.index() & 1 != 0
    }

    #[inline]
    pub const fn len(self) -> i32 {
        self.0.count_ones() as i32
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Square> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let lowest = (bits != 0).then(|| Square(bits.trailing_zeros() as u8));
            bits &= bits.wrapping_sub(1);
            lowest
        })
    }
}

impl BitOr for Squares {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Squares {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Squares {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
