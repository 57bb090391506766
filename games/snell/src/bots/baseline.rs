//! The fixed opponent: plain alpha-beta on material, one ply deeper at a time. Never tune it.

use arrayvec::ArrayVec;
use parlor_search::{Advice, BotRng, Effort};
use rand::seq::SliceRandom;

use super::MOST_MOVES;
use crate::moves::Move;
use crate::piece::{Kind, Side};
use crate::position::Position;

const WIN: i32 = 1000;
const DEEPEST: u8 = 32;

pub fn choose(position: &Position, moves: &[Move], effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
    let mut moves = moves.to_vec();
    moves.shuffle(rng);
    for depth in 0..DEEPEST {
        let (mut best, mut alpha) = (0, -WIN);
        for (index, &mv) in moves.iter().enumerate() {
            let Some(value) = alpha_beta(&position.after(mv), depth, -WIN, -alpha, effort) else { break };
            if -value > alpha {
                (best, alpha) = (index, -value);
            }
        }
        // The last best move was tried first, so even an unfinished pass only improves on it.
        moves[..=best].rotate_right(1);
        if effort.exhausted() || alpha > WIN / 2 {
            break;
        }
    }
    Advice::only(moves[0])
}

/// The value for the side to move, or `None` once the budget is spent.
fn alpha_beta(position: &Position, depth: u8, mut alpha: i32, beta: i32, effort: &mut Effort) -> Option<i32> {
    effort.spend(1);
    if let Some(ending) = position.ending() {
        let win = WIN - i32::from(position.plies);
        return Some(ending.winner.map_or(0, |winner| if winner == position.turn { win } else { -win }));
    }
    if depth == 0 {
        return Some(material(position, position.turn) - material(position, position.turn.other()));
    }
    if effort.exhausted() {
        return None;
    }
    let mut moves = ArrayVec::<_, MOST_MOVES>::new();
    position.moves(|mv| moves.push(mv));
    for &mv in &moves {
        alpha = alpha.max(-alpha_beta(&position.after(mv), depth - 1, -beta, -alpha, effort)?);
        if alpha >= beta {
            break;
        }
    }
    Some(alpha)
}

/// 1 for a Triangle, on the board or in reserve, and 2 for a Protector.
fn material(position: &Position, side: Side) -> i32 {
    let supply = position.supply(side);
    (position.count(side, Kind::Triangle) + supply.ready + supply.waiting + 2 * position.count(side, Kind::Protector))
        .into()
}
