//! The `parlor` program: its command line, its settings and its list of games.

mod client;
pub mod commands;
mod data;
mod database;
pub mod games;
mod lan;
mod logging;
mod settings;
mod tls;
