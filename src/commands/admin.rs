//! `parlor admin`: the operator's tools. Those for accounts work whether or not a server is running.

use std::fs;
use std::time::Duration;

use anyhow::Context;
use clap::{Arg, ArgMatches, Args, Subcommand, value_parser};
use parlor_accounts::{Accounts, CookieScope, Policy, User, UserId};
use parlor_base::{Bus, Clock, Limits};
use parlor_community::Role;
use parlor_store::Store;

use super::upkeep::Upkeep;
use crate::settings::Settings;

#[derive(Args)]
pub struct Admin {
    #[command(subcommand)]
    task: Task,
    #[command(flatten)]
    settings: Settings,
}

/// Lets the settings come before or after the task, and lists only those that matter here.
pub fn fit_setting(setting: Arg) -> Arg {
    let matters = ["data", "database_url", "config", "public_url"].contains(&setting.get_id().as_str());
    setting.global(true).hide(!matters)
}

#[derive(Subcommand)]
enum Task {
    #[command(flatten)]
    Accounts(AccountTask),
    #[command(flatten)]
    Upkeep(Upkeep),
}

#[derive(Subcommand)]
enum AccountTask {
    /// Print a link with which an account's owner sets a new password, once
    ResetLink(LinkFor),
    /// Make an account, even if registration is closed, and print the link that sets its password
    Add(LinkFor),
    /// Make an account an operator, who runs the site from the console in the browser
    Grant(Named),
    /// Take an account's role away
    Revoke(Named),
    /// Print links with each of which one person may register
    Invite {
        /// How many
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=1000))]
        count: u16,
        /// How long they are good for
        #[arg(long, value_name = "N", default_value_t = 14, value_parser = value_parser!(u64).range(1..=365))]
        days: u64,
    },
}

#[derive(Args)]
struct Named {
    /// The account's username
    name: String,
}

#[derive(Args)]
struct LinkFor {
    /// The account's username
    name: String,
    /// How long the link is good for
    #[arg(long, value_name = "N", default_value_t = 24, value_parser = value_parser!(u64).range(1..=720))]
    hours: u64,
}

impl Admin {
    pub fn run(self, given: &ArgMatches) -> anyhow::Result<()> {
        let settings = self.settings.with_file(given)?;
        super::block_on(async {
            match self.task {
                Task::Accounts(task) => Office::open(&settings).await?.carry_out(task).await,
                Task::Upkeep(task) => task.carry_out(&settings).await,
            }
        })
    }
}

/// What the tasks work with.
struct Office {
    store: Store,
    accounts: Accounts,
    site_url: String,
}

impl Office {
    async fn open(settings: &Settings) -> anyhow::Result<Self> {
        let (data, listen) = (settings.data()?, settings.listen()?);
        let store = settings.database()?.open_current().await?;
        let last_served = || fs::read_to_string(data.address_file()).ok();
        let site_url = settings.public_url.as_ref().map(ToString::to_string).or_else(last_served);
        let site_url = site_url.unwrap_or_else(|| format!("http://{listen}/"));
        let accounts = Accounts::open(parlor_accounts::Parts {
            store: store.clone(),
            bus: Bus::default(),
            clock: Clock::default(),
            cookie: CookieScope::default(),
            limits: Limits::Off,
            policy: Policy::default(),
            mailer: None,
            site_url: Some(site_url.clone()),
        });
        Ok(Self { store, accounts: accounts.await?, site_url })
    }

    async fn carry_out(&self, task: AccountTask) -> anyhow::Result<()> {
        use AccountTask::{Add, Grant, Invite, ResetLink, Revoke};
        match task {
            ResetLink(link) => self.print_reset_link(&self.account(&link.name).await?.id, link.hours).await,
            Add(link) => self.print_reset_link(&self.accounts.add_account(&link.name).await?, link.hours).await,
            Grant(Named { name }) => self.appoint(&name, Role::Operator, "is now an operator").await,
            Revoke(Named { name }) => self.appoint(&name, Role::Member, "now has no role").await,
            Invite { count, days } => {
                for _ in 0..count {
                    let code = self.accounts.issue_invitation(Duration::from_hours(24 * days), "").await?;
                    println!("{}register#{code}", self.site_url);
                }
                Ok(())
            }
        }
    }

    async fn appoint(&self, name: &str, role: Role, result: &str) -> anyhow::Result<()> {
        let account = self.account(name).await?;
        parlor_community::appoint(&self.store, &account.id, role, Clock::default().now()).await?;
        println!("{} {result}.", account.name);
        Ok(())
    }

    async fn account(&self, name: &str) -> anyhow::Result<User> {
        self.accounts.find(name).await?.with_context(|| format!("no account has the username {name}"))
    }

    /// The token follows a `#`, so that no proxy's log gets it.
    async fn print_reset_link(&self, account: &UserId, hours: u64) -> anyhow::Result<()> {
        let token = self.accounts.issue_reset_token(account, Duration::from_hours(hours)).await?;
        println!("{}reset#{token}", self.site_url);
        Ok(())
    }
}
