//! The database: its connections, its migrations, and the secrets kept in it.
//!
//! Features own their queries. They write through [`Store::writer`] and read through [`Store::reader`].

mod entity;
pub mod layout;
mod migrations;
mod schema;
mod secrets;
mod values;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
pub use schema::{RELEASE, Schema};
use sea_orm::sea_query::Query;
use sea_orm::sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sea_orm::{
    ConnectOptions, ConnectionTrait, Database, DatabaseConnection, DatabaseTransaction, DbErr, Statement,
    TransactionTrait,
};
pub use secrets::{Secret, SecretName};

const READERS: u32 = 4;

#[derive(Clone)]
pub struct Store {
    writer: DatabaseConnection,
    reader: DatabaseConnection,
}

impl Store {
    /// Opens a SQLite file, creating it if need be, and brings its schema up to date. Data that must be migrated is
    /// first copied to [`Store::before_upgrade`].
    pub async fn open(file: &Path) -> anyhow::Result<Self> {
        let store = Self::open_as_is(file).await?;
        let schema = store.schema().await?;
        schema.expect_compatible()?;
        if schema.pending.is_empty() {
            return Ok(store);
        }
        if !schema.applied.is_empty() {
            let copy = Self::before_upgrade(file);
            let failed = || format!("the data must be migrated, but cannot first be copied to {}", copy.display());
            store.copy_to(&copy).await.with_context(failed)?;
            tracing::info!(copy = %copy.display(), steps = schema.pending.len(), "migrating the data");
        }
        store.migrate(&schema.pending).await?;
        Ok(store)
    }

    /// Opens a SQLite file, creating it if need be, and leaves its schema alone.
    pub async fn open_as_is(file: &Path) -> Result<Self, DbErr> {
        // SQLite has one writer at a time. With a single connection, writers queue here rather than fail as busy.
        let writer = connect(file, 1, false).await?;
        Ok(Self { writer, reader: connect(file, READERS, true).await? })
    }

    /// Where the data of a file lies as it was before its latest migration.
    pub fn before_upgrade(file: &Path) -> PathBuf {
        file.with_extension("before-upgrade.db")
    }

    /// The copy gets its name only once it is whole.
    async fn copy_to(&self, copy: &Path) -> anyhow::Result<()> {
        let partial = copy.with_extension("partial");
        let name = partial.to_str().context("its path is not Unicode")?;
        let vacuum = Statement::from_sql_and_values(self.writer.get_database_backend(), "VACUUM INTO ?", [name.into()]);
        fs::remove_file(&partial).ok();
        self.writer.execute_raw(vacuum).await.inspect_err(|_| drop(fs::remove_file(&partial)))?;
        fs::File::options().write(true).open(&partial)?.sync_all()?;
        Ok(fs::rename(partial, copy)?)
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

    /// For many reads that must all see the data of one moment. It holds no writer up.
    pub async fn snapshot(&self) -> Result<DatabaseTransaction, DbErr> {
        self.reader.begin().await
    }

    /// Whether anyone has ever come, who has not since been deleted.
    pub async fn has_people(&self) -> Result<bool, DbErr> {
        Ok(self.reader.query_one(Query::select().column("id").from("users").limit(1)).await?.is_some())
    }

    /// Leaves the data whole in its one file, which can then be moved.
    pub async fn close(self) -> Result<(), DbErr> {
        self.reader.close_by_ref().await?;
        self.checkpoint().await?;
        self.writer.close().await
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
