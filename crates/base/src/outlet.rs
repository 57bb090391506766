//! The bounded queue in front of each socket.

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;
use serde::Serialize;
use tokio::sync::Notify;

/// A reader that is this many messages behind is dropped. It reconnects and gets a fresh view, which costs less than
/// keeping all that it missed.
const BACKLOG_LIMIT: usize = 1024;

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    changed: Notify,
}

#[derive(Default)]
struct Queue {
    messages: VecDeque<Arc<str>>,
    closed: bool,
}

/// The sending end. Sending never waits, so a slow reader holds nobody up.
#[derive(Clone)]
pub struct Outlet(Way);

#[derive(Clone)]
enum Way {
    Queue(Arc<Shared>),
    Relay(Arc<Relay>),
}

/// Stands for the outlet of a socket that another process holds.
struct Relay {
    name: String,
    pass_on: Box<PassOn>,
}

/// Gets each message, and `None` for closing.
type PassOn = dyn Fn(Option<&str>) + Send + Sync;

/// The reading end.
pub struct Inbox(Arc<Shared>);

impl Outlet {
    pub fn open() -> (Self, Inbox) {
        let shared = Arc::new(Shared::default());
        (Self(Way::Queue(shared.clone())), Inbox(shared))
    }

    /// Relays of one name are equal.
    pub fn relay(name: String, pass_on: impl Fn(Option<&str>) + Send + Sync + 'static) -> Self {
        Self(Way::Relay(Arc::new(Relay { name, pass_on: Box::new(pass_on) })))
    }

    /// Tells this outlet and its clones from all others that exist in this process.
    pub fn identity(&self) -> usize {
        match &self.0 {
            Way::Queue(shared) => Arc::as_ptr(shared).addr(),
            Way::Relay(relay) => Arc::as_ptr(relay).addr(),
        }
    }

    pub fn send(&self, message: Arc<str>) {
        let shared = match &self.0 {
            Way::Queue(shared) => shared,
            Way::Relay(relay) => return (relay.pass_on)(Some(&message)),
        };
        let mut queue = shared.queue.lock();
        if queue.messages.len() >= BACKLOG_LIMIT {
            *queue = Queue { closed: true, ..Queue::default() };
        } else if !queue.closed {
            queue.messages.push_back(message);
        }
        shared.changed.notify_one();
    }

    pub fn send_json(&self, message: &impl Serialize) {
        self.send(Self::message(message));
    }

    /// The text of a message, which any number of outlets can share.
    pub fn message(message: &impl Serialize) -> Arc<str> {
        // An update fits without growing.
        let mut text = Vec::with_capacity(1000);
        serde_json::to_writer(&mut text, message).expect("a message is plain data");
        str::from_utf8(&text).expect("JSON is UTF-8").into()
    }

    /// Ends the stream once what is queued has been read.
    pub fn close(&self) {
        match &self.0 {
            Way::Queue(shared) => {
                shared.queue.lock().closed = true;
                shared.changed.notify_one();
            }
            Way::Relay(relay) => (relay.pass_on)(None),
        }
    }
}

impl PartialEq for Outlet {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Way::Relay(one), Way::Relay(other)) => one.name == other.name,
            _ => self.identity() == other.identity(),
        }
    }
}

impl Inbox {
    /// All the messages that are waiting, once there is one. `None` when the outlet has closed or overflowed.
    pub async fn take(&mut self) -> Option<VecDeque<Arc<str>>> {
        loop {
            {
                let mut queue = self.0.queue.lock();
                if !queue.messages.is_empty() {
                    return Some(std::mem::take(&mut queue.messages));
                }
                if queue.closed {
                    return None;
                }
            }
            self.0.changed.notified().await;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_reader_that_falls_too_far_behind_is_dropped_rather_than_buffered() {
        let (outlet, mut inbox) = Outlet::open();
        (0..BACKLOG_LIMIT).for_each(|_| outlet.send("move".into()));
        assert_eq!(inbox.take().await.unwrap().len(), BACKLOG_LIMIT);
        (0..BACKLOG_LIMIT + 5).for_each(|_| outlet.send("move".into()));
        assert_eq!(inbox.take().await, None);
    }
}
