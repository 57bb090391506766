//! Who is online. In a cluster each node lists its people in the database, and the list goes when the node does.

use std::collections::HashSet;
use std::time::Duration;

use parking_lot::Mutex;
use parlor_accounts::UserId;
use parlor_cluster::Node;
use parlor_store::entity;
use row::{Column, Entity, Model};
use sea_orm::{ColumnTrait, DbErr, EntityTrait, IntoActiveModel, QueryFilter};
use tokio::sync::Notify;

use crate::Community;

const BATCH: usize = 1000;
const RETRY: Duration = Duration::from_secs(1);

entity!(row "presence" {
    #[sea_orm(primary_key, auto_increment = false)]
    pub node_id: String,
    #[sea_orm(primary_key, auto_increment = false)]
    pub user_id: String,
});

pub(crate) struct Presence {
    node: Node,
    /// Those who have come or gone since the list was written.
    unlisted: Mutex<HashSet<UserId>>,
    changed: Notify,
}

impl Presence {
    pub fn of(node: Node) -> Self {
        Self { node, unlisted: Mutex::default(), changed: Notify::new() }
    }
}

impl Community {
    /// Someone's first socket here has opened, or their last has closed.
    pub(crate) fn note_presence(&self, user: UserId) {
        match (&self.0.presence, tokio::runtime::Handle::try_current()) {
            (Some(presence), _) => {
                presence.unlisted.lock().insert(user);
                presence.changed.notify_one();
            }
            (None, Ok(runtime)) => drop(runtime.spawn(self.clone().tell_friends(user))),
            (None, Err(_)) => {}
        }
    }

    /// Those of these people who have a socket on any node.
    pub(crate) async fn online_among(&self, ids: &[String]) -> Result<HashSet<String>, DbErr> {
        let here = ids.iter().filter(|&id| self.0.connections.is_online(&id.clone().into()));
        let mut online: HashSet<_> = here.cloned().collect();
        if let Some(presence) = &self.0.presence {
            let elsewhere =
                Entity::find().filter(Column::UserId.is_in(ids)).filter(Column::NodeId.ne(presence.node.id()));
            online.extend(elsewhere.all(self.0.store.reader()).await?.into_iter().map(|row| row.user_id));
        }
        Ok(online)
    }

    /// A node that the others have given up has lost its list, and its sockets too, so it needs no other care.
    pub(crate) async fn keep_presence(self) {
        let Some(presence) = &self.0.presence else { return };
        loop {
            presence.changed.notified().await;
            let unlisted = Vec::from_iter(std::mem::take(&mut *presence.unlisted.lock()));
            for users in unlisted.chunks(BATCH) {
                while self.list_presence(presence.node.id(), users).await.is_err() {
                    tokio::time::sleep(RETRY).await;
                }
                for user in users {
                    self.clone().tell_friends(user.clone()).await;
                }
            }
        }
    }

    async fn list_presence(&self, node: &str, users: &[UserId]) -> Result<(), DbErr> {
        let (here, gone): (Vec<_>, Vec<_>) = users.iter().partition(|user| self.0.connections.is_online(user));
        if !here.is_empty() {
            let row = |user: &UserId| Model { node_id: node.into(), user_id: user.to_string() }.into_active_model();
            let insert = Entity::insert_many(here.into_iter().map(row)).on_conflict_do_nothing();
            insert.exec_without_returning(self.0.store.writer()).await?;
        }
        if !gone.is_empty() {
            let theirs = Entity::delete_many().filter(Column::UserId.is_in(gone.into_iter().map(UserId::as_str)));
            theirs.filter(Column::NodeId.eq(node)).exec(self.0.store.writer()).await?;
        }
        Ok(())
    }
}
