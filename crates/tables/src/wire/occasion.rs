//! Why the server opened a table, and what it allows there.

use parlor_base::Millis;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum OccasionKind {
    Ranked,
    QuickMatch,
    Tournament,
    Daily,
    Tutorial,
    Campaign,
    /// Trying out a map.
    TestPlay,
    /// Going on against bots from a position of another game.
    PlayOn,
}

impl OccasionKind {
    /// Whether it is a game like any other, among people who did not choose each other or the moment.
    pub fn is_contest(self) -> bool {
        matches!(self, Self::Ranked | Self::QuickMatch | Self::Tournament)
    }
}

/// What a table was arranged for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Occasion {
    pub kind: OccasionKind,
    /// Which one of its kind, such as a tournament's id or a day's date.
    pub reference: String,
}

/// What the players of a table may do.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[schema(as = TableTerms)]
pub struct TermsInfo {
    pub hints: bool,
    pub takebacks: bool,
    pub pauses: bool,
    /// Until then nobody is given the record, in milliseconds since 1970; `null` once that has passed.
    #[schema(required, value_type = Option<i64>)]
    pub closed_until: Option<Millis>,
}
