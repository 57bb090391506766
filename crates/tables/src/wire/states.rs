//! Tables as they are shown.

use parlor_accounts::{Person, UserId};
use parlor_base::{Millis, Problem};
use parlor_rules::{JsonOptions, Outline, SeatSet};
use parlor_search::Level;
use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::{Clocks, LevelSchema, Motion, Occasion, Presence, Status, TermsInfo, TimeControl, Visibility};

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct SeatInfo {
    /// With a bot as well, the person who left and for whom it stands in.
    #[schema(required)]
    pub user: Option<Person>,
    #[schema(required, value_type = Option<LevelSchema>)]
    pub bot: Option<Level>,
    /// Whether the person has the table open. Lists do not say.
    pub online: bool,
    pub presence: Presence,
    /// The bot plays only until its person is back.
    pub stand_in: bool,
    /// The person has been away or idle for so long that any other player may bring in a stand-in.
    pub replaceable: bool,
    /// The seat is kept for someone who has not yet come to a rematch.
    pub expected: bool,
    #[schema(required)]
    pub pick: Option<String>,
    /// For how many decisions its player has taken a hint.
    pub hints: u32,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Outcome {
    /// From 1, by seat; equal ranks share a place.
    pub ranks: Vec<u32>,
    pub scores: Vec<i32>,
}

impl From<&parlor_rules::Outcome> for Outcome {
    fn from(outcome: &parlor_rules::Outcome) -> Self {
        Self { ranks: outcome.ranks.iter().map(|&rank| rank.into()).collect(), scores: outcome.scores.clone() }
    }
}

/// A motion that waits for answers.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = Proposal)]
pub struct ProposalInfo {
    pub motion: Motion,
    /// Who proposed it.
    pub seat: usize,
    /// The seats that have still to agree.
    #[schema(value_type = Vec<usize>)]
    pub waiting_for: SeatSet,
}

/// One person's score over the games that have led to this table, and this one once it is over.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Standing {
    pub user: Person,
    pub games: u32,
    pub wins: u32,
    /// One for each seat that they finished ahead of.
    pub points: u32,
}

/// A table's settings and people, as one person sees them.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = Room)]
pub struct RoomInfo {
    pub id: String,
    pub game: String,
    pub status: Status,
    pub visibility: Visibility,
    /// For members alone.
    #[schema(required)]
    pub code: Option<String>,
    pub host: Person,
    #[schema(value_type = HashMap<String, Value>)]
    pub options: JsonOptions,
    /// Whether people without a seat may watch the game.
    pub spectators: bool,
    /// Those who have the table open and no seat.
    pub watching: Vec<Person>,
    pub seats: Vec<SeatInfo>,
    /// What a seat may pick before the start, such as factions.
    pub picks: Vec<String>,
    pub team_names: Vec<Option<String>>,
    /// Who may name each team: its earliest arrival.
    pub team_namers: Vec<Option<UserId>>,
    #[schema(value_type = Vec<usize>)]
    pub my_seats: SeatSet,
    #[schema(required)]
    pub draw_offer: Option<usize>,
    /// The id of the next table, once someone has asked for one.
    #[schema(required)]
    pub rematch: Option<String>,
    /// The game of that table.
    #[schema(required)]
    pub rematch_game: Option<String>,
    #[schema(required)]
    pub clock: Option<TimeControl>,
    #[schema(required)]
    pub proposal: Option<ProposalInfo>,
    pub paused: bool,
    pub rated: bool,
    /// `null` for a table that a person opened.
    #[schema(required)]
    pub occasion: Option<Occasion>,
    pub terms: TermsInfo,
    /// The running score of the evening, best first.
    pub evening: Vec<Standing>,
    /// `null` until the game is over, and for a game that all its players left.
    #[schema(required)]
    pub outcome: Option<Outcome>,
}

/// A table in a list.
#[derive(Debug, Serialize, ToSchema)]
pub struct Summary {
    pub id: String,
    pub game: String,
    pub status: Status,
    pub visibility: Visibility,
    pub host: Person,
    #[schema(value_type = HashMap<String, Value>)]
    pub options: JsonOptions,
    pub spectators: bool,
    pub seats: Vec<SeatInfo>,
    #[schema(value_type = Vec<usize>)]
    pub my_seats: SeatSet,
    pub my_turn: bool,
    #[schema(required)]
    pub occasion: Option<Occasion>,
    #[schema(required)]
    pub clock: Option<TimeControl>,
    /// The milliseconds that I have left, if it is my turn and a clock runs.
    #[schema(required, value_type = Option<i64>)]
    pub my_time_left: Option<Millis>,
    /// When it last changed, in milliseconds since 1970.
    #[schema(value_type = i64)]
    pub active_at: Millis,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct TableList {
    pub tables: Vec<Summary>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Decision {
    /// Opaque. It implies its seat, and is never used again at this table.
    pub id: String,
    /// The game's own type.
    #[schema(value_type = Vec<Value>)]
    pub choices: Value,
    /// The legal moves as text, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Vec<String>>,
}

/// Where a game stands for one viewer.
#[derive(Debug, Serialize, ToSchema)]
pub struct Progress {
    /// How many events this viewer has seen.
    pub seq: u32,
    #[schema(value_type = Vec<usize>)]
    pub to_move: SeatSet,
    #[schema(required)]
    pub decision: Option<Decision>,
    /// Those of my seats that could ask for a takeback; absent if none could.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub takeback: Vec<usize>,
    /// Absent at a table with no clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub clocks: Option<Clocks>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct TableState {
    pub status: Status,
    /// The seat whose view this is; `null` for a spectator.
    #[schema(required)]
    pub seat: Option<usize>,
    /// The game's own type; `null` before the start.
    pub view: Value,
    #[serde(flatten)]
    pub progress: Progress,
    pub room: RoomInfo,
}

/// Some events, and how they changed the view.
#[derive(Debug, Serialize, ToSchema)]
pub struct Frame {
    /// The game's own type, or `{"type":"taken_back","seat":N}`.
    #[schema(value_type = Vec<Value>)]
    pub events: Box<RawValue>,
    /// A scalar or `null` replaces; `[value]` replaces with that value; an object descends by key or array index.
    #[schema(value_type = Value)]
    pub patch: Outline,
}

/// What tables send down a socket.
#[derive(Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TablePush {
    /// The whole table, which replaces whatever was known of it.
    Snapshot {
        table: String,
        #[serde(flatten)]
        state: Box<TableState>,
        /// The events up to `seq`: those after `since`, and at most the last 1000.
        events: Vec<Value>,
    },
    /// The old `seq` plus the number of events is the new one. If it is not, watch again.
    Update {
        table: String,
        frames: Vec<Frame>,
        #[serde(flatten)]
        progress: Progress,
    },
    Room {
        room: Box<RoomInfo>,
        /// A pause or a stand-in changes the clocks with no move.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        clocks: Option<Clocks>,
    },
    /// The watch has ended: the table has closed, or no longer admits this viewer.
    #[serde(rename = "refused")]
    Ended { table: String, error: Problem },
    /// The lobby has changed.
    Lobby,
    /// The list of my tables has changed.
    Mine,
}
