//! The data of one machine, in a SQLite file.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use sea_orm::sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sea_orm::{ConnectOptions, ConnectionTrait, Database, DatabaseConnection, DbErr, Statement};

use crate::Store;

const READERS: u32 = 4;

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
        Ok(Self { pulse: writer.clone(), writer, reader: connect(file, READERS, true).await?, session: None })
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
        // Or a statement that changes many rows would keep what it needs to undo them in a file.
        .pragma("temp_store", if read_only { "DEFAULT" } else { "MEMORY" })
        // In KiB. Every commit empties the readers' caches.
        .pragma("cache_size", if read_only { "-256" } else { "-2000" })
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
