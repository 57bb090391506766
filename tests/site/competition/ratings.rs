use serde_json::{Value, json};

use super::{accounts, beat, ranked, rate};
use crate::games::short;
use crate::support::{PASSWORD, Site, Table, eventually, mover};

#[tokio::test]
async fn every_game_against_bots_moves_the_casual_rating_and_the_boards_of_that_level() {
    let site = Site::start().await;
    let ann = accounts::<1>(&site).await;
    for game in ann[0].get("/api/games").await.ok().as_array().unwrap() {
        let (id, mut seats) =
            (game["id"].as_str().unwrap(), vec!["bot:easy"; game["players"]["min"].as_u64().unwrap() as usize]);
        seats[0] = "me";
        let table = Table::of(&ann, json!({"game": id, "options": short(game), "seats": seats})).await;
        if game["can_resign"] == true {
            ann[0].act(&table, "resign", json!({})).await.ok();
        }
        table.play_out(&ann).await;
        site.settled().await;
        let (rating, at_table) = (ann[0].rating(id, "casual").await, ann[0].get(&table.path("/ratings")).await.ok());
        assert!(rating["games"] == 1 && rating["provisional"] == true, "{id}");
        assert_eq!(at_table["seats"][0]["change"], rating["rating"].as_i64().unwrap() - 1500, "{id}");
        assert_eq!([&at_table["pool"], &at_table["seats"][1]], [&json!("casual"), &Value::Null]);
        assert_eq!(ann[0].rating(id, "ranked").await, Value::Null);

        let ranks: Vec<u8> = serde_json::from_value(ann[0].room(&table).await["outcome"]["ranks"].take()).unwrap();
        let won = ranks[0] == 1 && ranks.iter().any(|&rank| rank > 1);
        assert!(!won || rating["rating"].as_i64() > Some(1500), "{id}");
        for (against, listed) in [("easy", won), ("bots", won), ("hard", false), ("online", false)] {
            let board = ann[0].get(&format!("/api/leaderboards/{id}?by=wins&against={against}")).await.ok();
            assert_eq!(board["me"].is_object(), listed, "{id} against {against}");
        }
    }
}

#[tokio::test]
async fn a_ranked_game_shows_its_players_ratings_and_then_their_changes() {
    let site = Site::start().await;
    let people = accounts::<2>(&site).await;
    let [ann, ben] = &people;
    rate(&site, ben, "snell", 1700).await;
    let table = ranked(&people, json!({"game": "snell", "pace": "blitz"})).await;
    let seats = [ann.seat(&table).await, ben.seat(&table).await];
    let shown = async || {
        let ratings = site.stranger().get(&table.path("/ratings")).await.ok();
        json!(seats.map(|seat| ["rating", "provisional", "change"].map(|key| ratings["seats"][seat][key].clone())))
    };
    assert_eq!(shown().await, json!([[1500, true, null], [1700, false, null]]));
    assert_eq!(ann.act(&table, "vote", json!({"motion": "pause", "agree": true})).await.status, 409);
    ben.act(&table, "resign", json!({})).await.ok();
    site.settled().await;
    assert_eq!(shown().await, json!([[1804, true, 304], [1690, false, -10]]));

    let history = site.stranger().get(&format!("/api/people/{}/ratings/snell", ann.id)).await.ok()["points"].take();
    assert_eq!([&history[0]["rating"], &history[0]["change"], &history[1]], [&json!(1804), &json!(304), &Value::Null]);
    assert_eq!(ann.rating("snell", "casual").await, Value::Null);
    assert_eq!(ann.get("/api/people/nobody/ratings").await.refusal(), (404, "user_not_found"));
    assert_eq!(site.stranger().get(&beat(ann, ben).await.path("/ratings")).await.refusal(), (404, "table_not_found"));
}

#[tokio::test]
async fn the_leaver_of_a_ranked_game_comes_last_whatever_their_bot_achieves() {
    let site = Site::start().await;
    let people = accounts::<2>(&site).await;
    let [ann, ben] = &people;
    let table = ranked(&people, json!({"game": "gems", "pace": "long"})).await;
    ann.act(&table, "leave", json!({})).await.ok();
    table.play_out(&people[1..]).await;
    site.settled().await;
    assert_eq!(ben.room(&table).await["outcome"]["ranks"][ben.seat(&table).await], 1);
    assert_eq!(ann.rating("gems", "ranked").await["rating"], 1338);
    assert_eq!(ben.rating("gems", "ranked").await["rating"], 1662);
}

#[tokio::test]
async fn a_player_who_has_a_stand_in_cannot_be_robbed_by_abandoning_or_beaten_by_resigning() {
    let site = Site::start().await;
    let people = accounts::<2>(&site).await;
    let table = ranked(&people, json!({"game": "eras", "pace": "long", "division": "acw"})).await;
    let (away, _) = mover(&people, &table).await;
    let (seat, other) = (away.seat(&table).await, people.iter().find(|person| person.id != away.id).unwrap());
    let (mut socket, _) = other.watch(&table).await;
    site.skip(181);
    socket.until(|message| message["room"]["seats"][seat]["stand_in"] == true).await;

    other.act(&table, "vote", json!({"motion": "abandon", "agree": true})).await.ok();
    assert_eq!(other.room(&table).await["proposal"]["waiting_for"], json!([seat]));
    other.act(&table, "resign", json!({})).await.ok();
    site.settled().await;
    assert_eq!(away.rating("eras", "ranked").await["rating"], 1662);
    assert_eq!(other.rating("eras", "ranked").await["rating"], 1338);
}

#[tokio::test]
async fn a_game_against_bots_that_its_options_cut_short_moves_no_rating_and_no_board() {
    let site = Site::start().await;
    let ann = accounts::<1>(&site).await;
    for options in [json!({"round_limit": 1}), json!({"round_limit": 2, "victory": ["threshold"], "threshold": 1})] {
        let table = Table::of(&ann, json!({"game": "eras", "options": options, "seats": ["me", "bot:easy"]})).await;
        table.play_out(&ann).await;
    }
    site.settled().await;
    assert_eq!(site.column("SELECT table_id FROM results").await.len(), 2);
    assert!(site.column("SELECT user_id FROM ratings UNION SELECT user_id FROM leaders").await.is_empty());
}

#[tokio::test]
async fn in_ranked_play_a_first_move_that_never_comes_loses_on_time() {
    let site = Site::start().await;
    let people = accounts::<2>(&site).await;
    let table = ranked(&people, json!({"game": "snell", "pace": "blitz"})).await;
    assert_eq!(people[0].state(&table).await["clocks"]["running"], json!([0]));
    site.skip(181);
    let outcome = eventually(async || Some(people[0].room(&table).await["outcome"].take()).filter(Value::is_object));
    assert_eq!(outcome.await["ranks"], json!([2, 1]));
}

#[tokio::test]
async fn partners_win_and_lose_together() {
    let site = Site::start().await;
    let people = site.guests::<4>().await;
    let table = Table::of(&people, json!({"game": "euchre", "options": {"hands": 1, "stick_the_dealer": true}})).await;
    table.play_out(&people).await;
    site.settled().await;
    let seats = people[0].get(&table.path("/ratings")).await.ok()["seats"].take();
    let changes = [0, 1, 2, 3].map(|seat| seats[seat]["change"].as_i64().unwrap());
    assert!(changes == [162, -162, 162, -162] || changes == [-162, 162, -162, 162], "{changes:?}");
}

#[tokio::test]
async fn a_guests_wins_and_rating_follow_them_into_an_account_and_go_with_it() {
    let site = Site::start().await;
    let ([ann, ben], [first, second]) = (accounts(&site).await, site.guests().await);
    for guest in [&first, &second, &second] {
        beat(guest, &ben).await;
    }
    site.settled().await;
    for guest in [&first, &second] {
        guest.sign_in("Ann", PASSWORD).await.ok();
    }
    let export = ann.get("/api/me/export").await.ok()["ratings"].take();
    assert_eq!([&export["ratings"][0]["games"], &export["ratings"][0]["rating"]], [1, 1662]);
    assert_eq!(export["changes"].as_array().unwrap().len(), 1);
    assert_eq!(ann.get("/api/leaderboards/snell?pool=casual").await.ok()["entries"][0]["user"]["name"], "Ann");
    assert_eq!(ann.get("/api/leaderboards/snell?by=wins").await.ok()["entries"][0]["score"], 3);

    ann.call("DELETE", "/api/me", json!({ "password": PASSWORD })).await.ok();
    let stored =
        "SELECT user_id FROM ratings UNION SELECT user_id FROM rating_changes UNION SELECT user_id FROM leaders";
    assert_eq!(site.column(stored).await, [ben.id.as_str()]);
}
