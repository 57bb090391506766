//! A real server on a loopback port with a real database, and people who call it.

mod caller;
mod ground;
mod program;
mod sealing;
mod services;
mod site;
mod socket;
mod studying;
mod table;

use std::time::Duration;

pub use caller::{Answer, Caller};
pub use program::{Served, free_port, parlor, run};
pub use sealing::{gzip, seal, unseal};
pub use services::{Nats, Postgres};
pub use site::Site;
pub use socket::Socket;
pub use studying::{hasty, short_games};
pub use table::{Table, mover};

/// No test waits for time to pass. This only turns a hang into a failure.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Every test account's.
pub const PASSWORD: &str = "correct horse battery";

/// Asks until there is an answer.
pub async fn eventually<T>(mut ask: impl AsyncFnMut() -> Option<T>) -> T {
    let asking = async {
        loop {
            match ask().await {
                Some(answer) => return answer,
                None => tokio::time::sleep(Duration::from_millis(5)).await,
            }
        }
    };
    tokio::time::timeout(PATIENCE, asking).await.expect("it never happened")
}
