//! Which nodes are alive.
//!
//! Each node counts its heartbeats in its row. Another that has watched that count stand still for the time of a lease
//! removes the row, which ends all the node's leases. A node trusts its own leases only for that long after it began its
//! last stored heartbeat, so it has stopped before any other begins, and no two machines need agree on the time.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use parlor_store::{Store, entity};
use sea_orm::sea_query::{Expr, ExprTrait, SelectStatement};
use sea_orm::{ColumnTrait, DbErr, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder, QuerySelect, QueryTrait};
use sha2::{Digest, Sha256};

use crate::ties::Ties;
use crate::{Node, ROSTER, Roles, SITE_SECRET};
use row::{Column, Entity, Model};

const BEATS_PER_LEASE: u32 = 5;
/// However often it is nudged, a node rests this long between heartbeats.
const LEAST_REST: Duration = Duration::from_millis(50);

entity!(row "nodes" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: String,
    pub roles: String,
    /// Goes up whenever the node may have missed a message.
    pub epoch: i64,
    pub beats: i64,
});

/// A node of the cluster, which may be this one.
#[derive(Clone, Debug, PartialEq)]
pub struct Peer {
    pub id: String,
    pub roles: Roles,
    pub(crate) epoch: i64,
}

impl From<&Model> for Peer {
    fn from(row: &Model) -> Self {
        Self { id: row.id.clone(), roles: Roles::stored(&row.roles), epoch: row.epoch }
    }
}

#[derive(Default)]
pub struct Standing {
    pub epoch: i64,
    pub ties: Ties,
    pub leaving: bool,
    term: u64,
    trusted_until: Option<Instant>,
    peers: Vec<Peer>,
    /// Each node's count of heartbeats, and when it was first seen so.
    sightings: HashMap<String, (i64, Instant)>,
}

/// The ids of the nodes whose leases hold, as a subquery.
pub fn node_ids() -> SelectStatement {
    Entity::find().select_only().column(Column::Id).into_query()
}

/// The nodes as they are listed, for a look from outside.
pub async fn peers(store: &Store) -> Result<Vec<Peer>, DbErr> {
    Ok(Entity::find().all(store.reader()).await?.iter().map(Peer::from).collect())
}

/// Makes restored data a site of its own, which will not talk to the nodes of the site that it was copied from.
pub async fn disband(store: &Store) -> Result<(), DbErr> {
    Entity::delete_many().exec(store.writer()).await?;
    store.forget_secret(SITE_SECRET).await
}

impl Node {
    /// `None` while the others may have given this node up. A lease that was taken in another term no longer holds.
    pub fn term(&self) -> Option<u64> {
        let standing = self.0.standing.lock();
        let trusted = standing.trusted_until.is_some_and(|until| Instant::now() < until);
        (trusted && !standing.leaving).then_some(standing.term)
    }

    /// Whether it has its place in the cluster, and can reach the others.
    pub fn is_ready(&self) -> bool {
        self.0.link.is_up() && self.term().is_some()
    }

    pub fn peer(&self, id: &str) -> Option<Peer> {
        self.0.standing.lock().peers.iter().find(|peer| peer.id == id).cloned()
    }

    /// The other nodes.
    pub fn others(&self) -> Vec<Peer> {
        self.0.standing.lock().peers.iter().filter(|peer| peer.id != self.0.id).cloned().collect()
    }

    /// One of the nodes that have a role. All pick the same for one key, and keys are spread evenly.
    pub fn pick(&self, role: &str, key: &str) -> Option<Peer> {
        let draw = |peer: &&Peer| <[u8; 32]>::from(Sha256::new().chain_update(&peer.id).chain_update(key).finalize());
        self.0.standing.lock().peers.iter().filter(|peer| peer.roles.has(role)).max_by_key(draw).cloned()
    }

    /// Reads the list of nodes soon, as it seems to be out of date.
    pub fn look_again(&self) {
        self.0.nudge.notify_one();
    }

    pub(crate) fn beat_period(&self) -> Duration {
        self.0.lease / BEATS_PER_LEASE
    }

    /// A node without NATS does not beat, so that the others take the tables that they could not reach.
    pub(crate) async fn keep_beating(self) {
        let mut failing = false;
        loop {
            tokio::time::sleep(LEAST_REST).await;
            tokio::time::timeout(self.beat_period().saturating_sub(LEAST_REST), self.0.nudge.notified()).await.ok();
            if self.0.standing.lock().leaving {
                return;
            }
            let fault = match self.0.link.is_up() {
                false => Some("NATS cannot be reached".into()),
                true => match tokio::time::timeout(self.0.lease, self.beat()).await {
                    Ok(outcome) => outcome.err().map(|cause| cause.to_string()),
                    Err(_) => Some("the database does not answer".into()),
                },
            };
            if let Some(cause) = &fault {
                // What has silenced this node may have silenced the others, who get their whole time again.
                self.0.standing.lock().sightings.clear();
                if !failing {
                    tracing::warn!(cause, "this node cannot renew its leases");
                }
            }
            if failing || fault.is_some() {
                self.0.changes.send_replace(());
            }
            failing = fault.is_some();
        }
    }

    pub(crate) async fn beat(&self) -> Result<(), DbErr> {
        let (db, began, had_lapsed) = (self.0.store.pulse(), Instant::now(), self.term().is_none());
        let epoch = self.0.standing.lock().epoch;
        let renew = Entity::update_many()
            .col_expr(Column::Beats, Expr::col(Column::Beats).add(1))
            .col_expr(Column::Epoch, Expr::value(epoch));
        if renew.filter(Column::Id.eq(self.id())).exec(db).await?.rows_affected == 0 {
            self.enter().await?;
        }
        let mut rows = Entity::find().order_by_asc(Column::Id).all(db).await?;
        let reaped = self.reap(&mut rows).await?;

        let peers: Vec<_> = rows.iter().map(Peer::from).collect();
        let mut standing = self.0.standing.lock();
        let own = |peers: &[Peer]| peers.iter().find(|peer| peer.id == self.id()).cloned();
        let (is_news, changed) = (reaped || own(&peers) != own(&standing.peers), peers != standing.peers);
        standing.ties.check(&peers, began);
        (standing.peers, standing.trusted_until) = (peers, Some(began + self.0.lease));
        drop(standing);
        if is_news {
            self.0.link.broadcast(ROSTER, "");
        }
        if changed || had_lapsed {
            self.0.changes.send_replace(());
        }
        Ok(())
    }

    /// Begins a term: at the start, or after the others have given this node up.
    async fn enter(&self) -> Result<(), DbErr> {
        let was_in = {
            let mut standing = self.0.standing.lock();
            if standing.leaving {
                return Ok(());
            }
            standing.term += 1;
            standing.trusted_until.take().is_some()
        };
        if was_in {
            tracing::warn!("the other nodes have taken over from this one, which joins them again");
            self.begin_epoch();
        }
        let epoch = self.0.standing.lock().epoch;
        let row = Model { id: self.0.id.clone(), roles: self.0.roles.to_string(), epoch, beats: 0 };
        Entity::insert(row.into_active_model()).exec_without_returning(self.0.store.pulse()).await.map(drop)
    }

    /// Removes the nodes that have been silent for too long, and tells whether there were any.
    async fn reap(&self, rows: &mut Vec<Model>) -> Result<bool, DbErr> {
        let (now, mut silent) = (Instant::now(), Vec::new());
        {
            let sightings = &mut self.0.standing.lock().sightings;
            sightings.retain(|id, (beats, _)| rows.iter().any(|row| row.id == *id && row.beats == *beats));
            for row in rows.iter().filter(|row| row.id != self.id()) {
                let (_, since) = sightings.entry(row.id.clone()).or_insert((row.beats, now));
                silent.extend((now - *since >= self.0.lease).then(|| row.clone()));
            }
        }
        for row in &silent {
            let same = Entity::delete_by_id(&row.id).filter(Column::Beats.eq(row.beats));
            if same.exec(self.0.store.pulse()).await?.rows_affected == 1 {
                tracing::warn!(node = row.id, roles = row.roles, "a node has fallen silent, and is given up");
                rows.retain(|other| other.id != row.id);
                if let Err(cause) = self.0.store.cut_off(&row.id).await {
                    tracing::warn!(%cause, node = row.id, "its connections to the database could not be ended");
                }
            }
        }
        Ok(!silent.is_empty())
    }

    pub(crate) async fn resign(&self) -> Result<(), DbErr> {
        Entity::delete_by_id(self.id()).exec(self.0.store.pulse()).await?;
        self.0.link.broadcast(ROSTER, "");
        Ok(())
    }
}
