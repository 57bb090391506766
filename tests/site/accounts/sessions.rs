//! Sessions and API tokens.

use std::time::Duration;

use serde_json::json;

use crate::support::{Caller, PASSWORD, Site, Socket};

const DAY: Duration = Duration::from_hours(24);

async fn another_device(site: &Site) -> Caller {
    let phone =
        site.stranger().with("user-agent", "Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0");
    phone.signed_in_by(phone.sign_in("Ann", PASSWORD).await)
}

pub async fn assert_revoked(mut socket: Socket) {
    socket.expect("revoked").await;
    assert_eq!(socket.next().await, None);
}

#[tokio::test]
async fn a_session_slides_with_use_and_ends_without() {
    let site = Site::with(|parts| parts.policy.session_days = 10).await;
    let ann = site.account("Ann").await;
    for _ in 0..2 {
        site.clock.skip(DAY * 9);
        assert!(ann.get("/api/me").await.headers["set-cookie"].contains("Max-Age=864000"));
    }
    site.clock.skip(DAY * 10);
    assert!(!ann.is_signed_in().await);
}

#[tokio::test]
async fn neither_a_cookie_nor_a_token_is_stored() {
    let site = Site::start().await;
    let ann = site.account("Ann").await;
    let (program, _) = ann.program().await;
    let sent = format!("{:?}", ann.headers().chain(program.headers()).collect::<Vec<_>>());
    let stored = site.column("SELECT hash FROM sessions UNION SELECT id FROM api_tokens").await;
    assert!(stored.len() == 2 && !stored.iter().any(|stored| sent.contains(stored)));
}

#[tokio::test]
async fn ending_a_session_closes_its_socket_and_no_other() {
    let site = Site::start().await;
    let (laptop, phone) = (site.account("Ann").await, another_device(&site).await);
    let (mut staying, leaving) = (laptop.socket().await, phone.socket().await);
    let list = laptop.get("/api/sessions").await.ok();
    let other = list["sessions"].as_array().unwrap().iter().find(|session| session["current"] == false).unwrap();
    assert_eq!(other["device"], "Firefox, Android");
    let path = format!("/api/sessions/{}", other["id"].as_str().unwrap());

    site.account("Ben").await.call("DELETE", &path, json!({})).await.ok();
    assert!(phone.is_signed_in().await);
    laptop.call("DELETE", &path, json!({})).await.ok();
    assert_revoked(leaving).await;
    assert!(!phone.is_signed_in().await);
    staying.send(json!({"type": "ping"})).await;
    staying.expect("pong").await;

    assert!(
        laptop.call("DELETE", "/api/sessions/current", json!({})).await.headers["set-cookie"].contains("Max-Age=0")
    );
    assert_revoked(staying).await;
}

#[tokio::test]
async fn a_new_password_ends_the_other_sessions_and_signing_out_everywhere_ends_all() {
    let site = Site::start().await;
    let (laptop, phone) = (site.account("Ann").await, another_device(&site).await);
    let change = async |current| {
        laptop.call("PUT", "/api/me/password", json!({"current": current, "new": "a new password"})).await
    };
    assert_eq!(change("not the password").await.refusal(), (403, "wrong_password"));
    change(PASSWORD).await.ok();
    assert!(laptop.is_signed_in().await && !phone.is_signed_in().await);
    assert_eq!(site.stranger().sign_in("Ann", PASSWORD).await.refusal(), (401, "wrong_login"));

    let phone = phone.signed_in_by(site.stranger().sign_in("Ann", "a new password").await);
    laptop.call("DELETE", "/api/sessions", json!({})).await.ok();
    assert!(!laptop.is_signed_in().await && !phone.is_signed_in().await);
}

#[tokio::test]
async fn a_program_plays_with_a_token_alone_until_it_is_revoked() {
    let site = Site::start().await;
    let ann = site.account("Ann").await;
    let (program, id) = ann.program().await;
    let seats = ["me", "bot:beginner", "bot:beginner", "bot:beginner"];
    let table = program.open(json!({"game": "hearts", "seats": seats, "start": true})).await;
    program.play_first(&table, 3).await;
    let (socket, snapshot) = program.watch(&table).await;
    assert_eq!(snapshot["seat"], 0);
    for (method, path) in
        [("POST", "/api/tokens"), ("DELETE", "/api/me"), ("GET", "/api/me/export"), ("PUT", "/api/me/avatar")]
    {
        assert_eq!(program.call(method, path, json!({"name": "x"})).await.refusal(), (403, "session_required"));
    }
    let listed = ann.get("/api/tokens").await;
    assert!(listed.json["tokens"][0]["used_at"].is_i64() && !listed.text().contains("parlor_"));

    ann.call("DELETE", &format!("/api/tokens/{id}"), json!({})).await.ok();
    assert_revoked(socket).await;
    assert_eq!(program.get("/api/me").await.refusal(), (401, "bad_token"));
}

#[tokio::test]
async fn a_wrong_token_does_not_excuse_a_cookie_from_its_checks() {
    let site = Site::start().await;
    let ann = site.guest("Ann").await.without("origin").with("authorization", "Bearer parlor_unknown");
    assert_eq!(ann.call("PATCH", "/api/me", json!({"name": "Eve"})).await.refusal(), (401, "bad_token"));
}
