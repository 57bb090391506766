//! The outbox of finished games. Tables know nothing of ratings or gold: whatever does, consumes results.

mod finished;
pub(crate) mod receipts;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

pub use finished::{FinishedGame, FinishedSeat, is_even_start};
use futures_util::FutureExt;
use parlor_accounts::{AfterCommit, async_trait};
use parlor_base::{ApiError, ApiResult, Bus, Millis, Outlet, Subject};
use parlor_cluster::roles::JOBS;
use parlor_store::Store;
use receipts::Receipt;
use sea_orm::{DatabaseTransaction, EntityTrait, QuerySelect, TransactionTrait};

use crate::cluster::serves;
use crate::room::Room;
use crate::storage::rows::{result, table};
use crate::{Tables, no_such_table, refused};

const BATCH: u64 = 50;
/// Results are also looked for this often, in case the hint on the bus was lost.
const LOOK_EVERY: Duration = Duration::from_secs(30);
/// A result that fails is tried again after this long, doubled each time up to the longest wait.
const FIRST_WAIT: Millis = 2_000;
const LONGEST_WAIT: Millis = 60 * 60 * 1000;

/// A feature that acts on every finished game, exactly once.
///
/// Games come in the order in which they finished, except that one that fails is put off and holds up no other.
#[async_trait]
pub trait Consumer: Send + Sync + 'static {
    /// What [`Self::study`] finds out; `()` if there is nothing to.
    type Findings: Default + Send;

    /// For slow work, such as replaying the log, which would hold up every writer if it were done in the transaction.
    /// It may be repeated, and must not depend on who the players are: a guest may sign in meanwhile.
    async fn study(&self, _game: &FinishedGame) -> ApiResult<Self::Findings> {
        Ok(Default::default())
    }

    /// Runs in the transaction that signs the receipt, and an error undoes both. It must run every statement that
    /// writes on that transaction, and leave messages to [`AfterCommit`].
    async fn apply(
        &self,
        transaction: &DatabaseTransaction,
        game: &FinishedGame,
        findings: Self::Findings,
        after: &mut AfterCommit,
    ) -> ApiResult<()>;
}

impl Tables {
    /// Carries the table's occasion, or `null`, whenever a game has ended, with a result or without.
    pub fn endings() -> Subject {
        Subject::named("endings")
    }

    /// Whether a table's game has finished, and this consumer has yet to take it.
    pub async fn is_pending(&self, consumer: &str, table_id: &str) -> ApiResult<bool> {
        Ok(receipts::is_unsigned(self.0.storage.reader(), consumer, table_id).await?)
    }

    /// Hands every finished game to a consumer, those from before it existed too. Its name must never change.
    pub async fn consume(&self, name: &'static str, consumer: impl Consumer) -> ApiResult<()> {
        let (store, bus) = (self.0.storage.store().clone(), self.0.announcer.bus().clone());
        let outbox = Arc::new(Outbox { tables: self.clone(), store, bus, name, consumer });
        if !receipts::enrol(outbox.store.writer(), name).await? {
            receipts::backfill(outbox.store.writer(), name).await?;
            tokio::spawn(outbox.clone().finish_enrolling());
        }
        if serves(self.0.node.as_ref(), JOBS) {
            tokio::spawn(outbox.keep_delivering());
        }
        Ok(())
    }
}

struct Outbox<C> {
    tables: Tables,
    store: Store,
    bus: Bus,
    name: &'static str,
    consumer: C,
}

impl<C: Consumer> Outbox<C> {
    /// Another node may have been committing a result while this consumer enrolled, each unseen by the other.
    async fn finish_enrolling(self: Arc<Self>) -> ApiResult<()> {
        let clock = &self.tables.0.clock;
        clock.sleep_until(clock.after(LOOK_EVERY)).await;
        receipts::backfill(self.store.writer(), self.name).await?;
        Ok(receipts::mark_caught_up(self.store.writer(), self.name).await?)
    }

    async fn keep_delivering(self: Arc<Self>) {
        let clock = &self.tables.0.clock;
        loop {
            let (outlet, mut hints) = Outlet::open();
            let _listening = self.bus.subscribe(Tables::endings(), outlet);
            let (soon, at_the_latest) = (clock.now() + FIRST_WAIT, clock.after(LOOK_EVERY));
            let next = self.deliver_due().await.unwrap_or(Some(soon));
            tokio::select! {
                _ = hints.take() => {}
                () = clock.sleep_until(next.map_or(at_the_latest, |next| next.min(at_the_latest))) => {}
            }
        }
    }

    /// Returns when the next result is due, if one waits.
    async fn deliver_due(&self) -> ApiResult<Option<Millis>> {
        let clock = &self.tables.0.clock;
        loop {
            let pending = receipts::pending(self.store.reader(), self.name, BATCH).await?;
            if pending.is_empty() {
                return Ok(None);
            }
            for receipt in pending {
                let began = clock.now();
                if receipt.due_at > Some(began) {
                    return Ok(receipt.due_at);
                }
                if !matches!(AssertUnwindSafe(self.deliver(&receipt)).catch_unwind().await, Ok(Ok(()))) {
                    tracing::error!(consumer = self.name, table = receipt.table_id, "a result is put off");
                    let wait = (FIRST_WAIT << receipt.failures.clamp(0, 20)).min(LONGEST_WAIT);
                    receipt.postpone(self.store.writer(), began + wait).await?;
                }
            }
        }
    }

    async fn deliver(&self, receipt: &Receipt) -> ApiResult<()> {
        let (id, shared) = (&receipt.table_id, &self.tables.0);
        let stored = shared.storage.find(id).await?.ok_or_else(no_such_table)?;
        let result = result::Entity::find_by_id(id).one(self.store.reader()).await?.ok_or_else(no_such_table)?;
        let title = shared.catalog.get(&stored.room.game).map_err(refused)?;
        let log: Arc<[_]> = shared.storage.log(id, stored.revision).await?.into();
        let times = (shared.storage.started_at(id).await?.unwrap_or(result.finished_at), result.finished_at);
        let game_in = |room| FinishedGame::of(id, room, title.clone(), times, log.clone());
        let findings = self.consumer.study(&game_in(stored.room)?).await?;

        let (transaction, mut after) = (self.store.writer().begin().await?, AfterCommit::default());
        // The people are read again under a lock, so that a merge or a deletion comes wholly before this or after it.
        let row = table::Entity::find_by_id(id).lock_shared().one(&transaction).await?.ok_or_else(no_such_table)?;
        let room: Room = serde_json::from_str(&row.room).map_err(ApiError::internal)?;
        if receipt.sign(&transaction).await? {
            self.consumer.apply(&transaction, &game_in(room)?, findings, &mut after).await?;
        }
        after.commit(transaction).await
    }
}
