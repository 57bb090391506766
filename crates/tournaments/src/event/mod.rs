//! A tournament: its people, its rounds, and the rules that lead from one to the next.

mod entry;
mod grouping;
mod pairing;
mod scoring;
mod settings;
mod standings;
#[cfg(test)]
mod tests;

pub use entry::not_admitted;
use pairing::Draw;
use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult, Millis};
use rand::Rng;
pub use scoring::Finish;
use serde::{Deserialize, Serialize};
pub use settings::{Format, NO_SHOW, NewTournament, Settings};
pub use standings::Score;
use utoipa::ToSchema;

/// A person, or a fixed team, by its number. Numbers are drawn by lot at the start.
pub type Side = usize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentStage)]
pub enum Stage {
    SignUp,
    Running,
    Over,
    Cancelled,
}

/// Why someone is not being paired. Only a removal cannot be undone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SittingOut)]
pub enum Out {
    Withdrawn,
    Absent,
    Removed,
}

/// Stored as JSON. A field added later needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub settings: Settings,
    pub host: Option<UserId>,
    pub stage: Stage,
    /// From the start on, nobody is taken out of this list, as boards point into it.
    pub entrants: Vec<Entrant>,
    /// Those whom the host has removed.
    pub barred: Vec<UserId>,
    /// The rounds of one cycle of a round-robin.
    schedule: Vec<Draw>,
    pub rounds: Vec<Round>,
    /// When the event starts, or its next round does.
    pub next_at: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    /// Nobody, once they are deleted.
    pub user: Option<UserId>,
    pub side: Side,
    pub out: Option<Out>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub began_at: Millis,
    pub boards: Vec<Board>,
    pub byes: Vec<Side>,
}

/// One game of a round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    /// Empty until the director has opened the table.
    pub table: String,
    /// Each seat's entrant, or else a bot.
    pub seats: Vec<Option<usize>>,
    /// In half points, by seat, once the game has ended.
    pub points: Option<Vec<u32>>,
    pub no_shows: Vec<usize>,
}

impl Event {
    pub fn new(settings: Settings, host: UserId, starts_at: Option<Millis>) -> Self {
        Self {
            settings,
            host: Some(host),
            stage: Stage::SignUp,
            entrants: Vec::new(),
            barred: Vec::new(),
            schedule: Vec::new(),
            rounds: Vec::new(),
            next_at: starts_at,
        }
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.stage, Stage::Over | Stage::Cancelled)
    }

    pub fn is_due(&self, now: Millis) -> bool {
        self.next_at.is_some_and(|at| at <= now)
    }

    /// A round-robin's is known from its start.
    pub fn planned_rounds(&self) -> usize {
        match self.settings.format {
            Format::RoundRobin => self.schedule.len() * self.settings.length,
            Format::Swiss => self.settings.length,
        }
    }

    /// The games that are being played, each with its number in the round.
    pub fn open_boards(&self) -> impl Iterator<Item = (usize, &Board)> {
        let boards = self.rounds.last().into_iter().flat_map(|round| round.boards.iter().enumerate());
        boards.filter(|(_, board)| board.points.is_none() && self.stage == Stage::Running)
    }

    /// Everyone whom it names, once each: the host, the entrants, and those who were removed.
    pub fn members(&self) -> Vec<&UserId> {
        let entrants = self.entrants.iter().flat_map(|entrant| &entrant.user);
        let mut members: Vec<_> = entrants.chain(&self.host).chain(&self.barred).collect();
        members.sort();
        members.dedup();
        members
    }

    pub fn person_at(&self, board: &Board, seat: usize) -> Option<&UserId> {
        self.entrants[board.seats[seat]?].user.as_ref()
    }

    pub fn expect_host(&self, user: &UserId) -> ApiResult<()> {
        let not_host = || ApiError::forbidden("not_host", "only the host can do that");
        self.host.as_ref().filter(|&host| host == user).map(drop).ok_or_else(not_host)
    }

    fn expect_unfinished(&self) -> ApiResult<()> {
        if self.is_finished() { Err(ApiError::conflict("tournament_over", "the tournament is over")) } else { Ok(()) }
    }

    /// Brings the start forward, or ends a break. During a round it does nothing, so asking twice is harmless.
    pub fn hurry(&mut self, now: Millis) -> ApiResult<()> {
        self.expect_unfinished()?;
        if self.stage == Stage::SignUp && !self.has_a_field() {
            let fewest = self.settings.side_size() + 1;
            let message = format!("at least {fewest} people must enter first");
            return Err(ApiError::conflict("too_few_entrants", message).with("min", fewest));
        }
        if self.open_boards().next().is_none() {
            self.next_at = Some(now);
        }
        Ok(())
    }

    /// Games that have begun are played on, and count for nothing here.
    pub fn cancel(&mut self) -> ApiResult<()> {
        self.expect_unfinished()?;
        (self.stage, self.next_at) = (Stage::Cancelled, None);
        Ok(())
    }

    /// Does whatever is due: the start, a break, the next round, the end. New boards have no table yet.
    pub fn advance(&mut self, now: Millis, rng: &mut impl Rng) {
        if self.stage == Stage::SignUp && self.is_due(now) {
            if !self.has_a_field() {
                (self.stage, self.next_at) = (Stage::Cancelled, None);
                return;
            }
            self.close_entry(rng);
            if self.settings.format == Format::RoundRobin {
                self.schedule = pairing::round_robin(&self.settings, self.side_count(), rng);
            }
            self.stage = Stage::Running;
        }
        while self.stage == Stage::Running && self.open_boards().next().is_none() {
            let is_complete = self.rounds.len() >= self.planned_rounds();
            let next_at = *self.next_at.get_or_insert(now + Millis::from(self.settings.break_seconds) * 1000);
            if !is_complete && next_at > now {
                return;
            }
            self.next_at = None;
            if is_complete || self.active_sides().len() < 2 {
                self.stage = Stage::Over;
            } else {
                let round = self.pair(now);
                self.rounds.push(round);
            }
        }
    }

    fn has_a_field(&self) -> bool {
        self.entrants.len() > self.settings.side_size()
    }

    fn side_count(&self) -> usize {
        self.entrants.iter().map(|entrant| entrant.side + 1).max().unwrap_or(0)
    }

    /// Those of a side's entrants who are to be seated.
    fn players_of(&self, side: Side) -> impl Iterator<Item = usize> {
        (0..self.entrants.len())
            .filter(move |&index| self.entrants[index].side == side && self.entrants[index].out.is_none())
    }

    fn active_sides(&self) -> Vec<Side> {
        (0..self.side_count()).filter(|&side| self.players_of(side).next().is_some()).collect()
    }

    /// The sides in some seats of a board, once each.
    fn sides_at(&self, board: &Board, seats: &[usize]) -> Vec<Side> {
        let mut sides: Vec<_> = seats.iter().filter_map(|&seat| Some(self.entrants[board.seats[seat]?].side)).collect();
        sides.dedup();
        sides
    }
}
