//! Bots play each other, rotating seats over repeated deals so that luck cancels out.

mod tally;

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use cpu_time::ProcessTime;
use parlor_rules::{Entry, JsonOptions, Outcome, Play, Refusal, SeededLuck};
use rand::{RngExt, SeedableRng};

use self::tally::Tally;
pub use self::tally::{Report, Standing};
use crate::{Bot, BotRng, Bots, Budget, Title, Tuning, advise_with};

/// A bot as it is entered in a match. Seats whose players have the same name are counted together.
#[derive(Clone, Debug)]
pub struct Player {
    pub name: String,
    pub bot: Bot,
    /// In place of the plan's.
    pub budget: Option<Budget>,
    /// In place of the title's.
    pub tuning: Option<Tuning>,
}

impl From<Bot> for Player {
    fn from(bot: Bot) -> Self {
        Self { name: bot.to_string(), bot, budget: None, tuning: None }
    }
}

/// A match to be played. Time is counted on each thread's CPU clock.
#[derive(Clone, Debug)]
pub struct Plan {
    /// One for each seat.
    pub bots: Vec<Player>,
    pub games: u64,
    pub options: JsonOptions,
    /// For every bot alike; without one, each level has its live budget.
    pub budget: Option<Budget>,
    pub seed: u64,
    pub threads: usize,
}

impl Plan {
    /// A repeatable match on one thread, under the default options.
    pub fn new(bots: &[Bot], games: u64, nodes: u64) -> Self {
        let (bots, budget) = (bots.iter().map(|&bot| bot.into()).collect(), Some(Budget::nodes(nodes)));
        Self { bots, games, options: JsonOptions::new(), budget, seed: 1, threads: 1 }
    }
}

/// Who sits where in a game: each deal is played once in every rotation.
fn seating(players: &[Player], game: u64) -> Vec<&Player> {
    let mut seating: Vec<_> = players.iter().collect();
    seating.rotate_right((game % players.len() as u64) as usize);
    seating
}

/// One game's result.
pub(crate) struct Bout {
    outcome: Outcome,
    moves: u64,
    /// By seat.
    nodes: Vec<u64>,
}

pub(crate) fn play_bout<G: Bots>(
    options: &JsonOptions,
    bots: &[&Player],
    deal_seed: u64,
    bot_seed: u64,
) -> Result<Bout, Refusal> {
    let mut play = Play::<G>::new(G::INFO.version, bots.len(), options)?;
    let mut rng = BotRng::seed_from_u64(bot_seed);
    let (mut moves, mut nodes, usual) = (0, vec![0; bots.len()], Tuning::default());
    loop {
        play.settle(&SeededLuck(deal_seed));
        let Some(seat) = play.next().seats().first() else {
            return Ok(Bout { outcome: play.game().outcome(play.state()), moves, nodes });
        };
        let Player { bot, budget, tuning, .. } = bots[seat.index()];
        let tuning = tuning.as_ref().unwrap_or(&usual);
        let (advice, spent) = advise_with(tuning, &play.perspective(seat)?, *bot, *budget, &mut rng);
        nodes[seat.index()] += spent;
        play.push(Entry::Move(seat, advice.mv))
            .map_err(|refusal| Refusal::new("bot_failed", format!("the bot {bot} made an illegal move: {refusal}")))?;
        moves += 1;
    }
}

/// Plays a match, calling `finished_one` after each game.
pub fn run(title: &Title, plan: &Plan, finished_one: impl Fn() + Sync) -> Result<Report, Refusal> {
    let mut options = plan.options.clone();
    title.rules().unattended(&mut options);
    title.rules().set_up(title.rules().info().version, plan.bots.len(), &options)?;

    let briefed = |player: &Player| Player {
        budget: player.budget.or(plan.budget),
        tuning: Some(Tuning { cpu_time: true, ..player.tuning.as_ref().unwrap_or(&title.tuning).clone() }),
        ..player.clone()
    };
    let players: Vec<_> = plan.bots.iter().map(briefed).collect();
    let started = ProcessTime::now();
    let base: u64 = BotRng::seed_from_u64(plan.seed).random();
    let claimed = AtomicU64::new(0);
    let tally = Mutex::new(Tally::new(plan));
    let work = || loop {
        let game = claimed.fetch_add(1, Ordering::Relaxed);
        if game >= plan.games {
            return Ok::<_, Refusal>(());
        }
        let (deal, seating) = (game / players.len() as u64, seating(&players, game));
        let bout = (title.play_bout)(&options, &seating, base.wrapping_add(deal), !base ^ game)?;
        tally.lock().expect("no bot panics").count(deal, &seating, &bout);
        finished_one();
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..plan.threads.max(1)).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("no bot panics"))
    })?;
    Ok(tally.into_inner().expect("no bot panics").report(plan, started.elapsed().as_secs_f64()))
}
