//! Tournaments as they are shown.

use std::collections::HashMap;

use parlor_accounts::{Person, UserId};
use parlor_base::{ApiResult, Millis};
use serde::Serialize;
use utoipa::ToSchema;

use crate::Tournaments;
use crate::event::{Board, Event, Out, Score, Settings, Stage};
use crate::storage::Stored;

/// What tournaments send down the sockets of their hosts and entrants.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TournamentPush {
    /// It has changed.
    Tournament { id: String },
}

#[derive(Serialize, ToSchema)]
pub struct TournamentSummary {
    id: String,
    settings: Settings,
    stage: Stage,
    #[schema(required)]
    host: Option<Person>,
    entered: usize,
    capacity: usize,
    /// How many rounds have begun.
    round: usize,
    /// 0 for a round-robin that has not started.
    planned_rounds: usize,
    /// When it starts, or its next round does, in milliseconds since 1970.
    #[schema(required, value_type = Option<i64>)]
    next_at: Option<Millis>,
    /// Once it is over.
    winners: Vec<Person>,
    /// My place in `entrants`.
    #[schema(required)]
    me: Option<usize>,
    /// My game, while it is being played.
    #[schema(required)]
    my_table: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct TournamentEntrant {
    user: Person,
    /// Fixed partners share one.
    side: usize,
    #[schema(required)]
    out: Option<Out>,
}

#[derive(Serialize, ToSchema)]
struct TournamentStanding {
    side: usize,
    place: usize,
    points: f64,
    wins: u32,
    /// Points against those with the same points: a round-robin's first tie-break.
    direct: f64,
    /// The opponents' points: a Swiss event's first tie-break.
    buchholz: f64,
    /// The points of the opponents beaten, and half those of the ones drawn with: the second tie-break.
    sonneborn_berger: f64,
    /// By round; `null` where it sat out or is still playing.
    rounds: Vec<Option<f64>>,
}

#[derive(Serialize, ToSchema)]
struct TournamentSeat {
    /// A place in `entrants`; `null` for a bot.
    #[schema(required)]
    entrant: Option<usize>,
    #[schema(required)]
    points: Option<f64>,
    no_show: bool,
}

#[derive(Serialize, ToSchema)]
struct TournamentBoard {
    table: String,
    seats: Vec<TournamentSeat>,
}

#[derive(Serialize, ToSchema)]
struct TournamentRound {
    boards: Vec<TournamentBoard>,
    /// Sides.
    byes: Vec<usize>,
}

#[derive(Serialize, ToSchema)]
pub struct Tournament {
    #[serde(flatten)]
    summary: TournamentSummary,
    entrants: Vec<TournamentEntrant>,
    /// The best first; empty before the start.
    standings: Vec<TournamentStanding>,
    rounds: Vec<TournamentRound>,
    /// The server's time, against which to read `next_at`.
    #[schema(value_type = i64)]
    now: Millis,
}

struct People(HashMap<UserId, Person>);

impl People {
    fn get(&self, user: Option<&UserId>) -> Person {
        user.and_then(|user| self.0.get(user)).cloned().unwrap_or_else(|| Person::anonymous(String::new().into()))
    }
}

fn halves(count: u32) -> f64 {
    f64::from(count) / 2.0
}

fn summary(id: &str, event: &Event, me: Option<&UserId>, people: &People) -> TournamentSummary {
    let me = me.and_then(|me| event.entrant(me));
    let standings = if event.stage == Stage::Over { event.standings() } else { Vec::new() };
    let has_won = |side| standings.iter().any(|score| score.side == side && score.place == 1 && score.points > 0);
    let winners = event.entrants.iter().filter(|entrant| has_won(entrant.side));
    let my_board = event.open_boards().find(|(_, board)| me.is_some() && board.seats.contains(&me));
    TournamentSummary {
        id: id.into(),
        settings: event.settings.clone(),
        stage: event.stage,
        host: event.host.as_ref().map(|host| people.get(Some(host))),
        entered: event.entrants.len(),
        capacity: event.settings.capacity(),
        round: event.rounds.len(),
        planned_rounds: event.planned_rounds(),
        next_at: event.next_at,
        winners: winners.map(|entrant| people.get(entrant.user.as_ref())).collect(),
        my_table: my_board.map(|(_, board)| board.table.clone()),
        me,
    }
}

fn standing(score: Score) -> TournamentStanding {
    TournamentStanding {
        side: score.side,
        place: score.place,
        points: halves(score.points),
        wins: score.wins,
        direct: halves(score.direct),
        buchholz: halves(score.buchholz),
        sonneborn_berger: halves(score.sonneborn_berger) / 2.0,
        rounds: score.rounds.into_iter().map(|points| points.map(halves)).collect(),
    }
}

fn board(board: &Board) -> TournamentBoard {
    let seat = |(seat, &entrant)| TournamentSeat {
        entrant,
        points: board.points.as_ref().map(|points: &Vec<u32>| halves(points[seat])),
        no_show: board.no_shows.contains(&seat),
    };
    TournamentBoard { table: board.table.clone(), seats: board.seats.iter().enumerate().map(seat).collect() }
}

impl Tournaments {
    pub(crate) async fn summaries(&self, list: &[Stored], me: Option<&UserId>) -> ApiResult<Vec<TournamentSummary>> {
        let named: Vec<_> = list.iter().flat_map(|stored| stored.event.members()).collect();
        let people = People(self.0.accounts.people(&named).await?);
        Ok(list.iter().map(|stored| summary(&stored.id, &stored.event, me, &people)).collect())
    }

    pub(crate) async fn show(&self, Stored { id, event, .. }: Stored, me: Option<&UserId>) -> ApiResult<Tournament> {
        let people = People(self.0.accounts.people(&event.members()).await?);
        let entrants = event.entrants.iter().map(|entrant| TournamentEntrant {
            user: people.get(entrant.user.as_ref()),
            side: entrant.side,
            out: entrant.out,
        });
        let rounds = event.rounds.iter().map(|round| TournamentRound {
            boards: round.boards.iter().map(board).collect(),
            byes: round.byes.clone(),
        });
        let standings = if event.rounds.is_empty() { Vec::new() } else { event.standings() };
        Ok(Tournament {
            summary: summary(&id, &event, me, &people),
            entrants: entrants.collect(),
            standings: standings.into_iter().map(standing).collect(),
            rounds: rounds.collect(),
            now: self.0.clock.now(),
        })
    }
}
