//! The house rules.

use parlor_rules::{OptionSpec, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::SEATS;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub struct Options {
    /// The game ends after a hand that leaves any total at or above this.
    pub target: i32,
    /// If above 0, the game also ends after this many hands.
    pub hands: usize,
    pub pass_cards: bool,
    pub first_pass: Direction,
    pub can_lead_any_club: bool,
    pub no_pts_on_first_trick: bool,
    pub must_break_hearts: bool,
    pub qs_breaks_hearts: bool,
    pub can_lead_hearts_instead_of_qs: bool,
    pub jd_bonus: bool,
    pub avoid_all_tricks_bonus: bool,
    pub moon: Moon,
    pub play_off_ties: bool,
}

impl Options {
    pub(crate) fn specs() -> Vec<OptionSpec> {
        vec![
            OptionSpec::number("target", 100, 25, 500).common(),
            OptionSpec::number("hands", 0, 0, 1000).common(),
            OptionSpec::toggle("pass_cards", true),
            OptionSpec::choice("first_pass", &["left", "right", "across", "none"]),
            OptionSpec::toggle("can_lead_any_club", false),
            OptionSpec::toggle("no_pts_on_first_trick", true),
            OptionSpec::toggle("must_break_hearts", true),
            OptionSpec::toggle("qs_breaks_hearts", false),
            OptionSpec::toggle("can_lead_hearts_instead_of_qs", false),
            OptionSpec::toggle("jd_bonus", false),
            OptionSpec::toggle("avoid_all_tricks_bonus", false),
            OptionSpec::choice("moon", &["add", "subtract", "safe"]),
            OptionSpec::toggle("play_off_ties", false),
        ]
    }

    /// Where cards are passed in a hand, counted from 0.
    pub(crate) fn direction(&self, hand: usize) -> Direction {
        const CYCLE: [Direction; 4] = [Direction::Left, Direction::Right, Direction::Across, Direction::None];
        if self.pass_cards { CYCLE[(self.first_pass as usize + hand) % CYCLE.len()] } else { Direction::None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Left,
    Right,
    Across,
    None,
}

impl Direction {
    const fn steps(self) -> u8 {
        match self {
            Self::Left => 1,
            Self::Right => 3,
            Self::Across => 2,
            Self::None => 0,
        }
    }

    pub(crate) const fn receiver(self, giver: Seat) -> Seat {
        giver.plus(self.steps(), SEATS)
    }

    pub(crate) const fn giver(self, receiver: Seat) -> Seat {
        receiver.plus(SEATS - self.steps(), SEATS)
    }
}

/// How a moon scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Moon {
    /// 26 to each of the others.
    Add,
    /// 26 off the shooter.
    Subtract,
    /// As `add`, unless that would end the game with the shooter beaten.
    Safe,
}
