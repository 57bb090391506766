//! The deals and house rules that the net learns from.

use std::sync::OnceLock;

use parlor_cards::CardSet;
use parlor_learning::{Course, Kind, Learner, Net, policy};
use parlor_rules::{Game, JsonOptions, set_up};
use parlor_search::BotRng;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::features::{FEATURES, LAYOUT};
use super::round::Round;
use crate::options::Options;
use crate::{Hearts, SEATS};

pub static LEARNER: Learner = Learner {
    kind: || Kind::new(Hearts::INFO, 1, FEATURES, LAYOUT),
    file: include_bytes!("../../model.bin"),
    train,
    games: 600_000,
    trial: || JsonOptions::from_iter([("hands".into(), 1.into())]),
    embedded: OnceLock::new(),
};

fn train(course: &Course) -> Vec<Net> {
    let (game, _) =
        set_up::<Hearts>(Hearts::INFO.version, SEATS.into(), &JsonOptions::new()).expect("defaults are sound");
    let usual = game.options;
    let rules = [
        (usual, 14),
        (Options { jd_bonus: true, ..usual }, 3),
        (Options { avoid_all_tricks_bonus: true, qs_breaks_hearts: true, ..usual }, 1),
        (Options { jd_bonus: true, avoid_all_tricks_bonus: true, can_lead_any_club: true, ..usual }, 1),
        (Options { no_pts_on_first_trick: false, must_break_hearts: false, ..usual }, 1),
    ];
    let start = game.start();
    let deal = |rng: &mut BotRng| {
        let (options, _) = rules.choose_weighted(rng, |rules| rules.1).expect("the weights are positive");
        let held: [CardSet; 4] = game.roll(&start, rng);
        // Hands without a pass come twice, as they are quicker to learn from.
        Round::new(held, options.direction(rng.random_range(0..5).min(3)), options)
    };
    vec![policy::train(course, FEATURES, 0.8, deal)]
}
