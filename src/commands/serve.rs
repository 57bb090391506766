//! `parlor serve`

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::Context;
use axum::Router;
use axum::serve::{Listener, ListenerExt};
use parlor_base::{Clock, Limits};
use parlor_cluster::Node;
use parlor_cluster::roles::WEB;
use parlor_server::{Addressing, Parts, PublicUrl, Shutdown};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::watch;
use tokio::task::JoinHandle;

use crate::database::Database;
use crate::settings::{Checked, Settings};
use crate::tls::{self, Https, TlsListener};
use crate::{client, lan};

/// How long requests that are under way may take once the server is told to stop.
const GRACE: Duration = Duration::from_secs(5);

pub fn run(settings: Settings) -> anyhow::Result<()> {
    let checked = settings.check()?;
    settings.logging.start();
    let _claim = checked.database.claim()?;
    // Each open page holds a socket, and many systems allow only 1,024 files unless a program asks for more.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "the limit on open files cannot be raised");
    }
    let runtime = runtime()?;
    let outcome = runtime.block_on(serve(settings, checked));
    // A backup that is under way is not waited for. It has no name yet, and is taken again.
    runtime.shutdown_timeout(Duration::from_secs(1));
    outcome
}

/// One core is left to the database's thread and the bots. On two cores, a second worker adds a quarter to a move's cost.
fn runtime() -> std::io::Result<tokio::runtime::Runtime> {
    let mut builder = tokio::runtime::Builder::new_multi_thread();
    if std::env::var_os("TOKIO_WORKER_THREADS").is_none() {
        builder.worker_threads(std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1)));
    }
    builder.enable_all().build()
}

async fn serve(settings: Settings, checked: Checked) -> anyhow::Result<()> {
    let Checked { data, database, cluster, listen, policy, mail, stripe, https, backups, secrets } = checked;
    let stop = stop_signal()?;
    let listener = bind(listen, "listen")?;
    let redirected = match settings.https.redirect_from {
        Some(address) => Some(bind(address, "redirect-from")?),
        None => None,
    };
    let (bound, shutdown) = (listener.local_addr()?, Shutdown::default());
    let store = database.open_to_serve(settings.cluster.as_server()).await?;
    // A hosting platform may run the old release beside the new one for a moment, which loses no move.
    if cluster.is_none() && database.expect_no_server(&store).await.is_err() {
        tracing::warn!("another Parlor is serving this database; to run both for good, give them a `nats-url`");
    }
    for (name, secret) in secrets {
        if store.set_secret(name, secret).await? {
            tracing::warn!(secret = name.as_str(), "a secret has been replaced by the one in the settings");
        }
    }

    let lan_ip = if bound.ip().is_unspecified() { lan::own_address().map(IpAddr::from) } else { Some(bound.ip()) };
    let addressing = Addressing {
        public_url: settings.public_url.clone(),
        lan_url: lan_ip.filter(|_| settings.lan).and_then(|ip| url_of(ip, bound.port()).parse::<PublicUrl>().ok()),
        allowed_origins: settings.allowed_origins.clone(),
        trusted_proxies: settings.trusted_proxies.clone(),
    };
    let address = addressing.shared_url().map_or_else(|| local_url(bound), ToString::to_string);
    if let Database::Sqlite(_) = database {
        std::fs::write(data.address_file(), address)
            .with_context(|| format!("cannot write in {}", data.0.display()))?;
    }
    let (catalog, acceptor) =
        (settings.engines.catalog(|warning| tracing::warn!("{warning}")), https.map(Https::start).transpose()?);
    let node = match cluster {
        Some(cluster) => Some(Node::join(cluster, store.clone()).await?),
        None => None,
    };
    let router = parlor_server::start(Parts {
        catalog,
        store: store.clone(),
        clock: Clock::default(),
        client: client::file,
        addressing: addressing.clone(),
        bots: settings.bots.settings(),
        grace: Duration::from_secs(settings.grace_seconds.get().into()),
        community: settings.community.settings(),
        limits: if settings.no_rate_limits { Limits::Off } else { Limits::On },
        policy,
        mail,
        stripe,
        backups,
        shutdown: shutdown.clone(),
        node: node.clone(),
    })
    .await?;

    let (closing, closed) = watch::channel(());
    if let Some((listener, url)) = redirected.zip(addressing.public_url.as_ref()) {
        tracing::info!(address = %listener.local_addr()?, "plain HTTP is redirected");
        answer(listener, tls::redirection(url), closed.clone());
    }
    let server = match acceptor {
        Some(acceptor) => {
            answer(TlsListener::new(listener.tap_io(without_delay), acceptor), tls::insist(router), closed)
        }
        None => answer(listener.tap_io(without_delay), router, closed),
    };
    tracing::info!(release = parlor_store::RELEASE, address = %bound, "the server has started");
    announce(bound, &addressing, &settings, &database, node.as_ref());

    stop.await;
    tracing::info!("the server is stopping");
    shutdown.begin();
    drop(closing);
    if tokio::time::timeout(GRACE, async { tokio::join!(server, shutdown.sockets_closed()) }).await.is_err() {
        tracing::warn!("some requests were not finished");
    }
    if let Some(node) = node {
        node.leave().await;
    }
    Ok(store.checkpoint().await?)
}

fn bind(address: SocketAddr, key: &str) -> anyhow::Result<TcpListener> {
    let listen = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows this would let a second program take the same port.
        socket.set_reuseaddr(!cfg!(windows))?;
        socket.bind(address)?;
        // After a restart every open page comes back at once, and the usual queue holds 128.
        socket.listen(4096)
    };
    listen().with_context(|| format!("cannot listen on {address} (--{key} chooses another address)"))
}

fn without_delay(stream: &mut TcpStream) {
    stream.set_nodelay(true).ok();
}

/// Serves until the sender of `closed` is dropped, and then finishes the requests that are under way.
fn answer(
    listener: impl Listener<Addr = SocketAddr>,
    router: Router,
    mut closed: watch::Receiver<()>,
) -> JoinHandle<io::Result<()>> {
    // Axum gives the peer's address for any listener once it is tapped.
    let server = axum::serve(listener.tap_io(|_| {}), router.into_make_service_with_connect_info::<SocketAddr>());
    tokio::spawn(server.with_graceful_shutdown(async move { closed.changed().await.unwrap_or(()) }).into_future())
}

fn url_of(ip: IpAddr, port: u16) -> String {
    format!("http://{}/", SocketAddr::new(ip, port))
}

/// The address for a browser on this machine.
fn local_url(bound: SocketAddr) -> String {
    url_of(if bound.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { bound.ip() }, bound.port())
}

fn announce(bound: SocketAddr, addressing: &Addressing, settings: &Settings, database: &Database, node: Option<&Node>) {
    let scheme = if settings.https.is_on() { "https:" } else { "http:" };
    let mut lines = vec![format!("Parlor is open at {}", local_url(bound).replacen("http:", scheme, 1))];
    lines.extend(node.map(|node| format!("It is the node {}, with the roles {}.", node.id(), node.roles())));
    match (&addressing.public_url, &addressing.lan_url) {
        _ if node.is_some_and(|node| !node.roles().has(WEB)) => lines.push("It serves no pages.".into()),
        (Some(url), _) => lines.push(format!("Its public address, the only one that pages may use, is {url}")),
        (None, Some(url)) => lines.push(format!("Others on this network can join at {url}")),
        (None, None) if settings.lan => lines.push("This machine seems to be on no network.".into()),
        (None, None) if bound.ip().is_loopback() => lines.push("Add --lan to let others on your network in.".into()),
        (None, None) => {}
    }
    lines.extend(addressing.shared_url().filter(|_| settings.lan).and_then(|url| lan::qr_code(&url.to_string())));
    lines.push(format!("Its data is in {database}. Press Ctrl+C to stop.\n"));
    // The server is of use even if nobody is reading this.
    io::Write::write_all(&mut io::stdout(), lines.join("\n").as_bytes()).ok();
}

/// Starts listening for the signals that ask a server to stop, and returns the wait for one.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    // A file that outgrows the process's limit is then an error like a full disk, and not the end of the process.
    drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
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
