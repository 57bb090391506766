//! What a test's site stands on: SQLite, or with `PARLOR_TEST_CLUSTER=1`, PostgreSQL and NATS.
//!
//! In a cluster the site is two nodes, of which one has the role `web` alone, so all else that a test does crosses NATS.

use std::sync::LazyLock;

use parlor_cluster::{ClusterSettings, Node, Roles};
use parlor_store::{DatabaseUrl, Purpose, Schema, Store};
use sea_orm::ConnectionTrait;
use tempfile::TempDir;

use super::{Nats, PATIENCE, Postgres};

static SHARED: LazyLock<(Postgres, Nats)> = LazyLock::new(|| (Postgres::new(), Nats::new()));

pub enum Ground {
    Sqlite(TempDir),
    /// A schema of its own, in a database that the tests share.
    Cluster(DatabaseUrl),
}

impl Ground {
    pub async fn new() -> Self {
        if std::env::var_os("PARLOR_TEST_CLUSTER").is_none() {
            return Self::Sqlite(TempDir::new().unwrap());
        }
        let schema = format!("site_{}", parlor_base::random::id());
        // What these tests crash is the site, never the database.
        let options = format!("options[search_path]={schema}&options[synchronous_commit]=off");
        let url = format!("{}?{options}", SHARED.0.url()).parse().unwrap();
        let store = Store::connect(&url, Purpose::Command).await.unwrap();
        store.writer().execute_unprepared(&format!("CREATE SCHEMA {schema}")).await.unwrap();
        store.migrate(&Schema::steps()).await.unwrap();
        store.close().await.unwrap();
        Self::Cluster(url)
    }

    /// A store such as a command has.
    pub async fn open_alone(&self) -> Store {
        match self {
            Self::Sqlite(folder) => Store::open(&folder.path().join("parlor.db")).await.unwrap(),
            Self::Cluster(url) => Store::connect(url, Purpose::Command).await.unwrap(),
        }
    }

    /// A store for each process of the site, with its node. The last is the one that people call.
    pub async fn open(&self) -> Vec<(Store, Option<Node>)> {
        let url = match self {
            Self::Sqlite(_) => return vec![(self.open_alone().await, None)],
            Self::Cluster(url) => url,
        };
        let all = Roles::all(parlor::games::catalog().iter().map(|title| title.id()));
        let (web, rest): (Vec<_>, Vec<_>) = all.iter().map(String::from).partition(|role| role == "web");
        let mut nodes: Vec<(Store, Option<Node>)> = Vec::new();
        for roles in [rest, web] {
            let store = Store::connect(url, Purpose::Server { connections: 10 }).await.unwrap();
            if nodes.is_empty() {
                // Those from before a restart are not waited for.
                store.writer().execute_unprepared("DELETE FROM nodes").await.unwrap();
            }
            let (nats, lease) = (SHARED.1.url().parse().unwrap(), PATIENCE);
            let settings = ClusterSettings { nats, roles: all.only(&roles).unwrap(), lease };
            nodes.push((store.clone(), Some(Node::join(settings, store).await.unwrap())));
        }
        // The games' clocks run only once their node knows of one for the web.
        let games = nodes[0].1.clone().unwrap();
        let mut changes = games.changes();
        while games.others().is_empty() {
            changes.changed().await.unwrap();
        }
        nodes
    }
}
