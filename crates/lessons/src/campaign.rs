//! Games against bots that must be won in order.

use parlor_rules::JsonOptions;
use parlor_search::Level;

use crate::Text;

/// Each stage that is won gives one prestige, and opens the next.
pub struct Campaign {
    pub stages: Vec<Stage>,
    /// What prestige is good for, in words.
    pub boon: Text,
    /// Adds to a stage's options what so much prestige is good for.
    pub favour: fn(u32, &mut JsonOptions),
}

pub struct Stage {
    pub name: Text,
    pub period: Text,
    pub story: Text,
    pub bots: usize,
    pub level: Level,
    pub options: JsonOptions,
}
