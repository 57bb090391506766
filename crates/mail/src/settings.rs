//! How the operator has set up mail.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

pub use lettre::message::Mailbox;
use url::Url;

#[derive(Clone, Debug)]
pub struct MailSettings {
    pub transport: Transport,
    pub from: Mailbox,
    pub reply_to: Option<Mailbox>,
}

#[derive(Clone, Debug)]
pub enum Transport {
    Smtp(SmtpSettings),
    Resend(ResendSettings),
    /// Keeps mail in memory, for a developer to read.
    Inbox,
}

#[derive(Clone, Debug)]
pub struct SmtpSettings {
    pub host: String,
    pub port: u16,
    pub security: Security,
    /// The user and the password.
    pub login: Option<(String, Hidden)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Security {
    /// Encrypted from the first byte.
    Tls,
    /// Plain and then encrypted. If the server cannot encrypt, nothing is sent.
    StartTls,
    /// For a relay on the same machine.
    None,
}

impl Security {
    pub fn usual_on(port: u16) -> Self {
        if matches!(port, 465 | 2465) { Self::Tls } else { Self::StartTls }
    }
}

impl FromStr for Security {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "tls" => Ok(Self::Tls),
            "starttls" => Ok(Self::StartTls),
            "none" => Ok(Self::None),
            _ => Err("it must be tls, starttls or none"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct ResendSettings {
    pub key: Hidden,
    pub endpoint: Url,
}

/// A password or a key. It does not print.
#[derive(Clone)]
pub struct Hidden(pub(crate) String);

impl Hidden {
    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl FromStr for Hidden {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self(text.into()))
    }
}

impl fmt::Debug for Hidden {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Hidden")
    }
}
