//! `parlor referee`

use std::path::PathBuf;

use clap::Args;
use parlor_rules::Record;

use super::records;
use crate::games;

#[derive(Args)]
pub struct Referee {
    /// A file of records [default: standard input]
    file: Option<PathBuf>,
}

impl Referee {
    pub fn run(self) -> anyhow::Result<()> {
        let catalog = games::catalog();
        records::answer_each(self.file.as_deref(), 1, |line| {
            let record: Record = records::parse(line)?;
            catalog.get(&record.game)?.rules().referee(&record)
        })
    }
}
