//! Blocks, reports, and what moderators can do.

use serde_json::{Value, json};

use crate::chat::{follow, say, texts};
use crate::friends::{befriend, counts, notifications, relate};
use crate::games::every_game;
use crate::support::{Answer, Caller, PASSWORD, Site, Table};

async fn sanction(staff: &Caller, whom: &Caller, measure: Value) -> Answer {
    staff.post("/api/moderation/sanctions", json!({"user": whom.id, "measure": measure, "reason": "rude"})).await
}

/// Field scenario: block.
#[tokio::test]
async fn nothing_of_a_blocked_persons_arrives_chat_off_gets_no_chat_and_a_report_leads_to_a_mute() {
    let site = Site::start().await;
    let (a, b, c, olga) =
        (site.account("Ann").await, site.account("Ben").await, site.account("Cyd").await, site.operator("Olga").await);
    befriend(&a, &b).await;
    befriend(&c, &b).await;
    let mut channels = vec!["lobby".to_owned()];
    for table in every_game(&[a.clone(), b.clone(), c.clone(), olga.clone()], json!({})).await {
        // At a table for two, as a spectator.
        c.join(&table).await.ok();
        channels.push(format!("table:{}", table.id));
    }
    let waiting = b.open(json!({"game": "snell", "seats": ["me", "open"]})).await;
    let rude = say(&b, "lobby", "rude").await.ok();
    a.post("/api/reports", json!({"message": rude["id"], "reason": "see"})).await.ok();
    relate(&a, "PUT", "blocks", &b).await.ok();
    c.call("PATCH", "/api/me/community", json!({"chat": false})).await.ok();
    let channels: Vec<_> = channels.iter().map(String::as_str).collect();
    let (deaf, mut own) = ([follow(&a, &channels).await, follow(&c, &channels).await], follow(&b, &channels).await);

    for channel in &channels {
        say(&b, channel, "more").await.ok();
        own.until(|message| message["message"]["text"] == "more").await;
        assert!(texts(&a, channel).await.is_empty() && texts(&c, channel).await.is_empty());
    }
    assert_eq!(say(&b, &format!("friend:{}", a.id), "hey").await.refusal(), (403, "not_friends"));
    assert_eq!(say(&b, &format!("friend:{}", c.id), "hey").await.refusal(), (409, "chat_unavailable"));
    assert_eq!(say(&c, "lobby", "hey").await.refusal(), (403, "chat_off"));
    assert_eq!(
        b.post("/api/invitations", json!({"friend": a.id, "table": waiting.id})).await.refusal(),
        (403, "not_friends")
    );
    relate(&b, "PUT", "friends", &a).await.ok();
    assert_eq!(counts(&a).await, [0; 3]);
    assert!(notifications(&a).await.iter().all(|note| note["from"].is_null()));
    for mut socket in deaf {
        assert!(socket.drain().await.iter().all(|message| message["type"] != "chat"));
    }

    assert_eq!(notifications(&olga).await[0]["kind"], "report");
    let report = olga.get("/api/moderation").await.ok()["reports"][0].take();
    assert_eq!([&report["reporter"]["name"], &report["subject"]["name"], &report["quote"]], ["Ann", "Ben", "rude"]);
    sanction(&olga, &b, json!({"type": "mute", "minutes": 60})).await.ok();
    assert_eq!(say(&b, channels[1], "still").await.refusal(), (403, "muted"));
    site.skip(3601);
    say(&b, channels[1], "sorry").await.ok();
}

#[tokio::test]
async fn a_moderator_removes_and_bans_within_their_rank_and_all_of_it_is_logged() {
    let site = Site::start().await;
    let (ben, mia, olga) = (site.account("Ben").await, site.account("Mia").await, site.operator("Olga").await);
    let ban = json!({"type": "ban"});
    assert_eq!(sanction(&mia, &ben, ban.clone()).await.refusal(), (403, "not_a_moderator"));
    assert_eq!(mia.get("/api/moderation/log").await.refusal(), (403, "not_a_moderator"));
    let promote = json!({"type": "appoint", "role": "moderator"});
    sanction(&olga, &mia, promote.clone()).await.ok();
    assert_eq!(sanction(&mia, &olga, ban.clone()).await.refusal(), (403, "outranked"));
    assert_eq!(sanction(&mia, &ben, promote).await.refusal(), (403, "outranked"));

    let mut reader = follow(&site.stranger(), &["lobby"]).await;
    let id = say(&ben, "lobby", "spam").await.ok()["id"].take();
    mia.call("DELETE", &format!("/api/moderation/messages/{}", id.as_str().unwrap()), json!({})).await.ok();
    assert_eq!(reader.expect("chat_removed").await["id"], id);
    assert!(texts(&ben, "lobby").await.is_empty());

    let table = Table::of(&[ben.clone(), mia.clone()], json!({"game": "snell"})).await;
    let mut socket = ben.socket().await;
    sanction(&mia, &ben, ban).await.ok();
    socket.expect("revoked").await;
    assert_eq!(mia.room(&table).await["outcome"]["ranks"], json!([2, 1]));
    assert_eq!(site.stranger().sign_in("Ben", PASSWORD).await.refusal(), (403, "banned"));
    sanction(&olga, &ben, json!({"type": "unban"})).await.ok();
    site.stranger().sign_in("Ben", PASSWORD).await.ok();

    let log = mia.get("/api/moderation/log").await.ok()["entries"].take();
    let deeds: Vec<_> = log.as_array().unwrap().iter().map(|entry| entry["deed"].as_str().unwrap()).collect();
    assert_eq!(deeds, ["unban", "ban", "remove_message", "make_moderator", "make_operator"]);
    assert_eq!([&log[1]["actor"]["name"], &log[1]["subject"]["name"], &log[1]["note"]], ["Mia", "Ben", "rude"]);
}
