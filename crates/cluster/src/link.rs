//! The connection to NATS. All that a node sends goes through one queue, and so arrives in order or not at all.
//!
//! A site has the subject `parlor.SITE.all` for its bus, and `parlor.SITE.NODE.*` for the frames of calls to each node.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use async_nats::connection::State;
use async_nats::{Client, ConnectOptions, Event, Message, ServerAddr, StatusCode, Subscriber};
use bytes::Bytes;
use futures_util::StreamExt;
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};
use tokio::sync::{Notify, mpsc, oneshot};

/// A node that is this many messages behind in sending drops the rest, and begins a new epoch.
const QUEUE_LIMIT: usize = 1 << 16;
/// A body goes in parts of this size, well within the 1 MB that NATS takes by default.
const PART: usize = 256 << 10;
const PING_EVERY: Duration = Duration::from_secs(3);
const RECONNECT_EVERY: Duration = Duration::from_millis(250);

/// One or more `nats://` or `tls://` addresses, of which the first may hold `user:password@` or `token@`. It prints
/// without those.
#[derive(Clone)]
pub struct NatsUrl(Vec<ServerAddr>);

impl FromStr for NatsUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let address =
            |text: &str| text.trim().parse().ok().filter(|it: &ServerAddr| matches!(it.scheme(), "nats" | "tls"));
        let addresses: Option<_> = text.split(',').map(address).collect();
        addresses.map(Self).ok_or("it must have the form nats://user:password@host:4222, with commas between several")
    }
}

impl fmt::Debug for NatsUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "NATS at {}:{}", self.0[0].host(), self.0[0].port())
    }
}

impl NatsUrl {
    async fn connect(&self, options: ConnectOptions) -> anyhow::Result<Client> {
        let plain = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let options = match (self.0[0].username().map(plain), self.0[0].password().map(plain)) {
            (Some(user), Some(password)) => options.user_and_password(user, password),
            (Some(token), None) => options.token(token),
            (None, _) => options,
        };
        options.connect(&self.0[..]).await.with_context(|| format!("cannot connect to {self:?}"))
    }
}

/// What a frame is for. A call is known by the key that its caller gave it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Open {
        service: String,
        epoch: i64,
    },
    /// The caller has lost interest.
    HangUp,
    /// The call has not been taken up.
    Refused,
    Answer,
    /// A message for the caller's outlet.
    Push,
    /// That outlet is to close.
    Close,
    /// No more will come.
    End,
}

/// The first line of a frame.
#[derive(Serialize, Deserialize)]
pub struct Head {
    pub kind: Kind,
    pub from: String,
    pub key: u64,
    /// Where this part begins in the whole body, and how long that is.
    span: (usize, usize),
}

pub enum Heard {
    Broadcast {
        subject: String,
        message: String,
    },
    Frame(Head, Bytes),
    /// Nobody was listening for the call with this key.
    Undelivered(u64),
    /// The connection is lost.
    Cut,
    /// Messages may have been lost, and now flow again.
    Gap,
}

enum Outgoing {
    Broadcast(String),
    Frame { to: String, kind: Kind, key: u64, body: Bytes },
    Flush(oneshot::Sender<()>),
}

#[derive(Clone)]
pub struct Link {
    client: Client,
    queue: mpsc::Sender<Outgoing>,
    lost: Arc<Notify>,
}

pub struct Listener {
    events: mpsc::UnboundedReceiver<Event>,
    lost: Arc<Notify>,
    broadcasts: Subscriber,
    frames: Subscriber,
    /// By sender, the parts of a body that have come so far.
    parts: HashMap<String, Vec<u8>>,
}

impl Link {
    pub async fn connect(url: &NatsUrl, site: &str, node: &str) -> anyhow::Result<(Self, Listener)> {
        let (report, mut events) = mpsc::unbounded_channel();
        let options = ConnectOptions::new()
            .name(format!("parlor {node}"))
            .no_echo()
            .ping_interval(PING_EVERY)
            .reconnect_delay_callback(|attempts| if attempts <= 1 { Duration::ZERO } else { RECONNECT_EVERY })
            .event_callback(move |event| {
                report.send(event).ok();
                async {}
            });
        let (client, root) = (url.connect(options).await?, format!("parlor.{site}"));
        // The first connection leaves no gap.
        events.recv().await;
        let broadcasts = client.subscribe(format!("{root}.all")).await?;
        let frames = client.subscribe(format!("{root}.{node}.*")).await?;
        client.flush().await?;
        let ((queue, outgoing), lost) = (mpsc::channel(QUEUE_LIMIT), Arc::new(Notify::new()));
        let link = Self { client, queue, lost: lost.clone() };
        tokio::spawn(link.clone().keep_sending(root, node.into(), outgoing));
        Ok((link, Listener { events, lost, broadcasts, frames, parts: HashMap::new() }))
    }

    pub async fn probe(url: &NatsUrl) -> anyhow::Result<String> {
        Ok(url.connect(ConnectOptions::new()).await?.server_info().version)
    }

    pub fn is_up(&self) -> bool {
        self.client.connection_state() == State::Connected
    }

    pub fn broadcast(&self, subject: &str, message: &str) {
        self.enqueue(Outgoing::Broadcast(format!("{subject}\n{message}")));
    }

    pub fn send(&self, to: &str, kind: Kind, key: u64, body: impl Into<Bytes>) {
        self.enqueue(Outgoing::Frame { to: to.into(), kind, key, body: body.into() });
    }

    /// Waits until all that is queued has gone out.
    pub async fn flush(&self) {
        let (done, flushed) = oneshot::channel();
        self.enqueue(Outgoing::Flush(done));
        flushed.await.ok();
    }

    /// Nothing is kept for a connection that is down: its return is a gap in any case.
    fn enqueue(&self, outgoing: Outgoing) {
        if self.is_up() && self.queue.try_send(outgoing).is_err() {
            self.lost.notify_one();
        }
    }

    async fn keep_sending(self, root: String, node: String, mut queue: mpsc::Receiver<Outgoing>) {
        while let Some(outgoing) = queue.recv().await {
            if let Err(cause) = self.write(&root, &node, outgoing).await {
                tracing::error!(%cause, "NATS did not take a message");
                self.lost.notify_one();
            }
        }
    }

    async fn write(&self, root: &str, node: &str, outgoing: Outgoing) -> anyhow::Result<()> {
        match outgoing {
            Outgoing::Broadcast(text) => self.client.publish(format!("{root}.all"), text.into()).await?,
            Outgoing::Frame { to, kind, key, body } => {
                for start in (0..body.len().max(1)).step_by(PART) {
                    let head = Head { kind: kind.clone(), from: node.into(), key, span: (start, body.len()) };
                    let mut payload = serde_json::to_vec(&head)?;
                    payload.push(b'\n');
                    payload.extend_from_slice(&body[start..body.len().min(start + PART)]);
                    let subject = format!("{root}.{to}.in");
                    if start == 0 && matches!(kind, Kind::Open { .. }) {
                        // NATS says there if nobody is listening.
                        self.client.publish_with_reply(subject, format!("{root}.{node}.{key}"), payload.into()).await?;
                    } else {
                        self.client.publish(subject, payload.into()).await?;
                    }
                }
            }
            Outgoing::Flush(done) => {
                self.client.flush().await?;
                done.send(()).ok();
            }
        }
        Ok(())
    }
}

impl Listener {
    pub async fn next(&mut self) -> Option<Heard> {
        loop {
            let heard = tokio::select! {
                // What a node has published before an answer is heard before that answer.
                biased;
                event = self.events.recv() => match event? {
                    Event::Disconnected => Some(Heard::Cut),
                    Event::Connected | Event::SlowConsumer(_) => Some(Heard::Gap),
                    _ => None,
                },
                () = self.lost.notified() => Some(Heard::Gap),
                message = self.broadcasts.next() => broadcast(&message?.payload),
                message = self.frames.next() => self.frame(message?),
            };
            if heard.is_some() {
                return heard;
            }
        }
    }

    fn frame(&mut self, message: Message) -> Option<Heard> {
        if message.status == Some(StatusCode::NO_RESPONDERS) {
            return message.subject.rsplit('.').next()?.parse().ok().map(Heard::Undelivered);
        }
        let newline = message.payload.iter().position(|&byte| byte == b'\n')?;
        let head: Head = serde_json::from_slice(&message.payload[..newline]).ok()?;
        let (part, (start, length)) = (message.payload.slice(newline + 1..), head.span);
        if part.len() == length {
            return Some(Heard::Frame(head, part));
        }
        // A body of which a part is missing is dropped.
        let earlier = self.parts.remove(&head.from).filter(|body| body.len() == start);
        let mut body = if start == 0 { Vec::new() } else { earlier? };
        body.extend_from_slice(&part);
        if body.len() < length {
            self.parts.insert(head.from, body);
            return None;
        }
        Some(Heard::Frame(head, body.into()))
    }
}

fn broadcast(payload: &[u8]) -> Option<Heard> {
    let (subject, message) = str::from_utf8(payload).ok()?.split_once('\n')?;
    Some(Heard::Broadcast { subject: subject.into(), message: message.into() })
}
