//! The settings of how bots search, and of the models that they judge by.

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use clap::builder::BoolishValueParser;
use parlor_learning::{Fault, LARGEST_FILE, Learner, Model};
use parlor_search::{Catalog, ModelChoice, ModelReport, Title, Tuning};

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Bots")]
pub struct EngineFlags {
    /// The most deals that a bot imagines for one decision [default: as many as its time allows; 8 in Gem Council]
    #[arg(long, env = "PARLOR_BOT_DEALS", value_name = "N")]
    bot_deals: Option<NonZero<u32>>,
    /// The weight on exploration in a tree search, above 0 and up to 10 [default: the game's own]
    #[arg(long, env = "PARLOR_BOT_EXPLORATION", value_name = "X", value_parser = exploration)]
    bot_exploration: Option<f32>,
    /// Search with hand-set weights in place of any net
    #[arg(long, env = "PARLOR_NO_NETS", value_parser = BoolishValueParser::new())]
    no_nets: bool,
    /// A folder of models from `parlor train`, named GAME.model, to use in place of the embedded ones
    #[arg(long, env = "PARLOR_MODELS", value_name = "DIR")]
    models: Option<PathBuf>,
}

fn exploration(text: &str) -> Result<f32, &'static str> {
    let weight = text.trim().parse().ok().filter(|weight| *weight > 0.0 && *weight <= 10.0);
    weight.ok_or("it must be a number above 0 and up to 10")
}

impl EngineFlags {
    /// The games, with their bots set up this way. `warn` is told of each model that cannot be used.
    pub fn catalog(&self, warn: impl Fn(String)) -> Catalog {
        if let Some(folder) = self.models.as_ref().filter(|folder| !folder.is_dir()) {
            warn(format!("there is no folder of models at {}; the embedded ones are used", folder.display()));
        }
        Catalog::new(crate::games::titles().into_iter().map(|title| self.tune(title, &warn)))
    }

    fn tune(&self, title: Title, warn: impl Fn(String)) -> Title {
        let tuning = Tuning { deals: self.bot_deals, exploration: self.bot_exploration, ..Tuning::default() };
        let Some(&learner) = title.extra::<&Learner>() else { return title.tuned(tuning) };
        let weights =
            |fingerprint| (ModelChoice::Weights, ModelReport { source: "weights", version: None, fingerprint });
        let report =
            |source, model: &Model| ModelReport { source, version: Some(model.version), fingerprint: "matches" };
        let file = self.models.as_ref().map(|folder| model_file(folder, &title));
        let (model, report) = match file.as_ref().map(|file| (file, read_model(file, learner))) {
            _ if self.no_nets => weights("unused"),
            Some((_, Ok(Some(model)))) => {
                let report = report("override", &model);
                (ModelChoice::Override(Arc::new(model)), report)
            }
            Some((file, Err(error))) => {
                warn(format!("cannot use {}, as {error}; its bots search with hand-set weights", file.display()));
                weights(if error.downcast_ref() == Some(&Fault::OtherRules) { "differs" } else { "unreadable" })
            }
            _ => learner
                .embedded()
                .map_or(weights("differs"), |model| (ModelChoice::Embedded, report("embedded", model))),
        };
        title.tuned(Tuning { model, ..tuning }).with(report)
    }
}

pub fn model_file(folder: &Path, title: &Title) -> PathBuf {
    folder.join(format!("{}.model", title.id()))
}

/// None if there is no such file.
pub fn read_model(file: &Path, learner: &Learner) -> anyhow::Result<Option<Model>> {
    let mut bytes = Vec::new();
    match File::open(file) {
        Ok(file) => file.take(LARGEST_FILE).read_to_end(&mut bytes)?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(error.into()),
    };
    Ok(Some(Model::read(&bytes, (learner.kind)())?))
}
