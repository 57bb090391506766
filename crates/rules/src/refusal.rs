//! Why the rules said no.

use std::fmt;

use serde::Serialize;
use serde_json::{Map, Value};

/// The most characters of someone's input that a message repeats.
const QUOTE_LIMIT: usize = 40;

/// A refusal has a stable code, which the client translates with the details as parameters, and an English message.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub code: &'static str,
    pub message: String,
    pub details: Map<String, Value>,
}

impl Refusal {
    pub fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), details: Map::new() }
    }

    /// Adds a parameter for the translated text.
    pub fn with(mut self, key: &str, value: impl Serialize) -> Self {
        self.details.insert(key.into(), serde_json::to_value(value).expect("a detail is plain data"));
        self
    }

    /// Text that is not in the game's notation. `example` shows some that is.
    pub fn bad_move(text: &str, example: &str) -> Self {
        Self::new("bad_move", format!("{} is not a move; a move looks like \"{example}\"", Self::quote(text)))
    }

    /// A deal or a logged chance that cannot happen.
    pub fn bad_deal(message: impl Into<String>) -> Self {
        Self::new("bad_deal", message)
    }

    pub fn bad_option(key: &str, problem: impl fmt::Display) -> Self {
        Self::new("bad_option", format!("option {} {problem}", Self::quote(key))).with("option", shorten(key))
    }

    /// Someone's input, shortened and in quotes, for use in a message.
    pub fn quote(text: &str) -> String {
        format!("{:?}", shorten(text))
    }
}

fn shorten(text: &str) -> String {
    match text.char_indices().nth(QUOTE_LIMIT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}
