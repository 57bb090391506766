//! Options, seat counts, team names and picks.

use std::sync::Arc;

use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult, text};
use parlor_rules::{MAX_SEATS, PICKS, Rules};

use super::{Place, Room, against_the_terms, not_your_seat};
use crate::refused;
use crate::wire::{Pick, Settings, TeamName};

const TEAM_NAME_LIMIT: usize = 24;

impl Room {
    /// Who may watch can change at any time; the rest only before the start.
    pub fn configure(&mut self, rules: &dyn Rules, host: &UserId, settings: Settings) -> ApiResult<()> {
        self.expect_host(host)?;
        if self.occasion.is_some() {
            return Err(against_the_terms());
        }
        self.visibility = settings.visibility.unwrap_or(self.visibility);
        self.spectators = settings.spectators.unwrap_or(self.spectators);
        if settings.options.is_none() && settings.seats.is_none() && settings.clock.is_none() {
            return Ok(());
        }
        self.expect_waiting()?;
        self.clock = settings.clock.unwrap_or(self.clock);
        Arc::make_mut(&mut self.options).extend(settings.options.unwrap_or_default());
        if let Some(seats) = settings.seats {
            if seats > MAX_SEATS || seats < rules.info().seats.min.into() {
                return rules.set_up(self.rules_version, seats, &self.options).map(drop).map_err(refused);
            }
            self.resize(seats)?;
        }
        self.settle_options(rules)
    }

    /// Open seats go first, then bots, from the last. People are never removed.
    fn resize(&mut self, seats: usize) -> ApiResult<()> {
        while self.places.len() > seats {
            let spare = self.places.iter().rposition(Place::is_open);
            let spare = spare.or_else(|| self.places.iter().rposition(|place| place.bot.is_some()));
            self.places
                .remove(spare.ok_or_else(|| ApiError::conflict("seat_taken", "more people are seated than that"))?);
        }
        self.places.resize(seats, Place::default());
        Ok(())
    }

    /// Checks the options and fills them in. Picks given among them go to their seats, and those that these options do
    /// not offer are dropped.
    pub(super) fn settle_options(&mut self, rules: &dyn Rules) -> ApiResult<()> {
        let game = self.set_up(rules)?;
        self.options = game.shared_options();
        if let Some(serde_json::Value::Array(given)) = Arc::make_mut(&mut self.options).remove(PICKS) {
            self.places.iter_mut().zip(given).for_each(|(place, pick)| place.pick = pick.as_str().map(Into::into));
        }
        let picks = game.picks();
        for place in &mut self.places {
            place.pick.take_if(|pick| !picks.contains(pick));
        }
        Ok(())
    }

    /// A player picks for their own seat, and the host for a bot's.
    pub fn pick(&mut self, rules: &dyn Rules, user: &UserId, Pick { seat, pick }: Pick) -> ApiResult<()> {
        self.expect_waiting()?;
        let seat = self.seat(seat)?;
        let picks_for_bot = self.host == *user && self.bot_seats().contains(seat);
        if !picks_for_bot && !self.seats_of(Some(user)).contains(seat) {
            return Err(not_your_seat());
        }
        let offered = self.set_up(rules)?.picks();
        if pick.as_ref().is_some_and(|pick| !offered.contains(pick)) {
            return Err(ApiError::invalid("bad_pick", format!("this table offers [{}]", offered.join(", "))));
        }
        self.places[seat.index()].pick = pick;
        Ok(())
    }

    /// The person who may name a team: whoever has sat in it longest.
    pub fn team_namer(&self, team: &[u8]) -> Option<&UserId> {
        let places = team.iter().filter_map(|&seat| self.places.get(usize::from(seat)));
        places.filter(|place| place.player().is_some()).min_by_key(|place| place.arrival)?.player()
    }

    pub fn name_team(&mut self, rules: &dyn Rules, user: &UserId, TeamName { team, name }: TeamName) -> ApiResult<()> {
        self.expect_waiting()?;
        let seats =
            rules.info().teams.get(team).ok_or_else(|| ApiError::invalid("bad_team", "there is no such team"))?;
        if self.team_namer(seats) != Some(user) {
            return Err(ApiError::forbidden("not_your_team", "a team is named by the first person to join it"));
        }
        self.team_names[team] =
            (!name.trim().is_empty()).then(|| text::display_name(&name, TEAM_NAME_LIMIT)).transpose()?;
        Ok(())
    }
}
