//! What play earns, and the profiles that show it.

mod crash;
mod profiles;
mod rewards;

use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Caller, Site, Table};

const DAY: i64 = 24 * 60 * 60 * 1000;

/// Moves the clock on to a day and hour of a year before a leap year, given as they are in 2027.
fn skip_to(site: &Site, in_2027: i64) {
    site.clock.skip(Duration::from_millis((in_2027 - site.clock.now()).rem_euclid(1461 * DAY) as u64));
}

/// At noon on 10 June, which no achievement is for.
async fn on_an_ordinary_day(site: Site) -> Site {
    skip_to(&site, 1_812_628_800_000);
    site
}

async fn site() -> Site {
    on_an_ordinary_day(Site::start().await).await
}

fn classic_snell() -> Value {
    json!({"game": "snell", "options": {"variant": "classic"}})
}

/// Plays so many plies of a quiet opening of classic Snell.
async fn make_moves(people: &[Caller], table: &Table, count: usize) {
    let opening = "c4-c3 h5-h6 c3-c2 h6-h7 c2-b2 h7-i7 b2-b3 i7-i6 b3-b4 i6-i5".split(' ');
    for (mv, person) in opening.zip(people.iter().cycle()).take(count) {
        let state = person.state(table).await;
        person.act(table, "moves", json!({"decision": state["decision"]["id"], "move": mv})).await.ok();
    }
}

/// A game of Snell that has gone on long enough to count.
async fn contest(white: &Caller, black: &Caller) -> Table {
    let people = [white.clone(), black.clone()];
    let table = Table::of(&people, classic_snell()).await;
    make_moves(&people, &table, 10).await;
    table
}

async fn resign(person: &Caller, table: &Table) {
    person.act(table, "resign", json!({})).await.ok();
}

async fn win(site: &Site, winner: &Caller, loser: &Caller) -> Table {
    let table = contest(winner, loser).await;
    resign(loser, &table).await;
    site.settled().await;
    table
}

async fn reward(person: &Caller, table: &Table) -> Value {
    person.get(&table.path("/reward")).await.ok()["reward"].take()
}

/// Gold and experience.
async fn figures(person: &Caller) -> (i64, i64) {
    let me = person.get("/api/me").await.ok();
    (me["gold"].as_i64().unwrap(), me["xp"].as_i64().unwrap())
}

fn ids(medals: &Value) -> Vec<&str> {
    medals.as_array().unwrap().iter().map(|medal| medal["id"].as_str().unwrap()).collect()
}

async fn profile(viewer: &Caller, person: &Caller) -> Value {
    viewer.get(&format!("/api/people/{}/profile", person.id)).await.ok()
}

/// Someone's records in a game, from that against everyone on.
async fn records(person: &Caller, game: &str) -> Value {
    let games = profile(person, person).await["honours"]["games"].take();
    games.as_array().unwrap().iter().find(|entry| entry["game"] == game).unwrap()["records"].clone()
}
