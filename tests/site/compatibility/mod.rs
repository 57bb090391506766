//! What earlier releases made and promised, each in a folder of `tests/fixtures`, which is never changed.

mod api;
mod command_line;
mod data;
mod making;

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub struct Fixtures(pub PathBuf);

/// A game as it stood, beside the file of its log.
#[derive(Serialize, Deserialize)]
pub struct StoredGame {
    /// Its table in the database and the backup, where Ann has every seat.
    pub table: String,
    pub record: parlor_rules::Record,
    pub outcome: Value,
    /// What the first seat that is to move saw, or else seat 0.
    pub seat: usize,
    pub view: Value,
    pub moves: Vec<String>,
}

/// What it takes to open the site, and to tell that it is the same.
#[derive(Serialize, Deserialize)]
struct Manifest {
    backup_key: String,
    password: String,
    api_token: String,
    /// A path, a pointer into Ann's answer from it, and what was there.
    answers: Vec<(String, String, Value)>,
}

impl Fixtures {
    pub fn all() -> Vec<Self> {
        let folders = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")).unwrap();
        let mut folders: Vec<_> = folders.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect();
        folders.sort();
        assert!(!folders.is_empty());
        folders.into_iter().map(Self).collect()
    }

    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    fn manifest(&self) -> Manifest {
        serde_json::from_str(&self.text("manifest.json")).unwrap()
    }

    /// Each game, with its log.
    pub fn games(&self) -> Vec<(StoredGame, String)> {
        let names = fs::read_dir(self.0.join("games")).unwrap().map(|entry| entry.unwrap().file_name());
        let mut names: Vec<_> =
            names.filter_map(|name| Some(name.to_str()?.strip_suffix(".log")?.to_owned())).collect();
        names.sort();
        let read = |name: &String, kind: &str| self.text(&format!("games/{name}.{kind}"));
        names.iter().map(|name| (serde_json::from_str(&read(name, "json")).unwrap(), read(name, "log"))).collect()
    }
}

/// Whether `now` is `then`, but for fields that have been added.
fn keeps(then: &Value, now: &Value) -> bool {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| keeps(then, now)))
        }
        (Value::Array(then), Value::Array(now)) => {
            then.len() == now.len() && then.iter().zip(now).all(|(then, now)| keeps(then, now))
        }
        _ => then == now,
    }
}
