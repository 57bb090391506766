//! What becomes of people's games when they register, sign in or are deleted.

use std::time::Duration;

use futures_util::future::join_all;
use image::ImageFormat;
use parlor_mail::Transport;
use serde_json::{Value, json};

use super::avatars::picture;
use super::send_by;
use super::sessions::assert_revoked;
use crate::games::every_game;
use crate::support::{PASSWORD, Site, Table, hasty, mover};

fn waiting_room() -> Value {
    json!({"game": "hearts", "visibility": "public", "seats": ["me", "open", "open", "open"]})
}

/// Field scenario: guest.
#[tokio::test]
async fn a_guest_in_a_slow_game_has_their_seat_two_weeks_later_before_and_after_registering() {
    let mut site = Site::start().await;
    let mut people =
        [site.account("Ann").await, site.guest("Someone").await, site.guest("Cy").await, site.guest("Di").await];
    let slow = json!({"visibility": "private", "clock": {"bank_seconds": 30 * 86_400, "increment_seconds": 0}});
    let tables = every_game(&people, slow).await;
    for table in &tables {
        mover(&people, table).await.0.play_first(table, 1).await;
    }
    site.clock.skip(Duration::from_hours(14 * 24));
    site.restart().await;

    for registered in [false, true] {
        if registered {
            people[1] = people[1].as_account("Ben").await;
        }
        let mine = people[1].get("/api/me/tables").await.ok()["tables"].take();
        for table in &tables {
            let listed = mine.as_array().unwrap().iter().find(|listed| listed["id"] == table.id).unwrap();
            assert_eq!(listed["my_seats"], json!([1]), "{}", listed["game"]);
            while people[1].state(table).await["decision"].is_null() {
                mover(&people, table).await.0.play_first(table, 1).await;
            }
            people[1].play_first(table, 1).await;
        }
    }
}

#[tokio::test]
async fn signing_in_merges_a_guest_even_at_a_table_where_the_account_sits() {
    let site = Site::start().await;
    let people = [site.account("Ann").await, site.guest("Someone").await];
    let (shared, [ann, guest]) = (Table::of(&people, json!({"game": "snell"})).await, people);
    let (own, socket) = (guest.open(waiting_room()).await, guest.socket().await);

    assert_eq!(guest.sign_in("Ann", "not the password").await.status, 401);
    assert_eq!(ann.room(&shared).await["my_seats"], json!([0]));
    let merged = guest.signed_in_by(guest.sign_in("Ann", PASSWORD).await);
    assert_revoked(socket).await;
    assert_eq!(site.column("SELECT id FROM users").await, [merged.id.as_str()]);
    assert_eq!(ann.room(&own).await["host"]["id"], ann.id);
    assert_eq!(merged.room(&shared).await["my_seats"], json!([0, 1]));
    for _ in 0..2 {
        merged.play_first(&shared, 1).await;
    }
}

#[tokio::test]
async fn a_merge_that_fails_at_its_last_step_changes_nothing() {
    let site = Site::start().await;
    let (ann, guest) = (site.account("Ann").await, site.guest("Someone").await);
    let table = guest.open(waiting_room()).await;
    site.jam("sessions", "true").await;
    assert_eq!(guest.sign_in("Ann", PASSWORD).await.refusal(), (503, "unavailable"));
    assert_eq!(guest.get("/api/me/tables").await.ok()["tables"][0]["id"], table.id);
    assert_eq!(ann.get("/api/me/tables").await.ok()["tables"], json!([]));
}

/// Field scenario: deletion.
#[tokio::test]
async fn no_table_waits_for_a_deleted_account_and_nothing_of_it_is_served_or_stored() {
    let site = Site::with(|parts| {
        send_by(parts, Transport::Inbox);
        hasty(parts);
    })
    .await;
    let people =
        [site.verified("annabel").await, site.guest("Ben").await, site.guest("Cy").await, site.guest("Di").await];
    let [ann, ben, ..] = &people;
    ann.upload(&picture(8, 8, ImageFormat::Png)).await.ok();
    let avatar = ann.picture_path().await;
    let public = json!({"visibility": "public"});
    let (past, running) = (every_game(&people, public.clone()).await, every_game(&people, public).await);
    join_all(past.iter().map(|table| table.play_out(&people))).await;
    site.settled().await;
    let records = async || join_all(past.iter().map(async |table| ben.get(&table.path("/record")).await.ok())).await;
    let recorded = records().await;
    let (alone, shared) = (ann.open(waiting_room()).await, ann.open(waiting_room()).await);
    ben.join(&shared).await.ok();
    let queue = json!({"game": "snell", "pace": "blitz"});
    ann.call("PUT", "/api/queue", queue).await.ok();
    assert_eq!(ben.get("/api/queues").await.ok()["busy"][0]["waiting"], 1);
    let export = ann.get("/api/me/export").await.text();
    assert!(
        ["annabel@example.org", "data:image/webp", &past[0].id, &alone.id].iter().all(|part| export.contains(part))
    );
    assert!(!export.contains("argon2"));

    let socket = ann.socket().await;
    assert_eq!(ann.call("DELETE", "/api/me", json!({})).await.refusal(), (403, "wrong_password"));
    ann.call("DELETE", "/api/me", json!({ "password": PASSWORD })).await.ok();
    assert_revoked(socket).await;

    assert_eq!(ben.get("/api/queues").await.ok()["busy"], json!([]));
    let lobby = ben.get("/api/tables").await.text();
    assert!(lobby.contains(&shared.id) && !lobby.contains(&alone.id));
    let room = ben.room(&shared).await;
    assert!(room["host"]["id"] == ben.id && room["seats"][0]["user"].is_null());
    join_all(running.iter().map(|table| table.play_out(&people[1..]))).await;
    site.settled().await;
    assert_eq!(records().await, recorded);

    let mut served = lobby + &ben.get("/api/me/export").await.text();
    served += &ben.state(&shared).await.to_string();
    for table in past.iter().chain(&running) {
        let state = ben.state(table).await;
        let board = format!("/api/leaderboards/{}?pool=casual", state["room"]["game"].as_str().unwrap());
        let replay = ben.get(&format!("/api/replays/{}", table.id)).await.ok();
        served += &json!([state, replay, ben.get(&board).await.ok()]).to_string();
    }
    assert!(!served.contains("annabel") && !served.contains("upload:"));
    assert_eq!(ben.get(&avatar).await.status, 404);
    assert_eq!(site.stranger().sign_in("annabel", PASSWORD).await.status, 401);
    let stored = "SELECT id FROM users UNION SELECT user_id FROM sessions UNION SELECT user_id FROM avatars \
        UNION SELECT user_id FROM mail_queue UNION SELECT user_id FROM queue_tickets UNION SELECT user_id FROM ratings";
    let stored = site.column(stored).await;
    assert!(stored.len() == 3 && !stored.contains(&ann.id));
}
