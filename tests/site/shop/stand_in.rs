//! Stripe, as its documentation describes it, on a loopback port. A request that breaks the contract is refused and
//! fails the test.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use hmac::{Hmac, KeyInit, Mac};
use parlor_base::random;
use parlor_shop::StripeSettings;
use serde_json::{Value, json};
use sha2::Sha256;
use tokio::net::TcpListener;
use url::Url;

use crate::support::{Answer, Caller};

pub const KEY: &str = "sk_test_stand_in";
pub const SECRET: &str = "whsec_stand_in";
pub const PACKS: &str = "500:199,1500:499";
const PRICE: &str = "line_items[0][price_data]";

type Form = BTreeMap<String, String>;

/// What goes wrong with the next request for a new session.
#[derive(Clone, Copy)]
pub enum Trouble {
    /// This status, with this `Stripe-Should-Retry`, before anything is done.
    Refusal(u16, Option<bool>),
    /// The session is made, and its answer does not arrive whole.
    LostAnswer,
}

#[derive(Default)]
struct Books {
    sessions: Vec<Value>,
    /// By idempotency key.
    answers: HashMap<String, (Form, Value)>,
    /// The key of each request for a new session.
    keys: Vec<String>,
    troubles: VecDeque<Trouble>,
    breaches: Vec<String>,
}

pub struct StandIn {
    pub url: String,
    books: Arc<Mutex<Books>>,
}

impl StandIn {
    pub async fn start() -> Self {
        let books = Arc::<Mutex<Books>>::default();
        let router = Router::new()
            .route("/v1/checkout/sessions", post(create))
            .route("/v1/checkout/sessions/{id}", get(retrieve))
            .fallback(async |State(books): State<Arc<Mutex<Books>>>| books.lock().unwrap().breach("no such route"))
            .with_state(books.clone());
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        tokio::spawn(axum::serve(listener, router).into_future());
        Self { url, books }
    }

    pub fn settings(&self) -> StripeSettings {
        StripeSettings {
            url: self.url.parse().unwrap(),
            key: KEY.parse().unwrap(),
            webhook_secret: SECRET.parse().unwrap(),
            currency: "EUR".parse().unwrap(),
            packs: PACKS.split(',').map(|pack| pack.parse().unwrap()).collect(),
        }
    }

    pub fn trouble(&self, troubles: &[Trouble]) {
        self.books.lock().unwrap().troubles.extend(troubles);
    }

    /// The idempotency keys that have come since this was last asked.
    pub fn keys(&self) -> Vec<String> {
        std::mem::take(&mut self.books.lock().unwrap().keys)
    }

    pub fn sessions(&self) -> Vec<Value> {
        self.books.lock().unwrap().sessions.clone()
    }

    /// The buyer finishes an order's page, with a `payment_status`. Returns the session as it then is.
    pub fn complete(&self, order: &str, payment_status: &str) -> Value {
        let mut books = self.books.lock().unwrap();
        let session = books.sessions.iter_mut().find(|session| session["client_reference_id"] == order).unwrap();
        session["status"] = "complete".into();
        session["payment_status"] = payment_status.into();
        session["payment_intent"] = format!("pi_{order}").into();
        session["url"] = Value::Null;
        session.clone()
    }
}

impl Drop for StandIn {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_eq!(self.books.lock().unwrap().breaches, [""; 0]);
        }
    }
}

impl Books {
    fn breach(&mut self, what: &str) -> Response {
        self.breaches.push(what.into());
        (StatusCode::BAD_REQUEST, Json(json!({"error": {"message": what}}))).into_response()
    }
}

fn header<'a>(headers: &'a HeaderMap, name: &str) -> &'a str {
    headers.get(name).map_or("", |value| value.to_str().unwrap())
}

fn require(holds: bool, what: &'static str) -> Result<(), &'static str> {
    holds.then_some(()).ok_or(what)
}

fn admit(headers: &HeaderMap) -> Result<(), &'static str> {
    require(header(headers, "authorization") == format!("Bearer {KEY}"), "the key is wrong")?;
    require(header(headers, "stripe-version") == "2026-12-16.endive", "the version is not pinned")
}

fn new_session(headers: &HeaderMap, mut form: Form) -> Result<Value, &'static str> {
    admit(headers)?;
    require(header(headers, "content-type") == "application/x-www-form-urlencoded", "the body is not a form")?;
    require((1..=255).contains(&header(headers, "idempotency-key").len()), "the idempotency key is unfit")?;
    let mut field = |name: &str| form.remove(name).filter(|value| !value.is_empty()).ok_or("a field is missing");
    require(field("mode")? == "payment", "the mode is wrong")?;
    let [success, cancel] = [field("success_url")?, field("cancel_url")?];
    require(Url::parse(&success).is_ok() && Url::parse(&cancel).is_ok(), "a return address is not whole")?;
    let currency = field(&format!("{PRICE}[currency]"))?;
    require(currency.len() == 3 && currency == currency.to_lowercase(), "the currency is not in lower case")?;
    let mut number = |name: &str| field(name)?.parse::<u64>().map_err(|_| "a number is not whole");
    let total = number("line_items[0][quantity]")? * number(&format!("{PRICE}[unit_amount]"))?;
    let id = format!("cs_test_{}", random::id());
    let session = json!({
        "id": id, "object": "checkout.session", "url": format!("https://checkout.invalid/{id}"),
        "status": "open", "payment_status": "unpaid", "payment_intent": null,
        "amount_total": total, "currency": currency, "success_url": success, "cancel_url": cancel,
        "client_reference_id": field("client_reference_id")?,
        "product": field(&format!("{PRICE}[product_data][name]"))?,
    });
    require(form.is_empty(), "a field is unknown")?;
    Ok(session)
}

async fn create(State(books): State<Arc<Mutex<Books>>>, headers: HeaderMap, body: Bytes) -> Response {
    let mut books = books.lock().unwrap();
    let form: Form = url::form_urlencoded::parse(&body).into_owned().collect();
    let session = match new_session(&headers, form.clone()) {
        Ok(session) => session,
        Err(what) => return books.breach(what),
    };
    let key = header(&headers, "idempotency-key").to_owned();
    books.keys.push(key.clone());
    let trouble = books.troubles.pop_front();
    if let Some(Trouble::Refusal(status, retry)) = trouble {
        let advice = retry.map(|retry| [("stripe-should-retry", retry.to_string())]);
        let body = Json(json!({"error": {"message": "not now"}}));
        return (StatusCode::from_u16(status).unwrap(), advice, body).into_response();
    }
    let (first, answer) = books.answers.entry(key).or_insert((form.clone(), session.clone())).clone();
    if first != form {
        return books.breach("a key came again with other parameters");
    }
    if answer == session {
        books.sessions.push(session);
    }
    if trouble.is_some() { "{\"id\":".into_response() } else { Json(answer).into_response() }
}

async fn retrieve(State(books): State<Arc<Mutex<Books>>>, headers: HeaderMap, Path(id): Path<String>) -> Response {
    let mut books = books.lock().unwrap();
    let session = books.sessions.iter().find(|session| session["id"] == id).cloned();
    match admit(&headers).and(session.ok_or("there is no such session")) {
        Ok(session) => Json(session).into_response(),
        Err(what) => books.breach(what),
    }
}

/// An event's body, laid out as Stripe does, so that only its raw bytes match a signature.
pub fn event(kind: &str, object: &Value) -> String {
    let id = format!("evt_{}", random::id());
    format!("{:#}", json!({"id": id, "object": "event", "type": kind, "data": {"object": object}}))
}

pub fn refund(session: &Value, total: u64) -> String {
    let (intent, full) = (&session["payment_intent"], session["amount_total"] == total);
    event("charge.refunded", &json!({"payment_intent": intent, "amount_refunded": total, "refunded": full}))
}

pub fn dispute(session: &Value, status: &str) -> String {
    let kind = if status == "needs_response" { "charge.dispute.created" } else { "charge.dispute.closed" };
    event(kind, &json!({"id": "dp_1", "payment_intent": session["payment_intent"], "status": status}))
}

pub fn signature(secret: &str, seconds: i64, body: &str) -> String {
    let mac = Hmac::<Sha256>::new_from_slice(secret.as_bytes()).unwrap().chain_update(format!("{seconds}.{body}"));
    let hex: String = mac.finalize().into_bytes().iter().map(|byte| format!("{byte:02x}")).collect();
    format!("t={seconds},v1={hex}")
}

pub fn now() -> i64 {
    parlor_base::Clock::default().now() / 1000
}

/// Posts an event with no origin and no cookie. It fails if the site is gone.
pub async fn deliver_signed(stranger: &Caller, signature: &str, body: &str) -> std::io::Result<Answer> {
    let sender = stranger.without("origin").with("stripe-signature", signature);
    sender.send("POST", "/api/stripe/webhook", body.as_bytes()).await
}

pub async fn deliver(stranger: &Caller, body: &str) {
    deliver_signed(stranger, &signature(SECRET, now(), body), body).await.unwrap().ok();
}
