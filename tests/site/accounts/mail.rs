//! The Resend adapter and the queue, against a stand-in that enforces Resend's contract. The browser tests cover SMTP.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router, routing};
use parlor_base::Clock;
use parlor_mail::{Address, Letter, MailSettings, Mailer, ResendSettings, Transport};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use super::{code_in, send_by};
use crate::support::{Site, eventually};

const KEY: &str = "re_stand_in";
const ANN: &str = "ann@example.org";

#[derive(Clone, Default)]
struct Resend(Arc<Mutex<Books>>);

#[derive(Default)]
struct Books {
    clock: Clock,
    /// The time and the idempotency key of each well-formed request.
    requests: Vec<(i64, String)>,
    bodies: HashMap<String, Value>,
    delivered: Vec<Value>,
    /// How the next requests are to fail: the status, the name and `retry-after`.
    faults: VecDeque<(u16, &'static str, u32)>,
}

fn refusal(status: u16, name: &str, retry_after: u32) -> Response {
    let body = Json(json!({"statusCode": status, "name": name, "message": "refused"}));
    (StatusCode::from_u16(status).unwrap(), [("retry-after", retry_after.to_string())], body).into_response()
}

async fn accept(State(resend): State<Resend>, headers: HeaderMap, Json(body): Json<Value>) -> Response {
    let header = |name| headers.get(name).map_or("", |value| value.to_str().unwrap());
    let (mut books, key) = (resend.0.lock().unwrap(), header("idempotency-key"));
    let known = |field: &String| ["from", "to", "subject", "text", "html", "reply_to", "headers"].contains(&&**field);
    let well_formed = body.as_object().unwrap().iter().all(|(field, value)| known(field) && !value.is_null())
        && ["from", "subject", "text"].iter().all(|field| body[field].is_string())
        && body["to"].as_array().is_some_and(|to| (1..=50).contains(&to.len()));
    if header("user-agent").is_empty() {
        return refusal(403, "1010", 0);
    } else if header("authorization") != format!("Bearer {KEY}") {
        return refusal(401, "missing_api_key", 0);
    } else if !well_formed || !(1..=256).contains(&key.len()) {
        return refusal(422, "validation_error", 0);
    } else if *books.bodies.entry(key.into()).or_insert(body.clone()) != body {
        return refusal(409, "invalid_idempotent_request", 0);
    }
    let now = books.clock.now();
    books.requests.push((now, key.into()));
    if let Some((status, name, retry_after)) = books.faults.pop_front() {
        return refusal(status, name, retry_after);
    }
    books.delivered.push(body);
    Json(json!({ "id": key })).into_response()
}

impl Resend {
    async fn listen(&self, key: &str) -> Transport {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let endpoint = format!("http://{}/emails", listener.local_addr().unwrap()).parse().unwrap();
        let router = Router::new().route("/emails", routing::post(accept)).with_state(self.clone());
        tokio::spawn(axum::serve(listener, router).into_future());
        Transport::Resend(ResendSettings { key: key.parse().unwrap(), endpoint })
    }

    async fn with_site(key: &str) -> (Self, Site) {
        let resend = Self::default();
        let transport = resend.listen(key).await;
        let site = Site::with(move |parts| send_by(parts, transport.clone())).await;
        resend.books().clock = site.clock.clone();
        (resend, site)
    }

    fn books(&self) -> std::sync::MutexGuard<'_, Books> {
        self.0.lock().unwrap()
    }

    /// Registers Ann, whose welcome then meets these faults.
    async fn welcome_meeting(&self, site: &Site, faults: &[(u16, &'static str, u32)]) {
        site.stranger().ask_code(ANN, "register").await.ok();
        let code = code_in(&self.books().delivered[0]);
        self.books().faults.extend(faults);
        site.stranger().register("Ann", ANN, &code).await.ok();
    }
}

/// Lets time pass until the queue is empty.
async fn drain(site: &Site) {
    eventually(async || {
        site.clock.skip(Duration::from_secs(120));
        site.column("SELECT id FROM mail_queue").await.is_empty().then_some(())
    })
    .await;
}

#[tokio::test]
async fn resend_gets_the_sender_the_reply_address_and_at_most_two_requests_a_second() {
    let (resend, site) = Resend::with_site(KEY).await;
    let (visitor, began) = (site.stranger(), site.clock.now());
    let addresses = [ANN, "ben@example.org", "cy@example.org"];
    for answer in futures_util::future::join_all(addresses.map(|email| visitor.ask_code(email, "register"))).await {
        answer.ok();
    }
    let books = resend.books();
    assert!(books.requests[2].0 - began >= 1000);
    let mail = books.delivered.iter().find(|mail| mail["to"] == json!([ANN])).unwrap();
    assert_eq!(
        (&mail["from"], &mail["reply_to"]),
        (&json!("Parlor <parlor@club.example>"), &json!("host@club.example"))
    );
}

#[tokio::test]
async fn a_failed_send_is_told_and_leaves_no_code_to_wait_for() {
    let (resend, site) = Resend::with_site("re_wrong").await;
    for _ in 0..2 {
        assert_eq!(site.stranger().ask_code(ANN, "register").await.refusal(), (409, "mail_failed"));
    }
    assert!(site.column("SELECT id FROM mail_codes").await.is_empty() && resend.books().delivered.is_empty());
}

#[tokio::test]
async fn a_queued_mail_outlives_a_restart_and_is_retried_under_one_key_when_resend_says() {
    let (resend, mut site) = Resend::with_site(KEY).await;
    let faults =
        [(500, "application_error", 0), (409, "concurrent_idempotent_requests", 0), (429, "rate_limit_exceeded", 3600)];
    resend.welcome_meeting(&site, &faults).await;
    eventually(async || (resend.books().faults.len() == 2).then_some(())).await;
    site.restart().await;
    drain(&site).await;
    let books = resend.books();
    assert_eq!((books.delivered.len(), &books.delivered[1]["subject"]), (2, &json!("Welcome to Parlor")));
    assert!(books.requests.len() == 5 && books.requests[2..].iter().all(|(_, key)| *key == books.requests[1].1));
    assert!(books.requests[4].0 - books.requests[3].0 >= 3_600_000);
}

#[tokio::test]
async fn a_mail_that_is_refused_for_good_is_not_tried_again() {
    let (resend, site) = Resend::with_site(KEY).await;
    resend.welcome_meeting(&site, &[(409, "invalid_idempotent_request", 0)]).await;
    drain(&site).await;
    let books = resend.books();
    assert_eq!((books.requests.len(), books.delivered.len()), (2, 1));
}

#[tokio::test]
async fn a_feature_may_add_headers_to_its_mail() {
    let (resend, site) = (Resend::default(), Site::start().await);
    let from = "parlor@club.example".parse().unwrap();
    let settings = MailSettings { transport: resend.listen(KEY).await, from, reply_to: None };
    let mailer = Mailer::new(settings, site.store().clone(), Default::default(), site.clock.clone()).unwrap();
    tokio::spawn(mailer.clone().work());
    let headers = [("List-Unsubscribe".into(), "<https://club.example/stop>".into())].into();
    let mail = Letter { subject: "Your turn".into(), headers, ..Letter::default() }.to(Address::parse(ANN).unwrap());
    mailer.post(site.store().writer(), &site.guest("Ann").await.id, &mail).await.unwrap();
    let delivered = eventually(async || resend.books().delivered.pop()).await;
    assert_eq!(delivered["headers"], json!({"List-Unsubscribe": "<https://club.example/stop>"}));
}
