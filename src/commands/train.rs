//! `parlor train`

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, bail};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use parlor_learning::{Course, Learner, Model, Verdict};
use parlor_search::ModelChoice;

use crate::games;
use crate::settings::engines::{model_file, read_model};

#[derive(Args)]
pub struct Train {
    /// The game's id
    game: String,
    /// The folder that the model is promoted to, as GAME.model. It must beat the one there, or else the embedded one
    #[arg(long, env = "PARLOR_MODELS", value_name = "DIR", default_value = "models")]
    models: PathBuf,
    /// Seeds the deals and the first weights
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// How many games or hands it learns from [default: as many as the embedded model did]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(100..=10_000_000_000))]
    games: Option<u64>,
    /// How many games or hands the trial has
    #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = clap::value_parser!(u64).range(4..=100_000_000))]
    trial_games: u64,
}

impl Train {
    pub fn run(self) -> anyhow::Result<()> {
        let catalog = games::catalog();
        let title = catalog.get(&self.game)?;
        let Some(&learner) = title.extra::<&Learner>() else {
            let trained = catalog.iter().filter(|title| title.extra::<&Learner>().is_some());
            let ids: Vec<_> = trained.map(|title| title.id()).collect();
            bail!("the bots of {} use no model; those of {} do", title.id(), ids.join(", "));
        };
        // Whatever could go wrong with the folder is found before the work, not after it.
        let file = model_file(&self.models, title);
        let draft = file.with_extension("draft");
        (fs::create_dir_all(&self.models).and_then(|()| fs::write(&draft, "")).and_then(|()| fs::remove_file(&draft)))
            .with_context(|| format!("cannot write in {}", self.models.display()))?;
        let present = read_model(&file, learner).with_context(|| format!("cannot use {}", file.display()))?;
        let present = present.as_ref().or(learner.embedded());

        let games = self.games.unwrap_or(learner.games);
        let progress = ProgressBar::new(games)
            .with_style(ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?);
        let nets = (learner.train)(&Course { seed: self.seed, games, progress: &|games| progress.inc(games) });
        progress.finish_and_clear();
        let kind = (learner.kind)();
        let bytes = Model { version: present.map_or(1, |model| model.version.saturating_add(1)), nets }.write(kind);
        // A file holds rounded weights, and those are what is tried.
        let model = Model::read(&bytes, kind).context("the training diverged; try another seed")?;
        if let Some(present) = present.filter(|present| present.nets == model.nets) {
            return Ok(writeln!(io::stdout(), "This is the present model, version {}, exactly.", present.version)?);
        }

        let rival = present.map_or(ModelChoice::Weights, |model| ModelChoice::Override(Arc::new(model.clone())));
        let version = model.version;
        let Verdict { standing, won } = learner.try_out(title, (model, rival), self.trial_games, rand::random())?;
        let [share, low, high] = [standing.win_share, standing.ci95[0], standing.ci95[1]].map(|share| 100.0 * share);
        writeln!(
            io::stdout(),
            "The new model won {share:.1}% ({low:.1}% to {high:.1}%) of {} fresh games.",
            self.trial_games
        )?;
        if !won {
            return Ok(writeln!(io::stdout(), "That is no clear win, so it is not promoted.")?);
        }
        (fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, &file)))
            .with_context(|| format!("cannot write {}", file.display()))?;
        Ok(writeln!(io::stdout(), "It is promoted to {}, as version {version}.", file.display())?)
    }
}
