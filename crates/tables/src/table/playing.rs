//! During a game: moves, previews, resigning, draws and leaving.

use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult};
use parlor_rules::{Action, Intervention, Line, Seat};

use super::Table;
use super::commit::Deed;
use crate::room::not_your_seat;
use crate::wire::{Motion, Moved, Moves, Previewed, Reply, Status, TryMove};
use crate::{Thought, refused};

/// The most moves in one request.
const CHAIN_LIMIT: usize = 128;

/// A decision's id is its seat and that seat's own count of decisions, so it says nothing about anyone else's.
pub(super) fn decision_id(seat: Seat, number: u32) -> String {
    format!("{seat}-{number}")
}

impl Table {
    pub(super) async fn play(&mut self, user: &UserId, Moves { decision, first, then }: Moves) -> ApiResult<Moved> {
        if then.len() >= CHAIN_LIMIT {
            return Err(ApiError::invalid("too_many_moves", format!("a request may hold at most {CHAIN_LIMIT} moves")));
        }
        let seat = decision.split_once('-').and_then(|(seat, _)| Seat::try_from(seat.parse::<usize>().ok()?).ok());
        let seat = seat.ok_or_else(|| ApiError::invalid("bad_decision", "that is not the id of a decision"))?;
        if !self.room.seats_of(Some(user)).contains(seat) {
            return Err(not_your_seat());
        }
        let texts: Vec<String> = [first].into_iter().chain(then).collect();
        if self.open_decision(seat).is_none_or(|number| decision_id(seat, number) != decision) {
            return self.repeat(seat, &decision, &texts).await;
        }
        if self.room.paused {
            return Err(ApiError::conflict("paused", "the game is paused"));
        }
        self.note_arrival(user).await?;
        self.come_back(user).await?;
        self.commit_moves(seat, decision, &texts, None).await?;
        self.automata.note_a_persons_move();
        Ok(Moved { seq: self.game.seen(Some(seat).into()) })
    }

    /// A program that plays over HTTP comes to a table by playing.
    pub(super) async fn note_arrival(&mut self, user: &UserId) -> ApiResult<()> {
        if self.room.status == Status::Playing && self.room.expected.contains(user) {
            self.admit(user).await?;
        }
        Ok(())
    }

    pub(super) fn open_decision(&self, seat: Seat) -> Option<u32> {
        self.game.decision(seat).filter(|_| self.room.status == Status::Playing)
    }

    pub(super) async fn commit_moves(
        &mut self,
        seat: Seat,
        decision: String,
        texts: &[String],
        thought: Option<Thought>,
    ) -> ApiResult<()> {
        // Moving on instead of answering declines a draw, and after any move a takeback would mean something else.
        let lapses = self.room.proposal.as_ref().is_some_and(|proposal| match proposal.motion {
            Motion::Draw => !proposal.agreed.contains(&seat),
            Motion::Takeback => true,
            Motion::Pause | Motion::Abandon => false,
        });
        let room = lapses.then(|| self.room.without_proposal());
        self.commit(Deed {
            action: Some(Action::Moves(seat, texts)),
            decision: Some(decision),
            thought,
            room,
            ..Deed::default()
        })
        .await
    }

    /// Answers a request for a closed decision: as before if it is the same request, and otherwise with a refusal.
    async fn repeat(&self, seat: Seat, decision: &str, texts: &[String]) -> ApiResult<Moved> {
        let asked: Vec<_> =
            texts.iter().map(|text| self.game.spell(text).ok().map(|text| Line::Move(seat, text))).collect();
        if let Some(step) = self.tables.0.storage.answer_to(&self.id, decision).await?
            && step.lines.into_iter().filter(|line| matches!(line, Line::Move(..))).map(Some).eq(asked)
        {
            return Ok(Moved { seq: step.seq });
        }
        self.room.expect_playing()?;
        Err(ApiError::conflict("stale_decision", "that decision is not open; the game has moved on"))
    }

    pub(super) fn preview(&self, user: &UserId, attempt: &TryMove) -> ApiResult<Previewed> {
        let seat = self.acting_seat(user, attempt.seat)?;
        Ok(Previewed { preview: self.game.preview(seat, &attempt.text).map_err(refused)? })
    }

    pub(super) async fn resign(&mut self, user: &UserId, seat: Option<usize>) -> ApiResult<Reply> {
        let action = Action::Intervene(self.acting_seat(user, seat)?, Intervention::Resign);
        self.commit(Deed { action: Some(action), ..Deed::default() }).await?;
        Ok(Reply::DONE)
    }

    /// Where a game has resigning, to leave it is to resign.
    pub(super) async fn leave(&mut self, user: &UserId) -> ApiResult<Reply> {
        if self.room.status == Status::Playing && self.allows(Intervention::Resign) {
            for seat in self.room.seats_of(Some(user)).iter() {
                // A seat that is out already cannot resign, and need not.
                match self.resign(user, Some(seat.index())).await {
                    Err(error) if self.in_doubt => return Err(error),
                    Ok(_) | Err(_) => {}
                }
            }
        }
        self.edit(|room| room.leave(user)).await
    }

    pub(super) fn allows(&self, what: Intervention) -> bool {
        self.title.rules().info().interventions.contains(&what)
    }

    pub(super) fn acting_seat(&self, user: &UserId, wanted: Option<usize>) -> ApiResult<Seat> {
        self.room.expect_playing()?;
        self.room.viewer(Some(user), wanted, self.to_move())?.seat().ok_or_else(not_your_seat)
    }
}
