//! Several machines as one site.
//!
//! PostgreSQL says which nodes are alive, and NATS carries what they say to each other. NATS keeps nothing, so a node
//! that may have missed a message begins a new *epoch*, and whatever relied on the old one is set up again.

mod answering;
mod calling;
mod link;
mod membership;
pub mod roles;
mod ties;

use std::sync::Arc;
use std::time::{Duration, Instant};

pub use answering::Incoming;
use anyhow::Context;
pub use calling::{Call, Silence};
pub use link::NatsUrl;
use link::{Heard, Kind, Link};
use membership::Standing;
pub use membership::{Peer, disband, node_ids, peers};
use parking_lot::Mutex;
use parlor_base::{Bus, Subject};
use parlor_store::Store;
pub use roles::Roles;
use sha2::{Digest, Sha256};
use tokio::sync::{Notify, watch};

/// The bus subject by which a node has the others look at the list of nodes at once.
const ROSTER: &str = "roster";
/// The secret from which the site's subjects are named.
const SITE_SECRET: &str = "cluster";

#[derive(Clone, Debug)]
pub struct ClusterSettings {
    pub nats: NatsUrl,
    pub roles: Roles,
    /// How long a node may be silent before the others take over from it.
    pub lease: Duration,
}

/// This process, as one of the cluster.
#[derive(Clone)]
pub struct Node(Arc<Shared>);

struct Shared {
    id: String,
    roles: Roles,
    lease: Duration,
    joined_at: Instant,
    store: Store,
    bus: Bus,
    link: Link,
    standing: Mutex<Standing>,
    /// Brings the next heartbeat forward.
    nudge: Notify,
    changes: watch::Sender<()>,
    calls: Mutex<calling::Calls>,
    desk: answering::Desk,
}

impl Node {
    /// Connects to NATS, and enters the list of nodes.
    pub async fn join(ClusterSettings { nats, roles, lease }: ClusterSettings, store: Store) -> anyhow::Result<Self> {
        let id = store.session().context("a cluster needs PostgreSQL")?.to_owned();
        // Two sites may share a NATS without hearing each other.
        let site = Sha256::digest(store.secret(SITE_SECRET).await?.expose());
        let site: String = site[..8].iter().map(|byte| format!("{byte:02x}")).collect();
        let (link, mut listener) = Link::connect(&nats, &site, &id).await?;
        let (bus, bridge) = (Bus::default(), link.clone());
        bus.bridge(move |subject, message| bridge.broadcast(subject, message));
        let node = Self(Arc::new(Shared {
            id,
            roles,
            lease,
            joined_at: Instant::now(),
            store,
            bus,
            link,
            standing: Mutex::default(),
            nudge: Notify::new(),
            changes: watch::Sender::default(),
            calls: Mutex::default(),
            desk: answering::Desk::default(),
        }));
        node.beat().await?;
        tokio::spawn(node.clone().keep_beating());
        let hearer = node.clone();
        tokio::spawn(async move {
            while let Some(heard) = listener.next().await {
                hearer.hear(heard);
            }
        });
        Ok(node)
    }

    /// Tries NATS, and gives its version.
    pub async fn probe(nats: &NatsUrl) -> anyhow::Result<String> {
        Link::probe(nats).await
    }

    pub fn id(&self) -> &str {
        &self.0.id
    }

    pub fn roles(&self) -> &Roles {
        &self.0.roles
    }

    /// It reaches the listeners of every node.
    pub fn bus(&self) -> &Bus {
        &self.0.bus
    }

    /// The longest that the others go on waiting for a node that has died.
    pub fn takeover_time(&self) -> Duration {
        self.0.lease + 2 * self.beat_period()
    }

    /// The longest that this node can have waited for another that is now gone.
    pub fn longest_wait(&self) -> Duration {
        self.takeover_time().min(self.0.joined_at.elapsed())
    }

    /// Is marked whenever a node comes or goes, and whenever this one loses or regains its place.
    pub fn changes(&self) -> watch::Receiver<()> {
        self.0.changes.subscribe()
    }

    /// Answers what it has been asked, and leaves, so that the others take over at once.
    pub async fn leave(&self) {
        let leaving = async {
            self.0.standing.lock().leaving = true;
            self.0.desk.cleared().await;
            self.resign().await.ok();
            self.0.link.flush().await;
        };
        tokio::time::timeout(self.0.lease, leaving).await.ok();
    }

    fn hear(&self, heard: Heard) {
        match heard {
            Heard::Broadcast { subject, .. } if subject == ROSTER => self.look_again(),
            Heard::Broadcast { subject, message } => self.0.bus.deliver(&Subject::named(&subject), || message),
            Heard::Frame(head, body) => match head.kind {
                Kind::Open { service, epoch } => self.take_call(head.from, epoch, head.key, &service, body),
                Kind::HangUp => self.0.desk.hang_up(head.from, head.key),
                kind => self.0.calls.lock().hear(head.key, kind, body),
            },
            Heard::Undelivered(key) => self.0.calls.lock().hear(key, Kind::Refused, Default::default()),
            Heard::Cut => {
                tracing::warn!("the connection to NATS is lost");
                self.0.standing.lock().ties.break_all();
                // Its sockets would hear nothing, and their pages are better off at another node.
                self.0.bus.interrupt();
                self.0.changes.send_replace(());
            }
            Heard::Gap => {
                tracing::info!("messages of other nodes may have been missed, so sockets will connect again");
                self.begin_epoch();
                self.0.bus.publish(&Subject::doubts(), &());
                self.look_again();
            }
        }
    }

    fn begin_epoch(&self) {
        let mut standing = self.0.standing.lock();
        standing.epoch += 1;
        standing.ties.break_all();
        drop(standing);
        self.0.bus.interrupt();
        self.0.changes.send_replace(());
    }
}
