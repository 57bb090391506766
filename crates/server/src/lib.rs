//! The site: every feature's routes behind one set of guards, the socket, and the web client.

mod address;
mod api;
mod guards;
mod headers;
mod metrics;
mod pages;
mod proxies;
mod roles;
mod shutdown;
mod socket;

use std::sync::Arc;
use std::time::Duration;

pub use address::{Addressing, Origin, PublicUrl};
pub use api::openapi;
use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::{from_fn_with_state, map_request_with_state, map_response};
use axum::response::IntoResponse;
pub use pages::{Client, ClientFile};
use parlor_accounts::{Accounts, CookieScope, Policy};
use parlor_atlas::Atlas;
use parlor_backup::BackupSettings;
use parlor_base::{ApiError, ApiResult, BODY_LIMIT, Bus, ClientAddress, Clock, Limiter, Limits, Rate};
use parlor_cluster::Node;
use parlor_community::{Community, CommunitySettings, Platform};
use parlor_console::Console;
use parlor_honours::Honours;
use parlor_ledger::Ledger;
use parlor_mail::{MailSettings, Mailer};
use parlor_ratings::Ratings;
use parlor_replays::Replays;
use parlor_search::Catalog;
use parlor_shop::{Shop, StripeSettings};
use parlor_solo::Solo;
use parlor_store::Store;
use parlor_tables::{BotSettings, Tables};
use parlor_tournaments::Tournaments;
pub use proxies::Network;
pub use shutdown::Shutdown;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;

/// API requests from one address, which may be a whole club behind one router.
const REQUESTS: Rate = Rate { burst: 1000, period: Duration::from_millis(5) };

/// What a site is made with.
pub struct Parts {
    pub catalog: Catalog,
    pub store: Store,
    pub clock: Clock,
    pub client: Client,
    pub addressing: Addressing,
    pub bots: BotSettings,
    /// How long a player may be away from a live game before a bot may stand in.
    pub grace: Duration,
    pub limits: Limits,
    pub policy: Policy,
    pub mail: Option<MailSettings>,
    pub stripe: Option<StripeSettings>,
    pub community: CommunitySettings,
    pub backups: Option<BackupSettings>,
    pub shutdown: Shutdown,
    /// `None` where this process is the whole site.
    pub node: Option<Node>,
}

#[derive(Clone)]
struct Site(Arc<Shared>);

struct Shared {
    store: Store,
    bus: Bus,
    accounts: Accounts,
    tables: Tables,
    community: Community,
    honours: Honours,
    ledger: Ledger,
    shop: Shop,
    console: Console,
    metrics: metrics::Metrics,
    shutdown: Shutdown,
    node: Option<Node>,
    ratings: Ratings,
    tournaments: Tournaments,
    solo: Solo,
    replays: Replays,
    atlas: Atlas,
    addressing: Addressing,
    pages: pages::Pages,
    requests: Limiter<ClientAddress>,
    sockets: socket::Gate,
}

/// Starts the features and returns the router that serves them. Serve it with the peer's address as connect info.
pub async fn start(parts: Parts) -> ApiResult<Router> {
    let Parts {
        catalog,
        store,
        clock,
        client,
        addressing,
        bots,
        grace,
        limits,
        policy,
        mail,
        stripe,
        community,
        backups,
        shutdown,
        node,
    } = parts;
    let bus = node.as_ref().map(Node::bus).cloned().unwrap_or_default();
    let cookie = CookieScope { path: addressing.base_path().into(), secure: addressing.is_https() };
    let accounts = Accounts::open(parlor_accounts::Parts {
        store: store.clone(),
        bus: bus.clone(),
        clock: clock.clone(),
        cookie,
        limits,
        policy,
        mailer: mail.map(|mail| Mailer::new(mail, store.clone(), bus.clone(), clock.clone())).transpose()?,
        site_url: addressing.shared_url().map(ToString::to_string),
    })
    .await?;
    let pages = pages::Pages::new(client, &catalog, addressing.base_path());
    // First of the features, so that merging or deleting someone locks their tables before all else, as a result does.
    let tables = Tables::start(parlor_tables::Parts {
        catalog: catalog.clone(),
        store: store.clone(),
        accounts: accounts.clone(),
        bus: bus.clone(),
        clock: clock.clone(),
        bots,
        grace,
        limits,
        node: node.clone(),
    })
    .await?;
    let ledger = Ledger::start(store.clone(), &accounts, bus.clone(), limits);
    let shop = Shop::start(parlor_shop::Parts {
        store: store.clone(),
        accounts: accounts.clone(),
        bus: bus.clone(),
        clock: clock.clone(),
        limits,
        stripe,
    })?;
    let solo = Solo::start(parlor_solo::Parts {
        catalog: catalog.clone(),
        store: store.clone(),
        accounts: accounts.clone(),
        tables: tables.clone(),
        clock: clock.clone(),
        limits,
    })
    .await?;
    let replays = Replays::new(store.clone(), tables.clone(), bus.clone(), clock.clone(), limits);
    let community = Community::start(parlor_community::Parts {
        store: store.clone(),
        accounts: accounts.clone(),
        tables: tables.clone(),
        bus: bus.clone(),
        clock: clock.clone(),
        limits,
        settings: community,
        node: node.clone(),
    })
    .await?;
    let platform = Platform {
        catalog,
        store: store.clone(),
        accounts: accounts.clone(),
        tables: tables.clone(),
        community: community.clone(),
        bus: bus.clone(),
        clock,
        limits,
    };
    let honours = Honours::start(platform.clone()).await?;
    let console = Console::start(platform.clone(), backups).await?;
    let ratings = Ratings::start(platform.clone()).await?;
    let tournaments = Tournaments::start(platform.clone());
    let atlas = Atlas::start(platform).await?;
    let (requests, sockets) = (Limiter::new(REQUESTS, limits), socket::Gate::new(limits));
    let site = Site(Arc::new(Shared {
        store,
        bus,
        accounts,
        tables,
        community,
        honours,
        ledger,
        shop,
        console,
        metrics: Default::default(),
        shutdown,
        node,
        ratings,
        tournaments,
        solo,
        replays,
        atlas,
        addressing,
        pages,
        requests,
        sockets,
    }));
    Ok(router(&site))
}

/// Every route, behind the guards and the headers.
fn router(site: &Site) -> Router {
    let routes = api::router(site)
        .route_layer(from_fn_with_state(site.0.honours.clone(), parlor_honours::guard_profiles))
        .route_layer(from_fn_with_state(site.clone(), guards::check))
        .route_layer(from_fn_with_state(site.clone(), metrics::observe))
        .fallback(pages::serve)
        .layer(DefaultBodyLimit::max(BODY_LIMIT))
        .with_state(site.clone());
    let routes = site.take_up_roles(routes);
    // The prefix comes off before the routes are matched, and so outside them.
    Router::new()
        .fallback_service(routes)
        .layer(map_request_with_state(site.clone(), address::strip_prefix))
        .layer(map_request_with_state(site.clone(), proxies::find_sender))
        .layer(CatchPanicLayer::custom(|_| ApiError::internal("a handler panicked").into_response()))
        .layer(headers::cors(&site.0.addressing))
        .layer(map_response(headers::secure))
        .layer(CompressionLayer::new().compress_when(headers::worth_compressing()))
}
