//! Stripe's side of a sale: its Checkout Sessions, its events and their signatures.

mod events;
mod signature;

use std::time::Duration;

use axum::http::StatusCode;
pub use events::{News, Session, Standing};
use parlor_base::{ApiError, ApiResult, Millis};
use reqwest::{Client, RequestBuilder, Response, redirect};
use serde::Deserialize;
use url::Url;

use crate::{Pack, StripeSettings};

const API_VERSION: &str = "2026-12-16.endive";
/// Three tries fit in the 30 seconds that a page waits.
const ANSWER_TIME: Duration = Duration::from_secs(8);
const RETRY_PAUSES: [Duration; 2] = [Duration::from_millis(200), Duration::from_millis(800)];

pub struct Stripe {
    client: Client,
    pub settings: StripeSettings,
}

/// A sale to be made.
pub struct Checkout<'a> {
    pub order: &'a str,
    pub pack: Pack,
    pub product: &'a str,
    pub success_url: &'a str,
    pub cancel_url: &'a str,
}

#[derive(Default, Deserialize)]
struct Refusal {
    error: Cause,
}

#[derive(Default, Deserialize)]
struct Cause {
    message: String,
}

impl Stripe {
    pub fn new(settings: StripeSettings) -> ApiResult<Self> {
        let client = Client::builder()
            .user_agent(concat!("Parlor/", env!("CARGO_PKG_VERSION")))
            .redirect(redirect::Policy::none())
            .timeout(ANSWER_TIME)
            .no_proxy();
        Ok(Self { client: client.build().map_err(ApiError::internal)?, settings })
    }

    /// Opens a session, and returns its id and the page to send the buyer to.
    pub async fn open(&self, checkout: Checkout<'_>) -> ApiResult<(String, Url)> {
        let price = checkout.pack.price.to_string();
        let form = [
            ("mode", "payment"),
            ("success_url", checkout.success_url),
            ("cancel_url", checkout.cancel_url),
            ("client_reference_id", checkout.order),
            ("line_items[0][quantity]", "1"),
            ("line_items[0][price_data][currency]", &self.settings.currency.0),
            ("line_items[0][price_data][unit_amount]", &price),
            ("line_items[0][price_data][product_data][name]", checkout.product),
        ];
        let request = || self.client.post(self.address(&[])).header("idempotency-key", checkout.order).form(&form);
        let session = self.ask(request).await?;
        let page = session.url.and_then(|url| Url::parse(&url).ok());
        let page = page.filter(|page| ["https", self.settings.url.scheme()].contains(&page.scheme()));
        Ok((session.id, page.ok_or_else(|| failure("a new session has no web page"))?))
    }

    pub async fn session(&self, id: &str) -> ApiResult<Session> {
        self.ask(|| self.client.get(self.address(&[id]))).await
    }

    /// What an event tells, if Stripe signed it lately.
    pub fn hear(&self, signature: &str, body: &[u8], now: Millis) -> ApiResult<Option<News>> {
        signature::verify(&self.settings.webhook_secret.0, signature, body, now / 1000)?;
        events::read(body)
    }

    fn address(&self, rest: &[&str]) -> Url {
        let mut url = self.settings.url.clone();
        if let Ok(mut path) = url.path_segments_mut() {
            path.pop_if_empty().extend(["v1", "checkout", "sessions"]).extend(rest);
        }
        url
    }

    async fn ask(&self, request: impl Fn() -> RequestBuilder) -> ApiResult<Session> {
        let mut pauses = RETRY_PAUSES.into_iter();
        loop {
            let signed = request().bearer_auth(&self.settings.key.0).header("stripe-version", API_VERSION);
            let (cause, passing) = match signed.send().await {
                Ok(response) if response.status().is_success() => match response.json().await {
                    Ok(session) => return Ok(session),
                    Err(error) => (format!("its answer cannot be read: {error}"), true),
                },
                Ok(response) => refusal(response).await,
                Err(error) => (format!("it cannot be reached: {error}"), true),
            };
            match pauses.next().filter(|_| passing) {
                Some(pause) => tokio::time::sleep(pause).await,
                None => return Err(failure(&cause)),
            }
        }
    }
}

/// Why Stripe refused, and whether to ask again.
async fn refusal(response: Response) -> (String, bool) {
    let status = response.status();
    let passing = match response.headers().get("stripe-should-retry") {
        Some(advice) => advice == "true",
        None => status == StatusCode::CONFLICT || status.is_server_error(),
    };
    let Refusal { error } = response.json().await.unwrap_or_default();
    (format!("it answered {status}: {}", error.message), passing)
}

fn failure(cause: &str) -> ApiError {
    tracing::error!(cause, "a request to Stripe failed");
    ApiError::new(StatusCode::SERVICE_UNAVAILABLE, "payments_unavailable", "the payment service cannot be reached")
}
