//! The life of a table's task: load, serve, recover from a failure, and retire when idle.

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use axum::http::StatusCode;
use futures_util::FutureExt;
use parlor_base::{ApiResult, Millis};
use sea_orm::DbErr;
use tokio::sync::mpsc::{UnboundedReceiver, WeakUnboundedSender};

use super::{Audience, Command, Table};
use crate::Tables;
use crate::cluster::{has_moved, moved};
use crate::registry::is_unused;
use crate::storage::leases::Claim;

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
    /// In a cluster, the node's term in which it last leased the table.
    term: Option<u64>,
}

pub async fn run(
    tables: Tables,
    id: String,
    mailbox: WeakUnboundedSender<Box<Command>>,
    mut commands: UnboundedReceiver<Box<Command>>,
) {
    let clock = tables.0.clock.clone();
    let mut owner = Owner { tables, id, mailbox, table: None, stranded: Audience::default(), term: None };
    loop {
        let command = tokio::select! {
            command = commands.recv() => command,
            () = clock.sleep_until(owner.alarm()) => None,
        };
        let unasked = command.is_none();
        // Boxed, so that a table at rest does not hold the memory of its busiest moment.
        if AssertUnwindSafe(Box::pin(owner.serve(command))).catch_unwind().await.is_err() {
            tracing::error!(table = owner.id, "a table panicked, and goes back to its last stored move");
            owner.unload();
        }
        let idle = owner.table.is_none() || (unasked && owner.next_duty().is_none());
        if idle && owner.term.is_some() && is_unused(&commands) {
            Box::pin(owner.release()).await;
        }
        if idle && owner.term.is_none() && owner.tables.0.registry.retire(&owner.id, &commands) {
            return;
        }
    }
}

impl Owner {
    /// When the table next has something to do unasked, if that is soon enough to stay loaded for.
    fn next_duty(&self) -> Option<Duration> {
        let table = self.table.as_ref()?;
        let wait = table.next_deadline()? - table.now();
        Some(Duration::from_millis(wait.max(0) as u64)).filter(|&wait| wait <= IDLE)
    }

    fn alarm(&self) -> Millis {
        self.tables.0.clock.after(if self.table.is_some() { self.next_duty().unwrap_or(IDLE) } else { RETRY })
    }

    /// Carries out a command, or with none, whatever time has made due.
    async fn serve(&mut self, command: Option<Box<Command>>) {
        if self.tables.0.node.as_ref().is_some_and(|node| node.term() != self.term) {
            self.unload();
        }
        if let (None, Some(Command::Unwatch { key })) = (&self.table, command.as_deref()) {
            self.stranded.remove(*key);
            return;
        }
        if let Some(Command::Reload { .. }) = command.as_deref() {
            self.unload();
        }
        let table = match &mut self.table {
            Some(table) => table,
            None => match self.load().await {
                Ok(table) => {
                    let table = self.table.insert(Box::new(table));
                    table.take_back(std::mem::take(&mut self.stranded)).await;
                    table
                }
                Err(error) => {
                    if error.status == StatusCode::NOT_FOUND {
                        self.stranded.dismiss(&self.id, |_| Err(error.clone()));
                    }
                    if has_moved(&error) {
                        self.stranded.evict();
                    }
                    return command.into_iter().for_each(|command| command.refuse(error.clone()));
                }
            },
        };
        // First, so that a move which comes after its deadline finds that the deadline has fired.
        if !matches!(command.as_deref(), Some(Command::Unwatch { .. })) {
            table.catch_up().await;
        }
        match command {
            Some(command) if table.in_doubt => command.refuse(DbErr::Custom("a deadline was not stored".into()).into()),
            Some(command) => table.handle(*command).await,
            None => {}
        }
        if table.in_doubt || table.room.members.is_empty() {
            self.unload();
        } else if let Some(mailbox) = self.mailbox.upgrade() {
            table.prompt_bots(&mailbox);
        }
    }

    /// In a cluster, takes the lease first.
    async fn load(&mut self) -> ApiResult<Table> {
        let Some(node) = &self.tables.0.node else { return Table::load(&self.tables, &self.id).await };
        let term = node.term().ok_or_else(moved)?;
        let claim = self.tables.0.storage.claim(&self.id, node.id()).await?;
        self.term = (claim != Claim::Refused).then_some(term);
        self.term.ok_or_else(moved)?;
        let mut table = Table::load(&self.tables, &self.id).await?;
        if claim == Claim::TakenOver {
            // Nobody could move while the others waited for the old owner.
            let now = table.now();
            table.timing.refund(node.longest_wait().as_millis() as Millis, now);
        }
        Ok(table)
    }

    /// If this fails, the table's next request comes to this node, and finds it no worse.
    async fn release(&mut self) {
        self.unload();
        if let (Some(node), Some(_)) = (&self.tables.0.node, self.term.take()) {
            self.tables.0.storage.release(&self.id, node.id()).await.ok();
        }
    }

    fn unload(&mut self) {
        if let Some(table) = self.table.take() {
            self.stranded = table.audience;
        }
    }
}
