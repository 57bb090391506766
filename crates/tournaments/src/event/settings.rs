//! What a host chooses.

use std::ops::RangeInclusive;

use parlor_base::{ApiError, ApiResult, Millis, text};
use parlor_rules::{JsonOptions, PICKS};
use parlor_search::{Catalog, Level};
use parlor_tables::wire::{LevelSchema, TimeControl};
use parlor_tables::{is_even_start, refused};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const NAME_LIMIT: usize = 60;
const LONGEST_BREAK: u32 = 24 * 60 * 60;
const FURTHEST_START: Millis = 90 * 24 * 60 * 60 * 1000;
/// How long a live game waits for someone to come to it.
pub const NO_SHOW: Millis = 5 * 60 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentFormat)]
pub enum Format {
    /// Everyone meets everyone.
    RoundRobin,
    /// Each round pairs those with like scores.
    Swiss,
}

#[derive(Deserialize, ToSchema)]
pub struct NewTournament {
    name: String,
    game: String,
    format: Format,
    /// Needed, so that no game can hold up a round for ever.
    clock: TimeControl,
    /// At each table; by default the game's usual number.
    seats: Option<usize>,
    #[schema(value_type = Option<HashMap<String, Value>>)]
    options: Option<JsonOptions>,
    /// Swiss: the rounds, 1 to 15, by default 5. Round-robin: how often all meet, 1 to 4, by default once.
    length: Option<usize>,
    /// The bots that fill odd seats. Without a level, those left over get a bye where that is possible.
    #[schema(value_type = Option<LevelSchema>)]
    bots: Option<Level>,
    /// In a game of teams, whether partners stay together. By default they change each round.
    fixed_teams: Option<bool>,
    /// Whether the list of tournaments shows it, as it does by default. Otherwise it takes the link.
    listed: Option<bool>,
    /// When it starts by itself, in milliseconds since 1970. The host can always start it.
    starts_at: Option<i64>,
    /// Between rounds; 30 by default.
    break_seconds: Option<u32>,
}

/// Stored as JSON. A field added later needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = TournamentSettings)]
pub struct Settings {
    pub name: String,
    pub game: String,
    pub format: Format,
    pub clock: TimeControl,
    #[schema(value_type = HashMap<String, Value>)]
    pub options: JsonOptions,
    /// The seats of each camp at a table: of each team, or else each seat by itself.
    pub camps: Vec<Vec<usize>>,
    pub length: usize,
    #[schema(required, value_type = Option<LevelSchema>)]
    pub bots: Option<Level>,
    pub fixed_teams: bool,
    pub listed: bool,
    pub break_seconds: u32,
}

impl NewTournament {
    /// Returns the settings and the time of the start.
    pub fn check(self, catalog: &Catalog, now: Millis) -> ApiResult<(Settings, Option<Millis>)> {
        let rules = catalog.get(&self.game).map_err(refused)?.rules();
        let (info, mut options) = (rules.info(), self.options.unwrap_or_default());
        options.remove(PICKS);
        if !is_even_start(rules, &options) {
            return Err(ApiError::invalid("uneven_start", "a tournament takes no start position, handicap or own map"));
        }
        // Bots and stand-ins may be all that is left at a table, and the next round waits for them.
        rules.unattended(&mut options);
        let seats = self.seats.unwrap_or(info.seats.default.into());
        let options = rules.set_up(info.version, seats, &options).map_err(refused)?.options().clone();
        let (usual, most) = match self.format {
            Format::RoundRobin => (1, 4),
            Format::Swiss => (5, 15),
        };
        if self.starts_at.is_some_and(|at| at <= now || at > now + FURTHEST_START) {
            return Err(ApiError::invalid("bad_start_time", "the start must be within the next 90 days"));
        }
        let camps = match info.teams {
            [] => (0..seats).map(|seat| vec![seat]).collect(),
            teams => teams.iter().map(|team| team.iter().map(|&seat| seat.into()).collect()).collect(),
        };
        let settings = Settings {
            name: text::display_name(&self.name, NAME_LIMIT)?,
            length: within("length", self.length.unwrap_or(usual), 1..=most)?,
            break_seconds: within("break_seconds", self.break_seconds.unwrap_or(30), 0..=LONGEST_BREAK)?,
            fixed_teams: self.fixed_teams == Some(true) && !info.teams.is_empty(),
            listed: self.listed.unwrap_or(true),
            game: self.game,
            format: self.format,
            clock: self.clock,
            bots: self.bots,
            options,
            camps,
        };
        Ok((settings, self.starts_at))
    }
}

impl Settings {
    /// The most people who may enter. A round-robin grows longer with each.
    pub fn capacity(&self) -> usize {
        match self.format {
            Format::RoundRobin => 24,
            Format::Swiss => 64,
        }
    }

    pub fn seats(&self) -> usize {
        self.camps.iter().map(Vec::len).sum()
    }

    /// The people who enter, are paired and score as one.
    pub fn side_size(&self) -> usize {
        if self.fixed_teams { self.camps[0].len() } else { 1 }
    }

    pub fn sides_per_camp(&self) -> usize {
        self.camps[0].len() / self.side_size()
    }

    pub fn sides_per_table(&self) -> usize {
        self.camps.len() * self.sides_per_camp()
    }

    /// A round-robin at larger tables has none, as they could not be shared out evenly.
    pub fn gives_byes(&self) -> bool {
        self.bots.is_none() && (self.format == Format::Swiss || self.sides_per_table() == 2)
    }

    /// What a bye counts as against each opponent that it stands for, in half points: a win in a duel, else a draw.
    pub fn bye_result(&self) -> u32 {
        if self.sides_per_table() == 2 { 2 } else { 1 }
    }

    /// How long after the start of a round someone who has not come to their table forfeits.
    pub fn patience(&self) -> Millis {
        if self.clock.is_slow() { self.clock.allowance() } else { NO_SHOW }
    }
}

fn within<N: PartialOrd + std::fmt::Display>(name: &str, value: N, range: RangeInclusive<N>) -> ApiResult<N> {
    let wrong =
        || ApiError::invalid("bad_request", format!("{name} must be from {} to {}", range.start(), range.end()));
    if range.contains(&value) { Ok(value) } else { Err(wrong()) }
}
