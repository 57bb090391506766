//! The low-priority threads on which bots think, and one more for work that can wait.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::thread;

use parking_lot::{Condvar, Mutex};
use tokio::sync::oneshot;

type Job = Box<dyn FnOnce() + Send>;

/// The threads end once this is dropped.
pub struct Workers(Arc<Shared>);

struct Shared {
    count: usize,
    queues: Mutex<Queues>,
    live_work: Condvar,
    spare_time: Condvar,
}

#[derive(Default)]
struct Queues {
    live: VecDeque<Job>,
    background: VecDeque<Job>,
    /// Live jobs that are running or queued.
    taken: usize,
    peak_waiting: usize,
    restarts: u64,
    closed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Load {
    pub busy: usize,
    pub waiting: usize,
    pub peak_waiting: usize,
    pub restarts: u64,
}

impl Workers {
    pub fn start(count: usize) -> Self {
        let shared =
            Arc::new(Shared { count, queues: Mutex::default(), live_work: Condvar::new(), spare_time: Condvar::new() });
        for _ in 0..count {
            shared.spawn("bot", Shared::serve_live);
        }
        shared.spawn("bot-background", Shared::serve_background);
        Self(shared)
    }

    pub fn load(&self) -> Load {
        let queues = self.0.queues.lock();
        let busy = queues.taken.min(self.0.count);
        Load { busy, waiting: queues.taken - busy, peak_waiting: queues.peak_waiting, restarts: queues.restarts }
    }

    pub fn idle(&self) -> usize {
        self.0.count - self.load().busy
    }

    /// Queues a job, unless it would have to wait and `limit` others do. The receiver fails if the job panics, and
    /// dropping it cancels a job that has not begun.
    pub fn run<T: Send + 'static>(
        &self,
        limit: usize,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<oneshot::Receiver<T>> {
        let mut queues = self.0.queues.lock();
        let waiting = (queues.taken + 1).saturating_sub(self.0.count);
        if waiting > limit {
            return None;
        }
        let (job, answer) = job_of(work);
        queues.live.push_back(job);
        queues.taken += 1;
        queues.peak_waiting = queues.peak_waiting.max(waiting);
        self.0.live_work.notify_one();
        Some(answer)
    }

    /// Queues a job that takes no worker, and begins only while one of them is idle.
    pub fn run_in_background<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> oneshot::Receiver<T> {
        let (job, answer) = job_of(work);
        self.0.queues.lock().background.push_back(job);
        self.0.spare_time.notify_one();
        answer
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.0.queues.lock().closed = true;
        self.0.live_work.notify_all();
        self.0.spare_time.notify_all();
    }
}

fn job_of<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> (Job, oneshot::Receiver<T>) {
    let (reply, answer) = oneshot::channel();
    let job = move || {
        if !reply.is_closed() {
            reply.send(work()).ok();
        }
    };
    (Box::new(job), answer)
}

impl Shared {
    fn spawn(self: &Arc<Self>, name: &str, serve: fn(&Arc<Self>)) {
        let shared = self.clone();
        let work = move || {
            // Where the system refuses, bots merely compete with people's moves as equals.
            thread_priority::set_current_thread_priority(thread_priority::ThreadPriority::Min).ok();
            serve(&shared);
        };
        thread::Builder::new().name(name.into()).spawn(work).expect("the system can start a thread");
    }

    /// Waits for a job. None once the pool is closed.
    fn wait_for(&self, signal: &Condvar, take: impl Fn(&mut Queues) -> Option<Job>) -> Option<Job> {
        let mut queues = self.queues.lock();
        while !queues.closed {
            match take(&mut queues) {
                Some(job) => return Some(job),
                None => signal.wait(&mut queues),
            }
        }
        None
    }

    /// A worker that panics makes way for a new thread, as the tables that a search keeps in its own may be damaged.
    fn serve_live(self: &Arc<Self>) {
        while let Some(job) = self.wait_for(&self.live_work, |queues| queues.live.pop_front()) {
            let panicked = catch_unwind(AssertUnwindSafe(job)).is_err();
            let mut queues = self.queues.lock();
            queues.taken -= 1;
            queues.restarts += u64::from(panicked);
            drop(queues);
            self.spare_time.notify_one();
            if panicked {
                return self.spawn("bot", Self::serve_live);
            }
        }
    }

    fn serve_background(self: &Arc<Self>) {
        let take = |queues: &mut Queues| if queues.taken < self.count { queues.background.pop_front() } else { None };
        while let Some(job) = self.wait_for(&self.spare_time, take) {
            if catch_unwind(AssertUnwindSafe(job)).is_err() {
                self.queues.lock().restarts += 1;
                return self.spawn("bot-background", Self::serve_background);
            }
        }
    }
}
