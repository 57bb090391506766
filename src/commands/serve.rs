//! `parlor serve`

use std::fs::{DirBuilder, File, TryLockError};
use std::io::{self, IsTerminal};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::num::NonZero;
use std::path::Path;
use std::thread;
use std::time::Duration;

use anyhow::{Context, bail};
use axum::serve::ListenerExt;
use parlor_base::{Clock, Limits};
use parlor_server::{Addressing, Parts, PublicUrl};
use parlor_store::Store;
use parlor_tables::BotSettings;
use tokio::net::TcpListener;
use tracing_subscriber::EnvFilter;

use crate::settings::Settings;
use crate::{client, games, lan};

/// How long requests that are under way may take once the server is told to stop.
const GRACE: Duration = Duration::from_secs(3);

pub const DATABASE_FILE: &str = "parlor.db";
/// Holds the address at which the site last ran, for the links that `parlor admin` prints.
pub const ADDRESS_FILE: &str = "address";

pub fn run(settings: Settings) -> anyhow::Result<()> {
    let filter = EnvFilter::try_from_env("PARLOR_LOG").unwrap_or_else(|_| EnvFilter::new("warn,parlor=info"));
    tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_ansi(io::stderr().is_terminal())
        .with_writer(io::stderr)
        .init();
    let data = settings.data_dir()?;
    let _lock = claim(&data)?;
    tokio::runtime::Runtime::new()?.block_on(serve(settings, &data))
}

/// Creates the data folder, for this user's eyes alone, and locks it against a second server.
fn claim(data: &Path) -> anyhow::Result<File> {
    let mut folder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
    let unusable = || format!("cannot use the data folder {}", data.display());
    let lock =
        folder.recursive(true).create(data).and_then(|()| File::create(data.join("lock"))).with_context(unusable)?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => bail!("another Parlor is already serving the data in {}", data.display()),
        Err(TryLockError::Error(error)) => Err(error).with_context(unusable),
    }
}

async fn serve(settings: Settings, data: &Path) -> anyhow::Result<()> {
    let policy = settings.accounts.policy()?;
    let mail = settings.mail.settings(settings.listen().ip().is_loopback() && settings.public_url.is_none())?;
    let listener = TcpListener::bind(settings.listen())
        .await
        .with_context(|| format!("cannot listen on {} (--listen chooses another address)", settings.listen()))?;
    let bound = listener.local_addr()?;
    let database = data.join(DATABASE_FILE);
    let store = Store::open(&database).await.with_context(|| format!("cannot open {}", database.display()))?;

    let lan_ip = if bound.ip().is_unspecified() { lan::own_address().map(IpAddr::from) } else { Some(bound.ip()) };
    let addressing = Addressing {
        public_url: settings.public_url.clone(),
        lan_url: lan_ip.filter(|_| settings.lan).and_then(|ip| url_of(ip, bound.port()).parse::<PublicUrl>().ok()),
        allowed_origins: settings.allowed_origins.clone(),
        trusted_proxies: settings.trusted_proxies.clone(),
    };
    let address = addressing.shared_url().map_or_else(|| local_url(bound), ToString::to_string);
    std::fs::write(data.join(ADDRESS_FILE), address).with_context(|| format!("cannot write in {}", data.display()))?;
    let spare_cores = thread::available_parallelism().ok().and_then(|cores| NonZero::new(cores.get() - 1));
    let router = parlor_server::start(Parts {
        catalog: games::catalog(),
        store: store.clone(),
        clock: Clock::default(),
        client: client::file,
        addressing: addressing.clone(),
        bots: BotSettings {
            workers: settings.bot_workers.map(NonZero::from).or(spare_cores).unwrap_or(NonZero::<usize>::MIN),
            pause: Duration::from_millis(settings.bot_pause_ms.into()),
        },
        grace: Duration::from_secs(settings.grace_seconds.get().into()),
        community: settings.community.settings(),
        limits: if settings.no_rate_limits { Limits::Off } else { Limits::On },
        policy,
        mail,
    })
    .await?;
    let stop = stop_signal()?;
    announce(bound, &addressing, &settings, data);

    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    let (stopping, stopped) = tokio::sync::oneshot::channel();
    let server = axum::serve(listener, router.into_make_service_with_connect_info::<SocketAddr>())
        .with_graceful_shutdown(async { stopped.await.unwrap_or(()) });
    let server = tokio::spawn(server.into_future());
    stop.await;
    stopping.send(()).ok();
    tokio::time::timeout(GRACE, server).await.ok();
    Ok(store.checkpoint().await?)
}

fn url_of(ip: IpAddr, port: u16) -> String {
    format!("http://{}/", SocketAddr::new(ip, port))
}

/// The address for a browser on this machine.
fn local_url(bound: SocketAddr) -> String {
    url_of(if bound.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { bound.ip() }, bound.port())
}

fn announce(bound: SocketAddr, addressing: &Addressing, settings: &Settings, data: &Path) {
    let mut lines = vec![format!("Parlor is open at {}", local_url(bound))];
    match (&addressing.public_url, &addressing.lan_url) {
        (Some(url), _) => lines.push(format!("Its public address, the only one that pages may use, is {url}")),
        (None, Some(url)) => lines.push(format!("Others on this network can join at {url}")),
        (None, None) if settings.lan => lines.push("This machine seems to be on no network.".into()),
        (None, None) if bound.ip().is_loopback() => lines.push("Add --lan to let others on your network in.".into()),
        (None, None) => {}
    }
    lines.extend(addressing.shared_url().filter(|_| settings.lan).and_then(|url| lan::qr_code(&url.to_string())));
    lines.push(format!("Its data is in {}. Press Ctrl+C to stop.\n", data.display()));
    // The server is of use even if nobody is reading this.
    io::Write::write_all(&mut io::stdout(), lines.join("\n").as_bytes()).ok();
}

/// Starts listening for the signals that ask a server to stop, and returns the wait for one.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { tokio::signal::ctrl_c().await.unwrap_or(()) })
}
