//! History, replays, sharing, uploaded records, reviews and playing on.

use std::collections::BTreeSet;
use std::time::Duration;

use parlor_tables::HistoryPage;
use sea_orm::{ConnectionTrait, QueryTrait};
use serde_json::{Value, json};

use crate::socket::apply;
use crate::support::{Caller, Site, Table, eventually, hasty, short_games};

fn replay(table: &Table, rest: &str) -> String {
    format!("/api/replays/{}{rest}", table.id)
}

/// A game of Snell in which one move is made, and then the first person resigns.
async fn brief_game(people: &[Caller; 2], visibility: &str) -> Table {
    let table = Table::of(people, json!({"game": "snell", "visibility": visibility})).await;
    people[0].play_first(&table, 1).await;
    people[0].act(&table, "resign", json!({})).await.ok();
    table
}

async fn listed(reader: &Caller, owner: &str, query: &str) -> Vec<String> {
    let page = reader.get(&format!("/api/people/{owner}/games{query}")).await.ok();
    page["games"].as_array().unwrap().iter().map(|game| game["id"].as_str().unwrap().into()).collect()
}

fn views(track: &Value) -> Vec<Value> {
    let next = |view: &mut Value, frame: &Value| {
        apply(view, &frame["patch"]);
        Some(view.clone())
    };
    track["frames"].as_array().unwrap().iter().scan(Value::Null, next).collect()
}

async fn reviewed(person: &Caller, table: &Table) -> Value {
    eventually(async || Some(person.get(&replay(table, "/review")).await.ok()).filter(|it| it["status"] == "done"))
        .await
}

#[tokio::test]
async fn every_game_replays_as_it_was_seen_opens_from_its_record_is_reviewed_and_can_be_played_on() {
    let site = Site::with(hasty).await;
    let ann = site.guest("Ann").await;
    for settings in short_games() {
        let (game, table) = (settings["game"].clone(), ann.open(settings).await);
        let seen = ann.play_to_end(&table).await;
        let story = ann.get(&replay(&table, "")).await.ok();
        let track = ann.get(&replay(&table, "/track?seat=0")).await.ok();
        let (steps, views) = (story["steps"].as_array().unwrap(), views(&track));
        assert_eq!(steps.len(), views.len(), "{game}");
        let mut in_order = views.iter();
        assert!(seen.iter().all(|live| in_order.any(|view| view == live)), "{game}");
        assert_eq!(views.last(), seen.last(), "{game}");

        let record = ann.get(&table.path("/record")).await.ok();
        assert_eq!(story["record"], record);
        let opened = site.stranger().post("/api/records", record.clone()).await.ok();
        assert_eq!((&opened["outcome"], &opened["record"]), (&story["table"]["outcome"], &record), "{game}");
        let uploaded = site.stranger().post("/api/records/track?seat=0", record.clone()).await.ok();
        assert_eq!(self::views(&uploaded).last(), views.last(), "{game}");

        ann.post(&replay(&table, "/review"), json!({})).await.ok();
        let verdicts = reviewed(&ann, &table).await["verdicts"].take();
        assert_eq!(verdicts.as_array().unwrap().len(), record["moves"].as_array().unwrap().len(), "{game}");
        for verdict in verdicts.as_array().unwrap() {
            let (step, chance) =
                (&steps[verdict["step"].as_u64().unwrap() as usize], verdict["chance"].as_f64().unwrap());
            assert!(step["seat"] == verdict["seat"] && (0.0..=1.0).contains(&chance), "{game}: {verdict}");
            if let Some(better) = verdict.get("better") {
                assert!(better["move"] != step["move"] && better["chance"].as_f64().unwrap() >= chance, "{verdict}");
            }
        }

        let step = steps.iter().rposition(|step| step["seat"] == 0 && step["move"].is_string()).unwrap() - 1;
        let wish = json!({"step": step, "seat": 0, "level": "easy"});
        let id = ann.post(&replay(&table, "/play-on"), wish).await.ok()["id"].as_str().unwrap().to_owned();
        let state = ann.state(&Table { id, code: String::new() }).await;
        assert_eq!((&state["view"], &state["room"]["occasion"]["kind"]), (&views[step], &json!("play_on")), "{game}");
        assert_eq!(state["room"]["seats"][1]["bot"], "easy");
    }
    assert_eq!(listed(&ann, &ann.id, "").await.len(), 6);
    assert_eq!(site.column("SELECT id FROM tables WHERE room LIKE '%\"earns\":false%'").await.len(), 6);
}

#[tokio::test]
async fn a_private_game_stays_private_until_a_player_shares_it() {
    let site = Site::start().await;
    let [ann, ben, cy] = site.guests().await;
    let table = brief_game(&[ann.clone(), ben.clone()], "private").await;
    let share =
        async |who: &Caller, shared| who.call("PUT", &replay(&table, "/sharing"), json!({"shared": shared})).await;
    let statuses = async || {
        let mut statuses = BTreeSet::new();
        for rest in ["", "/track?seat=1", "/review"] {
            statuses.insert(site.stranger().get(&replay(&table, rest)).await.status);
        }
        statuses
            .insert(cy.post(&replay(&table, "/play-on"), json!({"step": 0, "seat": 0, "level": "easy"})).await.status);
        Vec::from_iter(statuses)
    };
    assert_eq!(statuses().await, [404]);
    assert_eq!(share(&cy, true).await.refusal(), (404, "table_not_found"));

    share(&ben, true).await.ok();
    share(&ben, true).await.ok();
    assert_eq!(statuses().await, [200]);
    assert_eq!(share(&cy, false).await.refusal(), (403, "not_your_game"));
    // The link opens the replay, and neither the table nor anyone's list.
    assert_eq!(cy.get(&table.path("/insight")).await.status, 404);
    assert_eq!(cy.get(&table.path("")).await.status, 404);
    assert!(listed(&cy, &ann.id, "").await.is_empty());

    share(&ann, false).await.ok();
    assert_eq!(statuses().await, [404]);
}

#[tokio::test]
async fn nothing_is_given_while_a_game_runs_or_is_closed() {
    let mut site = Site::start().await;
    let people @ [ann, _] = &site.guests().await;
    let table = Table::of(people, json!({"game": "snell"})).await;
    let refusals = async || {
        let wish = json!({"step": 0, "seat": 0, "level": "easy"});
        let mut answers = vec![ann.call("PUT", &replay(&table, "/sharing"), json!({"shared": true})).await];
        for rest in ["", "/track", "/review"] {
            answers.push(ann.get(&replay(&table, rest)).await);
        }
        for rest in ["/review", "/play-on"] {
            answers.push(ann.post(&replay(&table, rest), wish.clone()).await);
        }
        Vec::from_iter(answers.iter().map(|answer| answer.refusal().1.to_owned()).collect::<BTreeSet<_>>())
    };
    assert_eq!(refusals().await, ["not_over"]);

    ann.act(&table, "resign", json!({})).await.ok();
    site.rewrite_room(&table, json!({"terms": {"closed_until": site.clock.now() + 3_600_000}})).await;
    assert_eq!(refusals().await, ["still_closed"]);
    assert_eq!(ann.get(&table.path("/insight")).await.refusal(), (409, "still_closed"));
    site.skip(3600);
    assert_eq!(refusals().await, [""]);
    ann.get(&table.path("/insight")).await.ok();
}

#[tokio::test]
async fn history_follows_visibility_merging_and_deletion() {
    let site = Site::start().await;
    let people @ [ann, ben] = &site.guests().await;
    let public = brief_game(people, "public").await;
    site.skip(1);
    let private = brief_game(people, "private").await;
    Table::of(people, json!({"game": "gems"})).await;
    let both = [private.id.clone(), public.id.clone()];
    assert_eq!(listed(ann, &ann.id, "").await, both);
    assert_eq!(listed(ben, &ann.id, "").await, both[1..]);
    assert!(listed(ann, &ann.id, "?game=gems").await.is_empty());

    // Neither a rematch nor a change of visibility moves a game in the list.
    site.skip(1);
    ann.act(&public, "rematch", json!({})).await.ok();
    ann.act(&public, "settings", json!({"visibility": "private"})).await.ok();
    assert!(listed(ben, &ann.id, "").await.is_empty());
    assert_eq!(listed(ann, &ann.id, "").await, both);

    site.account("Annabel").await;
    let account = ann.signed_in_by(ann.sign_in("Annabel", crate::support::PASSWORD).await);
    assert_eq!(listed(&account, &account.id, "").await, both);
    ben.call("DELETE", "/api/me", json!({})).await.ok();
    assert_eq!(site.column("SELECT DISTINCT user_id FROM history").await, [account.id.as_str()]);
    assert_eq!(account.get(&replay(&private, "")).await.ok()["table"]["seats"][1]["user"]["name"], "");

    for query in ["?limit=0", "?limit=101", "?before=yesterday", "?game=chess"] {
        assert_eq!(account.get(&format!("/api/people/{}/games{query}", account.id)).await.status, 400, "{query}");
    }
}

#[tokio::test]
async fn lists_page_through_100_000_games_on_their_indexes() {
    let site = Site::start().await;
    let people @ [ann, ben] = &site.guests().await;
    let model = brief_game(people, "public").await.id;
    // Seven games end in each millisecond, so pages break between equal times.
    site.sql(&format!(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 99999)
         INSERT INTO tables (id, code, game, status, listed, room, revision, to_move, created_at, active_at)
         SELECT 't' || substr(CAST(1000000 + i AS text), 2), i, game, status, listed, room, 0, 0, i, i FROM n, tables WHERE id = '{model}';
         INSERT INTO history (table_id, user_id, game, public, finished_at)
         SELECT id, '{}', CASE created_at % 2 WHEN 1 THEN 'snell' ELSE 'gems' END, created_at % 5 = 0, created_at / 7
         FROM tables WHERE id <> '{model}'",
        ann.id
    ))
    .await;

    if site.is_cluster() {
        site.sql("ANALYZE history").await;
    }
    let db = site.store().reader();
    for (public_only, game) in [(false, None), (true, None), (false, Some("gems")), (true, Some("gems"))] {
        let (user, before) = (ann.id.clone().into(), Some((7000, "t049003".into())));
        let page = HistoryPage { user, public_only, game: game.map(Into::into), before, limit: 21 };
        let mut query = page.query().build(db.get_database_backend());
        query.sql.insert_str(0, if site.is_cluster() { "EXPLAIN " } else { "EXPLAIN QUERY PLAN " });
        let plan = db.query_all_raw(query).await.unwrap();
        if site.is_cluster() {
            let plan: String = plan.iter().map(|row| row.try_get_by_index::<String>(0).unwrap()).collect();
            assert!(plan.contains("Scan Backward using history_by_") && !plan.contains("Sort"), "{plan}");
            continue;
        }
        let plan: Vec<String> = plan.iter().map(|row| row.try_get("", "detail").unwrap()).collect();
        let filters = [Some("user_id=?"), public_only.then_some("public=?"), game.map(|_| "game=?")];
        let filters = filters.into_iter().flatten().collect::<Vec<_>>().join(" AND ");
        // One search whose index covers every condition, and no step that sorts.
        assert!(plan.len() == 1 && plan[0].starts_with("SEARCH history USING"), "{plan:?}");
        assert!(plan[0].ends_with(&format!("({filters} AND (finished_at,table_id)<(?,?))")), "{plan:?}");
    }

    let ids = |numbers: &mut dyn Iterator<Item = u32>| numbers.map(|i| format!("t{i:06}")).collect::<Vec<_>>();
    assert_eq!(listed(ann, &ann.id, "?limit=3").await, [model.as_str(), "t099999", "t099998"]);
    assert_eq!(listed(ben, &ann.id, "?game=gems&limit=2&before=7000.t049003").await, ["t049000", "t048990"]);
    let (mut oldest, mut next) = (Vec::new(), json!("35.t000250"));
    while let Some(before) = next.as_str() {
        let mut page = ann.get(&format!("/api/people/{}/games?limit=100&before={before}", ann.id)).await.ok();
        oldest.extend(page["games"].as_array().unwrap().iter().map(|game| game["id"].as_str().unwrap().to_owned()));
        next = page["next"].take();
    }
    assert_eq!(oldest, ids(&mut (1..250).rev()));
}

#[tokio::test]
async fn a_replay_leaves_out_what_was_taken_back() {
    let site = Site::start().await;
    let people @ [ann, ben] = &site.guests().await;
    let table = Table::of(people, json!({"game": "snell"})).await;
    let kept = ann.play_first(&table, 1).await;
    ben.play_first(&table, 1).await;
    for person in [ben, ann] {
        person.act(&table, "vote", json!({"motion": "takeback", "agree": true})).await.ok();
    }
    ben.act(&table, "resign", json!({})).await.ok();
    let steps = json!([{}, {"seat": 0, "move": kept["move"]}, {"seat": 1, "intervention": "resign"}]);
    assert_eq!(ann.get(&replay(&table, "")).await.ok()["steps"], steps);

    let play_on = async |step, seat| {
        ann.post(&replay(&table, "/play-on"), json!({"step": step, "seat": seat, "level": "easy"})).await
    };
    assert_eq!(play_on(2, 0).await.refusal(), (409, "game_over"));
    assert_eq!(play_on(3, 0).await.refusal(), (400, "bad_request"));
    assert_eq!(play_on(1, 2).await.refusal(), (400, "bad_seat"));
    assert_eq!(ann.get(&replay(&table, "/track?seat=2")).await.refusal(), (400, "bad_seat"));
}

#[tokio::test]
async fn an_uploaded_record_opens_in_any_usual_encoding_or_is_refused_with_its_fault() {
    let site = Site::start().await;
    let people @ [ann, _] = &site.guests().await;
    let mut record = ann.get(&brief_game(people, "private").await.path("/record")).await.ok();
    let upload = async |bytes: &[u8]| ann.send("POST", "/api/records", bytes).await.unwrap();
    let (plain, pretty) = (record.to_string(), format!("\u{feff}{record:#}\n").replace('\n', "\r\n"));
    let opened = upload(plain.as_bytes()).await.ok();
    assert_eq!(upload(pretty.as_bytes()).await.ok(), opened);
    assert_eq!(upload(&pretty.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).await.ok(), opened);

    for bad in [
        "",
        "[]",
        "{}",
        &plain[..plain.len() / 2],
        r#"{"game":"chess","players":2}"#,
        r#"{"game":"hearts","players":4}"#,
    ] {
        assert_eq!(upload(bad.as_bytes()).await.refusal(), (400, "bad_record"), "{bad}");
    }
    assert_eq!(upload(format!("{plain}\n{plain}\n").as_bytes()).await.refusal(), (400, "several_records"));
    assert_eq!(upload(&vec![b' '; (4 << 20) + 1]).await.refusal(), (413, "record_too_large"));

    record["interventions"] = json!([]);
    assert_eq!(ann.post("/api/records", record.clone()).await.ok()["outcome"], Value::Null);
    let id = ann.post("/api/records/play-on?step=1&seat=1&level=easy", record.clone()).await.ok()["id"].take();
    assert_eq!(ann.get(&format!("/api/tables/{}", id.as_str().unwrap())).await.ok()["view"]["plies"], 1);

    record["moves"] = json!([record["moves"][0], record["moves"][0]]);
    let refused = ann.post("/api/records", record.clone()).await;
    assert_eq!((refused.refusal(), &refused.json["error"]["details"]["number"]), ((400, "bad_record_move"), &json!(2)));
    record["moves"] = vec![record["moves"][0].clone(); 20_001].into();
    assert_eq!(ann.post("/api/records", record).await.refusal(), (400, "record_too_long"));
}

#[tokio::test]
async fn a_review_is_kept_and_one_that_a_crash_cut_short_goes_on_from_what_was_saved() {
    let mut site = Site::with(hasty).await;
    let people @ [ann, ben] = &site.guests().await;
    let table = Table::of(people, json!({"game": "snell"})).await;
    ann.play_first(&table, 1).await;
    ben.play_first(&table, 1).await;
    ann.act(&table, "resign", json!({})).await.ok();
    assert_eq!(ann.get(&replay(&table, "/review")).await.ok()["status"], "unasked");
    assert_eq!(site.stranger().post(&replay(&table, "/review"), json!({})).await.refusal(), (401, "signed_out"));

    let saved = json!({"step": 1, "seat": 0, "chance": 0.125});
    let lease = site.clock.after(Duration::from_secs(3600));
    site.sql(&format!("INSERT INTO reviews VALUES ('{}', 'pending', 0, 1, {lease}, 2, '[{saved}]')", table.id)).await;
    site.restart().await;
    let waiting = ben.post(&replay(&table, "/review"), json!({})).await.ok();
    assert_eq!((&waiting["status"], &waiting["judged"], &waiting["moves"]), (&json!("working"), &json!(1), &json!(2)));

    site.skip(3600);
    let review = reviewed(ann, &table).await;
    assert_eq!((&review["verdicts"][0], &review["verdicts"][1]["step"]), (&saved, &json!(2)));
    site.restart().await;
    assert_eq!(ben.post(&replay(&table, "/review"), json!({})).await.ok(), review);
}
