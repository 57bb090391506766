//! The outbox of finished games, as the ratings take from it.

use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use super::{accounts, beat};
use crate::support::{Caller, PASSWORD, Served, Site, Table, eventually, parlor};

/// Makes the rating of a table fail, after other rows have been written for it.
async fn jam(site: &Site, table: &str) {
    site.jam("rating_changes", &format!("NEW.seat = 1 AND NEW.table_id LIKE '{table}'")).await;
}

async fn has_failed(site: &Site) {
    let failed = "SELECT table_id FROM receipts WHERE consumer = 'ratings' AND failures > 0";
    eventually(async || site.column(failed).await.pop()).await;
}

#[tokio::test]
async fn a_result_that_fails_holds_up_no_other_and_counts_once_when_it_can() {
    let mut site = Site::start().await;
    let people = site.guests::<2>().await;
    let [ann, ben] = &people;
    let jammed = Table::of(&people, json!({"game": "snell"})).await;
    jam(&site, &jammed.id).await;
    ben.act(&jammed, "resign", json!({})).await.ok();
    has_failed(&site).await;
    beat(ann, ben).await;
    eventually(async || (ann.rating("snell", "casual").await["games"] == 1).then_some(())).await;
    assert_eq!(ann.get(&jammed.path("/ratings")).await.ok()["pending"], true);

    site.unjam().await;
    for _ in 0..2 {
        site.skip(3600);
        site.restart().await;
        site.settled().await;
        assert_eq!(ann.rating("snell", "casual").await["games"], 2);
        assert_eq!(ann.get("/api/leaderboards/snell?by=wins").await.ok()["me"]["score"], 2);
    }
}

#[tokio::test]
async fn sigkill_between_the_end_of_games_and_their_rating_loses_and_doubles_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let serve = || Served::start(&mut parlor(folder.path(), &["--listen", "127.0.0.1:0", "--no-rate-limits"]));
    let mut server = serve();
    let address = Arc::new(Mutex::new(server.address));
    let visitor = Caller::at(address.clone());
    let people = [visitor.as_guest("Ann").await, visitor.as_guest("Ben").await];
    let mut games = 0;
    for _ in 0..3 {
        let mut tables = Vec::new();
        for _ in 0..8 {
            tables.push(Table::of(&people, json!({"game": "snell"})).await);
        }
        // They end in one commit or few, and are rated one by one.
        let resigned = tables.iter().map(|table| people[1].act(table, "resign", json!({})));
        for answer in futures_util::future::join_all(resigned).await {
            answer.ok();
            games += 1;
        }
        drop(server);
        server = serve();
        *address.lock().unwrap() = server.address;
    }
    let last = beat(&people[0], &people[1]).await;
    eventually(async || (people[0].get(&last.path("/ratings")).await.ok()["pending"] == false).then_some(())).await;
    for person in &people {
        assert_eq!(person.rating("snell", "casual").await["games"], games + 1);
    }
    assert_eq!(people[0].get("/api/leaderboards/snell?by=wins").await.ok()["me"]["score"], games + 1);
}

#[tokio::test]
async fn a_guest_who_signs_in_keeps_pending_results_but_none_against_their_own_account() {
    let site = Site::start().await;
    let ([ann], [guest, ben]) = (accounts(&site).await, site.guests().await);
    jam(&site, "%").await;
    beat(&guest, &ben).await;
    beat(&guest, &ann).await;
    has_failed(&site).await;
    guest.sign_in("Ann", PASSWORD).await.ok();
    site.unjam().await;
    site.skip(3600);
    site.settled().await;
    let rating = ann.rating("snell", "casual").await;
    assert_eq!([&rating["games"], &rating["rating"]], [1, 1662]);
}

#[tokio::test]
async fn two_seats_in_one_hand_an_abandoned_game_and_a_given_position_earn_nothing() {
    let site = Site::start().await;
    let people = accounts::<2>(&site).await;
    let [ann, ben] = &people;
    let alone = ann.open(json!({"game": "snell", "seats": ["me", "me"], "start": true})).await;
    ann.act(&alone, "resign", json!({})).await.ok();
    let position = ann.get(&alone.path("/record")).await.ok()["deal"]["position"].take();
    assert!(position.is_string());
    let set_up = Table::of(&people, json!({"game": "snell", "options": {"position": position}})).await;
    ben.act(&set_up, "resign", json!({})).await.ok();
    let abandoned = Table::of(&people, json!({"game": "snell"})).await;
    for person in &people {
        person.act(&abandoned, "vote", json!({"motion": "abandon", "agree": true})).await.ok();
    }
    site.settled().await;
    assert_eq!(site.column("SELECT table_id FROM results").await.len(), 2);
    assert!(site.column("SELECT user_id FROM ratings UNION SELECT user_id FROM leaders").await.is_empty());
    assert_eq!(ann.get(&set_up.path("/ratings")).await.ok()["seats"], json!([null, null]));
}

#[tokio::test]
async fn a_new_consumer_gets_the_games_from_before_it() {
    let mut site = Site::start().await;
    let [ann, ben] = site.guests().await;
    site.sql("DELETE FROM result_consumers WHERE name = 'ratings'").await;
    beat(&ann, &ben).await;
    assert_eq!(ann.rating("snell", "casual").await, Value::Null);
    site.restart().await;
    site.settled().await;
    assert_eq!(ann.rating("snell", "casual").await["games"], 1);
}
