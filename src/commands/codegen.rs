//! `parlor codegen`, which `cargo xtask codegen` calls.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::Args;

use crate::games;

#[derive(Args)]
pub struct Codegen {
    /// The client's `src` folder
    into: PathBuf,
    /// Write nothing, and fail if a file is out of date
    #[arg(long)]
    check: bool,
}

impl Codegen {
    pub fn run(self) -> anyhow::Result<()> {
        for title in games::catalog().iter() {
            self.emit(Path::new(&format!("games/{}/types.gen.ts", title.id())), &title.rules().typescript())?;
        }
        self.emit(Path::new("api/openapi.gen.json"), &(parlor_server::openapi().to_pretty_json()? + "\n"))
    }

    fn emit(&self, name: &Path, text: &str) -> anyhow::Result<()> {
        let path = self.into.join(name);
        if fs::read_to_string(&path).is_ok_and(|old| old.lines().eq(text.lines())) {
            return Ok(());
        }
        ensure!(!self.check, "{} is out of date; run `cargo xtask codegen`", path.display());
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&path, text))
            .with_context(|| format!("cannot write {}", path.display()))
    }
}
