//! The house rules.

use parlor_cards::{Card, CardSet, Rank};
use parlor_rules::OptionSpec;
use serde::Deserialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub struct Options {
    /// The game ends when a team has this many points or more.
    pub target: i32,
    /// If above 0, the game also ends after this many hands, passed-out hands included.
    pub hands: usize,
    pub stick_the_dealer: bool,
    pub allow_lone_defender: bool,
    pub defend_only_vs_loner: bool,
    pub alone_after_discard: bool,
    pub must_keep_upcard: bool,
    pub canadian_loner: bool,
    pub lead_left_of_loner: bool,
    pub same_dealer_redeals: bool,
    pub joker: bool,
}

impl Options {
    pub(crate) fn specs() -> Vec<OptionSpec> {
        vec![
            OptionSpec::number("target", 10, 5, 21).common(),
            OptionSpec::number("hands", 0, 0, 1000),
            OptionSpec::toggle("stick_the_dealer", false).common(),
            OptionSpec::toggle("allow_lone_defender", false),
            OptionSpec::toggle("defend_only_vs_loner", false),
            OptionSpec::toggle("alone_after_discard", false),
            OptionSpec::toggle("must_keep_upcard", false),
            OptionSpec::toggle("canadian_loner", false),
            OptionSpec::toggle("lead_left_of_loner", false),
            OptionSpec::toggle("same_dealer_redeals", true),
            OptionSpec::toggle("joker", false),
        ]
    }

    /// The nines and up, and the joker if it is in use.
    pub(crate) fn deck(&self) -> CardSet {
        const RANKS: [Rank; 6] = [Rank::NINE, Rank::TEN, Rank::JACK, Rank::QUEEN, Rank::KING, Rank::ACE];
        let start = if self.joker { CardSet::one(Card::JOKER) } else { CardSet::EMPTY };
        RANKS.into_iter().fold(start, |deck, rank| deck | CardSet::rank(rank))
    }
}
