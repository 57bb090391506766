//! Asking another node: a request, one answer, and if the caller gives an outlet, messages for it until either stops.

use std::collections::HashMap;
use std::time::Duration;

use bytes::Bytes;
use parlor_base::Outlet;
use tokio::sync::mpsc;

use crate::link::Kind;
use crate::ties::Tie;
use crate::{Node, Peer};

/// The longest wait for a node that is alive.
const PATIENCE: Duration = Duration::from_secs(60);

/// Why no answer came.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Silence {
    /// The request was not carried out.
    Undelivered,
    /// It may have been.
    Uncertain,
}

type Word = Result<Bytes, Silence>;

#[derive(Default)]
pub struct Calls {
    open: HashMap<u64, (mpsc::UnboundedSender<Word>, Option<Outlet>)>,
    last_key: u64,
}

impl Calls {
    /// A push goes to the outlet from here, and so keeps its place among the answers.
    pub fn hear(&mut self, key: u64, kind: Kind, body: Bytes) {
        let Some((words, outlet)) = self.open.get(&key) else { return };
        match (kind, outlet) {
            (Kind::Answer, _) => drop(words.send(Ok(body))),
            (Kind::Refused, _) => drop(words.send(Err(Silence::Undelivered))),
            (Kind::End, _) => drop(self.open.remove(&key)),
            (Kind::Push, Some(outlet)) => outlet.send(String::from_utf8_lossy(&body).into()),
            (Kind::Close, Some(outlet)) => outlet.close(),
            _ => {}
        }
    }
}

/// Dropping it hangs up.
pub struct Call {
    node: Node,
    to: String,
    key: u64,
    words: mpsc::UnboundedReceiver<Word>,
    tie: Tie,
}

impl Node {
    pub fn call(&self, peer: &Peer, service: &str, request: Vec<u8>, outlet: Option<Outlet>) -> Call {
        let (sender, words) = mpsc::unbounded_channel();
        let (tie, epoch) = {
            let mut standing = self.0.standing.lock();
            (standing.ties.to(&peer.id, peer.epoch), standing.epoch)
        };
        if !self.0.link.is_up() {
            sender.send(Err(Silence::Undelivered)).ok();
            return Call { node: self.clone(), to: peer.id.clone(), key: 0, words, tie };
        }
        let mut calls = self.0.calls.lock();
        calls.last_key += 1;
        let key = calls.last_key;
        calls.open.insert(key, (sender, outlet));
        self.0.link.send(&peer.id, Kind::Open { service: service.into(), epoch }, key, request);
        Call { node: self.clone(), to: peer.id.clone(), key, words, tie }
    }
}

impl Call {
    pub async fn answer(&mut self) -> Result<Bytes, Silence> {
        tokio::select! {
            biased;
            word = self.words.recv() => word.unwrap_or(Err(Silence::Uncertain)),
            () = self.tie.broken() => Err(Silence::Uncertain),
            () = tokio::time::sleep(PATIENCE) => Err(Silence::Uncertain),
        }
    }

    /// After the answer, waits until messages no longer come, or one may have been lost.
    pub async fn ended(&mut self) {
        tokio::select! {
            _ = self.words.recv() => {}
            () = self.tie.broken() => {}
        }
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        let open = self.node.0.calls.lock().open.remove(&self.key);
        if open.is_some_and(|(_, outlet)| outlet.is_some()) {
            self.node.0.link.send(&self.to, Kind::HangUp, self.key, Bytes::new());
        }
    }
}
