//! `parlor.toml`. Its keys are turned into flags, so that they meet the same checks. A flag or a variable prevails.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use encoding_rs_io::DecodeReaderBytes;
use toml::{Table, Value};

use super::Settings;

const FILE_NAME: &str = "parlor.toml";
const SIZE_LIMIT: u64 = 1 << 20;

impl Settings {
    /// Fills in from the settings file whatever `given`, the flags and variables, left out.
    pub fn with_file(self, given: &ArgMatches) -> anyhow::Result<Self> {
        let usual = [Some(PathBuf::from(FILE_NAME)), self.data().ok().map(|data| data.0.join(FILE_NAME))];
        match self.config.clone().or_else(|| usual.into_iter().flatten().find(|path| path.is_file())) {
            Some(path) => merge(&path, given).with_context(|| format!("in the settings file {}", path.display())),
            None => Ok(self),
        }
    }
}

fn merge(path: &Path, given: &ArgMatches) -> anyhow::Result<Settings> {
    let command = Settings::augment_args(Command::new("parlor").no_binary_name(true));
    let mut flags = Vec::new();
    for (key, value) in parse(&read_text(path)?)? {
        let known = command.get_arguments().find(|arg| arg.get_id() == &key.replace('-', "_") && key != "config");
        let arg = known.ok_or_else(|| anyhow!("there is no setting `{key}`; `parlor serve --help` lists them"))?;
        if given.value_source(arg.get_id().as_str()).is_none_or(|source| source == ValueSource::DefaultValue) {
            let own = as_flags(arg, value).with_context(|| format!("`{key}` is wrong"))?;
            if let Err(error) = command.clone().try_get_matches_from(&own) {
                let cause = std::error::Error::source(&error).map_or(error.kind().to_string(), ToString::to_string);
                bail!("`{key}` is wrong: {cause}");
            }
            flags.extend(own);
        }
    }
    for arg in command.get_arguments() {
        let id = arg.get_id().as_str();
        if given.value_source(id) == Some(ValueSource::CommandLine) {
            flags.extend(given.get_raw(id).into_iter().flatten().map(|value| flag(arg, value)));
        }
    }
    Ok(Settings::from_arg_matches(&command.try_get_matches_from(flags)?)?)
}

pub fn read_text(path: &Path) -> anyhow::Result<String> {
    let mut text = String::new();
    // A byte-order mark is dropped, and UTF-16 is read as such.
    DecodeReaderBytes::new(File::open(path)?).take(SIZE_LIMIT + 1).read_to_string(&mut text)?;
    ensure!(text.len() as u64 <= SIZE_LIMIT, "it is larger than {} MiB", SIZE_LIMIT >> 20);
    Ok(text)
}

/// An error does not quote its line, which may hold a password.
fn parse(text: &str) -> anyhow::Result<Table> {
    text.parse().map_err(|error: toml::de::Error| {
        let before = text.bytes().take(error.span().map_or(0, |span| span.start));
        anyhow!("line {}: {}", 1 + before.filter(|&byte| byte == b'\n').count(), error.message())
    })
}

fn as_flags(arg: &Arg, value: Value) -> anyhow::Result<Vec<OsString>> {
    let takes_value = arg.get_action().takes_values();
    Ok(match value {
        Value::Boolean(on) if !takes_value => on.then(|| flag(arg, "")).into_iter().collect(),
        _ if !takes_value => bail!("it must be true or false"),
        Value::Array(values) if arg.get_value_delimiter().is_some() => {
            values.into_iter().map(|value| as_flags(arg, value)).collect::<anyhow::Result<Vec<_>>>()?.concat()
        }
        Value::String(text) => vec![flag(arg, text)],
        Value::Array(_) | Value::Table(_) => bail!("it must be a single value"),
        other => vec![flag(arg, other.to_string())],
    })
}

fn flag(arg: &Arg, value: impl AsRef<std::ffi::OsStr>) -> OsString {
    let mut flag = OsString::from(format!("--{}", arg.get_long().unwrap_or_default()));
    if arg.get_action().takes_values() {
        flag.push("=");
        flag.push(value);
    }
    flag
}
