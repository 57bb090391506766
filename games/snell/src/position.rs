//! A position: small, `Copy`, and all that the legality and the effect of a move depend on.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::MOVE_LIMIT;
use crate::piece::{Kind, Piece, Side};
use crate::square::{FILES, PLACES, Square, Squares};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    Snell,
    Classic,
}

impl Variant {
    pub const fn ranks(self) -> u8 {
        match self {
            Self::Snell => 10,
            Self::Classic => 8,
        }
    }

    #[inline]
    pub const fn board(self) -> Squares {
        match self {
            Self::Snell => const { Squares::files(0, FILES - 1, Self::Snell.ranks()) },
            Self::Classic => const { Squares::files(0, FILES - 1, Self::Classic.ranks()) },
        }
    }

    /// The squares on which only this side's pieces may stand.
    #[inline]
    pub const fn home(self, side: Side) -> Squares {
        match (self, side) {
            (Self::Snell, _) => Squares::NONE,
            (_, Side::White) => const { Squares::files(9, 9, 8).with(Square::at(1, 0)).with(Square::at(1, 7)) },
            (_, Side::Black) => const { Squares::files(0, 0, 8).with(Square::at(8, 0)).with(Square::at(8, 7)) },
        }
    }

    /// The squares on which this side's pieces may stand.
    #[inline]
    pub fn allowed(self, side: Side) -> Squares {
        self.board() - self.home(side.other())
    }
}

/// What a side has off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Supply {
    /// Triangles that it can place.
    pub ready: u8,
    /// Triangles won, which become ready with its next move.
    pub waiting: u8,
    /// For how many more turns its Full Mirror cannot swap with its King, and with its Shooter.
    pub king_lock: u8,
    pub shooter_lock: u8,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    King,
    BothKings,
    Repetition,
    MoveLimit,
    Resignation,
    Timeout,
    Agreement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub winner: Option<Side>,
    pub reason: Reason,
}

impl Ending {
    pub const fn drawn(reason: Reason) -> Self {
        Self { winner: None, reason }
    }

    pub const fn lost_by(side: Side, reason: Reason) -> Self {
        Self { winner: Some(side.other()), reason }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub variant: Variant,
    pub turn: Side,
    pub plies: u8,
    pub supplies: [Supply; 2],
    cells: [Option<Piece>; PLACES],
    // The rest follows from the cells, and is kept by `put` and `take`.
    occupied: [Squares; 2],
    counts: [[u8; Kind::ALL.len()]; 2],
    kings: [Option<Square>; 2],
    shooters: [Option<Square>; 2],
    pieces_key: u64,
}

impl Position {
    pub const fn empty(variant: Variant) -> Self {
        Self {
            variant,
            turn: Side::White,
            plies: 0,
            supplies: [Supply { ready: 0, waiting: 0, king_lock: 0, shooter_lock: 0 }; 2],
            cells: [None; PLACES],
            occupied: [Squares::NONE; 2],
            counts: [[0; Kind::ALL.len()]; 2],
            kings: [None; 2],
            shooters: [None; 2],
            pieces_key: 0,
        }
    }

    #[inline]
    pub fn at(&self, square: Square) -> Option<Piece> {
        self.cells[square.index()]
    }

    #[inline]
    pub fn held_by(&self, side: Side) -> Squares {
        self.occupied[side as usize]
    }

    #[inline]
    pub fn occupied(&self) -> Squares {
        self.occupied[0] | self.occupied[1]
    }

    /// The pieces on these squares, by rank and then by file.
    #[inline]
    pub fn pieces_on(&self, squares: Squares) -> impl Iterator<Item = (Square, Piece)> {
        (squares & self.occupied()).iter().filter_map(|square| Some((square, self.at(square)?)))
    }

    #[inline]
    pub fn count(&self, side: Side, kind: Kind) -> u8 {
        self.counts[side as usize][kind as usize]
    }

    #[inline]
    pub fn king(&self, side: Side) -> Option<Square> {
        self.kings[side as usize]
    }

    #[inline]
    pub fn shooter(&self, side: Side) -> Option<Square> {
        self.shooters[side as usize]
    }

    #[inline]
    pub fn supply(&self, side: Side) -> Supply {
        self.supplies[side as usize]
    }

    /// Puts a piece on an empty square.
    #[inline]
    pub fn put(&mut self, square: Square, piece: Piece) {
        let side = piece.side() as usize;
        self.cells[square.index()] = Some(piece);
        self.occupied[side] = self.occupied[side].with(square);
        self.counts[side][piece.kind() as usize] += 1;
        self.track(square, piece, Some(square));
    }

    /// Lifts the piece off an occupied square.
    #[inline]
    pub fn take(&mut self, square: Square) -> Piece {
        let piece = self.cells[square.index()].take().expect("only an occupied square is emptied");
        let side = piece.side() as usize;
        self.occupied[side] = self.occupied[side].without(square);
        self.counts[side][piece.kind() as usize] -= 1;
        self.track(square, piece, None);
        piece
    }

    #[inline]
    fn track(&mut self, square: Square, piece: Piece, now: Option<Square>) {
        self.pieces_key ^= scramble((square.index() * Piece::CODES + piece.code()) as u64);
        match piece.kind() {
            Kind::King => self.kings[piece.side() as usize] = now,
            Kind::Shooter => self.shooters[piece.side() as usize] = now,
            _ => {}
        }
    }

    /// A 64-bit fingerprint of everything but the ply count.
    #[inline]
    pub fn key(&self) -> u64 {
        let fields = self.supplies.iter().flat_map(|own| [own.ready, own.waiting, own.king_lock, own.shooter_lock]);
        // The leading bits keep this number apart from those of the pieces.
        self.pieces_key ^ scramble(fields.fold(2 + self.turn as u64, |bits, field| bits << 4 | u64::from(field)))
    }

    /// The end that the position alone brings about. A repetition needs the game's past as well.
    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        match self.kings {
            [None, None] => Some(Ending::drawn(Reason::BothKings)),
            [None, _] => Some(Ending::lost_by(Side::White, Reason::King)),
            [_, None] => Some(Ending::lost_by(Side::Black, Reason::King)),
            _ => (self.plies >= MOVE_LIMIT).then_some(Ending::drawn(Reason::MoveLimit)),
        }
    }
}

/// SplitMix64's finaliser, which stands in for a table of random keys.
#[inline]
const fn scramble(number: u64) -> u64 {
    let number = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}
