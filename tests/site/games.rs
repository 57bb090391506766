//! What holds for every game in the catalog.

use serde_json::{Value, json};

use crate::socket::follow;
use crate::support::{Site, Table, eventually, run};

/// Options that make a game short, where it has such.
pub fn short(game: &Value) -> Value {
    let brief = [("hands", 1), ("holes", 1), ("round_limit", 5), ("rounds", 5)];
    let offered = |key: &str| game["options"].as_array().unwrap().iter().any(|option| option["key"] == key);
    brief.into_iter().filter(|(key, _)| offered(key)).collect()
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
