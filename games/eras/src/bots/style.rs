//! What sets the levels apart.

use parlor_search::Level;

#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// How many captures in a row a plan may hold.
    pub depth: u32,
    /// How many of a plan's first steps are each tried in more than one way.
    pub forks: u32,
    /// The most by which a move's value is misjudged, in units.
    pub noise: f32,
    /// How often it stops attacking, or forgets to spend or to fortify, for no reason.
    pub lapses: f64,
    /// How much it minds threats to its own territories, from 0 to 1.
    pub caution: f32,
    /// How much it minds other players' regions, from 0 to 1.
    pub envy: f32,
    /// Whether it weighs parts of a pool or a stack, and breaks off an assault to think again.
    pub measures: bool,
}

impl Style {
    pub fn of(level: Level) -> Self {
        let expert = Self { depth: 16, forks: 3, noise: 0.0, lapses: 0.0, caution: 1.0, envy: 1.0, measures: true };
        let hard = Self { depth: 3, forks: 1, noise: 2.3, lapses: 0.01, ..expert };
        let normal = Self { depth: 2, forks: 0, noise: 5.0, lapses: 0.07, caution: 0.5, envy: 0.6, measures: false };
        let easy = Self { depth: 1, noise: 7.0, lapses: 0.18, caution: 0.0, envy: 0.2, ..normal };
        let beginner = Self { noise: 12.0, lapses: 0.35, envy: 0.0, ..easy };
        match level {
            Level::Beginner => beginner,
            Level::Easy => easy,
            Level::Normal => normal,
            Level::Hard => hard,
            Level::Expert => expert,
        }
    }
}
