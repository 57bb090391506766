//! Moves as text, and the `deal` of a record.

use std::fmt;
use std::str::FromStr;

use parlor_cards::Card;
use parlor_rules::Refusal;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// One card of the three.
    Pass(Card),
    Play(Card),
}

impl Move {
    pub(crate) const fn card(self) -> Card {
        let (Self::Pass(card) | Self::Play(card)) = self;
        card
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pass(card) => write!(f, "pass {card}"),
            Self::Play(card) => write!(f, "play {card}"),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match text.split_once(' ').map(|(verb, card)| (verb, card.parse())) {
            Some(("pass", Ok(card))) => Ok(Self::Pass(card)),
            Some(("play", Ok(card))) => Ok(Self::Play(card)),
            _ => Err(Refusal::bad_move(text, "play QS")),
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Deal {
    /// One for each hand begun.
    pub(crate) hands: Vec<DealtHand>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct DealtHand {
    /// The cards of each seat.
    pub cards: Vec<Vec<Card>>,
}
