//! Word that a conversation with another node can no longer be relied on.

use std::collections::HashMap;
use std::time::Instant;

use tokio::sync::watch;

use crate::Peer;

/// It holds for as long as both nodes stay in the cluster, and neither misses a message.
pub struct Tie(watch::Receiver<()>);

impl Tie {
    pub async fn broken(&mut self) {
        self.0.changed().await.ok();
    }
}

/// By the other node and its epoch, with when each was first made.
#[derive(Default)]
pub struct Ties(HashMap<(String, i64), (Instant, watch::Sender<()>)>);

impl Ties {
    pub fn to(&mut self, node: &str, epoch: i64) -> Tie {
        Tie(self.0.entry((node.into(), epoch)).or_insert_with(|| (Instant::now(), Default::default())).1.subscribe())
    }

    /// A tie that is younger than the list may be to a node that has only just come.
    pub fn check(&mut self, peers: &[Peer], listed_at: Instant) {
        self.0.retain(|(node, epoch), (made_at, _)| match peers.iter().find(|peer| peer.id == *node) {
            Some(peer) => peer.epoch <= *epoch,
            None => *made_at > listed_at,
        });
    }

    pub fn break_all(&mut self) {
        self.0.clear();
    }
}
