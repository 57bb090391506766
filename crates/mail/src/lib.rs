//! Mail: one way to send it, with SMTP, Resend or a development inbox behind.
//!
//! A code is sent at once, as someone is waiting for it and it may not be stored. All else goes through a durable queue.

mod inbox;
mod letter;
mod queue;
mod resend;
mod settings;
mod smtp;

use std::sync::Arc;
use std::time::Duration;

use inbox::Inbox;
pub use letter::{Address, Language, Letter, Link, Mail};
use parlor_base::{ApiError, ApiResult, Bus, Clock, random};
use parlor_store::Store;
use resend::Resend;
pub use settings::{Hidden, MailSettings, Mailbox, ResendSettings, Security, SmtpSettings, Transport};
use smtp::Smtp;

/// The longest that one try at sending may take.
const PATIENCE: Duration = Duration::from_secs(20);
/// Someone who is waiting for a mail would rather wait this much longer than be told that it failed.
const SHORT_WAIT: Duration = Duration::from_secs(2);

/// Why a mail did not go. The cause never holds the mail's text.
#[derive(Debug)]
struct Failure {
    cause: String,
    /// The least wait before another try; `None` if another would fail too.
    retry_after: Option<Duration>,
}

impl Failure {
    fn lasting(cause: impl ToString) -> Self {
        Self { cause: cause.to_string(), retry_after: None }
    }

    fn passing(cause: impl ToString, retry_after: Duration) -> Self {
        Self { cause: cause.to_string(), retry_after: Some(retry_after) }
    }
}

enum Carrier {
    Smtp(Smtp),
    Resend(Resend),
    Inbox(Inbox),
}

struct Courier {
    carrier: Carrier,
    from: Mailbox,
    reply_to: Option<Mailbox>,
}

#[derive(Clone)]
pub struct Mailer(Arc<Inner>);

struct Inner {
    courier: Courier,
    store: Store,
    clock: Clock,
    bus: Bus,
}

impl Mailer {
    /// What is queued goes once some process runs [`Mailer::work`].
    pub fn new(settings: MailSettings, store: Store, bus: Bus, clock: Clock) -> ApiResult<Self> {
        let courier = Courier::new(settings, clock.clone())?;
        Ok(Self(Arc::new(Inner { courier, store, clock, bus })))
    }

    /// Tries some settings: sends a mail if one is given, or else signs in to an SMTP server. False if there was
    /// nothing to try.
    pub async fn probe(settings: MailSettings, mail: Option<&Mail>) -> Result<bool, String> {
        let courier = Courier::new(settings, Clock::default()).map_err(|error| error.to_string())?;
        let outcome = match (mail, &courier.carrier) {
            (Some(mail), _) => courier.deliver(&random::id(), mail).await,
            (None, Carrier::Smtp(smtp)) => patiently(smtp.greet()).await,
            (None, Carrier::Resend(_) | Carrier::Inbox(_)) => return Ok(false),
        };
        outcome.map(|()| true).map_err(|failure| failure.cause)
    }

    /// Sends a mail without storing it, and tells whether it went.
    pub async fn send_now(&self, mail: &Mail) -> ApiResult<()> {
        let id = random::id();
        let sending = async {
            match self.0.courier.deliver(&id, mail).await {
                Err(Failure { retry_after: Some(wait), .. }) if wait <= SHORT_WAIT => {
                    self.0.courier.deliver(&id, mail).await
                }
                outcome => outcome,
            }
        };
        sending.await.map_err(|Failure { cause, .. }| {
            tracing::error!(cause, "a mail could not be sent");
            ApiError::conflict("mail_failed", "the mail could not be sent; check the address, or try again later")
        })
    }

    /// What the development inbox holds, newest first; `None` if mail really leaves.
    pub fn inbox(&self) -> Option<Vec<Mail>> {
        match &self.0.courier.carrier {
            Carrier::Inbox(inbox) => Some(inbox.mails()),
            Carrier::Smtp(_) | Carrier::Resend(_) => None,
        }
    }
}

impl Courier {
    fn new(MailSettings { transport, from, reply_to }: MailSettings, clock: Clock) -> ApiResult<Self> {
        let carrier = match transport {
            Transport::Smtp(smtp) => Carrier::Smtp(Smtp::new(smtp, &from).map_err(ApiError::internal)?),
            Transport::Resend(resend) => Carrier::Resend(Resend::new(resend, clock).map_err(ApiError::internal)?),
            Transport::Inbox => Carrier::Inbox(Inbox::default()),
        };
        Ok(Self { carrier, from, reply_to })
    }

    /// Every try at one mail has the same `id`, by which the other end can tell a repeat.
    async fn deliver(&self, id: &str, mail: &Mail) -> Result<(), Failure> {
        let (from, reply_to) = (&self.from, self.reply_to.as_ref());
        let sending = async {
            match &self.carrier {
                Carrier::Smtp(smtp) => smtp.send(id, from, reply_to, mail).await,
                Carrier::Resend(resend) => resend.send(id, from, reply_to, mail).await,
                Carrier::Inbox(inbox) => {
                    inbox.keep(mail.clone());
                    Ok(())
                }
            }
        };
        patiently(sending).await
    }
}

async fn patiently(exchange: impl Future<Output = Result<(), Failure>>) -> Result<(), Failure> {
    let late = |_| Err(Failure::passing("the mail service did not answer in time", PATIENCE));
    tokio::time::timeout(PATIENCE, exchange).await.unwrap_or_else(late)
}
