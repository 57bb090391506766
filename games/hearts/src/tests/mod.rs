mod bots;
mod feats;
mod kit;
mod passing;
mod scoring;
mod tricks;

use parlor_cards::{card, cards};
use parlor_rules::{Seat, testkit};
use serde_json::Value;

use crate::Hearts;
use crate::hand::Hand;
use crate::options::Options;

fn options(given: Value) -> Options {
    testkit::table::<Hearts>(4, given).game().options
}

/// A position in which seat 3 holds `held` and is to move, after the cards of `trick` and one earlier trick.
fn later_trick(held: &str, trick: &str, options: &Options) -> Hand {
    let mut hand = first_trick(held, trick, options);
    hand.taken[0] = cards("2C 3C 4C 5C");
    hand
}

fn first_trick(held: &str, trick: &str, options: &Options) -> Hand {
    let mut hand = Hand::new(["", "", "", held].map(cards), options);
    let played: Vec<_> = trick.split_whitespace().map(card).collect();
    hand.turn = Seat::at(3 - played.len());
    for card in played {
        hand.play(card, options);
    }
    hand
}
