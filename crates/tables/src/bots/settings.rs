//! What an operator may set about the bots of live tables.

use std::num::NonZero;
use std::time::Duration;

use parlor_base::{ApiError, ApiResult};
use parlor_search::{Budget, Level, Title};

/// How many searches may wait for each worker, unless the operator sets the queue's limit.
const QUEUE_PER_WORKER: usize = 16;

#[derive(Clone, Debug)]
pub struct BotSettings {
    /// The strongest level that may be seated. With none, only stand-ins and timeouts are played, by the quick policy.
    pub strongest: Option<Level>,
    pub workers: NonZero<usize>,
    /// How many searches may wait for a worker. Any more get the quick policy at once.
    pub queue: Option<usize>,
    /// The most workers that share one decision of the expert.
    pub spread: NonZero<usize>,
    /// How long a bot takes to begin its turn, so that people can follow the game.
    pub pause: Duration,
    /// How far past its budget an answer may be, waiting included, before the quick policy moves.
    pub patience: Duration,
    /// The expert's time for a decision, in one game or in all.
    pub expert_times: Vec<(Option<String>, Duration)>,
    /// No level searches for longer than this, or through more nodes.
    pub max_time: Duration,
    pub max_nodes: u64,
    /// About how long the expert thinks over all the moves of one reviewed game.
    pub review_time: Duration,
}

impl Default for BotSettings {
    fn default() -> Self {
        Self {
            strongest: Some(Level::Expert),
            workers: NonZero::<usize>::MIN,
            queue: None,
            spread: NonZero::new(4).expect("four is not zero"),
            pause: Duration::from_millis(700),
            patience: Duration::from_secs(3),
            expert_times: Vec::new(),
            max_time: Duration::from_secs(60),
            max_nodes: 1_000_000_000,
            review_time: Duration::from_secs(30),
        }
    }
}

impl BotSettings {
    pub fn queue_limit(&self) -> usize {
        self.queue.unwrap_or(self.workers.get() * QUEUE_PER_WORKER)
    }

    pub fn levels(&self) -> Vec<Level> {
        Level::ALL.into_iter().filter(|&level| Some(level) <= self.strongest).collect()
    }

    /// Refuses a level that is turned off.
    pub fn allow(&self, level: Level) -> ApiResult<()> {
        match self.strongest {
            Some(strongest) if level <= strongest => Ok(()),
            Some(_) => Err(ApiError::conflict("expert_off", "the expert bot is turned off on this site")),
            None => Err(ApiError::conflict("bots_off", "bots are turned off on this site")),
        }
    }

    /// A game's own setting prevails over one for all games.
    pub(super) fn set_time(&self, title: &Title, level: Level) -> Option<Duration> {
        let set_for = |game| self.expert_times.iter().rfind(|(named, _)| named.as_deref() == game);
        set_for(Some(title.id())).or(set_for(None)).map(|&(_, time)| time).filter(|_| level == Level::Expert)
    }

    /// What a level may spend on a decision here: always a limit on time, and one on nodes.
    pub fn budget(&self, title: &Title, level: Level) -> Budget {
        let Budget { mut time, mut nodes } = title.budget(level);
        if let Some(set) = self.set_time(title, level) {
            // The game's own limit on nodes grows with the time, or more time would buy nothing.
            let factor = time.map_or(1.0, |usual| set.div_duration_f64(usual));
            (time, nodes) = (Some(set), nodes.map(|nodes| (nodes as f64 * factor).ceil() as u64));
        }
        Budget {
            time: Some(time.map_or(self.max_time, |time| time.min(self.max_time))),
            nodes: Some(nodes.map_or(self.max_nodes, |nodes| nodes.min(self.max_nodes))),
        }
    }
}
