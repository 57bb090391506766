//! Friends, presence and invitations.

use serde_json::{Value, json};

use crate::support::{Answer, Caller, Site, Table};

pub async fn relate(me: &Caller, method: &str, list: &str, other: &Caller) -> Answer {
    me.call(method, &format!("/api/{list}/{}", other.id), json!({})).await
}

pub async fn befriend(one: &Caller, two: &Caller) {
    relate(one, "PUT", "friends", two).await.ok();
    relate(two, "PUT", "friends", one).await.ok();
}

pub async fn notifications(me: &Caller) -> Vec<Value> {
    serde_json::from_value(me.get("/api/notifications").await.ok()["notifications"].take()).unwrap()
}

/// The number of friends, incoming requests and outgoing requests.
pub async fn counts(me: &Caller) -> [usize; 3] {
    let circle = me.get("/api/friends").await.ok();
    ["friends", "incoming", "outgoing"].map(|list| circle[list].as_array().unwrap().len())
}

#[tokio::test]
async fn a_friend_is_found_asked_declined_accepted_and_removed() {
    let site = Site::start().await;
    let (ann, ben, guest) = (site.account("Ann").await, site.account("Benno").await, site.guest("Bea").await);
    assert_eq!(ann.get("/api/people?name=%20bE").await.ok()["people"], json!([{"id": ben.id, "name": "Benno"}]));
    assert_eq!(ann.get("/api/people?name=%25").await.ok()["people"], json!([]));
    assert_eq!(relate(&guest, "PUT", "friends", &ann).await.refusal(), (403, "account_required"));
    assert_eq!(relate(&ann, "PUT", "friends", &guest).await.refusal(), (409, "not_an_account"));
    assert_eq!(relate(&ann, "PUT", "friends", &ann).await.refusal(), (400, "that_is_you"));

    for _ in 0..2 {
        relate(&ann, "PUT", "friends", &ben).await.ok();
    }
    assert_eq!((counts(&ann).await, counts(&ben).await, notifications(&ben).await.len()), ([0, 0, 1], [0, 1, 0], 1));
    relate(&ben, "DELETE", "friends", &ann).await.ok();
    assert_eq!((counts(&ann).await, counts(&ben).await, notifications(&ben).await.len()), ([0; 3], [0; 3], 0));

    befriend(&ann, &ben).await;
    assert_eq!((counts(&ann).await, &notifications(&ann).await[0]["kind"]), ([1, 0, 0], &json!("friend_accepted")));
    relate(&ann, "DELETE", "friends", &ben).await.ok();
    assert_eq!(counts(&ben).await, [0; 3]);
}

#[tokio::test]
async fn friends_see_each_other_come_and_go() {
    let site = Site::start().await;
    let (ann, ben) = (site.account("Ann").await, site.account("Ben").await);
    befriend(&ann, &ben).await;
    let mut watching = ann.socket().await;
    let online = async || ann.get("/api/friends").await.ok()["friends"][0]["online"].take();
    let there = ben.socket().await;
    watching.expect("friends").await;
    assert_eq!(online().await, true);
    drop(there);
    watching.expect("friends").await;
    assert_eq!(online().await, false);
}

#[tokio::test]
async fn an_invitation_opens_a_private_table_and_is_used_up_by_joining_either_way() {
    let site = Site::start().await;
    let (ann, ben, cy) = (site.account("Ann").await, site.account("Ben").await, site.account("Cyd").await);
    befriend(&ann, &ben).await;
    let invite = async |friend: &Caller, table: &Table| {
        ann.post("/api/invitations", json!({"friend": friend.id, "table": table.id})).await
    };
    let duel = json!({"game": "snell", "seats": ["me", "open"]});
    let (first, second, foreign) = (ann.open(duel.clone()).await, ann.open(duel.clone()).await, cy.open(duel).await);
    assert_eq!(invite(&cy, &first).await.refusal(), (403, "not_friends"));
    assert_eq!(invite(&ben, &foreign).await.refusal(), (404, "table_not_found"));

    invite(&ben, &first).await.ok();
    let invitation = notifications(&ben).await.remove(0);
    assert_eq!([&invitation["kind"], &invitation["from"]["name"], &invitation["game"]], ["invitation", "Ann", "snell"]);
    let accept = format!("/api/invitations/{}/accept", invitation["id"].as_str().unwrap());
    assert_eq!(cy.post(&accept, json!({})).await.refusal(), (404, "invitation_gone"));
    assert_eq!(ben.post(&accept, json!({})).await.ok(), json!({"id": first.id, "seat": 1}));
    ben.act(&first, "leave", json!({})).await.ok();
    assert_eq!(ben.post(&accept, json!({})).await.refusal(), (404, "invitation_gone"));

    invite(&ben, &second).await.ok();
    let mut socket = ben.socket().await;
    ben.join(&second).await.ok();
    socket.expect("notifications").await;
    ben.act(&second, "leave", json!({})).await.ok();
    assert!(notifications(&ben).await.is_empty());
}
