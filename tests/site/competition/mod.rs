//! Results, ratings, queues, leaderboards and tournaments.

mod leaderboards;
mod queues;
mod ratings;
mod results;
mod tournaments;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::{Answer, Caller, Site, Table, eventually};

async fn accounts<const N: usize>(site: &Site) -> [Caller; N] {
    let names = ["Ann", "Ben", "Cyd", "Dia", "Edd", "Flo"];
    join_all(names[..N].iter().map(|name| site.account(name))).await.try_into().ok().unwrap()
}

fn table_with(id: &Value) -> Table {
    Table { id: id.as_str().expect("there is a table").into(), code: String::new() }
}

/// A casual game of Snell, which the second resigns.
async fn beat(winner: &Caller, loser: &Caller) -> Table {
    let table = Table::of(&[winner.clone(), loser.clone()], json!({"game": "snell"})).await;
    loser.act(&table, "resign", json!({})).await.ok();
    table
}

impl Caller {
    async fn queue_for(&self, queue: Value) -> Answer {
        self.call("PUT", "/api/queue", queue).await
    }

    async fn ticket(&self) -> Value {
        self.get("/api/queue").await.ok()["ticket"].take()
    }

    async fn matched(&self) -> Table {
        table_with(&eventually(async || Some(self.ticket().await["table"].take()).filter(Value::is_string)).await)
    }

    /// `null` if there is none.
    async fn rating(&self, game: &str, pool: &str) -> Value {
        let all = self.get(&format!("/api/people/{}/ratings", self.id)).await.ok()["ratings"].take();
        all.as_array().unwrap().iter().find(|it| it["game"] == game && it["pool"] == pool).cloned().unwrap_or_default()
    }

    async fn seat(&self, table: &Table) -> usize {
        self.state(table).await["seat"].as_u64().unwrap() as usize
    }
}

/// The ranked table of people who enter one queue.
async fn ranked(people: &[Caller], queue: Value) -> Table {
    for person in people {
        person.queue_for(queue.clone()).await.ok();
    }
    people[0].matched().await
}

/// Gives someone a settled ranked rating.
async fn rate(site: &Site, person: &Caller, game: &str, rating: u32) {
    let (id, now) = (&person.id, site.clock.now());
    let columns = "user_id, game, pool, rating, deviation, volatility, games, played_at";
    site.sql(&format!(
        "INSERT INTO ratings ({columns}) VALUES ('{id}', '{game}', 'ranked', {rating}, 60, 0.06, 40, {now})"
    ))
    .await;
}
