//! Where a message is said, and who may hear it there.

use std::fmt;

use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult};
use parlor_tables::Company;
use serde::{Deserialize, Serialize};

use crate::Community;

/// A channel as one person names it: `lobby`, `table:ID` or `friend:USER`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Channel {
    Lobby,
    Table(String),
    Friend(UserId),
}

impl fmt::Display for Channel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Lobby => f.write_str("lobby"),
            Self::Table(id) => write!(f, "table:{id}"),
            Self::Friend(user) => write!(f, "friend:{user}"),
        }
    }
}

impl From<Channel> for String {
    fn from(channel: Channel) -> Self {
        channel.to_string()
    }
}

impl TryFrom<String> for Channel {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        match text.split_once(':').filter(|(_, id)| id.len() <= 64) {
            None if text == "lobby" => Ok(Self::Lobby),
            Some(("table", id)) => Ok(Self::Table(id.into())),
            Some(("friend", user)) => Ok(Self::Friend(user.to_owned().into())),
            _ => Err("a channel is lobby, table:ID or friend:USER"),
        }
    }
}

/// The stored name of two people's channel, which is the same for both.
pub fn pair_key(one: &str, two: &str) -> String {
    format!("pair:{}:{}", one.min(two), one.max(two))
}

/// A stored channel, with what is needed to tell who may hear it.
pub enum Venue {
    Lobby,
    Table(String, Box<Company>),
    Pair([UserId; 2]),
}

impl Venue {
    pub fn key(&self) -> String {
        match self {
            Self::Lobby => Channel::Lobby.into(),
            Self::Table(id, _) => Channel::Table(id.clone()).into(),
            Self::Pair([one, two]) => pair_key(one.as_str(), two.as_str()),
        }
    }

    /// The name by which this person knows it, or why they may not come in.
    pub fn channel_for(&self, user: Option<&UserId>) -> ApiResult<Channel> {
        match self {
            Self::Lobby => Ok(Channel::Lobby),
            Self::Table(id, company) => company.admits(user).map(|()| Channel::Table(id.clone())),
            Self::Pair([one, two]) if user == Some(one) => Ok(Channel::Friend(two.clone())),
            Self::Pair([one, two]) if user == Some(two) => Ok(Channel::Friend(one.clone())),
            Self::Pair(_) => Err(ApiError::forbidden("not_friends", "only friends can do this")),
        }
    }

    /// Spectators may have seen or worked out something, so players do not hear them until the game is over.
    pub fn hides_asides_from(&self, user: Option<&UserId>) -> bool {
        matches!(self, Self::Table(_, company) if company.is_playing() && company.seats(user))
    }

    pub fn makes_an_aside_of(&self, author: &UserId) -> bool {
        matches!(self, Self::Table(_, company) if company.is_playing() && !company.seats(Some(author)))
    }
}

impl Community {
    /// The channel that someone names, if they may come in.
    pub(super) async fn enter(&self, user: Option<&UserId>, channel: Channel) -> ApiResult<Venue> {
        let venue = match (channel, user) {
            (Channel::Lobby, _) => Venue::Lobby,
            (Channel::Table(id), _) => Venue::Table(id.clone(), Box::new(self.0.tables.company(&id).await?)),
            (Channel::Friend(friend), Some(me)) => {
                self.expect_friends(me, &friend).await?;
                Venue::Pair([me.clone(), friend])
            }
            (Channel::Friend(friend), None) => Venue::Pair([friend.clone(), friend]),
        };
        venue.channel_for(user)?;
        Ok(venue)
    }

    /// The channel of a stored message.
    pub(super) async fn venue(&self, key: &str) -> ApiResult<Venue> {
        match key.strip_prefix("pair:").and_then(|pair| pair.split_once(':')) {
            Some((one, two)) => Ok(Venue::Pair([one, two].map(|id| id.to_owned().into()))),
            None => Ok(match key.strip_prefix("table:") {
                Some(id) => Venue::Table(id.into(), Box::new(self.0.tables.company(id).await?)),
                None => Venue::Lobby,
            }),
        }
    }
}
