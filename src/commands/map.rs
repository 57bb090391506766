//! `parlor map`

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use clap::Subcommand;
use encoding_rs_io::DecodeReaderBytesBuilder;
use parlor_eras::wire::MapFile;
use parlor_eras::{content, map};
use parlor_rules::Refusal;
use serde_json::json;

#[derive(Subcommand)]
pub enum Map {
    /// List the built-in maps
    List {
        /// Print the list as JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a built-in map as JSON
    Export {
        /// The map's id
        id: String,
    },
    /// Check a map file, and print its numbers of territories, links and regions
    Check {
        /// The map file, or - for standard input
        file: PathBuf,
    },
}

impl Map {
    pub fn run(self) -> anyhow::Result<()> {
        let text = match self {
            Self::List { json: true } => serde_json::to_string(&content::atlas().maps)?,
            Self::List { json: false } => table(),
            Self::Export { id } => map::export(built_in(&id)?),
            Self::Check { file } => {
                let map = read(&file).with_context(|| file.display().to_string())?;
                let (territories, links, regions) = (map.territories.len(), map.connections.len(), map.regions.len());
                json!({"territories": territories, "links": links, "regions": regions}).to_string()
            }
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

fn table() -> String {
    let maps = content::atlas().maps.iter();
    let rows = maps
        .map(|map| format!("{:<18}{:>11}{:>7}{:>9}  {}", map.id, map.territories, map.links, map.regions, map.name.en));
    let heading = format!("{:<18}{:>11}{:>7}{:>9}  name", "id", "territories", "links", "regions");
    rows.fold(heading, |table, row| table + "\n" + &row)
}

fn built_in(id: &str) -> anyhow::Result<MapFile> {
    content::map(id).map(content::BuiltIn::file).ok_or_else(|| {
        let ids: Vec<_> = content::maps().iter().map(|map| map.id).collect();
        anyhow!("there is no map {}; the maps are {}", Refusal::quote(id), ids.join(", "))
    })
}

/// Reads UTF-8, or UTF-16 with a byte order mark. Any other encoding would have to be guessed, and names garbled.
fn read(path: &Path) -> anyhow::Result<MapFile> {
    let source: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let decoder = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
    let mut bytes = Vec::new();
    decoder.take(map::LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= map::LARGEST_FILE, "a map file has at most {} MiB", map::LARGEST_FILE >> 20);
    let not_text = |at: usize| {
        let line = 1 + bytes[..at].iter().filter(|&&byte| byte == b'\n').count();
        anyhow!("line {line} is not UTF-8 text; save the file as UTF-8")
    };
    let text = str::from_utf8(&bytes).map_err(|error| not_text(error.valid_up_to()))?;
    text.find('\0').map_or(Ok(()), |at| Err(not_text(at)))?;
    Ok(map::read(text)?)
}
