//! Which moves are legal, why the others are not, and what a move does.

use parlor_rules::Refusal;

use crate::LOCK_TURNS;
use crate::beam::Witness;
use crate::piece::{Kind, Piece, Sense};
use crate::position::{Position, Variant};
use crate::square::{Heading, Square, Squares};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// `facing` is a place in a Triangle's facings.
    Place {
        to: Square,
        facing: u8,
    },
    Step {
        from: Square,
        to: Square,
    },
    Rotate {
        at: Square,
        sense: Sense,
    },
    /// `from` holds the Full Mirror.
    Swap {
        from: Square,
        to: Square,
    },
}

impl Move {
    /// The squares that it changes; the same one twice if it changes one.
    #[inline]
    pub const fn squares(self) -> [Square; 2] {
        match self {
            Self::Place { to: square, .. } | Self::Rotate { at: square, .. } => [square; 2],
            Self::Step { from, to } | Self::Swap { from, to } => [from, to],
        }
    }
}

impl Position {
    /// Where the mover may place a Triangle.
    #[inline]
    pub fn placements(&self) -> Squares {
        if self.supply(self.turn).ready == 0 {
            return Squares::NONE;
        }
        let guarded = [self.king(self.turn), self.shooter(self.turn), self.shooter(self.turn.other())];
        let free = self.variant.board() - self.occupied();
        guarded.into_iter().flatten().fold(free, |free, square| free - square.neighbours())
    }

    /// Where a piece of the mover may step.
    #[inline]
    pub fn steps(&self, from: Square, piece: Piece) -> Squares {
        let reach = match (piece.kind(), self.variant) {
            (Kind::Shooter, _) | (Kind::King, Variant::Snell) => Squares::NONE,
            (_, Variant::Snell) => from.neighbours(),
            (_, Variant::Classic) => from.surroundings(),
        };
        (reach & self.variant.allowed(piece.side())) - self.occupied()
    }

    /// The squares of the pieces with which a piece of the mover may swap.
    #[inline]
    pub fn swaps(&self, from: Square, piece: Piece) -> Squares {
        let (side, supply) = (piece.side(), self.supply(piece.side()));
        match (piece.kind(), self.variant) {
            (Kind::Mirror, Variant::Snell) => {
                let king = self.king(side).filter(|_| supply.king_lock == 0);
                let shooter = self.shooter(side).filter(|_| supply.shooter_lock == 0);
                king.into_iter().chain(shooter).fold(Squares::NONE, Squares::with)
            }
            (Kind::Mirror, Variant::Classic) => self
                .pieces_on(from.surroundings() & self.variant.allowed(side))
                .filter(|(_, other)| matches!(other.kind(), Kind::Triangle | Kind::Protector))
                .filter(|(_, other)| self.variant.allowed(other.side()).contains(from))
                .fold(Squares::NONE, |squares, (square, _)| squares.with(square)),
            _ => Squares::NONE,
        }
    }

    #[inline]
    pub fn can_rotate(&self, at: Square, piece: Piece, sense: Sense) -> bool {
        match (piece.kind(), self.variant) {
            (Kind::King, _) => false,
            (Kind::Shooter, Variant::Classic) => self.faces_the_board(at, piece.turned(sense)),
            _ => true,
        }
    }

    pub fn faces_the_board(&self, at: Square, shooter: Piece) -> bool {
        self.variant.board().contains(at.towards(Heading::at(shooter.facing())))
    }

    /// Every legal move, as if the game went on.
    #[inline]
    pub fn moves(&self, each: impl FnMut(Move)) {
        self.moves_touching(Squares::ALL, each);
    }

    /// The legal moves that change one of these squares.
    #[inline]
    pub fn moves_touching(&self, squares: Squares, mut each: impl FnMut(Move)) {
        for (from, piece) in self.pieces_on(self.held_by(self.turn)) {
            let touched = squares.contains(from);
            let targets = if touched { Squares::ALL } else { squares };
            (self.steps(from, piece) & targets).iter().for_each(|to| each(Move::Step { from, to }));
            (self.swaps(from, piece) & targets).iter().for_each(|to| each(Move::Swap { from, to }));
            for sense in Sense::BOTH {
                if touched && self.can_rotate(from, piece, sense) {
                    each(Move::Rotate { at: from, sense });
                }
            }
        }
        for to in (self.placements() & squares).iter() {
            (0..4).for_each(|facing| each(Move::Place { to, facing }));
        }
    }

    /// Plays a legal move, shot and all.
    #[inline]
    pub fn play(&mut self, mv: Move, witness: &mut impl Witness) {
        if self.arrange(mv) {
            self.fire(self.turn, witness);
        }
        self.plies += 1;
        self.turn = self.turn.other();
    }

    /// The position after a legal move.
    #[inline]
    pub fn after(&self, mv: Move) -> Self {
        let mut next = *self;
        next.play(mv, &mut ());
        next
    }

    /// Does all of a legal move that comes before the shot, and says whether a shot follows.
    #[inline]
    pub fn arrange(&mut self, mv: Move) -> bool {
        let own = self.turn as usize;
        let supply = &mut self.supplies[own];
        supply.king_lock = supply.king_lock.saturating_sub(1);
        supply.shooter_lock = supply.shooter_lock.saturating_sub(1);
        supply.ready += std::mem::take(&mut supply.waiting);
        match mv {
            Move::Place { to, facing } => {
                supply.ready -= 1;
                self.put(to, Piece::new(Kind::Triangle, self.turn, facing));
            }
            Move::Step { from, to } => {
                let piece = self.take(from);
                self.put(to, piece);
            }
            Move::Rotate { at, sense } => {
                let piece = self.take(at);
                self.put(at, piece.turned(sense));
            }
            Move::Swap { from, to } => {
                let (mirror, other) = (self.take(from), self.take(to));
                self.put(to, mirror);
                self.put(from, other);
                match other.kind() {
                    Kind::King => self.supplies[own].king_lock = LOCK_TURNS,
                    Kind::Shooter => self.supplies[own].shooter_lock = LOCK_TURNS,
                    _ => {}
                }
                return other.kind() != Kind::Shooter;
            }
        }
        true
    }

    /// Legality is decided by the sets that also list the moves; the rest only finds the reason.
    pub fn check(&self, mv: Move) -> Result<(), Refusal> {
        if let Some(square) = mv.squares().into_iter().find(|&square| !self.variant.board().contains(square)) {
            return Err(about(square, "off_board", "is not on this board"));
        }
        let own = |square| {
            let piece = self.at(square).filter(|piece| piece.side() == self.turn);
            piece.ok_or_else(|| about(square, "not_your_piece", "holds no piece of yours"))
        };
        match mv {
            Move::Place { to, .. } if !self.placements().contains(to) => Err(self.why_not_place(to)),
            Move::Step { from, to } if !self.steps(from, own(from)?).contains(to) => {
                Err(self.why_not_step(from, own(from)?, to))
            }
            Move::Swap { from, to } if !self.swaps(from, own(from)?).contains(to) => {
                Err(self.why_not_swap(from, own(from)?, to))
            }
            Move::Rotate { at, sense } if !self.can_rotate(at, own(at)?, sense) => Err(match own(at)?.kind() {
                Kind::King => Refusal::new("king_cannot_rotate", "the King does not rotate"),
                _ => Refusal::new("must_face_board", "the Shooter must face along the board"),
            }),
            _ => Ok(()),
        }
    }

    fn why_not_place(&self, to: Square) -> Refusal {
        if self.variant == Variant::Classic {
            Refusal::new("no_placing", "the classic variant has no placing")
        } else if self.supply(self.turn).ready == 0 {
            Refusal::new("none_ready", "you have no Triangle ready")
        } else if self.at(to).is_some() {
            about(to, "occupied", "is occupied")
        } else if self.king(self.turn).is_some_and(|king| king.neighbours().contains(to)) {
            about(to, "beside_king", "is beside your King")
        } else {
            about(to, "beside_shooter", "is beside a Shooter")
        }
    }

    fn why_not_step(&self, from: Square, piece: Piece, to: Square) -> Refusal {
        if matches!((piece.kind(), self.variant), (Kind::Shooter, _) | (Kind::King, Variant::Snell)) {
            about(from, "cannot_step", "holds a piece that does not step")
        } else if self.at(to).is_some() {
            about(to, "occupied", "is occupied")
        } else if !self.variant.allowed(self.turn).contains(to) {
            reserved(to)
        } else {
            about(to, "too_far", "is not one step away")
        }
    }

    fn why_not_swap(&self, from: Square, piece: Piece, to: Square) -> Refusal {
        if piece.kind() != Kind::Mirror {
            return Refusal::new("only_mirror_swaps", "only a Full Mirror swaps");
        }
        match (self.variant, self.at(to).map(|other| (other.kind(), other.side()))) {
            (Variant::Snell, Some((Kind::King | Kind::Shooter, side))) if side == self.turn => {
                about(to, "locked", "holds a piece that is still locked after its last swap")
            }
            (Variant::Snell, _) => Refusal::new("bad_swap", "the Full Mirror swaps only with your King or Shooter"),
            (_, Some((Kind::Triangle | Kind::Protector, _))) if from.surroundings().contains(to) => {
                reserved(if self.variant.allowed(self.turn).contains(to) { from } else { to })
            }
            _ => Refusal::new("bad_classic_swap", "a Full Mirror swaps only with a Triangle or Protector next to it"),
        }
    }
}

fn about(square: Square, code: &'static str, problem: &str) -> Refusal {
    Refusal::new(code, format!("{square} {problem}")).with("square", square)
}

fn reserved(square: Square) -> Refusal {
    about(square, "reserved", "is reserved for the other colour")
}
