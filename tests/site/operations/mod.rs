//! Running the site: backups, the console, HTTPS, upgrades, and trouble.

mod backups;
mod cluster;
mod console;
mod https;
mod nightly;
mod postgres;
mod running;
mod settings;
mod upgrades;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::{Arc, Mutex};

use parlor_store::Store;
use sea_orm::ConnectionTrait;
use tempfile::TempDir;

use crate::support::{Caller, Served, parlor};

/// A folder in which the real binary is run, time after time. Its callers follow whichever server was started last.
struct Machine {
    folder: TempDir,
    address: Arc<Mutex<SocketAddr>>,
}

impl Machine {
    fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), address: Arc::new(Mutex::new(([127, 0, 0, 1], 0).into())) }
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    /// `words` are the arguments, with spaces between them.
    fn command(&self, words: &str) -> Command {
        parlor(self.folder.path(), &words.split_whitespace().collect::<Vec<_>>())
    }

    fn server(&self, flags: &str) -> Command {
        self.command(&format!("serve --listen 127.0.0.1:0 --no-rate-limits --bot-pause-ms 0 {flags}"))
    }

    fn serve(&self, flags: &str) -> Served {
        self.follow(Served::start(&mut self.server(flags)))
    }

    fn follow(&self, server: Served) -> Served {
        *self.address.lock().unwrap() = server.address;
        server
    }

    fn stranger(&self) -> Caller {
        Caller::at(self.address.clone())
    }

    async fn guests<const N: usize>(&self) -> [Caller; N] {
        let mut guests = Vec::new();
        for name in &["Ann", "Ben", "Cy", "Di"][..N] {
            guests.push(self.stranger().as_guest(name).await);
        }
        guests.try_into().ok().unwrap()
    }

    /// Changes the data while no server runs.
    async fn sql(&self, statements: &str) {
        let store = Store::open_as_is(&self.path("data/parlor.db")).await.unwrap();
        store.writer().execute_unprepared(statements).await.unwrap();
        store.close().await.unwrap();
    }
}

/// What a command that succeeds prints.
#[track_caller]
fn succeeds(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert!(status.success(), "{}{}", String::from_utf8_lossy(&stdout), String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

/// All that a command prints, which must end with status 1 and name this cause.
#[track_caller]
fn fails(command: &mut Command, cause: &str) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let error = String::from_utf8_lossy(&stderr);
    assert!(status.code() == Some(1) && error.contains(cause), "{status}, and no `{cause}` in: {error}");
    format!("{}{error}", String::from_utf8_lossy(&stdout))
}
