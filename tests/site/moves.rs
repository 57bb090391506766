//! Making moves: exactly once, all or none, and never in another's name.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::{Site, Table};

/// Field scenario: all at once.
#[tokio::test]
async fn four_passes_in_the_same_instant_all_count() {
    let site = Site::start().await;
    let people = site.guests().await;
    let table = Table::hearts(&people).await;
    let requests = join_all(people.iter().map(|person| person.first_moves(&table, 3))).await;
    for answer in join_all(people.iter().zip(requests).map(|(person, pass)| person.act(&table, "moves", pass))).await {
        answer.ok();
    }
    for person in &people {
        let view = person.state(&table).await["view"].take();
        assert_eq!((&view["phase"], view["received"].as_array().unwrap().len()), (&json!("playing"), 3));
    }
}

/// Field scenario: double tap.
#[tokio::test]
async fn a_repeat_gets_the_same_answer_and_another_move_for_a_past_decision_is_refused() {
    let mut site = Site::start().await;
    let people = site.guests().await;
    let (table, ann) = (Table::hearts(&people).await, &people[0]);
    let request = ann.first_moves(&table, 1).await;
    let answers = join_all([(); 3].map(|()| ann.act(&table, "moves", request.clone()))).await;
    let first = answers[0].json.clone();
    assert!(answers.into_iter().all(|answer| answer.ok() == first));
    let state = ann.state(&table).await;
    assert_eq!((state["view"]["passed"].as_array().unwrap().len(), &state["seq"]), (1, &first["seq"]));

    let late = json!({"decision": request["decision"], "move": state["decision"]["moves"][0]});
    assert_eq!(ann.act(&table, "moves", late).await.refusal(), (409, "stale_decision"));
    assert_eq!(ann.state(&table).await, state);

    table.play_out(&people).await;
    site.restart().await;
    assert_eq!(ann.act(&table, "moves", request).await.ok(), first);
}

#[tokio::test]
async fn moves_sent_together_are_played_all_or_none() {
    let site = Site::start().await;
    let people = site.guests().await;
    let (table, ann) = (Table::hearts(&people).await, &people[0]);
    let before = ann.state(&table).await;
    let mut twice_the_same = ann.first_moves(&table, 3).await;
    twice_the_same["then"][1] = twice_the_same["move"].clone();
    assert_eq!(ann.act(&table, "moves", twice_the_same.clone()).await.refusal(), (400, "card_not_held"));
    assert_eq!(ann.act(&table, "moves", ann.first_moves(&table, 4).await).await.refusal(), (400, "not_your_turn"));
    twice_the_same["then"] = json!(vec!["pass 2C"; 500]);
    assert_eq!(ann.act(&table, "moves", twice_the_same).await.refusal(), (400, "too_many_moves"));
    assert_eq!(ann.state(&table).await, before);
}

/// Whether such a request were refused would tell the last passer whether the two of clubs is on its way.
#[tokio::test]
async fn moves_sent_together_may_not_run_past_cards_turned_up() {
    let site = Site::start().await;
    let people = site.guests().await;
    let table = Table::hearts(&people).await;
    join_all(people[1..].iter().map(|person| person.play_first(&table, 3))).await;
    let mut probe = people[0].first_moves(&table, 3).await;
    probe["then"].as_array_mut().unwrap().push(json!("play 2C"));
    assert_eq!(people[0].act(&table, "moves", probe).await.refusal(), (400, "cannot_chain"));
}

#[tokio::test]
async fn an_illegal_move_says_why_and_leaves_the_decision_open() {
    let site = Site::start().await;
    let people = site.guests().await;
    let (table, ann) = (Table::hearts(&people).await, &people[0]);
    let sound = ann.first_moves(&table, 1).await;
    for (decision, mv, refusal) in [
        (sound["decision"].clone(), "play 2C", (400, "must_pass")),
        (sound["decision"].clone(), "pass ♥", (400, "bad_move")),
        (json!("soon"), "pass 2C", (400, "bad_decision")),
        (json!("0-99"), "pass 2C", (409, "stale_decision")),
        (people[1].first_moves(&table, 1).await["decision"].take(), "pass 2C", (403, "not_your_seat")),
    ] {
        assert_eq!(ann.act(&table, "moves", json!({"decision": decision, "move": mv})).await.refusal(), refusal);
    }
    assert_eq!(ann.act(&table, "preview", json!({"move": "play 2C"})).await.refusal(), (400, "must_pass"));
    assert_eq!(ann.act(&table, "resign", json!({})).await.refusal(), (400, "not_allowed"));
    ann.act(&table, "moves", sound).await.ok();
}

#[tokio::test]
async fn one_person_at_several_seats_is_shown_the_first_that_is_to_move() {
    let site = Site::start().await;
    let ann = site.guest("Ann").await;
    let table = ann.open(json!({"game": "hearts", "seats": ["me", "bot:easy", "me", "bot:easy"], "start": true})).await;
    assert_eq!(ann.state(&table).await["seat"], 0);
    ann.play_first(&table, 3).await;
    assert_eq!(ann.state(&table).await["seat"], 2);
    let first = ann.get(&table.path("?seat=0")).await.ok();
    assert_eq!((&first["seat"], &first["decision"]), (&json!(0), &Value::Null));
    assert_eq!(ann.get(&table.path("?seat=1")).await.refusal(), (403, "not_your_seat"));
}

#[tokio::test]
async fn a_bot_plays_on_for_someone_who_leaves_and_a_game_that_all_leave_is_abandoned() {
    let site = Site::start().await;
    let people = site.guests().await;
    let table = Table::hearts(&people).await;
    people[0].act(&table, "leave", json!({})).await.ok();
    let state = people[0].state(&table).await;
    assert_eq!([&state["seat"], &state["room"]["seats"][0]["bot"]], [&Value::Null, &json!("normal")]);
    assert_eq!(state["room"]["host"]["name"], "Ben");
    table.play_out(&people[1..]).await;
    assert!(people[1].room(&table).await["outcome"].is_object());

    let table = Table::hearts(&people).await;
    for person in &people {
        person.act(&table, "leave", json!({})).await.ok();
    }
    let room = people[0].room(&table).await;
    assert_eq!([&room["status"], &room["outcome"]], [&json!("over"), &Value::Null]);
}
