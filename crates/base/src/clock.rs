//! The time of day, which a test can move on.

use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};

use tokio::sync::watch;

/// Milliseconds since 1970, UTC.
pub type Millis = i64;

/// The system's time, plus whatever has been skipped. Clones share one time.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    skipped: watch::Sender<Millis>,
}

impl Clock {
    pub fn now(&self) -> Millis {
        let since_1970 = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        since_1970.as_millis() as Millis + *self.skipped.borrow()
    }

    /// Milliseconds from no particular moment. Unlike `now`, it takes no notice when the machine's time is set, and on
    /// most systems it stands still while the machine sleeps.
    pub fn steady(&self) -> Millis {
        static ORIGIN: LazyLock<Instant> = LazyLock::new(Instant::now);
        ORIGIN.elapsed().as_millis() as Millis + *self.skipped.borrow()
    }

    /// The time that it will be after this long.
    pub fn after(&self, wait: Duration) -> Millis {
        self.now() + wait.as_millis() as Millis
    }

    pub async fn sleep_until(&self, deadline: Millis) {
        let mut skips = self.skipped.subscribe();
        while let Ok(left @ 1..) = u64::try_from(deadline - self.now()) {
            tokio::time::timeout(Duration::from_millis(left), skips.changed()).await.ok();
        }
    }

    /// Moves the time on, waking whatever sleeps until then.
    pub fn skip(&self, time: Duration) {
        self.skipped.send_modify(|skipped| *skipped += time.as_millis() as Millis);
    }
}
