//! `parlor suggest`

use std::path::PathBuf;

use clap::Args;
use parlor_rules::{Record, Seat};
use parlor_search::Bot;
use serde::Deserialize;

use super::{BudgetFlags, records};
use crate::settings::engines::EngineFlags;

#[derive(Args)]
pub struct Suggest {
    /// A file of records [default: standard input]
    file: Option<PathBuf>,
    /// beginner, easy, normal, hard, expert, random or baseline
    #[arg(long, value_name = "L")]
    level: Bot,
    #[command(flatten)]
    budget: BudgetFlags,
    /// Seeds the bot afresh for each record [default: at random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many records to work on at once; it changes no answer
    #[arg(long, value_name = "T", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    #[command(flatten)]
    engines: EngineFlags,
}

#[derive(Deserialize)]
struct Question {
    seat: usize,
}

impl Suggest {
    pub fn run(self) -> anyhow::Result<()> {
        let catalog = self.engines.catalog(|warning| eprintln!("warning: {warning}"));
        records::answer_each(self.file.as_deref(), self.threads.into(), |line| {
            let record: Record = records::parse(line)?;
            let Question { seat } = records::parse(line)?;
            let title = catalog.get(&record.game)?;
            let position = title.rules().open(&record)?;
            let perspective = position.perspective(Seat::try_from(seat).map_err(records::bad_record)?)?;
            let seed = self.seed.unwrap_or_else(rand::random);
            Ok(title.suggest(&*perspective, self.level, self.budget.budget(), seed))
        })
    }
}
