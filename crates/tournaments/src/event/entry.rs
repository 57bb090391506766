//! Entering, withdrawing, and finding a partner.

use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult};
use rand::Rng;
use rand::seq::SliceRandom;

use super::{Entrant, Event, Out, Stage};

/// The most people whom one host's removals keep out. Past it, the earliest may enter again.
const BARRED_LIMIT: usize = 200;

impl Event {
    pub fn entrant(&self, user: &UserId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.user.as_ref() == Some(user))
    }

    /// Enters, alone or beside a partner who has room. After the start, it brings back someone who sits out.
    pub fn enter(&mut self, user: &UserId, partner: Option<&UserId>) -> ApiResult<()> {
        self.expect_unfinished()?;
        if self.barred.contains(user) {
            return Err(not_admitted());
        }
        let known = self.entrant(user);
        if self.stage == Stage::Running {
            let index = known.ok_or_else(|| ApiError::conflict("entry_closed", "the tournament has started"))?;
            self.entrants[index].out = None;
            return Ok(());
        }
        let capacity = self.settings.capacity();
        if known.is_none() && self.entrants.len() >= capacity {
            let message = format!("the tournament takes at most {capacity} people");
            return Err(ApiError::conflict("tournament_full", message).with("max", capacity));
        }
        let side = match (partner, known) {
            (None, Some(_)) => return Ok(()),
            (None, None) => self.side_count(),
            (Some(partner), _) => {
                let others = |side| self.players_of(side).filter(|&index| Some(index) != known).count();
                let side = self.entrant(partner).map(|index| self.entrants[index].side);
                side.filter(|&side| others(side) < self.settings.side_size())
                    .ok_or_else(|| ApiError::conflict("team_full", "that person is not looking for a partner"))?
            }
        };
        match known {
            Some(index) => self.entrants[index].side = side,
            None => self.entrants.push(Entrant { user: Some(user.clone()), side, out: None }),
        }
        Ok(())
    }

    /// Before the start they are gone. After it they keep their points, and any game that they are playing.
    pub fn withdraw(&mut self, user: &UserId, why: Out) -> ApiResult<()> {
        self.expect_unfinished()?;
        let Some(index) = self.entrant(user) else { return Ok(()) };
        if why == Out::Removed && self.host.as_ref() != Some(user) && !self.barred.contains(user) {
            self.barred.insert(0, user.clone());
            self.barred.truncate(BARRED_LIMIT);
        }
        if self.stage == Stage::SignUp {
            self.entrants.remove(index);
        } else if self.entrants[index].out != Some(Out::Removed) {
            self.entrants[index].out = Some(why);
        }
        Ok(())
    }

    /// Takes out every mention of someone. Their results stay, as the others' tie-breaks rest on them.
    pub fn forget(&mut self, user: &UserId) {
        self.withdraw(user, Out::Withdrawn).ok();
        if let Some(index) = self.entrant(user) {
            self.entrants[index].user = None;
        }
        self.barred.retain(|barred| barred != user);
        if self.host.as_ref() == Some(user) {
            let heir = self.entrants.iter().find(|entrant| entrant.out.is_none() && entrant.user.is_some());
            self.host = heir.and_then(|entrant| entrant.user.clone());
        }
        if self.host.is_none() && self.stage == Stage::SignUp {
            self.cancel().ok();
        }
    }

    /// Gives a guest's place, or their removal, to an account, unless that has a place of its own.
    pub fn hand_over(&mut self, guest: &UserId, account: &UserId) {
        if self.host.as_ref() == Some(guest) {
            self.host = Some(account.clone());
        }
        if self.entrant(account).is_some() || self.barred.contains(account) {
            return self.forget(guest);
        }
        let named = self.entrants.iter_mut().flat_map(|entrant| &mut entrant.user).chain(&mut self.barred);
        named.filter(|user| *user == guest).for_each(|user| *user = account.clone());
        self.barred.retain(|barred| self.host.as_ref() != Some(barred));
    }

    /// Puts those who lack a partner together, in the order of their entry, and numbers the sides by lot.
    pub(super) fn close_entry(&mut self, rng: &mut impl Rng) {
        let size = self.settings.side_size();
        let sides = (0..self.side_count()).map(|side| self.players_of(side).collect::<Vec<_>>());
        let (mut sides, short): (Vec<_>, Vec<_>) = sides.partition(|members| members.len() == size);
        sides.extend(short.concat().chunks(size).map(<[_]>::to_vec));
        sides.shuffle(rng);
        for (side, members) in sides.into_iter().enumerate() {
            members.into_iter().for_each(|index| self.entrants[index].side = side);
        }
    }
}

pub fn not_admitted() -> ApiError {
    ApiError::forbidden("not_admitted", "you cannot enter this tournament")
}
