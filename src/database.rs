//! Where a site's data is, and opening it for each kind of work.

use std::fmt;

use anyhow::{Context, bail, ensure};
use parlor_store::{DatabaseUrl, Purpose, Store};

use crate::data::{Claim, DataFolder};

#[derive(Clone)]
pub enum Database {
    Sqlite(DataFolder),
    Postgres(DatabaseUrl),
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sqlite(data) => data.0.display().fmt(f),
            Self::Postgres(url) => url.fmt(f),
        }
    }
}

impl Database {
    /// Keeps other processes from serving or replacing SQLite's data, until it is dropped.
    pub fn claim(&self) -> anyhow::Result<Option<Claim>> {
        match self {
            Self::Sqlite(data) => data.claim().map(Some),
            Self::Postgres(_) => Ok(None),
        }
    }

    /// SQLite's data is made or migrated. PostgreSQL's is not, as other nodes may be running on it.
    pub async fn open_to_serve(&self, purpose: Purpose) -> anyhow::Result<Store> {
        match self {
            Self::Sqlite(data) => Store::open(&data.database())
                .await
                .with_context(|| format!("cannot open {}", data.database().display())),
            Self::Postgres(url) => self.expect_current(Store::connect(url, purpose).await?).await,
        }
    }

    /// Opens the data of a site that has run, at whichever schema it has. A server may be running on it.
    pub async fn open_as_is(&self) -> anyhow::Result<Store> {
        let store = match self {
            Self::Sqlite(data) => return data.open_as_is().await,
            Self::Postgres(url) => Store::connect(url, Purpose::Command).await?,
        };
        ensure!(
            !store.schema().await?.applied.is_empty(),
            "no site has its data in {self}; `parlor migrate` makes one"
        );
        Ok(store)
    }

    /// The same, for work that needs this release's schema.
    pub async fn open_current(&self) -> anyhow::Result<Store> {
        self.expect_current(self.open_as_is().await?).await
    }

    async fn expect_current(&self, store: Store) -> anyhow::Result<Store> {
        let schema = store.schema().await?;
        schema.expect_compatible()?;
        match self {
            _ if schema.pending.is_empty() => Ok(store),
            Self::Sqlite(_) => bail!("the data is from an earlier release; start this one's server, which migrates it"),
            Self::Postgres(_) => bail!("{self} lacks this release's schema; run `parlor migrate` first"),
        }
    }

    /// For work during which no server may run. With SQLite, [`Self::claim`] sees to that.
    pub async fn expect_no_server(&self, store: &Store) -> anyhow::Result<()> {
        if let Self::Postgres(_) = self {
            ensure!(
                store.other_servers().await?.is_empty(),
                "another Parlor is already serving {self}; stop every node first"
            );
        }
        Ok(())
    }
}
