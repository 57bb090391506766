//! The database: its connections, its migrations, and the secrets kept in it.
//!
//! Features own their queries. They write through [`Store::writer`] and read through [`Store::reader`].

mod entity;
mod migrations;
mod secrets;

use std::path::Path;
use std::time::Duration;

use sea_orm::sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sea_orm::{ConnectOptions, ConnectionTrait, Database, DatabaseConnection, DbErr};
use sea_orm_migration::MigratorTrait;

pub use secrets::Secret;

const READERS: u32 = 4;

#[derive(Clone)]
pub struct Store {
    writer: DatabaseConnection,
    reader: DatabaseConnection,
}

impl Store {
    /// Opens a SQLite file, creating it if need be, and brings its schema up to date.
    pub async fn open(file: &Path) -> Result<Self, DbErr> {
        // SQLite has one writer at a time. With a single connection, writers queue here rather than fail as busy.
        let writer = connect(file, 1, false).await?;
        migrations::Migrator::up(&writer, None).await?;
        Ok(Self { writer, reader: connect(file, READERS, true).await? })
    }

    /// For changes, and for reads inside their transactions. A commit is on disk when it returns.
    ///
    /// While a transaction is open, run every statement on it: asking the writer for more would wait for ever.
    pub fn writer(&self) -> &DatabaseConnection {
        &self.writer
    }

    /// For reads, which see every finished commit and wait for none.
    pub fn reader(&self) -> &DatabaseConnection {
        &self.reader
    }

    /// Moves every commit from the write-ahead log into the main file, so that a copy of that file alone is whole.
    pub async fn checkpoint(&self) -> Result<(), DbErr> {
        self.writer.execute_unprepared("PRAGMA wal_checkpoint(TRUNCATE)").await.map(drop)
    }
}

async fn connect(file: &Path, connections: u32, read_only: bool) -> Result<DatabaseConnection, DbErr> {
    // The file is named apart from the URL, in which a path's `?` or `%` would have a meaning.
    let sqlite = SqliteConnectOptions::new()
        .filename(file)
        .create_if_missing(!read_only)
        .read_only(read_only)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        .foreign_keys(true)
        .busy_timeout(Duration::from_secs(10));
    let mut options = ConnectOptions::new("sqlite://parlor");
    options
        .max_connections(connections)
        .test_before_acquire(false)
        .idle_timeout(None)
        .max_lifetime(None)
        .sqlx_logging(false)
        .map_sqlx_sqlite_opts(move |_| sea_orm::sqlx::ConnectOptions::disable_statement_logging(sqlite.clone()));
    Database::connect(options).await
}
