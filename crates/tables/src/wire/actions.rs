//! Requests, and their answers.

use parlor_base::Done;
use parlor_rules::JsonOptions;
use parlor_search::Level;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::{Motion, TimeControl, Visibility};

#[derive(Debug, Deserialize, ToSchema)]
pub struct NewTable {
    pub game: String,
    /// An absent option has its default.
    #[schema(value_type = Option<HashMap<String, Value>>)]
    pub options: Option<JsonOptions>,
    #[serde(default)]
    pub visibility: Visibility,
    /// For each seat: `me`, `open`, or `bot:` and a level. `me` may repeat, to play several seats on one device.
    #[schema(value_type = Vec<String>)]
    pub seats: Vec<Occupant>,
    /// Whether people without a seat may watch; they may by default.
    pub spectators: Option<bool>,
    /// By default there is none.
    pub clock: Option<TimeControl>,
    /// Start at once, if no seat is open.
    #[serde(default)]
    pub start: bool,
}

/// Who is to have a seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Occupant {
    Me,
    Open,
    Bot(Level),
}

impl From<Occupant> for String {
    fn from(occupant: Occupant) -> Self {
        match occupant {
            Occupant::Me => "me".into(),
            Occupant::Open => "open".into(),
            Occupant::Bot(level) => format!("bot:{}", level.name()),
        }
    }
}

impl TryFrom<String> for Occupant {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.as_str() {
            "me" => Ok(Self::Me),
            "open" => Ok(Self::Open),
            other => other.strip_prefix("bot:").and_then(Level::named).map(Self::Bot).ok_or_else(|| {
                format!("a seat is \"me\", \"open\", or \"bot:\" and one of {}", Level::ALL.map(Level::name).join(", "))
            }),
        }
    }
}

#[derive(Debug, Deserialize, ToSchema)]
pub struct Join {
    /// Letter case, spaces and hyphens do not matter.
    pub code: String,
}

/// Something done at a table. Each has a route of its own, too.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    Sit(Sit),
    Stand,
    Leave,
    Seat(FillSeat),
    Swap(Swap),
    Settings(Settings),
    TeamName(TeamName),
    Pick(Pick),
    Start,
    Move(Moves),
    Preview(TryMove),
    Resign(Resign),
    Draw(Draw),
    Vote(Vote),
    Resume,
    StandIn(StandIn),
    Return,
    Rematch(Again),
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Sit {
    /// By default, the first open seat. Someone who is seated may also change places with a bot.
    pub seat: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct FillSeat {
    pub seat: usize,
    /// `me`, `open`, or `bot:` and a level.
    #[schema(value_type = String)]
    pub occupant: Occupant,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Swap {
    pub a: usize,
    pub b: usize,
}

/// What is absent stays as it is.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Settings {
    /// The options to change; `null` gives one its default again.
    #[schema(value_type = Option<HashMap<String, Value>>)]
    pub options: Option<JsonOptions>,
    /// How many seats the table has.
    pub seats: Option<usize>,
    pub visibility: Option<Visibility>,
    pub spectators: Option<bool>,
    /// `null` takes the clock away.
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<TimeControl>)]
    pub clock: Option<Option<TimeControl>>,
}

/// Tells a field that is `null` from one that is absent.
fn given<'de, T: Deserialize<'de>, D: Deserializer<'de>>(field: D) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct TeamName {
    pub team: usize,
    /// Up to 24 characters; an empty name brings back the team's number.
    pub name: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Pick {
    pub seat: usize,
    /// One of the room's `picks`, or `null` to leave it to chance.
    pub pick: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Moves {
    /// The id of the open decision.
    pub decision: String,
    #[serde(rename = "move")]
    pub first: String,
    /// The same seat's next moves, played all or none. They may not run past a roll or a card turned up.
    #[serde(default)]
    pub then: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct TryMove {
    pub seat: Option<usize>,
    #[serde(rename = "move")]
    pub text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Resign {
    pub seat: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Draw {
    pub seat: Option<usize>,
    /// True offers or accepts a draw; false declines or withdraws the offer.
    pub agree: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Vote {
    pub motion: Motion,
    /// True proposes or accepts it; false declines or withdraws it.
    pub agree: bool,
    /// My `seq` when I voted. With it, a takeback that is sent twice or late is refused rather than taken as another.
    pub seq: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct StandIn {
    pub seat: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Again {
    /// Another game to go on to. The first person to ask decides.
    pub game: Option<String>,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[serde(untagged)]
pub enum Reply {
    Moved(Moved),
    Seated(Seated),
    Previewed(Previewed),
    Rematch(Rematch),
    Done(Done),
}

impl Reply {
    pub(crate) const DONE: Self = Self::Done(Done {});
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Created {
    pub id: String,
    pub code: String,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Seated {
    pub id: String,
    /// `null` for a spectator.
    // Never absent, which tells this answer from a rematch's.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    pub seat: Option<usize>,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Moved {
    /// The mover's `seq` after the move.
    pub seq: u32,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Previewed {
    /// The game's own type, or `null` if it has nothing to show.
    pub preview: Value,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Rematch {
    /// The new table, which is the same for all who ask.
    pub id: String,
}
