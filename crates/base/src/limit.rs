//! Limits on how often something may be done.

use std::hash::Hash;
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use axum::http::StatusCode;
use governor::clock::Clock as _;
use governor::{DefaultKeyedRateLimiter, Quota};

use crate::{ApiError, ApiResult};

/// Whether limits on rates and counts apply. Benchmarks and some tests turn them off; limits on size always hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limits {
    On,
    Off,
}

/// So many at once, and then one more each period.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: u32,
    pub period: Duration,
}

/// Applies one rate to each key by itself.
pub struct Limiter<K: Hash + Eq + Clone> {
    keys: Option<DefaultKeyedRateLimiter<K>>,
    checks: AtomicU32,
}

impl<K: Hash + Eq + Clone> Limiter<K> {
    /// Keys that have their whole allowance back are forgotten once in this many checks.
    const SWEEP_EVERY: u32 = 4096;

    pub fn new(rate: Rate, limits: Limits) -> Self {
        let quota = Quota::with_period(rate.period).zip(NonZeroU32::new(rate.burst)).expect("a rate is above zero");
        let keys = (limits == Limits::On).then(|| DefaultKeyedRateLimiter::keyed(quota.0.allow_burst(quota.1)));
        Self { keys, checks: AtomicU32::new(1) }
    }

    /// Counts one use, or refuses it and says how long to wait.
    pub fn check(&self, key: &K) -> ApiResult<()> {
        let Some(keys) = &self.keys else { return Ok(()) };
        if self.checks.fetch_add(1, Ordering::Relaxed).is_multiple_of(Self::SWEEP_EVERY) {
            keys.retain_recent();
        }
        keys.check_key(key).map_err(|until| {
            let seconds = until.wait_time_from(keys.clock().now()).as_secs() + 1;
            let message = format!("too many requests; try again in {seconds} s");
            ApiError::new(StatusCode::TOO_MANY_REQUESTS, "rate_limited", message).with("retry_seconds", seconds)
        })
    }
}
