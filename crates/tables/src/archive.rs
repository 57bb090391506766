//! Stored tables as history, for features that look back on games. Nothing here wakes a table.

use std::sync::Arc;

use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult, Millis};
use parlor_rules::{Line, Match, SeatSet};
use parlor_search::Title;
use serde::Serialize;
use utoipa::ToSchema;

use crate::room::{People, Room};
use crate::storage::{HistoryPage, Stored, history};
use crate::wire::{Occasion, Outcome, SeatInfo, Status};
use crate::{Tables, Thought, no_such_table, refused};

/// Who played a game, and how it ended.
#[derive(Debug, Serialize, ToSchema)]
pub struct PastGame {
    pub id: String,
    pub game: String,
    pub seats: Vec<SeatInfo>,
    pub team_names: Vec<Option<String>>,
    /// The seats that I sat in, whether or not I stayed.
    #[schema(value_type = Vec<usize>)]
    pub my_seats: SeatSet,
    /// Whether anyone may look at it.
    pub public: bool,
    pub rated: bool,
    #[schema(required)]
    pub occasion: Option<Occasion>,
    /// Until then its replay is given to nobody.
    #[schema(required, value_type = Option<i64>)]
    pub closed_until: Option<Millis>,
    /// `null` for a game that is running or was abandoned.
    #[schema(required)]
    pub outcome: Option<Outcome>,
    #[schema(required, value_type = Option<i64>)]
    pub finished_at: Option<Millis>,
}

/// A table as it was last stored. It gives out every secret, so its user must check who is asking.
pub struct Archived {
    tables: Tables,
    stored: Stored,
}

/// The log that counts, each line with the thought behind it if a bot's.
pub struct Annals {
    pub title: Arc<Title>,
    room: Room,
    pub lines: Vec<(Line, Option<Thought>)>,
}

impl Tables {
    pub fn title(&self, game: &str) -> ApiResult<Arc<Title>> {
        self.0.catalog.get(game).cloned().map_err(refused)
    }

    pub async fn archived(&self, id: &str) -> ApiResult<Archived> {
        Ok(Archived { tables: self.clone(), stored: self.0.storage.find(id).await?.ok_or_else(no_such_table)? })
    }

    pub async fn history(&self, page: &HistoryPage, reader: Option<&UserId>) -> ApiResult<Vec<PastGame>> {
        let games = self.0.storage.history(page).await?;
        let named: Vec<_> = games.iter().flat_map(|(_, stored)| stored.room.named()).collect();
        let people = People::fetch(&self.0.accounts, &named).await?;
        Ok(games.iter().map(|(at, stored)| self.past_game(stored, Some(*at), &people, reader)).collect())
    }

    fn past_game(
        &self,
        stored: &Stored,
        finished_at: Option<Millis>,
        people: &People,
        me: Option<&UserId>,
    ) -> PastGame {
        let room = &stored.room;
        PastGame {
            id: stored.id.clone(),
            game: room.game.clone(),
            seats: room.seat_infos(people),
            team_names: room.team_names.clone(),
            my_seats: me.map_or(SeatSet::EMPTY, |me| room.seats_taken_by(me)),
            public: room.admits(None).is_ok(),
            rated: room.rated,
            occasion: room.occasion.clone(),
            closed_until: room.terms_info(self.0.clock.now()).closed_until,
            outcome: room.outcome.as_ref().map(Outcome::from),
            finished_at,
        }
    }
}

impl Archived {
    pub fn status(&self) -> Status {
        self.stored.room.status
    }

    /// Whether a rating or a place in a tournament depends on it.
    pub fn has_stakes(&self) -> bool {
        self.stored.room.rated || self.stored.room.is_in_tournament()
    }

    /// Whether this person sat at the table, or is the host of one where only bots did.
    pub fn belongs_to(&self, user: Option<&UserId>) -> bool {
        user.is_some_and(|user| self.stored.room.belongs_to(user))
    }

    /// Whether this person played at the table or may watch it.
    pub fn admits(&self, user: Option<&UserId>) -> ApiResult<()> {
        if self.belongs_to(user) { Ok(()) } else { self.stored.room.admits(user) }
    }

    /// Refuses while the table is closed until a time.
    pub fn expect_open(&self) -> ApiResult<()> {
        self.stored.room.expect_open(self.tables.0.clock.now())
    }

    pub async fn summary(&self, reader: Option<&UserId>) -> ApiResult<PastGame> {
        let shared = &self.tables.0;
        let people = People::fetch(&shared.accounts, &self.stored.room.named().collect::<Vec<_>>()).await?;
        let finished_at = history::finished_at(shared.storage.reader(), &self.stored.id).await?;
        Ok(self.tables.past_game(&self.stored, finished_at, &people, reader))
    }

    pub async fn annals(&self) -> ApiResult<Annals> {
        let Stored { id, revision, room, .. } = &self.stored;
        let mut lines = Vec::new();
        for (text, thought) in self.tables.0.storage.steps(id, *revision).await? {
            // A thought that this version cannot read costs one card, not the replay.
            let mut thought = thought.and_then(|thought| serde_json::from_str(&thought).ok());
            for line in text.lines() {
                match line.parse().map_err(ApiError::internal)? {
                    Line::Takeback(_, entries) => lines.truncate(lines.len().saturating_sub(entries)),
                    line => lines.push((line, thought.take())),
                }
            }
        }
        Ok(Annals { title: self.tables.title(&room.game)?, room: room.clone(), lines })
    }
}

impl Annals {
    /// Plays the whole log, which takes a while in a long game.
    pub fn game(&self) -> ApiResult<Box<dyn Match>> {
        let mut game = self.room.set_up(self.title.rules())?;
        // The code alone is logged, as the message may name a hidden card.
        let damaged = |code| ApiError::internal(format!("a stored log does not replay: {code}"));
        self.lines.iter().try_for_each(|(line, _)| game.replay(line)).map_err(|refusal| damaged(refusal.code))?;
        Ok(game)
    }
}
