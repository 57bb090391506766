//! How features tell each other, and people's sockets, that something has happened.
//!
//! Delivery is at most once and nothing is kept, so a message is a hint to look again; what matters is in the database.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Outlet;

/// What a message is about.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Subject(Arc<str>);

impl Subject {
    pub fn named(name: &str) -> Self {
        Self(name.into())
    }

    /// Carries `null` when some process may have published what never arrived.
    pub fn doubts() -> Self {
        Self::named("doubts")
    }

    /// Reaches every socket of one person.
    pub fn user(id: &str) -> Self {
        Self(format!("user.{id}").into())
    }
}

/// The bus of one process, which a bridge may join to those of others.
#[derive(Clone, Default)]
pub struct Bus(Arc<Shared>);

/// Takes a subject's name and a message to the other processes. It must not wait.
type Bridge = Box<dyn Fn(&str, &str) + Send + Sync>;

#[derive(Default)]
struct Shared {
    listeners: Mutex<Listeners>,
    bridge: OnceLock<Bridge>,
}

#[derive(Default)]
struct Listeners {
    by_subject: HashMap<Subject, HashMap<u64, Outlet>>,
    last_key: u64,
}

/// Listens until it is dropped.
pub struct Subscription {
    bus: Bus,
    subject: Subject,
    key: u64,
}

impl Bus {
    pub fn publish(&self, subject: &Subject, message: &impl Serialize) {
        let text = || serde_json::to_string(message).expect("a message is plain data");
        match self.0.bridge.get() {
            Some(bridge) => {
                let text = text();
                bridge(&subject.0, &text);
                self.deliver(subject, || text);
            }
            None => self.deliver(subject, text),
        }
    }

    /// Hands a message to this process's listeners alone. Its text is made only if there are any.
    pub fn deliver(&self, subject: &Subject, text: impl FnOnce() -> String) {
        if let Some(outlets) = self.0.listeners.lock().by_subject.get(subject) {
            let message: Arc<str> = text().into();
            outlets.values().for_each(|outlet| outlet.send(message.clone()));
        }
    }

    /// From now on, whatever is published here also crosses this bridge. A bus has one.
    pub fn bridge(&self, bridge: impl Fn(&str, &str) + Send + Sync + 'static) {
        self.0.bridge.get_or_init(|| Box::new(bridge));
    }

    /// Closes every listener's outlet, as messages may have been lost. Each then looks again, and listens anew.
    pub fn interrupt(&self) {
        self.0.listeners.lock().by_subject.values().flat_map(HashMap::values).for_each(Outlet::close);
    }

    /// Handles each message of a subject in turn, for ever. Those that come faster than it can keep up are lost.
    pub async fn follow<T: DeserializeOwned, F: Future>(&self, subject: Subject, handle: impl Fn(T) -> F) {
        loop {
            let (outlet, mut inbox) = Outlet::open();
            let _listening = self.subscribe(subject.clone(), outlet);
            while let Some(texts) = inbox.take().await {
                for text in texts {
                    let Ok(message) = serde_json::from_str(&text) else { continue };
                    handle(message).await;
                }
            }
        }
    }

    pub fn subscribe(&self, subject: Subject, outlet: Outlet) -> Subscription {
        let mut listeners = self.0.listeners.lock();
        listeners.last_key += 1;
        let key = listeners.last_key;
        listeners.by_subject.entry(subject.clone()).or_default().insert(key, outlet);
        Subscription { bus: self.clone(), subject, key }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let by_subject = &mut self.bus.0.listeners.lock().by_subject;
        if let Some(outlets) = by_subject.get_mut(&self.subject) {
            outlets.remove(&self.key);
            if outlets.is_empty() {
                by_subject.remove(&self.subject);
            }
        }
    }
}
