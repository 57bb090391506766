//! The lobby, the waiting room, spectators and the rematch.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::{Caller, Site, Table};

fn waiting(visibility: &str) -> Value {
    json!({"game": "hearts", "visibility": visibility, "seats": ["me", "open", "open", "bot:easy"]})
}

/// Who sits where: a name, a bot's level, or a dash.
fn seating(room: &Value) -> Vec<&str> {
    let seats = room["seats"].as_array().unwrap().iter();
    seats.map(|seat| seat["bot"].as_str().or(seat["user"]["name"].as_str()).unwrap_or("-")).collect()
}

async fn ids(caller: &Caller, list: &str) -> Vec<Value> {
    caller.get(list).await.ok()["tables"].as_array().unwrap().iter().map(|table| table["id"].clone()).collect()
}

#[tokio::test]
async fn a_table_is_refused_for_a_wrong_game_option_or_seat_count() {
    let site = Site::start().await;
    let ann = site.guest("Ann").await;
    let four = ["me", "open", "open", "open"];
    for (body, code) in [
        (json!({"game": "chess", "seats": four}), "unknown_game"),
        (json!({"game": "hearts", "seats": four, "options": {"target": 5}}), "bad_option"),
        (json!({"game": "hearts", "seats": ["me", "open"]}), "bad_seat_count"),
        (json!({"game": "hearts", "seats": vec!["open"; 260]}), "bad_seat_count"),
    ] {
        assert_eq!(ann.post("/api/tables", body).await.refusal(), (400, code));
    }
    assert!(ids(&ann, "/api/me/tables").await.is_empty());
}

#[tokio::test]
async fn a_private_table_does_not_exist_for_anyone_without_its_code() {
    let site = Site::start().await;
    let [ann, ben] = site.guests().await;
    let table = ann.open(waiting("private")).await;
    let missing = ben.get("/api/tables/nosuchtable").await;
    assert_eq!(missing.refusal(), (404, "table_not_found"));
    for answer in [
        ben.get(&table.path("")).await,
        site.stranger().get(&table.path("/record")).await,
        ben.act(&table, "sit", json!({})).await,
        ben.act(&table, "start", json!({})).await,
    ] {
        assert_eq!((answer.status, answer.json), (404, missing.json.clone()));
    }
    assert!(ids(&ben, "/api/tables").await.is_empty());
    assert_eq!(ben.post("/api/tables/join", json!({"code": table.id})).await.refusal(), (404, "unknown_code"));
}

#[tokio::test]
async fn a_code_is_read_as_people_type_it_and_gives_one_seat_however_often() {
    let site = Site::start().await;
    let [ann, ben] = site.guests().await;
    let table = ann.open(waiting("private")).await;
    assert_eq!(table.code.len(), 8);
    let typed = format!(" {}-{}\n", &table.code[..4].to_lowercase(), &table.code[4..]);
    let joins = [&typed, &table.code, &table.code].map(|code| ben.post("/api/tables/join", json!({ "code": code })));
    for answer in join_all(joins).await {
        assert_eq!(answer.ok(), json!({"id": table.id, "seat": 1}));
    }
    assert_eq!(seating(&ben.room(&table).await), ["Ann", "Ben", "-", "easy"]);
}

#[tokio::test]
async fn the_lobby_lists_public_tables_without_their_codes_until_they_are_over_or_stale() {
    let site = Site::start().await;
    let people = site.guests().await;
    let (open, running) = (people[0].open(waiting("public")).await, Table::hearts(&people).await);
    let visitor = site.stranger();
    assert_eq!(ids(&visitor, "/api/tables").await, [&*running.id, &*open.id]);
    assert!(!visitor.get("/api/tables").await.text().contains(&open.code));
    assert_eq!(visitor.room(&open).await["code"], Value::Null);

    running.play_out(&people).await;
    assert_eq!(ids(&visitor, "/api/tables").await, [&*open.id]);
    site.clock.skip(Duration::from_secs(7 * 3600));
    assert!(ids(&visitor, "/api/tables").await.is_empty());
    assert_eq!(ids(&people[0], "/api/me/tables").await, [&*open.id]);
}

#[tokio::test]
async fn your_games_puts_first_those_where_it_is_your_turn() {
    let site = Site::start().await;
    let people = site.guests().await;
    let (due, passed) = (Table::hearts(&people).await, Table::hearts(&people).await);
    people[1].play_first(&passed, 3).await;
    let list = people[1].get("/api/me/tables").await.ok()["tables"].take();
    assert_eq!(
        [&list[0]["id"], &list[0]["my_turn"], &list[1]["my_turn"]],
        [&json!(due.id), &json!(true), &json!(false)]
    );
}

#[tokio::test]
async fn people_pick_seats_and_only_the_host_arranges_the_table() {
    let site = Site::start().await;
    let [ann, ben, cy] = site.guests().await;
    let table = ann.open(waiting("public")).await;
    assert_eq!(ben.act(&table, "sit", json!({"seat": 0})).await.refusal(), (409, "seat_taken"));
    assert_eq!(ben.act(&table, "sit", json!({"seat": 3})).await.refusal(), (409, "seat_taken"));
    assert_eq!(ben.act(&table, "sit", json!({"seat": 4})).await.refusal(), (400, "bad_seat"));
    ben.act(&table, "sit", json!({"seat": 2})).await.ok();
    ben.act(&table, "sit", json!({"seat": 3})).await.ok();
    assert_eq!(seating(&cy.room(&table).await), ["Ann", "-", "easy", "Ben"]);

    let hosts_work = [
        ("seat", json!({"seat": 1, "occupant": "bot:expert"})),
        ("swap", json!({"a": 0, "b": 3})),
        ("settings", json!({"options": {"target": 50}})),
        ("settings", json!({"options": {"jd_bonus": true}})),
        ("start", json!({})),
    ];
    assert_eq!(ann.act(&table, "start", json!({})).await.refusal(), (409, "seats_open"));
    for (action, body) in hosts_work {
        assert_eq!(ben.act(&table, action, body.clone()).await.refusal(), (403, "not_host"));
        ann.act(&table, action, body).await.ok();
    }
    let room = ben.room(&table).await;
    assert_eq!(seating(&room), ["Ben", "expert", "easy", "Ann"]);
    assert_eq!((&room["options"]["target"], &room["options"]["jd_bonus"]), (&json!(50), &json!(true)));
    assert_eq!(
        ann.act(&table, "settings", json!({"options": {"target": 99}})).await.refusal(),
        (409, "already_started")
    );
    ann.act(&table, "start", json!({})).await.ok();
}

#[tokio::test]
async fn refused_settings_change_nothing() {
    let site = Site::start().await;
    let ann = site.guest("Ann").await;
    let table = ann.open(waiting("private")).await;
    let before = ann.room(&table).await;
    for (change, code) in
        [(json!({"options": {"moon": "sun"}}), "bad_option"), (json!({"seats": u64::MAX}), "bad_seat_count")]
    {
        let mut body = change;
        body["visibility"] = json!("public");
        assert_eq!(ann.act(&table, "settings", body).await.refusal(), (400, code));
    }
    assert_eq!(ann.room(&table).await, before);
}

#[tokio::test]
async fn spectators_see_no_cards_make_no_moves_and_can_be_turned_off() {
    let site = Site::start().await;
    let [ann, ben, cy] = site.guests().await;
    let table = ann.open(json!({"game": "hearts", "seats": ["me", "me", "me", "me"], "start": true})).await;
    assert_eq!(ben.join(&table).await.ok()["seat"], Value::Null);
    let (mut socket, snapshot) = ben.watch(&table).await;
    assert_eq!(
        [&snapshot["seat"], &snapshot["decision"], &snapshot["view"]["cards"]],
        [&Value::Null, &Value::Null, &json!([])]
    );
    assert_eq!(ann.room(&table).await["watching"][0]["name"], "Ben");
    assert_eq!(ben.get(&table.path("?seat=0")).await.refusal(), (403, "not_your_seat"));
    assert_eq!(ben.act(&table, "moves", ann.first_moves(&table, 1).await).await.refusal(), (403, "not_your_seat"));

    ann.act(&table, "settings", json!({"spectators": false})).await.ok();
    assert_eq!(socket.expect("refused").await["error"]["code"], "spectators_off");
    assert_eq!(ben.get(&table.path("")).await.refusal(), (403, "spectators_off"));
    assert_eq!(cy.join(&table).await.refusal(), (409, "table_full"));
}

#[tokio::test]
async fn a_waiting_room_closes_when_its_last_player_leaves() {
    let site = Site::start().await;
    let [ann, ben] = site.guests().await;
    let table = ann.open(waiting("public")).await;
    let (mut onlooker, _) = ben.watch(&table).await;
    ann.act(&table, "leave", json!({})).await.ok();
    assert_eq!(onlooker.expect("refused").await["error"]["code"], "table_not_found");
    assert_eq!(ben.join(&table).await.refusal(), (404, "unknown_code"));
    assert!(ids(&ann, "/api/tables").await.is_empty());
}

#[tokio::test]
async fn the_role_of_a_host_who_stays_away_passes_to_a_player_who_is_there() {
    let site = Site::start().await;
    let [ann, ben, cy] = site.guests().await;
    let table = ann.open(waiting("private")).await;
    ben.join(&table).await.ok();
    cy.join(&table).await.ok();
    let (mut socket, _) = cy.watch(&table).await;
    site.clock.skip(Duration::from_secs(60));
    assert_eq!(cy.room(&table).await["host"]["name"], "Ann");
    site.clock.skip(Duration::from_secs(121));
    socket.until(|message| message["room"]["host"]["name"] == "Cy").await;
}

/// Field scenario: host gone, play again.
#[tokio::test]
async fn when_the_host_leaves_the_rest_play_and_all_get_one_rematch() {
    let site = Site::start().await;
    let [ann, ben, cy, di] = site.guests().await;
    let options = json!({"hands": 1, "jd_bonus": true});
    let table = ann.open(json!({"game": "hearts", "options": options, "seats": ["me", "open", "open", "open"]})).await;
    let rest = [ben, cy, di];
    for person in &rest {
        person.join(&table).await.ok();
    }
    ann.act(&table, "leave", json!({})).await.ok();
    assert_eq!(rest[0].room(&table).await["host"]["name"], "Ben");
    rest[0].act(&table, "seat", json!({"seat": 0, "occupant": "bot:normal"})).await.ok();
    rest[0].act(&table, "start", json!({})).await.ok();
    assert_eq!(rest[0].act(&table, "rematch", json!({})).await.refusal(), (409, "not_over"));
    table.play_out(&rest).await;

    let answers = join_all(rest.iter().map(|person| person.act(&table, "rematch", json!({})))).await;
    let again = Table { id: answers[0].json["id"].as_str().unwrap().into(), code: String::new() };
    for (person, answer) in rest.iter().zip(answers) {
        assert_eq!(answer.ok()["id"], again.id);
        assert_eq!(ids(person, "/api/me/tables").await, [&*again.id]);
    }
    let (old, new) = (rest[1].room(&table).await, rest[1].room(&again).await);
    assert_eq!((seating(&new), &new["options"]), (vec!["normal", "Ben", "Cy", "Di"], &old["options"]));
    assert_eq!(new["status"], "playing");
}

#[tokio::test]
async fn a_rematch_keeps_a_seat_for_someone_slow_until_the_host_gives_it_away() {
    let site = Site::start().await;
    let pair = site.guests::<2>().await;
    let settings = json!({"game": "hearts", "options": {"hands": 1}, "seats": ["me", "open", "bot:easy", "bot:easy"]});
    let table = Table::of(&pair, settings).await;
    table.play_out(&pair).await;
    let id = pair[0].act(&table, "rematch", json!({})).await.ok()["id"].as_str().unwrap().into();
    let again = Table { id, code: String::new() };
    assert_eq!(pair[0].room(&again).await["seats"][1]["expected"], true);
    assert_eq!(pair[0].act(&again, "start", json!({})).await.refusal(), (409, "players_missing"));
    pair[0].act(&again, "seat", json!({"seat": 1, "occupant": "bot:hard"})).await.ok();
    pair[0].act(&again, "start", json!({})).await.ok();
    assert!(ids(&pair[1], "/api/me/tables").await.is_empty());
}

#[tokio::test]
async fn a_new_name_shows_at_the_table_at_once_and_stays_text() {
    let site = Site::start().await;
    let people = site.guests().await;
    let (mut socket, _) = people[0].watch(&Table::hearts(&people).await).await;
    let name = "<b>'; --\"小明";
    people[1].call("PATCH", "/api/me", json!({ "name": name })).await.ok();
    socket.until(|message| message["room"]["seats"][1]["user"]["name"] == name).await;
}
