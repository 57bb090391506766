//! The command line.

mod admin;
mod arena;
mod backup;
mod codegen;
mod doctor;
mod map;
mod migrate;
mod odds;
mod records;
mod referee;
mod serve;
mod suggest;
mod train;
mod upkeep;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use parlor_search::Budget;

use crate::settings::Settings;

/// A games room that anyone can host. With no command, it serves.
#[derive(Parser)]
#[command(name = "parlor", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Subcommand)]
enum Command {
    /// Run the site
    Serve(Settings),
    /// Look after the site's accounts and its data
    #[command(mut_args = admin::fit_setting)]
    Admin(admin::Admin),
    /// Make, list, check and restore encrypted backups
    #[command(mut_args = backup::fit_setting)]
    Backup(backup::Backup),
    /// Make the database's schema, or bring it up to this release. With SQLite, serving does that too
    #[command(mut_args = migrate::fit_setting)]
    Migrate(migrate::Migrate),
    /// Check the settings, storage, mail, public address and backups
    Doctor(doctor::Doctor),
    /// Replay game records, one line of JSON each, and give the legal moves and the result
    Referee(referee::Referee),
    /// Give a bot's move for each record, which names the "seat" to move
    Suggest(suggest::Suggest),
    /// Play bots against each other, rotating seats over repeated deals
    Arena(arena::Arena),
    /// Train a game's model by self-play, and promote it if it beats the present one
    Train(train::Train),
    /// Print the exact chance, 0 to 1, of winning a plain battle in Eras of Empire
    Odds(odds::Odds),
    /// List, export and check the maps of Eras of Empire
    #[command(subcommand)]
    Map(map::Map),
    /// Write the client's generated files
    #[command(hide = true)]
    Codegen(codegen::Codegen),
}

const LONGEST_MILLIS: u64 = 3_600_000;

/// What a bot may spend on one decision.
#[derive(Args)]
#[group(multiple = false)]
struct BudgetFlags {
    /// Think for this many milliseconds a decision
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=LONGEST_MILLIS))]
    millis: Option<u64>,
    /// Search this many nodes a decision; with a seed, the result is repeatable
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
}

impl BudgetFlags {
    fn budget(&self) -> Option<Budget> {
        self.millis.map(Budget::millis).or(self.nodes.map(Budget::nodes))
    }
}

fn block_on(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(work)
}

/// Every command and flag.
pub fn interface() -> clap::Command {
    Cli::command()
}

pub fn run() -> anyhow::Result<()> {
    let matches = interface().get_matches();
    let cli = Cli::from_arg_matches(&matches)?;
    let flags = matches.subcommand().map_or(&matches, |(_, flags)| flags);
    match cli.command.unwrap_or(Command::Serve(cli.settings)) {
        Command::Serve(settings) => serve::run(settings.with_file(flags)?),
        Command::Admin(command) => command.run(flags),
        Command::Backup(command) => command.run(flags),
        Command::Migrate(command) => command.run(flags),
        Command::Doctor(command) => command.run(flags),
        Command::Referee(command) => command.run(),
        Command::Suggest(command) => command.run(),
        Command::Arena(command) => command.run(),
        Command::Train(command) => command.run(),
        Command::Odds(command) => command.run(),
        Command::Map(command) => command.run(),
        Command::Codegen(command) => command.run(),
    }
}
