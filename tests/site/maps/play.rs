use serde_json::{Value, json};

use super::{Map, strip};
use crate::support::{Caller, Site, Table, eventually, run};

fn table_on(map: &str, seats: Value) -> Value {
    json!({"game": "eras", "seats": seats, "options": {"map": map, "era": "ww2", "round_limit": 2}})
}

/// The file that the table's board would draw.
async fn board(person: &Caller, table: &Table) -> Value {
    let asset = format!("map-{}", person.state(table).await["view"]["settings"]["map"].as_str().unwrap());
    person.get(&format!("/api/games/eras/assets/{asset}")).await.ok()
}

#[tokio::test]
async fn a_game_outlives_the_editing_and_the_deletion_of_its_map() {
    let mut site = Site::start().await;
    let (ann, olga) = (site.account("Ann").await, site.operator("Olga").await);
    let people = site.guests::<2>().await;
    let map = Map::published(&ann, &olga, strip("Isles", 6)).await;
    let table = Table::of(&people, table_on(&map.0, Value::Null)).await;
    table.play_round(&people).await;
    map.save(&ann, 0, strip("Other isles", 9)).await.ok();
    map.publish(&ann, &olga).await;
    ann.call("DELETE", &map.path(""), json!({})).await.ok();
    site.restart().await;

    assert_eq!(board(&people[1], &table).await["name"], "Isles");
    assert_eq!(people[0].state(&table).await["view"]["settings"]["era"], "ww2");
    table.play_out(&people).await;
    let record = people[0].get(&table.path("/record")).await.ok();
    let verdict: Value = serde_json::from_slice(&run(&["referee"], record.to_string()).stdout).unwrap();
    assert_eq!(
        (&verdict["final"]["over"], verdict["final"]["territories"].as_object().unwrap().len()),
        (&json!(true), 6)
    );
    assert_eq!(site.column("SELECT id FROM map_editions").await.len(), 1);

    assert_eq!(people[0].act(&table, "rematch", json!({})).await.refusal(), (404, "map_not_found"));
    people[0].post("/api/records", record.clone()).await.ok();
    for (part, forgery) in [("edition", "0123456789abcdef"), ("name", "Mine")] {
        let mut foreign = record.clone();
        foreign["options"]["custom_map"][part] = json!(forgery);
        assert_eq!(people[0].post("/api/records", foreign).await.refusal(), (400, "map_not_here"));
    }
}

#[tokio::test]
async fn a_table_takes_an_approved_map_or_its_hosts_own_and_no_graph_of_the_hosts_making() {
    let site = Site::start().await;
    let [ann, ben] = site.guests().await;
    let (map, seats) = (Map::by(&ann, strip("Isles", 6)).await, json!(["me", "open"]));
    for name in [map.0.clone(), format!("{}:draft", map.0), "atlantis".into()] {
        assert_eq!(ben.post("/api/tables", table_on(&name, seats.clone())).await.refusal(), (400, "map_not_found"));
    }
    let crowded = ann.post("/api/tables", table_on(&map.0, json!(vec!["me"; 7]))).await;
    assert_eq!(crowded.refusal(), (400, "map_too_small"));

    let table = ann.open(table_on("ancient", seats.clone())).await;
    let change = async |options: Value| {
        ann.act(&table, "settings", json!({"options": options})).await.ok();
        ann.room(&table).await["options"].take()
    };
    let pinned = change(json!({"map": map.0})).await;
    assert_eq!((&pinned["map"], &pinned["custom_map"]["name"]), (&json!("custom"), &json!("Isles")));
    assert_eq!(change(json!({"map": "custom", "fog": true})).await["custom_map"], pinned["custom_map"]);
    let mut forged = pinned.clone();
    forged["custom_map"]["regions"][0][1] = json!(20);
    assert_eq!(change(forged.clone()).await["custom_map"], pinned["custom_map"]);
    assert_eq!(change(json!({"custom_map": forged["custom_map"]})).await["custom_map"], pinned["custom_map"]);
    let theirs = ben.post("/api/tables", json!({"game": "eras", "seats": seats, "options": forged})).await;
    assert_eq!(theirs.refusal(), (400, "map_not_found"));
    assert_eq!(change(json!({"map": "hormuz"})).await["custom_map"], Value::Null);
}

#[tokio::test]
async fn a_test_play_is_on_the_draft_and_only_other_games_count_as_plays() {
    let site = Site::start().await;
    let (ann, olga) = (site.account("Ann").await, site.operator("Olga").await);
    let map = Map::published(&ann, &olga, strip("Isles", 6)).await;
    map.save(&ann, 0, strip("Isles", 8)).await.ok();
    assert_eq!(olga.post(&map.path("/test-play"), json!({})).await.refusal(), (404, "map_not_found"));
    let id = ann.post(&map.path("/test-play"), json!({})).await.ok()["table"].as_str().unwrap().into();
    let test = Table { id, code: String::new() };
    assert_eq!(board(&ann, &test).await["territories"].as_array().unwrap().len(), 8);
    ann.act(&test, "resign", json!({})).await.ok();
    eventually(async || (ann.state(&test).await["status"] == "over").then_some(())).await;

    let people = [ann, olga];
    for name in [&*map.0, "hormuz"] {
        let table = Table::of(&people, table_on(name, Value::Null)).await;
        people[0].act(&table, "resign", json!({})).await.ok();
        people[1].act(&table, "rematch", json!({})).await.ok();
    }
    site.settled().await;
    for map in [map, Map("hormuz".into())] {
        assert_eq!(map.seen_by(&people[1]).await["published"]["plays"], 1);
    }
}
