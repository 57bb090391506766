//! What a position is worth without looking ahead, in hundredths of a Triangle.

use super::aim::Aim;
use crate::beam::Effect;
use crate::piece::{Kind, Piece, Side};
use crate::position::{Position, Variant};
use crate::square::{Heading, Square, Squares};

const TRIANGLE: i32 = 100;
const PROTECTOR: i32 = 160;
/// A Triangle in reserve can be anywhere in one move, and the last few are the dearest. By the number held.
const RESERVE: [i32; 5] = [0, 70, 115, 145, 165];
/// For each empty square from which a beam could be sent into the King.
const EXPOSED_SQUARE: i32 = 4;
/// For each such square that the enemy's beam already crosses.
const THREAT: i32 = 30;
/// For each square around the King that the enemy's beam crosses.
const NEAR_MISS: i32 = 12;
const BEAM_SQUARE: i32 = 2;
/// For being unable to swap the King out of danger.
const KING_LOCKED: i32 = 25;
/// In the classic variant, for each step that a Full Mirror is from the enemy's King, and a Triangle.
const MIRROR_DISTANCE: i32 = 4;
const TRIANGLE_DISTANCE: i32 = 1;
/// No line of fire is followed farther than this, as one can run in a circle.
const LONGEST_LINE: usize = 40;

/// For the side to move, whose aim is given.
pub fn evaluate(position: &Position, own: &Aim) -> i32 {
    let (side, enemy) = (position.turn, position.turn.other());
    let theirs = Aim::of(position, enemy);
    material_lead(position, side) + pressure(position, side, own) - pressure(position, enemy, &theirs)
}

#[inline]
pub fn material_lead(position: &Position, side: Side) -> i32 {
    material(position, side) - material(position, side.other())
}

#[inline]
fn material(position: &Position, side: Side) -> i32 {
    let supply = position.supply(side);
    let reserve = supply.ready + supply.waiting;
    TRIANGLE * i32::from(position.count(side, Kind::Triangle) + reserve)
        + PROTECTOR * i32::from(position.count(side, Kind::Protector))
        + RESERVE[usize::from(reserve).min(RESERVE.len() - 1)]
}

/// How hard a side presses on the enemy's King.
fn pressure(position: &Position, side: Side, aim: &Aim) -> i32 {
    let Some(king) = position.king(side.other()) else { return 0 };
    let exposed = lines_of_fire(position, king);
    let by_variant = match position.variant {
        Variant::Snell => KING_LOCKED * i32::from(position.supply(side.other()).king_lock),
        Variant::Classic => -remoteness(position, side, king),
    };
    EXPOSED_SQUARE * exposed.len()
        + THREAT * (exposed & aim.squares).len().min(3)
        + NEAR_MISS * (king.surroundings() & aim.squares).len()
        + BEAM_SQUARE * aim.squares.len()
        + by_variant
}

/// The empty squares that the King can see, through mirrors too: light travels the same way in both directions.
fn lines_of_fire(position: &Position, king: Square) -> Squares {
    let (board, pierces) = (position.variant.board(), position.variant == Variant::Snell);
    let mut seen = Squares::NONE;
    for mut heading in Heading::ALL {
        let mut square = king;
        for _ in 0..LONGEST_LINE {
            square = square.towards(heading);
            match position.at(square).map(|piece| (Effect::of(piece, heading), piece)) {
                None if board.contains(square) => seen = seen.with(square),
                Some((Effect::Turns(onward), _)) => heading = onward,
                Some((_, piece)) if pierces && Effect::of(piece, heading.reversed()) == Effect::Destroys => {}
                _ => break,
            }
        }
    }
    seen
}

/// Classic pieces only walk, so they must be drawn towards the enemy's King. Lost pieces count as half-way there.
fn remoteness(position: &Position, side: Side, king: Square) -> i32 {
    const HALF_WAY: i32 = 7;
    let cost = |(square, piece): (Square, Piece)| {
        let distance = i32::from(square.file().abs_diff(king.file()) + square.rank().abs_diff(king.rank())) - HALF_WAY;
        match piece.kind() {
            Kind::Mirror => MIRROR_DISTANCE * distance,
            Kind::Triangle => TRIANGLE_DISTANCE * distance,
            _ => 0,
        }
    };
    position.pieces_on(position.held_by(side)).map(cost).sum()
}
