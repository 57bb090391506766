//! The sockets that watch a table.

use parlor_accounts::UserId;
use parlor_base::{ApiResult, Outlet};
use parlor_rules::Viewer;
use tokio::sync::oneshot;

use crate::wire::TablePush;

pub struct Watcher {
    key: u64,
    pub(super) user: Option<UserId>,
    pub(super) outlet: Outlet,
    /// The seat that it asked to look from.
    pub(super) wanted: Option<usize>,
    /// Whose view it was last sent; `None` before the game has one.
    pub(super) viewer: Option<Viewer>,
    /// In a cluster, where to say that the table has left this node.
    evicted: Option<oneshot::Sender<()>>,
}

impl Watcher {
    pub fn new(
        key: u64,
        user: Option<UserId>,
        outlet: Outlet,
        wanted: Option<usize>,
        evicted: Option<oneshot::Sender<()>>,
    ) -> Self {
        Self { key, user, outlet, wanted, viewer: None, evicted }
    }
}

#[derive(Default)]
pub struct Audience(pub(super) Vec<Watcher>);

impl Audience {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn includes(&self, user: &UserId) -> bool {
        self.0.iter().any(|watcher| watcher.user.as_ref() == Some(user))
    }

    /// Each person once, earliest first.
    pub fn people(&self) -> Vec<&UserId> {
        distinct(self.0.iter().filter_map(|watcher| watcher.user.as_ref()))
    }

    /// Each point of view once, however many share it.
    pub fn viewers(&self) -> Vec<Viewer> {
        distinct(self.0.iter().filter_map(|watcher| watcher.viewer))
    }

    /// Adds a watcher last, in place of any earlier one on the same socket.
    pub fn add(&mut self, watcher: Watcher) {
        // Calls from another node may overtake each other. If the one that is displaced was the later, it comes back.
        let displaced = self.0.extract_if(.., |other| other.outlet == watcher.outlet);
        for evicted in displaced.filter_map(|other| other.evicted) {
            evicted.send(()).ok();
        }
        self.0.push(watcher);
    }

    pub fn remove(&mut self, key: u64) -> Option<Watcher> {
        self.0.iter().position(|watcher| watcher.key == key).map(|index| self.0.remove(index))
    }

    /// Sends them all to look for the table's new owner.
    pub fn evict(&mut self) {
        for evicted in self.0.drain(..).filter_map(|watcher| watcher.evicted) {
            evicted.send(()).ok();
        }
    }

    /// Ends the watch of each who is no longer admitted, saying why.
    pub fn dismiss(&mut self, table: &str, admits: impl Fn(Option<&UserId>) -> ApiResult<()>) {
        self.0.retain(|watcher| {
            let ended = |error: parlor_base::ApiError| TablePush::Ended { table: table.into(), error: error.problem };
            admits(watcher.user.as_ref()).map_err(|error| watcher.outlet.send_json(&ended(error))).is_ok()
        });
    }
}

fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}
