//! What a game says of its ranked play. It hands a [`Ladder`] to `Title::with`, or else has the default one.

use parlor_rules::JsonOptions;

/// A ranked game has the fewest seats that the rules allow, and their default options.
#[derive(Clone, Copy, Debug)]
pub struct Ladder {
    pub blitz: Allowance,
    pub standard: Allowance,
    pub long: Allowance,
    pub divisions: Option<Divisions>,
}

/// A clock, in seconds.
#[derive(Clone, Copy, Debug)]
pub enum Allowance {
    Turn(u32),
    Bank { start: u32, increment: u32 },
}

/// Kinds of one game that have queues and boards of wins of their own. They share the game's ratings.
#[derive(Clone, Copy, Debug)]
pub struct Divisions {
    /// The option among whose values the client finds their names.
    pub named_by: &'static str,
    pub list: fn() -> Vec<Division>,
    /// The division of a game that was played with these options, if it has one.
    pub of: fn(&JsonOptions) -> Option<&'static str>,
}

#[derive(Clone, Debug)]
pub struct Division {
    pub id: &'static str,
    /// What its ranked games set.
    pub options: JsonOptions,
}

/// For games whose turns are a card or two.
impl Default for Ladder {
    fn default() -> Self {
        Self { blitz: Allowance::Turn(20), standard: Allowance::Turn(60), long: Allowance::Turn(180), divisions: None }
    }
}
