//! Finds the task that owns a table, starting one if there is none.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use parlor_accounts::{Accounts, UserId};
use parlor_base::{ApiError, ApiResult, Bus};
use tokio::sync::{mpsc, oneshot};

use crate::table::{self, Command};
use crate::{Tables, no_such_table};

/// How often the database is asked for tables that will soon need a bot or reach a deadline.
const WAKE_EVERY: Duration = Duration::from_secs(30);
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

    /// Forgets a table's task, unless someone holds its mailbox or has left something in it.
    pub fn retire(&self, id: &str, commands: &mpsc::UnboundedReceiver<Box<Command>>) -> bool {
        let mut loaded = self.loaded.lock();
        let unused = commands.sender_strong_count() == 1 && commands.is_empty();
        if unused {
            loaded.remove(id);
        }
        unused
    }
}

/// Keeps a table loaded, and its changes coming, until it is dropped.
pub struct Watch {
    mailbox: Mailbox,
    key: u64,
}

impl Watch {
    pub(crate) fn key(&self) -> u64 {
        self.key
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.mailbox.send(Box::new(Command::Unwatch { key: self.key })).ok();
    }
}

impl Tables {
    fn mailbox(&self, id: &str) -> ApiResult<Mailbox> {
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

    pub(crate) async fn ask<T>(
        &self,
        id: &str,
        command: impl FnOnce(oneshot::Sender<ApiResult<T>>) -> Command,
    ) -> ApiResult<T> {
        let (reply, answer) = oneshot::channel();
        let stopped = || ApiError::internal(format!("table {id} stopped before it answered"));
        self.mailbox(id)?.send(Box::new(command(reply))).map_err(|_| stopped())?;
        answer.await.map_err(|_| stopped())?
    }

    pub(crate) fn begin_watch(&self, id: &str) -> ApiResult<Watch> {
        Ok(Watch { mailbox: self.mailbox(id)?, key: self.0.registry.last_watch.fetch_add(1, Ordering::Relaxed) })
    }

    /// After a restart or a failure, games go on with nobody connected.
    pub(crate) async fn wake_due_tables(self) {
        loop {
            let next = self.0.clock.after(WAKE_EVERY);
            let horizon = self.0.uptime.now() + WAKE_EVERY.as_millis() as i64;
            for id in self.0.storage.due(horizon).await.unwrap_or_default() {
                self.ask(&id, |reply| Command::Wake { reply }).await.ok();
            }
            self.0.clock.sleep_until(next).await;
        }
    }

    /// Shows a new name at once, at every table that its owner is at.
    pub(crate) async fn follow_people(self, bus: Bus) {
        bus.follow(Accounts::changes(), |user| self.show_afresh(user)).await;
    }

    async fn show_afresh(&self, user: UserId) {
        for table in self.unfinished(&user).await.into_iter().flat_map(|list| list.tables) {
            self.ask(&table.id, |reply| Command::Refresh { reply }).await.ok();
        }
    }
}
