//! Backups: every row of every table as of one moment, in one encrypted file that suits any database.
//!
//! The tables and columns come from the database's own catalogue, so a new feature is backed up with no word here.

mod dump;
mod file;
mod folder;
mod keys;
mod nightly;
mod restore;

use std::path::PathBuf;

pub use dump::create;
pub use file::{Contents, inspect};
pub use folder::{Entry, Folder};
pub use keys::Keys;
pub use nightly::{Backups, State, last_problem};
pub use restore::{Scratch, restore};

#[derive(Clone, Debug)]
pub struct BackupSettings {
    pub keys: Keys,
    pub folder: PathBuf,
    /// Of the machine's own time of day.
    pub hour: u8,
    pub days: u16,
}

/// Runs work that encrypts and waits for files between its queries, on a thread where that holds nobody up.
async fn aside<T: Send + 'static>(work: impl AsyncFnOnce() -> anyhow::Result<T> + Send + 'static) -> anyhow::Result<T> {
    let runtime = tokio::runtime::Handle::current();
    tokio::task::spawn_blocking(move || runtime.block_on(work())).await?
}
