//! What a board is shown, told and offered. Nothing is hidden, so all viewers get the same.

use parlor_rules::Seat;
use serde::Serialize;
use ts_rs::TS;

use crate::MOVE_LIMIT;
use crate::beam::{BeamEnd, Witness};
use crate::moves::Move;
use crate::piece::{Kind, Piece, Sense, Side};
use crate::position::{Ending, Position, Reason, Supply, Variant};
use crate::square::{FILES, Heading, Square, Squares};
use crate::state::State;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct View {
    pub variant: Variant,
    pub files: u8,
    pub ranks: u8,
    pub pieces: Vec<PieceView>,
    pub sides: [SideView; 2],
    /// The seat that is to move.
    pub turn: Option<Seat>,
    pub plies: u8,
    pub ply_limit: u8,
    /// How often this position has occurred, in the variant where the third time is a draw; else 1.
    pub occurrences: usize,
    pub last: Option<Ply>,
    pub result: Option<GameResult>,
    /// The position in the notation of records.
    pub position: String,
    /// The same game in the form that previews and bots work on.
    #[serde(skip)]
    pub(crate) state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct PieceView {
    pub square: Square,
    pub seat: Seat,
    pub kind: Kind,
    /// As in the notation: `n`, `ne` and so on, and empty for a King.
    pub facing: &'static str,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SideView {
    pub supply: Supply,
    /// The squares on which only its pieces may stand.
    pub home: Vec<Square>,
    /// What its Shooter would do if it fired now.
    pub aim: Option<Shot>,
}

/// A move with the pieces that it concerns, as they stand once it is made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Place { piece: PieceView },
    Step { piece: PieceView, from: Square },
    Rotate { piece: PieceView, sense: Sense },
    Swap { piece: PieceView, other: PieceView },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Shot {
    /// The Shooter's square, then every square that the beam enters.
    pub path: Vec<Square>,
    pub hits: Vec<Hit>,
    pub end: BeamEnd,
    /// Which way the beam was going when it ended.
    pub heading: Heading,
}

/// A piece destroyed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Hit {
    pub piece: PieceView,
    /// Its place in the path.
    pub step: usize,
}

/// A move and the shot that follows it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Ply {
    pub action: Action,
    /// There is none after a swap with the Shooter.
    pub shot: Option<Shot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct GameResult {
    pub winner: Option<Seat>,
    pub reason: Reason,
}

/// What a move would do.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Preview {
    pub ply: Ply,
    /// If it would end the game.
    pub result: Option<GameResult>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Started { first: Seat },
    Moved { seat: Seat, action: Action },
    Fired { seat: Seat, destroyed: Vec<PieceView> },
    Ended { result: GameResult },
}

/// A family of moves.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Choice {
    /// A Triangle on any of these squares, in any of these facings.
    Place { squares: Vec<Square>, facings: Vec<&'static str> },
    /// All that the piece on a square can do.
    Piece { square: Square, steps: Vec<Square>, swaps: Vec<Square>, rotations: Vec<Sense> },
}

impl View {
    pub(crate) fn of(state: &State) -> Self {
        let position = &state.position;
        let side_view = |side| SideView {
            supply: position.supply(side),
            home: position.variant.home(side).iter().collect(),
            aim: Shot::witnessed(|shot| position.clone().fire(side, shot)),
        };
        Self {
            variant: position.variant,
            files: FILES,
            ranks: position.variant.ranks(),
            pieces: position.pieces_on(Squares::ALL).map(|(square, piece)| PieceView::of(square, piece)).collect(),
            sides: Side::BOTH.map(side_view),
            turn: (state.is_set_up() && state.ending.is_none()).then_some(position.turn.seat()),
            plies: position.plies,
            ply_limit: MOVE_LIMIT,
            occurrences: state.occurrences(),
            last: state.last_ply(),
            result: state.ending.map(GameResult::from),
            position: position.to_string(),
            state: state.clone(),
        }
    }
}

impl PieceView {
    fn of(square: Square, piece: Piece) -> Self {
        Self { square, seat: piece.side().seat(), kind: piece.kind(), facing: piece.facing_name() }
    }
}

impl Action {
    pub(crate) fn of(before: &Position, mv: Move) -> Self {
        let mut arranged = *before;
        arranged.arrange(mv);
        let on = |square| PieceView::of(square, arranged.at(square).expect("a moved piece stands where it went"));
        match mv {
            Move::Place { to, .. } => Self::Place { piece: on(to) },
            Move::Step { from, to } => Self::Step { piece: on(to), from },
            Move::Rotate { at, sense } => Self::Rotate { piece: on(at), sense },
            Move::Swap { from, to } => Self::Swap { piece: on(to), other: on(from) },
        }
    }
}

impl Ply {
    pub(crate) fn of(before: &Position, mv: Move) -> Self {
        Self { action: Action::of(before, mv), shot: Shot::after(before, mv) }
    }
}

impl Shot {
    pub(crate) fn after(before: &Position, mv: Move) -> Option<Self> {
        Self::witnessed(|shot| before.clone().play(mv, shot))
    }

    fn witnessed(run: impl FnOnce(&mut Self)) -> Option<Self> {
        let mut shot = Self { path: Vec::new(), hits: Vec::new(), end: BeamEnd::Edge, heading: Heading::North };
        run(&mut shot);
        (!shot.path.is_empty()).then_some(shot)
    }
}

impl Witness for Shot {
    fn starts(&mut self, square: Square) {
        self.path.push(square);
    }

    fn enters(&mut self, square: Square, _: Heading) {
        self.path.push(square);
    }

    fn destroys(&mut self, square: Square, piece: Piece) {
        self.hits.push(Hit { piece: PieceView::of(square, piece), step: self.path.len() - 1 });
    }

    fn ends(&mut self, end: BeamEnd, heading: Heading) {
        (self.end, self.heading) = (end, heading);
    }
}

impl From<Ending> for GameResult {
    fn from(ending: Ending) -> Self {
        Self { winner: ending.winner.map(Side::seat), reason: ending.reason }
    }
}

impl Choice {
    pub(crate) fn all(position: &Position) -> Vec<Self> {
        let squares: Vec<_> = position.placements().iter().collect();
        let place = (!squares.is_empty()).then(|| Self::Place { squares, facings: Kind::Triangle.facings().into() });
        let pieces = position.pieces_on(position.held_by(position.turn)).map(|(square, piece)| Self::Piece {
            square,
            steps: position.steps(square, piece).iter().collect(),
            swaps: position.swaps(square, piece).iter().collect(),
            rotations: Sense::BOTH.into_iter().filter(|&sense| position.can_rotate(square, piece, sense)).collect(),
        });
        place.into_iter().chain(pieces).collect()
    }
}
