//! Hints: the strongest bot's move from a player's own seat. The table sees that one was taken.

use std::time::Duration;

use axum::extract::State;
use parlor_accounts::{SignedIn, UserId};
use parlor_base::{ApiError, ApiResult, Json, Path, Rate};
use parlor_search::Level;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::table::Command;
use crate::wire::Reasoning;
use crate::{Request, Tables};

pub const HINTS: Rate = Rate { burst: 20, period: Duration::from_secs(2) };

#[derive(Deserialize, ToSchema)]
pub struct AskHint {
    /// The id of my open decision.
    decision: String,
}

#[derive(Serialize, ToSchema)]
pub struct Hint {
    decision: String,
    #[serde(flatten)]
    reasoning: Reasoning,
}

/// Ask what the strongest bot would do in my place, knowing only what I know.
///
/// Not in a rated game. Everyone at the table sees the count of my hints go up.
#[utoipa::path(post, path = "/api/tables/{id}/hint", tag = "bots", params(("id" = String, Path)),
    request_body = AskHint, responses((status = OK, body = Hint)))]
pub async fn hint(
    State(tables): State<Tables>,
    me: SignedIn,
    Path(id): Path<String>,
    Json(AskHint { decision }): Json<AskHint>,
) -> ApiResult<Json<Box<RawValue>>> {
    tables.bot_settings().allow(Level::Beginner)?;
    tables.0.hints.check(me.id())?;
    tables.ask(&id, Request::Hint { user: me.id().clone(), decision }).await?.json().map(Json)
}

impl Tables {
    pub(crate) async fn hint_here(&self, id: &str, user: UserId, decision: String) -> ApiResult<Hint> {
        let asking = |reply| Command::Hint { user, decision: decision.clone(), reply };
        let (title, perspective) = self.command(id, asking).await?;
        let thought = self.0.pool.think(title, perspective, Level::Expert, None).await;
        let thought = thought.ok_or_else(|| ApiError::internal("no bot could give a hint"))?;
        Ok(Hint { decision, reasoning: thought.into() })
    }
}
