//! Finding a table's owner, and waiting out a change of owner.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use parlor_base::{ApiError, ApiResult, Outlet};
use parlor_cluster::{Call, Node, Peer, Silence};

use super::{Errand, TABLES, decode, has_moved, home, moved};
use crate::{Answer, Request, Tables};

/// The wait before the second try. It doubles, up to the longest.
const FIRST_WAIT: Duration = Duration::from_millis(20);
const LONGEST_WAIT: Duration = Duration::from_millis(500);
/// A request waits for a takeover, and this much longer.
const SPARE_TIME: Duration = Duration::from_secs(5);
const DIRECTORY_LIMIT: usize = 100_000;

/// The node that was last asked for each table, which saves asking the database. A wrong entry costs one more try.
#[derive(Default)]
pub struct Directory(Mutex<HashMap<String, String>>);

pub(super) enum Whereabouts {
    Here,
    At(Peer),
}

/// The tries at reaching one table.
pub(super) struct Quest<'a> {
    tables: &'a Tables,
    node: &'a Node,
    id: &'a str,
    wait: Option<Duration>,
    until: Instant,
}

impl<'a> Quest<'a> {
    pub fn begin(tables: &'a Tables, node: &'a Node, id: &'a str) -> Self {
        Self { tables, node, id, wait: None, until: Instant::now() + node.takeover_time() + SPARE_TIME }
    }

    /// Where to try next.
    pub async fn next(&mut self) -> ApiResult<Whereabouts> {
        let (shared, node) = (&self.tables.0, self.node);
        loop {
            match self.wait.replace(self.wait.map_or(FIRST_WAIT, |wait| LONGEST_WAIT.min(2 * wait))) {
                None if shared.registry.is_loaded(self.id) => return Ok(Whereabouts::Here),
                None => {
                    let known = shared.directory.0.lock().get(self.id).cloned();
                    if let Some(peer) = known.and_then(|known| node.peer(&known)) {
                        return Ok(Whereabouts::At(peer));
                    }
                }
                Some(_) if Instant::now() >= self.until => {
                    return Err(ApiError::unavailable("this game's servers do not answer; try again shortly"));
                }
                Some(wait) => tokio::time::sleep(wait).await,
            }
            let (game, owner) = shared.storage.whereabouts(self.id).await?;
            let Some(peer) = home(node, self.id, &game, owner.as_deref()) else { continue };
            let mut directory = shared.directory.0.lock();
            if peer.id == node.id() {
                directory.remove(self.id);
                return Ok(Whereabouts::Here);
            }
            if directory.len() >= DIRECTORY_LIMIT {
                directory.clear();
            }
            directory.insert(self.id.into(), peer.id.clone());
            return Ok(Whereabouts::At(peer));
        }
    }

    pub fn call(&self, peer: &Peer, errand: &Errand, outlet: Option<Outlet>) -> Call {
        self.node.call(peer, TABLES, serde_json::to_vec(errand).expect("an errand is plain data"), outlet)
    }
}

/// A call's answer, or [`moved`] if it may be tried again.
pub(super) async fn hear(call: &mut Call, is_repeatable: bool) -> ApiResult<Answer> {
    match call.answer().await {
        Ok(answer) => decode(&answer),
        Err(Silence::Uncertain) if !is_repeatable => {
            Err(ApiError::unavailable("this table's server was lost before it answered; see whether it was done"))
        }
        Err(_) => Err(moved()),
    }
}

impl Tables {
    pub(crate) async fn ask_owner(&self, node: &Node, id: &str, request: Request) -> ApiResult<Answer> {
        let mut quest = Quest::begin(self, node, id);
        if request.is_errand() {
            quest.until = Instant::now() + LONGEST_WAIT;
        }
        loop {
            let answer = match quest.next().await? {
                Whereabouts::Here => self.ask_here(id, request.clone()).await,
                Whereabouts::At(peer) => {
                    let errand = Errand::Ask { table: id.into(), request: request.clone() };
                    hear(&mut quest.call(&peer, &errand, None), request.is_repeatable()).await
                }
            };
            if !answer.as_ref().is_err_and(has_moved) {
                return answer;
            }
        }
    }
}
