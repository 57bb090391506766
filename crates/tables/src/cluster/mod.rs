//! Tables in a cluster. Each has one owner, and any node can reach it.

mod answering;
mod asking;
mod roaming;

pub use asking::Directory;
use axum::http::StatusCode;
use parlor_base::{ApiError, ApiResult, Problem};
use parlor_cluster::{Node, Peer};
pub use roaming::Roaming;
use serde::{Deserialize, Serialize};
use tokio::sync::watch;

use crate::{Answer, Request, Viewing};

/// The services that a node offers to the others.
const TABLES: &str = "tables";
pub const BOTS: &str = "bots";

/// A call to a table's owner.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Errand {
    Ask { table: String, request: Request },
    Watch { table: String, viewing: Viewing, outlet: usize },
}

fn encode(answer: ApiResult<Answer>) -> Vec<u8> {
    serde_json::to_vec(&answer.map_err(|error| (error.status.as_u16(), error.problem))).expect("it is plain data")
}

fn decode(bytes: &[u8]) -> ApiResult<Answer> {
    // The cause might quote a hidden card.
    let unreadable = |_| ApiError::internal("another node's answer cannot be read");
    let answer: Result<Answer, (u16, Problem)> = serde_json::from_slice(bytes).map_err(unreadable)?;
    answer
        .map_err(|(status, problem)| ApiError { status: status.try_into().unwrap_or(StatusCode::BAD_GATEWAY), problem })
}

/// Whether this process has a role. One that is alone has them all.
pub fn serves(node: Option<&Node>, role: &str) -> bool {
    node.is_none_or(|node| node.roles().has(role))
}

/// The node to ask: the owner, or else the one that is to become it.
fn home(node: &Node, id: &str, game: &str, owner: Option<&str>) -> Option<Peer> {
    owner.and_then(|owner| node.peer(owner)).or_else(|| node.pick(game, id))
}

pub fn is_ours(node: &Node, id: &str, game: &str, owner: Option<&str>) -> bool {
    home(node, id, game, owner).is_some_and(|home| home.id == node.id())
}

/// The answer of a node that does not have the table, and has done nothing. It never reaches a client.
pub fn moved() -> ApiError {
    ApiError::new(StatusCode::MISDIRECTED_REQUEST, "unavailable", "another server has this table")
}

pub fn has_moved(error: &ApiError) -> bool {
    error.status == StatusCode::MISDIRECTED_REQUEST
}

/// Word of each change in the cluster. A process that is alone never gets any.
pub struct News(Option<watch::Receiver<()>>);

impl News {
    pub fn of(node: Option<&Node>) -> Self {
        Self(node.map(Node::changes))
    }

    pub async fn next(&mut self) {
        match &mut self.0 {
            Some(changes) => changes.changed().await.unwrap_or(()),
            None => std::future::pending().await,
        }
    }
}
