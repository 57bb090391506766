//! Sending by SMTP.

use std::time::Duration;

use lettre::message::MultiPart;
use lettre::message::header::{HeaderName, HeaderValue};
use lettre::transport::smtp::extension::ClientId;
use lettre::{AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};

use crate::{Failure, Mail, Mailbox, Security, SmtpSettings};

/// A server that is busy or unreachable is not asked again at once.
const PAUSE: Duration = Duration::from_secs(30);

type Connector = AsyncSmtpTransport<Tokio1Executor>;

pub struct Smtp(Connector);

impl Smtp {
    pub fn new(settings: SmtpSettings, from: &Mailbox) -> Result<Self, lettre::transport::smtp::Error> {
        let mut builder = match settings.security {
            Security::Tls => Connector::relay(&settings.host)?,
            Security::StartTls => Connector::starttls_relay(&settings.host)?,
            Security::None => Connector::builder_dangerous(&settings.host),
        };
        if let Some((user, password)) = settings.login {
            builder = builder.credentials((user, password.0).into());
        }
        Ok(Self(builder.port(settings.port).hello_name(ClientId::Domain(from.email.domain().into())).build()))
    }

    /// Connects and signs in, and sends nothing.
    pub async fn greet(&self) -> Result<(), Failure> {
        match self.0.test_connection().await {
            Ok(true) => Ok(()),
            Ok(false) => Err(Failure::lasting("the server hung up")),
            Err(error) => Err(Failure::lasting(error)),
        }
    }

    pub async fn send(&self, id: &str, from: &Mailbox, reply_to: Option<&Mailbox>, mail: &Mail) -> Result<(), Failure> {
        let mut message = Message::builder()
            .message_id(Some(format!("<{id}@{}>", from.email.domain())))
            .from(from.clone())
            .to(Mailbox::new(None, mail.to.as_str().parse().map_err(Failure::lasting)?))
            .subject(&mail.subject);
        if let Some(reply_to) = reply_to {
            message = message.reply_to(reply_to.clone());
        }
        for (name, value) in &mail.headers {
            let name = HeaderName::new_from_ascii(name.clone()).map_err(Failure::lasting)?;
            message = message.raw_header(HeaderValue::new(name, value.clone()));
        }
        let body = MultiPart::alternative_plain_html(mail.text.clone(), mail.html.clone());
        match self.0.send(message.multipart(body).map_err(Failure::lasting)?).await {
            Ok(_) => Ok(()),
            Err(error) if error.is_permanent() => Err(Failure::lasting(error)),
            Err(error) => Err(Failure::passing(error, PAUSE)),
        }
    }
}
