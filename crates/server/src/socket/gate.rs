//! Limits on sockets: how many from one address, and how fast each may talk.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::http::StatusCode;
use parking_lot::Mutex;
use parlor_base::{ApiError, ApiResult, ClientAddress, Limiter, Limits, Rate};

const SOCKETS_PER_ADDRESS: usize = 500;
const MESSAGES: Rate = Rate { burst: 200, period: Duration::from_millis(20) };

pub struct Gate(Arc<Counts>);

struct Counts {
    limits: Limits,
    open: Mutex<HashMap<ClientAddress, usize>>,
    messages: Limiter<u64>,
    last_key: AtomicU64,
}

/// One socket's place among those of its address.
pub struct Pass {
    counts: Arc<Counts>,
    from: ClientAddress,
    key: u64,
}

impl Gate {
    pub fn new(limits: Limits) -> Self {
        let messages = Limiter::new(MESSAGES, limits);
        Self(Arc::new(Counts { limits, open: Mutex::default(), messages, last_key: AtomicU64::new(0) }))
    }

    pub fn enter(&self, from: ClientAddress) -> ApiResult<Pass> {
        let mut open = self.0.open.lock();
        let count = open.entry(from).or_default();
        if self.0.limits == Limits::On && *count >= SOCKETS_PER_ADDRESS {
            let message = format!("one address may have at most {SOCKETS_PER_ADDRESS} sockets open");
            return Err(ApiError::new(StatusCode::TOO_MANY_REQUESTS, "too_many_sockets", message));
        }
        *count += 1;
        Ok(Pass { counts: self.0.clone(), from, key: self.0.last_key.fetch_add(1, Ordering::Relaxed) })
    }
}

impl Pass {
    pub fn count_message(&self) -> ApiResult<()> {
        self.counts.messages.check(&self.key)
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut open = self.counts.open.lock();
        if let Some(count @ 2..) = open.remove(&self.from) {
            open.insert(self.from, count - 1);
        }
    }
}
