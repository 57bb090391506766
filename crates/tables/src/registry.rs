//! Finds the task that owns a table, starting one if there is none.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use futures_util::{StreamExt, stream};
use parking_lot::Mutex;
use parlor_accounts::{Accounts, UserId};
use parlor_base::{ApiError, ApiResult, Bus};
use tokio::sync::{mpsc, oneshot};

use crate::cluster::{News, is_ours, serves};
use crate::table::{self, Command};
use crate::{Request, Tables, no_such_table};

/// How often the database is asked for tables that will soon need a bot or reach a deadline.
const WAKE_EVERY: Duration = Duration::from_secs(30);
const WOKEN_AT_ONCE: usize = 16;
const ID_LIMIT: usize = 64;

/// Every command but the end of a watch has a caller waiting for its answer, which bounds the queue.
pub type Mailbox = mpsc::UnboundedSender<Box<Command>>;

#[derive(Default)]
pub struct Registry {
    loaded: Mutex<HashMap<String, Mailbox>>,
    last_watch: AtomicU64,
}

impl Registry {
    pub fn is_loaded(&self, id: &str) -> bool {
        self.loaded.lock().contains_key(id)
    }

    pub fn count(&self) -> usize {
        self.loaded.lock().len()
    }

    /// A key for a watcher.
    pub fn next_key(&self) -> u64 {
        self.last_watch.fetch_add(1, Ordering::Relaxed)
    }

    /// Has every task look whether its table is still this node's.
    pub fn wake_all(&self) {
        for mailbox in self.loaded.lock().values() {
            mailbox.send(Box::new(Command::Wake { reply: oneshot::channel().0 })).ok();
        }
    }

    /// Forgets a table's task, unless someone holds its mailbox or has left something in it.
    pub fn retire(&self, id: &str, commands: &mpsc::UnboundedReceiver<Box<Command>>) -> bool {
        let mut loaded = self.loaded.lock();
        let unused = is_unused(commands);
        if unused {
            loaded.remove(id);
        }
        unused
    }
}

/// Whether the registry alone holds a table's mailbox, and nothing is in it.
pub fn is_unused(commands: &mpsc::UnboundedReceiver<Box<Command>>) -> bool {
    commands.sender_strong_count() == 1 && commands.is_empty()
}

impl Tables {
    pub(crate) fn mailbox(&self, id: &str) -> ApiResult<Mailbox> {
        if id.len() > ID_LIMIT {
            return Err(no_such_table());
        }
        let mut loaded = self.0.registry.loaded.lock();
        if let Some(mailbox) = loaded.get(id).filter(|mailbox| !mailbox.is_closed()) {
            return Ok(mailbox.clone());
        }
        let (mailbox, commands) = mpsc::unbounded_channel();
        tokio::spawn(table::run(self.clone(), id.into(), mailbox.downgrade(), commands));
        loaded.insert(id.into(), mailbox.clone());
        Ok(mailbox)
    }

    /// Gives a command to this process's task for the table.
    pub(crate) async fn command<T>(
        &self,
        id: &str,
        command: impl FnOnce(oneshot::Sender<ApiResult<T>>) -> Command,
    ) -> ApiResult<T> {
        let (reply, answer) = oneshot::channel();
        let stopped = || ApiError::internal(format!("table {id} stopped before it answered"));
        self.mailbox(id)?.send(Box::new(command(reply))).map_err(|_| stopped())?;
        answer.await.map_err(|_| stopped())?
    }

    /// After a restart, a failure or the death of another node, games go on with nobody connected.
    pub(crate) async fn wake_due_tables(self) {
        let (node, mut news) = (self.0.node.as_ref(), News::of(self.0.node.as_ref()));
        loop {
            let next = self.0.clock.after(WAKE_EVERY);
            let games = self.0.catalog.iter().map(|title| title.id()).filter(|game| serves(node, game));
            let by: Vec<_> =
                games.map(|game| (game, self.0.uptime.now(game) + WAKE_EVERY.as_millis() as i64)).collect();
            let mut due = self.0.storage.due(&by).await.unwrap_or_default();
            due.retain(|(id, game, owner)| node.is_none_or(|node| is_ours(node, id, game, owner.as_deref())));
            let wake = |(id, ..): (String, _, _)| {
                let tables = self.clone();
                async move { drop(tables.ask_here(&id, Request::Wake).await) }
            };
            stream::iter(due).for_each_concurrent(WOKEN_AT_ONCE, wake).await;
            tokio::select! {
                () = self.0.clock.sleep_until(next) => {}
                () = news.next() => {}
            }
        }
    }

    /// Shows a new name at once, at every table that its owner is at.
    pub(crate) async fn follow_people(self, bus: Bus) {
        bus.follow(Accounts::changes(), |user| self.show_afresh(user)).await;
    }

    async fn show_afresh(&self, user: UserId) {
        if self.0.registry.count() == 0 {
            return;
        }
        for table in self.unfinished(&user).await.into_iter().flat_map(|list| list.tables) {
            // Every node hears of the change, and a table that is not loaded has nobody to show it to.
            if self.0.registry.is_loaded(&table.id) {
                self.ask_here(&table.id, Request::Refresh).await.ok();
            }
        }
    }
}
