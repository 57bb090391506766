use serde_json::{Value, json};

use super::{begin, my_turn, offer, play};
use crate::support::{Caller, Site, Table};

/// Has the bots resign behind the table's back. The last is handed to the person to resign with, so the game ends as usual.
async fn win(site: &mut Site, person: &Caller, table: &Table) {
    let seats = person.room(table).await["seats"].as_array().unwrap().len();
    let resignations: String = (1..seats - 1).map(|seat| format!("\n{seat} !resign")).collect();
    site.sql(&format!(
        "UPDATE table_steps SET lines = lines || '{resignations}' WHERE revision = 0 AND table_id = '{}'",
        table.id
    ))
    .await;
    let room = site.column(&format!("SELECT room FROM tables WHERE id = '{}'", table.id)).await;
    let mut room: Value = serde_json::from_str(&room[0]).unwrap();
    room["places"][seats - 1] = room["places"][0].clone();
    site.sql(&format!("UPDATE tables SET room = '{room}' WHERE id = '{}'", table.id)).await;
    site.restart().await;
    person.act(table, "resign", json!({"seat": seats - 1})).await.ok();
    site.settled().await;
}

#[tokio::test]
async fn the_campaign_is_shown_to_all_and_played_by_accounts_in_order() {
    let site = Site::start().await;
    let (ann, guest) = (site.account("Ann").await, site.guest("Someone").await);
    assert_eq!(site.stranger().get("/api/campaigns/eras").await.ok()["stages"].as_array().unwrap().len(), 6);
    assert_eq!(guest.post("/api/campaigns/eras/0", json!({})).await.refusal(), (403, "account_required"));
    assert_eq!(ann.post("/api/campaigns/eras/1", json!({})).await.refusal(), (409, "stage_locked"));
    assert_eq!(ann.post("/api/campaigns/eras/6", json!({})).await.refusal(), (404, "not_found"));

    let first = begin(&ann, "/api/campaigns/eras/0").await;
    assert_eq!(begin(&ann, "/api/campaigns/eras/0").await.id, first.id);
    ann.act(&first, "leave", json!({})).await.ok();
    assert_ne!(begin(&ann, "/api/campaigns/eras/0").await.id, first.id);
    let campaign = ann.get("/api/campaigns/eras").await.ok();
    assert_eq!([&campaign["prestige"], &campaign["stages"][0]["attempts"]], [0, 2]);
}

#[tokio::test]
async fn each_first_win_gives_one_prestige_and_opens_the_next_era() {
    let mut site = Site::start().await;
    let ann = site.account("Ann").await;
    let stages = [
        (0, "ancient", 3, "easy", json!(null)),
        (0, "ancient", 3, "easy", json!([1])),
        (1, "medieval", 3, "normal", json!([1])),
        (2, "discovery", 3, "normal", json!([2])),
        (3, "ww2", 3, "hard", json!([3])),
        (4, "coldwar", 4, "hard", json!([3])),
        (5, "modern", 4, "expert", json!([3])),
    ];
    for (stage, map, bots, level, dice) in stages {
        let table = begin(&ann, &format!("/api/campaigns/eras/{stage}")).await;
        let room = ann.room(&table).await;
        let options = &room["options"];
        assert_eq!([&options["map"], &options["factions"], &options["prestige"]], [&json!(map), &json!(true), &dice]);
        assert_eq!(room["seats"].as_array().unwrap().iter().filter(|seat| seat["bot"] == level).count(), bots);
        win(&mut site, &ann, &table).await;
        assert_eq!(offer(&ann, "eras").await["campaign"], json!({"done": stage + 1, "of": 6}));
    }
}

#[tokio::test]
async fn prestige_adds_attack_dice_to_its_own_seat_for_three_turns() {
    let site = Site::start().await;
    let ann = site.guest("Ann").await;
    let table = |dice| json!({"game": "eras", "seats": ["me", "me"], "start": true, "options": {"map": "acw", "prestige": dice}});
    assert_eq!(ann.post("/api/tables", table(json!([4]))).await.refusal(), (400, "bad_option"));
    let table = ann.open(table(json!([2]))).await;
    let mut dice = Vec::new();
    while dice.len() < 8 {
        let state = my_turn(&ann, &table).await;
        let mut moves = state["decision"]["moves"].as_array().unwrap().iter();
        if let Some(attack) = moves.find(|text| text.as_str().unwrap().starts_with("attack")) {
            let odds = ann.act(&table, "preview", json!({"move": attack})).await.ok()["preview"]["attack"].take();
            dice.push(odds["total"].as_i64().unwrap() - odds["base"].as_i64().unwrap());
        }
        play(&ann, &table, &state, &json!("end")).await;
    }
    assert_eq!(dice, [2, 0, 2, 0, 2, 0, 0, 0]);
}
