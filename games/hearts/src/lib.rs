//! Hearts: four players avoid taking hearts and the queen of spades, unless one can take them all.

mod bots;
mod feats;
mod game;
mod hand;
mod memory;
mod notation;
mod options;
mod scoring;
mod solo;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use game::Hearts;
use parlor_cards::{Card, CardSet, Rank, Suit};

/// The game and its bots, for the catalog.
pub fn title() -> parlor_search::Title {
    parlor_search::Title::of::<Hearts>()
        .with(&bots::LEARNER)
        .with(solo::lesson())
        .with(solo::daily())
        .with(parlor_feats::Feats::of::<Hearts>())
}

const SEATS: u8 = 4;
const HAND_SIZE: usize = 13;
const PASS_SIZE: usize = 3;

const TWO_OF_CLUBS: Card = Card::new(Rank::TWO, Suit::Clubs);
const QUEEN_OF_SPADES: Card = Card::new(Rank::QUEEN, Suit::Spades);
const JACK_OF_DIAMONDS: Card = Card::new(Rank::JACK, Suit::Diamonds);
const HEARTS: CardSet = CardSet::suit(Suit::Hearts);
const PENALTY_CARDS: CardSet = HEARTS.with(QUEEN_OF_SPADES);
