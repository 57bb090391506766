//! Start positions: random for Snell, from a list for the classic variant.

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};
use serde::Deserialize;
use ts_rs::TS;

use crate::TRIANGLES;
use crate::notation::read_piece;
use crate::piece::{Kind, Piece, Side};
use crate::position::{Position, Variant};
use crate::square::{FILES, Heading, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Setup {
    Classic,
    Imhotep,
    Dynasty,
}

impl Setup {
    pub fn position(self) -> Position {
        let white = match self {
            Self::Classic => "Tc1nw Pd1n Ke1 Pf1n Sj1n Th2ne Tc4nw Me4nw Mf4ne Tj4sw Tc5sw Tj5nw Td6nw",
            Self::Imhotep => "Mc1nw Pd1n Ke1 Pf1n Sj1n Td3sw Tb4nw Me4nw Tj4sw Tb5sw Te5se Tj5nw Td6nw",
            Self::Dynasty => "Td1nw Pe1n Tf1ne Sj1n Ke2 Md3nw Pe3n Tf3ne Tj3sw Mh4ne Tj4nw Te5nw Tg5se",
        };
        for_both_sides(Variant::Classic, white.split(' ').map(|text| read_piece(text).expect("the set-ups are sound")))
    }
}

/// One of Snell's 1,152 start positions, all equally likely.
pub fn random(rng: &mut impl Rng) -> Position {
    let shooter = rng.random_range(0..FILES);
    let opposite = FILES - 1 - shooter;
    let king =
        (1..FILES - 1).filter(|file| ![shooter, opposite].contains(file)).choose(rng).expect("six files are left");
    let mirror = (0..FILES).filter(|&file| file != king).choose(rng).expect("nine files are left");
    let inwards = if shooter < opposite { Heading::East } else { Heading::West };
    let white = [
        (shooter, 0, Kind::Shooter, inwards as u8),
        (king, 2, Kind::King, 0),
        (king, 4, Kind::Protector, Heading::North as u8),
        (opposite, 3, Kind::Protector, Heading::North as u8),
        (mirror, 4, Kind::Mirror, rng.random_range(0..2)),
    ];
    let pieces =
        white.map(|(file, rank, kind, facing)| (Square::at(file, rank), Piece::new(kind, Side::White, facing)));
    let mut position = for_both_sides(Variant::Snell, pieces);
    position.supplies.iter_mut().for_each(|supply| supply.ready = TRIANGLES);
    position
}

fn for_both_sides(variant: Variant, white: impl IntoIterator<Item = (Square, Piece)>) -> Position {
    let mut position = Position::empty(variant);
    for (square, piece) in white {
        position.put(square, piece);
        position.put(square.half_turned(variant.ranks()), piece.counterpart());
    }
    position
}
