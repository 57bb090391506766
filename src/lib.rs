//! The `parlor` program: its command line, its settings and its list of games.

pub mod commands;
pub mod games;
