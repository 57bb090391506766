//! The backups that a running server takes: each night, and when the operator asks.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use chrono::{DateTime, Local, TimeZone, Timelike};
use parlor_base::{Clock, Millis};
use parlor_store::Store;
use sea_orm::DbErr;
use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::{BackupSettings, Folder, create};

/// When the next nightly backup is due. Whichever server moves it on takes that backup, and meanwhile keeps its
/// session there too, after a space.
const DUE: &str = "backup_due";
/// Why the latest backup failed, if it did.
const PROBLEM: &str = "backup_problem";
/// A backup that fails, or whose server dies, is tried again after this long.
const RETRY: Duration = Duration::from_hours(1);
/// A sleep does not notice that the machine was suspended, so none is longer than this.
const NAP: Duration = Duration::from_mins(10);

#[derive(Clone)]
pub struct Backups(Arc<Shared>);

struct Shared {
    settings: BackupSettings,
    store: Store,
    clock: Clock,
    busy: Arc<Mutex<()>>,
}

pub struct State {
    pub running: bool,
    pub next_at: Option<Millis>,
    pub problem: Option<String>,
}

pub async fn last_problem(store: &Store) -> Result<Option<String>, DbErr> {
    store.value(PROBLEM).await
}

impl Backups {
    pub async fn start(settings: BackupSettings, store: Store, clock: Clock) -> Result<Self, DbErr> {
        let backups = Self(Arc::new(Shared { settings, store, clock, busy: Arc::default() }));
        // A night that was missed stays due, and is made up for now. Otherwise the hour may have been changed.
        let (store, now) = (&backups.0.store, backups.0.clock.now());
        if backups.due().await?.is_none_or(|due| due > backups.0.clock.after(RETRY)) {
            store.set_value(DUE, Some(&backups.next_night(now).to_string())).await?;
        }
        Ok(backups)
    }

    pub fn settings(&self) -> &BackupSettings {
        &self.0.settings
    }

    pub fn folder(&self) -> Folder {
        Folder(self.0.settings.folder.clone())
    }

    pub async fn state(&self) -> Result<State, DbErr> {
        // In this order, a backup that has been claimed is either running or has left its outcome.
        let (due, here) = (self.0.store.value(DUE).await?.unwrap_or_default(), self.0.busy.try_lock().is_err());
        let elsewhere = match due.split_once(' ') {
            Some((_, taker)) if self.0.store.session().is_some() => {
                self.0.store.other_servers().await?.iter().any(|session| session == taker)
            }
            _ => false,
        };
        Ok(State { running: here || elsewhere, next_at: time_in(&due), problem: last_problem(&self.0.store).await? })
    }

    /// Begins a backup, unless one is under way.
    pub fn take_now(&self) {
        if let Ok(turn) = self.0.busy.clone().try_lock_owned() {
            let backups = self.clone();
            tokio::spawn(async move { backups.take(&turn).await });
        }
    }

    async fn due(&self) -> Result<Option<Millis>, DbErr> {
        Ok(self.0.store.value(DUE).await?.as_deref().and_then(time_in))
    }

    fn next_night(&self, after: Millis) -> Millis {
        next_hour(&Local, after, self.0.settings.hour)
    }

    /// Takes the nightly backups, for ever.
    pub async fn keep_nights(self) {
        loop {
            let nap = self.0.clock.after(NAP);
            let due =
                self.take_if_due().await.inspect_err(|cause| tracing::error!(%cause, "the nightly backup is held up"));
            self.0.clock.sleep_until(due.map_or(nap, |due| due.min(nap))).await;
        }
    }

    /// Returns when to look again.
    async fn take_if_due(&self) -> Result<Millis, DbErr> {
        let Shared { store, clock, .. } = &*self.0;
        let stored = store.value(DUE).await?.unwrap_or_default();
        let (due, retry) = (time_in(&stored).unwrap_or(Millis::MAX), clock.after(RETRY));
        if due > clock.now() {
            return Ok(due);
        }
        let turn = self.0.busy.clone().lock_owned().await;
        if !store.swap_value(DUE, &stored, &format!("{retry} {}", store.session().unwrap_or_default())).await? {
            return Ok(retry);
        }
        let next = if self.take(&turn).await { self.next_night(clock.now()) } else { retry };
        store.set_value(DUE, Some(&next.to_string())).await.map(|()| next)
    }

    async fn take(&self, _turn: &OwnedMutexGuard<()>) -> bool {
        let problem = self.write().await.err().map(|error| format!("{error:#}"));
        if let Some(cause) = &problem {
            tracing::error!(cause, "a backup failed");
        }
        // On a full disk even this fails, and the log alone tells of it.
        self.0.store.set_value(PROBLEM, problem.as_deref()).await.ok();
        problem.is_none()
    }

    /// Old backups go only once a new one is there.
    async fn write(&self) -> anyhow::Result<()> {
        let (Shared { settings, store, clock, .. }, folder) = (&*self.0, self.folder());
        let (now, unusable) = (clock.now(), || format!("cannot write in {}", folder.0.display()));
        let path = folder.place(now).with_context(unusable)?;
        let contents = create(store, &settings.keys, &path, now, || {}).await.with_context(unusable)?;
        tracing::info!(file = %path.display(), rows = contents.rows, "a backup was taken");
        folder.prune(now, settings.days).context("old backups cannot be removed")
    }
}

fn time_in(due: &str) -> Option<Millis> {
    due.split(' ').next()?.parse().ok()
}

/// The next time that a day reaches an hour in a time zone. Where the clocks skip that hour, it is the one after.
fn next_hour(zone: &impl TimeZone, after: Millis, hour: u8) -> Millis {
    // Every zone's hours begin on a quarter of a UTC hour.
    const QUARTER: Millis = 15 * 60 * 1000;
    let day_of = |time: Millis| {
        let local = DateTime::from_timestamp_millis(time).unwrap_or_default().with_timezone(zone).naive_local();
        (local.date(), local.hour() >= hour.into())
    };
    let now = day_of(after);
    let mut quarters = (after / QUARTER + 1..).map(|quarter| quarter * QUARTER);
    quarters.find(|&time| day_of(time).1 && day_of(time) > now).expect("every day has its hours")
}

#[cfg(test)]
mod tests {
    use chrono::FixedOffset;

    use super::*;

    #[test]
    fn a_night_falls_on_the_hour_of_the_machines_own_zone() {
        for (now, hour, next) in [
            ("2030-03-01T01:59:59+05:45", 2, "2030-03-01T02:00:00+05:45"),
            ("2030-03-01T02:00:00+05:45", 2, "2030-03-02T02:00:00+05:45"),
            ("2030-03-01T23:30:00-08:00", 0, "2030-03-02T00:00:00-08:00"),
            ("2030-03-01T00:00:00+13:00", 23, "2030-03-01T23:00:00+13:00"),
        ] {
            let [now, next] = [now, next].map(|time| DateTime::<FixedOffset>::parse_from_rfc3339(time).unwrap());
            assert_eq!(next_hour(now.offset(), now.timestamp_millis(), hour), next.timestamp_millis(), "{now}");
        }
    }
}
