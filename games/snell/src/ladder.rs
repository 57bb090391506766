//! Ranked play, on a bank for the whole game, as in chess.

use parlor_ladder::{Allowance, Ladder};

pub(crate) const LADDER: Ladder = Ladder {
    blitz: Allowance::Bank { start: 3 * 60, increment: 2 },
    standard: Allowance::Bank { start: 10 * 60, increment: 5 },
    long: Allowance::Bank { start: 30 * 60, increment: 20 },
    divisions: None,
};
