//! The deals and house rules that the net learns from.

use std::sync::OnceLock;

use parlor_learning::{Course, Kind, Learner, Net, policy};
use parlor_rules::{Game, JsonOptions, Seat, set_up};
use parlor_search::BotRng;
use rand::seq::IndexedRandom;

use super::features::{FEATURES, LAYOUT};
use super::round::Round;
use crate::deal::Deal;
use crate::hand::Hand;
use crate::options::Options;
use crate::{Euchre, SEATS};

pub static LEARNER: Learner = Learner {
    kind: || Kind::new(Euchre::INFO, 1, FEATURES, LAYOUT),
    file: include_bytes!("../../model.bin"),
    train,
    games: 1_500_000,
    trial: || JsonOptions::from_iter([("hands".into(), 1.into())]),
    embedded: OnceLock::new(),
};

fn train(course: &Course) -> Vec<Net> {
    let (game, _) =
        set_up::<Euchre>(Euchre::INFO.version, SEATS.into(), &JsonOptions::new()).expect("defaults are sound");
    let usual = game.options;
    let rules = [
        (usual, 9),
        (Options { stick_the_dealer: true, ..usual }, 6),
        (Options { stick_the_dealer: true, allow_lone_defender: true, alone_after_discard: true, ..usual }, 1),
        (Options { allow_lone_defender: true, ..usual }, 2),
        (Options { joker: true, ..usual }, 2),
    ];
    let deal = |rng: &mut BotRng| {
        let (options, _) = rules.choose_weighted(rng, |rules| rules.1).expect("the weights are positive");
        Round::new(Hand::new(&Deal::shuffled(Seat::at(0), options.deck(), rng)), options)
    };
    vec![policy::train(course, FEATURES, 1.6, deal)]
}
