//! What the operator has decided about accounts.

use std::str::FromStr;
use std::time::Duration;

use serde::Serialize;
use utoipa::ToSchema;

use crate::Accounts;

#[derive(Clone, Debug)]
pub struct Policy {
    pub registration: Registration,
    pub guests: bool,
    /// A session ends once it has gone unused for this many days.
    pub session_days: u16,
    pub codes: CodeRules,
    /// The site's terms, as plain text.
    pub terms: Option<String>,
}

impl Default for Policy {
    fn default() -> Self {
        let codes = CodeRules { minutes: 10, pause_seconds: 60, tries: 5 };
        Self { registration: Registration::Open, guests: true, session_days: 30, codes, terms: None }
    }
}

impl Policy {
    pub(crate) fn session_lifetime(&self) -> Duration {
        Duration::from_hours(24) * self.session_days.into()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct CodeRules {
    /// How long a code is good for.
    pub minutes: u16,
    /// Between two codes for one address and purpose.
    pub pause_seconds: u16,
    /// After this many wrong tries, a code is void.
    pub tries: u8,
}

/// Who may make an account.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Registration {
    Open,
    Invitation,
    Closed,
}

impl FromStr for Registration {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "open" => Ok(Self::Open),
            "invitation" => Ok(Self::Invitation),
            "closed" => Ok(Self::Closed),
            _ => Err("it must be open, invitation or closed"),
        }
    }
}

/// What a page needs to know of the policy.
#[derive(Serialize, ToSchema)]
pub struct PublicPolicy {
    registration: Registration,
    /// Whether people may play without an account.
    guests: bool,
    /// Whether the site sends mail. If so, registering takes an address and a code.
    mail: bool,
    /// Whether `/api/terms` has any.
    terms: bool,
    session_days: u16,
}

impl Accounts {
    pub fn public_policy(&self) -> PublicPolicy {
        let &Policy { registration, guests, session_days, ref terms, .. } = &self.0.policy;
        PublicPolicy { registration, guests, mail: self.0.mailer.is_some(), terms: terms.is_some(), session_days }
    }
}
