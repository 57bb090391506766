//! What needs consent: a draw, a pause, a takeback, and abandoning the game.

use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult};
use parlor_rules::{Action, Intervention, Seat, SeatSet, Viewer};

use super::Table;
use super::commit::Deed;
use crate::room::{Proposal, Room, against_the_terms};
use crate::wire::{Motion, Presence, Reply, Status, Vote};

impl Table {
    /// Proposes, accepts, declines or withdraws a motion. Someone with several seats speaks for them all.
    pub(super) async fn vote(&mut self, user: &UserId, seat: Option<usize>, vote: Vote) -> ApiResult<Reply> {
        let Vote { motion, agree, seq } = vote;
        let seat = self.acting_seat(user, seat)?;
        let own = self.room.seats_of(Some(user));
        let moved_on = seq.is_some_and(|seq| own.iter().all(|seat| self.game.seen(Viewer::Seat(seat)) != seq));
        if motion == Motion::Takeback && agree && moved_on {
            return Err(ApiError::conflict("stale_decision", "the game has moved on since then"));
        }
        let mut proposal = match self.room.proposal.clone() {
            Some(open) if open.motion == motion => open,
            _ if !agree || (motion == Motion::Pause && self.room.paused) => return Ok(Reply::DONE),
            Some(_) => return Err(ApiError::conflict("vote_open", "another proposal must be answered first")),
            None => Proposal { motion, seat: self.proposer(motion, seat, own)?, agreed: Vec::new() },
        };
        proposal.agreed = own.iter().chain(proposal.agreed).collect::<SeatSet>().iter().collect();
        if agree && self.yet_to_agree(&proposal).is_empty() {
            self.carry(&proposal, seat).await?;
        } else {
            let room = Room { proposal: agree.then_some(proposal), ..self.room.clone() };
            self.commit(Deed { room: Some(room), ..Deed::default() }).await?;
        }
        Ok(Reply::DONE)
    }

    /// `last` is the seat whose agreement completed it.
    async fn carry(&mut self, proposal: &Proposal, last: Seat) -> ApiResult<()> {
        let (mut room, mut action) = (self.room.without_proposal(), None);
        match proposal.motion {
            Motion::Draw => action = Some(Action::Intervene(last, Intervention::Draw)),
            Motion::Takeback => action = Some(Action::TakeBack(proposal.seat)),
            Motion::Pause => room.paused = true,
            Motion::Abandon => room.finish(None),
        }
        self.commit(Deed { action, room: Some(room), ..Deed::default() }).await
    }

    /// The open proposal, if all those whom it waited for have gone missing.
    pub(super) fn unopposed_proposal(&self) -> Option<&Proposal> {
        let outlives_absence = |proposal: &&Proposal| matches!(proposal.motion, Motion::Pause | Motion::Abandon);
        self.room.proposal.as_ref().filter(outlives_absence).filter(|proposal| self.yet_to_agree(proposal).is_empty())
    }

    pub(super) async fn carry_unopposed_proposal(&mut self) {
        if let Some(proposal) = self.unopposed_proposal().filter(|_| !self.in_doubt).cloned() {
            self.carry(&proposal, proposal.seat).await.ok();
        }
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
            Motion::Pause if !self.room.allows_pauses() => Err(against_the_terms()),
            Motion::Takeback if !self.room.allows_takebacks() => Err(against_the_terms()),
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
        self.room.status == Status::Playing && self.room.allows_takebacks() && self.game.takeback(seat).is_some()
    }

    /// Bots go along with whatever people agree. Someone who is missing cannot block a pause, which harms nobody, or,
    /// once past the grace time, the abandoning of a game that is neither rated nor a tournament's.
    pub(super) fn yet_to_agree(&self, proposal: &Proposal) -> SeatSet {
        if proposal.motion == Motion::Abandon && (self.room.rated || self.room.is_in_tournament()) {
            return self.room.held_seats().iter().filter(|seat| !proposal.agreed.contains(seat)).collect();
        }
        let live = !self.room.clock.is_some_and(|clock| clock.is_slow());
        let has_a_say = |seat| match proposal.motion {
            Motion::Pause if live => self.presence(seat) == Presence::Online || !self.has_dropped(seat),
            Motion::Abandon => self.presence(seat) == Presence::Online || !self.is_replaceable(seat),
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
