//! Clocks, deadlines, and word of whose turn it is.

use serde_json::{Value, json};

use crate::games::every_game;
use crate::support::{Caller, Site, Table, eventually, mover};

async fn timed(people: &[Caller], game: &str, clock: Value) -> Table {
    Table::of(people, json!({"game": game, "clock": clock})).await
}

/// Real time passes too, so a clock is known to within a few seconds.
fn about(millis: &Value, seconds: i64) -> bool {
    (seconds * 1000 - 9000..=seconds * 1000).contains(&millis.as_i64().unwrap())
}

#[tokio::test]
async fn a_wrong_clock_is_refused_with_its_cause() {
    let site = Site::start().await;
    let ann = site.guest("Ann").await;
    for (clock, cause) in [
        (json!({"turn_seconds": 9}), "turn_seconds must be from 10"),
        (json!({"bank_seconds": 60, "increment_seconds": -1}), "clock.increment_seconds"),
        (json!({"turn_seconds": 60, "bank_seconds": 60}), "either turn_seconds, or bank_seconds"),
        (json!({}), "either turn_seconds, or bank_seconds"),
    ] {
        let answer = ann.post("/api/tables", json!({"game": "snell", "seats": ["me", "open"], "clock": clock})).await;
        assert!(answer.status == 400 && answer.message().contains(cause), "{}", answer.text());
    }
}

#[tokio::test]
async fn snells_bank_starts_with_the_first_move_and_a_move_after_the_flag_is_too_late() {
    let site = Site::start().await;
    let [white, black] = site.guests().await;
    let table =
        timed(&[white.clone(), black.clone()], "snell", json!({"bank_seconds": 180, "increment_seconds": 30})).await;
    site.skip(1000);
    assert_eq!(
        white.state(&table).await["clocks"],
        json!({"left": [180_000, 180_000], "running": [], "missed": [0, 0]})
    );
    white.play_first(&table, 1).await;
    site.skip(100);
    black.play_first(&table, 1).await;
    let clocks = black.state(&table).await["clocks"].take();
    assert!(about(&clocks["left"][1], 110) && clocks["running"] == json!([0]), "{clocks}");

    let request = white.first_moves(&table, 1).await;
    site.skip(181);
    assert_eq!(white.act(&table, "moves", request).await.refusal(), (409, "game_over"));
    let record = white.get(&table.path("/record")).await.ok();
    assert_eq!(record["interventions"], json!([{"at": 2, "seat": 0, "kind": "timeout"}]));
}

#[tokio::test]
async fn a_deadline_fires_once_with_nobody_connected_and_the_table_not_loaded() {
    let mut site = Site::start().await;
    let people = site.guests::<2>().await;
    let table = timed(&people, "snell", json!({"turn_seconds": 12 * 3600})).await;
    people[0].play_first(&table, 1).await;
    site.restart().await;
    site.skip(12 * 3600 + 10);
    let timeouts = "SELECT lines FROM table_steps WHERE lines LIKE '%timeout'";
    eventually(async || site.column(timeouts).await.pop()).await;
    site.restart().await;
    site.skip(24 * 3600);
    assert_eq!(people[1].room(&table).await["outcome"]["ranks"], json!([1, 2]));
    assert_eq!(site.column(timeouts).await, ["1 !timeout"]);
}

/// Field scenario: downtime.
#[tokio::test]
async fn downtime_costs_nobody_their_time_or_their_seat() {
    let mut site = Site::start().await;
    let people = site.guests().await;
    let mut tables = every_game(&people, json!({"clock": {"bank_seconds": 180}})).await;
    tables.extend(every_game(&people, json!({"clock": {"turn_seconds": 180}})).await);
    let mut waiting = Vec::new();
    for table in &tables {
        mover(&people, table).await.0.play_first(table, 1).await;
        let (player, state) = mover(&people, table).await;
        let seat = state["seat"].as_u64().unwrap() as usize;
        waiting.push((table, player, seat, player.watch(table).await.0));
    }
    site.skip(160);
    let unsaved = "SELECT 'beat' FROM uptime WHERE uptime < 160000";
    eventually(async || site.column(unsaved).await.is_empty().then_some(())).await;
    site.stop().await;
    site.skip(600);
    site.restart().await;

    for (table, player, seat, _) in waiting {
        let other = people.iter().find(|person| person.id != player.id).unwrap();
        let (_open, seen) = other.watch(table).await;
        let (game, clocks, place) = (&seen["room"]["game"], &seen["clocks"], &seen["room"]["seats"][seat]);
        assert!((1..=25_000).contains(&clocks["left"][seat].as_i64().unwrap()), "{game}: {clocks}");
        assert_eq!(clocks["missed"][seat], 0, "{game}");
        assert_eq!([&place["stand_in"], &place["replaceable"]], [false, false], "{game}");
        player.play_first(table, 1).await;
    }
}

#[tokio::test]
async fn someone_who_misses_three_turns_in_a_row_gets_a_stand_in() {
    let site = Site::start().await;
    let ann = [site.guest("Ann").await];
    let settings =
        json!({"game": "hearts", "clock": {"turn_seconds": 120}, "seats": ["me", "bot:easy", "bot:easy", "bot:easy"]});
    let table = Table::of(&ann, settings).await;
    for missed in 0..3 {
        eventually(async || {
            let state = ann[0].state(&table).await;
            (state["clocks"]["missed"][0] == missed && state["to_move"] == json!([0])).then_some(())
        })
        .await;
        assert_eq!(ann[0].room(&table).await["seats"][0]["stand_in"], false);
        site.skip(121);
    }
    assert_eq!(ann[0].room(&table).await["seats"][0]["stand_in"], true);
}

#[tokio::test]
async fn your_games_says_how_long_is_left() {
    let site = Site::start().await;
    let people = site.guests::<4>().await;
    timed(&people, "hearts", json!({"turn_seconds": 86_400})).await;
    site.skip(3600);
    assert!(about(&people[2].get("/api/me/tables").await.ok()["tables"][0]["my_time_left"], 23 * 3600));
}

#[tokio::test]
async fn a_turn_leaves_one_notice_for_each_player_who_is_not_looking() {
    let site = Site::start().await;
    let people = site.guests::<4>().await;
    let table = people[0].open(json!({"game": "hearts", "seats": ["me", "open", "open", "bot:easy"]})).await;
    people[1].join(&table).await.ok();
    people[2].join(&table).await.ok();
    let _looking = people[0].watch(&table).await;
    people[0].act(&table, "start", json!({})).await.ok();
    let told = async || site.column("SELECT user_id || id FROM notifications ORDER BY id").await;
    let first = eventually(async || Some(told().await).filter(|told| told.len() == 2)).await;
    assert!(!first.iter().any(|told| told.starts_with(&people[0].id)));
    people[1].play_first(&table, 1).await;
    assert!(site.column("SELECT user_id FROM turn_notices").await.is_empty());
    assert_eq!(told().await, first);
}
