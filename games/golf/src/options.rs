//! The house rules.

use parlor_cards::{Card, CardSet};
use parlor_rules::OptionSpec;
use serde::Deserialize;
use ts_rs::TS;

use crate::{MOST_HOLES, Pile};

/// The most seats that a single deck serves.
pub(crate) const ONE_DECK_SEATS: u8 = 4;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub struct Options {
    pub holes: usize,
    pub decks: usize,
    /// Two for each deck.
    pub jokers: bool,
    /// Any two cards may be opened.
    pub free_opening: bool,
    /// The top card of the stock starts the discard pile.
    pub start_discard: bool,
    /// A toss must be followed by turning up a card.
    pub flip_after_toss: bool,
    /// Whether the others have one more turn after someone goes out.
    pub last_turns: bool,
    /// Two twos in a column score 0, like other pairs.
    pub twos_cancel: bool,
    pub block_bonus: i32,
    /// For going out without the sole lowest score.
    pub out_penalty: i32,
}

impl Options {
    pub(crate) fn specs() -> Vec<OptionSpec> {
        vec![
            OptionSpec::number("holes", 9, 1, MOST_HOLES as i64).common(),
            OptionSpec::number("decks", 2, 1, 2),
            OptionSpec::toggle("jokers", false).common(),
            OptionSpec::toggle("free_opening", false),
            OptionSpec::toggle("start_discard", false),
            OptionSpec::toggle("flip_after_toss", false),
            OptionSpec::toggle("last_turns", true),
            OptionSpec::toggle("twos_cancel", false),
            OptionSpec::number("block_bonus", 20, 0, 50),
            OptionSpec::number("out_penalty", 10, 0, 50),
        ]
    }

    /// Every card in play, in a fixed order.
    pub(crate) fn pack(&self) -> Pile {
        let jokers: &[Card] = if self.jokers { &[Card::JOKER; 2] } else { &[] };
        (0..self.decks).flat_map(|_| CardSet::DECK.iter().chain(jokers.iter().copied())).collect()
    }
}
