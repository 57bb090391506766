use serde_json::{Value, json};

use super::{accounts, beat, ranked, rate};
use crate::support::{Caller, PASSWORD, Site, Table};

fn line(entry: &Value) -> String {
    format!("{} {} {}", entry["rank"], entry["user"]["name"].as_str().unwrap(), entry["score"])
}

/// Every line of a board, fetched two at a time.
async fn lines(reader: &Caller, board: &str) -> Vec<String> {
    let (mut lines, mut after) = (Vec::new(), String::new());
    loop {
        let page = reader.get(&format!("/api/leaderboards/{board}&limit=2{after}")).await.ok();
        lines.extend(page["entries"].as_array().unwrap().iter().map(line));
        let Some(next) = page["next"].as_str() else { return lines };
        after = format!("&after={next}");
    }
}

#[tokio::test]
async fn wins_are_ranked_in_pages_by_month_and_for_all_time_without_guests_or_the_banned() {
    let site = Site::start().await;
    let ([ann, ben, cy, di, ed], guest) = (accounts(&site).await, site.guest("Someone").await);
    for winner in [&cy, &cy, &ben, &ann, &di, &guest, &guest, &guest] {
        beat(winner, &ed).await;
        site.skip(1);
    }
    site.settled().await;
    let all_time = ["1 Cyd 2", "2 Ben 1", "2 Ann 1", "2 Dia 1"];
    assert_eq!(lines(&site.stranger(), "snell?by=wins").await, all_time);
    assert_eq!(line(&di.get("/api/leaderboards/snell?by=wins&limit=1").await.ok()["me"]), "2 Dia 1");
    assert_eq!(line(&guest.get("/api/leaderboards/snell?by=wins").await.ok()["me"]), "1 Someone 3");
    assert!(ed.get("/api/leaderboards/snell?by=wins").await.ok()["me"].is_null());

    guest.as_account("Gus").await;
    site.ban(&cy).await;
    site.skip(31 * 24 * 60 * 60);
    let back = async |name| site.stranger().signed_in_by(site.stranger().sign_in(name, PASSWORD).await);
    let ann = back("Ann").await;
    beat(&back("Dia").await, &back("Edd").await).await;
    site.settled().await;
    assert_eq!(lines(&ann, "snell?by=wins&period=all").await, ["1 Gus 3", "2 Dia 2", "3 Ben 1", "3 Ann 1"]);
    assert_eq!(lines(&ann, "snell?by=wins&period=month").await, ["1 Dia 1"]);
}

#[tokio::test]
async fn the_usual_board_is_of_ranked_ratings_with_the_provisional_ones_last() {
    let site = Site::start().await;
    let people = accounts::<2>(&site).await;
    assert_eq!(people[0].get("/api/leaderboards/snell").await.ok()["entries"], json!([]));
    rate(&site, &people[1], "snell", 1700).await;
    let table = ranked(&people, json!({"game": "snell", "pace": "blitz"})).await;
    people[1].act(&table, "resign", json!({})).await.ok();
    site.settled().await;
    assert_eq!(lines(&people[0], "snell?by=rating").await, ["1 Ben 1690", "2 Ann 1804"]);
    assert_eq!(people[0].get("/api/leaderboards/snell").await.ok()["me"]["provisional"], true);
}

#[tokio::test]
async fn each_era_has_its_boards_of_wins() {
    let site = Site::start().await;
    let people = accounts::<2>(&site).await;
    for options in [json!({"map": "acw"}), json!({"map": "acw", "era": "ww2"}), json!({"map": "hormuz"})] {
        let table = Table::of(&people, json!({"game": "eras", "options": options})).await;
        people[1].act(&table, "resign", json!({})).await.ok();
    }
    site.settled().await;
    assert_eq!(lines(&people[0], "eras?by=wins").await, ["1 Ann 3"]);
    for era in ["acw", "ww2"] {
        assert_eq!(lines(&people[0], &format!("eras?by=wins&period=month&division={era}")).await, ["1 Ann 1"]);
    }
    assert!(lines(&people[0], "eras?by=wins&division=ancient").await.is_empty());
}

#[tokio::test]
async fn a_board_that_does_not_exist_is_refused() {
    let site = Site::start().await;
    let refusals = [
        ("chess", (404, "unknown_game")),
        ("snell?by=luck", (400, "bad_request")),
        ("snell?limit=101", (400, "bad_request")),
        ("snell?after=1.x.y", (400, "bad_request")),
        ("snell?period=month", (400, "bad_request")),
        ("snell?by=wins&division=ww2", (400, "bad_division")),
    ];
    for (board, refusal) in refusals {
        assert_eq!(site.stranger().get(&format!("/api/leaderboards/{board}")).await.refusal(), refusal, "{board}");
    }
}
