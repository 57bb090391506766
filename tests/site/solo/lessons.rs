use serde_json::{Value, json};

use super::{begin, my_turn, offer, play, play_out};
use crate::support::{Caller, PASSWORD, Site, Table, eventually};

/// Makes every move that a lesson asks for, each when the page would ask, and returns the table as it then stands.
async fn follow(person: &Caller, game: &str) -> (Table, Value) {
    let path = format!("/api/lessons/{game}");
    let (script, table) = (person.get(&path).await.ok(), begin(person, &path).await);
    for step in script["steps"].as_array().unwrap() {
        for remark in step["say"].as_array().unwrap() {
            let [en, zh] = ["en", "zh"].map(|language| remark["text"][language].as_str().unwrap().chars().count());
            assert!((20..=140).contains(&en) && (10..=64).contains(&zh), "it must fit a phone: {remark}");
        }
        for asked in step["play"].as_array().unwrap() {
            let state = my_turn(person, &table).await;
            assert_eq!(state["seq"], asked["seq"], "{game}: {asked}");
            play(person, &table, &state, &asked["move"]).await;
        }
    }
    let state = my_turn(person, &table).await;
    assert!(state["seq"].as_u64() >= script["end"].as_u64(), "{game}");
    (table, state)
}

#[tokio::test]
async fn every_game_has_a_lesson_that_plays_out_as_it_says() {
    let site = Site::start().await;
    let ann = site.guest("Ann").await;
    for game in ann.get("/api/games").await.ok().as_array().unwrap() {
        let game = game["id"].as_str().unwrap();
        let (_, state) = follow(&ann, game).await;
        let view = &state["view"];
        match game {
            "hearts" => assert_eq!([0, 3].map(|seat| &view["seats"][seat]["points"]), [0, 17]),
            "euchre" => assert_eq!(view["sheet"][0]["points"], json!([1, 0])),
            "golf" => assert_eq!([0, 1].map(|seat| &view["seats"][seat]["total"]), [2, 20]),
            "gems" => assert_eq!(view["seats"][0]["score"], 1),
            "snell" => assert_eq!(state["room"]["outcome"]["ranks"], json!([1, 2])),
            "eras" => assert_eq!((&view["round"], &view["turn"]["pool"]), (&json!(2), &json!(8))),
            other => panic!("say what the lesson of {other} ends with"),
        }
    }
}

#[tokio::test]
async fn the_opponent_in_the_eras_lesson_never_attacks() {
    let site = Site::start().await;
    let ann = site.guest("Ann").await;
    let (table, mut state) = follow(&ann, "eras").await;
    let owners = |state: &Value| -> Vec<Value> {
        state["view"]["territories"].as_array().unwrap().iter().map(|land| land["owner"].clone()).collect()
    };
    let before = owners(&state);
    while state["view"]["round"] != 6 {
        play(&ann, &table, &state, &json!("end")).await;
        state = my_turn(&ann, &table).await;
    }
    assert_eq!(owners(&state), before);
}

#[tokio::test]
async fn a_lesson_goes_on_after_a_restart_and_after_a_move_off_the_script() {
    let mut site = Site::start().await;
    let ann = site.guest("Ann").await;
    let table = begin(&ann, "/api/lessons/euchre").await;
    site.restart().await;
    assert_eq!(begin(&ann, "/api/lessons/euchre").await.id, table.id);
    play(&ann, &table, &my_turn(&ann, &table).await, &json!("pass")).await;
    play_out(&ann, &table).await;
    eventually(async || (offer(&ann, "euchre").await["lesson"]["finished"] == true).then_some(())).await;
}

#[tokio::test]
async fn beginning_afresh_finishes_nothing_and_a_finished_lesson_follows_a_guest_into_an_account() {
    let site = Site::start().await;
    let (ann, guest) = (site.account("Ann").await, site.guest("Someone").await);
    let first = begin(&guest, "/api/lessons/snell").await;
    let second = guest.post("/api/lessons/snell", json!({"afresh": true})).await.ok();
    site.settled().await;
    let lesson = offer(&guest, "snell").await["lesson"].take();
    assert!(second["id"] != first.id && lesson["table"] == second["id"] && lesson["finished"] == false, "{lesson}");

    follow(&guest, "snell").await;
    site.settled().await;
    guest.sign_in("Ann", PASSWORD).await.ok();
    assert_eq!(offer(&ann, "snell").await["lesson"]["finished"], true);
    assert_eq!(ann.get("/api/lessons/chess").await.refusal(), (404, "not_offered"));
}
