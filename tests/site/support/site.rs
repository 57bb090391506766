use std::net::SocketAddr;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use axum::serve::ListenerExt;
use futures_util::future::join_all;
use parlor_accounts::Policy;
use parlor_backup::Keys;
use parlor_base::{Clock, Limits};
use parlor_community::Role;
use parlor_server::{Addressing, ClientFile, Parts};
use parlor_store::Store;
use parlor_tables::BotSettings;
use sea_orm::{ConnectionTrait, Statement};
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};

use super::ground::Ground;
use super::{Caller, eventually};

type Adjust = Arc<dyn Fn(&mut Parts) + Send + Sync>;

/// A site in this process, on a runtime of its own, so that it can be stopped dead.
pub struct Site {
    pub clock: Clock,
    /// Shared with its callers, who thereby follow it across a restart.
    address: Arc<Mutex<SocketAddr>>,
    ground: Arc<Ground>,
    adjust: Adjust,
    running: Option<Running>,
}

struct Running {
    runtime: Runtime,
    /// One of each for each node.
    stores: Vec<Store>,
    addresses: Vec<SocketAddr>,
}

impl Running {
    /// As at the end of a process, its connections to PostgreSQL go too.
    fn end(self) {
        drop(self.runtime);
        let closing = join_all(self.stores.into_iter().filter(|store| store.session().is_some()).map(Store::close));
        Builder::new_current_thread().enable_all().build().unwrap().block_on(closing);
    }
}

impl Site {
    /// With no rate limits, and bots that do not pause.
    pub async fn start() -> Self {
        Self::with(|_| {}).await
    }

    pub async fn with(adjust: impl Fn(&mut Parts) + Send + Sync + 'static) -> Self {
        let address = Arc::new(Mutex::new(([127, 0, 0, 1], 0).into()));
        let (clock, ground) = (Clock::default(), Arc::new(Ground::new().await));
        let mut site = Self { clock, address, ground, adjust: Arc::new(adjust), running: None };
        site.restart().await;
        site
    }

    /// Drops every task wherever it is, as a crash would.
    pub async fn stop(&mut self) {
        if let Some(running) = self.running.take() {
            tokio::task::spawn_blocking(|| running.end()).await.unwrap();
        }
    }

    /// Starts it again with other settings.
    pub async fn adjust(&mut self, adjust: impl Fn(&mut Parts) + Send + Sync + 'static) {
        self.adjust = Arc::new(adjust);
        self.restart().await;
    }

    /// Starts it again on the data of a backup.
    pub async fn restore(&mut self, file: &Path, keys: &Keys) {
        self.stop().await;
        let store = self.ground.open_alone().await;
        parlor_backup::restore(file, keys, &store, || {}).await.unwrap();
        store.close().await.unwrap();
        self.restart().await;
    }

    /// Stops it if it runs, and starts it again on the same data.
    pub async fn restart(&mut self) {
        self.stop().await;
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let (clock, ground, adjust) = (self.clock.clone(), self.ground.clone(), self.adjust.clone());
        let starting = runtime.spawn(async move {
            let (mut stores, mut addresses) = (Vec::new(), Vec::new());
            for (store, node) in ground.open().await {
                let mut parts = Parts {
                    catalog: parlor::games::catalog(),
                    store: store.clone(),
                    clock: clock.clone(),
                    client: small_client,
                    addressing: Addressing::default(),
                    bots: BotSettings { pause: Duration::ZERO, patience: super::PATIENCE, ..BotSettings::default() },
                    grace: Duration::from_secs(180),
                    limits: Limits::Off,
                    policy: Policy::default(),
                    mail: None,
                    stripe: None,
                    community: Default::default(),
                    backups: None,
                    shutdown: Default::default(),
                    node,
                };
                adjust(&mut parts);
                addresses.push(serve(parlor_server::start(parts).await.unwrap()).await);
                stores.push(store);
            }
            (addresses, stores)
        });
        let (addresses, stores) = starting.await.unwrap();
        *self.address.lock().unwrap() = *addresses.last().unwrap();
        self.running = Some(Running { runtime, stores, addresses });
    }

    /// Someone with no session.
    pub fn stranger(&self) -> Caller {
        Caller::at(self.address.clone())
    }

    /// The same, at the node that runs the games.
    pub fn stranger_at_the_games(&self) -> Caller {
        Caller::at(Arc::new(Mutex::new(self.running.as_ref().expect("the site runs").addresses[0])))
    }

    pub async fn guest(&self, name: &str) -> Caller {
        self.stranger().as_guest(name).await
    }

    /// An account, on a site that sends no mail.
    pub async fn account(&self, username: &str) -> Caller {
        self.stranger().as_account(username).await
    }

    pub async fn operator(&self, username: &str) -> Caller {
        let account = self.account(username).await;
        parlor_community::appoint(self.store(), &account.id.clone().into(), Role::Operator, 0).await.unwrap();
        account
    }

    pub async fn ban(&self, person: &Caller) {
        let sanction = serde_json::json!({"user": person.id, "measure": {"type": "ban"}, "reason": "rude"});
        self.operator("Olga").await.post("/api/moderation/sanctions", sanction).await.ok();
    }

    pub async fn guests<const N: usize>(&self) -> [Caller; N] {
        let names = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];
        let guests = join_all(names[..N].iter().map(|name| self.guest(name))).await;
        guests.try_into().ok().unwrap()
    }

    pub fn skip(&self, seconds: u64) {
        self.clock.skip(Duration::from_secs(seconds));
    }

    pub fn store(&self) -> &Store {
        &self.running.as_ref().expect("the site runs").stores[0]
    }

    /// The first column of a query, as text.
    pub async fn column(&self, query: &str) -> Vec<String> {
        let db = self.store().reader();
        let rows = db.query_all_raw(Statement::from_string(db.get_database_backend(), query)).await.unwrap();
        rows.iter().map(|row| row.try_get_by_index(0).unwrap()).collect()
    }

    /// Waits until every consumer has taken every finished game.
    pub async fn settled(&self) {
        let pending = "SELECT consumer FROM receipts WHERE due_at IS NOT NULL";
        eventually(async || self.column(pending).await.is_empty().then_some(())).await;
    }

    pub fn is_cluster(&self) -> bool {
        matches!(*self.ground, Ground::Cluster(_))
    }

    /// Makes each insert into a table fail for which this holds of the row `NEW`.
    pub async fn jam(&self, table: &str, when: &str) {
        let trigger = format!("CREATE TRIGGER jam BEFORE INSERT ON {table} FOR EACH ROW WHEN ({when})");
        let function = "CREATE FUNCTION jam() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''jammed''; END'";
        self.sql(&match self.is_cluster() {
            true => format!("{function}; {trigger} EXECUTE FUNCTION jam()"),
            false => format!("{trigger} BEGIN SELECT RAISE(ABORT, 'jammed'); END"),
        })
        .await;
    }

    pub async fn unjam(&self) {
        self.sql(if self.is_cluster() { "DROP FUNCTION jam CASCADE" } else { "DROP TRIGGER jam" }).await;
    }

    /// Changes the database behind the site's back.
    pub async fn sql(&self, statement: &str) {
        self.store().writer().execute_unprepared(statement).await.unwrap();
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        if let Some(running) = self.running.take() {
            std::thread::spawn(|| running.end());
        }
    }
}

async fn serve(router: Router) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (address, service) =
        (listener.local_addr().unwrap(), router.into_make_service_with_connect_info::<SocketAddr>());
    tokio::spawn(axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), service).into_future());
    address
}

fn small_client(path: &str) -> Option<ClientFile> {
    let (content_type, text) = match path {
        "index.html" => ("text/html", r#"<base href="/"><title>Parlor</title>"#),
        "pages.json" => ("application/json", r#"["lobby"]"#),
        "assets/app-1.js" => ("text/javascript", "start()"),
        _ => return None,
    };
    Some(ClientFile { bytes: text.as_bytes().into(), content_type: content_type.into() })
}
