//! Moves and positions as text.

use std::fmt;
use std::str::FromStr;

use parlor_rules::Refusal;

use crate::moves::Move;
use crate::piece::{Kind, Piece, Sense, Side};
use crate::position::{Position, Supply, Variant};
use crate::square::{FILES, Square, Squares};
use crate::{LOCK_TURNS, MOVE_LIMIT, TRIANGLES};

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Place { to, facing } => write!(f, "@{to}{}", Kind::Triangle.facings()[usize::from(facing)]),
            Self::Step { from, to } => write!(f, "{from}-{to}"),
            Self::Rotate { at, sense } => write!(f, "{at}{}", sense.name()),
            Self::Swap { from, to } => write!(f, "{from}={to}"),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        read_move(text).ok_or_else(|| Refusal::bad_move(text, "e5-d5"))
    }
}

fn read_move(text: &str) -> Option<Move> {
    if let Some(placement) = text.strip_prefix('@') {
        let (to, facing) = Square::read(placement)?;
        return Some(Move::Place { to, facing: Kind::Triangle.facing_named(facing)? });
    }
    let (from, rest) = Square::read(text)?;
    if let Some(sense) = Sense::BOTH.into_iter().find(|sense| sense.name() == rest) {
        return Some(Move::Rotate { at: from, sense });
    }
    let (sign, target) = rest.split_at_checked(1)?;
    match (sign, Square::read(target)?) {
        ("-", (to, "")) => Some(Move::Step { from, to }),
        ("=", (to, "")) => Some(Move::Swap { from, to }),
        _ => None,
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, (square, piece)) in self.pieces_on(Squares::ALL).enumerate() {
            let letter = piece.kind().letter();
            let letter = if piece.side() == Side::White { letter } else { letter.to_ascii_lowercase() };
            write!(f, "{}{letter}{square}{}", if index == 0 { "" } else { "," }, piece.facing_name())?;
        }
        let [white, black] = self.supplies;
        write!(f, " {}", if self.turn == Side::White { 'w' } else { 'b' })?;
        write!(f, " {}+{}/{}+{}", white.ready, white.waiting, black.ready, black.waiting)?;
        write!(f, " {}{}/{}{}", white.king_lock, white.shooter_lock, black.king_lock, black.shooter_lock)?;
        write!(f, " {}", self.plies)
    }
}

pub fn read_piece(text: &str) -> Option<(Square, Piece)> {
    let letter = text.chars().next()?;
    let kind = Kind::ALL.into_iter().find(|kind| kind.letter().eq_ignore_ascii_case(&letter))?;
    let side = if letter.is_ascii_uppercase() { Side::White } else { Side::Black };
    let (square, facing) = Square::read(&text[1..])?;
    Some((square, Piece::new(kind, side, kind.facing_named(facing)?)))
}

/// A number in plain digits, up to `most`.
fn read_number(text: &str, most: u8) -> Option<u8> {
    text.parse().ok().filter(|&number| number <= most && text.bytes().all(|byte| byte.is_ascii_digit()))
}

/// White's and Black's pair of numbers, on either side of a slash.
fn read_pairs(text: &str, most: u8, split: impl Fn(&str) -> Option<(&str, &str)>) -> Option<[(u8, u8); 2]> {
    let pair = |text| split(text).and_then(|(a, b)| read_number(a, most).zip(read_number(b, most)));
    let (white, black) = text.split_once('/')?;
    Some([pair(white)?, pair(black)?])
}

impl Position {
    /// Reads a position, or says what is wrong with it. It need not be reachable, but it must fit the box of pieces.
    pub fn read(text: &str, variant: Variant) -> Result<Self, String> {
        let [pieces, turn, reserves, locks, plies] = text.splitn(6, ' ').collect::<Vec<_>>()[..] else {
            return Err("it must have five fields: pieces, turn, reserves, locks and ply count".into());
        };
        let wrong =
            |field: &str, text: &str, shape: &str| format!("{field} must be {shape}, not {}", Refusal::quote(text));
        let mut position = Self::empty(variant);
        for text in pieces.split(',') {
            let (square, piece) = read_piece(text).ok_or_else(|| wrong("a piece", text, "like Ke3 or tb4se"))?;
            position.admit(square, piece)?;
        }
        position.turn = match turn {
            "w" => Side::White,
            "b" => Side::Black,
            _ => return Err(wrong("the turn", turn, "w or b")),
        };
        let reserves = read_pairs(reserves, 2 * TRIANGLES, |pair| pair.split_once('+'))
            .ok_or_else(|| wrong("the reserves", reserves, "like 7+0/6+1, each number up to 14"))?;
        let locks = read_pairs(locks, LOCK_TURNS, |pair| pair.split_at_checked(1).filter(|_| pair.len() == 2))
            .ok_or_else(|| wrong("the locks", locks, "like 00/20, each digit up to 2"))?;
        position.supplies = std::array::from_fn(|side| {
            let ((ready, waiting), (king_lock, shooter_lock)) = (reserves[side], locks[side]);
            Supply { ready, waiting, king_lock, shooter_lock }
        });
        position.plies = read_number(plies, MOVE_LIMIT).ok_or_else(|| wrong("the ply count", plies, "0 to 200"))?;
        position.validate()?;
        Ok(position)
    }

    fn admit(&mut self, square: Square, piece: Piece) -> Result<(), String> {
        let (side, kind) = (piece.side(), piece.kind());
        let most = match (kind, self.variant) {
            (Kind::King | Kind::Shooter, _) | (Kind::Mirror, Variant::Snell) => 1,
            (Kind::Protector | Kind::Mirror, _) => 2,
            (Kind::Triangle, Variant::Snell) => 2 * TRIANGLES,
            (Kind::Triangle, Variant::Classic) => TRIANGLES,
        };
        if !self.variant.board().contains(square) {
            Err(format!("{square} is not on this board"))
        } else if !self.variant.allowed(side).contains(square) {
            Err(format!("{square} is reserved for {}", side.other().name()))
        } else if self.at(square).is_some() {
            Err(format!("{square} holds two pieces"))
        } else if self.count(side, kind) == most {
            Err(format!("{} has too many {}s; the most is {most}", side.name(), kind.name()))
        } else {
            self.put(square, piece);
            Ok(())
        }
    }

    fn validate(&self) -> Result<(), String> {
        let mut triangles = 0;
        for side in Side::BOTH {
            let (name, supply) = (side.name(), self.supply(side));
            let shooter = self.shooter(side).ok_or_else(|| format!("{name} has no Shooter"))?;
            if self.king(side).is_none() && supply.king_lock > 0 {
                return Err(format!("{name} has no King, so its King's lock must be 0"));
            }
            if self.variant == Variant::Classic {
                let corner = [Square::at(FILES - 1, 0), Square::at(0, self.variant.ranks() - 1)][side as usize];
                if shooter != corner || self.at(shooter).is_none_or(|piece| !self.faces_the_board(shooter, piece)) {
                    return Err(format!("{name}'s Shooter must stand on {corner} and face along the board"));
                }
                if supply != Supply::default() {
                    return Err("the classic variant has no reserves and no locks".into());
                }
            }
            triangles += self.count(side, Kind::Triangle) + supply.ready + supply.waiting;
        }
        if triangles > 2 * TRIANGLES {
            return Err(format!("it has {triangles} Triangles on the board and in reserve; only 14 exist"));
        }
        Ok(())
    }
}
