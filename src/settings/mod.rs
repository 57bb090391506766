//! The server's settings. Each is declared once, as a flag, and is thereby a variable and a key of the file as well.

mod accounts;
mod community;
mod file;
mod mail;

use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use clap::builder::BoolishValueParser;
use directories::ProjectDirs;
use parlor_server::{Network, Origin, PublicUrl};

#[derive(Args, Clone, Debug)]
pub struct Settings {
    /// The address and port to listen on
    #[arg(long, env = "PARLOR_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8000", value_parser = address)]
    listen: SocketAddr,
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
    /// How long a bot takes to begin its turn
    #[arg(long, env = "PARLOR_BOT_PAUSE_MS", value_name = "MS", default_value_t = 700)]
    pub bot_pause_ms: u32,
    /// How many threads bots think on [default: one fewer than the cores]
    #[arg(long, env = "PARLOR_BOT_WORKERS", value_name = "N")]
    pub bot_workers: Option<NonZero<u8>>,
    /// How long a player may be away from a live game before a bot may stand in
    #[arg(long, env = "PARLOR_GRACE_SECONDS", value_name = "S", default_value = "180")]
    pub grace_seconds: NonZero<u32>,
    /// The settings file [default: parlor.toml here, or else in the data folder]
    #[arg(long, env = "PARLOR_CONFIG", value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(flatten)]
    pub community: community::CommunityFlags,
    #[command(flatten)]
    pub accounts: accounts::AccountFlags,
    #[command(flatten)]
    pub mail: mail::MailFlags,
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let addresses = text.trim().to_socket_addrs().into_iter().flatten();
    addresses.min_by_key(SocketAddr::is_ipv6).ok_or("it must be an address and a port, such as 127.0.0.1:8000")
}

impl Settings {
    pub fn data_dir(&self) -> anyhow::Result<PathBuf> {
        let usual = || ProjectDirs::from("", "", "parlor").map(|dirs| dirs.data_local_dir().into());
        self.data.clone().or_else(usual).context("this user has no home folder; name a folder for the data with --data")
    }

    /// With `--lan`, a loopback address gives way to every address of the machine.
    pub fn listen(&self) -> SocketAddr {
        if self.lan && self.listen.ip().is_loopback() {
            return (Ipv4Addr::UNSPECIFIED, self.listen.port()).into();
        }
        self.listen
    }
}
