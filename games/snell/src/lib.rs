//! Snell: laser chess for two. Each move ends with a shot, and whoever loses the King loses the game.

mod beam;
mod bots;
mod feats;
mod game;
mod ladder;
mod moves;
mod notation;
mod piece;
mod position;
pub mod puzzles;
mod setup;
mod solo;
mod square;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use game::Snell;

/// The game and its bots, for the catalog.
pub fn title() -> parlor_search::Title {
    parlor_search::Title::of::<Snell>()
        .with(ladder::LADDER)
        .with(solo::lesson())
        .with(solo::daily())
        .with(puzzles::all())
        .with(parlor_feats::Feats::of::<Snell>())
}

/// The game is drawn after this many plies.
const MOVE_LIMIT: u8 = 200;
/// For each side at the start.
const TRIANGLES: u8 = 7;
/// For how many of its owner's turns a swapped piece cannot be swapped again.
const LOCK_TURNS: u8 = 2;
