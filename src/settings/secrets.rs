//! The site's keys, where the operator would rather supply them than have them made.

use anyhow::anyhow;
use clap::Args;
use parlor_mail::Hidden;
use parlor_store::{Secret, SecretName};

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Secrets (made and kept in the database, unless given; prefer the variable or the file)")]
pub struct SecretFlags {
    /// Guards sessions, API tokens, codes and links; a change signs everyone out
    #[arg(long, env = "PARLOR_SESSIONS_SECRET", value_name = "SECRET", hide_env_values = true)]
    sessions_secret: Option<Hidden>,
    /// Signs Web Push messages; after a change, browsers subscribe anew at their next visit
    #[arg(long, env = "PARLOR_PUSH_SECRET", value_name = "SECRET", hide_env_values = true)]
    push_secret: Option<Hidden>,
    /// Deals the daily challenge; a change alters the day's deal
    #[arg(long, env = "PARLOR_LUCK_SECRET", value_name = "SECRET", hide_env_values = true)]
    luck_secret: Option<Hidden>,
}

impl SecretFlags {
    pub fn get(&self, name: SecretName) -> Option<&str> {
        let given = match name {
            SecretName::Sessions => &self.sessions_secret,
            SecretName::Push => &self.push_secret,
            SecretName::Luck => &self.luck_secret,
        };
        given.as_ref().map(Hidden::expose).filter(|text| !text.is_empty())
    }

    /// They are checked here rather than as flags, whose errors quote the value.
    pub fn supplied(&self) -> anyhow::Result<Vec<(SecretName, Secret)>> {
        let checked = |name: SecretName| {
            let wrong = |cause| anyhow!("`{}-secret` is too weak: {cause}", name.as_str());
            self.get(name).map(|text| Ok((name, text.parse().map_err(wrong)?)))
        };
        SecretName::ALL.into_iter().filter_map(checked).collect()
    }
}
