//! What can be asked of a table, in a form that can travel to whichever node has it.

use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult};
use parlor_rules::Record;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::Tables;
use crate::table::Command;
use crate::wire::{Action, Reply};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Act { user: UserId, action: Action },
    Admit { user: UserId },
    State { user: Option<UserId>, seat: Option<usize>, with_moves: bool },
    Record { user: Option<UserId> },
    Hint { user: UserId, decision: String },
    Wake,
    Reload,
    Refresh,
}

impl Request {
    /// Whether carrying it out twice does no more than once. A move names its decision.
    pub fn is_repeatable(&self) -> bool {
        match self {
            Self::Act { action, .. } => matches!(action, Action::Move(_) | Action::Preview(_) | Action::Rematch(_)),
            _ => true,
        }
    }

    /// Whether it comes from the server itself, which should not wait long for a game that is down.
    pub fn is_errand(&self) -> bool {
        matches!(self, Self::Wake | Self::Reload | Self::Refresh)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Reply(Reply),
    Record(Box<Record>),
    /// What only the client will read.
    Json(Box<RawValue>),
}

impl Answer {
    pub const DONE: Self = Self::Reply(Reply::DONE);

    pub fn reply(self) -> ApiResult<Reply> {
        if let Self::Reply(reply) = self { Ok(reply) } else { Err(misfit()) }
    }

    pub fn json(self) -> ApiResult<Box<RawValue>> {
        if let Self::Json(json) = self { Ok(json) } else { Err(misfit()) }
    }

    fn of(data: impl Serialize) -> Self {
        Self::Json(to_raw_value(&data).expect("an answer is plain data"))
    }
}

pub fn misfit() -> ApiError {
    ApiError::internal("a table's answer does not fit its request")
}

impl Tables {
    pub(crate) async fn ask(&self, id: &str, request: Request) -> ApiResult<Answer> {
        match &self.0.node {
            None => self.ask_here(id, request).await,
            Some(node) => Box::pin(self.ask_owner(node, id, request)).await,
        }
    }

    pub(crate) async fn ask_here(&self, id: &str, request: Request) -> ApiResult<Answer> {
        let done = |()| Answer::DONE;
        Ok(match request {
            Request::Act { user, action } => {
                Answer::Reply(self.command(id, |reply| Command::Act { user, action, reply }).await?)
            }
            Request::Admit { user } => {
                Answer::Reply(Reply::Seated(self.command(id, |reply| Command::Admit { user, reply }).await?))
            }
            Request::State { user, seat, with_moves } => {
                Answer::of(self.command(id, |reply| Command::State { user, seat, with_moves, reply }).await?)
            }
            Request::Record { user } => {
                Answer::Record(Box::new(self.command(id, |reply| Command::Record { user, reply }).await?))
            }
            Request::Hint { user, decision } => Answer::of(Box::pin(self.hint_here(id, user, decision)).await?),
            Request::Wake => done(self.command(id, |reply| Command::Wake { reply }).await?),
            Request::Reload => done(self.command(id, |reply| Command::Reload { reply }).await?),
            Request::Refresh => done(self.command(id, |reply| Command::Refresh { reply }).await?),
        })
    }
}
