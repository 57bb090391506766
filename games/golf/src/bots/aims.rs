//! What a move is for, in a word.

use parlor_cards::Card;
use parlor_rules::Perspective;

use crate::hole::Phase;
use crate::notation::{Move, Source};
use crate::scoring::value;
use crate::{Golf, POSITIONS};

pub const ALL: [&str; 8] = ["take", "gamble", "out", "pair", "lower", "uncover", "withhold", "toss"];

pub fn of(seat: &Perspective<Golf>, mv: Move) -> Option<&'static str> {
    let own = seat.view.seats[seat.seat.index()].grid.cards;
    let pairs = |card: Card, position: usize| {
        own[(position + POSITIONS / 2) % POSITIONS].is_some_and(|other| other.rank() == card.rank())
    };
    let face_down = own.iter().filter(|card| card.is_none()).count();
    Some(match (seat.view.phase, mv) {
        (_, Move::Draw(Source::Discard)) => "take",
        (_, Move::Draw(Source::Stock)) => "gamble",
        (_, Move::Toss) => "toss",
        (Phase::Placing { card, .. }, Move::Swap(position)) => match own[position] {
            None if face_down == 1 && seat.view.out.is_none() => "out",
            _ if pairs(card, position) => "pair",
            None => "uncover",
            Some(old) if value(card.rank()) < value(old.rank()) => "lower",
            Some(_) => "withhold",
        },
        _ => return None,
    })
}
