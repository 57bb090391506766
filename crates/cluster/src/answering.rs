//! Taking the calls of other nodes.

use std::collections::HashMap;

use bytes::Bytes;
use parking_lot::{Mutex, RwLock};
use parlor_base::Outlet;
use tokio::sync::{oneshot, watch};

use crate::Node;
use crate::link::Kind;
use crate::ties::Tie;

type Service = Box<dyn Fn(Incoming, Bytes) + Send + Sync>;

#[derive(Default)]
pub struct Desk {
    services: RwLock<HashMap<&'static str, Service>>,
    /// By caller and key. Dropping the sender tells the call that its caller has hung up.
    taken: Mutex<HashMap<(String, u64), oneshot::Sender<()>>>,
    /// Each call holds a receiver until it is answered.
    unanswered: watch::Sender<()>,
}

impl Desk {
    pub fn hang_up(&self, from: String, key: u64) {
        self.taken.lock().remove(&(from, key));
    }

    pub async fn cleared(&self) {
        self.unanswered.closed().await;
    }
}

/// Another node's call. Dropping it tells the caller that no more will come.
pub struct Incoming {
    node: Node,
    from: String,
    key: u64,
    hung_up: oneshot::Receiver<()>,
    tie: Tie,
    unanswered: Option<watch::Receiver<()>>,
    finished: bool,
}

impl Node {
    /// Gives each call for a service, with its request, to a task of its own.
    pub fn serve<F>(&self, service: &'static str, take: impl Fn(Incoming, Bytes) -> F + Send + Sync + 'static)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let spawn = move |call, request| drop(tokio::spawn(take(call, request)));
        self.0.desk.services.write().insert(service, Box::new(spawn));
    }

    /// A node that has stalled refuses what has piled up meanwhile, as the callers have long gone elsewhere.
    pub(crate) fn take_call(&self, from: String, epoch: i64, key: u64, service: &str, request: Bytes) {
        let (desk, services) = (&self.0.desk, self.0.desk.services.read());
        let Some(service) = services.get(service).filter(|_| self.term().is_some()) else {
            return self.0.link.send(&from, Kind::Refused, key, Bytes::new());
        };
        let (sender, hung_up) = oneshot::channel();
        desk.taken.lock().insert((from.clone(), key), sender);
        let (tie, unanswered) = (self.0.standing.lock().ties.to(&from, epoch), Some(desk.unanswered.subscribe()));
        service(Incoming { node: self.clone(), from, key, hung_up, tie, unanswered, finished: false }, request);
    }
}

impl Incoming {
    pub fn answer(mut self, answer: Vec<u8>) {
        self.answer_and_go_on(answer);
        self.finished = true;
    }

    /// Answers, and keeps the call open for more messages to the caller's outlet.
    pub fn answer_and_go_on(&mut self, answer: Vec<u8>) {
        self.node.0.link.send(&self.from, Kind::Answer, self.key, answer);
        self.unanswered = None;
    }

    /// Leads to the caller's outlet, which has this [`Outlet::identity`] there.
    pub fn outlet(&self, identity: usize) -> Outlet {
        let (link, to, key) = (self.node.0.link.clone(), self.from.clone(), self.key);
        Outlet::relay(format!("{to}.{identity}"), move |message| match message {
            Some(text) => link.send(&to, Kind::Push, key, text.to_owned()),
            None => link.send(&to, Kind::Close, key, Bytes::new()),
        })
    }

    /// Waits until the caller hangs up, or is lost.
    pub async fn abandoned(&mut self) {
        tokio::select! {
            _ = &mut self.hung_up => self.finished = true,
            () = self.tie.broken() => {}
        }
    }
}

impl Drop for Incoming {
    fn drop(&mut self) {
        self.node.0.desk.hang_up(self.from.clone(), self.key);
        if !self.finished {
            self.node.0.link.send(&self.from, Kind::End, self.key, Bytes::new());
        }
    }
}
