//! The two sides and their pieces.

use std::num::NonZeroU8;

use parlor_rules::Seat;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    White,
    Black,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::White, Self::Black];

    pub const fn of(seat: Seat) -> Self {
        Self::BOTH[seat.index()]
    }

    pub const fn seat(self) -> Seat {
        Seat::at(self as usize)
    }

    #[inline]
    pub const fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["White", "Black"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    King,
    Shooter,
    Protector,
    Mirror,
    Triangle,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::King, Self::Shooter, Self::Protector, Self::Mirror, Self::Triangle];

    pub const fn letter(self) -> char {
        ['K', 'S', 'P', 'M', 'T'][self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["King", "Shooter", "Protector", "Full Mirror", "Triangle"][self as usize]
    }

    /// The names of its facings, each a quarter turn clockwise from the one before.
    pub const fn facings(self) -> &'static [&'static str] {
        match self {
            Self::King => &[""],
            Self::Shooter | Self::Protector => &["n", "e", "s", "w"],
            Self::Mirror => &["ne", "nw"],
            Self::Triangle => &["ne", "se", "sw", "nw"],
        }
    }

    pub fn facing_named(self, name: &str) -> Option<u8> {
        self.facings().iter().position(|&known| known == name).map(|facing| facing as u8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub enum Sense {
    #[serde(rename = "cw")]
    Clockwise,
    #[serde(rename = "ccw")]
    Counterclockwise,
}

impl Sense {
    pub const BOTH: [Self; 2] = [Self::Clockwise, Self::Counterclockwise];

    pub const fn name(self) -> &'static str {
        ["cw", "ccw"][self as usize]
    }

    /// As quarter turns clockwise.
    pub const fn quarters(self) -> u8 {
        [1, 3][self as usize]
    }
}

/// A kind, a side and a facing in one byte, which also indexes tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece(NonZeroU8);

impl Piece {
    /// Every code is below this.
    pub const CODES: usize = 64;

    /// `facing` is a place in [`Kind::facings`], and wraps round.
    #[inline]
    pub const fn new(kind: Kind, side: Side, facing: u8) -> Self {
        let facing = facing & (kind.facings().len() as u8 - 1);
        Self(NonZeroU8::new((kind as u8 + 1) << 3 | (side as u8) << 2 | facing).expect("kinds count from 1"))
    }

    #[inline]
    pub const fn code(self) -> usize {
        self.0.get() as usize % Self::CODES
    }

    #[inline]
    pub const fn kind(self) -> Kind {
        Kind::ALL[(self.code() >> 3) - 1]
    }

    #[inline]
    pub const fn side(self) -> Side {
        Side::BOTH[self.code() >> 2 & 1]
    }

    #[inline]
    pub const fn facing(self) -> u8 {
        self.0.get() % 4
    }

    pub const fn facing_name(self) -> &'static str {
        self.kind().facings()[self.facing() as usize]
    }

    #[inline]
    pub const fn turned(self, sense: Sense) -> Self {
        Self::new(self.kind(), self.side(), self.facing() + sense.quarters())
    }

    /// The other side's piece in a set-up: the same, turned half a turn.
    pub const fn counterpart(self) -> Self {
        Self::new(self.kind(), self.side().other(), self.facing() + 2)
    }
}
