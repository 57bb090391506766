//! The games that a site offers, each with its bots, behind erased types.

use std::any::Any;
use std::sync::Arc;

use parlor_rules::{JsonOptions, Perspective, Refusal, Rules, rules_of};
use rand::SeedableRng;
use serde::Serialize;

use crate::arena::{self, Bout};
use crate::{Bot, BotRng, Bots, Budget, Candidate, advise};

/// A bot's answer, with its moves as text.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Suggestion {
    #[serde(rename = "move")]
    pub mv: String,
    pub nodes: u64,
    pub candidates: Vec<Candidate<String>>,
}

type PlayBout = fn(&JsonOptions, &[Bot], Option<Budget>, u64, u64) -> Result<Bout, Refusal>;

/// One game and its bots.
pub struct Title {
    rules: Box<dyn Rules>,
    suggest: fn(&dyn Any, Bot, Option<Budget>, u64) -> Suggestion,
    pub(crate) play_bout: PlayBout,
}

impl Title {
    /// Call this inside the game's own crate, which is compiled with optimisation in every profile.
    pub fn of<G: Bots>() -> Self {
        Self { rules: rules_of::<G>(), suggest: suggest::<G>, play_bout: arena::play_bout::<G> }
    }

    pub fn id(&self) -> &'static str {
        self.rules.info().id
    }

    pub fn rules(&self) -> &dyn Rules {
        &*self.rules
    }

    /// A bot's move for a perspective taken from a match of this game, on the given budget or else its live one.
    pub fn suggest(&self, perspective: &dyn Any, bot: Bot, budget: Option<Budget>, seed: u64) -> Suggestion {
        (self.suggest)(perspective, bot, budget, seed)
    }
}

fn suggest<G: Bots>(perspective: &dyn Any, bot: Bot, budget: Option<Budget>, seed: u64) -> Suggestion {
    let seat: &Perspective<G> = perspective.downcast_ref().expect("the perspective comes from a match of this game");
    let (advice, nodes) = advise(seat, bot, budget, &mut BotRng::seed_from_u64(seed));
    let written = |Candidate { mv, visits, value }| Candidate { mv: seat.game.write_move(&mv), visits, value };
    Suggestion {
        mv: seat.game.write_move(&advice.mv),
        nodes,
        candidates: advice.candidates.into_iter().map(written).collect(),
    }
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
