//! Takes each message from the bus to those sockets of this process that may hear it.

use std::collections::HashSet;

use parlor_base::{ApiResult, Subject};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};
use serde::{Deserialize, Serialize};

use super::{Channel, Message};
use crate::connections::Listener;
use crate::friends::{self, Tie};
use crate::rows::{membership, message};
use crate::{Community, CommunityPush};

#[derive(Serialize, Deserialize)]
struct Broadcast {
    id: i64,
    channel: String,
    author_id: String,
    aside: bool,
    removed: bool,
}

fn subject() -> Subject {
    Subject::named("chat")
}

impl Community {
    /// Announces that a message has been stored, or removed.
    pub(crate) fn broadcast(&self, row: &message::Model, removed: bool) {
        let (channel, author_id) = (row.channel.clone(), row.author_id.clone());
        self.0.bus.publish(&subject(), &Broadcast { id: row.id, channel, author_id, aside: row.aside, removed });
    }

    /// The cause of a failure is logged where it arises, and the message is in the history all the same.
    pub(crate) async fn deliver_chat(self) {
        self.0.bus.follow(subject(), |broadcast| self.deliver(broadcast)).await;
    }

    async fn deliver(&self, broadcast: Broadcast) -> ApiResult<()> {
        let (db, venue) = (self.0.store.reader(), self.venue(&broadcast.channel).await?);
        let hears = |listener: &Listener| match venue.channel_for(listener.user.as_ref()) {
            _ if broadcast.aside && venue.hides_asides_from(listener.user.as_ref()) => false,
            Ok(Channel::Friend(_)) => true,
            Ok(channel) => listener.follows.contains(&channel),
            Err(_) => false,
        };
        let listeners = self.0.connections.matching(hears);
        if listeners.is_empty() {
            return Ok(());
        }
        let chat_off = membership::Entity::find().filter(membership::Column::Chat.eq(false)).all(db).await?;
        let mut deaf: HashSet<_> = chat_off.into_iter().map(|row| row.user_id).collect();
        deaf.extend(friends::towards(db, &broadcast.author_id, Tie::Blocked).await?);
        let people = self.people([&broadcast.author_id]).await?;
        let stored = message::Entity::find_by_id(broadcast.id).one(db).await?;
        let message = stored.filter(|_| !broadcast.removed).map(|row| Message::of(row, &people));

        for Listener { user, outlet, .. } in listeners {
            if !user.as_ref().is_some_and(|user| deaf.contains(user.as_str())) {
                let channel = venue.channel_for(user.as_ref())?;
                outlet.send_json(&match message.clone() {
                    Some(message) => CommunityPush::Chat { channel, message },
                    None => CommunityPush::ChatRemoved { channel, id: broadcast.id.to_string() },
                });
            }
        }
        Ok(())
    }
}
