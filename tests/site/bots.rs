//! Live bots: their settings and diagnostics, insight into their decisions, and hints.

use std::time::Duration;

use parlor_search::Level;
use serde_json::{Value, json};

use crate::support::{Caller, Site, Table, eventually, hasty, short_games};

/// Every card, the earliest first.
async fn cards(person: &Caller, table: &Table) -> Vec<Value> {
    let mut cards = Vec::new();
    let mut from = person.get(&table.path("/insight")).await.ok()["total"].as_u64().unwrap() as usize;
    while from > 0 {
        let page = person.get(&table.path(&format!("/insight?from={from}"))).await.ok()["cards"].take();
        from -= page.as_array().unwrap().len();
        cards.extend(page.as_array().unwrap().iter().cloned());
    }
    cards.reverse();
    cards
}

/// A table of its own that goes on from a record's last move, with this person in one seat and bots in the others.
async fn from_record(person: &Caller, record: &Value, seat: usize) -> Table {
    let step = record["moves"].as_array().unwrap().len();
    let path = format!("/api/records/play-on?step={step}&seat={seat}&level=hard");
    Table { id: person.post(&path, record.clone()).await.ok()["id"].as_str().unwrap().into(), code: String::new() }
}

#[tokio::test]
async fn in_every_game_a_hint_is_legal_and_each_bot_decision_has_its_card_at_the_end() {
    let site = Site::with(hasty).await;
    let ann = site.guest("Ann").await;
    let mut asked = 0;
    for settings in short_games() {
        let (game, table) = (settings["game"].clone(), ann.open(settings).await);
        let decision = ann.first_moves(&table, 1).await["decision"].take();
        let hint = ann.act(&table, "hint", json!({"decision": decision})).await.ok();
        ann.act(&table, "moves", json!({"decision": decision, "move": hint["move"]})).await.ok();
        ann.play_to_end(&table).await;

        let steps = ann.get(&format!("/api/replays/{}", table.id)).await.ok()["steps"].take();
        let by_bots = steps.as_array().unwrap().iter().filter(|step| step["move"].is_string() && step["seat"] != 0);
        let cards = cards(&ann, &table).await;
        assert_eq!(cards.len(), by_bots.count(), "{game}");
        for (index, card) in cards.iter().enumerate() {
            let (step, reasoning) = (&steps[card["step"].as_u64().unwrap() as usize], &card["reasoning"]);
            assert_eq!((&card["number"], &card["seat"]), (&json!(index + 1), &step["seat"]), "{game}");
            assert_eq!((&reasoning["move"], &reasoning["trouble"]), (&step["move"], &Value::Null), "{game}");
        }
        asked += cards.len() + 1;
    }

    let figures = ann.get("/api/diagnostics/ai").await.ok();
    assert!(figures["decisions"].as_u64().unwrap() >= asked as u64);
    assert_eq!((&figures["fallbacks"], &figures["worker_restarts"]), (&json!(0), &json!(0)));
    for game in figures["games"].as_array().unwrap() {
        assert!(game["duration_ms"]["p50"].as_u64().unwrap() <= game["duration_ms"]["max"].as_u64().unwrap(), "{game}");
    }
    assert_eq!(site.stranger().get("/api/diagnostics/ai").await.refusal(), (401, "signed_out"));
}

#[tokio::test]
async fn a_bot_that_holds_cards_shows_only_what_the_table_saw() {
    let site = Site::with(hasty).await;
    let ann = site.guest("Ann").await;
    let seats = ["me", "bot:hard", "bot:hard", "bot:hard"];
    let table = ann.open(json!({"game": "hearts", "seats": seats, "start": true})).await;
    eventually(async || (ann.state(&table).await["to_move"] == json!([0])).then_some(())).await;

    // Nine cards have been picked, and the table has seen three passes.
    let insight = ann.get(&table.path("/insight")).await;
    assert_eq!((&insight.json["total"], &insight.json["view"]["cards"]), (&json!(3), &json!([])));
    for card in insight.json["cards"].as_array().unwrap() {
        assert_eq!(card["events"], json!([{"type": "passed", "seat": card["seat"]}]));
        assert_eq!((&card["reasoning"], &card["step"]), (&Value::Null, &Value::Null));
    }
    let named = "23456789TJQKA".chars().flat_map(|rank| "CDHS".chars().map(move |suit| format!("{rank}{suit}\"")));
    assert_eq!(named.filter(|card| insight.text().contains(card)).count(), 0, "{}", insight.text());
}

#[tokio::test]
async fn under_fog_a_decision_that_no_spectator_saw_has_no_card_until_the_end() {
    let site = Site::with(hasty).await;
    let [ann, ben] = site.guests().await;
    let settings = json!({"game": "eras", "seats": ["me", "bot:easy", "bot:easy"], "options": {"fog": true}});
    let table = ann.open(settings).await;
    ann.act(&table, "start", json!({})).await.ok();
    ben.join(&table).await.ok();
    while ann.state(&table).await["view"]["round"] != 3 {
        let mut request = ann.first_moves(&table, 1).await;
        let moves = ann.state(&table).await["decision"]["moves"].take();
        let peaceful = |mv: &&Value| *mv == "end" || mv.as_str().unwrap().starts_with("place");
        request["move"] = moves.as_array().unwrap().iter().rfind(peaceful).unwrap_or(&moves[0]).clone();
        ann.act(&table, "moves", request).await.ok();
    }
    ann.first_moves(&table, 1).await;

    let running = cards(&ben, &table).await;
    assert_eq!(running, cards(&ann, &table).await);
    assert!(running.iter().all(|card| card["reasoning"].is_null() && card["events"] != json!([])));
    ann.act(&table, "leave", json!({})).await.ok();
    let all = cards(&ann, &table).await;
    let seen: Vec<_> = all.iter().map(|card| &card["events"]).filter(|events| **events != json!([])).collect();
    assert!(seen.len() < all.len() && all.iter().all(|card| card["reasoning"].is_object()));
    assert_eq!(seen[..running.len()], running.iter().map(|card| &card["events"]).collect::<Vec<_>>());
}

#[tokio::test]
async fn reasoning_is_open_while_a_game_runs_until_the_bot_reserves_blind() {
    let site = Site::with(hasty).await;
    let people @ [ann, _] = &site.guests().await;
    let dealt = Table::of(people, json!({"game": "gems"})).await;
    for person in people {
        person.act(&dealt, "vote", json!({"motion": "abandon", "agree": true})).await.ok();
    }
    let mut record = ann.get(&dealt.path("/record")).await.ok();
    record["deal"]["first"] = json!(0);
    for (reserve, open) in [("take WBG", true), ("reserve deck1", false)] {
        record["moves"] = json!([[0, reserve], [1, "take WBG"]]);
        let table = from_record(ann, &record, 1).await;
        ann.first_moves(&table, 1).await;
        let card = cards(ann, &table).await.remove(0);
        assert_eq!(card["reasoning"].is_object(), open, "{card}");
        assert!(card["view"]["seats"][0]["reserved"][0]["card"].is_null());
    }
}

#[tokio::test]
async fn a_tournament_game_has_no_insight_until_it_ends() {
    let mut site = Site::with(hasty).await;
    let ann = site.guest("Ann").await;
    let table = ann.open(json!({"game": "snell", "seats": ["me", "bot:easy"], "start": true})).await;
    site.rewrite_room(&table, json!({"occasion": {"kind": "tournament", "reference": "cup"}})).await;
    assert_eq!(ann.get(&table.path("/insight")).await.refusal(), (409, "no_insight_yet"));
    ann.act(&table, "resign", json!({})).await.ok();
    ann.get(&table.path("/insight")).await.ok();
}

#[tokio::test]
async fn a_rated_game_has_no_hints_and_no_insight_until_it_ends() {
    let mut site = Site::with(hasty).await;
    let [ann, ben] = site.guests().await;
    let table = ann.open(json!({"game": "snell", "seats": ["me", "bot:easy"], "start": true})).await;
    assert_eq!(ben.get(&table.path("/insight")).await.refusal(), (404, "table_not_found"));
    site.rewrite_room(&table, json!({"rated": true})).await;
    let decision = ann.first_moves(&table, 1).await["decision"].take();
    assert_eq!(ann.act(&table, "hint", json!({"decision": decision})).await.refusal(), (409, "no_hints"));
    assert_eq!(ann.get(&table.path("/insight")).await.refusal(), (409, "no_insight_yet"));
    ann.act(&table, "resign", json!({})).await.ok();
    ann.get(&table.path("/insight")).await.ok();
}

#[tokio::test]
async fn the_table_sees_that_a_hint_was_taken_but_not_what_it_said() {
    let mut site = Site::with(hasty).await;
    let [ann, ben, cy] = site.guests().await;
    let table = Table::of(&[ann.clone(), ben.clone()], json!({"game": "snell", "visibility": "public"})).await;
    let (mut socket, _) = ben.watch(&table).await;
    let ask = json!({"decision": ann.first_moves(&table, 1).await["decision"]});
    assert_eq!(ben.act(&table, "hint", ask.clone()).await.refusal(), (409, "stale_decision"));
    assert_eq!(cy.act(&table, "hint", ask.clone()).await.refusal(), (403, "not_your_seat"));

    let hint = ann.act(&table, "hint", ask.clone()).await.ok();
    let told = socket.expect("room").await;
    assert_eq!(told["room"]["seats"][0]["hints"], 1);
    assert!(!told.to_string().contains(&hint["move"].to_string()));
    site.restart().await;
    ann.act(&table, "hint", ask).await.ok();
    assert_eq!(ben.room(&table).await["seats"][0]["hints"], 1);

    ann.act(&table, "resign", json!({})).await.ok();
    let id = ann.act(&table, "rematch", json!({})).await.ok()["id"].as_str().unwrap().into();
    assert_eq!(ann.room(&Table { id, ..table }).await["seats"][0]["hints"], 0);
}

#[tokio::test]
async fn a_level_that_is_off_is_neither_offered_nor_seated() {
    for (strongest, levels, code) in [(Some(Level::Hard), 4, "expert_off"), (None, 0, "bots_off")] {
        let site = Site::with(move |parts| {
            hasty(parts);
            parts.bots.strongest = strongest;
        })
        .await;
        let people @ [ann, _] = &site.guests().await;
        assert_eq!(ann.get("/api/games").await.ok()[0]["levels"].as_array().unwrap().len(), levels);
        let seated = ann.post("/api/tables", json!({"game": "snell", "seats": ["me", "bot:expert"]})).await;
        assert_eq!(seated.refusal(), (409, code));
        let waiting = ann.open(json!({"game": "snell", "seats": ["me", "open"]})).await;
        assert_eq!(
            ann.act(&waiting, "seat", json!({"seat": 1, "occupant": "bot:expert"})).await.refusal(),
            (409, code)
        );
        ann.call("PUT", "/api/queue", json!({"game": "snell"})).await.ok();
        assert_eq!(ann.post("/api/queue/bots", json!({"level": "expert"})).await.refusal(), (409, code));
        let cup =
            json!({"name": "Cup", "game": "snell", "format": "swiss", "clock": {"turn_seconds": 60}, "bots": "expert"});
        assert_eq!(site.account("Host").await.post("/api/tournaments", cup).await.refusal(), (409, code));

        let table = Table::of(people, json!({"game": "snell"})).await;
        let hint = ann.act(&table, "hint", json!({"decision": ann.first_moves(&table, 1).await["decision"]})).await;
        assert_eq!((&hint.json["level"], hint.status == 200), (&json!(strongest), strongest.is_some()));
        ann.act(&table, "resign", json!({})).await.ok();
        assert_eq!(ann.post(&format!("/api/replays/{}/review", table.id), json!({})).await.refusal(), (409, code));

        // A leaver's seat is still played, so that nobody is left waiting.
        let left = Table::of(people, json!({"game": "golf", "options": {"holes": 1}})).await;
        people[1].act(&left, "leave", json!({})).await.ok();
        ann.play_to_end(&left).await;
    }
}

#[tokio::test]
async fn an_overloaded_pool_moves_by_the_quick_policy_and_says_so() {
    let site = Site::with(|parts| {
        parts.bots.queue = Some(0);
        parts.bots.expert_times =
            vec![(Some("snell".into()), Duration::from_secs(9)), (None, Duration::from_millis(40))];
        parts.bots.max_time = Duration::from_secs(8);
    })
    .await;
    let ann = site.guest("Ann").await;
    let figures = async || ann.get("/api/diagnostics/ai").await.ok();
    let against_expert = json!({"game": "snell", "seats": ["bot:expert", "me"], "start": true});
    ann.open(against_expert.clone()).await;
    eventually(async || (figures().await["busy_workers"] == 1).then_some(())).await;

    let table = ann.open(against_expert).await;
    ann.first_moves(&table, 1).await;
    assert_eq!(cards(&ann, &table).await[0]["reasoning"]["trouble"], "overload");
    let figures = figures().await;
    assert_eq!((&figures["overloads"], &figures["fallbacks"]), (&json!(1), &json!(1)));
    let of = |id| figures["games"].as_array().unwrap().iter().find(|game| game["game"] == id).unwrap();
    assert_eq!((&of("hearts")["expert_ms"], &of("snell")["expert_ms"]), (&json!(40), &json!(8000)));
}
