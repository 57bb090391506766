//! Mailed codes: registering, resetting and changing an address.

use std::time::Duration;

use serde_json::json;

use super::code_in;
use super::sessions::assert_revoked;
use crate::support::{PASSWORD, Site};

const ANN: &str = "ann@example.org";

#[tokio::test]
async fn registering_takes_a_code_which_may_be_pasted_with_spaces_and_works_once() {
    let site = Site::with_inbox().await;
    let visitor = site.stranger();
    let bare = json!({"username": "Ann", "password": PASSWORD});
    assert_eq!(visitor.post("/api/accounts", bare).await.refusal(), (400, "code_required"));
    visitor.ask_code(" Ann@Example.ORG ", "register").await.ok();
    let mail = site.mail(ANN, "code").await;
    let (code, text) = (code_in(&mail), mail["text"].as_str().unwrap());
    assert!(["account", "10 minutes", "ignore this mail"].iter().all(|words| text.contains(words)), "{text}");
    assert!(!mail["html"].as_str().unwrap().contains("src="));
    let stored = site.column("SELECT id || hash FROM mail_codes").await.concat();
    assert!(!stored.is_empty() && !stored.contains(&code) && !stored.contains(ANN));

    assert_eq!(visitor.register("Ben", "ben@example.org", &code).await.refusal(), (400, "void_code"));
    let pasted = format!(" {} {}\n", &code[..3], &code[3..]);
    assert_eq!(visitor.register("Ann", ANN, &pasted).await.ok()["email"], ANN);
    assert_eq!(visitor.register("Ann2", ANN, &code).await.refusal(), (400, "void_code"));
    site.mail(ANN, "Welcome").await;
    visitor.sign_in("ANN@example.org ", PASSWORD).await.ok();
}

#[tokio::test]
async fn the_tries_the_pause_and_the_expiry_survive_a_restart() {
    let mut site = Site::with_inbox().await;
    let (visitor, code) = (site.stranger(), site.code(ANN, "register").await);
    let other = site.code("ben@example.org", "register").await;
    for left in (0..5).rev() {
        if left == 2 {
            site.restart().await;
            assert_eq!(visitor.ask_code(ANN, "register").await.refusal(), (429, "code_too_soon"));
        }
        assert_eq!(visitor.register("Ann", ANN, "wrong").await.json["error"]["details"]["tries_left"], left);
    }
    assert_eq!(visitor.register("Ann", ANN, &code).await.refusal(), (400, "void_code"));
    visitor.register("Ben", "ben@example.org", &other).await.ok();

    site.clock.skip(Duration::from_secs(60));
    let code = site.code(ANN, "register").await;
    site.clock.skip(Duration::from_mins(10));
    assert_eq!(visitor.register("Ann", ANN, &code).await.refusal(), (400, "void_code"));
}

#[tokio::test]
async fn tries_made_at_once_get_no_more_than_their_share() {
    let site = Site::with_inbox().await;
    let visitor = site.stranger();
    site.code(ANN, "register").await;
    let answers = futures_util::future::join_all((0..12).map(|_| visitor.register("Ann", ANN, "wrong"))).await;
    assert_eq!(answers.iter().filter(|answer| answer.refusal().1 == "wrong_code").count(), 5);
}

#[tokio::test]
async fn a_known_and_an_unknown_address_get_the_same_answers() {
    let site = Site::with_inbox().await;
    site.verified("ann").await;
    let answers = async |email: &str| {
        let (visitor, reset) = (site.stranger(), json!({"email": email, "code": "wrong", "password": PASSWORD}));
        [
            visitor.ask_code(email, "register").await.json,
            visitor.ask_code(email, "register").await.refusal().1.into(),
            visitor.register("Someone", email, "wrong").await.json,
            visitor.ask_code(email, "reset").await.json,
            visitor.post("/api/resets", reset).await.json,
        ]
    };
    assert_eq!(answers(ANN).await, answers("ben@example.org").await);
    site.mail(ANN, "already have").await;
    site.mail("ben@example.org", "No Parlor account").await;
}

#[tokio::test]
async fn a_reset_takes_a_code_of_its_own_and_revokes_all_that_is_older() {
    let site = Site::with_inbox().await;
    let ann = site.verified("ann").await;
    let (socket, (program, _)) = (ann.socket().await, ann.program().await);
    let reset = async |email: &str, code: &str| {
        site.stranger().post("/api/resets", json!({"email": email, "code": code, "password": "a new password"})).await
    };
    let to_register = site.code("ben@example.org", "register").await;
    assert_eq!(reset("ben@example.org", &to_register).await.refusal(), (400, "void_code"));

    let code = site.code(ANN, "reset").await;
    let again = site.stranger().signed_in_by(reset(ANN, &code).await);
    assert_revoked(socket).await;
    assert!(again.is_signed_in().await && !ann.is_signed_in().await && !program.is_signed_in().await);
    assert_eq!(reset(ANN, &code).await.refusal(), (400, "void_code"));
    assert_eq!(site.stranger().sign_in("ann", PASSWORD).await.status, 401);
    site.stranger().sign_in("ann", "a new password").await.ok();
}

#[tokio::test]
async fn a_new_address_takes_the_password_and_a_code_and_the_old_one_is_told_in_its_language() {
    let site = Site::with_inbox().await;
    let ann = site.verified("ann").await;
    ann.call("PATCH", "/api/me/preferences", json!({"language": "zh"})).await.ok();
    let request =
        json!({"email": "new@example.org", "purpose": "change_email", "password": PASSWORD, "language": "zh"});
    assert_eq!(site.stranger().post("/api/codes", request.clone()).await.refusal(), (401, "signed_out"));
    ann.post("/api/codes", request).await.ok();
    let code = code_in(&site.mail("new@example.org", "验证码").await);
    let change = async |password| {
        ann.call("PUT", "/api/me/email", json!({"email": "new@example.org", "code": code, "password": password})).await
    };
    assert_eq!(change("not the password").await.refusal(), (403, "wrong_password"));
    assert_eq!(change(PASSWORD).await.ok()["email"], "new@example.org");
    site.mail(ANN, "邮箱已更换").await;
    assert_eq!(site.stranger().sign_in(ANN, PASSWORD).await.status, 401);
}

#[tokio::test]
async fn the_inbox_is_only_for_this_machine() {
    let site = Site::with_inbox().await;
    site.stranger().get("/api/inbox").await.ok();
    for (header, value) in [("x-forwarded-for", "192.0.2.1"), ("host", "club.example")] {
        assert_eq!(site.stranger().with(header, value).get("/api/inbox").await.status, 404);
    }
    assert_eq!(Site::start().await.stranger().get("/api/inbox").await.status, 404);
}
