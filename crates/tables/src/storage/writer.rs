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
const PACE: Duration = Duration::from_millis(12);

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
                let results = commit_each(&store, &changes, node.as_deref()).await;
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

async fn commit(store: &Store, changes: &[Change], node: Option<&str>) -> ApiResult<bool> {
    let writing = async {
        let transaction = store.writer().begin().await?;
        let stored = write_all(&transaction, changes, node).await?;
        if stored { transaction.commit().await } else { transaction.rollback().await }.map(|()| stored)
    };
    Ok(timeout(PATIENCE, writing).await.unwrap_or_else(|_| Err(DbErr::Custom("it does not answer".into())))?)
}

/// A change that is fenced off must fail alone, so a batch with one in it is halved until that stands alone.
async fn commit_each(store: &Store, changes: &[Change], node: Option<&str>) -> Vec<ApiResult<()>> {
    let (mut results, mut parts) = (Vec::with_capacity(changes.len()), vec![changes]);
    while let Some(part) = parts.pop() {
        match (commit(store, part, node).await, part) {
            (Ok(true), _) => results.resize(results.len() + part.len(), Ok(())),
            (Ok(false), [stale]) => {
                results.push(Err(DbErr::Custom(format!("table {} was changed by another writer", stale.id)).into()));
            }
            (Ok(false), _) => {
                let (first, second) = part.split_at(part.len() / 2);
                parts.extend([second, first]);
            }
            (Err(error), _) => {
                results.resize(changes.len(), Err(error));
                break;
            }
        }
    }
    results
}

#[cfg(test)]
mod tests {
    use parlor_rules::SeatSet;
    use sea_orm::{ConnectionTrait, EntityTrait, QueryOrder};

    use super::*;
    use crate::storage::rows::table;

    const SEED: &str = "
        WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 6)
        INSERT INTO tables (id, code, game, status, listed, room, revision, to_move, created_at, active_at)
        SELECT i, i, 'game', 'playing', false, '', CASE WHEN i IN (2, 6) THEN 5 ELSE 0 END, 0, 0, 0 FROM n";

    #[tokio::test]
    async fn changes_that_are_fenced_off_fail_alone_and_the_others_count_once() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("parlor.db")).await.unwrap();
        store.writer().execute_unprepared(SEED).await.unwrap();
        let change = |id: u8| Change {
            id: id.to_string(),
            revision: 0,
            at: 0,
            public: false,
            to_move: SeatSet::EMPTY,
            timing: None,
            wake_at: None,
            notices: Vec::new(),
            step: None,
            room: None,
            spawn: None,
        };
        let results = commit_each(&store, &(0..7).map(change).collect::<Vec<_>>(), None).await;
        assert_eq!(results.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, true, false, true, true, true, false]);
        let rows = table::Entity::find().order_by_asc(table::Column::Id).all(store.reader()).await.unwrap();
        assert_eq!(rows.iter().map(|row| row.revision).collect::<Vec<_>>(), [1, 1, 5, 1, 1, 1, 5]);
    }
}
