//! PostgreSQL, and several machines.

use std::time::Duration;

use anyhow::{anyhow, ensure};
use clap::{Args, value_parser};
use parlor_cluster::{ClusterSettings, Roles};
use parlor_mail::Hidden;
use parlor_store::{DatabaseUrl, Purpose};

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "PostgreSQL, and several machines")]
pub struct ClusterFlags {
    /// Keep the data in PostgreSQL: postgres://user:password@host/database [default: DATABASE_URL, or else SQLite]
    #[arg(long, env = "PARLOR_DATABASE_URL", value_name = "URL", hide_env_values = true)]
    database_url: Option<Hidden>,
    /// The most connections that this server opens to PostgreSQL
    #[arg(long, env = "PARLOR_DATABASE_CONNECTIONS", value_name = "N", default_value_t = 14,
        value_parser = value_parser!(u32).range(6..=1000))]
    database_connections: u32,
    /// Be one node of a cluster, which talks through this NATS: nats://user:password@host:4222
    #[arg(long, env = "PARLOR_NATS_URL", value_name = "URL", hide_env_values = true)]
    nats_url: Option<Hidden>,
    /// What this node does: web, accounts, jobs, and the ids of games [default: all]
    #[arg(long, env = "PARLOR_ROLES", value_name = "LIST", value_delimiter = ',')]
    roles: Vec<String>,
    /// How long a node may be silent before the others take its tables
    #[arg(long, env = "PARLOR_LEASE_SECONDS", value_name = "S", default_value_t = 5,
        value_parser = value_parser!(u64).range(1..=600))]
    lease_seconds: u64,
}

/// Addresses are checked here rather than as flags, whose errors quote the value.
fn given(setting: &Option<Hidden>) -> Option<&str> {
    setting.as_ref().map(Hidden::expose).filter(|text| !text.is_empty())
}

impl ClusterFlags {
    /// Hosting platforms name a database in `DATABASE_URL`.
    pub fn database_url(&self) -> anyhow::Result<Option<DatabaseUrl>> {
        let own = given(&self.database_url).map(|url| ("database-url", url.to_owned()));
        let hosted =
            || std::env::var("DATABASE_URL").ok().filter(|url| !url.is_empty()).map(|url| ("DATABASE_URL", url));
        let parse = |(key, url): (_, String)| url.parse().map_err(|cause| anyhow!("`{key}` is wrong: {cause}"));
        own.or_else(hosted).map(parse).transpose()
    }

    pub fn as_server(&self) -> Purpose {
        Purpose::Server { connections: self.database_connections }
    }

    /// `None` for a server that is the whole site.
    pub fn settings(&self) -> anyhow::Result<Option<ClusterSettings>> {
        let all = Roles::all(crate::games::catalog().iter().map(|title| title.id()));
        let named: Vec<_> = self.roles.iter().filter(|role| !role.trim().is_empty()).collect();
        let roles = match named.is_empty() {
            true => all.clone(),
            false => all.only(&named).map_err(|cause| anyhow!("`roles` is wrong: {cause}"))?,
        };
        let Some(nats) = given(&self.nats_url) else {
            ensure!(roles == all, "`roles` needs `nats-url`, by which to reach the nodes that have the other roles");
            return Ok(None);
        };
        let nats = nats.parse().map_err(|cause| anyhow!("`nats-url` is wrong: {cause}"))?;
        ensure!(
            self.database_url()?.is_some(),
            "`nats-url` needs `database-url`: a cluster keeps its data in PostgreSQL"
        );
        Ok(Some(ClusterSettings { nats, roles, lease: Duration::from_secs(self.lease_seconds) }))
    }
}
