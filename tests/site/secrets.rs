//! What reaches the wire.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::{Caller, Site, Table};

const MY_HAND: &str = "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC";

/// Three hands of the other suits: a suit each, or all mixed.
fn other_hands(mixed: bool) -> String {
    let cards: Vec<_> =
        "DHS".chars().flat_map(|suit| "23456789TJQKA".chars().map(move |r| format!("{r}{suit}"))).collect();
    let hand = |seat| {
        (0..39)
            .filter(|at| if mixed { at % 3 == seat } else { at / 13 == seat })
            .map(|at| &*cards[at])
            .collect::<Vec<_>>()
    };
    [0, 1, 2].map(|seat| hand(seat).join(" ")).join(" / ")
}

/// Everything that a viewer can get of a table at once, by every route.
async fn all_that_is_told(viewer: &Caller, table: &Table) -> Vec<Value> {
    let mut told = vec![viewer.watch(table).await.1["events"].take()];
    for rest in ["", "?moves=all", "?seat=1", "?seat=2&moves=all", "/record"] {
        let mut answer = viewer.get(&table.path(rest)).await.json;
        answer["room"].take();
        told.push(answer);
    }
    for mv in ["pass QS", "pass 2D", "play AH"] {
        told.push(viewer.act(table, "preview", json!({ "move": mv })).await.json);
        told.push(viewer.act(table, "moves", json!({"decision": "1-0", "move": mv})).await.json);
    }
    told
}

/// Field scenario: on the wire.
#[tokio::test]
async fn two_games_that_differ_only_in_secrets_look_the_same_on_the_wire() {
    let mut site = Site::start().await;
    let people = site.guests().await;
    let tables = [Table::hearts(&people).await, Table::hearts(&people).await];
    for (table, mixed) in tables.iter().zip([false, true]) {
        let deal = format!("* {MY_HAND} / {}", other_hands(mixed));
        site.sql(&format!("UPDATE table_steps SET lines = '{deal}' WHERE table_id = '{}'", table.id)).await;
    }
    site.restart().await;

    for viewer in [people[0].clone(), site.guest("Eve").await] {
        let mut heard = Vec::new();
        for (table, picks) in tables.iter().zip([[1, 1, 1].as_slice(), &[2, 1]]) {
            let (mut socket, _) = viewer.watch(table).await;
            // One seat passes, in three requests or in two. In one game alone, another has picked a card.
            let passer = &people[if viewer.id == people[0].id { 1 } else { 2 }];
            for &count in picks {
                passer.play_first(table, count).await;
            }
            if picks.len() == 2 {
                people[3].play_first(table, 1).await;
            }
            let mut told = socket.drain().await;
            told.iter_mut().for_each(|message| drop(message["table"].take()));
            assert!(!told.is_empty());
            told.extend(all_that_is_told(&viewer, table).await);
            heard.push(told);
        }
        assert_eq!(heard[0], heard[1]);
    }
    assert_ne!(people[1].state(&tables[0]).await["view"], people[1].state(&tables[1]).await["view"]);
}

/// A list's times and order would betray how far someone has got with a pass.
#[tokio::test]
async fn a_hidden_move_changes_no_list() {
    let site = Site::start().await;
    let people = site.guests().await;
    let table = Table::hearts(&people).await;
    let lists = async || [people[0].get("/api/tables").await.ok(), people[0].get("/api/me/tables").await.ok()];
    let before = lists().await;
    site.clock.skip(std::time::Duration::from_secs(600));
    people[1].play_first(&table, 1).await;
    assert_eq!(lists().await, before);
}

/// Field scenario: seeds.
#[tokio::test]
async fn no_seed_is_told_or_stored_and_no_deal_follows_from_the_table() {
    let mut site = Site::start().await;
    let ann = site.guest("Ann").await;
    let table = ann.open(json!({"game": "hearts", "seats": vec!["me"; 4]})).await;
    let waiting = site.column("SELECT room FROM tables").await.remove(0);
    let mut hands = HashSet::new();
    for _ in 0..3 {
        ann.act(&table, "start", json!({})).await.ok();
        let snapshot = ann.watch(&table).await.1;
        let stored = site.column("SELECT room FROM tables UNION SELECT lines FROM table_steps").await.concat();
        assert!(!(snapshot.to_string() + &stored).to_lowercase().contains("seed"));
        hands.insert(snapshot["view"]["cards"].to_string());

        // The same id, code and people, back at the moment before the start.
        site.sql(&format!("DELETE FROM table_steps; UPDATE tables SET revision = 0, room = '{waiting}'")).await;
        site.restart().await;
    }
    assert_eq!(hands.len(), 3);
}

#[tokio::test]
async fn the_last_passers_first_card_changes_nothing_for_the_others() {
    let site = Site::start().await;
    let people = site.guests().await;
    let table = Table::hearts(&people).await;
    for person in &people[..3] {
        person.play_first(&table, 3).await;
    }
    let seen = async || [people[0].state(&table).await, site.stranger().state(&table).await];
    let before = seen().await;
    people[3].play_first(&table, 1).await;
    assert_eq!(seen().await, before);
}
