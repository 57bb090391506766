use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{buy, entries, gold, pay};
use crate::support::{Answer, Caller, Site, Table};

async fn wear(person: &Caller, slot: &str, item: Option<&str>) -> Answer {
    person.call("PUT", &format!("/api/me/looks/{slot}"), json!({ "item": item })).await
}

#[tokio::test]
async fn anyone_can_browse_but_only_an_account_with_the_gold_can_buy() {
    let site = Site::start().await;
    let items = site.stranger().get("/api/shop/items").await.ok()["items"].take();
    assert!(items.as_array().unwrap().len() >= 40);
    let guest = site.guest("Ann").await;
    pay(&site, &guest, 120, "table").await;
    assert_eq!(buy(&guest, "back-tartan").await.refusal(), (403, "account_required"));

    let ann = guest.as_account("Ann").await;
    assert_eq!(buy(&ann, "back-nothing").await.refusal(), (404, "item_not_found"));
    assert_eq!(buy(&ann, "back-koi").await.refusal(), (409, "not_enough_gold"));
    assert_eq!(buy(&ann, "back-tartan").await.ok(), json!({"bought": true, "gold": 20}));
    assert_eq!(buy(&ann, "back-tartan").await.ok(), json!({"bought": false, "gold": 20}));
    assert_eq!(ann.get("/api/shop/items").await.ok()["owned"], json!(["back-tartan"]));
    assert_eq!(ann.get("/api/me/export").await.ok()["shop"]["items"], json!(["back-tartan"]));
}

#[tokio::test]
async fn purchases_at_the_same_moment_neither_overspend_nor_buy_twice() {
    let site = Site::start().await;
    let ann = site.account("Ann").await;
    pay(&site, &ann, 250, "table").await;
    let wanted = ["back-tartan", "table-lagoon", "dice-bone", "icon-teapot"];
    let answers = join_all(wanted.iter().cycle().take(16).map(|item| buy(&ann, item))).await;
    assert_eq!(answers.iter().filter(|answer| answer.json["bought"] == true).count(), 2);
    assert!(answers.iter().all(|answer| answer.status == 200 || answer.refusal() == (409, "not_enough_gold")));
    assert_eq!((entries(&ann).await.len(), gold(&ann).await), (3, 50));
}

#[tokio::test]
async fn an_item_is_worn_only_by_its_owner_and_in_its_slot_and_the_table_sees_it_at_once() {
    let site = Site::start().await;
    let people = [site.account("Ann").await, site.guest("Ben").await];
    let (table, [ann, ben]) = (Table::of(&people, json!({"game": "snell"})).await, people);
    pay(&site, &ann, 1000, "table").await;
    buy(&ann, "pieces-crystal").await.ok();
    assert_eq!(wear(&ben, "pieces", Some("pieces-crystal")).await.refusal(), (403, "not_owned"));
    for (slot, item) in [("back", Some("pieces-crystal")), ("hat", None), ("emotes", None)] {
        assert_eq!(wear(&ann, slot, item).await.refusal(), (400, "wrong_slot"));
    }

    let (mut watching, _) = ben.watch(&table).await;
    wear(&ann, "pieces", Some("pieces-crystal")).await.ok();
    watching.until(|push| push["room"]["seats"][0]["user"]["looks"] == json!({"pieces": "pieces-crystal"})).await;
    wear(&ann, "pieces", None).await.ok();
    assert_eq!(ann.get("/api/me").await.ok()["user"]["looks"], Value::Null);
}

#[tokio::test]
async fn an_icon_covers_the_avatar_until_another_avatar_is_chosen() {
    let site = Site::start().await;
    let ann = site.account("Ann").await;
    pay(&site, &ann, 100, "table").await;
    buy(&ann, "icon-teapot").await.ok();
    ann.call("PUT", "/api/me/avatar/icon", json!({"icon": "fox"})).await.ok();
    wear(&ann, "icon", Some("icon-teapot")).await.ok();
    let user = ann.get("/api/me").await.ok()["user"].take();
    assert_eq!((&user["avatar"], &user["looks"]["icon"]), (&json!("icon:fox"), &json!("icon-teapot")));
    assert_eq!(ann.call("PUT", "/api/me/avatar/icon", json!({"icon": "owl"})).await.ok()["user"]["looks"], Value::Null);
}

#[tokio::test]
async fn a_bought_emote_can_be_sent_once_it_is_in_one_of_eight_slots() {
    let site = Site::start().await;
    let ann = site.account("Ann").await;
    let fill = async |emotes: &str| {
        ann.call("PUT", "/api/me/emotes", json!({"emotes": emotes.split(' ').collect::<Vec<_>>()})).await
    };
    let send = async |emote: &str| ann.post("/api/chat/lobby", json!({ "emote": emote })).await;
    let with_tea = "tea good_luck well_played thanks oops laugh thinking wow";
    assert_eq!(fill(with_tea).await.refusal(), (403, "not_owned"));
    pay(&site, &ann, 150, "table").await;
    buy(&ann, "emotes-table").await.ok();
    assert_eq!(send("tea").await.refusal(), (400, "unknown_emote"));
    for wrong in ["tea", &format!("{with_tea} hello"), &with_tea.replace("wow", "tea")] {
        assert_eq!(fill(wrong).await.refusal(), (400, "bad_emotes"));
    }

    fill(with_tea).await.ok();
    let sent = send("tea").await.ok();
    assert_eq!((&sent["emote"], &sent["from"]["looks"]), (&json!("tea"), &Value::Null));
    send("hello").await.ok();
    assert_eq!(send("trophy").await.refusal(), (400, "unknown_emote"));
}

#[tokio::test]
async fn an_operator_adjusts_a_balance_once_with_a_reason_that_is_logged() {
    let site = Site::start().await;
    let (ann, olga) = (site.account("Ann").await, site.operator("Olga").await);
    let adjust = async |by: &Caller, user: &str, amount: i64, reason: &str| {
        by.post("/api/console/adjustments", json!({"user": user, "amount": amount, "reason": reason, "key": "k-1"}))
            .await
    };
    assert_eq!(adjust(&ann, &ann.id, 300, "Why not").await.status, 403);
    for path in ["orders", "adjustments", "gold/Olga"] {
        assert_eq!(ann.get(&format!("/api/console/{path}")).await.status, 403);
    }
    assert_eq!(adjust(&olga, &ann.id, 300, " ").await.refusal(), (400, "reason_required"));
    assert_eq!(adjust(&olga, "nobody", 300, "Prize").await.refusal(), (404, "user_not_found"));
    for amount in [0, 1_000_001, i64::MIN] {
        assert_eq!(adjust(&olga, &ann.id, amount, "Prize").await.refusal(), (400, "bad_amount"));
    }
    for _ in 0..2 {
        adjust(&olga, &ann.id, 300, "Club prize").await.ok();
    }

    let held = olga.get("/api/console/gold/ann").await.ok();
    assert_eq!((&held["balance"], &held["entries"][0]["note"]), (&json!(300), &json!("Club prize")));
    let log = olga.get("/api/console/adjustments").await.ok()["adjustments"].take();
    assert_eq!(log.as_array().unwrap().len(), 1);
    assert_eq!((&log[0]["operator"]["name"], &log[0]["person"]["name"]), (&json!("Olga"), &json!("Ann")));
}
