//! What needs consent: a draw, a pause, a takeback, and abandoning the game.

use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult};
use parlor_rules::{Action, Intervention, Seat, SeatSet};

use super::Table;
use super::commit::Deed;
use crate::room::{Proposal, Room};
use crate::wire::{Motion, Presence, Reply, Status};

impl Table {
    /// Proposes, accepts, declines or withdraws a motion. Someone with several seats speaks for them all.
    pub(super) async fn vote(
        &mut self,
        user: &UserId,
        seat: Option<usize>,
        motion: Motion,
        agree: bool,
    ) -> ApiResult<Reply> {
        let seat = self.acting_seat(user, seat)?;
        let own = self.room.seats_of(Some(user));
        let mut room = self.room.without_proposal();
        let mut proposal = match self.room.proposal.clone() {
            Some(open) if open.motion == motion => open,
            _ if !agree => return Ok(Reply::DONE),
            Some(_) => return Err(ApiError::conflict("vote_open", "another proposal must be answered first")),
            None => Proposal { motion, seat: self.proposer(motion, seat, own)?, agreed: Vec::new() },
        };
        proposal.agreed = own.iter().chain(proposal.agreed).collect::<SeatSet>().iter().collect();

        let mut action = None;
        match motion {
            _ if !agree => {}
            _ if !self.yet_to_agree(&proposal).is_empty() => room.proposal = Some(proposal),
            Motion::Draw => action = Some(Action::Intervene(seat, Intervention::Draw)),
            Motion::Takeback => action = Some(Action::TakeBack(proposal.seat)),
            Motion::Pause => room.paused = true,
            Motion::Abandon => room.finish(None),
        }
        self.commit(Deed { action, room: Some(room), ..Deed::default() }).await?;
        Ok(Reply::DONE)
    }

    /// The seat in whose name a motion is made, if it may be made at all.
    fn proposer(&self, motion: Motion, seat: Seat, own: SeatSet) -> ApiResult<Seat> {
        match motion {
            Motion::Draw if !self.allows(Intervention::Draw) => {
                Err(ApiError::invalid("not_allowed", "this game has no agreed draws"))
            }
            Motion::Draw if !self.room.bot_seats().is_empty() => {
                Err(ApiError::conflict("bots_play_on", "bots do not agree to draws"))
            }
            Motion::Pause | Motion::Takeback if self.room.rated => {
                Err(ApiError::conflict("rated_game", "a rated game has no pauses or takebacks"))
            }
            Motion::Takeback => {
                let latest =
                    own.iter().filter(|&seat| self.may_take_back(seat)).min_by_key(|&seat| self.game.takeback(seat));
                latest.ok_or_else(|| {
                    ApiError::conflict("cannot_take_back", "nothing can be taken back across a roll or a card shown")
                })
            }
            Motion::Draw | Motion::Pause | Motion::Abandon => Ok(seat),
        }
    }

    pub(super) fn may_take_back(&self, seat: Seat) -> bool {
        self.room.status == Status::Playing && !self.room.rated && self.game.takeback(seat).is_some()
    }

    /// Bots go along with whatever people agree. Someone who is missing cannot block a pause, which harms nobody, or,
    /// once past the grace time, the abandoning of a casual game.
    pub(super) fn yet_to_agree(&self, proposal: &Proposal) -> SeatSet {
        let live = !self.room.clock.is_some_and(|clock| clock.is_slow());
        let has_a_say = |seat| match proposal.motion {
            Motion::Pause if live => self.presence(seat) == Presence::Online || !self.has_dropped(seat),
            Motion::Abandon if !self.room.rated => {
                self.presence(seat) == Presence::Online || !self.is_replaceable(seat)
            }
            _ => true,
        };
        self.room.people_seats().iter().filter(|&seat| has_a_say(seat) && !proposal.agreed.contains(&seat)).collect()
    }

    /// Any player may end a pause.
    pub(super) async fn resume(&mut self, user: &UserId) -> ApiResult<Reply> {
        self.acting_seat(user, None)?;
        if self.room.paused {
            self.attendance.begin_afresh(self.now());
            self.commit(Deed { room: Some(Room { paused: false, ..self.room.clone() }), ..Deed::default() }).await?;
        }
        Ok(Reply::DONE)
    }
}
