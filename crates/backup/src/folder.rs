//! The folder in which backups are kept.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};
use std::{fs, io};

use chrono::{DateTime, NaiveDateTime, Utc};
use parlor_base::Millis;

/// In UTC, so that names sort by age and none comes twice when the clocks go back.
const NAME: &str = "parlor-%Y%m%dT%H%M%SZ.age";
/// How the name of a file begins while it is being written.
pub const PARTIAL: &str = ".parlor-partial-";
const DAY: Duration = Duration::from_hours(24);

#[derive(Clone, Debug)]
pub struct Folder(pub PathBuf);

#[derive(Debug)]
pub struct Entry {
    pub name: String,
    pub path: PathBuf,
    pub bytes: u64,
    /// By its name, or else by when the file last changed.
    pub taken_at: Millis,
}

fn time_in(name: &str) -> Option<Millis> {
    NaiveDateTime::parse_from_str(name, NAME).ok().map(|time| time.and_utc().timestamp_millis())
}

impl Folder {
    /// The path for a backup of this moment. The folder is made if need be.
    pub fn place(&self, now: Millis) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.0)?;
        Ok(self.0.join(DateTime::from_timestamp_millis(now).unwrap_or_default().format(NAME).to_string()))
    }

    /// Its `.age` files, the newest first.
    pub fn list(&self) -> io::Result<Vec<Entry>> {
        let entry = |(name, path): (String, PathBuf)| {
            let about = fs::metadata(&path).ok().filter(|about| about.is_file() && name.ends_with(".age"))?;
            let changed = || about.modified().map_or(0, |time| DateTime::<Utc>::from(time).timestamp_millis());
            Some(Entry { taken_at: time_in(&name).unwrap_or_else(changed), bytes: about.len(), name, path })
        };
        let mut entries: Vec<_> = self.files()?.into_iter().filter_map(entry).collect();
        entries.sort_by_key(|entry| Reverse(entry.taken_at));
        Ok(entries)
    }

    /// Removes the backups that are more than so many days old, and what an interrupted one left. A file that the
    /// operator has named stays.
    pub fn prune(&self, now: Millis, days: u16) -> io::Result<()> {
        // With half a day less, the backup of that many nights ago goes, whichever second of its minute it began in.
        let oldest = now - (DAY * days.into() - DAY / 2).as_millis() as Millis;
        for (name, path) in self.files()? {
            let idle = || {
                fs::metadata(&path).and_then(|about| about.modified()).is_ok_and(|time| time + DAY < SystemTime::now())
            };
            if time_in(&name).is_some_and(|time| time < oldest) || (name.starts_with(PARTIAL) && idle()) {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }

    fn files(&self) -> io::Result<Vec<(String, PathBuf)>> {
        match fs::read_dir(&self.0) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            files => {
                files?.map(|file| file.map(|file| (file.file_name().to_string_lossy().into(), file.path()))).collect()
            }
        }
    }
}
