//! `parlor backup`

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use chrono::{DateTime, Local};
use clap::{Arg, ArgMatches, Args, Subcommand};
use indicatif::{HumanBytes, ProgressBar, ProgressStyle};
use parlor_backup::{Contents, Folder, Keys, Scratch};
use parlor_base::{Clock, Millis};
use parlor_store::{DatabaseUrl, Purpose, Store};

use crate::data::DataFolder;
use crate::database::Database;
use crate::games;
use crate::settings::Settings;

#[derive(Args)]
pub struct Backup {
    #[command(subcommand)]
    task: Task,
    #[command(flatten)]
    settings: Settings,
}

/// Lets the settings come before or after the task, and lists only those that matter here.
pub fn fit_setting(setting: Arg) -> Arg {
    let matters = ["data", "database_url", "config", "backup_key", "backup_dir"].contains(&setting.get_id().as_str());
    setting.global(true).hide(!matters)
}

#[derive(Subcommand)]
enum Task {
    /// Print a new key. Keep a copy away from this machine: no backup opens without it
    Keygen,
    /// Take a backup, also while the server is running
    Create {
        /// The file to write [default: a dated one in the folder of backups]
        #[arg(long, value_name = "FILE")]
        to: Option<PathBuf>,
    },
    /// Restore a backup into a scratch place, check the data, and replay its running games
    Verify { file: PathBuf },
    /// Make a backup the site's data. The server must be stopped
    Restore {
        file: PathBuf,
        /// Replace data that is there, which SQLite then keeps as parlor.replaced.db
        #[arg(long, visible_alias = "force")]
        overwrite: bool,
    },
    /// Show the name, size, date and integrity of each backup in the folder
    List,
}

impl Backup {
    pub fn run(self, given: &ArgMatches) -> anyhow::Result<()> {
        if matches!(self.task, Task::Keygen) {
            return keygen();
        }
        let settings = self.settings.with_file(given)?;
        let (folder, keys) = (settings.backups.folder(&settings.data()?), settings.backups.keys()?);
        let key =
            || keys.as_ref().context("no key is set: put the one from `parlor backup keygen` in PARLOR_BACKUP_KEY");
        super::block_on(async {
            match &self.task {
                Task::Keygen => keygen(),
                Task::Create { to } => create(&settings.database()?, key()?, to.as_deref(), folder.clone()).await,
                Task::Verify { file } => {
                    verify(file, key()?).await.with_context(|| format!("{} fails its check", file.display()))
                }
                Task::Restore { file, overwrite } => restore(file, key()?, &settings.database()?, *overwrite)
                    .await
                    .with_context(|| format!("{} was not restored", file.display())),
                Task::List => list(&folder, keys.as_ref()),
            }
        })
    }
}

fn keygen() -> anyhow::Result<()> {
    writeln!(io::stdout(), "{}", Keys::generate())?;
    if io::stdout().is_terminal() {
        eprintln!(
            "Set it as `backup-key` or PARLOR_BACKUP_KEY, and keep a copy elsewhere: no backup opens without it."
        );
    }
    Ok(())
}

pub async fn create(database: &Database, keys: &Keys, to: Option<&Path>, usual: Folder) -> anyhow::Result<()> {
    let (store, now) = (database.open_as_is().await?, Clock::default().now());
    let file = match to {
        Some(file) if !file.is_dir() => file.into(),
        folder => {
            let folder = folder.map_or(usual, |folder| Folder(folder.into()));
            folder.place(now).with_context(|| format!("cannot make {}", folder.0.display()))?
        }
    };
    let contents = parlor_backup::create(&store, keys, &file, now, progress("Writing")).await;
    let contents = contents.with_context(|| format!("cannot write {}", file.display()))?;
    println!("{} ({}) holds {}.", file.display(), HumanBytes(file.metadata()?.len()), describe(&contents));
    Ok(())
}

async fn verify(file: &Path, keys: &Keys) -> anyhow::Result<()> {
    let scratch = Scratch::restore(file, keys, &std::env::temp_dir(), progress("Restoring")).await?;
    let rehearsal = parlor_tables::rehearse(&scratch.store, &games::catalog()).await?;
    scratch.store.clone().close().await?;
    let games = rehearsal.sound().map_err(|cause| anyhow!(cause))?;
    println!("{} is sound. It holds {}. Running games replayed: {games}.", file.display(), describe(&scratch.contents));
    Ok(())
}

async fn restore(file: &Path, keys: &Keys, database: &Database, overwrite: bool) -> anyhow::Result<()> {
    // First, so that a wrong key or a damaged file leaves not even a new folder behind.
    parlor_backup::inspect(file, keys)?;
    match database {
        Database::Sqlite(data) => restore_folder(file, keys, data, overwrite).await,
        Database::Postgres(url) => restore_postgres(file, keys, url, overwrite).await,
    }
}

async fn restore_postgres(file: &Path, keys: &Keys, url: &DatabaseUrl, overwrite: bool) -> anyhow::Result<()> {
    let store = Store::connect(url, Purpose::Command).await?;
    Database::Postgres(url.clone()).expect_no_server(&store).await?;
    if !overwrite && !is_unused(&store).await? {
        bail!("{url} already holds a site's data; add --overwrite to replace it for good");
    }
    let contents = parlor_backup::restore(file, keys, &store, progress("Restoring")).await?;
    parlor_cluster::disband(&store).await?;
    println!("Restored {} into {url}.", describe(&contents));
    Ok(store.close().await?)
}

async fn restore_folder(file: &Path, keys: &Keys, data: &DataFolder, overwrite: bool) -> anyhow::Result<()> {
    let (claim, replaces) = (data.claim()?, data.database().exists());
    if replaces && !overwrite && !is_unused_folder(data).await.unwrap_or(false) {
        bail!("{} already holds a site's data; add --overwrite to replace it", data.0.display());
    }
    let scratch = Scratch::restore(file, keys, &data.0, progress("Restoring")).await?;
    scratch.store.clone().close().await?;
    claim.replace_with(&scratch.file)?;
    println!("Restored {} into {}.", describe(&scratch.contents), data.0.display());
    if replaces {
        println!("The data that was there is now {}.", data.replaced().display());
    }
    Ok(())
}

/// Whether a server has done no more than start on it.
async fn is_unused(store: &Store) -> anyhow::Result<bool> {
    Ok(store.schema().await?.applied.is_empty() || !store.has_people().await?)
}

async fn is_unused_folder(data: &DataFolder) -> anyhow::Result<bool> {
    let store = data.open_as_is().await?;
    let unused = is_unused(&store).await?;
    store.close().await?;
    Ok(unused)
}

fn list(folder: &Folder, keys: Option<&Keys>) -> anyhow::Result<()> {
    let entries = folder.list().with_context(|| format!("cannot read {}", folder.0.display()))?;
    let (mut out, mut failures) = (io::stdout(), 0);
    let Some(width) = entries.iter().map(|entry| entry.name.chars().count()).max() else {
        return Ok(writeln!(out, "There is no backup in {}.", folder.0.display())?);
    };
    writeln!(out, "{:width$}  {:>11}  {:23}  INTEGRITY", "NAME", "SIZE", "DATE")?;
    for entry in entries {
        let (taken_at, integrity) = match keys.map(|keys| parlor_backup::inspect(&entry.path, keys)) {
            Some(Ok(contents)) => (contents.taken_at, "ok".into()),
            Some(Err(error)) => {
                failures += 1;
                (entry.taken_at, format!("FAILED: {error}"))
            }
            None => (entry.taken_at, "unknown without the key".into()),
        };
        writeln!(
            out,
            "{:width$}  {:>11}  {}  {integrity}",
            entry.name,
            HumanBytes(entry.bytes).to_string(),
            date(taken_at)
        )?;
    }
    if failures > 0 {
        eprintln!("warning: {failures} of these cannot be restored with this key");
    }
    Ok(())
}

pub fn date(time: Millis) -> String {
    DateTime::from_timestamp_millis(time)
        .unwrap_or_default()
        .with_timezone(&Local)
        .format("%Y-%m-%d %H:%M %:z")
        .to_string()
}

fn describe(Contents { release, taken_at, tables, rows }: &Contents) -> String {
    format!("{rows} rows of {tables} tables, as of {} (Parlor {release})", date(*taken_at))
}

/// Counts rows on a terminal, until it is dropped.
fn progress(doing: &'static str) -> impl Fn() + Send + 'static {
    let style = ProgressStyle::with_template("{spinner} {msg}: {human_pos} rows").expect("the template is valid");
    let bar = ProgressBar::new_spinner().with_style(style).with_message(doing);
    move || bar.inc(1)
}
