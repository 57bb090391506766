//! The server's settings. Each is declared once, as a flag, and is thereby a variable and a key of the file as well.

mod accounts;
mod backups;
mod bots;
mod cluster;
mod community;
pub mod engines;
mod file;
mod https;
mod mail;
mod payments;
mod secrets;

use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use clap::builder::BoolishValueParser;
use directories::ProjectDirs;
pub use file::read_text;
use parlor_accounts::Policy;
use parlor_backup::BackupSettings;
use parlor_cluster::ClusterSettings;
use parlor_mail::MailSettings;
use parlor_server::{Network, Origin, PublicUrl};
use parlor_shop::StripeSettings;
use parlor_store::{Secret, SecretName};

use crate::data::DataFolder;
use crate::database::Database;
use crate::logging::LogFlags;
use crate::tls::Https;

const USUAL_PORT: u16 = 8000;

#[derive(Args, Clone, Debug)]
pub struct Settings {
    /// The address and port to listen on [default: 127.0.0.1:8000, or every address at the port in PORT]
    #[arg(long, env = "PARLOR_LISTEN", value_name = "ADDR", value_parser = address)]
    listen: Option<SocketAddr>,
    /// The folder of the database [default: parlor in your data folder]
    #[arg(long, env = "PARLOR_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
    /// Listen on the local network too, and print its address with a QR code
    #[arg(long, env = "PARLOR_LAN", value_parser = BoolishValueParser::new())]
    pub lan: bool,
    /// The address by which people reach the site, with any path prefix
    #[arg(long, env = "PARLOR_PUBLIC_URL", value_name = "URL")]
    pub public_url: Option<PublicUrl>,
    /// Other sites whose pages may call the API, as exact origins
    #[arg(long, env = "PARLOR_ALLOWED_ORIGINS", value_name = "LIST", value_delimiter = ',')]
    pub allowed_origins: Vec<Origin>,
    /// The proxies whose X-Forwarded-For is believed, as addresses or ranges
    #[arg(long, env = "PARLOR_TRUSTED_PROXIES", value_name = "LIST", value_delimiter = ',')]
    pub trusted_proxies: Vec<Network>,
    /// Turn off the limits on rates and counts, for benchmarks and tests
    #[arg(long, env = "PARLOR_NO_RATE_LIMITS", value_parser = BoolishValueParser::new())]
    pub no_rate_limits: bool,
    /// How long a player may be away from a live game before a bot may stand in
    #[arg(long, env = "PARLOR_GRACE_SECONDS", value_name = "S", default_value = "180")]
    pub grace_seconds: NonZero<u32>,
    /// The settings file [default: parlor.toml here, or else in the data folder]
    #[arg(long, env = "PARLOR_CONFIG", value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(flatten)]
    pub bots: bots::BotFlags,
    #[command(flatten)]
    pub engines: engines::EngineFlags,
    #[command(flatten)]
    pub community: community::CommunityFlags,
    #[command(flatten)]
    pub accounts: accounts::AccountFlags,
    #[command(flatten)]
    pub mail: mail::MailFlags,
    #[command(flatten)]
    pub payments: payments::PaymentFlags,
    #[command(flatten)]
    pub https: https::HttpsFlags,
    #[command(flatten)]
    pub backups: backups::BackupFlags,
    #[command(flatten)]
    pub cluster: cluster::ClusterFlags,
    #[command(flatten)]
    pub secrets: secrets::SecretFlags,
    #[command(flatten)]
    pub logging: LogFlags,
}

/// What comes of the settings that depend on each other, or on files.
pub struct Checked {
    pub data: DataFolder,
    pub database: Database,
    pub cluster: Option<ClusterSettings>,
    pub listen: SocketAddr,
    pub policy: Policy,
    pub mail: Option<MailSettings>,
    pub stripe: Option<StripeSettings>,
    pub https: Option<Https>,
    pub backups: Option<BackupSettings>,
    pub secrets: Vec<(SecretName, Secret)>,
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let addresses = text.trim().to_socket_addrs().into_iter().flatten();
    addresses.min_by_key(SocketAddr::is_ipv6).ok_or("it must be an address and a port, such as 127.0.0.1:8000")
}

impl Settings {
    /// Finds every fault of the settings before anything is made or changed.
    pub fn check(&self) -> anyhow::Result<Checked> {
        let (data, listen) = (self.data()?, self.listen()?);
        Ok(Checked {
            policy: self.accounts.policy()?,
            mail: self.mail.settings(listen.ip().is_loopback() && self.public_url.is_none())?,
            stripe: self.payments.settings()?,
            https: self.https.settings(self.public_url.as_ref(), &data)?,
            backups: self.backups.settings(&data)?,
            secrets: self.secrets.supplied()?,
            database: self.database()?,
            cluster: self.cluster.settings()?,
            data,
            listen,
        })
    }

    pub fn data(&self) -> anyhow::Result<DataFolder> {
        let usual = || ProjectDirs::from("", "", "parlor").map(|dirs| dirs.data_local_dir().into());
        let folder = self.data.clone().or_else(usual).map(DataFolder);
        folder.context("this user has no home folder; name a folder for the data with --data")
    }

    pub fn database(&self) -> anyhow::Result<Database> {
        match self.cluster.database_url()? {
            Some(url) => Ok(Database::Postgres(url)),
            None => self.data().map(Database::Sqlite),
        }
    }

    /// Hosting platforms name a port in `PORT`. With `--lan`, a loopback address gives way to every address of the machine.
    pub fn listen(&self) -> anyhow::Result<SocketAddr> {
        let listen = match (self.listen, std::env::var("PORT").ok().filter(|port| !port.is_empty())) {
            (Some(listen), _) => listen,
            (None, Some(port)) => {
                (Ipv4Addr::UNSPECIFIED, port.trim().parse().ok().context("`PORT` must be a number up to 65535")?).into()
            }
            (None, None) => (Ipv4Addr::LOCALHOST, USUAL_PORT).into(),
        };
        Ok(if self.lan && listen.ip().is_loopback() { (Ipv4Addr::UNSPECIFIED, listen.port()).into() } else { listen })
    }
}
