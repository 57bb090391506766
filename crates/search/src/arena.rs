//! Bots play each other, rotating seats over repeated deals so that luck cancels out.

use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use cpu_time::ProcessTime;
use parlor_rules::{Entry, JsonOptions, Outcome, Play, Refusal, SeededLuck};
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use crate::{Bot, BotRng, Bots, Budget, Title, advise};

/// A match to be played.
#[derive(Clone, Debug)]
pub struct Plan {
    /// One bot for each seat.
    pub bots: Vec<Bot>,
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
        let budget = Some(Budget::nodes(nodes));
        Self { bots: bots.into(), games, options: JsonOptions::new(), budget, seed: 1, threads: 1 }
    }

    /// Who sits where in a game: each deal is played once in every rotation.
    fn seating(&self, game: u64) -> Vec<Bot> {
        let mut bots = self.bots.clone();
        bots.rotate_right((game % self.bots.len() as u64) as usize);
        bots
    }
}

#[derive(Debug, Serialize)]
pub struct Report {
    pub games: u64,
    /// Players' moves, not chance.
    pub moves: u64,
    pub cpu_seconds: f64,
    /// One for each distinct bot, in the order of the plan.
    pub bots: Vec<Standing>,
}

#[derive(Debug, Serialize)]
pub struct Standing {
    pub name: String,
    /// How many seats of each game it held.
    pub seats: usize,
    /// The fraction of games won, a shared win being divided among the winners.
    pub win_share: f64,
    /// For one seat in one game.
    pub mean_score: f64,
    /// Wilson's 95% interval for `win_share`.
    pub ci95: [f64; 2],
}

/// One game's result.
pub(crate) struct Bout {
    outcome: Outcome,
    moves: u64,
}

pub(crate) fn play_bout<G: Bots>(
    options: &JsonOptions,
    bots: &[Bot],
    budget: Option<Budget>,
    deal_seed: u64,
    bot_seed: u64,
) -> Result<Bout, Refusal> {
    let mut play = Play::<G>::new(G::INFO.version, bots.len(), options)?;
    let mut rng = BotRng::seed_from_u64(bot_seed);
    let mut moves = 0;
    loop {
        play.settle(&SeededLuck(deal_seed));
        let Some(seat) = play.next().seats().first() else {
            return Ok(Bout { outcome: play.game().outcome(play.state()), moves });
        };
        let bot = bots[seat.index()];
        let (advice, _) = advise(&play.perspective(seat)?, bot, budget, &mut rng);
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

    let started = ProcessTime::now();
    let base: u64 = BotRng::seed_from_u64(plan.seed).random();
    let claimed = AtomicU64::new(0);
    let work = || {
        let mut tally = Tally::new(plan);
        loop {
            let game = claimed.fetch_add(1, Ordering::Relaxed);
            if game >= plan.games {
                return Ok::<_, Refusal>(tally);
            }
            let deal = base.wrapping_add(game / plan.bots.len() as u64);
            let seating = plan.seating(game);
            tally.count(&seating, &(title.play_bout)(&options, &seating, plan.budget, deal, !base ^ game)?);
            finished_one();
        }
    };
    let mut total = Tally::new(plan);
    thread::scope(|scope| {
        let workers: Vec<_> = (0..plan.threads.max(1)).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("no bot panics").map(|tally| total.add(&tally)))
    })?;
    Ok(total.report(plan, started.elapsed().as_secs_f64()))
}

/// A win is counted in 840ths, which any number of winners up to 8 divides, so totals do not depend on their order.
const WIN: u64 = 840;

struct Tally {
    moves: u64,
    /// Each distinct bot with its wins and its total score.
    bots: Vec<(Bot, u64, i64)>,
}

impl Tally {
    fn new(plan: &Plan) -> Self {
        let distinct = plan.bots.iter().enumerate().filter(|(seat, bot)| !plan.bots[..*seat].contains(bot));
        Self { moves: 0, bots: distinct.map(|(_, &bot)| (bot, 0, 0)).collect() }
    }

    fn count(&mut self, seating: &[Bot], bout: &Bout) {
        self.moves += bout.moves;
        let share = WIN / bout.outcome.winners().len() as u64;
        for (bot, wins, score) in &mut self.bots {
            for seat in (0..seating.len()).filter(|&seat| seating[seat] == *bot) {
                *wins += if bout.outcome.ranks[seat] == 1 { share } else { 0 };
                *score += i64::from(bout.outcome.scores[seat]);
            }
        }
    }

    fn add(&mut self, other: &Self) {
        self.moves += other.moves;
        for (ours, theirs) in self.bots.iter_mut().zip(&other.bots) {
            ours.1 += theirs.1;
            ours.2 += theirs.2;
        }
    }

    fn report(&self, plan: &Plan, cpu_seconds: f64) -> Report {
        let games = plan.games as f64;
        let standing = |&(bot, wins, score): &(Bot, u64, i64)| {
            let seats = plan.bots.iter().filter(|&&seated| seated == bot).count();
            let win_share = wins as f64 / WIN as f64 / games;
            let mean_score = score as f64 / seats as f64 / games;
            Standing { name: bot.to_string(), seats, win_share, mean_score, ci95: wilson(win_share, games) }
        };
        Report { games: plan.games, moves: self.moves, cpu_seconds, bots: self.bots.iter().map(standing).collect() }
    }
}

fn wilson(share: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let pull = Z * Z / games;
    let centre = (share + pull / 2.0) / (1.0 + pull);
    let spread = (pull * (share * (1.0 - share) + pull / 4.0)).sqrt() / (1.0 + pull);
    [(centre - spread).clamp(0.0, share), (centre + spread).clamp(share, 1.0)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Level;

    #[test]
    fn the_interval_is_wilsons() {
        let [low, high] = wilson(0.5, 100.0);
        assert!((low - 0.4038).abs() < 1e-4 && (high - 0.5962).abs() < 1e-4);
        assert_eq!(wilson(1.0, 20.0)[1], 1.0);
    }

    #[test]
    fn a_shared_win_is_divided_and_a_name_is_listed_once() {
        let (hard, random) = (Bot::Level(Level::Hard), Bot::Random);
        let plan = Plan::new(&[hard, random, random, random], 1, 1);
        let mut tally = Tally::new(&plan);
        tally.count(&plan.seating(1), &Bout { outcome: Outcome::lowest_wins(vec![5, 5, 20, 11]), moves: 52 });
        let report = tally.report(&plan, 0.0);
        let rows: Vec<_> =
            report.bots.iter().map(|bot| (&*bot.name, bot.seats, bot.win_share, bot.mean_score)).collect();
        assert_eq!(rows, [("hard", 1, 0.5, 5.0), ("random", 3, 0.5, 12.0)]);
    }
}
