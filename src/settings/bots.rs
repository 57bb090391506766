//! The settings of the pool in which bots think.

use std::num::NonZero;
use std::thread;
use std::time::Duration;

use clap::Args;
use clap::builder::BoolishValueParser;
use parlor_search::Level;
use parlor_tables::BotSettings;

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Bots")]
pub struct BotFlags {
    /// Seat no bots, and give no hints or reviews; a quick policy still moves for absent players
    #[arg(long, env = "PARLOR_NO_BOTS", value_parser = BoolishValueParser::new())]
    no_bots: bool,
    /// Turn off the expert level alone, and with it reviews
    #[arg(long, env = "PARLOR_NO_EXPERT", value_parser = BoolishValueParser::new())]
    no_expert: bool,
    /// How long a bot takes to begin its turn
    #[arg(long, env = "PARLOR_BOT_PAUSE_MS", value_name = "MS", default_value_t = 700)]
    bot_pause_ms: u32,
    /// How many threads bots think on [default: one fewer than the cores]
    #[arg(long, env = "PARLOR_BOT_WORKERS", value_name = "N")]
    bot_workers: Option<NonZero<u8>>,
    /// How many decisions may wait for a thread; more get a quick policy [default: 16 for each thread]
    #[arg(long, env = "PARLOR_BOT_QUEUE", value_name = "N")]
    bot_queue: Option<u16>,
    /// The most threads that share one decision of the expert
    #[arg(long, env = "PARLOR_BOT_SPREAD", value_name = "N", default_value = "4")]
    bot_spread: NonZero<u8>,
    /// The expert's time for a decision, as MS for every game or GAME=MS for one [default: each game's own]
    #[arg(long, env = "PARLOR_BOT_EXPERT_MS", value_name = "LIST", value_delimiter = ',', value_parser = expert_time)]
    bot_expert_ms: Vec<(Option<String>, Duration)>,
    /// The most time that any level searches for one decision
    #[arg(long, env = "PARLOR_BOT_MAX_MS", value_name = "MS", default_value = "60000")]
    bot_max_ms: NonZero<u32>,
    /// The most nodes that any level searches for one decision
    #[arg(long, env = "PARLOR_BOT_MAX_NODES", value_name = "N", default_value = "1000000000")]
    bot_max_nodes: NonZero<u64>,
    /// How far past its time an answer may be before a quick policy moves
    #[arg(long, env = "PARLOR_BOT_PATIENCE_MS", value_name = "MS", default_value_t = 3000)]
    bot_patience_ms: u32,
    /// About how long the expert thinks over one reviewed game
    #[arg(long, env = "PARLOR_REVIEW_SECONDS", value_name = "S", default_value = "30")]
    review_seconds: NonZero<u16>,
}

fn expert_time(text: &str) -> Result<(Option<String>, Duration), String> {
    let (game, millis) = text.split_once('=').map_or((None, text), |(game, millis)| (Some(game.trim()), millis));
    if let Some(game) = game {
        crate::games::catalog().get(game).map_err(|refusal| refusal.message)?;
    }
    let millis: NonZero<u32> =
        millis.trim().parse().map_err(|_| "it must be milliseconds above 0, such as 500 or snell=2000")?;
    Ok((game.map(Into::into), Duration::from_millis(millis.get().into())))
}

impl BotFlags {
    pub fn settings(&self) -> BotSettings {
        let millis = |millis: u32| Duration::from_millis(millis.into());
        let spare_cores = thread::available_parallelism().ok().and_then(|cores| NonZero::new(cores.get() - 1));
        BotSettings {
            strongest: (!self.no_bots).then_some(if self.no_expert { Level::Hard } else { Level::Expert }),
            workers: self.bot_workers.map(NonZero::from).or(spare_cores).unwrap_or(NonZero::<usize>::MIN),
            queue: self.bot_queue.map(Into::into),
            spread: self.bot_spread.into(),
            pause: millis(self.bot_pause_ms),
            patience: millis(self.bot_patience_ms),
            expert_times: self.bot_expert_ms.clone(),
            max_time: millis(self.bot_max_ms.get()),
            max_nodes: self.bot_max_nodes.get(),
            review_time: Duration::from_secs(self.review_seconds.get().into()),
        }
    }
}
