//! The pool of low-priority threads on which bots think.

use std::any::Any;
use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use parking_lot::Mutex;
use parlor_search::{Bot, Budget, Level, Title};
use tokio::sync::oneshot;

/// How many decisions may wait for each worker. Any more get the quick policy at once.
const QUEUE_PER_WORKER: usize = 16;

#[derive(Clone, Copy, Debug)]
pub struct BotSettings {
    pub workers: NonZero<usize>,
    /// How long a bot takes to begin its turn, so that people can follow the game.
    pub pause: Duration,
}

type Job = Box<dyn FnOnce() + Send>;

pub struct Pool {
    jobs: mpsc::SyncSender<Job>,
    pub pause: Duration,
}

impl Pool {
    pub fn start(settings: BotSettings) -> Self {
        let (jobs, queue) = mpsc::sync_channel::<Job>(settings.workers.get() * QUEUE_PER_WORKER);
        let queue = Arc::new(Mutex::new(queue));
        for number in 0..settings.workers.get() {
            let queue = queue.clone();
            let work = move || {
                // Where the system refuses, bots merely compete with people's moves as equals.
                thread_priority::set_current_thread_priority(thread_priority::ThreadPriority::Min).ok();
                while let Ok(job) = { || queue.lock().recv() }() {
                    catch_unwind(AssertUnwindSafe(job)).ok();
                }
            };
            thread::Builder::new().name(format!("bot-{number}")).spawn(work).expect("the system can start a thread");
        }
        Self { jobs, pause: settings.pause }
    }

    /// A bot's move. If the pool is overloaded or the search panics, it is the quick policy's; `None` if that fails too.
    ///
    /// A search on a `fixed` budget and seed must come out the same for everyone, so it waits for room instead.
    pub async fn think(
        &self,
        title: Arc<Title>,
        seat: Box<dyn Any + Send + Sync>,
        level: Level,
        fixed: Option<(Budget, u64)>,
    ) -> Option<String> {
        let seat: Arc<dyn Any + Send + Sync> = seat.into();
        let seed = fixed.map_or_else(rand::random, |(_, seed)| seed);
        let suggest = move |level, budget| title.suggest(&*seat, Bot::Level(level), budget, seed).mv;

        let (reply, answer) = oneshot::channel();
        let search = suggest.clone();
        let job: Job = Box::new(move || drop(reply.send(search(level, fixed.map(|(budget, _)| budget)))));
        if fixed.is_some() {
            let jobs = self.jobs.clone();
            tokio::task::spawn_blocking(move || drop(jobs.send(job)));
        } else {
            self.jobs.try_send(job).ok();
        }
        if let Ok(mv) = answer.await {
            return Some(mv);
        }
        tracing::warn!("a bot's search was refused or failed, and the quick policy moves for it");
        tokio::task::spawn_blocking(move || suggest(level.min(Level::Normal), Some(Budget::nodes(1)))).await.ok()
    }
}
