//! People who drop out, dawdle, and come back.

use serde_json::{Value, json};

use crate::friends::notifications;
use crate::support::{Site, Table, mover};

/// Field scenario: leaver.
#[tokio::test]
async fn the_rest_see_who_is_missing_go_on_with_a_marked_bot_and_give_the_seat_back() {
    let site = Site::start().await;
    let people = site.guests::<4>().await;
    let table = Table::of(&people, json!({"game": "euchre"})).await;
    let (leaver, before) = mover(&people, &table).await;
    let seat = before["seat"].as_u64().unwrap() as usize;
    let (mut other, _) = people[(seat + 1) % 4].watch(&table).await;
    let shows = |key: &'static str, value: Value| move |message: &Value| message["room"]["seats"][seat][key] == value;

    drop(leaver.watch(&table).await);
    other.until(shows("presence", json!("reconnecting"))).await;
    site.skip(16);
    let away = other.until(shows("presence", json!("away"))).await;
    assert_eq!(away["room"]["seats"][seat]["replaceable"], false);
    site.skip(170);
    let marked = other.until(shows("stand_in", json!(true))).await["room"]["seats"][seat].take();
    assert_eq!([&marked["bot"], &marked["user"]["id"]], ["normal", &leaver.id]);
    other.expect("update").await;

    let (_back, snapshot) = leaver.watch(&table).await;
    assert_eq!((&snapshot["seat"], &snapshot["room"]["seats"][seat]["bot"]), (&before["seat"], &Value::Null));
    other.until(shows("presence", json!("online"))).await;
}

#[tokio::test]
async fn nobody_gets_a_stand_in_unasked_for_being_away_from_a_slow_solo_or_resumed_game() {
    let site = Site::start().await;
    let people = site.guests::<2>().await;
    let (ann, ben) = (&people[0], &people[1]);
    let slow = Table::of(&people, json!({"game": "snell", "clock": {"turn_seconds": 86_400}})).await;
    let resumed = Table::of(&people, json!({"game": "snell"})).await;
    let solo = Table::of(&people[..1], json!({"game": "snell", "seats": ["me", "bot:easy"]})).await;
    let _waiting = [ben.watch(&slow).await, ben.watch(&resumed).await];
    drop([ann.watch(&slow).await, ann.watch(&solo).await]);
    site.skip(3600);
    let first_seat = async |table| ben.room(table).await["seats"][0].take();
    let [slow, resumed] = [first_seat(&slow).await, first_seat(&resumed).await];
    assert_eq!([&slow["stand_in"], &slow["replaceable"]], [false, false]);
    assert_eq!([&resumed["stand_in"], &resumed["replaceable"]], [false, true]);
    assert_eq!(ann.room(&solo).await["seats"][0]["stand_in"], false);
}

#[tokio::test]
async fn someone_who_is_there_and_never_moves_may_be_replaced_and_takes_the_seat_back_at_will() {
    let site = Site::start().await;
    let people = site.guests::<2>().await;
    let table = Table::of(&people, json!({"game": "snell"})).await;
    let ((mut idler, _), (mut other, _)) = (people[0].watch(&table).await, people[1].watch(&table).await);
    site.skip(3 * 180 + 1);
    other.until(|message| message["room"]["seats"][0]["replaceable"] == true).await;
    people[1].act(&table, "stand-in", json!({"seat": 0})).await.ok();
    idler.expect("update").await;
    people[0].act(&table, "return", json!({})).await.ok();
    assert_eq!(people[1].room(&table).await["seats"][0]["bot"], Value::Null);
}

#[tokio::test]
async fn closing_the_page_is_no_escape_from_the_flag_in_a_duel() {
    let site = Site::start().await;
    let people = site.guests::<2>().await;
    let table = Table::of(&people, json!({"game": "snell", "clock": {"bank_seconds": 600}})).await;
    let _waiting = people[0].watch(&table).await;
    people[0].play_first(&table, 1).await;
    site.skip(300);
    assert_eq!(people[0].act(&table, "stand-in", json!({"seat": 1})).await.refusal(), (409, "too_soon"));
    site.skip(301);
    assert_eq!(people[0].room(&table).await["outcome"]["ranks"], json!([1, 2]));
}

#[tokio::test]
async fn a_turn_that_came_to_a_page_which_then_went_away_is_told_after_all() {
    let site = Site::start().await;
    let people = site.guests::<2>().await;
    let table = Table::of(&people, json!({"game": "snell"})).await;
    let ((mut other, _), sleeping) = (people[0].watch(&table).await, people[1].watch(&table).await);
    people[0].play_first(&table, 1).await;
    let mut elsewhere = people[1].socket().await;
    drop(sleeping);
    other.until(|message| message["room"]["seats"][1]["presence"] == "reconnecting").await;
    site.skip(16);
    elsewhere.expect("notifications").await;
    assert_eq!(notifications(&people[1]).await[0]["table"], table.id);
}
