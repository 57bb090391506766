use std::time::Duration;

use serde_json::{Value, json};

use super::{begin, my_turn, play, play_out};
use crate::support::{Caller, PASSWORD, Site};

const DAY: i64 = 86_400_000;

/// Moves the clock to the first hour of the next day.
fn next_day(site: &Site) {
    site.clock.skip(Duration::from_millis((DAY - site.clock.now() % DAY + 60_000) as u64));
}

async fn start() -> Site {
    let site = Site::start().await;
    next_day(&site);
    site
}

async fn board(person: &Caller, game: &str) -> Value {
    person.get(&format!("/api/daily/{game}")).await.ok()
}

/// What someone sees at the first decision that they are left alone with.
async fn opening(person: &Caller, game: &str) -> Value {
    let table = begin(person, &format!("/api/daily/{game}")).await;
    let alone = |state: &Value| state["to_move"] == json!([0]);
    crate::support::eventually(async || Some(person.state(&table).await).filter(alone)).await["view"].take()
}

#[tokio::test]
async fn every_game_deals_alike_for_everyone_on_one_day_at_one_site() {
    let (mut site, elsewhere) = (start().await, start().await);
    let ([ann, ben], stranger) = (site.guests().await, elsewhere.guest("Cy").await);
    let challenges = ann.get("/api/daily").await.ok();
    let games: Vec<_> = challenges.as_array().unwrap().iter().map(|daily| daily["game"].as_str().unwrap()).collect();
    assert_eq!(games.len(), 6);
    let mut seen = Vec::new();
    for game in &games {
        seen.push(opening(&ann, game).await);
    }
    site.restart().await;
    for (game, seen) in games.iter().zip(seen) {
        assert_eq!(opening(&ben, game).await, seen, "{game}");
    }
    let today = opening(&ann, "hearts").await;
    assert_ne!(opening(&stranger, "hearts").await, today);
    let map = board(&ann, "eras").await["challenge"]["options"]["map"].take();
    next_day(&site);
    assert_ne!(opening(&ann, "hearts").await, today);
    assert_ne!(board(&ann, "eras").await["challenge"]["options"]["map"], map);
}

#[tokio::test]
async fn the_same_play_gets_the_same_game_and_shares_a_rank_and_the_record_opens_with_the_next_day() {
    let site = start().await;
    let (ann, ben) = (site.account("Ann").await, site.account("Ben").await);
    let tables = [begin(&ann, "/api/daily/golf").await, begin(&ben, "/api/daily/golf").await];
    let (end, _) = tokio::join!(play_out(&ann, &tables[0]), play_out(&ben, &tables[1]));
    site.settled().await;
    let today = board(&ann, "golf").await;
    let leaders = today["leaders"].as_array().unwrap();
    assert_eq!(leaders.iter().map(|leader| &leader["rank"]).collect::<Vec<_>>(), [1, 1]);
    assert_eq!(leaders[0]["figures"][0], end["room"]["outcome"]["scores"][0]);

    let closed = ann.get(&tables[0].path("/record")).await;
    assert_eq!(closed.refusal(), (409, "still_closed"));
    assert_eq!(closed.json["error"]["details"]["until"], today["challenge"]["ends_at"]);
    next_day(&site);
    assert_eq!(ann.get(&tables[0].path("/record")).await.ok(), ben.get(&tables[1].path("/record")).await.ok());
    assert_eq!(board(&ann, "golf").await["leaders"], json!([]));
    let day = today["challenge"]["day"].as_str().unwrap();
    assert_eq!(ann.get(&format!("/api/daily/golf?day={day}")).await.ok()["leaders"], today["leaders"]);
}

#[tokio::test]
async fn a_challenge_has_no_takebacks_or_spectators() {
    let site = start().await;
    let [ann, ben] = site.guests().await;
    let mut table = begin(&ann, "/api/daily/snell").await;
    let state = my_turn(&ann, &table).await;
    assert_eq!([&state["room"]["terms"]["hints"], &state["room"]["terms"]["takebacks"]], [false, false]);
    play(&ann, &table, &state, &state["decision"]["moves"][0]).await;
    let takeback = json!({"motion": "takeback", "agree": true});
    assert_eq!(ann.act(&table, "vote", takeback).await.refusal(), (409, "against_the_terms"));
    assert_eq!(ann.act(&table, "settings", json!({"spectators": true})).await.refusal(), (409, "against_the_terms"));
    table.code = state["room"]["code"].as_str().unwrap().into();
    assert_eq!(ben.join(&table).await.refusal(), (409, "table_full"));
    assert_eq!(ben.get(&table.path("")).await.refusal(), (404, "table_not_found"));
}

#[tokio::test]
async fn nobody_has_a_stand_in_play_their_challenge_for_them() {
    let site = start().await;
    let ann = site.account("Ann").await;
    let table = begin(&ann, "/api/daily/snell").await;
    let _open = ann.watch(&table).await;
    site.skip(3 * 180 + 1);
    assert_eq!(ann.act(&table, "stand-in", json!({"seat": 0})).await.refusal(), (400, "not_allowed"));
}

#[tokio::test]
async fn only_an_accounts_first_attempt_counts_and_only_if_it_is_finished_that_day() {
    let site = start().await;
    let (ann, ben, cy) = (site.account("Ann").await, site.account("Ben").await, site.account("Cyd").await);
    let (guest, path) = (site.guest("Someone").await, "/api/daily/snell");
    let (first, again) = tokio::join!(begin(&ann, path), begin(&ann, path));
    assert_eq!(first.id, again.id);
    assert_eq!(site.column("SELECT id FROM tables").await.len(), 1);
    ann.act(&first, "resign", json!({})).await.ok();
    play_out(&ann, &begin(&ann, path).await).await;

    // A guest who has seen the deal has used up the attempt of the account that they sign in to.
    play_out(&guest, &begin(&guest, path).await).await;
    guest.sign_in("Ben", PASSWORD).await.ok();
    play_out(&ben, &begin(&ben, path).await).await;

    let (slow, day) = (begin(&cy, path).await, board(&cy, "snell").await["challenge"]["day"].take());
    next_day(&site);
    play_out(&cy, &slow).await;
    site.settled().await;
    for (person, standing) in [(ann, "resigned"), (ben, "guest"), (cy, "late")] {
        let board = person.get(&format!("{path}?day={}", day.as_str().unwrap())).await.ok();
        assert_eq!((&board["challenge"]["mine"]["standing"], &board["leaders"]), (&json!(standing), &json!([])));
    }
}

#[tokio::test]
async fn the_board_shows_the_best_ten_who_are_not_banned_and_my_own_rank_below_them() {
    let site = start().await;
    let ann = site.account("Ann").await;
    play_out(&ann, &begin(&ann, "/api/daily/snell").await).await;
    site.settled().await;
    for better in 1..=12 {
        let person = site.guest(&format!("Rival {better}")).await;
        if better == 12 {
            site.ban(&person).await;
        }
        let rival = person.id;
        site.sql(&format!(
            "INSERT INTO daily_attempts (user_id, game, day, table_id, standing, won, figures, merit, finished_at) \
             SELECT '{rival}', game, day, '{rival}', standing, won, figures, merit + {better}, finished_at \
             FROM daily_attempts WHERE user_id = '{}'",
            ann.id
        ))
        .await;
    }
    let board = board(&ann, "snell").await;
    assert_eq!([&board["challenge"]["mine"]["rank"], &board["challenge"]["ranked"]], [12, 12]);
    assert_eq!(board["leaders"].as_array().unwrap().len(), 10);
    assert_eq!([&board["leaders"][0]["user"]["name"], &board["leaders"][9]["user"]["name"]], ["Rival 11", "Rival 2"]);
    for day in ["yesterday", "2026-02-30", "9999-01-01"] {
        assert_eq!(ann.get(&format!("/api/daily/snell?day={day}")).await.refusal(), (400, "bad_day"));
    }
}
