//! The games that a site offers, each with its bots, behind erased types.

use std::any::Any;
use std::sync::Arc;

use parlor_rules::{JsonOptions, Perspective, Refusal, Rules, rules_of};
use rand::SeedableRng;

use crate::arena::{self, Bout, Player};
use crate::{Assessment, Bot, BotRng, Bots, Budget, Effort, Level, ModelReport, Suggestion, Tuning, advise_with};

type PlayBout = fn(&JsonOptions, &[&Player], u64, u64) -> Result<Bout, Refusal>;
type Assess = fn(&Tuning, &dyn Any, &str, Budget, u64) -> Result<Assessment, Refusal>;

/// One game, its bots, and whatever else it supplies to features.
pub struct Title {
    rules: Box<dyn Rules>,
    suggest: fn(&Tuning, &dyn Any, Bot, Option<Budget>, u64) -> Suggestion,
    assess: Assess,
    budget: fn(Level) -> Budget,
    spreads: bool,
    aims: &'static [&'static str],
    pub(crate) play_bout: PlayBout,
    pub(crate) tuning: Tuning,
    extras: Vec<Box<dyn Any + Send + Sync>>,
}

impl Title {
    /// Call this inside the game's own crate, which is compiled with optimisation in every profile.
    pub fn of<G: Bots>() -> Self {
        Self {
            rules: rules_of::<G>(),
            suggest: suggest::<G>,
            assess: assess::<G>,
            budget: G::budget,
            spreads: G::SPREADS,
            aims: G::AIMS,
            play_bout: arena::play_bout::<G>,
            tuning: Tuning::default(),
            extras: Vec::new(),
        }
    }

    /// Adds a part that some feature will ask for by its type, in place of any earlier one of that type.
    pub fn with<T: Any + Send + Sync>(mut self, extra: T) -> Self {
        self.extras.retain(|earlier| !earlier.is::<T>());
        self.extras.push(Box::new(extra));
        self
    }

    pub fn extra<T: Any>(&self) -> Option<&T> {
        self.extras.iter().find_map(|extra| extra.downcast_ref())
    }

    pub fn tuned(self, tuning: Tuning) -> Self {
        Self { tuning, ..self }
    }

    pub fn id(&self) -> &'static str {
        self.rules.info().id
    }

    pub fn rules(&self) -> &dyn Rules {
        &*self.rules
    }

    /// What a level spends on a decision at a live table.
    pub fn budget(&self, level: Level) -> Budget {
        (self.budget)(level)
    }

    /// See [`Bots::SPREADS`].
    pub fn spreads(&self) -> bool {
        self.spreads
    }

    /// See [`Bots::AIMS`].
    pub fn aims(&self) -> &'static [&'static str] {
        self.aims
    }

    /// None for a game that has no trained model.
    pub fn model(&self) -> Option<&ModelReport> {
        self.extra()
    }

    /// A bot's move for a perspective taken from a match of this game, on the given budget or else its live one.
    pub fn suggest(&self, perspective: &dyn Any, bot: Bot, budget: Option<Budget>, seed: u64) -> Suggestion {
        (self.suggest)(&self.tuning, perspective, bot, budget, seed)
    }

    /// The expert's verdict on a legal move from such a perspective.
    pub fn assess(
        &self,
        perspective: &dyn Any,
        played: &str,
        budget: Budget,
        seed: u64,
    ) -> Result<Assessment, Refusal> {
        (self.assess)(&self.tuning, perspective, played, budget, seed)
    }
}

fn typed<G: Bots>(perspective: &dyn Any) -> &Perspective<G> {
    perspective.downcast_ref().expect("the perspective comes from a match of this game")
}

fn suggest<G: Bots>(tuning: &Tuning, seat: &dyn Any, bot: Bot, budget: Option<Budget>, seed: u64) -> Suggestion {
    let seat = typed::<G>(seat);
    let (advice, nodes) = advise_with(tuning, seat, bot, budget, &mut BotRng::seed_from_u64(seed));
    Suggestion::of(seat, advice, nodes)
}

fn assess<G: Bots>(
    tuning: &Tuning,
    seat: &dyn Any,
    played: &str,
    budget: Budget,
    seed: u64,
) -> Result<Assessment, Refusal> {
    let seat = typed::<G>(seat);
    let played = seat.game.read_move(played)?;
    let advice = G::review(seat, &played, &mut Effort::tuned(budget, tuning.clone()), &mut BotRng::seed_from_u64(seed));
    let chance = |mv: &G::Move| {
        let weighed = advice.candidates.iter().find(|candidate| candidate.mv == *mv)?;
        G::chance(seat, advice.reason, weighed.value)
    };
    let best_chance = chance(&advice.mv).unwrap_or(0.5);
    let played_chance = chance(&played).unwrap_or(best_chance);
    let best = if played_chance < best_chance { &advice.mv } else { &played };
    Ok(Assessment {
        best: seat.game.write_move(best),
        aim: G::aim(seat, best).map(String::from),
        best_chance: best_chance.max(played_chance),
        played_chance,
    })
}

/// The list of games, in the order in which they are shown.
#[derive(Clone)]
pub struct Catalog(Arc<[Arc<Title>]>);

impl Catalog {
    pub fn new(titles: impl IntoIterator<Item = Title>) -> Self {
        Self(titles.into_iter().map(Arc::new).collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = &Arc<Title>> {
        self.0.iter()
    }

    pub fn get(&self, id: &str) -> Result<&Arc<Title>, Refusal> {
        self.iter().find(|title| title.id() == id).ok_or_else(|| {
            let ids: Vec<_> = self.iter().map(|title| title.id()).collect();
            let message = format!("there is no game {}; the games are {}", Refusal::quote(id), ids.join(", "));
            Refusal::new("unknown_game", message)
        })
    }
}
