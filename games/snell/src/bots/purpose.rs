//! What a move is for, in a word.

use super::evaluation::material_lead;
use crate::moves::Move;
use crate::position::Position;

pub const ALL: [&str; 6] = ["win", "parry", "destroy", "threaten", "develop", "improve"];

pub fn of(position: &Position, mv: Move) -> &'static str {
    let (side, next) = (position.turn, position.after(mv));
    match next.ending() {
        Some(ending) if ending.winner == Some(side) => "win",
        None if would_win_again(position) && !can_win(&next) => "parry",
        _ if material_lead(&next, side) >= material_lead(position, side) + 100 => "destroy",
        None if would_win_again(&next) => "threaten",
        _ if matches!(mv, Move::Place { .. }) => "develop",
        _ => "improve",
    }
}

/// Whether the side that has just moved could win if it were to move again.
fn would_win_again(position: &Position) -> bool {
    let mut again = *position;
    again.turn = position.turn.other();
    can_win(&again)
}

fn can_win(position: &Position) -> bool {
    let mut wins = false;
    position.moves(|mv| wins |= position.after(mv).ending().is_some_and(|end| end.winner == Some(position.turn)));
    wins
}
