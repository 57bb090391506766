//! The life of a table's task: load, serve, recover from a failure, and retire when idle.

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use axum::http::StatusCode;
use futures_util::FutureExt;
use parlor_base::Millis;
use tokio::sync::mpsc::{UnboundedReceiver, WeakUnboundedSender};

use super::{Audience, Command, Table};
use crate::Tables;

/// A table that nobody watches or uses is unloaded after this long.
const IDLE: Duration = Duration::from_secs(60);
/// How soon a table that failed, and has people watching, is loaded again.
const RETRY: Duration = Duration::from_secs(2);

struct Owner {
    tables: Tables,
    id: String,
    mailbox: WeakUnboundedSender<Box<Command>>,
    table: Option<Box<Table>>,
    /// Those who were watching when the table failed. They get a fresh view once it is back.
    stranded: Audience,
}

pub async fn run(
    tables: Tables,
    id: String,
    mailbox: WeakUnboundedSender<Box<Command>>,
    mut commands: UnboundedReceiver<Box<Command>>,
) {
    let clock = tables.0.clock.clone();
    let mut owner = Owner { tables, id, mailbox, table: None, stranded: Audience::default() };
    loop {
        let command = tokio::select! {
            command = commands.recv() => command,
            () = clock.sleep_until(owner.alarm()) => None,
        };
        let idle = command.is_none();
        // Boxed, so that a table at rest does not hold the memory of its busiest moment.
        if AssertUnwindSafe(Box::pin(owner.serve(command))).catch_unwind().await.is_err() {
            tracing::error!(table = owner.id, "a table panicked, and goes back to its last stored move");
            owner.unload();
        }
        if (idle || owner.table.is_none()) && owner.tables.0.registry.retire(&owner.id, &commands) {
            return;
        }
    }
}

impl Owner {
    fn alarm(&self) -> Millis {
        let clock = &self.tables.0.clock;
        match &self.table {
            Some(table) => table.host_deadline().unwrap_or(Millis::MAX).min(clock.after(IDLE)),
            None => clock.after(RETRY),
        }
    }

    /// Carries out a command, or with none, whatever time has made due.
    async fn serve(&mut self, command: Option<Box<Command>>) {
        if let (None, Some(Command::Unwatch { key })) = (&self.table, command.as_deref()) {
            self.stranded.remove(*key);
            return;
        }
        let table = match &mut self.table {
            Some(table) => table,
            None => match Table::load(&self.tables, &self.id).await {
                Ok(table) => {
                    let table = self.table.insert(Box::new(table));
                    table.take_back(std::mem::take(&mut self.stranded)).await;
                    table
                }
                Err(error) => {
                    if error.status == StatusCode::NOT_FOUND {
                        self.stranded.dismiss(&self.id, |_| Err(error.clone()));
                    }
                    return command.into_iter().for_each(|command| command.refuse(error.clone()));
                }
            },
        };
        if let Some(command) = command {
            table.handle(*command).await;
        }
        if !table.in_doubt {
            table.replace_absent_host().await;
        }
        if table.in_doubt || table.room.members.is_empty() {
            self.unload();
        } else if let Some(mailbox) = self.mailbox.upgrade() {
            table.prompt_bots(&mailbox);
        }
    }

    fn unload(&mut self) {
        if let Some(table) = self.table.take() {
            self.stranded = table.audience;
        }
    }
}
