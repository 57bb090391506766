//! Reviews in the database. A node leases the oldest that is not done, and saves its verdicts as it goes.

use std::time::Duration;

use parlor_base::{ApiError, ApiResult};
use parlor_store::entity;
use sea_orm::ActiveValue::Set;
use sea_orm::{ColumnTrait, EntityTrait, IntoActiveModel, PaginatorTrait, QueryFilter, QueryOrder, Select};

use super::{MoveVerdict, Review, ReviewStatus};
use crate::Replays;

/// The most reviews that may wait.
const QUEUE_LIMIT: u64 = 200;
/// A review whose node has saved nothing for this long is taken over.
const LEASE: Duration = Duration::from_secs(30);

const PENDING: &str = "pending";
const DONE: &str = "done";
const FAILED: &str = "failed";

entity!(row "reviews" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub table_id: String,
    pub status: String,
    pub asked_at: i64,
    /// Counts the leases. Only the holder of the latest can save.
    pub claim: i64,
    pub leased_until: i64,
    pub moves: i32,
    pub verdicts: String,
});

/// A leased review.
pub(super) struct Job {
    pub table: String,
    claim: i64,
    pub verdicts: Vec<MoveVerdict>,
}

fn pending() -> Select<row::Entity> {
    row::Entity::find().filter(row::Column::Status.eq(PENDING))
}

/// Carries a hint whenever a review is asked for.
pub(super) fn asked() -> parlor_base::Subject {
    parlor_base::Subject::named("reviews")
}

impl Replays {
    pub(super) async fn review_of(&self, id: &str) -> ApiResult<Review> {
        let db = self.0.store.reader();
        let Some(row) = row::Entity::find_by_id(id).one(db).await? else {
            return Ok(Review { status: ReviewStatus::Unasked, ahead: 0, judged: 0, moves: 0, verdicts: Vec::new() });
        };
        let status = match row.status.as_str() {
            DONE => ReviewStatus::Done,
            FAILED => ReviewStatus::Failed,
            _ if row.leased_until > self.0.clock.now() => ReviewStatus::Working,
            _ => ReviewStatus::Waiting,
        };
        let ahead = match status {
            ReviewStatus::Waiting => pending().filter(row::Column::AskedAt.lt(row.asked_at)).count(db).await?,
            _ => 0,
        };
        let verdicts: Vec<MoveVerdict> = serde_json::from_str(&row.verdicts).map_err(ApiError::internal)?;
        let judged = verdicts.len();
        let verdicts = if status == ReviewStatus::Done { verdicts } else { Vec::new() };
        Ok(Review { status, ahead, judged, moves: row.moves as usize, verdicts })
    }

    pub(super) async fn enqueue(&self, id: &str) -> ApiResult<()> {
        if pending().count(self.0.store.reader()).await? >= QUEUE_LIMIT {
            return Err(ApiError::conflict("reviews_busy", "too many reviews are waiting; ask again later"));
        }
        let (db, asked_at) = (self.0.store.writer(), self.0.clock.now());
        let (table_id, status, verdicts) = (id.into(), PENDING.into(), "[]".into());
        let new = row::Model { table_id, status, asked_at, claim: 0, leased_until: 0, moves: 0, verdicts };
        row::Entity::insert(new.into_active_model()).on_conflict_do_nothing().exec_without_returning(db).await?;
        let again = row::ActiveModel {
            status: Set(PENDING.into()),
            asked_at: Set(asked_at),
            leased_until: Set(0),
            ..Default::default()
        };
        let failed = row::Entity::update_many().filter(row::Column::Status.eq(FAILED));
        failed.filter(row::Column::TableId.eq(id)).set(again).exec(db).await?;
        self.0.bus.publish(&asked(), &());
        Ok(())
    }

    /// Leases the oldest review that no node is working on.
    pub(super) async fn claim(&self) -> ApiResult<Option<Job>> {
        loop {
            let free = || row::Column::LeasedUntil.lte(self.0.clock.now());
            let oldest = pending().filter(free()).order_by_asc(row::Column::AskedAt).one(self.0.store.reader()).await?;
            let Some(row) = oldest else { return Ok(None) };
            let lease = row::ActiveModel {
                claim: Set(row.claim + 1),
                leased_until: Set(self.0.clock.after(LEASE)),
                ..Default::default()
            };
            if self.update(&row.table_id, row.claim, lease).await? {
                let verdicts = serde_json::from_str(&row.verdicts).unwrap_or_default();
                return Ok(Some(Job { table: row.table_id, claim: row.claim + 1, verdicts }));
            }
        }
    }

    /// Stores the verdicts so far and renews the lease. False if another node has taken the review over.
    pub(super) async fn save(&self, job: &Job, moves: usize) -> ApiResult<bool> {
        let progress = row::ActiveModel {
            status: Set(if job.verdicts.len() >= moves { DONE } else { PENDING }.into()),
            leased_until: Set(self.0.clock.after(LEASE)),
            moves: Set(moves as i32),
            verdicts: Set(serde_json::to_string(&job.verdicts).map_err(ApiError::internal)?),
            ..Default::default()
        };
        self.update(&job.table, job.claim, progress).await
    }

    pub(super) async fn give_up(&self, job: &Job) -> ApiResult<bool> {
        self.update(&job.table, job.claim, row::ActiveModel { status: Set(FAILED.into()), ..Default::default() }).await
    }

    async fn update(&self, id: &str, claim: i64, change: row::ActiveModel) -> ApiResult<bool> {
        let unfinished = row::Entity::update_many().filter(row::Column::Status.eq(PENDING));
        let ours = unfinished.filter(row::Column::TableId.eq(id)).filter(row::Column::Claim.eq(claim));
        Ok(ours.set(change).exec(self.0.store.writer()).await?.rows_affected == 1)
    }
}
