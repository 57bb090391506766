//! Eras of Empire: a war game of territories and dice for two to eight players, on the maps of nine eras.

mod battle;
mod bots;
mod chance;
mod choices;
pub mod content;
mod fault;
mod feats;
mod game;
mod imagine;
mod ladder;
pub mod map;
mod notation;
pub mod odds;
mod preview;
mod rules;
mod settings;
mod solo;
mod state;
#[cfg(test)]
mod tests;
mod view;
pub mod wire;

pub use game::Eras;

/// The game and its bots, for the catalog.
pub fn title() -> parlor_search::Title {
    parlor_search::Title::of::<Eras>()
        .with(ladder::LADDER)
        .with(solo::lesson())
        .with(solo::daily())
        .with(solo::campaign())
        .with(parlor_feats::Feats::of::<Eras>())
}
