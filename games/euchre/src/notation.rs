//! Moves as text.

use std::fmt;
use std::str::FromStr;

use parlor_cards::{Card, Suit};
use parlor_rules::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Pass,
    Call(Suit),
    Alone,
    Partner,
    Discard(Card),
    Play(Card),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pass => f.write_str("pass"),
            Self::Call(suit) => write!(f, "call {}", suit.letter()),
            Self::Alone => f.write_str("alone"),
            Self::Partner => f.write_str("partner"),
            Self::Discard(card) => write!(f, "discard {card}"),
            Self::Play(card) => write!(f, "play {card}"),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let mv = match (text, text.split_once(' ')) {
            ("pass", _) => Some(Self::Pass),
            ("alone", _) => Some(Self::Alone),
            ("partner", _) => Some(Self::Partner),
            (_, Some(("call", suit))) => suit.parse().ok().and_then(Suit::from_letter).map(Self::Call),
            (_, Some(("discard", card))) => card.parse().ok().map(Self::Discard),
            (_, Some(("play", card))) => card.parse().ok().map(Self::Play),
            _ => None,
        };
        mv.ok_or_else(|| Refusal::bad_move(text, "call H"))
    }
}
