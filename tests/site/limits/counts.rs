//! Each text and count is taken at its limit, and refused just past it by a message that gives the limit.

use serde_json::{Value, json};

use crate::support::{Answer, Caller, Site, Table};

#[track_caller]
fn assert_names(answer: &Answer, limit: usize, what: &str) {
    let is_clear = (400..500).contains(&answer.status) && answer.message().contains(&limit.to_string());
    assert!(is_clear, "{what} past {limit}: {} {}", answer.status, answer.text());
}

#[tokio::test]
async fn a_text_is_counted_in_characters_and_refused_one_past_its_limit() {
    let site = Site::start().await;
    let (ann, olga, guest) = (site.account("Ann").await, site.operator("Olga").await, site.guest("Ben").await);
    let table = ann.open(json!({"game": "euchre", "seats": ["me", "open", "open", "open"]})).await;
    let cup = json!({"name": "TEXT", "game": "snell", "format": "swiss", "clock": {"turn_seconds": 60}});
    let (sanction, gift) = (
        json!({"user": guest.id, "measure": {"type": "unmute"}, "reason": "TEXT"}),
        json!({"user": ann.id, "amount": 1, "reason": "TEXT", "key": "once"}),
    );
    let cases: [(&Caller, &str, &str, Value, usize); 13] = [
        (&guest, "PATCH", "/api/me", json!({"name": "TEXT"}), 24),
        (&ann, "PATCH", "/api/me", json!({"name": "TEXT"}), 20),
        (&site.stranger(), "POST", "/api/accounts", json!({"username": "Cyd", "password": "TEXT"}), 128),
        (&ann, "POST", "/api/tokens", json!({"name": "TEXT"}), 40),
        (&ann, "POST", &table.path("/team-name"), json!({"team": 0, "name": "TEXT"}), 24),
        (&ann, "POST", "/api/chat/lobby", json!({"text": "TEXT"}), 500),
        (&ann, "POST", "/api/reports", json!({"user": guest.id, "reason": "TEXT"}), 500),
        (&ann, "POST", "/api/tournaments", cup, 60),
        (&ann, "POST", "/api/maps", crate::maps::strip("TEXT", 6), 64),
        (&olga, "POST", "/api/moderation/sanctions", sanction, 500),
        (&olga, "PUT", "/api/console/announcement", json!({"en": "TEXT"}), 500),
        (&olga, "POST", "/api/console/invitations", json!({"hours": 1, "note": "TEXT"}), 500),
        (&olga, "POST", "/api/console/adjustments", gift, 500),
    ];
    for (person, method, path, body, limit) in cases {
        let send = async |length: usize| {
            let text: String = ('一'..).take(length).collect();
            person.send(method, path, body.to_string().replace("TEXT", &text).as_bytes()).await.unwrap()
        };
        assert_names(&send(limit + 1).await, limit, path);
        send(limit).await.ok();
    }
}

#[tokio::test]
async fn one_thing_too_many_is_refused() {
    let site = Site::start().await;
    let people = [site.account("Ann").await, site.guest("Ben").await];
    let (table, ann) = (Table::of(&people, json!({"game": "snell"})).await, &people[0]);
    for _ in 0..20 {
        ann.post("/api/tokens", json!({"name": "Bot"})).await.ok();
    }
    assert_names(&ann.post("/api/tokens", json!({"name": "Bot"})).await, 20, "tokens");

    let mut chain = ann.first_moves(&table, 1).await;
    chain["then"] = json!(vec![&chain["move"]; 128]);
    assert_names(&ann.act(&table, "moves", chain).await, 128, "moves in a request");
    let record = json!({"game": "snell", "players": 2, "moves": vec![(0, "pass"); 20_001]});
    assert_names(&ann.post("/api/records", record).await, 20_000, "moves in a record");

    let mut socket = ann.socket().await;
    for channel in 0..=32 {
        socket.send(json!({"type": "follow", "channel": format!("table:{channel}"), "on": true})).await;
    }
    let refusals: Vec<_> = socket.drain().await.into_iter().filter(|message| message["type"] == "refused").collect();
    assert!(matches!(&refusals[..], [one] if one["error"]["code"] == "too_many_watches"), "{refusals:?}");
}
