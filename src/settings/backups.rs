//! The settings of backups.

use std::path::PathBuf;

use anyhow::Context;
use clap::{Args, value_parser};
use parlor_backup::{BackupSettings, Folder, Keys};
use parlor_mail::Hidden;

use crate::data::DataFolder;

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Backups")]
pub struct BackupFlags {
    /// The key from `parlor backup keygen`, which turns nightly backups on; earlier keys may follow it, after commas
    #[arg(long, env = "PARLOR_BACKUP_KEY", value_name = "SECRET", hide_env_values = true)]
    backup_key: Option<Hidden>,
    /// The folder of backups [default: backups in the data folder]
    #[arg(long, env = "PARLOR_BACKUP_DIR", value_name = "DIR")]
    backup_dir: Option<PathBuf>,
    /// The hour of the nightly backup, by this machine's clock
    #[arg(long, env = "PARLOR_BACKUP_HOUR", value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(..=23))]
    backup_hour: u8,
    /// How many days a backup is kept
    #[arg(long, env = "PARLOR_BACKUP_DAYS", value_name = "N", default_value_t = 14, value_parser = value_parser!(u16).range(1..))]
    backup_days: u16,
}

impl BackupFlags {
    /// An empty variable, as Compose passes for one that is unset, is no key.
    pub fn keys(&self) -> anyhow::Result<Option<Keys>> {
        let text = self.backup_key.as_ref().map(Hidden::expose).filter(|text| !text.is_empty());
        text.map(Keys::parse).transpose().context("`backup-key` (PARLOR_BACKUP_KEY) is wrong")
    }

    pub fn folder(&self, data: &DataFolder) -> Folder {
        Folder(self.backup_dir.clone().unwrap_or_else(|| data.0.join("backups")))
    }

    /// `None` while no key is set.
    pub fn settings(&self, data: &DataFolder) -> anyhow::Result<Option<BackupSettings>> {
        let (folder, hour, days) = (self.folder(data).0, self.backup_hour, self.backup_days);
        Ok(self.keys()?.map(|keys| BackupSettings { keys, folder, hour, days }))
    }
}
