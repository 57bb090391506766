//! Moves, and their text.

use std::fmt;
use std::str::FromStr;

use parlor_rules::Refusal;

use crate::pieces::{Card, Noble};
use crate::tokens::Tokens;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Take(Tokens),
    Reserve(Card),
    /// From the deck of this tier, counted from 0.
    ReserveBlind(u8),
    /// With the exact payment.
    Buy(Card, Tokens),
    Pass,
    Return(Tokens),
    Noble(Noble),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Take(tokens) => write!(f, "take {tokens}"),
            Self::Reserve(card) => write!(f, "reserve {card}"),
            Self::ReserveBlind(tier) => write!(f, "reserve deck{}", tier + 1),
            Self::Buy(card, Tokens::NONE) => write!(f, "buy {card}"),
            Self::Buy(card, payment) => write!(f, "buy {card} {payment}"),
            Self::Pass => f.write_str("pass"),
            Self::Return(tokens) => write!(f, "return {tokens}"),
            Self::Noble(noble) => write!(f, "noble {noble}"),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let some_tokens = |letters| Tokens::read(letters).filter(|&tokens| tokens != Tokens::NONE);
        let mv = match text.splitn(4, ' ').collect::<Vec<_>>()[..] {
            ["take", letters] => some_tokens(letters).map(Self::Take),
            ["reserve", "deck1"] => Some(Self::ReserveBlind(0)),
            ["reserve", "deck2"] => Some(Self::ReserveBlind(1)),
            ["reserve", "deck3"] => Some(Self::ReserveBlind(2)),
            ["reserve", card] => Card::read(card).map(Self::Reserve),
            ["buy", card] => Card::read(card).map(|card| Self::Buy(card, Tokens::NONE)),
            ["buy", card, letters] => {
                Card::read(card).zip(some_tokens(letters)).map(|(card, paid)| Self::Buy(card, paid))
            }
            ["pass"] => Some(Self::Pass),
            ["return", letters] => some_tokens(letters).map(Self::Return),
            ["noble", noble] => Noble::read(noble).map(Self::Noble),
            _ => None,
        };
        mv.ok_or_else(|| Refusal::bad_move(text, "take WBK"))
    }
}
