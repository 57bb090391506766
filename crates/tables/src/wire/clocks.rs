//! Time limits, and the clocks as they are shown.

use parlor_base::Millis;
use parlor_rules::SeatSet;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const SHORTEST: u32 = 10;
const LONGEST: u32 = 30 * 24 * 60 * 60;
/// From this many seconds a turn, players are expected to come and go.
const SLOW: u32 = 6 * 60 * 60;

/// A limit on each turn, or a bank for the whole game: from 10 seconds to 30 days.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(untagged, try_from = "Fields")]
pub enum TimeControl {
    Turn {
        turn_seconds: u32,
    },
    Bank {
        bank_seconds: u32,
        /// Added after each turn.
        #[serde(default)]
        increment_seconds: u32,
    },
}

impl TimeControl {
    /// What a seat has at the start.
    pub fn allowance(self) -> Millis {
        let (Self::Turn { turn_seconds: seconds } | Self::Bank { bank_seconds: seconds, .. }) = self;
        Millis::from(seconds) * 1000
    }

    /// What a seat has for its next turn, when a turn has ended with this much left. An empty bank is given the
    /// shortest allowance, or else its owner could never move again.
    pub fn after_turn(self, left: Millis) -> Millis {
        match self {
            Self::Turn { .. } => self.allowance(),
            Self::Bank { increment_seconds, .. } if left == 0 => Millis::from(increment_seconds.max(SHORTEST)) * 1000,
            Self::Bank { increment_seconds, .. } => left + Millis::from(increment_seconds) * 1000,
        }
    }

    pub fn is_slow(self) -> bool {
        self.allowance() >= Millis::from(SLOW) * 1000
    }
}

#[derive(Deserialize)]
struct Fields {
    turn_seconds: Option<u32>,
    bank_seconds: Option<u32>,
    increment_seconds: Option<u32>,
}

impl TryFrom<Fields> for TimeControl {
    type Error = String;

    fn try_from(fields: Fields) -> Result<Self, String> {
        let within = |name, seconds: u32, least| {
            let wrong = || format!("{name} must be from {least} to {LONGEST}");
            (least..=LONGEST).contains(&seconds).then_some(seconds).ok_or_else(wrong)
        };
        match (fields.turn_seconds, fields.bank_seconds, fields.increment_seconds) {
            (Some(turn), None, None) => Ok(Self::Turn { turn_seconds: within("turn_seconds", turn, SHORTEST)? }),
            (None, Some(bank), increment) => Ok(Self::Bank {
                bank_seconds: within("bank_seconds", bank, SHORTEST)?,
                increment_seconds: within("increment_seconds", increment.unwrap_or(0), 0)?,
            }),
            _ => Err("a clock has either turn_seconds, or bank_seconds with increment_seconds".into()),
        }
    }
}

/// The clocks at the moment of sending. They are durations, so a device whose time is wrong still shows them rightly.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Clocks {
    /// The milliseconds that each seat has left.
    #[schema(value_type = Vec<i64>)]
    pub left: Vec<Millis>,
    #[schema(value_type = Vec<usize>)]
    pub running: SeatSet,
    /// How many turns in a row each seat has let run out.
    pub missed: Vec<u32>,
}
