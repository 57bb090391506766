//! What holds for every game in the catalog.

use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::socket::follow;
use crate::support::{Caller, Site, Table, eventually, mover, run};

/// Options that make a game short, where it has such.
pub fn short(game: &Value) -> Value {
    let brief = [("hands", 1), ("holes", 1), ("round_limit", 5), ("rounds", 5)];
    let offered = |key: &str| game["options"].as_array().unwrap().iter().any(|option| option["key"] == key);
    brief.into_iter().filter(|(key, _)| offered(key)).collect()
}

/// A short game of each kind, started, with as many of these people as it needs.
pub async fn every_game(people: &[Caller; 4], settings: Value) -> Vec<Table> {
    let mut tables = Vec::new();
    for game in people[0].get("/api/games").await.ok().as_array().unwrap() {
        let mut settings = settings.clone();
        (settings["game"], settings["options"]) = (game["id"].clone(), short(game));
        tables.push(Table::of(&people[..game["players"]["min"].as_u64().unwrap() as usize], settings).await);
    }
    tables
}

#[tokio::test]
async fn every_game_is_played_to_its_end_with_patches_that_add_up_and_a_record_that_the_referee_accepts() {
    let site = Site::start().await;
    let ann = [site.guest("Ann").await];
    for game in ann[0].get("/api/games").await.ok().as_array().unwrap() {
        let mut seats = vec!["bot:easy"; game["players"]["min"].as_u64().unwrap() as usize];
        seats[0] = "me";
        let settings = json!({"game": game["id"], "options": short(game), "visibility": "public", "seats": seats});
        let table = Table::of(&ann, settings).await;
        assert_eq!(ann[0].get(&table.path("/record")).await.refusal(), (409, "not_over"));

        let viewers = [ann[0].clone(), site.stranger()];
        let mut watches = [viewers[0].watch(&table).await, viewers[1].watch(&table).await];
        let mut playing = true;
        while playing {
            playing = table.play_round(&ann).await;
            for (socket, snapshot) in &mut watches {
                follow(snapshot, &socket.drain().await);
            }
        }
        for (viewer, (_, snapshot)) in viewers.iter().zip(watches) {
            let state = viewer.state(&table).await;
            assert_eq!([&snapshot["view"], &snapshot["seq"]], [&state["view"], &state["seq"]], "{}", game["id"]);
        }

        let verdict = run(&["referee"], ann[0].get(&table.path("/record")).await.bytes).stdout;
        let verdict: Value = serde_json::from_slice(&verdict).unwrap();
        assert_eq!(verdict["final"]["over"], true, "{}: {}", game["id"], verdict["error"]);
    }
}

#[tokio::test]
async fn a_table_of_bots_alone_plays_itself_out_and_leaves_one_result() {
    let site = Site::start().await;
    let ann = site.guest("Ann").await;
    let seats = ["bot:beginner", "bot:easy", "bot:normal", "bot:hard"];
    let table = ann.open(json!({"game": "hearts", "options": {"hands": 2}, "seats": seats, "start": true})).await;
    let outcome = eventually(async || Some(ann.room(&table).await["outcome"].take()).filter(Value::is_object)).await;
    let results = site.column("SELECT outcome FROM results").await;
    assert_eq!(results.iter().map(|text| text.parse().unwrap()).collect::<Vec<Value>>(), [outcome]);
}

/// A started table of each game, with a person in every seat.
async fn each_game(site: &Site, clock: Value) -> Vec<(Value, Vec<Caller>, Table)> {
    let mut tables = Vec::new();
    for game in site.stranger().get("/api/games").await.ok().as_array().unwrap() {
        let people = site.guests::<4>().await[..game["players"]["min"].as_u64().unwrap() as usize].to_vec();
        let table = Table::of(&people, json!({"game": game["id"], "clock": clock})).await;
        tables.push((game["id"].clone(), people, table));
    }
    tables
}

#[tokio::test]
async fn every_game_has_timeouts_stand_ins_and_takebacks() {
    // A timeout ends the turn, or in Snell the game.
    let site = Site::start().await;
    let mut waited_on = Vec::new();
    for (game, people, table) in each_game(&site, json!({"turn_seconds": 120})).await {
        table.play_round(&people).await;
        let (late, state) = mover(&people, &table).await;
        waited_on.push((game, late.clone(), table, state["seat"].as_u64().unwrap() as usize));
    }
    site.skip(121);
    for (game, late, table, seat) in waited_on {
        let state = eventually(async || {
            let state = late.get(&table.path(&format!("?seat={seat}"))).await.ok();
            (state["clocks"]["missed"][seat] == 1 || state["status"] == "over").then_some(state)
        });
        let room = state.await["room"].take();
        assert_eq!(room["outcome"]["ranks"][seat], if game == "snell" { json!(2) } else { Value::Null }, "{game}");
    }

    // A stand-in moves for someone who is missing, and gives the seat back.
    let site = Site::start().await;
    for (game, people, table) in each_game(&site, Value::Null).await {
        let (missing, before) = mover(&people, &table).await;
        let other = people.iter().find(|person| person.id != missing.id).unwrap();
        let seat = json!({"seat": before["seat"]});
        assert_eq!(other.act(&table, "stand-in", seat.clone()).await.refusal(), (409, "too_soon"), "{game}");
        let (_open, seen) = other.watch(&table).await;
        site.skip(181);
        other.act(&table, "stand-in", seat).await.ok();
        eventually(async || (other.state(&table).await["seq"] != seen["seq"]).then_some(())).await;
        let back = missing.watch(&table).await.1;
        assert!(
            back["seat"] == before["seat"]
                && back["room"]["seats"].as_array().unwrap().iter().all(|s| s["bot"].is_null())
        );
    }

    // A takeback by consent brings back every view, under new numbers, and lasts through a restart.
    let mut site = Site::start().await;
    let mut taken_back = Vec::new();
    for (game, people, table) in each_game(&site, Value::Null).await {
        let (asker, before, request) = loop {
            let (person, before) = mover(&people, &table).await;
            let mv = before["decision"]["moves"].as_array().unwrap().choose(&mut rand::rng()).unwrap();
            let request = json!({"decision": before["decision"]["id"], "move": mv});
            person.act(&table, "moves", request.clone()).await.ok();
            let offers =
                |state: &Value| state["takeback"].as_array().is_some_and(|seats| seats.contains(&before["seat"]));
            if !offers(&before) && offers(&person.state(&table).await) {
                break (person, before, request);
            }
        };
        let (mut socket, mut followed) = asker.watch(&table).await;
        for person in [asker].into_iter().chain(people.iter().filter(|person| person.id != asker.id)) {
            assert_ne!(asker.state(&table).await["view"], before["view"], "{game}: taken back without consent");
            person.act(&table, "vote", json!({"motion": "takeback", "agree": true})).await.ok();
        }
        follow(&mut followed, &socket.drain().await);
        let after = asker.state(&table).await;
        assert_eq!([&after["view"], &followed["view"]], [&before["view"]; 2], "{game}");
        assert!(after["decision"]["id"] != request["decision"] && after["seq"] == followed["seq"], "{game}");
        taken_back.push((asker.clone(), table, after));
    }
    site.restart().await;
    for (asker, table, after) in taken_back {
        let snapshot = asker.watch(&table).await.1;
        let events = snapshot["events"].as_array().unwrap();
        assert_eq!([&snapshot["view"], &snapshot["decision"]["id"]], [&after["view"], &after["decision"]["id"]]);
        assert_eq!(
            (&events.last().unwrap()["type"], json!(events.len())),
            (&json!("taken_back"), after["seq"].clone())
        );
    }
}
