//! The tasks of `parlor admin` that cannot be undone. Each needs the server stopped, and asks first.

use std::io::{self, BufRead, Read};

use anyhow::{bail, ensure};
use clap::{Args, Subcommand};
use parlor_store::{Schema, Secret, SecretName, Store, layout};

use super::backup::date;
use crate::data::DataFolder;
use crate::database::Database;
use crate::settings::Settings;

#[derive(Subcommand)]
pub enum Upkeep {
    /// Delete every account, game and key, and leave an empty site. Backups and settings stay
    Wipe(Consent),
    /// Replace one of the site's secrets with a new one
    Rotate {
        /// sessions, push or luck
        secret: SecretName,
        #[command(flatten)]
        consent: Consent,
    },
    /// Go back to the data as it was before the latest upgrade, for the earlier release to run on
    RollBack(Consent),
}

#[derive(Args)]
pub struct Consent {
    /// Do not ask
    #[arg(long)]
    yes: bool,
}

impl Consent {
    fn ask(&self, warning: &str, word: &str) -> anyhow::Result<()> {
        if self.yes {
            return Ok(());
        }
        eprint!("{warning}\nType \"{word}\" to go on: ");
        let mut answer = String::new();
        io::stdin().lock().take(100).read_line(&mut answer).ok();
        ensure!(
            answer.trim().eq_ignore_ascii_case(word),
            "not confirmed, so nothing was changed; a script can add --yes"
        );
        Ok(())
    }
}

impl Upkeep {
    pub async fn carry_out(self, settings: &Settings) -> anyhow::Result<()> {
        let database = settings.database()?;
        if let Database::Sqlite(data) = &database {
            data.expect_site()?;
        }
        match self {
            Self::Wipe(consent) => wipe(&database, &consent).await,
            Self::Rotate { secret, consent } => {
                let name = secret.as_str();
                ensure!(
                    settings.secrets.get(secret).is_none(),
                    "this secret is supplied: change `{name}-secret`, and restart"
                );
                rotate(&database, secret, &consent).await
            }
            Self::RollBack(consent) => match &database {
                Database::Sqlite(data) => roll_back(data, &consent),
                Database::Postgres(_) => {
                    bail!("with PostgreSQL, restore the backup that `parlor migrate` took, with the earlier release")
                }
            },
        }
    }
}

async fn wipe(database: &Database, consent: &Consent) -> anyhow::Result<()> {
    let ask = || consent.ask(&format!("This deletes every account and game in {database}, for good."), "wipe");
    if let Database::Sqlite(data) = database {
        let claim = data.claim()?;
        ask()?;
        claim.remove_all()?;
        Store::open(&data.database()).await?.close().await?;
    } else {
        let store = database.open_as_is().await?;
        database.expect_no_server(&store).await?;
        ask()?;
        let transaction = store.begin_on_schema().await?;
        layout::drop_all(&transaction).await?;
        Schema::apply(&transaction, &Schema::steps()).await?;
        transaction.commit().await?;
    }
    println!("The site is empty. Its backups have been left as they were.");
    Ok(())
}

async fn rotate(database: &Database, secret: SecretName, consent: &Consent) -> anyhow::Result<()> {
    let (_claim, store) = (database.claim()?, database.open_current().await?);
    database.expect_no_server(&store).await?;
    let warning = match secret {
        SecretName::Sessions => {
            "This signs everyone out, and voids every API token, invitation and link. Guests, who have no password, lose their games."
        }
        SecretName::Push => "No browser gets a push until its next visit to the site.",
        SecretName::Luck => "This changes today's daily challenge, also for those who are playing it.",
    };
    consent.ask(warning, "rotate")?;
    store.set_secret(secret, Secret::random()).await?;
    store.close().await?;
    println!("The {} secret has been replaced.", secret.as_str());
    Ok(())
}

fn roll_back(data: &DataFolder, consent: &Consent) -> anyhow::Result<()> {
    let (claim, copy) = (data.claim()?, data.before_upgrade());
    ensure!(copy.is_file(), "there is no copy from before an upgrade, {}; restore a backup instead", copy.display());
    let taken = date(chrono::DateTime::<chrono::Utc>::from(copy.metadata()?.modified()?).timestamp_millis());
    consent
        .ask(&format!("This undoes all that has happened on the site since the upgrade of {taken}."), "roll back")?;
    claim.replace_with(&copy)?;
    println!("The data is as it was on {taken}. Start the earlier release: this one would migrate it again.");
    println!("The upgraded data is now {}.", data.replaced().display());
    Ok(())
}
