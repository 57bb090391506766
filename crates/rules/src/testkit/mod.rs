//! One kit tests every game, by playing seeded random games and holding each position to the promises of [`Game`].
//!
//! A game implements [`Kit`] in its tests and calls [`check`]. A failure prints the options and the log that led to it.

mod course;
mod secrecy;

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use serde_json::Value;

use crate::{Entry, Game, Play, Seat, Viewer};

pub type KitRng = Xoshiro256PlusPlus;

/// A table to test at.
pub struct Case {
    pub seats: u8,
    pub options: Value,
    pub games: u64,
    /// The costly checks run at one position in this many.
    pub stride: usize,
}

impl Case {
    pub fn new(seats: u8, options: Value) -> Self {
        Self { seats, options, games: 3, stride: 5 }
    }
}

/// What the kit must be told about a game, from its rules rather than from its code.
pub trait Kit: Game {
    /// Whether amounts between the listed ends of a family are legal too.
    const FAMILIES: bool = false;
    /// Whether the game hides anything from anyone.
    const HIDES: bool = true;
    /// A game that has not ended after this many log entries never will.
    const LONGEST: usize = 20_000;

    /// The tables to test at. Every seat count must be among them.
    fn cases() -> Vec<Case>;

    /// Changes a log in nothing but what `viewer` cannot know at its end, which is `state`: say, exchanges two unseen
    /// cards of the last deal. The kit passes over a result that is unchanged or does not replay.
    fn redeal(&self, log: &mut [Entry<Self>], state: &Self::State, viewer: Viewer, rng: &mut KitRng);

    /// Asserts that a state imagined by `seat` agrees with what it has seen but its view does not show.
    fn assert_remembered(&self, play: &Play<Self>, seat: Seat, imagined: &Self::State);

    /// Picks the next move. A game in which random play would hardly end can lean towards progress.
    fn pick(&self, _state: &Self::State, moves: &[Self::Move], rng: &mut KitRng) -> Self::Move {
        moves.choose(rng).expect("a seat that is to move has a move").clone()
    }
}

/// A game under the current rules in which nothing has happened yet.
pub fn table<G: Game>(seats: u8, options: Value) -> Play<G> {
    let options = options.as_object().expect("options are an object");
    Play::new(G::INFO.version, seats.into(), options).expect("the options are sound")
}

/// Runs the whole kit.
pub fn check<G: Kit>() {
    let cases = G::cases();
    for seats in G::INFO.seats.min..=G::INFO.seats.max {
        assert!(cases.iter().any(|case| case.seats == seats), "no case has {seats} seats");
    }
    let mut twins = 0;
    for (number, case) in cases.iter().enumerate() {
        for game in 0..case.games {
            let seed = number as u64 * 1000 + game;
            let mut play = table::<G>(case.seats, case.options.clone());
            let run = || course::play_through(&mut play, case, seed, &mut KitRng::seed_from_u64(seed));
            match catch_unwind(AssertUnwindSafe(run)) {
                Ok(compared) => twins += compared,
                Err(failure) => {
                    eprintln!("{} seats, options {}, seed {seed}. The log:", case.seats, case.options);
                    play.log().iter().for_each(|entry| eprintln!("  {}", entry.line(play.game())));
                    resume_unwind(failure);
                }
            }
        }
    }
    assert!(!G::HIDES || twins >= 20, "only {twins} redealt games could be compared: secrecy is all but untested");
    assert!(G::HIDES || !G::INFO.secrets, "a game with secrets hides something");
}
