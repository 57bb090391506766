//! The bots at a table: setting them thinking, and playing what they choose.

use std::time::Duration;

use parlor_rules::{ChanceKey, Luck, MAX_SEATS, Seat, TurnId};
use parlor_search::{Budget, Level};
use rand::Rng;

use super::playing::decision_id;
use super::{Command, Table};
use crate::Thought;
use crate::registry::Mailbox;
use crate::room::STAND_IN;

/// The pause when no page is open. It still outlasts a search, so that a quick move does not betray a forced one.
const UNWATCHED_PAUSE: Duration = Duration::from_millis(150);
/// Bots that have outlived every person in a game might never finish it. After this many moves with nobody moving or
/// watching, they rest until someone looks. A tournament's game is sure to end, and a round waits for it.
const STREAK_LIMIT: u32 = 5000;

#[derive(Default)]
pub struct Automata {
    /// The decision that each seat's bot is thinking about.
    thinking: [Option<u32>; MAX_SEATS],
    /// The turn in which each last moved. A bot pauses at the start of a turn, not between its moves.
    last_turn: [Option<TurnId>; MAX_SEATS],
    streak: u32,
}

impl Automata {
    pub fn note_a_persons_move(&mut self) {
        self.streak = 0;
    }
}

impl Table {
    pub(super) fn bots_are_resting(&self) -> bool {
        let may_never_end = self.room.players().next().is_some() && !self.room.is_in_tournament();
        self.automata.streak >= STREAK_LIMIT && self.audience.is_empty() && may_never_end
    }

    /// The bot that is to make a seat's move: its own, a stand-in, or one that moves for a person who is out of time.
    fn bot_for(&self, seat: Seat) -> Option<Level> {
        self.room.places[seat.index()].mover().or(self.is_overdue(seat).then_some(STAND_IN))
    }

    /// Starts a search for each bot that is to move and has none. The search runs during the pause, whose length does
    /// not depend on what the bot holds.
    pub(super) fn prompt_bots(&mut self, mailbox: &Mailbox) {
        if self.bots_are_resting() || self.room.paused {
            return;
        }
        for seat in self.to_move().iter() {
            let (Some(level), Some(decision)) = (self.bot_for(seat), self.game.decision(seat)) else {
                continue;
            };
            if self.automata.thinking[seat.index()].replace(decision) == Some(decision) {
                continue;
            }
            let Ok(perspective) = self.game.perspective(seat) else { continue };
            let (tables, title, mailbox) = (self.tables.clone(), self.title.clone(), mailbox.clone());
            let pause = match self.automata.last_turn[seat.index()].replace(self.game.turn()) {
                Some(turn) if turn == self.game.turn() => Duration::ZERO,
                _ if self.is_overdue(seat) => Duration::ZERO,
                _ if self.audience.is_empty() => tables.0.pool.settings.pause.min(UNWATCHED_PAUSE),
                _ => tables.0.pool.settings.pause,
            };
            let due = tables.0.clock.after(tables.0.pool.covering(pause, &title, level));
            let is_legal = |mv: &&String| self.game.preview(seat, mv).is_ok();
            let prescribed = self.room.terms.prescribed(seat, decision).find(is_legal).cloned();
            let fixed = self.fixed_search(seat, decision);
            tokio::spawn(async move {
                let thought = match prescribed {
                    Some(_) => None,
                    None => tables.0.pool.think(title, perspective, level, fixed).await,
                };
                let mv = prescribed.or_else(|| Some(thought.as_ref()?.suggestion.mv.clone()));
                tables.0.clock.sleep_until(due).await;
                mailbox.send(Box::new(Command::BotMoved { seat, decision, mv, thought })).ok();
            });
        }
    }

    /// The budget and the seed of a search, where the table's terms fix them.
    fn fixed_search(&self, seat: Seat, decision: u32) -> Option<(Budget, u64)> {
        let budget = Budget::nodes(self.room.terms.bot_nodes?);
        let key = ChanceKey { seat: seat.index() as u8, ..ChanceKey::new("bot", decision) };
        Some((budget, self.tables.luck(&self.room).generator(key).next_u64()))
    }

    pub(super) async fn play_for_bot(
        &mut self,
        seat: Seat,
        decision: u32,
        mv: Option<String>,
        thought: Option<Thought>,
    ) {
        self.automata.thinking[seat.index()].take_if(|open| *open == decision);
        if self.open_decision(seat) != Some(decision) || self.bot_for(seat).is_none() || self.room.paused {
            return self.tables.0.pool.note_stale(&self.title);
        }
        self.automata.streak = self.automata.streak.saturating_add(1);
        let id = decision_id(seat, decision);
        if let Some(mv) = mv
            && (self.commit_moves(seat, id.clone(), &[mv], thought).await.is_ok() || self.in_doubt)
        {
            return;
        }
        // The position changed under the search, as when someone resigns, or the bot is at fault. The game must go on.
        tracing::warn!(table = self.id, "a bot gave no legal move, and one is made for it");
        let moves = self.game.moves(seat);
        let any = rand::random_range(0..moves.len());
        self.in_doubt |= self.commit_moves(seat, id, &moves[any..=any], None).await.is_err();
    }
}
