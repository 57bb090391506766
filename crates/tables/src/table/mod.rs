//! One table, in the hands of the task that owns it.

mod attendance;
mod audience;
mod automata;
mod commit;
mod deadlines;
mod hinting;
mod playing;
mod showing;
mod task;
mod votes;
mod waiting;

use std::sync::Arc;

use attendance::Attendance;
use audience::Audience;
pub use audience::Watcher;
use automata::Automata;
use parlor_accounts::UserId;
use parlor_base::{ApiError, ApiResult, Millis};
use parlor_rules::{Match, Record, Seat, SeatSet};
use parlor_search::Title;
pub use task::run;
use tokio::sync::oneshot;

use crate::room::Room;
use crate::storage::Stored;
use crate::timing::Timing;
use crate::wire::{Action, Motion, Occupant, Reply, Seated, Status, TableState, Vote};
use crate::{Tables, Thought, no_such_table};

type Answer<T> = oneshot::Sender<ApiResult<T>>;

pub enum Command {
    Act {
        user: UserId,
        action: Action,
        reply: Answer<Reply>,
    },
    /// Someone has presented the code.
    Admit {
        user: UserId,
        reply: Answer<Seated>,
    },
    State {
        user: Option<UserId>,
        seat: Option<usize>,
        with_moves: bool,
        reply: Answer<TableState>,
    },
    Record {
        user: Option<UserId>,
        reply: Answer<Record>,
    },
    Watch {
        watcher: Watcher,
        since: u32,
        reply: Answer<()>,
    },
    Unwatch {
        key: u64,
    },
    /// A bot has chosen for a decision, which may have closed meanwhile.
    BotMoved {
        seat: Seat,
        decision: u32,
        mv: Option<String>,
        thought: Option<Thought>,
    },
    Hint {
        user: UserId,
        decision: String,
        reply: Answer<hinting::Question>,
    },
    /// Nothing but to be loaded, and to do whatever is due.
    Wake {
        reply: Answer<()>,
    },
    /// Forget what is in memory, as the stored table has been changed from outside.
    Reload {
        reply: Answer<()>,
    },
    /// Show the room afresh, as someone's name has changed.
    Refresh {
        reply: Answer<()>,
    },
}

impl Command {
    /// Answers for a table that could not be loaded.
    fn refuse(self, error: ApiError) {
        match self {
            Self::Act { reply, .. } => drop(reply.send(Err(error))),
            Self::Admit { reply, .. } => drop(reply.send(Err(error))),
            Self::State { reply, .. } => drop(reply.send(Err(error))),
            Self::Record { reply, .. } => drop(reply.send(Err(error))),
            Self::Hint { reply, .. } => drop(reply.send(Err(error))),
            Self::Watch { reply, .. } | Self::Wake { reply } | Self::Reload { reply } | Self::Refresh { reply } => {
                drop(reply.send(Err(error)))
            }
            Self::Unwatch { .. } | Self::BotMoved { .. } => {}
        }
    }
}

struct Table {
    tables: Tables,
    title: Arc<Title>,
    id: String,
    code: String,
    revision: i64,
    room: Room,
    /// Before the start, a game in which nothing has happened.
    game: Box<dyn Match>,
    audience: Audience,
    automata: Automata,
    timing: Timing,
    attendance: Attendance,
    /// The uptime as of which all that time makes due has been done.
    caught_up_at: Millis,
    /// Set from the moment that memory is ahead of the database until the commit is known to have succeeded. A table
    /// that is left so is thrown away and loaded again.
    in_doubt: bool,
}

impl Table {
    async fn load(tables: &Tables, id: &str) -> ApiResult<Self> {
        let Stored { id, code, room, revision, timing, .. } =
            tables.0.storage.find(id).await?.ok_or_else(no_such_table)?;
        let damaged = |cause: &str| ApiError::internal(format!("table {id} cannot be loaded: {cause}"));
        let title = tables.0.catalog.get(&room.game).map_err(|refusal| damaged(&refusal.message))?.clone();
        let mut game = room.set_up(title.rules()).map_err(|error| damaged(&error.problem.message))?;
        for (index, line) in tables.0.storage.log(&id, revision).await?.iter().enumerate() {
            // The code alone is logged, as the message may name a hidden card.
            game.replay(line).map_err(|refusal| damaged(&format!("{} at line {index} of its log", refusal.code)))?;
        }
        let now = tables.0.uptime.now(&room.game);
        Ok(Self {
            tables: tables.clone(),
            title,
            id,
            code,
            revision,
            room,
            game,
            audience: Audience::default(),
            automata: Automata::default(),
            timing,
            attendance: Attendance::from(now),
            caught_up_at: now,
            in_doubt: false,
        })
    }

    async fn handle(&mut self, command: Command) {
        match command {
            Command::Act { user, action, reply } => drop(reply.send(self.act(&user, action).await)),
            Command::Admit { user, reply } => drop(reply.send(self.admit(&user).await)),
            Command::State { user, seat, with_moves, reply } => {
                if let Some(user) = &user {
                    self.note_request(user);
                }
                reply.send(self.state(user.as_ref(), seat, with_moves).await).ok();
            }
            Command::Record { user, reply } => drop(reply.send(self.record(user.as_ref()))),
            Command::Watch { watcher, since, reply } => drop(reply.send(self.watch(watcher, since).await)),
            Command::Unwatch { key } => self.unwatch(key).await,
            Command::BotMoved { seat, decision, mv, thought } => self.play_for_bot(seat, decision, mv, thought).await,
            Command::Hint { user, decision, reply } => drop(reply.send(self.grant_hint(&user, &decision).await)),
            Command::Wake { reply } | Command::Reload { reply } => drop(reply.send(Ok(()))),
            Command::Refresh { reply } => {
                self.show_room().await;
                reply.send(Ok(())).ok();
            }
        }
    }

    async fn act(&mut self, user: &UserId, action: Action) -> ApiResult<Reply> {
        self.room.admits(Some(user))?;
        self.note_request(user);
        let title = self.title.clone();
        let rules = title.rules();
        match action {
            Action::Sit(sit) => self.sit(user, sit.seat).await.map(Reply::Seated),
            Action::Stand => self.edit(|room| room.stand(user)).await,
            Action::Seat(fill) => {
                if let Occupant::Bot(level) = fill.occupant {
                    self.tables.bot_settings().allow(level)?;
                }
                self.edit(|room| room.fill(user, fill.seat, fill.occupant)).await
            }
            Action::Swap(swap) => self.edit(|room| room.swap(user, swap.a, swap.b)).await,
            Action::Settings(mut settings) => {
                self.room.expect_host(user)?;
                if let Some(options) = settings.options.as_mut().filter(|_| self.room.status == Status::Waiting) {
                    self.tables.pin(user, &self.room.game, options).await?;
                }
                self.edit(|room| room.configure(rules, user, settings)).await
            }
            Action::TeamName(name) => self.edit(|room| room.name_team(rules, user, name)).await,
            Action::Pick(pick) => self.edit(|room| room.pick(rules, user, pick)).await,
            Action::Start => self.start_by(user).await,
            Action::Leave => self.leave(user).await,
            Action::Rematch(again) => self.rematch(user, again.game.as_deref()).await.map(Reply::Rematch),
            Action::Move(moves) => self.play(user, moves).await.map(Reply::Moved),
            Action::Preview(attempt) => self.preview(user, &attempt).map(Reply::Previewed),
            Action::Resign(resign) => {
                self.note_arrival(user).await?;
                self.resign(user, resign.seat).await
            }
            Action::Draw(draw) => {
                self.vote(user, draw.seat, Vote { motion: Motion::Draw, agree: draw.agree, seq: None }).await
            }
            Action::Vote(vote) => self.vote(user, None, vote).await,
            Action::Resume => self.resume(user).await,
            Action::StandIn(stand_in) => self.bring_stand_in(user, stand_in.seat).await,
            Action::Return => self.come_back(user).await,
        }
    }

    fn to_move(&self) -> SeatSet {
        if self.room.status == Status::Playing { self.game.next().seats() } else { SeatSet::EMPTY }
    }

    /// The game's uptime, in which every deadline and grace time of a table is kept.
    fn now(&self) -> Millis {
        self.tables.0.uptime.now(self.title.id())
    }
}
