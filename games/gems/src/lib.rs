//! Gem Council: two to four players collect tokens, buy cards with them and race to fifteen points.

mod bots;
mod choice;
mod deal;
mod feats;
mod game;
mod legal;
mod notation;
mod pieces;
mod solo;
mod state;
#[cfg(test)]
mod tests;
mod tokens;
mod view;

pub use game::Gems;

/// The game and its bots, for the catalog.
pub fn title() -> parlor_search::Title {
    parlor_search::Title::of::<Gems>()
        .with(&bots::LEARNER)
        .with(solo::lesson())
        .with(solo::daily())
        .with(parlor_feats::Feats::of::<Gems>())
}

const MOST_SEATS: usize = 4;
const TIERS: usize = 3;
/// The face-up cards of each tier.
const SLOTS: usize = 4;
const TARGET: u8 = 15;
const TOKEN_LIMIT: u8 = 10;
const RESERVE_LIMIT: usize = 3;
const NOBLE_POINTS: u8 = 3;
/// The smallest pile from which two may be taken.
const PILE_FOR_TWO: u8 = 4;
