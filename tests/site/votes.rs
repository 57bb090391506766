//! Draws, pauses, takebacks, abandoning, teams, and the evening's score.

use serde_json::{Value, json};

use crate::support::{Answer, Caller, PASSWORD, Site, Table, mover};

async fn vote(person: &Caller, table: &Table, motion: &str, agree: bool) -> Answer {
    person.act(table, "vote", json!({"motion": motion, "agree": agree})).await
}

#[tokio::test]
async fn a_draw_is_declined_by_a_no_or_by_moving_on_and_else_agreed() {
    let site = Site::start().await;
    let people = site.guests::<2>().await;
    let [white, black] = &people;
    let table = Table::of(&people, json!({"game": "snell"})).await;
    let offer = async |person: &Caller, agree| person.act(&table, "draw", json!({ "agree": agree })).await.ok();
    let open_offer = async || white.room(&table).await["draw_offer"].take();
    offer(black, true).await;
    assert_eq!(vote(white, &table, "pause", true).await.refusal(), (409, "vote_open"));
    offer(white, false).await;
    assert_eq!(open_offer().await, Value::Null);

    offer(white, true).await;
    white.play_first(&table, 1).await;
    assert_eq!(open_offer().await, 0);
    black.play_first(&table, 1).await;
    assert_eq!(open_offer().await, Value::Null);

    offer(white, true).await;
    offer(black, true).await;
    assert_eq!(white.room(&table).await["outcome"]["ranks"], json!([1, 1]));
}

#[tokio::test]
async fn a_pause_by_consent_stops_clocks_and_moves_until_any_player_resumes() {
    let mut site = Site::start().await;
    let people = site.guests::<4>().await;
    let table = Table::of(&people, json!({"game": "hearts", "clock": {"turn_seconds": 120}})).await;
    for person in &people {
        assert_eq!(person.room(&table).await["paused"], false);
        vote(person, &table, "pause", true).await.ok();
    }
    let (stopped, request) = (people[0].state(&table).await["clocks"].take(), people[0].first_moves(&table, 3).await);
    site.restart().await;
    site.skip(3600);
    assert_eq!(people[0].act(&table, "moves", request.clone()).await.refusal(), (409, "paused"));
    assert_eq!((&people[0].state(&table).await["clocks"], &stopped["running"]), (&stopped, &json!([])));
    people[3].act(&table, "resume", json!({})).await.ok();
    people[0].act(&table, "moves", request).await.ok();
    assert_eq!(people[0].state(&table).await["clocks"]["running"], json!([1, 2, 3]));
}

#[tokio::test]
async fn a_table_is_abandoned_by_all_who_are_there_and_keeps_its_record() {
    let site = Site::start().await;
    let people = site.guests().await;
    let table = Table::hearts(&people).await;
    let _open = [people[0].watch(&table).await, people[1].watch(&table).await];
    site.skip(181);
    assert_eq!(vote(&site.guest("Eve").await, &table, "abandon", true).await.refusal(), (403, "not_your_seat"));
    vote(&people[0], &table, "abandon", true).await.ok();
    assert_eq!(people[0].room(&table).await["proposal"], json!({"motion": "abandon", "seat": 0, "waiting_for": [1]}));
    vote(&people[1], &table, "abandon", true).await.ok();
    let room = people[2].room(&table).await;
    assert_eq!([&room["status"], &room["outcome"]], [&json!("over"), &Value::Null]);
    assert_eq!(people[2].get(&table.path("/record")).await.ok()["game"], "hearts");
}

/// Field scenario: undo.
#[tokio::test]
async fn a_move_that_turned_up_a_card_stands_through_an_undo_a_repeat_and_a_restart() {
    let mut site = Site::start().await;
    let ann = site.guest("Ann").await;
    let table = ann.open(json!({"game": "gems", "seats": ["me", "me"], "start": true})).await;
    ann.play_first(&table, 1).await;
    let request = json!({"decision": ann.state(&table).await["decision"]["id"], "move": "reserve deck3"});
    ann.act(&table, "moves", request.clone()).await.ok();
    let views = async || [ann.get(&table.path("?seat=0")).await.ok(), ann.get(&table.path("?seat=1")).await.ok()];
    let after = views().await;
    assert_eq!(vote(&ann, &table, "takeback", true).await.refusal(), (409, "cannot_take_back"));
    site.restart().await;
    ann.act(&table, "moves", request).await.ok();
    assert_eq!(vote(&ann, &table, "takeback", true).await.refusal(), (409, "cannot_take_back"));
    assert_eq!(views().await, after);
}

#[tokio::test]
async fn a_card_cannot_be_taken_back_once_the_next_player_has_shown_one() {
    let site = Site::start().await;
    let people = site.guests::<4>().await;
    let table = Table::of(&people, json!({"game": "hearts", "options": {"pass_cards": false}})).await;
    let leader = mover(&people, &table).await.0;
    leader.play_first(&table, 1).await;
    vote(leader, &table, "takeback", true).await.ok();
    let second = mover(&people, &table).await.0;
    second.play_first(&table, 1).await;
    assert_eq!(leader.room(&table).await["proposal"], Value::Null);
    assert_eq!(vote(leader, &table, "takeback", true).await.refusal(), (409, "cannot_take_back"));

    // Nor once that card has gone back into its hand.
    for person in [second].into_iter().chain(people.iter().filter(|person| person.id != second.id)) {
        vote(person, &table, "takeback", true).await.ok();
    }
    assert!(second.state(&table).await["decision"].is_object());
    assert_eq!(vote(leader, &table, "takeback", true).await.refusal(), (409, "cannot_take_back"));
}

#[tokio::test]
async fn against_a_bot_a_takeback_undoes_its_reply_too_and_the_record_leaves_both_out() {
    let site = Site::start().await;
    let ann = [site.guest("Ann").await];
    let table = Table::of(&ann, json!({"game": "snell", "seats": ["me", "bot:beginner"]})).await;
    let start = ann[0].state(&table).await["view"].take();
    ann[0].play_first(&table, 1).await;
    mover(&ann, &table).await;
    vote(&ann[0], &table, "takeback", true).await.ok();
    assert_eq!(ann[0].state(&table).await["view"], start);
    assert_eq!(vote(&ann[0], &table, "draw", true).await.refusal(), (409, "bots_play_on"));
    ann[0].act(&table, "resign", json!({})).await.ok();
    assert_eq!(ann[0].get(&table.path("/record")).await.ok()["moves"], json!([]));
}

#[tokio::test]
async fn a_team_is_named_by_its_first_member_and_then_by_the_partner() {
    let site = Site::start().await;
    let [ann, ben, cy] = site.guests().await;
    let table =
        ann.open(json!({"game": "euchre", "visibility": "public", "seats": ["me", "open", "open", "open"]})).await;
    ben.act(&table, "sit", json!({"seat": 3})).await.ok();
    cy.act(&table, "sit", json!({"seat": 1})).await.ok();
    let name = |name: &str| json!({"team": 1, "name": name});
    assert_eq!(cy.act(&table, "team-name", name("Jacks")).await.refusal(), (403, "not_your_team"));
    assert_eq!(ben.act(&table, "team-name", name(&"x".repeat(25))).await.refusal(), (400, "bad_name"));
    ben.act(&table, "team-name", name("Bowers")).await.ok();
    ben.act(&table, "leave", json!({})).await.ok();
    cy.act(&table, "team-name", name(" 左 右 ")).await.ok();
    assert_eq!(ann.room(&table).await["team_names"], json!([null, "左 右"]));
}

#[tokio::test]
async fn the_same_people_switch_games_in_one_step_and_the_evenings_score_runs_on() {
    let site = Site::start().await;
    let people = site.guests::<2>().await;
    let [ann, ben] = &people;
    let next = async |table: &Table, game: &str| {
        let id = ann.act(table, "rematch", json!({ "game": game })).await.ok()["id"].take();
        assert_eq!(ben.room(table).await["rematch_game"], game);
        assert_eq!(ben.act(table, "rematch", json!({})).await.ok()["id"], id);
        Table { id: id.as_str().unwrap().into(), code: String::new() }
    };
    let first = Table::of(&people, json!({"game": "snell", "clock": {"turn_seconds": 600}})).await;
    ann.act(&first, "resign", json!({})).await.ok();
    assert_eq!(ann.act(&first, "rematch", json!({"game": "chess"})).await.refusal(), (400, "unknown_game"));
    let second = next(&first, "snell").await;
    ann.act(&second, "leave", json!({})).await.ok();

    let room = ben.room(&next(&second, "hearts").await).await;
    let bots: Vec<_> = room["seats"].as_array().unwrap().iter().map(|seat| seat["bot"].is_string()).collect();
    assert_eq!(
        (&room["status"], &room["clock"], bots),
        (&json!("playing"), &json!({"turn_seconds": 600}), vec![false, false, true, true])
    );
    let line = |row: &Value| format!("{} {} {} {}", row["user"]["name"], row["games"], row["wins"], row["points"]);
    assert_eq!(
        room["evening"].as_array().unwrap().iter().map(line).collect::<Vec<_>>(),
        ["\"Ben\" 2 2 2", "\"Ann\" 2 0 0"]
    );
}

#[tokio::test]
async fn a_takeback_that_arrives_twice_takes_back_one_move() {
    let site = Site::start().await;
    let ann = site.guest("Ann").await;
    let table = ann.open(json!({"game": "snell", "seats": ["me", "me"], "start": true})).await;
    ann.play_first(&table, 1).await;
    let after_one = ann.state(&table).await["view"].take();
    ann.play_first(&table, 1).await;
    let request = json!({"motion": "takeback", "agree": true, "seq": ann.state(&table).await["seq"]});
    ann.act(&table, "vote", request.clone()).await.ok();
    assert_eq!(ann.act(&table, "vote", request).await.refusal(), (409, "stale_decision"));
    assert_eq!(ann.state(&table).await["view"], after_one);
}

#[tokio::test]
async fn a_pause_is_carried_when_the_last_whom_it_waits_for_drops_out() {
    let site = Site::start().await;
    let people = site.guests::<2>().await;
    let table = Table::of(&people, json!({"game": "snell", "clock": {"turn_seconds": 600}})).await;
    let ((mut asker, _), other) = (people[0].watch(&table).await, people[1].watch(&table).await);
    vote(&people[0], &table, "pause", true).await.ok();
    drop(other);
    asker.until(|message| message["room"]["paused"] == true).await;
}

#[tokio::test]
async fn a_rematch_that_was_made_private_admits_no_stranger_and_awaits_no_deleted_account() {
    let site = Site::start().await;
    let people = [site.guest("Ann").await, site.account("Ben").await];
    let table = Table::of(&people, json!({"game": "snell", "visibility": "public"})).await;
    people[0].act(&table, "resign", json!({})).await.ok();
    people[1].call("DELETE", "/api/me", json!({"password": PASSWORD})).await.ok();
    let id = people[0].act(&table, "rematch", json!({})).await.ok()["id"].as_str().unwrap().into();
    let next = Table { id, code: String::new() };
    people[0].act(&next, "settings", json!({"visibility": "private"})).await.ok();
    assert_eq!(site.guest("Eve").await.act(&table, "rematch", json!({})).await.refusal(), (404, "table_not_found"));
    assert_eq!(people[0].room(&next).await["seats"][1]["user"], Value::Null);
}
