//! Six Card Golf: two to six players trade cards into a grid of six, and the lowest total over the holes wins.

mod bots;
mod choice;
mod deal;
mod feats;
mod game;
mod grid;
mod hole;
mod memory;
mod notation;
mod options;
mod scoring;
mod solo;
mod state;
#[cfg(test)]
mod tests;
mod view;

use arrayvec::ArrayVec;
pub use game::Golf;
use parlor_cards::Card;

/// The game and its bots, for the catalog.
pub fn title() -> parlor_search::Title {
    parlor_search::Title::of::<Golf>().with(solo::lesson()).with(solo::daily()).with(parlor_feats::Feats::of::<Golf>())
}

const MOST_SEATS: usize = 6;
const MOST_HOLES: usize = 18;
/// Two decks with their jokers.
const MOST_CARDS: usize = 108;

const COLUMNS: usize = 3;
/// Positions run along the top row and then along the bottom row.
const POSITIONS: usize = 2 * COLUMNS;
const OPENING_FLIPS: usize = 2;
/// A hole ends after this many turns, whether or not anyone has gone out.
const STALL_TURNS: u32 = 500;

type Pile = ArrayVec<Card, MOST_CARDS>;
type BySeat<T> = ArrayVec<T, MOST_SEATS>;
