//! The `parlor` program: its command line, its settings and its list of games.

mod client;
pub mod commands;
pub mod games;
mod lan;
mod settings;
