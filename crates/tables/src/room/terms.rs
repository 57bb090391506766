//! The terms on which a table is played. An ordinary table has the default ones.

use parlor_base::{ApiError, ApiResult, Millis};
use parlor_rules::Seat;
use serde::{Deserialize, Serialize};

use super::Room;
use crate::fortune::Fortune;
use crate::wire::TermsInfo;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    /// Whether the game counts towards ratings, statistics and rewards.
    pub earns: bool,
    pub hints: bool,
    pub takebacks: bool,
    pub pauses: bool,
    /// Until this time of day the record, and all that is made from it, is given to nobody.
    pub closed_until: Option<Millis>,
    pub fortune: Fortune,
    /// What bots spend on each decision, in place of their levels' limits of time. With a fortune that repeats, they
    /// then answer the same play alike on any machine.
    pub bot_nodes: Option<u64>,
    /// By seat, the moves of a bot's first decisions. It thinks for itself after them, and where one is not legal.
    pub script: Vec<Vec<String>>,
    /// Moves that bots make whenever they can, which can keep them from a whole phase of a game.
    pub bots_prefer: Vec<String>,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            earns: true,
            hints: true,
            takebacks: true,
            pauses: true,
            closed_until: None,
            fortune: Fortune::Fresh,
            bot_nodes: None,
            script: Vec::new(),
            bots_prefer: Vec::new(),
        }
    }
}

impl Terms {
    pub(crate) fn are_ordinary(&self) -> bool {
        *self == Self::default()
    }

    /// The moves that a bot is to try for this decision, in order, before it thinks.
    pub(crate) fn prescribed(&self, seat: Seat, decision: u32) -> impl Iterator<Item = &String> {
        let scripted = self.script.get(seat.index()).and_then(|moves| moves.get(decision as usize));
        scripted.into_iter().chain(&self.bots_prefer)
    }
}

impl Room {
    pub fn allows_hints(&self) -> bool {
        self.terms.hints && !self.rated
    }

    pub fn allows_takebacks(&self) -> bool {
        self.terms.takebacks && !self.rated
    }

    pub fn allows_pauses(&self) -> bool {
        self.terms.pauses && !self.rated
    }

    fn closed_until(&self, now: Millis) -> Option<Millis> {
        self.terms.closed_until.filter(|&until| now < until)
    }

    /// Refuses while others may still have to play the same deal.
    pub fn expect_open(&self, now: Millis) -> ApiResult<()> {
        let closed = |until| ApiError::conflict("still_closed", "this game is closed for now").with("until", until);
        self.closed_until(now).map(closed).map_or(Ok(()), Err)
    }

    pub fn terms_info(&self, now: Millis) -> TermsInfo {
        TermsInfo {
            hints: self.allows_hints(),
            takebacks: self.allows_takebacks(),
            pauses: self.allows_pauses(),
            closed_until: self.closed_until(now),
        }
    }
}

pub fn against_the_terms() -> ApiError {
    ApiError::conflict("against_the_terms", "the terms of this table do not allow that")
}
