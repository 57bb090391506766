//! A watch that follows its table from node to node. After each move it gets a fresh snapshot.

use std::time::Duration;

use parlor_base::{ApiResult, Outlet};
use parlor_cluster::{Call, Node};
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

use super::asking::{Quest, Whereabouts, hear};
use super::{Errand, has_moved};
use crate::watch::Place;
use crate::wire::TablePush;
use crate::{Tables, Viewing};

const RETRY: Duration = Duration::from_millis(500);

/// Dropping it ends the watch.
pub struct Roaming {
    stop: oneshot::Sender<()>,
    task: JoinHandle<Option<Stay>>,
}

/// The watch at one owner.
pub enum Stay {
    Here { _place: Place, evicted: oneshot::Receiver<()> },
    There(Call),
}

impl Roaming {
    /// Follows the table no further, and hands over its present place.
    pub async fn settle(self) -> Option<Stay> {
        drop(self.stop);
        self.task.await.ok().flatten()
    }
}

impl Stay {
    async fn lost(&mut self) {
        match self {
            Self::Here { evicted, .. } => until_evicted(evicted).await,
            Self::There(call) => call.ended().await,
        }
    }
}

/// A watcher whom the table has dismissed is not evicted, and must not come back.
pub(super) async fn until_evicted(evicted: &mut oneshot::Receiver<()>) {
    if evicted.await.is_err() {
        std::future::pending().await
    }
}

impl Tables {
    pub(crate) async fn roam(&self, node: &Node, id: &str, viewing: Viewing, outlet: Outlet) -> ApiResult<Roaming> {
        let mut stay = Some(self.find_stay(node, id, &viewing, &outlet).await?);
        let (tables, node, id, (stop, stopped)) = (self.clone(), node.clone(), id.to_owned(), oneshot::channel());
        let task = tokio::spawn(async move {
            let viewing = Viewing { since: 0, ..viewing };
            tokio::select! {
                _ = stopped => {}
                () = tables.follow(&node, &id, &viewing, &outlet, &mut stay) => {}
            }
            stay
        });
        Ok(Roaming { stop, task })
    }

    async fn follow(&self, node: &Node, id: &str, viewing: &Viewing, outlet: &Outlet, stay: &mut Option<Stay>) {
        loop {
            if let Some(stay) = stay {
                stay.lost().await;
            }
            *stay = None;
            match Box::pin(self.find_stay(node, id, viewing, outlet)).await {
                Ok(next) => *stay = Some(next),
                Err(error) if error.status.is_server_error() => tokio::time::sleep(RETRY).await,
                Err(error) => return outlet.send_json(&TablePush::Ended { table: id.into(), error: error.problem }),
            }
        }
    }

    async fn find_stay(&self, node: &Node, id: &str, viewing: &Viewing, outlet: &Outlet) -> ApiResult<Stay> {
        let mut quest = Quest::begin(self, node, id);
        loop {
            let stay = match quest.next().await? {
                Whereabouts::Here => {
                    let (tell, evicted) = oneshot::channel();
                    let place = self.watch_here(id, viewing.clone(), outlet.clone(), Some(tell)).await;
                    place.map(|_place| Stay::Here { _place, evicted })
                }
                Whereabouts::At(peer) => {
                    let errand =
                        Errand::Watch { table: id.into(), viewing: viewing.clone(), outlet: outlet.identity() };
                    let mut call = quest.call(&peer, &errand, Some(outlet.clone()));
                    hear(&mut call, true).await.map(|_| Stay::There(call))
                }
            };
            if !stay.as_ref().is_err_and(has_moved) {
                return stay;
            }
        }
    }
}
