//! The socket: snapshots, numbered updates, presence, and actions.

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::support::{Site, Table};

/// Applies a view's patch, as a client does.
pub fn apply(view: &mut Value, patch: &Value) {
    match patch {
        Value::Object(parts) => parts.iter().for_each(|(key, part)| match key.parse::<usize>() {
            Ok(index) if view.is_array() => apply(&mut view[index], part),
            _ => apply(&mut view[key], part),
        }),
        Value::Array(whole) => *view = whole[0].clone(),
        scalar => *view = scalar.clone(),
    }
}

/// Brings a snapshot up to date with some messages, asserting that their numbers have no gap.
pub fn follow(snapshot: &mut Value, messages: &[Value]) {
    for update in messages.iter().filter(|message| message["type"] == "update") {
        let mut seq = snapshot["seq"].as_u64().unwrap();
        for frame in update["frames"].as_array().unwrap() {
            seq += frame["events"].as_array().unwrap().len() as u64;
            apply(&mut snapshot["view"], &frame["patch"]);
        }
        assert_eq!(update["seq"], seq);
        snapshot["seq"] = seq.into();
    }
}

#[tokio::test]
async fn the_end_of_a_hand_is_a_frame_of_its_own_before_the_next_deal() {
    let site = Site::start().await;
    let ann = [site.guest("Ann").await];
    let table = Table::of(&ann, json!({"game": "hearts", "options": {"hands": 2}, "seats": vec!["me"; 4]})).await;
    let (mut socket, _) = ann[0].watch(&table).await;
    table.play_out(&ann).await;
    let turn_of_hands = socket.until(|message| message["frames"][1].is_object()).await;
    let kinds = |frame: usize| turn_of_hands["frames"][frame]["events"].as_array().unwrap().iter().map(|e| &e["type"]);
    assert_eq!(kinds(0).next_back().unwrap(), "hand_scored");
    assert_eq!(kinds(1).collect::<Vec<_>>(), ["dealt", "holding"]);
}

#[tokio::test]
async fn a_socket_that_asks_for_packing_gets_the_same_updates_in_under_half_the_bytes() {
    let site = Site::start().await;
    let people = site.guests().await;
    let table = Table::hearts(&people).await;
    assert_eq!(people[0].socket_with("?pack=zip").await.err(), Some(400));
    let (mut plain, _) = people[0].watch(&table).await;
    let mut packed = people[0].socket_with("?pack=lz4").await.unwrap();
    packed.send(json!({"type": "watch", "table": table.id})).await;
    packed.expect("snapshot").await;
    table.play_out(&people).await;

    let (mut texts, mut sent) = (Vec::new(), 0);
    for update in plain.drain().await.into_iter().filter(|message| message["type"] == "update") {
        let block = packed.next_binary().await;
        let earlier = &texts[texts.len().saturating_sub(384)..];
        let text = lz4_flex::block::decompress_size_prepended_with_dict(&block, earlier).unwrap();
        assert_eq!(serde_json::from_slice::<Value>(&text).unwrap(), update);
        texts.extend(text);
        sent += block.len();
    }
    assert!(sent > 0 && sent * 2 < texts.len(), "{sent} of {}", texts.len());
}

/// Field scenario: sleeping phone.
#[tokio::test]
async fn a_page_that_comes_back_gets_its_seat_and_just_the_events_that_it_missed() {
    let site = Site::start().await;
    let people = site.guests().await;
    let table = Table::hearts(&people).await;
    let (_silent, before) = people[2].watch(&table).await;
    people[0].play_first(&table, 3).await;
    people[3].play_first(&table, 3).await;

    let mut socket = people[2].socket().await;
    socket.send(json!({"type": "watch", "table": table.id, "since": before["seq"]})).await;
    let after = socket.expect("snapshot").await;
    assert_eq!(after["events"], json!([{"type": "passed", "seat": 0}, {"type": "passed", "seat": 3}]));
    assert_eq!([&after["seat"], &after["decision"]], [&json!(2), &before["decision"]]);
}

/// Field scenario: two devices.
#[tokio::test]
async fn two_devices_both_stay_current_and_the_player_is_absent_only_when_both_are_gone() {
    let site = Site::start().await;
    let people = site.guests().await;
    let (table, ann) = (Table::hearts(&people).await, &people[0]);
    let mut devices = [ann.watch(&table).await, ann.watch(&table).await];
    let (mut ben, _) = people[1].watch(&table).await;
    for (id, (socket, snapshot)) in devices.iter_mut().enumerate() {
        let mut action = ann.first_moves(&table, 1).await;
        action["type"] = json!("move");
        socket.send(json!({"type": "act", "id": id, "table": table.id, "action": action})).await;
        let messages = socket.drain().await;
        follow(snapshot, &messages);
        assert_eq!(messages.last().unwrap(), &json!({"type": "reply", "id": id, "result": {"seq": snapshot["seq"]}}));
    }
    let [(laptop, _), (mut phone, mut seen)] = devices;
    drop(laptop);
    ann.play_first(&table, 1).await;
    follow(&mut seen, &phone.drain().await);
    assert_eq!(seen["view"], ann.state(&table).await["view"]);

    let shows_absence = |message: &Value| message["room"]["seats"][0]["online"] == false;
    assert!(!ben.drain().await.iter().any(shows_absence));
    drop(phone);
    ben.until(shows_absence).await;
}

#[tokio::test]
async fn watching_again_as_another_seat_replaces_the_first_watch() {
    let site = Site::start().await;
    let ann = site.guest("Ann").await;
    let table = ann.open(json!({"game": "hearts", "seats": vec!["me"; 4], "start": true})).await;
    let (mut socket, _) = ann.watch(&table).await;
    socket.send(json!({"type": "watch", "table": table.id, "seat": 1})).await;
    assert_eq!(socket.expect("snapshot").await["seat"], 1);
    ann.play_first(&table, 3).await;
    let updates: Vec<_> = socket.drain().await.into_iter().filter(|message| message["type"] == "update").collect();
    assert_eq!((updates.len(), &updates[0]["frames"][0]["events"]), (1, &json!([{"type": "passed", "seat": 0}])));
}

#[tokio::test]
async fn the_lobby_and_my_list_announce_their_changes() {
    let site = Site::start().await;
    let people = site.guests().await;
    let (mut visitor, mut ben) = (site.stranger().socket().await, people[1].socket().await);
    visitor.send(json!({"type": "lobby", "on": true})).await;
    visitor.drain().await;
    Table::hearts(&people).await;
    visitor.expect("lobby").await;
    ben.expect("mine").await;
}

#[tokio::test]
async fn a_bad_message_is_refused_and_only_an_oversized_one_ends_the_socket() {
    let site = Site::start().await;
    let mut socket = site.stranger().socket().await;
    for (message, id, code) in [
        (json!("{"), Value::Null, "bad_request"),
        (json!({"type": "act", "id": 7, "table": "x", "action": {"type": "dance"}}), json!(7), "bad_request"),
        (json!({"type": "act", "id": 8, "table": "x", "action": {"type": "start"}}), json!(8), "signed_out"),
        (json!({"type": "watch", "table": "x"}), Value::Null, "table_not_found"),
    ] {
        socket.send(message).await;
        let refusal = socket.expect("refused").await;
        assert_eq!((&refusal["id"], &refusal["error"]["code"]), (&id, &json!(code)));
    }
    socket.send("x".repeat(70_000)).await;
    assert_eq!(socket.next().await, None);
}

#[tokio::test]
async fn pings_and_closes_are_answered_between_messages_of_any_length() {
    let site = Site::start().await;
    let mut socket = site.stranger().socket().await;
    for length in [0, 200, 300, 60_000] {
        socket.send(format!(r#"{{"type":"ping"{}}}"#, " ".repeat(length))).await;
        socket.expect("pong").await;
        assert_eq!(socket.control(Message::Ping("there?".into())).await, Message::Pong("there?".into()));
    }
    assert!(socket.control(Message::Close(None)).await.is_close());
}
