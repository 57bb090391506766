//! What reaches the wire.

use std::collections::{HashMap, HashSet};

use parlor::games::catalog;
use parlor_rules::{Line, Match, Seat, Viewer};
use parlor_search::Title;
use serde_json::{Value, json};

use crate::engines;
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

/// Everything that a viewer can get of a table at once, by every route, and by trying these moves out of turn.
async fn all_that_is_told(viewer: &Caller, table: &Table, probes: &[&str]) -> Vec<Value> {
    let mut told = vec![viewer.watch(table).await.1["events"].take()];
    let of_the_table =
        ["", "?moves=all", "?seat=1", "?seat=2&moves=all", "/record", "/insight"].map(|rest| table.path(rest));
    let of_its_replay = ["", "/track", "/review"].map(|rest| format!("/api/replays/{}{rest}", table.id));
    for path in of_the_table.iter().chain(&of_its_replay) {
        let mut answer: Value = viewer.get(path).await.text().replace(&table.id, "ID").parse().unwrap();
        answer["room"].take();
        told.push(answer);
    }
    for mv in probes {
        told.push(viewer.act(table, "preview", json!({ "move": mv })).await.json);
        told.push(viewer.act(table, "moves", json!({"decision": "1-0", "move": mv})).await.json);
    }
    told
}

async fn log_of(site: &Site, Table { id, .. }: &Table) -> String {
    site.column(&format!("SELECT lines FROM table_steps WHERE table_id = '{id}' ORDER BY revision")).await.join("\n")
}

/// Gives a started table another log, which counts from the next restart.
async fn plant(site: &Site, Table { id, .. }: &Table, log: &str) {
    site.sql(&format!("DELETE FROM table_steps WHERE table_id = '{id}' AND decision IS NOT NULL")).await;
    site.sql(&format!("UPDATE table_steps SET lines = '{log}' WHERE table_id = '{id}'")).await;
}

/// The log with the others' moves changed wherever the seat could not tell: a pass, a discard, a placing in the fog.
fn with_other_hidden_moves(title: &Title, game: &dyn Match, seat: Seat) -> Vec<Line> {
    let replayed = |lines: &[Line]| {
        let mut again =
            title.rules().set_up(title.rules().info().version, game.seats().into(), game.options()).unwrap();
        lines.iter().all(|line| again.replay(line).is_ok()).then_some(again)
    };
    let knowledge = |of: &dyn Match| (of.view(Viewer::Seat(seat)), of.events(Viewer::Seat(seat), 0));
    let (mut lines, known) = (game.lines(), knowledge(game));
    for at in 0..lines.len() {
        let Line::Move(other, made) = lines[at].clone() else { continue };
        let instead = replayed(&lines[..at]).unwrap().moves(other);
        let changed = instead.into_iter().filter(|mv| other != seat && *mv != made).take(30).find_map(|mv| {
            let mut tried = lines.clone();
            tried[at] = Line::Move(other, mv);
            replayed(&tried).is_some_and(|twin| knowledge(&*twin) == known).then_some(tried)
        });
        lines = changed.unwrap_or(lines);
    }
    lines
}

fn without_times(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(without_times),
        Value::Object(fields) => {
            fields.retain(|key, _| !key.ends_with("_at"));
            fields.values_mut().for_each(without_times);
        }
        _ => {}
    }
}

/// Field scenario: on the wire. One table is given each of two logs in turn, and its last move is made before the viewers.
#[tokio::test]
async fn in_every_game_what_arrives_does_not_depend_on_what_the_viewer_may_not_know() {
    let mut site = Site::start().await;
    let (people, eve, catalog) = (site.guests::<6>().await, site.guest("Eve").await, catalog());
    let mut cases = Vec::new();
    for (id, seats, options, _) in engines::tables() {
        let title = catalog.get(id).unwrap();
        let ends_in_a_move = |game: &dyn Match| matches!(game.lines().last(), Some(Line::Move(..)));
        let game = (14..)
            .map(|moves| engines::after(title, seats, &options, moves))
            .find(|game| ends_in_a_move(&**game))
            .unwrap();
        let (seat, redealt) = (engines::mover(&*game), title.rules().open(&engines::twin(title, &*game).0).unwrap());
        let logs = [game.lines(), with_other_hidden_moves(title, &*redealt, seat)];
        assert_eq!(logs[0] != logs[1], id != "snell", "{id}");
        assert!(logs[1] != redealt.lines() || !["hearts", "eras"].contains(&id), "{id}: no hidden move differs");
        let table = Table::of(&people[..seats], json!({"game": id, "options": options, "visibility": "public"})).await;
        cases.push((id, table, seat, logs));
    }

    let mut heard = [Vec::new(), Vec::new()];
    for (version, heard) in heard.iter_mut().enumerate() {
        for (_, table, _, logs) in &cases {
            let earlier = logs[version].split_last().unwrap().1;
            plant(&site, table, &earlier.iter().map(Line::to_string).collect::<Vec<_>>().join("\n")).await;
        }
        site.restart().await;
        for (id, table, seat, logs) in &cases {
            let Some(Line::Move(last, mv)) = logs[version].last() else { unreachable!() };
            let (last, viewers) = (&people[last.index()], [&people[seat.index()], &eve]);
            let watches = [viewers[0].watch(table).await, viewers[1].watch(table).await];
            let decision = last.state(table).await["decision"]["id"].take();
            last.act(table, "moves", json!({"decision": decision, "move": mv})).await.ok();
            for (viewer, (mut socket, mut snapshot)) in viewers.into_iter().zip(watches) {
                snapshot["room"].take();
                let update = socket.expect("update").await;
                let export = viewer.get("/api/me/export").await.ok();
                let mut told = json!([snapshot, update, all_that_is_told(viewer, table, &[]).await, export["tables"]]);
                without_times(&mut told);
                heard.push((*id, told));
            }
        }
    }
    for (one, other) in heard[0].iter().zip(&heard[1]) {
        assert_eq!(one, other);
    }
}

#[tokio::test]
async fn neither_the_other_hands_nor_the_way_in_which_a_pass_is_sent_shows_on_the_wire() {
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
            told.extend(all_that_is_told(&viewer, table, &["pass QS", "pass 2D", "play AH"]).await);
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
async fn no_seed_is_told_or_stored_and_no_deal_or_roll_follows_from_the_table() {
    let mut site = Site::start().await;
    let ann = site.guest("Ann").await;
    let mut waiting = Vec::new();
    for (game, seats, mut options, _) in engines::tables() {
        if game == "eras" {
            options["starting_units"] = json!(10);
        }
        let table = ann.open(json!({"game": game, "options": options, "seats": vec!["me"; seats]})).await;
        let room = site.column(&format!("SELECT room FROM tables WHERE id = '{}'", table.id)).await.remove(0);
        waiting.push((game, table, room));
    }

    let (mut deals, mut rolls, mut first_eras_deal) = (HashMap::<_, HashSet<_>>::new(), HashSet::new(), None);
    for _ in 0..3 {
        for (game, table, _) in &waiting {
            ann.act(table, "start", json!({})).await.ok();
            let deal = log_of(&site, table).await;
            ann.play_first(table, 1).await;
            let told = json!([ann.watch(table).await.1, all_that_is_told(&ann, table, &[]).await]);
            let stored = site.column("SELECT room FROM tables UNION SELECT lines FROM table_steps").await.concat();
            assert!(!(told.to_string() + &stored).to_lowercase().contains("seed"), "{game}");
            if *game == "eras" {
                first_eras_deal.get_or_insert((table, deal.clone()));
            }
            deals.entry(game).or_default().insert(deal);
        }

        // The same assaults in the same position.
        let (table, deal) = first_eras_deal.as_ref().unwrap();
        plant(&site, table, deal).await;
        site.restart().await;
        for wanted in ["end", "assault", "occupy", "assault"] {
            let decision = ann.state(table).await["decision"].take();
            let moves = decision["moves"].as_array().unwrap();
            if let Some(mv) = moves.iter().find(|mv| mv.as_str().unwrap().starts_with(wanted)) {
                ann.act(table, "moves", json!({"decision": decision["id"], "move": mv})).await.ok();
            }
        }
        rolls.insert(log_of(&site, table).await.split_once(" assault ").unwrap().1.to_owned());

        // The same ids, codes and people, back at the moment before the start.
        site.sql("DELETE FROM table_steps").await;
        for (_, Table { id, .. }, room) in &waiting {
            site.sql(&format!("UPDATE tables SET revision = 0, room = '{room}' WHERE id = '{id}'")).await;
        }
        site.restart().await;
    }
    // Snell has only 1,152 starts, so two of them may well be alike.
    assert!(deals.values().all(|deals| deals.len() > 1) && rolls.len() > 1, "{deals:?} {rolls:?}");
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
