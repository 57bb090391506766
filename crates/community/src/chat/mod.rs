//! Chat in the lobby, at a table, and between friends.

mod channel;
mod delivery;
mod filter;
mod routes;

use std::collections::HashMap;
use std::time::Duration;

pub use channel::Channel;
use channel::pair_key;
pub use filter::WordFilter;
use parlor_accounts::{Person, User, UserId};
use parlor_base::{ApiError, ApiResult, Millis};
pub use routes::routes;
use sea_orm::sea_query::OnConflict;
use sea_orm::{ColumnTrait, EntityTrait, PaginatorTrait, QueryFilter, QueryOrder, QuerySelect, Select, Set};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use self::channel::Venue;
use crate::friends::{self, Tie};
use crate::rows::message::{ActiveModel, Column, Entity, Model};
use crate::rows::read_mark;
use crate::{Community, CommunityPush, People, members, row_id};

pub const TEXT_LIMIT: usize = 500;
const PAGE: u64 = 50;
/// The lobby's chat is kept this long. Other chat stays until its author's account goes.
const LOBBY_MEMORY: Duration = Duration::from_hours(30 * 24);

#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = ChatMessage)]
pub struct Message {
    id: String,
    from: Person,
    /// Empty for an emote.
    text: String,
    /// Pages draw and word it, so it needs no common language.
    #[schema(required)]
    emote: Option<String>,
    /// Written by a spectator during the game, and unseen by its players until it was over.
    aside: bool,
    #[schema(value_type = i64)]
    at: Millis,
}

impl Message {
    fn of(row: Model, people: &People) -> Self {
        let Model { id, author_id, text, emote, aside, at, .. } = row;
        Self { id: id.to_string(), from: people.get(&author_id), text, emote, aside, at }
    }
}

/// Either a text of up to 500 characters, or an emote.
#[derive(Deserialize, ToSchema)]
struct Say {
    text: Option<String>,
    /// A free one, such as `hello`, or one that is in my slots.
    emote: Option<String>,
}

#[derive(Default, Serialize, ToSchema)]
#[schema(as = ChatHistory)]
struct History {
    /// Up to 50, oldest first.
    messages: Vec<Message>,
    /// Whether there are earlier ones.
    more: bool,
    unread: u64,
}

/// A text as it is kept: trimmed, and without the characters that would reorder or garble what is around it.
pub fn tidy(text: &str) -> ApiResult<String> {
    let garbles =
        |c: char| (c.is_control() && c != '\n') || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let text = text.replace('\t', " ").replace(garbles, "").trim().to_owned();
    if text.chars().count() > TEXT_LIMIT {
        return Err(ApiError::invalid("too_long", format!("a text has at most {TEXT_LIMIT} characters"))
            .with("max", TEXT_LIMIT));
    }
    Ok(text)
}

impl Community {
    async fn say(&self, me: &User, channel: Channel, Say { text, emote }: Say) -> ApiResult<Message> {
        let venue = self.enter(Some(&me.id), channel.clone()).await?;
        self.expect_voice(me, &channel).await?;
        let text = self.0.filter.mask(&tidy(&text.unwrap_or_default())?);
        if text.is_empty() == emote.is_none() {
            return Err(ApiError::invalid("empty_message", "a message is either a text or an emote"));
        }
        if emote.as_ref().is_some_and(|emote| !me.looks.allows_emote(emote)) {
            return Err(ApiError::invalid("unknown_emote", "this emote is neither free nor in one of your slots"));
        }
        self.0.messages.check(&me.id)?;
        let row = ActiveModel {
            author_id: Set(me.id.to_string()),
            channel: Set(venue.key()),
            text: Set(text),
            emote: Set(emote),
            aside: Set(venue.makes_an_aside_of(&me.id)),
            at: Set(self.0.clock.now()),
            ..Default::default()
        };
        let row = Entity::insert(row).exec_with_returning(self.0.store.writer()).await?;
        self.broadcast(&row, false);
        let people = self.people([&row.author_id]).await?;
        Ok(Message::of(row, &people))
    }

    async fn expect_voice(&self, me: &User, channel: &Channel) -> ApiResult<()> {
        let db = self.0.store.reader();
        let member = members::of(db, me.id.as_str()).await?;
        if !member.chat {
            return Err(ApiError::forbidden("chat_off", "chat is turned off for this account"));
        }
        if let Some(until) = member.muted_until.filter(|&until| until > self.0.clock.now()) {
            return Err(ApiError::forbidden("muted", "a moderator has muted you for now").with("until", until));
        }
        match channel {
            Channel::Lobby if me.guest => {
                Err(ApiError::forbidden("account_required", "guests may read the lobby's chat, but not write in it"))
            }
            Channel::Friend(friend) if !members::of(db, friend.as_str()).await?.chat => {
                Err(ApiError::conflict("chat_unavailable", "this friend has chat turned off"))
            }
            _ => Ok(()),
        }
    }

    /// The messages of a channel that someone may read; `None` if their chat is off.
    async fn audible(&self, user: Option<&UserId>, venue: &Venue) -> ApiResult<Option<Select<Entity>>> {
        let (db, mut messages) = (self.0.store.reader(), Entity::find().filter(Column::Channel.eq(venue.key())));
        if let Some(user) = user {
            if !members::of(db, user.as_str()).await?.chat {
                return Ok(None);
            }
            messages =
                messages.filter(Column::AuthorId.is_not_in(friends::from(db, user.as_str(), Tie::Blocked).await?));
        }
        Ok(Some(if venue.hides_asides_from(user) { messages.filter(Column::Aside.eq(false)) } else { messages }))
    }

    async fn history(&self, user: Option<&UserId>, channel: Channel, before: Option<&str>) -> ApiResult<History> {
        let (db, venue) = (self.0.store.reader(), self.enter(user, channel).await?);
        let Some(audible) = self.audible(user, &venue).await? else { return Ok(History::default()) };
        let page = audible.clone().filter(Column::Id.lt(before.map_or(i64::MAX, row_id)));
        let mut rows = page.order_by_desc(Column::Id).limit(PAGE + 1).all(db).await?;
        let more = rows.len() as u64 > PAGE;
        rows.truncate(PAGE as usize);
        let unread = match user {
            Some(user) => {
                let mark = read_mark::Entity::find_by_id((user.to_string(), venue.key())).one(db).await?;
                let since = audible.filter(Column::Id.gt(mark.map_or(0, |mark| mark.message_id)));
                since.filter(Column::AuthorId.ne(user.as_str())).count(db).await?
            }
            None => 0,
        };
        let people = self.people(rows.iter().map(|row| &row.author_id)).await?;
        Ok(History { messages: rows.into_iter().rev().map(|row| Message::of(row, &people)).collect(), more, unread })
    }

    async fn mark_read(&self, me: &UserId, channel: Channel) -> ApiResult<()> {
        let key = self.enter(Some(me), channel.clone()).await?.key();
        let latest =
            Entity::find().filter(Column::Channel.eq(&key)).order_by_desc(Column::Id).one(self.0.store.reader());
        let Some(latest) = latest.await? else { return Ok(()) };
        let mark =
            read_mark::ActiveModel { user_id: Set(me.to_string()), channel: Set(key), message_id: Set(latest.id) };
        let mut replace = OnConflict::columns([read_mark::Column::UserId, read_mark::Column::Channel]);
        replace.update_column(read_mark::Column::MessageId);
        read_mark::Entity::insert(mark).on_conflict(replace).exec_without_returning(self.0.store.writer()).await?;
        if let Channel::Friend(_) = channel {
            self.tell(me.as_str(), &CommunityPush::Friends);
        }
        Ok(())
    }

    /// For each friend who has written something that I have not read, how many messages.
    pub(crate) async fn unread_from_friends(&self, me: &UserId, friends: &[String]) -> ApiResult<HashMap<String, u64>> {
        let db = self.0.store.reader();
        let mut unread = HashMap::new();
        if !members::of(db, me.as_str()).await?.chat {
            return Ok(unread);
        }
        let keys: Vec<_> = friends.iter().map(|friend| pair_key(me.as_str(), friend)).collect();
        let marks = read_mark::Entity::find().filter(read_mark::Column::UserId.eq(me.as_str()));
        let marks = marks.filter(read_mark::Column::Channel.is_in(&keys)).all(db).await?;
        let theirs = Entity::find().filter(Column::AuthorId.ne(me.as_str()));
        let latest = theirs.clone().filter(Column::Channel.is_in(&keys)).select_only().column(Column::AuthorId);
        let latest = latest.column_as(Column::Id.max(), "latest").group_by(Column::AuthorId);
        for (friend, latest) in latest.into_tuple::<(String, i64)>().all(db).await? {
            let key = pair_key(me.as_str(), &friend);
            let read = marks.iter().find(|mark| mark.channel == key).map_or(0, |mark| mark.message_id);
            if latest > read {
                let since = theirs.clone().filter(Column::Channel.eq(key)).filter(Column::Id.gt(read));
                unread.insert(friend, since.count(db).await?);
            }
        }
        Ok(unread)
    }

    /// A message that this person could have read, for a report.
    pub(crate) async fn message_seen_by(&self, user: &UserId, id: &str) -> ApiResult<Model> {
        let row = Entity::find_by_id(row_id(id)).one(self.0.store.reader()).await?.ok_or_else(no_such_message)?;
        let venue = self.venue(&row.channel).await.map_err(|_| no_such_message())?;
        let hidden = venue.channel_for(Some(user)).is_err() || (row.aside && venue.hides_asides_from(Some(user)));
        if hidden { Err(no_such_message()) } else { Ok(row) }
    }

    pub(crate) async fn expire_lobby_chat(self) {
        loop {
            self.0.clock.sleep_until(self.0.clock.after(Duration::from_hours(1))).await;
            let old = Column::At.lt(self.0.clock.now() - LOBBY_MEMORY.as_millis() as Millis);
            let expired = Entity::delete_many().filter(Column::Channel.eq(Venue::Lobby.key())).filter(old);
            if let Err(cause) = expired.exec(self.0.store.writer()).await {
                tracing::warn!(%cause, "old chat could not be removed");
            }
        }
    }
}

pub fn no_such_message() -> ApiError {
    ApiError::not_found("message_not_found", "there is no such message")
}
