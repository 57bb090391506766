//! The settings of accounts.

use std::path::PathBuf;

use anyhow::Context;
use clap::builder::BoolishValueParser;
use clap::{Args, value_parser};
use parlor_accounts::{CodeRules, Policy, Registration};

use super::file::read_text;

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Accounts")]
pub struct AccountFlags {
    /// Who may make an account: open, invitation or closed
    #[arg(long, env = "PARLOR_REGISTRATION", value_name = "POLICY", default_value = "open")]
    registration: Registration,
    /// Let nobody play without an account
    #[arg(long, env = "PARLOR_NO_GUESTS", value_parser = BoolishValueParser::new())]
    no_guests: bool,
    /// How long a session lasts unused
    #[arg(long, env = "PARLOR_SESSION_DAYS", value_name = "N", value_parser = value_parser!(u16).range(1..=400))]
    #[arg(default_value_t = Policy::default().session_days)]
    session_days: u16,
    /// How long a mailed code is good for
    #[arg(long, env = "PARLOR_CODE_MINUTES", value_name = "N", value_parser = value_parser!(u16).range(1..=1440))]
    #[arg(default_value_t = Policy::default().codes.minutes)]
    code_minutes: u16,
    /// The wait before another code goes to the same address
    #[arg(long, env = "PARLOR_CODE_PAUSE_SECONDS", value_name = "N", value_parser = value_parser!(u16).range(..=3600))]
    #[arg(default_value_t = Policy::default().codes.pause_seconds)]
    code_pause_seconds: u16,
    /// The wrong tries after which a code is void
    #[arg(long, env = "PARLOR_CODE_TRIES", value_name = "N", value_parser = value_parser!(u8).range(1..=20))]
    #[arg(default_value_t = Policy::default().codes.tries)]
    code_tries: u8,
    /// A text file with the site's terms
    #[arg(long, env = "PARLOR_TERMS", value_name = "FILE")]
    terms: Option<PathBuf>,
}

impl AccountFlags {
    pub fn policy(&self) -> anyhow::Result<Policy> {
        let read = |file: &PathBuf| read_text(file).with_context(|| format!("cannot read `terms`, {}", file.display()));
        Ok(Policy {
            registration: self.registration,
            guests: !self.no_guests,
            session_days: self.session_days,
            codes: CodeRules {
                minutes: self.code_minutes,
                pause_seconds: self.code_pause_seconds,
                tries: self.code_tries,
            },
            terms: self.terms.as_ref().map(read).transpose()?.filter(|text| !text.trim().is_empty()),
        })
    }
}
