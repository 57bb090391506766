//! The time that the site has been running, over all its restarts.
//!
//! Deadlines are kept in this time rather than in the time of day. While the site is down it stands still, which shifts
//! every deadline by the gap without touching any. It also stands still while nothing can be stored, as on a full
//! disk, since nobody can move then.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use parlor_base::{Clock, Millis};
use parlor_store::Store;
use sea_orm::sea_query::OnConflict;
use sea_orm::{DbErr, EntityTrait, IntoActiveModel};

use crate::storage::rows::uptime;

/// A crash loses at most this much uptime, which is a gift to whoever was to move.
const HEARTBEAT: Duration = Duration::from_secs(5);
const ROW: i32 = 1;

#[derive(Clone)]
pub struct Uptime {
    clock: Clock,
    course: Arc<Mutex<Course>>,
}

#[derive(Clone, Copy)]
enum Course {
    /// This far ahead of the steady clock.
    Running(Millis),
    Stopped(Millis),
}

impl Uptime {
    /// Goes on from the last heartbeat, and starts the heart again.
    pub async fn resume(store: Store, clock: Clock) -> Result<Self, DbErr> {
        let stored = uptime::Entity::find_by_id(ROW).one(store.reader()).await?.map_or(0, |row| row.uptime);
        let uptime = Self { course: Arc::new(Mutex::new(Course::Running(stored - clock.steady()))), clock };
        tokio::spawn(uptime.clone().beat(store));
        Ok(uptime)
    }

    pub fn now(&self) -> Millis {
        match *self.course.lock() {
            Course::Running(offset) => offset + self.clock.steady(),
            Course::Stopped(at) => at,
        }
    }

    /// Whether the last heartbeat was stored.
    pub fn is_running(&self) -> bool {
        matches!(*self.course.lock(), Course::Running(_))
    }

    fn set_running(&self, running: bool) {
        let mut course = self.course.lock();
        *course = match (*course, running) {
            (Course::Running(offset), false) => Course::Stopped(offset + self.clock.steady()),
            (Course::Stopped(at), true) => Course::Running(at - self.clock.steady()),
            (unchanged, _) => unchanged,
        };
    }

    async fn beat(self, store: Store) {
        loop {
            let next = self.clock.after(HEARTBEAT);
            let row = uptime::Model { id: ROW, uptime: self.now(), beat_at: self.clock.now() };
            let replace = OnConflict::column(uptime::Column::Id)
                .update_columns([uptime::Column::Uptime, uptime::Column::BeatAt])
                .to_owned();
            let insert = uptime::Entity::insert(row.into_active_model()).on_conflict(replace);
            let stored = insert.exec_without_returning(store.writer()).await;
            self.set_running(stored.is_ok());
            if let Err(cause) = stored {
                tracing::warn!(%cause, "the heartbeat was not stored, and the games' clocks stand still");
            }
            self.clock.sleep_until(next).await;
        }
    }
}
