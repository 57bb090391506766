//! Principal-variation search. It allocates nothing per position, and a node is one move played with its shot.

use arrayvec::ArrayVec;
use parlor_search::Effort;

use super::MOST_MOVES;
use super::aim::Aim;
use super::evaluation::{evaluate, material_lead};
use super::table::{Entry, Table};
use crate::moves::Move;
use crate::piece::{Kind, Sense, Side};
use crate::position::{Position, Variant};
use crate::square::PLACES;
use crate::state::State;

/// A win is worth this, less the ply count at which it comes.
pub const WIN: i32 = 30_000;
/// Values beyond this are forced wins.
pub const DECIDED: i32 = WIN - 1000;
/// How much worse than an even game a draw is for the searching side, so that it plays on.
const CONTEMPT: i32 = 40;
/// How many exchanges of shots are followed past the horizon.
const EXCHANGES: u8 = 3;
/// The most that a shot is taken to change a position's worth, beyond the material.
const SHOT_MARGIN: i32 = 80;
/// Placements in four facings, two rotations, and moves from a square to each of 16 classes of target.
const MOVES_PER_SQUARE: usize = 22;

/// The order in which moves are tried: by class, then by what they destroy or how often they have refuted others.
const REMEMBERED: i32 = 5 << 24;
const DESTROYS: i32 = 4 << 24;
const KILLER: i32 = 3 << 24;
const TOUCHES_A_BEAM: i32 = 2 << 24;
const QUIET: i32 = 1 << 24;
const COSTLY: i32 = 0;

type Ordered = ArrayVec<(i32, Move), MOST_MOVES>;

pub struct Search<'a> {
    pub effort: &'a mut Effort,
    side: Side,
    table: Table,
    /// The positions of the game and of the line being searched, where repeating one is a draw.
    keys: Vec<u64>,
    /// By ply count, the last two moves that refuted something.
    killers: [[Option<Move>; 2]; 256],
    history: Vec<i32>,
}

impl<'a> Search<'a> {
    pub fn new(state: &State, deepest: i8, effort: &'a mut Effort) -> Self {
        let mut keys = Vec::with_capacity(state.keys.len() + deepest as usize + 1);
        keys.extend(&state.keys);
        let history = vec![0; 2 * PLACES * MOVES_PER_SQUARE];
        Self { effort, side: state.position.turn, table: Table::new(deepest), keys, killers: [[None; 2]; 256], history }
    }

    #[inline]
    pub fn play(&mut self, position: &Position, mv: Move) -> Position {
        self.effort.spend(1);
        position.after(mv)
    }

    /// The value of a finished game for the side that would be to move.
    #[inline]
    pub fn final_value(&self, position: &Position) -> Option<i32> {
        let win = WIN - i32::from(position.plies);
        Some(match position.ending()?.winner {
            Some(winner) if winner == position.turn => win,
            Some(_) => -win,
            None => self.draw(position),
        })
    }

    fn draw(&self, position: &Position) -> i32 {
        if position.turn == self.side { -CONTEMPT } else { CONTEMPT }
    }

    /// The value for the side to move, or `None` once the budget is spent.
    pub fn value(&mut self, position: &Position, depth: i8, alpha: i32, beta: i32) -> Option<i32> {
        if let Some(value) = self.final_value(position) {
            return Some(value);
        }
        let key = position.key();
        if position.variant == Variant::Classic && self.keys.contains(&key) {
            return Some(self.draw(position));
        }
        if self.effort.exhausted() {
            return None;
        }
        if depth <= 0 {
            return Some(self.exchange(position, EXCHANGES, alpha, beta));
        }
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|entry| entry.depth >= depth) {
            let (lower, upper) = (entry.lower.into(), entry.upper.into());
            if lower >= beta || lower == upper {
                return Some(lower);
            } else if upper <= alpha {
                return Some(upper);
            }
        }
        self.keys.push(key);
        let found = self.expand(position, depth, alpha, beta, known.and_then(|entry| entry.best));
        self.keys.pop();
        let (value, best) = found?;
        let lower = if value > alpha { value } else { -WIN } as i16;
        let upper = if value < beta { value } else { WIN } as i16;
        self.table.put(Entry { key, depth, lower, upper, best });
        Some(value)
    }

    fn expand(
        &mut self,
        position: &Position,
        depth: i8,
        mut alpha: i32,
        beta: i32,
        remembered: Option<Move>,
    ) -> Option<(i32, Option<Move>)> {
        let aim = Aim::of(position, position.turn);
        // If even doing nothing is good enough, some move will be. Not at depth 1, so a win in two is never missed.
        if depth >= 2 && beta - alpha == 1 && beta.abs() < DECIDED && evaluate(position, &aim) >= beta {
            let mut idle = *position;
            idle.fire(position.turn, &mut ());
            idle.turn = position.turn.other();
            if -self.value(&idle, depth - 3, -beta, -alpha)? >= beta {
                return Some((beta, remembered));
            }
        }

        let mut moves = self.ordered(position, &aim, remembered);
        let (mut value, mut best, mut quiet) = (-WIN, None, 0);
        for tried in 0..moves.len() {
            let (rank, mv) = take_best(&mut moves);
            quiet += i32::from(rank < TOUCHES_A_BEAM);
            // While every move so far loses, all the others must be tried in full.
            let safe = value > -DECIDED;
            if safe && quiet > 6 * i32::from(depth).pow(2) {
                break;
            }
            let reduction =
                if safe && depth >= 2 && rank < KILLER && tried >= 4 { 1 + i8::from(quiet > 12) } else { 0 };
            let next = self.play(position, mv);
            let mut found = alpha + 1;
            if reduction > 0 {
                found = -self.value(&next, depth - 1 - reduction, -alpha - 1, -alpha)?;
            }
            if found > alpha {
                found = self.value_of_move(&next, depth, alpha, beta, tried == 0)?;
            }
            if found > value {
                (value, best) = (found, Some(mv));
                alpha = alpha.max(found);
            }
            if alpha >= beta {
                self.credit(position, mv, depth);
                break;
            }
        }
        Some((value, best))
    }

    /// The value for the side that has just moved. Any move but the first is presumed worse until a probe says not.
    pub fn value_of_move(&mut self, next: &Position, depth: i8, alpha: i32, beta: i32, first: bool) -> Option<i32> {
        if !first && beta - alpha > 1 {
            let probe = -self.value(next, depth - 1, -alpha - 1, -alpha)?;
            if probe <= alpha || probe >= beta {
                return Some(probe);
            }
        }
        Some(-self.value(next, depth - 1, -beta, -alpha)?)
    }

    /// Past the horizon only shots that win the game or material are followed.
    fn exchange(&mut self, position: &Position, left: u8, mut alpha: i32, beta: i32) -> i32 {
        let (side, aim) = (position.turn, Aim::of(position, position.turn));
        let lead = material_lead(position, side);
        let mut gains = Ordered::new();
        let mut wins = false;
        aim.shots(position, |mv| {
            if !wins {
                let next = self.play(position, mv);
                let gain = material_lead(&next, side) - lead;
                match next.ending() {
                    Some(ending) => wins = ending.winner == Some(side),
                    None if gain > 0 => gains.push((gain, mv)),
                    None => {}
                }
            }
        });
        if wins {
            return WIN - i32::from(position.plies) - 1;
        }
        let standing = evaluate(position, &aim);
        let mut value = standing;
        // A few of the best shots tell nearly all.
        for _ in 0..gains.len().min(left.into()) {
            alpha = alpha.max(value);
            let (gain, mv) = take_best(&mut gains);
            if alpha >= beta || standing + gain + SHOT_MARGIN <= alpha {
                break;
            }
            value = value.max(-self.exchange(&position.after(mv), left - 1, -beta, -alpha));
        }
        value
    }

    fn ordered(&mut self, position: &Position, aim: &Aim, remembered: Option<Move>) -> Ordered {
        let side = position.turn;
        let (enemy_aim, lead) = (Aim::of(position, side.other()), material_lead(position, side));
        let killers = self.killers[usize::from(position.plies)];
        let mut moves = Ordered::new();
        position.moves(|mv| {
            // A Full Mirror turns alike in both senses.
            if let Move::Rotate { at, sense: Sense::Counterclockwise } = mv
                && position.at(at).is_some_and(|piece| piece.kind() == Kind::Mirror)
            {
                return;
            }
            let redirects = aim.is_changed_by(mv);
            let burns = matches!(mv, Move::Place { to, .. } if !redirects && aim.squares.contains(to));
            let gain = if redirects {
                let next = self.play(position, mv);
                self.final_value(&next).map_or_else(|| material_lead(&next, side) - lead, |value| -value)
            } else {
                0
            };
            let history = self.history[slot(side, mv)];
            let rank = match mv {
                _ if Some(mv) == remembered => REMEMBERED,
                _ if gain > 0 => DESTROYS + gain,
                _ if burns || gain <= -100 => COSTLY + gain,
                _ if killers.contains(&Some(mv)) => KILLER,
                Move::Swap { .. } => TOUCHES_A_BEAM + history,
                _ if redirects || enemy_aim.is_changed_by(mv) => TOUCHES_A_BEAM + history,
                _ => QUIET + history,
            };
            moves.push((rank, mv));
        });
        moves
    }

    fn credit(&mut self, position: &Position, mv: Move, depth: i8) {
        let killers = &mut self.killers[usize::from(position.plies)];
        if killers[0] != Some(mv) {
            *killers = [Some(mv), killers[0]];
        }
        let history = &mut self.history[slot(position.turn, mv)];
        *history = (*history + i32::from(depth).pow(2)).min(QUIET - 1);
    }
}

/// Most nodes try only a few moves, so picking each is cheaper than sorting all.
fn take_best(moves: &mut Ordered) -> (i32, Move) {
    let best = (0..moves.len()).max_by_key(|&index| moves[index].0).expect("a move is left");
    moves.swap_remove(best)
}

/// A move's place in the history. Far swaps may share one with a step, which only blurs the ordering.
fn slot(side: Side, mv: Move) -> usize {
    let (square, which) = match mv {
        Move::Place { to, facing } => (to, usize::from(facing)),
        Move::Rotate { at, sense } => (at, 4 + sense as usize),
        Move::Step { from, to } | Move::Swap { from, to } => (from, 6 + to.index() % 16),
    };
    (side as usize * PLACES + square.index()) * MOVES_PER_SQUARE + which
}
