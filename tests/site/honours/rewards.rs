use parlor_base::Limits;
use serde_json::{Value, json};

use super::*;
use crate::support::{eventually, mover};

#[tokio::test]
async fn a_win_pays_experience_gold_and_achievements_and_its_players_are_told() {
    let site = site().await;
    let [ann, ben, cy] = site.guests().await;
    let table = contest(&ann, &ben).await;
    assert_eq!((reward(&ann, &table).await, figures(&ann).await), (Value::Null, (0, 0)));
    let (mut socket, _) = ann.watch(&table).await;
    resign(&ben, &table).await;
    socket.expect("honours").await;

    let (won, lost) = (reward(&ann, &table).await, reward(&ben, &table).await);
    assert_eq!(ids(&won["medals"]), ["first_game", "first_win", "company"]);
    assert_eq!(ids(&lost["medals"]), ["first_game", "company"]);
    assert_eq!((&won["win_gold"], &won["withheld"]), (&json!(20), &Value::Null));
    assert_eq!(won["after"], json!({"xp": 190, "level": 1, "from": 0, "to": 250}));
    assert_eq!([figures(&ann).await, figures(&ben).await], [(20 + 3 * 10, 190), (2 * 10, 50)]);
    assert_eq!(reward(&cy, &table).await, Value::Null);

    let unseen = async || ann.get("/api/me/honours").await.ok()["unseen"].take();
    assert_eq!(ids(&unseen().await), ["company", "first_game", "first_win"]);
    let seen = json!([{"game": "snell", "id": "first_win"}, {"game": "hearts", "id": "company"}]);
    ann.post("/api/me/honours/seen", json!({ "medals": seen })).await.ok();
    assert_eq!(ids(&unseen().await), ["company", "first_game"]);
}

#[tokio::test]
async fn wins_in_a_row_pay_more_until_a_loss_and_an_achievement_pays_once() {
    let site = site().await;
    let [ann, ben] = site.guests().await;
    let mut paid = Vec::new();
    for ann_wins in [true, true, true, false, true] {
        let table = if ann_wins { win(&site, &ann, &ben).await } else { win(&site, &ben, &ann).await };
        paid.push(reward(&ann, &table).await["win_gold"].take());
    }
    assert_eq!(paid, [20, 20, 25, 0, 20]);
    assert_eq!(figures(&ann).await, (85 + 3 * 10, 4 * 190 + 50));
    let all = &records(&ann, "snell").await[0];
    assert_eq!(["games", "wins", "streak", "best_streak"].map(|key| &all[key]), [5, 4, 1, 3]);
}

#[tokio::test]
async fn two_seats_a_set_position_or_an_instant_resignation_earn_nothing() {
    let site = site().await;
    let people = site.guests().await;
    let [ann, ben] = &people;
    let alone = Table::of(&people[..1], json!({"game": "golf", "options": {"holes": 1}, "seats": ["me", "me"]})).await;
    alone.play_out(&people[..1]).await;

    let mut set = classic_snell();
    let at_once = Table::of(&people, set.clone()).await;
    set["options"]["position"] = ann.state(&at_once).await["view"]["position"].take();
    make_moves(&people, &at_once, 9).await;
    resign(ben, &at_once).await;
    let set = Table::of(&people, set).await;
    make_moves(&people, &set, 10).await;
    resign(ben, &set).await;
    let surrendered = Table::of(&people, json!({"game": "eras"})).await;
    resign(ben, &surrendered).await;

    site.settled().await;
    for (table, why) in [(alone, "table"), (set, "table"), (at_once, "no_contest"), (surrendered, "no_contest")] {
        assert_eq!(reward(ann, &table).await["withheld"], why);
    }
    assert_eq!([figures(ann).await, figures(ben).await], [(0, 0); 2]);
    assert_eq!(records(ann, "snell").await, json!([]));
}

#[tokio::test]
async fn a_leaver_earns_nothing_while_the_one_who_stays_does() {
    let site = site().await;
    let people = site.guests::<2>().await;
    let table = Table::of(&people, json!({"game": "golf", "options": {"holes": 1}})).await;
    people[1].act(&table, "leave", json!({})).await.ok();
    table.play_out(&people[..1]).await;
    site.settled().await;
    assert_eq!(figures(&people[1]).await, (0, 0));
    assert_eq!(records(&people[0], "golf").await[0]["games"], 1);
}

#[tokio::test]
async fn every_game_counts_a_game_against_bots_under_the_weakest_of_them() {
    let site = site().await;
    let ann = [site.guest("Ann").await];
    let three = json!(["me", "bot:easy", "bot:easy", "bot:beginner"]);
    let two = json!(["me", "bot:beginner"]);
    let games = [
        ("hearts", json!({"hands": 1}), &three),
        ("euchre", json!({"hands": 1}), &three),
        ("golf", json!({"holes": 1}), &two),
        ("gems", json!({}), &two),
        ("eras", json!({"map": "acw", "round_limit": 3, "starting_units": 10}), &two),
    ];
    for (game, options, seats) in games {
        let table = Table::of(&ann, json!({"game": game, "options": options, "seats": seats})).await;
        table.play_out(&ann).await;
        site.settled().await;
        let records = records(&ann[0], game).await;
        assert_eq!([&records[0]["against"], &records[1]["against"]], ["all", "beginner"], "{game}");
        assert_eq!(records[1]["games"], 1);
        assert!(records[0]["statistics"].as_array().unwrap().iter().any(|figure| figure["value"].is_number()));
        assert!(ids(&reward(&ann[0], &table).await["medals"]).contains(&"first_game"));
    }
}

#[tokio::test]
async fn eras_pays_for_territories_and_for_its_event_cards() {
    let site = site().await;
    let people = site.guests::<2>().await;
    // With these systems on the deck has all its 14 cards, and in so many rounds each comes up once. One has gold.
    let options = json!({"map": "ancient", "events": true, "stability": true, "economy": true, "round_limit": 15});
    let table = Table::of(&people, json!({"game": "eras", "options": options})).await;
    while people[0].state(&table).await["status"] != "over" {
        let (person, state) = mover(&people, &table).await;
        let choosing = state["decision"]["moves"].as_array().unwrap().contains(&json!("choose 1"));
        let mv = if choosing { "choose 1" } else { "end" };
        person.act(&table, "moves", json!({"decision": state["decision"]["id"], "move": mv})).await.ok();
    }
    site.settled().await;
    let (state, mut from_events) = (people[0].state(&table).await, 0);
    for (seat, person) in people.iter().enumerate() {
        let (reward, outcome) = (reward(person, &table).await, &state["room"]["outcome"]);
        let number = |value: &Value| value.as_i64().unwrap();
        assert_eq!(reward["event_gold"], state["view"]["players"][seat]["gold"]);
        from_events += number(&reward["event_gold"]);
        let for_medals: i64 = reward["medals"].as_array().unwrap().iter().map(|medal| number(&medal["gold"])).sum();
        let (first, won) = (i64::from(outcome["ranks"][seat] == 1), i64::from(outcome["ranks"][1 - seat] == 2));
        let xp = 50 + 2 * number(&outcome["scores"][seat]) + 40 * first + 100 * won;
        assert_eq!(figures(person).await, (number(&reward["event_gold"]) + for_medals + 20 * won, xp));
    }
    assert_eq!(from_events, 10);
}

#[tokio::test]
async fn the_hour_and_the_day_are_those_of_the_games_start_on_each_players_clock() {
    let site = Site::start().await;
    let halloween_at_22_utc = 1_825_020_000_000;
    skip_to(&site, halloween_at_22_utc);
    let [ann, ben] = site.guests().await;
    let set_clock = async |offset: i32| ben.call("PATCH", "/api/me/honours", json!({ "utc_offset": offset })).await;
    assert_eq!(set_clock(15 * 60).await.refusal(), (400, "bad_request"));
    set_clock(8 * 60).await.ok();
    ben.call("PATCH", "/api/me/preferences", json!({"sound": false})).await.ok();
    let table = contest(&ann, &ben).await;
    site.skip(3 * 60 * 60);
    resign(&ben, &table).await;
    site.settled().await;
    assert_eq!(ids(&reward(&ann, &table).await["medals"])[3..], ["halloween"]);
    assert_eq!(ids(&reward(&ben, &table).await["medals"])[2..], ["sound_off", "dawn"]);
}

/// Makes it as if a game had been played so many times more.
async fn repeat(site: &Site, table: &Table, times: usize) {
    for copy in 0..times {
        let columns = format!("user_id, table_id || '-{copy}', game, won, partner_id, gold, detail, at");
        site.sql(&format!("INSERT INTO rewards SELECT {columns} FROM rewards WHERE table_id = '{}'", table.id)).await;
    }
}

#[tokio::test]
async fn accounts_with_the_most_wins_are_honoured_and_those_of_a_month_once_it_is_over() {
    let site = site().await;
    let (ann, ben, guest) = (site.account("Ann").await, site.account("Ben").await, site.guest("Cy").await);
    let banned = site.account("Dia").await;
    for (winner, loser, wins) in [(&ann, &ben, 10), (&ben, &ann, 9), (&guest, &ben, 12), (&banned, &ben, 11)] {
        repeat(&site, &win(&site, winner, loser).await, wins - 1).await;
    }
    site.ban(&banned).await;
    let honoured = "SELECT id || ' ' || user_id FROM achievements WHERE id LIKE 'top_of_%' ORDER BY id";
    let mut expected = Vec::new();
    for (days, laurel) in [(1, "top_of_all"), (21, "top_of_month")] {
        site.skip(days * 24 * 60 * 60);
        expected.push(format!("{laurel} {}", ann.id));
        eventually(async || (site.column(honoured).await.len() >= expected.len()).then_some(())).await;
        assert_eq!(site.column(honoured).await, expected);
    }
    assert_eq!(figures(&ann).await.0, 20 + 3 * 10 + 2 * 15);
}

#[tokio::test]
async fn only_fifty_games_a_day_pay_gold() {
    let site = on_an_ordinary_day(Site::with(|parts| parts.limits = Limits::On).await).await;
    let [ann, ben] = site.guests().await;
    let first = win(&site, &ann, &ben).await;
    repeat(&site, &first, 48).await;
    assert_eq!(reward(&ann, &win(&site, &ann, &ben).await).await["win_gold"], 20);
    let unpaid = reward(&ann, &win(&site, &ann, &ben).await).await;
    assert_eq!((&unpaid["win_gold"], &unpaid["withheld"]), (&json!(0), &json!("daily_limit")));
    assert_eq!(figures(&ann).await, (2 * 20 + 3 * 10, 3 * 190));
    site.skip(24 * 60 * 60);
    assert_eq!(reward(&ann, &win(&site, &ann, &ben).await).await["win_gold"], 25);
}

#[tokio::test]
async fn wins_with_one_partner_add_up_and_four_people_make_a_full_table() {
    let site = site().await;
    let people = site.guests::<4>().await;
    let options = json!({"hands": 1, "stick_the_dealer": true});
    let table = Table::of(&people, json!({"game": "euchre", "options": options})).await;
    table.play_out(&people).await;
    let winner = usize::from(people[0].room(&table).await["outcome"]["ranks"][1] == 1);
    eventually(async || reward(&people[0], &table).await.is_object().then_some(())).await;
    assert!(ids(&reward(&people[0], &table).await["medals"]).contains(&"four_people"));
    for (seat, wins) in [(winner, 1), (winner + 2, 1), (1 - winner, 0)] {
        let medals = people[seat].get("/api/achievements").await.ok()["medals"].take();
        let partnership = medals.as_array().unwrap().iter().find(|medal| medal["id"] == "partnership").unwrap();
        assert_eq!(partnership["progress"], json!({"done": wins, "of": 10}));
    }
}
