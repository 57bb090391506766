//! What a game that has a model adds to its title.

use std::sync::{Arc, OnceLock};

use parlor_rules::{JsonOptions, Refusal};
use parlor_search::arena::{self, Plan, Player, Standing};
use parlor_search::{Bot, Budget, Level, ModelChoice, Title, Tuning};

use crate::{Kind, Model, Net};

/// One run of training.
pub struct Course<'a> {
    pub seed: u64,
    /// Games or hands of self-play.
    pub games: u64,
    /// Is told of each so many more that have been played.
    pub progress: &'a dyn Fn(u64),
}

/// A game's embedded model, and the way to train it again.
pub struct Learner {
    pub kind: fn() -> Kind,
    pub file: &'static [u8],
    pub train: fn(&Course) -> Vec<Net>,
    /// The length of the course, from seed 1, that gives the embedded file.
    pub games: u64,
    /// The options of a trial between two models.
    pub trial: fn() -> JsonOptions,
    pub embedded: OnceLock<Option<Model>>,
}

/// How a new model did against the one in use.
pub struct Verdict {
    pub standing: Standing,
    /// Whether it won by more than luck explains, at 95%.
    pub won: bool,
}

impl Learner {
    /// None if the file no longer fits the rules, which a test of each game rules out.
    pub fn embedded(&self) -> Option<&Model> {
        self.embedded.get_or_init(|| Model::read(self.file, (self.kind)()).ok()).as_ref()
    }

    /// The model that a decision under this tuning should use.
    pub fn model<'a>(&'a self, tuning: &'a Tuning) -> Option<&'a Model> {
        tuning.model(|| self.embedded())
    }

    /// Plays a new model against the present one, with no search, on deals that follow from `seed`. The table is the
    /// smallest that the game has, and they hold half of it each.
    pub fn try_out(
        &self,
        title: &Title,
        models: (Model, ModelChoice),
        games: u64,
        seed: u64,
    ) -> Result<Verdict, Refusal> {
        let player = |name: &str, model| Player {
            name: name.into(),
            bot: Bot::Level(Level::Expert),
            budget: Some(Budget::nodes(1)),
            tuning: Some(Tuning { model, ..Tuning::default() }),
        };
        let pair = [player("new", ModelChoice::Override(Arc::new(models.0))), player("present", models.1)];
        let bots = pair.into_iter().cycle().take(title.rules().info().seats.min.into()).collect();
        let plan = Plan { bots, games, options: (self.trial)(), budget: None, seed, threads: 1 };
        let standing = arena::run(title, &plan, || {})?.bots.swap_remove(0);
        Ok(Verdict { won: standing.ci95[0] > 0.5, standing })
    }
}
