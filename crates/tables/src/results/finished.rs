//! A finished game, as the features that reward it see it.

use std::sync::Arc;

use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult, Millis};
use parlor_rules::{JsonOptions, Line, Match, OptionKind, Outcome, PICKS, Rules};
use parlor_search::{Level, Title};

use crate::refused;
use crate::room::{Place, Room};
use crate::wire::{Occasion, OccasionKind, TimeControl, Visibility};

/// A game that was played to its end. An abandoned one is none.
#[derive(Clone)]
pub struct FinishedGame {
    pub table_id: String,
    pub game: String,
    pub title: Arc<Title>,
    pub options: JsonOptions,
    pub rules_version: u16,
    pub started_at: Millis,
    pub finished_at: Millis,
    pub clock: Option<TimeControl>,
    pub visibility: Visibility,
    pub occasion: Option<Occasion>,
    /// Never with an uneven start.
    pub rated: bool,
    /// Whether it began as the game usually does: from no given position, and with no handicap.
    pub even_start: bool,
    /// Whether it may earn anyone anything.
    pub earns: bool,
    /// In a rated game, the leavers are last.
    pub outcome: Outcome,
    pub seats: Vec<FinishedSeat>,
    /// Takebacks included.
    pub log: Arc<[Line]>,
}

#[derive(Clone, Debug)]
pub struct FinishedSeat {
    /// Who the player is now: the account, if a guest has signed in to one since. Nobody once they are deleted.
    pub person: Option<UserId>,
    /// Only where the seat was a bot's from the start.
    pub bot: Option<Level>,
    /// The person left, or had a stand-in at the end.
    pub left: bool,
    /// The game earns, and this seat's person exists and stayed.
    pub earns: bool,
    pub rank: u8,
    pub score: i32,
    /// First, alone or not, and ahead of someone. A draw has no winner.
    pub won: bool,
}

impl FinishedGame {
    pub(super) fn of(
        table_id: &str,
        room: Room,
        title: Arc<Title>,
        (started_at, finished_at): (Millis, Millis),
        log: Arc<[Line]>,
    ) -> ApiResult<Self> {
        let outcome = room.outcome.clone().filter(|outcome| outcome.ranks.len() == room.places.len());
        let outcome = outcome.ok_or_else(|| ApiError::internal(format!("table {table_id} has lost its outcome")))?;
        let kind = room.occasion.as_ref().map(|occasion| occasion.kind);
        let from_opening = matches!(kind, Some(OccasionKind::PlayOn | OccasionKind::Tutorial));
        let even_start = is_even_start(title.rules(), &room.options) && !from_opening;
        // A handicap that the server gave, as in a campaign, is no way to cheat.
        let earns = room.terms.earns && (even_start || kind.is_some()) && !has_two_seats_in_one_hand(&room.places);
        let seat = |(index, place): (usize, &Place)| {
            let person = place.user.clone().filter(|user| room.is_member(Some(user)));
            let (left, rank) = (place.user.is_some() && place.mover().is_some(), outcome.ranks[index]);
            FinishedSeat {
                bot: place.bot.filter(|_| place.user.is_none()),
                earns: earns && person.is_some() && !left,
                won: rank == 1 && outcome.ranks.iter().any(|&other| other > rank),
                score: outcome.scores[index],
                person,
                left,
                rank,
            }
        };
        Ok(Self {
            seats: room.places.iter().enumerate().map(seat).collect(),
            table_id: table_id.into(),
            game: room.game,
            options: Arc::unwrap_or_clone(room.options),
            rules_version: room.rules_version,
            clock: room.clock,
            visibility: room.visibility,
            occasion: room.occasion,
            rated: room.rated && even_start && earns,
            title,
            started_at,
            finished_at,
            even_start,
            earns,
            outcome,
            log,
        })
    }

    /// The match as it ended. Replaying is work for [`super::Consumer::study`].
    pub fn replay(&self) -> ApiResult<Box<dyn Match>> {
        let mut game =
            self.title.rules().set_up(self.rules_version, self.seats.len(), &self.options).map_err(refused)?;
        self.log.iter().try_for_each(|line| game.replay(line)).map_err(refused)?;
        Ok(game)
    }

    /// Whether two seats were on one side. A seat is on its own.
    pub fn are_partners(&self, a: usize, b: usize) -> bool {
        let holds_both = |team: &&[u8]| [a, b].iter().all(|&seat| team.contains(&(seat as u8)));
        a == b || self.title.rules().info().teams.iter().any(holds_both)
    }

    /// The seats that played against this one.
    pub fn opponents(&self, seat: usize) -> impl Iterator<Item = &FinishedSeat> {
        let opposed = move |&(other, _): &(usize, _)| !self.are_partners(seat, other);
        self.seats.iter().enumerate().filter(opposed).map(|(_, other)| other)
    }
}

/// Whether these options leave a game's start alone. A position, a handicap or a map of one's own is an option that no
/// form shows; of those, only the seats' picks are open to everyone alike.
pub fn is_even_start(rules: &dyn Rules, options: &JsonOptions) -> bool {
    let hidden = rules.options().into_iter().filter(|spec| matches!(spec.kind, OptionKind::Free) && spec.key != PICKS);
    hidden.map(|spec| options.get(spec.key)).all(|value| value.is_none_or(serde_json::Value::is_null))
}

fn has_two_seats_in_one_hand(places: &[Place]) -> bool {
    let people: Vec<_> = places.iter().filter_map(|place| place.user.as_ref()).collect();
    people.iter().enumerate().any(|(index, person)| people[..index].contains(person))
}
