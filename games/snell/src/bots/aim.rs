//! Where a beam would go if its side fired now. Few moves can change that, and only those can destroy anything new.

use crate::beam::{Effect, Witness};
use crate::moves::Move;
use crate::piece::{Kind, Piece, Side};
use crate::position::Position;
use crate::square::{Heading, PLACES, Square, Squares};

pub struct Aim {
    side: Side,
    /// The Shooter's square and those that the beam enters.
    pub squares: Squares,
    /// The headings with which it enters each square.
    headings: [u8; PLACES],
    pub destroys: bool,
}

impl Aim {
    #[inline]
    pub fn of(position: &Position, side: Side) -> Self {
        let mut aim = Self { side, squares: Squares::NONE, headings: [0; PLACES], destroys: false };
        position.clone().fire(side, &mut aim);
        aim
    }

    /// Whether the beam may go another way after this move. A Triangle placed with its back to the beam only burns.
    #[inline]
    pub fn is_changed_by(&self, mv: Move) -> bool {
        let Move::Place { to, facing } = mv else {
            return mv.squares().into_iter().any(|square| self.squares.contains(square));
        };
        let triangle = Piece::new(Kind::Triangle, self.side, facing);
        let entered = self.headings[to.index()];
        let turns =
            |heading: Heading| entered & heading.bit() != 0 && Effect::of(triangle, heading) != Effect::Destroys;
        entered != 0 && Heading::ALL.into_iter().any(turns)
    }

    /// Moves of this side, which is to move, that between them fire every shot that it can: those that change the
    /// beam, and one that leaves it alone if it destroys something as it is.
    #[inline]
    pub fn shots(&self, position: &Position, mut each: impl FnMut(Move)) {
        let mut wants_idle = self.destroys;
        position.moves_touching(if wants_idle { Squares::ALL } else { self.squares }, |mv| {
            if self.is_changed_by(mv) || std::mem::take(&mut wants_idle) {
                each(mv);
            }
        });
    }
}

impl Witness for Aim {
    #[inline]
    fn starts(&mut self, square: Square) {
        self.squares = self.squares.with(square);
    }

    #[inline]
    fn enters(&mut self, square: Square, heading: Heading) {
        self.squares = self.squares.with(square);
        self.headings[square.index()] |= heading.bit();
    }

    #[inline]
    fn destroys(&mut self, _: Square, _: Piece) {
        self.destroys = true;
    }
}
