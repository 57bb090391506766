//! Chat, and who hears it.

use parlor_base::Limits;
use serde_json::{Value, json};

use crate::friends::{befriend, relate};
use crate::support::{Answer, Caller, PASSWORD, Site, Socket, Table};

pub async fn say(me: &Caller, channel: &str, text: &str) -> Answer {
    me.post(&format!("/api/chat/{channel}"), json!({ "text": text })).await
}

pub async fn texts(me: &Caller, channel: &str) -> Vec<Value> {
    let history = me.get(&format!("/api/chat/{channel}")).await.ok();
    history["messages"].as_array().unwrap().iter().map(|message| message["text"].clone()).collect()
}

pub async fn follow(me: &Caller, channels: &[&str]) -> Socket {
    let mut socket = me.socket().await;
    for channel in channels {
        socket.send(json!({"type": "follow", "channel": channel, "on": true})).await;
    }
    socket.drain().await;
    socket
}

#[tokio::test]
async fn all_read_the_lobby_and_accounts_write_there_in_text_or_emotes() {
    let site = Site::with(|parts| parts.community.filtered_words = vec!["darn".into()]).await;
    let (ann, guest) = (site.account("Ann").await, site.guest("Gus").await);
    let mut visitor = follow(&site.stranger(), &["lobby"]).await;
    assert_eq!(say(&guest, "lobby", "hello").await.refusal(), (403, "account_required"));
    assert_eq!(say(&ann, "lobby", &"字".repeat(501)).await.refusal(), (400, "too_long"));
    assert_eq!(say(&ann, "lobby", " \u{202e}\n").await.refusal(), (400, "empty_message"));
    assert_eq!(say(&ann, "attic", "hello").await.refusal(), (400, "bad_request"));

    say(&ann, "lobby", " <b>Darn</b>'; -- ").await.ok();
    let heard = visitor.expect("chat").await;
    assert_eq!(
        [&heard["channel"], &heard["message"]["from"]["name"], &heard["message"]["text"]],
        ["lobby", "Ann", "<b>****</b>'; --"]
    );
    ann.post("/api/chat/lobby", json!({"emote": "well_played"})).await.ok();
    assert_eq!(visitor.expect("chat").await["message"]["emote"], "well_played");
    say(&ann, "lobby", &"字".repeat(500)).await.ok();
    assert_eq!(texts(&guest, "lobby").await.len(), 3);
}

#[tokio::test]
async fn a_flood_is_slowed() {
    let site = Site::with(|parts| parts.limits = Limits::On).await;
    let ann = site.account("Ann").await;
    let answers = futures_util::future::join_all((0..30).map(|_| say(&ann, "lobby", "again"))).await;
    assert!(answers.iter().any(|answer| answer.refusal() == (429, "rate_limited")));
}

#[tokio::test]
async fn players_hear_spectators_only_once_the_game_is_over_and_outsiders_hear_nothing() {
    let site = Site::start().await;
    let [ann, ben, spectator, outsider] = site.guests().await;
    let table = Table::of(&[ann.clone(), ben.clone()], json!({"game": "snell"})).await;
    spectator.join(&table).await.ok();
    let channel = format!("table:{}", table.id);
    let [mut player, mut watching, mut prying] =
        [follow(&ann, &[&channel]).await, follow(&spectator, &[&channel]).await, follow(&outsider, &[&channel]).await];

    let aside = say(&spectator, &channel, "fire east").await.ok();
    ben.act(&table, "chat", json!({"text": "good luck"})).await.ok();
    assert_eq!(player.expect("chat").await["message"]["text"], "good luck");
    assert_eq!(watching.expect("chat").await["message"]["aside"], true);
    let history = ann.get(&table.path("/chat")).await.ok();
    assert_eq!((history["messages"].as_array().unwrap().len(), &history["unread"]), (1, &json!(1)));
    assert_eq!(ann.post("/api/reports", json!({"message": aside["id"]})).await.refusal(), (404, "message_not_found"));
    assert_eq!(outsider.get(&table.path("/chat")).await.refusal(), (404, "table_not_found"));
    assert_eq!(say(&outsider, &channel, "hello").await.refusal(), (404, "table_not_found"));
    assert!(prying.drain().await.is_empty());

    ann.act(&table, "resign", json!({})).await.ok();
    assert_eq!(texts(&ann, &channel).await, ["fire east", "good luck"]);
}

#[tokio::test]
async fn friends_talk_with_history_in_pages_and_unread_counts() {
    let site = Site::start().await;
    let (ann, ben) = (site.account("Ann").await, site.account("Ben").await);
    let (to_ann, to_ben) = (format!("friend:{}", ann.id), format!("friend:{}", ben.id));
    assert_eq!(say(&ann, &to_ben, "hello").await.refusal(), (403, "not_friends"));
    befriend(&ann, &ben).await;
    let mut socket = ben.socket().await;
    for number in 0..52 {
        say(&ann, &to_ben, &number.to_string()).await.ok();
    }
    assert_eq!(socket.expect("chat").await["channel"], to_ann);
    let unread = async |me: &Caller| me.get("/api/friends").await.ok()["friends"][0]["unread"].take();
    assert_eq!([unread(&ann).await, unread(&ben).await], [0, 52]);

    let page = ben.get(&format!("/api/chat/{to_ann}")).await.ok();
    assert_eq!((&page["more"], &page["messages"][49]["text"]), (&json!(true), &json!("51")));
    assert_eq!(
        texts(&ben, &format!("{to_ann}?before={}", page["messages"][0]["id"].as_str().unwrap())).await,
        ["0", "1"]
    );
    ben.post(&format!("/api/chat/{to_ann}/read"), json!({})).await.ok();
    say(&ann, &to_ben, "one more").await.ok();
    assert_eq!(unread(&ben).await, 1);
}

#[tokio::test]
async fn a_guests_words_and_the_blocks_against_them_follow_them_into_an_account_and_go_when_it_does() {
    let site = Site::start().await;
    let [ann, guest] = site.guests().await;
    let account = site.account("Ben").await;
    let table = Table::of(&[ann.clone(), guest.clone()], json!({"game": "snell", "visibility": "public"})).await;
    let channel = format!("table:{}", table.id);
    say(&guest, &channel, "hello").await.ok();
    relate(&ann, "PUT", "blocks", &guest).await.ok();

    let ben = guest.signed_in_by(guest.sign_in("Ben", PASSWORD).await);
    assert_eq!((ben.state(&table).await["seat"].take(), &ben.id), (json!(1), &account.id));
    assert_eq!(ann.get("/api/friends").await.ok()["blocked"][0]["name"], "Ben");
    assert_eq!(ben.get("/api/me/export").await.ok()["community"]["messages"][0]["text"], "hello");
    ben.call("DELETE", "/api/me", json!({"password": PASSWORD})).await.ok();
    assert!(texts(&site.stranger(), &channel).await.is_empty());
}
