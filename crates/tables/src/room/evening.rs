//! The end of a game, the evening's running score, and the next table.

use std::cmp::Reverse;
use std::sync::Arc;

use parlor_accounts::UserId;
use parlor_base::ApiResult;
use parlor_rules::{Outcome, PICKS, Rules};
use serde::{Deserialize, Serialize};

use super::{Place, Room, STAND_IN, Terms};
use crate::wire::Status;

/// One person's games at this table and those that led to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub user: UserId,
    pub games: u32,
    pub wins: u32,
    /// One for each seat that they finished ahead of, which weighs games of any size and kind of score alike.
    pub points: u32,
}

impl Room {
    /// Ends the game; without an outcome, it is abandoned.
    pub fn finish(&mut self, outcome: Option<Outcome>) {
        let outcome = outcome.map(|outcome| if self.rated { leavers_last(&self.places, outcome) } else { outcome });
        if let Some(outcome) = &outcome {
            self.tally(&outcome.ranks);
        }
        (self.status, self.outcome, self.proposal, self.paused) = (Status::Over, outcome, None, false);
    }

    /// Someone who held several seats played against themselves, and scores nothing.
    fn tally(&mut self, ranks: &[u8]) {
        for (place, &rank) in self.places.iter().zip(ranks) {
            let Some(user) = place.player().filter(|&user| self.seats_of(Some(user)).len() == 1) else { continue };
            let index = self.evening.iter().position(|tally| tally.user == *user).unwrap_or_else(|| {
                self.evening.push(Tally { user: user.clone(), games: 0, wins: 0, points: 0 });
                self.evening.len() - 1
            });
            let beaten = ranks.iter().filter(|&&other| other > rank).count() as u32;
            let tally = &mut self.evening[index];
            tally.games += 1;
            tally.wins += u32::from(rank == 1 && beaten > 0);
            tally.points += beaten;
        }
        self.evening.sort_by_key(|tally| Reverse((tally.wins, tally.points)));
    }

    /// The next table, kept for the same people and hosted by the first to ask. The same game keeps its seats and
    /// options; another has its defaults, and bots where it needs more players.
    pub fn again(&self, host: &UserId, rules: &dyn Rules) -> ApiResult<Self> {
        let mut room = Self {
            status: Status::Waiting,
            host: host.clone(),
            rated: false,
            occasion: None,
            terms: Terms::default(),
            rematch: None,
            outcome: None,
            ..self.clone()
        };
        Arc::make_mut(&mut room.options).remove(PICKS);
        for place in &mut room.places {
            // Someone who is no longer a member has been deleted.
            (place.user, place.stand_in) = (place.player().filter(|&user| self.is_member(Some(user))).cloned(), false);
            (place.hints, place.last_hinted) = (0, None);
        }
        room.expected = room.players().cloned().collect();
        let info = rules.info();
        if info.id != self.game {
            let bot =
                Place { bot: self.places.iter().find_map(|place| place.bot).or(Some(STAND_IN)), ..Place::default() };
            room.places.retain(|place| place.user.is_some());
            let fewest = if room.places.len() > 1 { info.seats.min } else { info.seats.default };
            room.places.resize(room.places.len().max(fewest.into()), bot);
            (room.game, room.options, room.team_names) = (info.id.into(), Arc::default(), vec![None; info.teams.len()]);
        }
        room.rules_version = info.version;
        room.settle_options(rules)?;
        Ok(room)
    }
}

/// Those who left, or were still away at the end, come after all who stayed, whatever their bots achieved.
fn leavers_last(places: &[Place], Outcome { ranks, scores }: Outcome) -> Outcome {
    let stayed = |place: &Place| place.user.is_none() || place.mover().is_none();
    Outcome::ranked(scores, |seat| stayed(&places[seat.index()]).then_some(Reverse(ranks[seat.index()])))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_a_rated_game_a_leaver_takes_last_place() {
        let person = Place { user: serde_json::from_str("\"someone\"").ok(), ..Place::default() };
        let conceded = Place { bot: Some(STAND_IN), ..person.clone() };
        let places = [conceded, person.clone(), Place { stand_in: true, ..person.clone() }, person];
        assert_eq!(leavers_last(&places, Outcome::lowest_wins(vec![0, 20, 5, 10])).ranks, [3, 2, 3, 1]);
    }
}
