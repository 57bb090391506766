//! For how long each game has been served, over all restarts.
//!
//! Deadlines are kept in this time rather than in the time of day. While no server runs a game its time stands still,
//! which shifts every deadline by the gap without touching any. So it does whenever else nobody can move: on a full
//! disk, in a stalled process, or with no node for the web. The nodes of a cluster keep in step through each other's
//! heartbeats.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use parlor_base::{ApiError, ApiResult, Clock, Millis};
use parlor_cluster::Node;
use parlor_cluster::roles::WEB;
use parlor_store::Store;
use sea_orm::sea_query::OnConflict;
use sea_orm::{EntityTrait, IntoActiveModel};

use crate::cluster::{News, serves};
use crate::storage::PATIENCE;
use crate::storage::rows::uptime::{Column, Entity, Model};

/// A crash loses at most this much uptime, which is a gift to whoever was to move.
const HEARTBEAT: Duration = Duration::from_secs(5);
/// Time that passes beyond this without a heartbeat was spent stalled.
const LONGEST_GAP: Duration = HEARTBEAT.saturating_add(Duration::from_secs(1));
/// Another node's heartbeat tells the time for this long.
const FRESH_FOR: Millis = 2 * HEARTBEAT.as_millis() as Millis;
/// A smaller difference from another node's time is left alone.
const TOLERANCE: Millis = 50;

#[derive(Clone)]
pub struct Uptime(Arc<Shared>);

struct Shared {
    store: Store,
    clock: Clock,
    node: Option<Node>,
    courses: Mutex<Vec<(&'static str, Course)>>,
    running: AtomicBool,
    stalls: Mutex<Stalls>,
}

/// The time for which this process has not run, though the machine's steady clock did.
struct Stalls {
    beat_at: Instant,
    earlier: Duration,
}

impl Stalls {
    fn present(&self) -> Duration {
        self.beat_at.elapsed().saturating_sub(LONGEST_GAP)
    }
}

#[derive(Clone, Copy)]
enum Course {
    /// `offset` ahead of the steady clock, and without a break `since` this time of day.
    Running {
        offset: Millis,
        since: Millis,
    },
    Stopped(Millis),
}

impl Course {
    fn at(self, steady: Millis) -> Millis {
        match self {
            Self::Running { offset, .. } => offset + steady,
            Self::Stopped(at) => at,
        }
    }
}

impl Uptime {
    /// Goes on from the last heartbeat, and starts the heart again.
    pub async fn resume(games: Vec<&'static str>, store: Store, clock: Clock, node: Option<Node>) -> ApiResult<Self> {
        let courses = Mutex::new(games.into_iter().map(|game| (game, Course::Stopped(0))).collect());
        let stalls = Mutex::new(Stalls { beat_at: Instant::now(), earlier: Duration::ZERO });
        let uptime = Self(Arc::new(Shared { store, clock, node, courses, running: true.into(), stalls }));
        let (courses, _) = uptime.reckon(Millis::MIN).await?;
        *uptime.0.courses.lock() = courses;
        tokio::spawn(uptime.clone().keep_beating());
        Ok(uptime)
    }

    pub fn now(&self, game: &str) -> Millis {
        self.course(game).at(self.steady())
    }

    /// The time of day since which a game could be played without a break. While it cannot, that is now.
    pub fn playable_since(&self, game: &str) -> Millis {
        match self.course(game) {
            Course::Running { since, .. } if self.0.stalls.lock().present().is_zero() => since,
            _ => self.0.clock.now(),
        }
    }

    fn course(&self, game: &str) -> Course {
        self.0.courses.lock().iter().find(|(id, _)| *id == game).map_or(Course::Stopped(0), |&(_, course)| course)
    }

    fn steady(&self) -> Millis {
        let stalls = self.0.stalls.lock();
        self.0.clock.steady() - (stalls.earlier + stalls.present()).as_millis() as Millis
    }

    fn note_beat(&self) {
        let stall = {
            let mut stalls = self.0.stalls.lock();
            let stall = stalls.present();
            *stalls = Stalls { beat_at: Instant::now(), earlier: stalls.earlier + stall };
            stall
        };
        for (_, course) in self.0.courses.lock().iter_mut().filter(|_| stall > HEARTBEAT) {
            if let Course::Running { since, .. } = course {
                *since = self.0.clock.now();
            }
        }
    }

    /// Whether the last heartbeat was stored.
    pub fn is_running(&self) -> bool {
        self.0.running.load(Ordering::Relaxed)
    }

    async fn keep_beating(self) {
        let (clock, mut news) = (&self.0.clock, News::of(self.0.node.as_ref()));
        let mut last_try = clock.now();
        loop {
            self.note_beat();
            let (next, began) = (clock.after(HEARTBEAT), self.steady());
            let outcome = tokio::time::timeout(PATIENCE, self.beat(last_try)).await;
            let outcome = outcome.unwrap_or_else(|_| Err(ApiError::unavailable("the database does not answer")));
            let was_running = self.0.running.swap(outcome.is_ok(), Ordering::Relaxed);
            if let Err(cause) = outcome {
                self.0.courses.lock().iter_mut().for_each(|(_, course)| *course = Course::Stopped(course.at(began)));
                if was_running {
                    tracing::warn!(%cause, "the heartbeat was not stored, and the games' clocks stand still");
                }
            }
            last_try = clock.now();
            tokio::select! {
                () = clock.sleep_until(next) => {}
                // The time of day may be set back.
                () = tokio::time::sleep(HEARTBEAT) => {}
                () = news.next() => {}
            }
        }
    }

    async fn beat(&self, last_try: Millis) -> ApiResult<()> {
        if self.0.node.as_ref().is_some_and(|node| !node.is_ready()) {
            return Err(ApiError::unavailable("this node is cut off from the others"));
        }
        let (courses, rows) = self.reckon(last_try).await?;
        if !rows.is_empty() {
            let replace = OnConflict::column(Column::Game).update_columns([Column::Uptime, Column::BeatAt]).to_owned();
            let insert = Entity::insert_many(rows.into_iter().map(IntoActiveModel::into_active_model));
            insert.on_conflict(replace).exec_without_returning(self.0.store.writer()).await?;
        }
        *self.0.courses.lock() = courses;
        Ok(())
    }

    /// How each game's time is to go on, and the rows of those that this node serves.
    async fn reckon(&self, last_try: Millis) -> ApiResult<(Vec<(&'static str, Course)>, Vec<Model>)> {
        let stored = Entity::find().all(self.0.store.reader()).await?;
        let (now, steady, node) = (self.0.clock.now(), self.steady(), self.0.node.as_ref());
        let (others, mut rows) = (node.map(Node::others).unwrap_or_default(), Vec::new());
        let has_web = serves(node, WEB) || others.iter().any(|peer| peer.roles.has(WEB));
        let mut courses = self.0.courses.lock().clone();
        for (game, course) in &mut courses {
            let row = stored.iter().find(|row| row.game == *game);
            let own = course.at(steady).max(row.map_or(0, |row| row.uptime));
            let (is_mine, is_shared) = (serves(node, game), others.iter().any(|peer| peer.roles.has(game)));
            // A row from before this node's last try is its own, or from before whatever made that try fail.
            let theirs = row.filter(|row| is_shared && has_web && row.beat_at > last_try.max(now - FRESH_FOR));
            let theirs = theirs.map(|row| row.uptime + now - row.beat_at);
            let uptime = theirs.filter(|theirs| (theirs - own).abs() > TOLERANCE).unwrap_or(own);
            let since = if let Course::Running { since, .. } = *course { since } else { now };
            *course = match has_web && (is_mine || is_shared) {
                true => Course::Running { offset: uptime - steady, since },
                false if is_mine => Course::Stopped(uptime),
                false => Course::Stopped(row.map_or(0, |row| row.uptime)),
            };
            rows.extend(is_mine.then(|| Model { game: game.to_string(), uptime, beat_at: now }));
        }
        Ok((courses, rows))
    }
}
