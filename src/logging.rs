//! The server's log, on standard error. It never holds a join code or anything of a game's state.

use std::io::{self, IsTerminal};

use clap::{Args, ValueEnum};
use tracing::Level;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::prelude::*;
use tracing_subscriber::{EnvFilter, fmt};

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "The log")]
pub struct LogFlags {
    /// How much to log: error, warn, info or debug, which adds a line for each request; or a filter by module
    #[arg(long, env = "PARLOR_LOG", value_name = "FILTER", default_value = "info", value_parser = filter)]
    log: String,
    /// Lines for people, or one JSON object a line
    #[arg(long, env = "PARLOR_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: Format,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Text,
    Json,
}

/// A bare word that is no level would be taken for a module's name, and silence all else.
fn filter(text: &str) -> Result<String, &'static str> {
    let known =
        |part: &str| part.contains('=') || part.starts_with("parlor") || part == "off" || part.parse::<Level>().is_ok();
    let sound = EnvFilter::try_new(text).is_ok() && text.split(',').all(known);
    sound
        .then(|| text.into())
        .ok_or("it must be error, warn, info or debug, or a filter such as warn,parlor_tables=debug")
}

impl LogFlags {
    pub fn start(&self) {
        // A log that cannot be written, as on a full disk, must not stop the server.
        let lines = fmt::layer().with_writer(io::stderr).log_internal_errors(false);
        let lines = match self.log_format {
            Format::Text => lines.with_ansi(io::stderr().is_terminal()).boxed(),
            Format::Json => lines.json().flatten_event(true).boxed(),
        };
        // Below a warning, libraries tell of the very frames and rows that pass through them.
        let discreet = filter_fn(|about| about.target().starts_with("parlor") || *about.level() <= Level::WARN);
        tracing_subscriber::registry().with(lines).with(discreet).with(EnvFilter::new(&self.log)).init();
        // The message of a failed assertion in a game's rules may show a hand.
        std::panic::set_hook(Box::new(|panic| {
            let place = panic.location().map(ToString::to_string);
            tracing::error!(place, cause = panic.payload().downcast_ref::<&str>().copied(), "a panic");
        }));
    }
}
