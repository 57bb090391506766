//! Positions of a game for two in which the player can force a win.

use std::any::Any;

use parlor_rules::JsonOptions;

use crate::Text;

pub struct Puzzles {
    /// The easiest first.
    pub tiers: Vec<Tier>,
    pub solver: Box<dyn Solver>,
}

pub struct Tier {
    pub name: Text,
    pub about: Text,
    pub puzzles: Vec<Puzzle>,
}

pub struct Puzzle {
    /// Progress is kept under it, so it belongs to the position for good.
    pub id: String,
    /// They set up the position, with the player to move.
    pub options: JsonOptions,
    /// How many of the player's moves the quickest win takes.
    pub length: u8,
    /// The first move of such a win.
    pub key: String,
}

pub enum Defence {
    /// Every reply loses. This one holds out longest: for `left` more of the player's moves.
    Doomed { reply: String, left: u8 },
    /// This reply escapes every win that the solver can prove.
    Holds { reply: String },
}

/// Both methods take the game's `Perspective` of the seat that is to move, and always answer alike.
pub trait Solver: Send + Sync {
    fn defend(&self, defender: &dyn Any) -> Defence;
    /// The first move of the quickest win, in a position that a doomed defence has led to.
    fn attack(&self, player: &dyn Any) -> Option<String>;
}
