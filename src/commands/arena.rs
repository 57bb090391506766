//! `parlor arena`

use std::io::{self, Write};
use std::num::NonZero;
use std::thread;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use parlor_rules::JsonOptions;
use parlor_search::arena::{self, Plan, Player, Report};
use parlor_search::{Bot, Budget};

use super::{BudgetFlags, LONGEST_MILLIS};
use crate::settings::engines::EngineFlags;

#[derive(Args)]
pub struct Arena {
    /// The game's id
    game: String,
    /// One bot for each seat: beginner, easy, normal, hard, expert, random or baseline. A name may end in a budget of
    /// its own, as baseline@1000ms or expert@1n (nodes) do
    #[arg(long, value_name = "A,B,…", value_delimiter = ',', required = true, value_parser = player)]
    bots: Vec<Player>,
    /// How many games to play; a multiple of the seats gives every bot every deal from every seat
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    games: u64,
    /// The game's options, such as '{"hands":1}'
    #[arg(long, value_name = "JSON", default_value = "{}", value_parser = options)]
    options: JsonOptions,
    #[command(flatten)]
    budget: BudgetFlags,
    /// Seeds the deals and the bots [default: at random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    engines: EngineFlags,
}

fn player(text: &str) -> Result<Player, String> {
    let Some((bot, budget)) = text.trim().split_once('@') else { return text.parse::<Bot>().map(Player::from) };
    let amount = |unit| budget.strip_suffix(unit)?.parse().ok().filter(|&amount| amount > 0);
    let budget = (amount("ms").filter(|&millis| millis <= LONGEST_MILLIS).map(Budget::millis))
        .or_else(|| amount("n").map(Budget::nodes))
        .ok_or_else(|| format!("after @ comes a budget such as 100ms, up to {LONGEST_MILLIS}ms, or 5000n for nodes"))?;
    Ok(Player { name: text.trim().into(), bot: bot.parse()?, budget: Some(budget), tuning: None })
}

fn options(text: &str) -> Result<JsonOptions, String> {
    serde_json::from_str(text).map_err(|error| format!("options are a JSON object: {error}"))
}

impl Arena {
    pub fn run(self) -> anyhow::Result<()> {
        let catalog = self.engines.catalog(|warning| eprintln!("warning: {warning}"));
        let plan = Plan {
            bots: self.bots,
            games: self.games,
            options: self.options,
            budget: self.budget.budget(),
            seed: self.seed.unwrap_or_else(rand::random),
            threads: self.threads.map_or_else(|| thread::available_parallelism().map_or(1, NonZero::get), usize::from),
        };
        let progress = ProgressBar::new(plan.games)
            .with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?);
        let report = arena::run(catalog.get(&self.game)?, &plan, || progress.inc(1));
        progress.finish_and_clear();
        let report = report?;
        let text = if self.json { serde_json::to_string(&report)? } else { table(&report) };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

fn table(report: &Report) -> String {
    let mut lines = vec![format!(
        "{:<16}{:>6}{:>8}{:>17}{:>12}{:>18}",
        "bot", "seats", "wins", "95% interval", "mean score", "lead in score"
    )];
    for bot in &report.bots {
        let [wins, low, high] = [bot.win_share, bot.ci95[0], bot.ci95[1]].map(|share| format!("{:.1}%", 100.0 * share));
        let interval = format!("{low} to {high}");
        let lead = format!("{:+.2} ± {:.2}", bot.score_lead, bot.score_lead_ci95);
        lines
            .push(format!("{:<16}{:>6}{wins:>8}{interval:>17}{:>12.2}{lead:>18}", bot.name, bot.seats, bot.mean_score));
    }
    lines.push(format!("{} games, {} moves, {:.1} CPU-seconds", report.games, report.moves, report.cpu_seconds));
    lines.join("\n")
}
