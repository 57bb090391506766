//! What people and programs send to tables, and what they get back. HTTP and the socket share all of it.

mod actions;
mod clocks;
mod occasion;
mod reasoning;
mod states;

use std::borrow::Cow;

pub use actions::*;
pub use clocks::*;
pub use occasion::*;
use parlor_search::Level;
pub use reasoning::*;
use serde::{Deserialize, Serialize};
pub use states::*;
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Waiting,
    Playing,
    Over,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    /// Listed in the lobby, and open to all.
    Public,
    /// Unknown to anyone who has not presented its code.
    #[default]
    Private,
}

/// Something that needs the players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Motion {
    Draw,
    /// Stop the clocks and the bots until any player resumes.
    Pause,
    /// End the game with no result.
    Abandon,
    /// Take back the proposer's last moves.
    Takeback,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    /// Has the table open.
    Online,
    /// Had it open a moment ago.
    Reconnecting,
    Away,
}

/// Describes [`Level`], whose crate knows nothing of OpenAPI.
pub struct LevelSchema;

impl PartialSchema for LevelSchema {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new().schema_type(Type::String).enum_values(Some(Level::ALL.map(Level::name))).into()
    }
}

impl ToSchema for LevelSchema {
    fn name() -> Cow<'static, str> {
        "Level".into()
    }
}
