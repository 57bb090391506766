//! The data folder: its files, and the lock that keeps it to one server.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use parlor_store::Store;

#[derive(Clone)]
pub struct DataFolder(pub PathBuf);

/// The folder, while no other process may serve or replace its data.
pub struct Claim {
    folder: DataFolder,
    _lock: File,
}

impl DataFolder {
    pub fn database(&self) -> PathBuf {
        self.0.join("parlor.db")
    }

    /// In bytes, with the write-ahead log, where a young site has nearly all of its data.
    pub fn database_size(&self) -> io::Result<u64> {
        let log = beside(&self.database(), "-wal").metadata().map_or(0, |log| log.len());
        Ok(self.database().metadata()?.len() + log)
    }

    /// Holds the address at which the site last ran, for the links that `parlor admin` prints.
    pub fn address_file(&self) -> PathBuf {
        self.0.join("address")
    }

    pub fn before_upgrade(&self) -> PathBuf {
        Store::before_upgrade(&self.database())
    }

    /// Where the data goes when a backup or an earlier copy takes its place.
    pub fn replaced(&self) -> PathBuf {
        self.0.join("parlor.replaced.db")
    }

    /// Creates the folder, for this user's eyes alone, and locks it.
    pub fn claim(&self) -> anyhow::Result<Claim> {
        let unusable = || format!("cannot use the data folder {}", self.0.display());
        let lock = private_folder(&self.0).and_then(|()| File::create(self.0.join("lock"))).with_context(unusable)?;
        match lock.try_lock() {
            Ok(()) => Ok(Claim { folder: self.clone(), _lock: lock }),
            Err(TryLockError::WouldBlock) => {
                bail!("another Parlor is already serving the data in {}; stop it first", self.0.display())
            }
            Err(TryLockError::Error(error)) => Err(error).with_context(unusable),
        }
    }

    pub fn expect_site(&self) -> anyhow::Result<()> {
        let folder = self.0.display();
        ensure!(self.database().is_file(), "no site has run with its data in {folder}; name the folder with --data");
        Ok(())
    }

    /// Opens the data of a site that has run, at whichever schema it has. A server may be running on it.
    pub async fn open_as_is(&self) -> anyhow::Result<Store> {
        self.expect_site()?;
        Store::open_as_is(&self.database()).await.with_context(|| format!("cannot open {}", self.database().display()))
    }
}

impl Claim {
    /// Moves a database that is closed into place. The present one, if there is one, becomes [`DataFolder::replaced`].
    pub fn replace_with(&self, new: &Path) -> anyhow::Result<()> {
        let (database, aside) = (self.folder.database(), self.folder.replaced());
        let swap = || {
            if database.exists() {
                remove_database(&aside)?;
                // By a link, so that there is no moment without a database, in which a server would make an empty one.
                fs::hard_link(&database, &aside).or_else(|_| fs::copy(&database, &aside).map(drop))?;
                unless_missing(fs::rename(beside(&database, "-wal"), beside(&aside, "-wal")))?;
            }
            // The log of one database must never be read into another.
            remove_logs(&database)?;
            fs::rename(new, &database)
        };
        swap().with_context(|| format!("cannot replace {}", database.display()))
    }

    /// Removes the database and the copies of it that lie beside it.
    pub fn remove_all(&self) -> anyhow::Result<()> {
        for file in [self.folder.before_upgrade(), self.folder.replaced(), self.folder.database()] {
            remove_database(&file).with_context(|| format!("cannot remove {}", file.display()))?;
        }
        Ok(())
    }
}

pub fn private_folder(path: &Path) -> io::Result<()> {
    let mut folder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
    folder.recursive(true).create(path)
}

fn beside(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn remove_database(file: &Path) -> io::Result<()> {
    unless_missing(fs::remove_file(file)).and_then(|()| remove_logs(file))
}

fn remove_logs(database: &Path) -> io::Result<()> {
    ["-wal", "-shm"].into_iter().try_for_each(|suffix| unless_missing(fs::remove_file(beside(database, suffix))))
}

fn unless_missing(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
