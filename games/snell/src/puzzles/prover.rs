//! An exact search for forced wins. It weighs nothing and leaves out no defence, so its answers are proofs.

use arrayvec::ArrayVec;

use crate::beam::Witness;
use crate::moves::Move;
use crate::piece::{Piece, Side};
use crate::position::Position;
use crate::square::{Heading, Square, Squares};

/// No position has more legal moves.
const MOST_MOVES: usize = 512;
/// The longest win that is ever asked for.
const DEEPEST: usize = 3;

pub type Moves = ArrayVec<Move, MOST_MOVES>;

/// Where a side's beam would go if it fired now.
pub struct Path {
    pub squares: Squares,
    pub turns: u32,
    heading: Option<Heading>,
    destroys: bool,
}

impl Path {
    pub fn of(position: &Position, side: Side) -> Self {
        let mut path = Self { squares: Squares::NONE, turns: 0, heading: None, destroys: false };
        position.clone().fire(side, &mut path);
        path
    }
}

impl Witness for Path {
    fn starts(&mut self, square: Square) {
        self.squares = self.squares.with(square);
    }

    fn enters(&mut self, square: Square, heading: Heading) {
        self.squares = self.squares.with(square);
        self.turns += u32::from(self.heading.replace(heading).is_some_and(|before| before != heading));
    }

    fn destroys(&mut self, _: Square, _: Piece) {
        self.destroys = true;
    }
}

/// Every legal move, those that touch a beam first.
pub fn all_moves(position: &Position) -> Moves {
    let lit = Path::of(position, Side::White).squares | Path::of(position, Side::Black).squares;
    let mut moves = Moves::new();
    position.moves_touching(lit, |mv| moves.push(mv));
    position.moves(|mv| {
        if !mv.squares().into_iter().any(|square| lit.contains(square)) {
            moves.push(mv);
        }
    });
    moves
}

/// The moves that win at once. Only one that touches the beam can make it destroy something new.
pub fn winning_shots(position: &Position) -> Moves {
    let path = Path::of(position, position.turn);
    let mut shots = Moves::new();
    position.moves_touching(if path.destroys { Squares::ALL } else { path.squares }, |mv| {
        if is_won_by(&position.after(mv), position.turn) {
            shots.push(mv);
        }
    });
    shots
}

/// The same position with the other side to move, as if this one could pass.
pub fn passed(position: &Position) -> Position {
    let mut passed = *position;
    passed.turn = position.turn.other();
    passed
}

fn is_won_by(position: &Position, side: Side) -> bool {
    position.ending().is_some_and(|ending| ending.winner == Some(side))
}

/// Remembers the moves that last won and last defended at each depth, and tries them first.
#[derive(Default)]
pub struct Prover {
    attacks: [Option<Move>; DEEPEST + 1],
    defences: [Option<Move>; DEEPEST + 1],
}

impl Prover {
    /// The first move of the mover's quickest forced win, and its length, if that is at most `most` moves.
    pub fn quickest_win(&mut self, position: &Position, most: u8) -> Option<(Move, u8)> {
        (1..=most).find_map(|length| Some((self.win_within(position, length)?, length)))
    }

    fn win_within(&mut self, position: &Position, length: u8) -> Option<Move> {
        let known = self.attacks[usize::from(length)].filter(|&mv| is_legal(position, mv));
        if let Some(mv) = known.filter(|&mv| self.forces_win(position, mv, length)) {
            return Some(mv);
        }
        let found = match length {
            1 => winning_shots(position).first().copied(),
            _ => all_moves(position).into_iter().find(|&mv| self.forces_win(position, mv, length)),
        };
        self.attacks[usize::from(length)] = found.or(self.attacks[usize::from(length)]);
        found
    }

    /// Whether this move wins, whatever the replies, within `length` moves of which it is the first.
    pub fn forces_win(&mut self, position: &Position, mv: Move, length: u8) -> bool {
        let next = position.after(mv);
        if next.ending().is_some() || length == 1 {
            return is_won_by(&next, position.turn);
        }
        let known = self.defences[usize::from(length)].filter(|&reply| is_legal(&next, reply));
        if known.is_some_and(|reply| self.lasts(&next, reply, length - 1).is_none()) {
            return false;
        }
        let escape = all_moves(&next).into_iter().find(|&reply| self.lasts(&next, reply, length - 1).is_none());
        self.defences[usize::from(length)] = escape.or(self.defences[usize::from(length)]);
        escape.is_none()
    }

    /// For how many of the attacker's moves a reply holds out; `None` if it outlasts `most`.
    pub fn lasts(&mut self, position: &Position, reply: Move, most: u8) -> Option<u8> {
        let next = position.after(reply);
        match next.ending() {
            Some(_) => is_won_by(&next, next.turn).then_some(0),
            None => self.quickest_win(&next, most).map(|(_, length)| length),
        }
    }

    /// The reply that holds out longest, and for how long. Of equals, one that meets the threat that stands, and then
    /// the one that leaves the fewest winning shots.
    pub fn best_defence(&mut self, position: &Position, most: u8) -> (Move, Option<u8>) {
        if let Some(&shot) = winning_shots(position).first() {
            return (shot, None);
        }
        let threats = winning_shots(&passed(position));
        let mut best = None;
        for reply in all_moves(position) {
            let Some(length) = self.lasts(position, reply, most) else { return (reply, None) };
            let shots = if length == 1 { winning_shots(&position.after(reply)) } else { Moves::new() };
            let merit = (length, !shots.iter().any(|shot| threats.contains(shot)), MOST_MOVES - shots.len());
            if best.is_none_or(|(_, so_far)| merit > so_far) {
                best = Some((reply, merit));
            }
        }
        let (reply, (length, ..)) = best.expect("a side that is to move has a move");
        (reply, Some(length))
    }
}

/// As `Position::check`, without the cost of a reason.
fn is_legal(position: &Position, mv: Move) -> bool {
    let own = |square| position.at(square).filter(|piece| piece.side() == position.turn);
    match mv {
        Move::Place { to, .. } => position.placements().contains(to),
        Move::Step { from, to } => own(from).is_some_and(|piece| position.steps(from, piece).contains(to)),
        Move::Swap { from, to } => own(from).is_some_and(|piece| position.swaps(from, piece).contains(to)),
        Move::Rotate { at, sense } => own(at).is_some_and(|piece| position.can_rotate(at, piece, sense)),
    }
}
