//! Following a table from a socket.

use parlor_accounts::UserId;
use parlor_base::{ApiResult, Outlet};
use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;

use crate::Tables;
use crate::cluster::Roaming;
use crate::registry::Mailbox;
use crate::table::{Command, Watcher};

/// Who looks, and from where.
#[derive(Clone, Serialize, Deserialize)]
pub struct Viewing {
    pub user: Option<UserId>,
    /// Which of their seats, if they hold several.
    pub seat: Option<usize>,
    /// How many events they already have.
    pub since: u32,
}

/// Keeps a table loaded, and its changes coming, until it is dropped.
pub struct Watch(Hold);

enum Hold {
    Here { _place: Place },
    Roaming(Roaming),
}

/// A place in the audience of a table of this process.
pub struct Place {
    mailbox: Mailbox,
    key: u64,
}

impl Drop for Place {
    fn drop(&mut self) {
        self.mailbox.send(Box::new(Command::Unwatch { key: self.key })).ok();
    }
}

impl Tables {
    /// Sends a snapshot to the outlet, and then every change. The outlet's `earlier` watch of the table ends only once
    /// this one has begun, so that the person is never seen to be away in between.
    pub async fn watch(&self, id: &str, viewing: Viewing, outlet: Outlet, earlier: Option<Watch>) -> ApiResult<Watch> {
        let Some(node) = &self.0.node else {
            return Ok(Watch(Hold::Here { _place: self.watch_here(id, viewing, outlet, None).await? }));
        };
        let _held = match earlier {
            Some(Watch(Hold::Roaming(roaming))) => roaming.settle().await,
            _ => None,
        };
        Ok(Watch(Hold::Roaming(Box::pin(self.roam(node, id, viewing, outlet)).await?)))
    }

    /// `evicted` is told if the table leaves this node.
    pub(crate) async fn watch_here(
        &self,
        id: &str,
        Viewing { user, seat, since }: Viewing,
        outlet: Outlet,
        evicted: Option<oneshot::Sender<()>>,
    ) -> ApiResult<Place> {
        let place = Place { mailbox: self.mailbox(id)?, key: self.0.registry.next_key() };
        let watcher = Watcher::new(place.key, user, outlet, seat, evicted);
        self.command(id, |reply| Command::Watch { watcher, since, reply }).await?;
        Ok(place)
    }
}
