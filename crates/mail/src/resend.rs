//! Sending by Resend's HTTP API.

use std::time::Duration;

use parking_lot::Mutex;
use parlor_base::{Clock, Millis};
use reqwest::header::RETRY_AFTER;
use reqwest::{Client, Response, redirect};
use serde::Deserialize;
use serde_json::json;

use crate::{Failure, Mail, Mailbox, ResendSettings};

/// The lowest rate that Resend documents is two requests a second.
const SPACING: Millis = 550;
/// A mail whose turn is further off than this does not wait for it.
const LONGEST_WAIT: Millis = 10_000;
const QUOTA_PAUSE: Duration = Duration::from_secs(6 * 60 * 60);

pub struct Resend {
    client: Client,
    settings: ResendSettings,
    clock: Clock,
    /// When the next request may go.
    next_turn: Mutex<Millis>,
}

#[derive(Default, Deserialize)]
struct Refusal {
    name: String,
    message: String,
}

impl Resend {
    pub fn new(settings: ResendSettings, clock: Clock) -> reqwest::Result<Self> {
        let agent = concat!("Parlor/", env!("CARGO_PKG_VERSION"));
        let client = Client::builder().user_agent(agent).redirect(redirect::Policy::none()).no_proxy().build()?;
        Ok(Self { client, settings, clock, next_turn: Mutex::new(0) })
    }

    pub async fn send(&self, id: &str, from: &Mailbox, reply_to: Option<&Mailbox>, mail: &Mail) -> Result<(), Failure> {
        let Mail { to, subject, text, html, headers } = mail;
        let mut body = json!({ "from": from.to_string(), "to": [to], "subject": subject, "text": text, "html": html });
        if let Some(reply_to) = reply_to {
            body["reply_to"] = reply_to.to_string().into();
        }
        if !headers.is_empty() {
            body["headers"] = json!(headers);
        }
        self.clock.sleep_until(self.take_turn()?).await;
        let request = self.client.post(self.settings.endpoint.clone()).bearer_auth(&self.settings.key.0);
        match request.header("idempotency-key", id).json(&body).send().await {
            Ok(response) if response.status().is_success() => Ok(()),
            Ok(response) => Err(self.failure(response).await),
            Err(error) => Err(Failure::passing(format!("Resend cannot be reached: {error}"), Duration::ZERO)),
        }
    }

    fn take_turn(&self) -> Result<Millis, Failure> {
        let (mut next, now) = (self.next_turn.lock(), self.clock.now());
        let turn = now.max(*next);
        if turn - now > LONGEST_WAIT {
            return Err(Failure::passing(
                "Resend's rate is used up",
                Duration::from_millis((turn - now).unsigned_abs()),
            ));
        }
        *next = turn + SPACING;
        Ok(turn)
    }

    async fn failure(&self, response: Response) -> Failure {
        let status = response.status().as_u16();
        let asked = response.headers().get(RETRY_AFTER).and_then(|seconds| seconds.to_str().ok()?.parse().ok());
        let wait = Duration::from_secs(asked.unwrap_or(0)).min(QUOTA_PAUSE);
        let Refusal { name, message } = response.json().await.unwrap_or_default();
        let cause = format!("Resend answered {status} {name}: {message}");
        match (status, &*name) {
            (429, "daily_quota_exceeded" | "monthly_quota_exceeded") => Failure::passing(cause, QUOTA_PAUSE),
            (429 | 500.., _) | (409, "concurrent_idempotent_requests") => {
                let mut next = self.next_turn.lock();
                *next = self.clock.after(wait).max(*next);
                Failure::passing(cause, wait)
            }
            _ => Failure::lasting(cause),
        }
    }
}
