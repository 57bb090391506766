//! The data of one machine or of several, in PostgreSQL.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use anyhow::Context;
use sea_orm::sqlx::postgres::{PgConnectOptions, PgConnection, PgPoolOptions};
use sea_orm::sqlx::{ConnectOptions, Connection};
use sea_orm::{DatabaseConnection, DbErr, SqlxPostgresConnector};

use crate::Store;
use crate::layout::ask;

/// The longest wait for a connection, after which a request is refused.
const PATIENCE: Duration = Duration::from_secs(5);
/// A connection that has rested this long is tried before it is used, as the database may have restarted.
const TRUSTED_FOR: Duration = Duration::from_millis(500);
const PULSE_CONNECTIONS: u32 = 2;
const SERVER: &str = "parlor server ";

/// A `postgres://` address. It prints without its password.
#[derive(Clone)]
pub struct DatabaseUrl(Box<PgConnectOptions>);

impl FromStr for DatabaseUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        if text.starts_with("sqlite:") {
            return Err("it is for PostgreSQL; without it the data is in SQLite, in the folder that `data` names");
        }
        let is_postgres = |text: &&str| ["postgres://", "postgresql://"].iter().any(|start| text.starts_with(start));
        let options = Some(text).filter(is_postgres).and_then(|text| text.parse().ok());
        options.map(Box::new).map(Self).ok_or("it must have the form postgres://user:password@host:5432/database")
    }
}

impl fmt::Display for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = self.0.get_database().unwrap_or(self.0.get_username());
        match self.0.get_socket() {
            Some(socket) => write!(f, "the PostgreSQL database {name} at {}", socket.display()),
            None => write!(f, "the PostgreSQL database {name} at {}:{}", self.0.get_host(), self.0.get_port()),
        }
    }
}

impl fmt::Debug for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Who connects.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// With at most so many connections, of which half are for writing.
    Server {
        connections: u32,
    },
    Command,
}

impl Store {
    /// Connects to PostgreSQL, and leaves its schema alone.
    pub async fn connect(url: &DatabaseUrl, purpose: Purpose) -> anyhow::Result<Self> {
        let id = parlor_base::random::id();
        let (name, each) = match purpose {
            Purpose::Server { connections } => {
                (format!("{SERVER}{id}"), (connections.saturating_sub(PULSE_CONNECTIONS) / 2).max(1))
            }
            Purpose::Command => ("parlor command".into(), 2),
        };
        let options = url.0.clone().application_name(&name).disable_statement_logging();
        // A pool would try until its patience ends, and then say only that.
        let first = tokio::time::timeout(2 * PATIENCE, PgConnection::connect_with(&options)).await;
        let first = first.context("it does not answer").and_then(|first| Ok(first?));
        first.with_context(|| format!("cannot connect to {url}"))?.close().await?;
        Ok(Self {
            writer: pool(&options, each),
            reader: pool(&options, each),
            pulse: pool(&options, PULSE_CONNECTIONS),
            session: Some(id.into()),
        })
    }

    /// The id of this store's connections to PostgreSQL; `None` with SQLite.
    pub fn session(&self) -> Option<&str> {
        self.session.as_deref()
    }

    /// The sessions of the other servers that are connected to this PostgreSQL database.
    pub async fn other_servers(&self) -> Result<Vec<String>, DbErr> {
        let query = "SELECT DISTINCT application_name FROM pg_stat_activity \
                     WHERE datname = current_database() AND starts_with(application_name, $1) \
                     AND application_name <> current_setting('application_name')";
        let names: Vec<String> = ask(&self.reader, query, [SERVER.into()]).await?;
        Ok(names.iter().map(|name| name[SERVER.len()..].into()).collect())
    }

    /// Ends the connections of a server that has stalled, which undoes its open transactions and frees their locks.
    pub async fn cut_off(&self, session: &str) -> Result<(), DbErr> {
        let query = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity \
                     WHERE datname = current_database() AND application_name = $1";
        ask::<bool, 1>(&self.pulse, query, [format!("{SERVER}{session}").into()]).await.map(drop)
    }

    /// PostgreSQL's version, and those of its settings that are off and would let a crash lose an acknowledged move.
    pub async fn durability(&self) -> Result<(String, Vec<String>), DbErr> {
        let version = ask(&self.reader, "SELECT current_setting('server_version')", []).await?.pop();
        let off = "SELECT name FROM pg_settings WHERE name IN ('fsync', 'synchronous_commit') AND setting = 'off'";
        Ok((version.unwrap_or_default(), ask(&self.reader, off, []).await?))
    }
}

fn pool(options: &PgConnectOptions, connections: u32) -> DatabaseConnection {
    let pool = PgPoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(PATIENCE)
        .test_before_acquire(false)
        .before_acquire(|connection, rest| {
            Box::pin(async move { Ok(rest.idle_for < TRUSTED_FOR || connection.ping().await.is_ok()) })
        });
    SqlxPostgresConnector::from_sqlx_postgres_pool(pool.connect_lazy_with(options.clone()))
}
