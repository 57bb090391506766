//! Scoring a hand, and ending the game.

use parlor_cards::CardSet;
use parlor_rules::Seat;
use serde::Serialize;
use ts_rs::TS;

use crate::options::{Moon, Options};
use crate::{HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, SEATS};

const MOON: i32 = 26;
const JACK_BONUS: i32 = -10;
const NO_TRICK_BONUS: i32 = -5;

/// One line of the score sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct HandScore {
    pub points: [i32; 4],
    /// The seat that shot the moon.
    pub moon: Option<Seat>,
}

/// One point for each heart, and 13 for the queen of spades.
#[inline]
pub fn penalty(cards: CardSet) -> i32 {
    (cards & HEARTS).len() as i32 + 13 * i32::from(cards.contains(QUEEN_OF_SPADES))
}

/// What these cards are worth short of a moon.
#[inline]
pub fn points(cards: CardSet, options: &Options) -> i32 {
    penalty(cards) + jack_bonus(cards, options)
}

#[inline]
fn jack_bonus(cards: CardSet, options: &Options) -> i32 {
    if options.jd_bonus && cards.contains(JACK_OF_DIAMONDS) { JACK_BONUS } else { 0 }
}

/// Scores a finished hand from the cards that each seat took and the totals before it.
pub fn score(taken: &[CardSet; 4], totals: &[i32; 4], options: &Options) -> HandScore {
    let moon = Seat::all(SEATS).find(|seat| penalty(taken[seat.index()]) == MOON);
    let subtracts = |shooter: Seat| match options.moon {
        Moon::Add => false,
        Moon::Subtract => true,
        Moon::Safe => {
            let others = Seat::all(SEATS).filter(|&seat| seat != shooter).map(|seat| totals[seat.index()] + MOON);
            others.clone().any(|total| total >= options.target) && { others }.any(|t| t < totals[shooter.index()])
        }
    };
    let points = std::array::from_fn(|seat| {
        let base = match moon {
            Some(shooter) => MOON * (i32::from(seat != shooter.index()) - i32::from(subtracts(shooter))),
            None if options.avoid_all_tricks_bonus && taken[seat].is_empty() => NO_TRICK_BONUS,
            None => penalty(taken[seat]),
        };
        base + jack_bonus(taken[seat], options)
    });
    HandScore { points, moon }
}

/// Whether the game ends with these totals after this many hands.
pub fn ends_game(totals: &[i32; 4], hands: usize, options: &Options) -> bool {
    let lowest = totals.iter().min();
    let tied = totals.iter().filter(|&total| Some(total) == lowest).count() > 1;
    let reached = totals.iter().any(|&total| total >= options.target);
    hands == options.hands || (reached && !(options.play_off_ties && tied))
}
