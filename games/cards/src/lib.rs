//! What the card games share: cards, sets of cards, tricks, and dealing out what a player has not seen.

mod card;
mod deal;
mod set;
mod trick;

pub use card::{Card, Rank, Suit};
pub use deal::{Holder, deal_unseen, draw_below, exact_hands, read_piles, write_piles};
pub use set::CardSet;
pub use trick::{Played, TakenTrick, Trick};

/// A card written in a test, such as `"QS"`.
pub fn card(text: &str) -> Card {
    text.parse().expect("a card")
}

/// Cards written in a test, such as `"2C TD QS"`.
pub fn cards(text: &str) -> CardSet {
    text.split_whitespace().map(card).collect()
}
