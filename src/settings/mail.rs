//! The settings of mail.

use anyhow::{Context, bail, ensure};
use clap::Args;
use clap::builder::BoolishValueParser;
use parlor_mail::{Hidden, MailSettings, Mailbox, ResendSettings, Security, SmtpSettings, Transport};
use url::Url;

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Mail (optional)")]
pub struct MailFlags {
    /// The sender, such as "Parlor <parlor@example.org>"
    #[arg(long, env = "PARLOR_MAIL_FROM", value_name = "ADDRESS")]
    mail_from: Option<Mailbox>,
    /// Where replies should go
    #[arg(long, env = "PARLOR_MAIL_REPLY_TO", value_name = "ADDRESS")]
    mail_reply_to: Option<Mailbox>,
    /// Send through this SMTP server
    #[arg(long, env = "PARLOR_SMTP_HOST", value_name = "HOST")]
    smtp_host: Option<String>,
    /// Its port
    #[arg(long, env = "PARLOR_SMTP_PORT", value_name = "PORT", default_value_t = 587)]
    smtp_port: u16,
    /// tls, starttls or none [default: tls on ports 465 and 2465, else starttls]
    #[arg(long, env = "PARLOR_SMTP_SECURITY", value_name = "KIND")]
    smtp_security: Option<Security>,
    /// The user to sign in as
    #[arg(long, env = "PARLOR_SMTP_USER", value_name = "NAME")]
    smtp_user: Option<String>,
    /// That user's password; other programs can read a flag, so prefer the variable or the file
    #[arg(long, env = "PARLOR_SMTP_PASSWORD", value_name = "SECRET", hide_env_values = true)]
    smtp_password: Option<Hidden>,
    /// Send through Resend with this API key; prefer the variable or the file
    #[arg(long, env = "PARLOR_RESEND_KEY", value_name = "SECRET", hide_env_values = true)]
    resend_key: Option<Hidden>,
    /// Resend's endpoint
    #[arg(long, env = "PARLOR_RESEND_URL", value_name = "URL", default_value = "https://api.resend.com/emails")]
    resend_url: Url,
    /// For development: send nothing, and show mail at /inbox on this machine
    #[arg(long, env = "PARLOR_MAIL_INBOX", value_parser = BoolishValueParser::new())]
    mail_inbox: bool,
}

impl MailFlags {
    /// `private` tells that only this machine can reach the site.
    pub fn settings(&self, private: bool) -> anyhow::Result<Option<MailSettings>> {
        let mut from = self.mail_from.clone();
        let transport = match (&self.smtp_host, &self.resend_key, self.mail_inbox) {
            (None, None, false) => {
                let half_done = from.is_some() || self.smtp_user.is_some() || self.smtp_password.is_some();
                ensure!(!half_done, "mail is half set up: it needs `smtp-host` or `resend-key`");
                return Ok(None);
            }
            (Some(host), None, false) => Transport::Smtp(self.smtp(host)?),
            (None, Some(key), false) => {
                Transport::Resend(ResendSettings { key: key.clone(), endpoint: self.resend_url.clone() })
            }
            (None, None, true) => {
                ensure!(
                    private,
                    "`mail-inbox` shows everyone's codes, so it needs a loopback `listen` and no `public-url`"
                );
                from = from.or("Parlor <parlor@localhost>".parse().ok());
                Transport::Inbox
            }
            _ => bail!("choose one of `smtp-host`, `resend-key` and `mail-inbox`"),
        };
        let from = from.context("sending mail needs a sender: set `mail-from`")?;
        Ok(Some(MailSettings { transport, from, reply_to: self.mail_reply_to.clone() }))
    }

    fn smtp(&self, host: &str) -> anyhow::Result<SmtpSettings> {
        ensure!(url::Host::parse(host).is_ok(), "`smtp-host` must be a host alone; the port goes in `smtp-port`");
        ensure!(
            self.smtp_user.is_some() == self.smtp_password.is_some(),
            "`smtp-user` and `smtp-password` go together"
        );
        Ok(SmtpSettings {
            host: host.into(),
            port: self.smtp_port,
            security: self.smtp_security.unwrap_or(Security::usual_on(self.smtp_port)),
            login: self.smtp_user.clone().zip(self.smtp_password.clone()),
        })
    }
}
