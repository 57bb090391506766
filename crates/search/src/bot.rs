//! The bots that every game has, and what they answer.

use std::fmt;
use std::str::FromStr;

use parlor_rules::{Game, Perspective};
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::{Advice, Budget, Effort, Reason, Tuning};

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

/// A game's bots. Given a budget of nodes and a seed they answer alike every time, and they answer with a legal move
/// however small the budget: a budget of one node is the quick policy that a busy server falls back on.
pub trait Bots: Game {
    /// The codes that [`Bots::aim`] answers with. The game's client has a text for each.
    const AIMS: &[&str] = &[];

    /// Whether the expert gains by several searches side by side, pooled by [`crate::Suggestion::merge`].
    const SPREADS: bool = false;

    /// What a level may spend on a decision at a live table.
    fn budget(level: Level) -> Budget;

    /// Chooses among two or more legal moves.
    fn think(seat: &Perspective<Self>, level: Level, effort: &mut Effort, rng: &mut BotRng) -> Advice<Self::Move>;

    /// The fixed opponent. Its play is never tuned, so that figures measured against it stay comparable.
    fn baseline(seat: &Perspective<Self>, effort: &mut Effort, rng: &mut BotRng) -> Advice<Self::Move>;

    /// The expert's advice, with a sound value for `played` among its candidates, even if no other move is legal.
    fn review(
        seat: &Perspective<Self>,
        _played: &Self::Move,
        effort: &mut Effort,
        rng: &mut BotRng,
    ) -> Advice<Self::Move> {
        Self::think(seat, Level::Expert, effort, rng)
    }

    /// The mover's chance of winning the game, given the value of a candidate that was weighed in this way.
    fn chance(_seat: &Perspective<Self>, _reason: Reason, _value: f32) -> Option<f32> {
        None
    }

    /// What a move is for, if that can be said in a few words.
    fn aim(_seat: &Perspective<Self>, _mv: &Self::Move) -> Option<&'static str> {
        None
    }
}

/// Asks any bot for a move, on the given budget or else its live one. Also returns the nodes that it spent.
pub fn advise<G: Bots>(
    seat: &Perspective<G>,
    bot: Bot,
    budget: Option<Budget>,
    rng: &mut BotRng,
) -> (Advice<G::Move>, u64) {
    advise_with(&Tuning::default(), seat, bot, budget, rng)
}

/// [`advise`], under other than the usual tuning.
pub fn advise_with<G: Bots>(
    tuning: &Tuning,
    seat: &Perspective<G>,
    bot: Bot,
    budget: Option<Budget>,
    rng: &mut BotRng,
) -> (Advice<G::Move>, u64) {
    let level = if let Bot::Level(level) = bot { level } else { Level::Expert };
    let budget = budget.unwrap_or_else(|| G::budget(level));
    let untuned = || Tuning { cpu_time: tuning.cpu_time, ..Tuning::default() };
    let mut effort = Effort::tuned(budget, if bot == Bot::Baseline { untuned() } else { tuning.clone() });
    let advice = match (bot, seat.moves.as_slice()) {
        (_, [only]) => Advice::only(only.clone()).because(Reason::OnlyMove),
        (Bot::Level(level), _) => G::think(seat, level, &mut effort, rng),
        (Bot::Baseline, _) => G::baseline(seat, &mut effort, rng),
        (Bot::Random, moves) => {
            Advice::only(moves.choose(rng).expect("a seat that is to move has a move").clone()).because(Reason::Whim)
        }
    };
    (advice, effort.nodes())
}
