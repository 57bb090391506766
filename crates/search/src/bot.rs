//! The bots that every game has, and what they answer.

use std::fmt;
use std::str::FromStr;

use parlor_rules::{Game, Perspective};
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::{Budget, Effort};

/// A bot's own generator: quick, and never the one that deals.
pub type BotRng = rand::rngs::Xoshiro256PlusPlus;

/// The strengths that people can choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Beginner,
    Easy,
    Normal,
    Hard,
    Expert,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Beginner, Self::Easy, Self::Normal, Self::Hard, Self::Expert];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }
}

/// A level, or one of the two yardsticks of the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    Level(Level),
    /// Any legal move.
    Random,
    /// The game's fixed opponent, against which the levels are measured.
    Baseline,
}

impl FromStr for Bot {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name.trim() {
            "random" => Ok(Self::Random),
            "baseline" => Ok(Self::Baseline),
            name => Level::named(name)
                .map(Self::Level)
                .ok_or_else(|| format!("the bots are {}, random and baseline", Level::ALL.map(Level::name).join(", "))),
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Level(level) => level.name(),
            Self::Random => "random",
            Self::Baseline => "baseline",
        })
    }
}

/// A move that a bot weighed.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Candidate<M> {
    #[serde(rename = "move")]
    pub mv: M,
    pub visits: u64,
    /// Higher is better for the mover, on the game's own scale.
    pub value: f32,
}

/// A bot's move, and the moves that it weighed, best first.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice<M> {
    pub mv: M,
    pub candidates: Vec<Candidate<M>>,
}

impl<M: Clone> Advice<M> {
    /// A move that was chosen without weighing others.
    pub fn only(mv: M) -> Self {
        Self { candidates: vec![Candidate { mv: mv.clone(), visits: 0, value: 0.0 }], mv }
    }

    /// The candidate of the highest value; of equals, the first.
    pub fn best_of(mut candidates: Vec<Candidate<M>>) -> Self {
        candidates.sort_by(|a, b| b.value.total_cmp(&a.value));
        Self { mv: candidates.first().expect("a bot weighs at least one move").mv.clone(), candidates }
    }

    /// The candidate that a tree search visited most; of equals, the one of the highest value.
    pub fn most_visited(candidates: Vec<Candidate<M>>) -> Self {
        let mut candidates = Self::best_of(candidates).candidates;
        candidates.sort_by_key(|candidate| std::cmp::Reverse(candidate.visits));
        Self { mv: candidates[0].mv.clone(), candidates }
    }
}

/// A game's bots. Given a budget of nodes and a seed they answer alike every time, and they answer with a legal move
/// however small the budget: a budget of one node is the quick policy that a busy server falls back on.
pub trait Bots: Game {
    /// What a level may spend on a decision at a live table.
    fn budget(level: Level) -> Budget;

    /// Chooses among two or more legal moves.
    fn think(seat: &Perspective<Self>, level: Level, effort: &mut Effort, rng: &mut BotRng) -> Advice<Self::Move>;

    /// The fixed opponent. Its play is never tuned, so that figures measured against it stay comparable.
    fn baseline(seat: &Perspective<Self>, effort: &mut Effort, rng: &mut BotRng) -> Advice<Self::Move>;
}

/// Asks any bot for a move, on the given budget or else its live one. Also returns the nodes that it spent.
pub fn advise<G: Bots>(
    seat: &Perspective<G>,
    bot: Bot,
    budget: Option<Budget>,
    rng: &mut BotRng,
) -> (Advice<G::Move>, u64) {
    let level = if let Bot::Level(level) = bot { level } else { Level::Expert };
    let mut effort = Effort::new(budget.unwrap_or_else(|| G::budget(level)));
    let advice = match bot {
        Bot::Level(level) if seat.moves.len() > 1 => G::think(seat, level, &mut effort, rng),
        Bot::Baseline if seat.moves.len() > 1 => G::baseline(seat, &mut effort, rng),
        _ => Advice::only(seat.moves.choose(rng).expect("a seat that is to move has a move").clone()),
    };
    (advice, effort.nodes())
}
