//! What a hand is worth.

use serde::Serialize;
use ts_rs::TS;

use crate::hand::{Call, Hand};
use crate::{partner_of, team_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    PassedOut,
    /// Three or four tricks.
    Made,
    March,
    LoneMarch,
    Euchred,
    /// Euchred by a defender who played alone.
    LoneEuchre,
}

/// One line of the score sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct HandScore {
    pub verdict: Verdict,
    pub call: Option<Call>,
    /// By team.
    pub tricks: [u8; 2],
    pub points: [i32; 2],
}

/// Scores a hand that is over.
pub fn score(hand: &Hand) -> HandScore {
    let tricks = [hand.tricks[0] + hand.tricks[2], hand.tricks[1] + hand.tricks[3]];
    let mut points = [0; 2];
    let Some(call) = hand.call else { return HandScore { verdict: Verdict::PassedOut, call: None, tricks, points } };
    let makers = team_of(call.maker);
    let lone_defender = hand.out.iter().any(|seat| team_of(seat) != makers);
    let (verdict, team, worth) = match tricks[makers] {
        5 if hand.out.contains(partner_of(call.maker)) => (Verdict::LoneMarch, makers, 4),
        5 => (Verdict::March, makers, 2),
        3 | 4 => (Verdict::Made, makers, 1),
        _ if lone_defender => (Verdict::LoneEuchre, 1 - makers, 4),
        _ => (Verdict::Euchred, 1 - makers, 2),
    };
    points[team] = worth;
    HandScore { verdict, call: Some(call), tricks, points }
}
