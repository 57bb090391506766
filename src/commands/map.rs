//! `parlor map`

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use clap::{Args, Subcommand};
use parlor_atlas::files::{self, Hints};
use parlor_eras::map::FaultKind;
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
        /// Print it as GeoJSON
        #[arg(long)]
        geojson: bool,
    },
    /// Check a map file, and print its numbers of territories, links and regions
    Check(Source),
    /// Print a map file as it would be played, with the links that were worked out and its shapes simplified
    Convert {
        #[command(flatten)]
        source: Source,
        /// Print it as GeoJSON
        #[arg(long)]
        geojson: bool,
    },
}

#[derive(Args)]
pub struct Source {
    /// The map file, in Parlor's format or GeoJSON, or - for standard input
    file: PathBuf,
    /// The GeoJSON property that names a territory [default: name]
    #[arg(long, value_name = "KEY")]
    name_property: Option<String>,
    /// The GeoJSON property that names its region [default: region]
    #[arg(long, value_name = "KEY")]
    region_property: Option<String>,
}

impl Source {
    fn read(self) -> anyhow::Result<MapFile> {
        let hints = Hints { name_property: self.name_property, region_property: self.region_property, title: None };
        read(&self.file, &hints).with_context(|| self.file.display().to_string())
    }
}

impl Map {
    pub fn run(self) -> anyhow::Result<()> {
        let text = match self {
            Self::List { json: true } => serde_json::to_string(&content::atlas().maps)?,
            Self::List { json: false } => table(),
            Self::Export { id, geojson } => written(built_in(&id)?, geojson),
            Self::Convert { source, geojson } => written(source.read()?, geojson),
            Self::Check(source) => {
                let map = source.read()?;
                let (territories, links, regions) = (map.territories.len(), map.connections.len(), map.regions.len());
                json!({"territories": territories, "links": links, "regions": regions}).to_string()
            }
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

fn written(file: MapFile, geojson: bool) -> String {
    if geojson { files::export_geojson(&file) } else { map::export(file) }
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

/// Reads a file of either format, and checks that it can be played.
fn read(path: &Path, hints: &Hints) -> anyhow::Result<MapFile> {
    let source: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(map::LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
    let file = files::read(&bytes, hints).map_err(|fault| match fault.kind {
        FaultKind::Property => anyhow!("{fault} (--name-property, --region-property)"),
        _ => fault.into(),
    })?;
    map::check(&file)?;
    Ok(file)
}
