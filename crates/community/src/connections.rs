//! The sockets of this process: who is online, and which channels each follows.

use std::collections::HashMap;

use parking_lot::Mutex;
use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult, Outlet};
use serde::Serialize;
use utoipa::ToSchema;

use crate::Community;
use crate::chat::{Channel, Message};

/// The most channels that one socket may follow.
const FOLLOW_LIMIT: usize = 32;

/// What the community sends down a socket. All but the first two say only which list to fetch again.
#[derive(Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum CommunityPush {
    Chat {
        #[schema(value_type = String)]
        channel: Channel,
        message: Message,
    },
    ChatRemoved {
        #[schema(value_type = String)]
        channel: Channel,
        id: String,
    },
    Friends,
    Notifications,
    Membership,
}

#[derive(Clone)]
pub(crate) struct Listener {
    pub user: Option<UserId>,
    pub outlet: Outlet,
    pub follows: Vec<Channel>,
}

#[derive(Default)]
pub(crate) struct Connections(Mutex<Registry>);

#[derive(Default)]
struct Registry {
    listeners: HashMap<u64, Listener>,
    sockets_of: HashMap<UserId, usize>,
    last_key: u64,
}

impl Connections {
    pub fn is_online(&self, user: &UserId) -> bool {
        self.0.lock().sockets_of.contains_key(user)
    }

    pub fn matching(&self, wanted: impl Fn(&Listener) -> bool) -> Vec<Listener> {
        self.0.lock().listeners.values().filter(|listener| wanted(listener)).cloned().collect()
    }
}

/// One socket's place in the community, until it is dropped.
pub struct Connection {
    community: Community,
    key: u64,
}

impl Community {
    pub fn connect(&self, user: Option<UserId>, outlet: Outlet) -> Connection {
        let mut registry = self.0.connections.0.lock();
        registry.last_key += 1;
        let key = registry.last_key;
        if let Some(user) = &user {
            let sockets = registry.sockets_of.entry(user.clone()).or_default();
            *sockets += 1;
            if *sockets == 1 {
                self.note_presence(user.clone());
            }
        }
        registry.listeners.insert(key, Listener { user, outlet, follows: Vec::new() });
        Connection { community: self.clone(), key }
    }
}

impl Connection {
    /// Starts or stops the messages of the lobby or a table. Who may hear is decided for each message; a friend's
    /// always come.
    pub fn follow(&self, channel: Channel, on: bool) -> ApiResult<()> {
        let mut registry = self.community.0.connections.0.lock();
        let follows = &mut registry.listeners.get_mut(&self.key).expect("a connection is listed").follows;
        follows.retain(|followed| *followed != channel);
        if on && follows.len() >= FOLLOW_LIMIT {
            return Err(ApiError::conflict("too_many_watches", format!("a socket may follow {FOLLOW_LIMIT} channels")));
        }
        follows.extend(on.then_some(channel));
        Ok(())
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let mut registry = self.community.0.connections.0.lock();
        let Some(user) = registry.listeners.remove(&self.key).and_then(|listener| listener.user) else { return };
        match registry.sockets_of.remove(&user) {
            Some(sockets @ 2..) => drop(registry.sockets_of.insert(user, sockets - 1)),
            _ => self.community.note_presence(user),
        }
    }
}
