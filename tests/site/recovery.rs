//! Crashes, failing storage and damaged tables.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::future::{join, join_all};
use serde_json::{Value, json};

use crate::support::{Caller, Served, Site, Table, eventually, parlor};

/// Plays the first legal move again and again until the server is gone, and returns each request with its answer.
async fn play_until_killed(ann: &Caller, table: &Table, count: &AtomicUsize) -> Vec<(Value, Value)> {
    let mut acknowledged = Vec::new();
    while let Ok(state) = ann.send("GET", &table.path("?moves=all"), b"").await {
        let request = json!({"decision": state.json["decision"]["id"], "move": state.json["decision"]["moves"][0]});
        let Ok(answer) = ann.send("POST", &table.path("/moves"), request.to_string().as_bytes()).await else { break };
        acknowledged.push((request, answer.ok()));
        count.fetch_add(1, Ordering::Relaxed);
    }
    acknowledged
}

/// Field scenario: crash.
#[tokio::test]
async fn sigkill_in_the_thick_of_play_loses_no_acknowledged_move_and_changes_no_hand() {
    let folder = tempfile::tempdir().unwrap();
    let serve = |pause| {
        Served::start(&mut parlor(
            folder.path(),
            &["--listen", "127.0.0.1:0", "--no-rate-limits", "--bot-pause-ms", pause],
        ))
    };
    let server = serve("600000");
    let address = Arc::new(Mutex::new(server.address));
    let visitor = Caller::at(address.clone());
    let people: [Caller; 4] =
        join_all(["Ann", "Ben", "Cy", "Di"].map(|name| visitor.as_guest(name))).await.try_into().ok().unwrap();
    let ann = &people[0];

    let half_passed = Table::hearts(&people).await;
    join_all(people[..2].iter().map(|person| person.play_first(&half_passed, 3))).await;
    let before = join_all(people.iter().map(|person| person.state(&half_passed))).await;

    // Bots take their whole pause only at a table that is being watched.
    let on_a_bot = ann.open(json!({"game": "hearts", "seats": ["me", "bot:easy", "bot:easy", "bot:easy"]})).await;
    let _watching = ann.watch(&on_a_bot).await;
    ann.act(&on_a_bot, "start", json!({})).await.ok();
    ann.play_first(&on_a_bot, 3).await;

    let busy = json!({"game": "hearts", "options": {"target": 500}, "seats": vec!["me"; 4], "start": true});
    let busy = join_all([(); 8].map(|()| ann.open(busy.clone()))).await;
    assert_eq!(ann.state(&on_a_bot).await["to_move"], json!([1, 2, 3]));
    let count = AtomicUsize::new(0);
    let kill = async {
        eventually(async || (count.load(Ordering::Relaxed) >= 200).then_some(())).await;
        drop(server);
    };
    let (played, ()) = join(join_all(busy.iter().map(|table| play_until_killed(ann, table, &count))), kill).await;

    let server = serve("0");
    *address.lock().unwrap() = server.address;
    // The list is read from the database and loads no table: the bots must wake by themselves.
    eventually(async || {
        let list = ann.get("/api/me/tables").await.ok()["tables"].take();
        list.as_array()?.iter().any(|table| table["id"] == on_a_bot.id && table["my_turn"] == true).then_some(())
    })
    .await;
    assert_eq!(join_all(people.iter().map(|person| person.state(&half_passed))).await, before);
    for (table, acknowledged) in busy.iter().zip(played) {
        let state = ann.state(table).await;
        for (request, answer) in acknowledged {
            assert_eq!(ann.act(table, "moves", request).await.ok(), answer);
        }
        assert_eq!(ann.state(table).await, state, "a repeat was played as a new move");
    }
}

#[tokio::test]
async fn a_move_that_cannot_be_stored_is_neither_acknowledged_nor_shown_and_play_resumes() {
    let site = Site::start().await;
    let people = site.guests().await;
    let (table, ann) = (Table::hearts(&people).await, &people[0]);
    let (mut ben, seen) = people[1].watch(&table).await;
    let (before, request) = (ann.state(&table).await, ann.first_moves(&table, 3).await);

    site.jam("table_steps", "true").await;
    assert_eq!(ann.act(&table, "moves", request.clone()).await.refusal(), (503, "unavailable"));
    assert_eq!(ann.state(&table).await, before);
    let shown = ben.drain().await;
    assert!(shown.iter().all(|message| message["type"] != "update"));
    assert_eq!(shown.last().unwrap()["view"], seen["view"]);

    site.unjam().await;
    ann.act(&table, "moves", request).await.ok();
    assert_eq!(ben.expect("update").await["frames"][0]["events"], json!([{"type": "passed", "seat": 0}]));
}

#[tokio::test]
async fn a_writer_that_is_behind_the_database_is_fenced_off_and_catches_up() {
    let site = Site::start().await;
    let people = site.guests().await;
    let (table, ann) = (Table::hearts(&people).await, &people[0]);
    let request = ann.first_moves(&table, 1).await;
    site.sql("UPDATE tables SET revision = revision + 1").await;
    assert_eq!(ann.act(&table, "moves", request.clone()).await.refusal(), (503, "unavailable"));
    ann.act(&table, "moves", request).await.ok();
}

#[tokio::test]
async fn an_idle_table_is_unloaded_and_a_damaged_one_stops_alone() {
    let site = Site::start().await;
    let people = site.guests().await;
    let (damaged, sound) = (Table::hearts(&people).await, Table::hearts(&people).await);
    let before = people[0].state(&sound).await;
    site.sql(&format!("UPDATE table_steps SET lines = '* 2C' WHERE table_id = '{}'", damaged.id)).await;
    // Only a table that was unloaded can notice the damage.
    eventually(async || {
        site.clock.skip(Duration::from_secs(61));
        people[0].get("/api/health").await.ok();
        (people[0].get(&damaged.path("")).await.refusal() == (500, "internal")).then_some(())
    })
    .await;
    assert_eq!(people[0].state(&sound).await, before);
    sound.play_out(&people).await;
}
