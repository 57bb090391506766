//! The database, SQLite or PostgreSQL: its connections, its migrations, and the secrets kept in it.
//!
//! Features own their queries. They write through [`Store::writer`] and read through [`Store::reader`].

mod entity;
pub mod layout;
mod migrations;
mod postgres;
mod schema;
mod secrets;
mod sqlite;
mod values;

use std::sync::Arc;

pub use postgres::{DatabaseUrl, Purpose};
pub use schema::{RELEASE, Schema};
use sea_orm::sea_query::Query;
use sea_orm::{
    AccessMode, ConnectionTrait, DatabaseConnection, DatabaseTransaction, DbErr, IsolationLevel, TransactionTrait,
};
pub use secrets::{Secret, SecretName};

#[derive(Clone)]
pub struct Store {
    writer: DatabaseConnection,
    reader: DatabaseConnection,
    pulse: DatabaseConnection,
    /// With PostgreSQL, the id by which it knows this store's connections.
    session: Option<Arc<str>>,
}

impl Store {
    /// For changes, and for reads inside their transactions. A commit is on disk when it returns.
    ///
    /// While a transaction is open, run every statement on it: asking the writer for more may wait for ever. In
    /// PostgreSQL transactions run side by side, so one that reads a row in order to change it must lock it.
    pub fn writer(&self) -> &DatabaseConnection {
        &self.writer
    }

    /// For reads, which see every finished commit and wait for none.
    pub fn reader(&self) -> &DatabaseConnection {
        &self.reader
    }

    /// For a node's sign of life, which must not queue behind other work.
    pub fn pulse(&self) -> &DatabaseConnection {
        &self.pulse
    }

    /// For many reads that must all see the data of one moment. It holds no writer up.
    pub async fn snapshot(&self) -> Result<DatabaseTransaction, DbErr> {
        match self.session {
            Some(_) => {
                self.reader.begin_with_config(Some(IsolationLevel::RepeatableRead), Some(AccessMode::ReadOnly)).await
            }
            None => self.reader.begin().await,
        }
    }

    /// Whether anyone has ever come, who has not since been deleted.
    pub async fn has_people(&self) -> Result<bool, DbErr> {
        Ok(self.reader.query_one(Query::select().column("id").from("users").limit(1)).await?.is_some())
    }

    /// Leaves SQLite's data whole in its one file, which can then be moved.
    pub async fn close(self) -> Result<(), DbErr> {
        self.reader.close_by_ref().await?;
        self.checkpoint().await?;
        self.pulse.close().await?;
        self.writer.close().await
    }

    /// Moves every commit from SQLite's write-ahead log into the main file, so that a copy of that file alone is whole.
    pub async fn checkpoint(&self) -> Result<(), DbErr> {
        if self.session.is_none() {
            self.writer.execute_unprepared("PRAGMA wal_checkpoint(TRUNCATE)").await?;
        }
        Ok(())
    }
}
