//! One writer commits the changes of many tables together, so that they share the wait for the disk.

use std::time::Duration;

use parlor_base::{ApiError, ApiResult};
use parlor_store::Store;
use sea_orm::{DbErr, TransactionTrait};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until, timeout};

use super::change::write_all;
use super::{Change, PATIENCE};

const BATCH_LIMIT: usize = 512;
/// A commit costs as much processor time as several moves. So once tables have begun to share commits, these begin no
/// more often than this. A table that is alone never waits.
const PACE: Duration = Duration::from_millis(6);

/// Each table has at most one change on its way, which bounds the queue.
pub(super) struct Writer(mpsc::UnboundedSender<(Change, oneshot::Sender<ApiResult<()>>)>);

impl Writer {
    pub fn start(store: Store, node: Option<String>) -> Self {
        let (sender, mut queue) = mpsc::unbounded_channel::<(Change, oneshot::Sender<_>)>();
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while queue.recv_many(&mut batch, BATCH_LIMIT).await > 0 {
                let began = Instant::now();
                let (changes, replies): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
                let writing = timeout(PATIENCE, commit(&store, &changes, node.as_deref()));
                let results = match writing.await.unwrap_or_else(|_| Err(DbErr::Custom("it does not answer".into()))) {
                    Ok(results) => results,
                    Err(error) => vec![Err(error.into()); replies.len()],
                };
                for (reply, result) in replies.into_iter().zip(results) {
                    reply.send(result).ok();
                }
                if changes.len() > 1 && queue.len() < BATCH_LIMIT {
                    sleep_until(began + PACE).await;
                }
            }
        });
        Self(sender)
    }

    pub async fn commit(&self, change: Change) -> ApiResult<()> {
        let (reply, result) = oneshot::channel();
        self.0.send((change, reply)).map_err(ApiError::internal)?;
        result.await.map_err(ApiError::internal)?
    }
}

async fn commit(store: &Store, changes: &[Change], node: Option<&str>) -> Result<Vec<ApiResult<()>>, DbErr> {
    let transaction = store.writer().begin().await?;
    let stored = write_all(&transaction, changes, node).await?;
    transaction.commit().await?;
    // A change that is fenced off has written nothing, and so fails alone.
    let stale = |change: &Change| DbErr::Custom(format!("table {} was changed by another writer", change.id)).into();
    Ok(changes.iter().zip(stored).map(|(change, stored)| stored.then_some(()).ok_or_else(|| stale(change))).collect())
}
