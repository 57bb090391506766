//! Stopping in good order.

use tokio::sync::watch;

/// Tells a site that it is about to stop. Clones share one state.
#[derive(Clone, Default)]
pub struct Shutdown(watch::Sender<bool>);

impl Shutdown {
    /// The site is no longer ready, and each socket closes once it has answered what it has heard.
    pub fn begin(&self) {
        self.0.send_replace(true);
    }

    pub fn has_begun(&self) -> bool {
        *self.0.borrow()
    }

    /// Waits until every socket has closed.
    pub async fn sockets_closed(&self) {
        self.0.closed().await;
    }

    /// Each socket holds one for as long as it is open.
    pub(crate) fn notice(&self) -> watch::Receiver<bool> {
        self.0.subscribe()
    }

    pub(crate) fn open_sockets(&self) -> usize {
        self.0.receiver_count()
    }
}
