//! Registering and signing in, on a site that sends no mail.

use parlor_accounts::Registration;
use parlor_base::Limits;
use serde_json::json;

use crate::support::{PASSWORD, Site};

#[tokio::test]
async fn a_username_is_unique_whatever_its_case_and_signs_in_in_any() {
    let site = Site::start().await;
    let ann = site.account("Ａnn").await;
    assert_eq!(ann.get("/api/me").await.ok()["user"], json!({"id": ann.id, "name": "Ann", "guest": false}));
    assert_eq!(site.stranger().register("aNN", "", "").await.refusal(), (409, "username_taken"));
    assert_eq!(site.stranger().register("a b", "", "").await.refusal(), (400, "bad_username"));
    assert_eq!(site.stranger().sign_in(" ANN ", PASSWORD).await.ok()["user"]["id"], ann.id);

    let ben = site.account("Ben").await;
    let rename = async |name: &str| ben.call("PATCH", "/api/me", json!({ "name": name })).await;
    assert_eq!(rename("ann").await.refusal(), (409, "username_taken"));
    assert_eq!(rename("Ben B").await.refusal(), (400, "bad_username"));
    assert_eq!(rename("小明").await.ok()["user"]["name"], "小明");
    assert_eq!(site.stranger().sign_in("Ben", PASSWORD).await.refusal(), (401, "wrong_login"));
    site.stranger().sign_in("小明", PASSWORD).await.ok();
}

#[tokio::test]
async fn a_password_is_counted_in_characters_never_trimmed_and_stored_as_argon2id() {
    let site = Site::start().await;
    let register = async |password: String| {
        site.stranger().post("/api/accounts", json!({"username": "Ann", "password": password})).await
    };
    assert_eq!(register("密".repeat(9)).await.refusal(), (400, "bad_password"));
    assert_eq!(register("a".repeat(129)).await.refusal(), (400, "bad_password"));
    let password = format!(" {} ", "密".repeat(126));
    register(password.clone()).await.ok();
    let wrong = site.stranger().sign_in("Ann", password.trim()).await;
    assert_eq!(wrong.refusal(), (401, "wrong_login"));
    assert_eq!(site.stranger().sign_in("Nobody", &password).await.json, wrong.json);
    site.stranger().sign_in("Ann", &password).await.ok();
    assert!(site.column("SELECT password FROM users").await[0].starts_with("$argon2id$v=19$m=19456,t=2,p=1$"));
}

#[tokio::test]
async fn of_two_who_want_one_name_at_once_one_gets_it() {
    let site = Site::start().await;
    let stranger = site.stranger();
    let (one, other) = tokio::join!(stranger.register("Ann", "", ""), stranger.register("ann", "", ""));
    assert_eq!([one.status.min(other.status), one.status.max(other.status)], [200, 409]);
    assert_eq!(site.column("SELECT id FROM users").await.len(), 1);
}

#[tokio::test]
async fn a_guest_who_registers_is_the_same_user_with_a_new_session() {
    let site = Site::start().await;
    let guest = site.guest("Someone").await;
    let (program, _) = guest.program().await;
    let ann = guest.as_account("Ann").await;
    assert_eq!(ann.id, guest.id);
    assert!(ann.is_signed_in().await && !guest.is_signed_in().await && !program.is_signed_in().await);
}

#[tokio::test]
async fn an_address_that_nobody_has_proved_is_only_a_login() {
    let site = Site::start().await;
    assert_eq!(site.stranger().register("Ann", "Ann@example.org", "").await.ok()["email"], json!(null));
    site.stranger().register("Ben", "ann@example.org", "").await.ok();
    assert_eq!(site.stranger().sign_in(" ANN@example.org", PASSWORD).await.ok()["user"]["name"], "Ann");
    assert_eq!(site.stranger().ask_code("ann@example.org", "reset").await.refusal(), (409, "no_mail"));
}

#[tokio::test]
async fn the_operator_may_close_registration_and_turn_guests_away() {
    let site =
        Site::with(|parts| (parts.policy.registration, parts.policy.guests) = (Registration::Closed, false)).await;
    assert_eq!(site.stranger().register("Ann", "", "").await.refusal(), (403, "registration_closed"));
    assert_eq!(site.stranger().post("/api/guests", json!({})).await.refusal(), (403, "guests_not_allowed"));
    let policy = json!({"registration": "closed", "guests": false, "mail": false, "terms": false, "session_days": 30});
    assert_eq!(site.stranger().get("/api/session").await.ok()["site"]["policy"], policy);
}

#[tokio::test]
async fn preferences_follow_the_account_and_change_one_at_a_time() {
    let site = Site::start().await;
    let ann = site.account("Ann").await;
    let change = async |changes| ann.call("PATCH", "/api/me/preferences", changes).await;
    change(json!({"language": "zh", "sound": false})).await.ok();
    change(json!({"theme": "dark"})).await.ok();
    assert_eq!(change(json!({"theme": "plaid"})).await.refusal(), (400, "bad_request"));
    let expected = json!({"language": "zh", "theme": "dark", "sound": false, "confirm_moves": null, "pace": null});
    assert_eq!(site.stranger().sign_in("Ann", PASSWORD).await.ok()["preferences"], expected);
}

/// Field scenario: one address.
#[tokio::test]
async fn of_twelve_behind_one_router_only_the_one_who_keeps_mistyping_is_slowed() {
    let site = Site::with(|parts| {
        parts.limits = Limits::On;
        parts.addressing.trusted_proxies = vec!["127.0.0.1".parse().unwrap()];
    })
    .await;
    let club = site.stranger().with("x-forwarded-for", "192.0.2.7");
    for person in 0..12 {
        club.as_account(&format!("player{person}")).await;
    }
    let mut statuses = Vec::new();
    for _ in 0..150 {
        statuses.push(club.sign_in("player0", "not the password").await.status);
    }
    assert_eq!((statuses[0], statuses[149]), (401, 429));
    for person in 1..12 {
        club.sign_in(&format!("player{person}"), PASSWORD).await.ok();
    }
    // What the sender wrote before the proxy's own entry counts for nothing, and another address is not held up.
    let disguised = club.with("x-forwarded-for", "192.0.2.8, 192.0.2.7");
    assert_eq!(disguised.sign_in("player0", PASSWORD).await.refusal(), (429, "rate_limited"));
    club.with("x-forwarded-for", "192.0.2.8").sign_in("player0", PASSWORD).await.ok();
}

#[tokio::test]
async fn a_forwarding_header_from_anyone_but_a_configured_proxy_is_ignored() {
    let site = Site::with(|parts| {
        parts.limits = Limits::On;
        parts.addressing.trusted_proxies = vec!["10.0.0.0/8".parse().unwrap()];
    })
    .await;
    let mut slowed = false;
    for host in 0..20 {
        let claimed = site.stranger().with("x-forwarded-for", &format!("192.0.2.{host}"));
        slowed |= claimed.sign_in("Ann", PASSWORD).await.status == 429;
    }
    assert!(slowed);
}
