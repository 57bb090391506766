//! The beam: what each piece does to it, and what it does to each piece.

use serde::Serialize;
use ts_rs::TS;

use crate::piece::{Kind, Piece, Side};
use crate::position::{Position, Variant};
use crate::square::{Heading, PLACES, Square};

/// What happens when the beam enters a piece's square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Turns(Heading),
    Stops,
    Destroys,
}

impl Effect {
    #[inline]
    pub const fn of(piece: Piece, heading: Heading) -> Self {
        // The side that is struck, in quarter turns clockwise from the piece's facing.
        let struck = (heading.reversed() as u8 + 4 - piece.facing()) % 4;
        match piece.kind() {
            Kind::Triangle if struck >= 2 => Self::Destroys,
            // Mirrored sides come in adjacent pairs: a beam that enters by one leaves by the other.
            Kind::Triangle | Kind::Mirror => Self::Turns(Heading::at(piece.facing() + (struck ^ 1))),
            Kind::Protector if struck == 0 => Self::Stops,
            Kind::Protector | Kind::King => Self::Destroys,
            Kind::Shooter => Self::Stops,
        }
    }
}

/// How a beam ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum BeamEnd {
    /// It left the board from its last square.
    Edge,
    /// The piece on its last square stopped it.
    Stopped,
    /// It destroyed the piece on its last square, which ends a classic beam.
    Spent,
    /// Its next step would have joined its own path.
    Loop,
}

/// Follows a shot. A search's witness is `()`, which costs nothing.
pub trait Witness {
    /// The beam leaves the Shooter.
    fn starts(&mut self, _square: Square) {}
    fn enters(&mut self, _square: Square, _heading: Heading) {}
    fn destroys(&mut self, _square: Square, _piece: Piece) {}
    fn ends(&mut self, _end: BeamEnd, _heading: Heading) {}
}

impl Witness for () {}

impl Position {
    /// Fires a side's Shooter, and removes what it destroys.
    #[inline]
    pub fn fire(&mut self, side: Side, witness: &mut impl Witness) {
        let Some(mut square) = self.shooter(side) else { return };
        let mut heading = Heading::at(self.at(square).map_or(0, Piece::facing));
        let board = self.variant.board();
        let mut entered = [0u8; PLACES];
        witness.starts(square);
        let end = loop {
            square = square.towards(heading);
            if !board.contains(square) {
                break BeamEnd::Edge;
            }
            if entered[square.index()] & heading.bit() != 0 {
                break BeamEnd::Loop;
            }
            entered[square.index()] |= heading.bit();
            witness.enters(square, heading);
            let Some(piece) = self.at(square) else { continue };
            match Effect::of(piece, heading) {
                Effect::Turns(onward) => heading = onward,
                Effect::Stops => break BeamEnd::Stopped,
                Effect::Destroys => {
                    self.destroy(square);
                    witness.destroys(square, piece);
                    if self.variant == Variant::Classic {
                        break BeamEnd::Spent;
                    }
                }
            }
        };
        witness.ends(end, heading);
    }

    fn destroy(&mut self, square: Square) {
        let piece = self.take(square);
        match (piece.kind(), self.variant) {
            (Kind::Triangle, Variant::Snell) => self.supplies[piece.side().other() as usize].waiting += 1,
            (Kind::King, _) => self.supplies[piece.side() as usize].king_lock = 0,
            _ => {}
        }
    }
}
