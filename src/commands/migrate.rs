//! `parlor migrate`

use anyhow::Context;
use clap::{Arg, ArgMatches, Args};
use parlor_store::{Purpose, RELEASE, Store};

use crate::database::Database;
use crate::settings::Settings;

#[derive(Args)]
pub struct Migrate {
    /// Take no backup of PostgreSQL's data first, as you have one of your own
    #[arg(long)]
    no_backup: bool,
    #[command(flatten)]
    settings: Settings,
}

/// Lists only the settings that matter here.
pub fn fit_setting(setting: Arg) -> Arg {
    let matters = ["no_backup", "database_url", "data", "config", "backup_key", "backup_dir"];
    let matters = matters.contains(&setting.get_id().as_str());
    setting.hide(!matters)
}

impl Migrate {
    pub fn run(self, given: &ArgMatches) -> anyhow::Result<()> {
        let settings = self.settings.with_file(given)?;
        let database = settings.database()?;
        let _claim = database.claim()?;
        super::block_on(async {
            let store = match &database {
                Database::Sqlite(_) => database.open_to_serve(Purpose::Command).await?,
                Database::Postgres(url) => Store::connect(url, Purpose::Command).await?,
            };
            let schema = store.schema().await?;
            schema.expect_compatible()?;
            if !schema.pending.is_empty() {
                if !schema.applied.is_empty() && !self.no_backup {
                    let keys = settings.backups.keys()?;
                    let keys = keys.context("a backup must be taken first: set `backup-key`, or add --no-backup")?;
                    super::backup::create(&database, &keys, None, settings.backups.folder(&settings.data()?)).await?;
                }
                store.migrate(&schema.pending).await?;
            }
            store.close().await?;
            println!("The data in {database} is ready for Parlor {RELEASE}.");
            Ok(())
        })
    }
}
