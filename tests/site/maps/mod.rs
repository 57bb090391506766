//! Players' maps: their files, their way into the hub, and games on them.

mod files;
mod geojson;
mod hub;
mod play;

use serde_json::{Value, json};

use crate::support::{Answer, Caller};

/// A valid map: squares in a row, in one region.
pub fn strip(name: &str, territories: usize) -> Value {
    let territory = |n: usize| {
        let (left, right) = (100 * n, 100 * n + 100);
        json!({
            "territory_id": format!("t{n}"), "name": format!("Field {n}"), "region_id": "all",
            "polygon": [[left, 100], [right, 100], [right, 200], [left, 200]], "center_point": [left + 50, 150],
        })
    };
    let link = |n: usize| json!({"from": format!("t{}", n - 1), "to": format!("t{n}")});
    json!({
        "map_id": "strip", "name": name, "regions": [{"region_id": "all", "name": "All", "bonus": 2}],
        "territories": (0..territories).map(territory).collect::<Value>(),
        "connections": (1..territories).map(link).collect::<Value>(),
    })
}

/// A map on a site.
struct Map(String);

impl Map {
    async fn by(author: &Caller, file: Value) -> Self {
        Self(author.post("/api/maps", file).await.ok()["id"].as_str().unwrap().into())
    }

    async fn published(author: &Caller, moderator: &Caller, file: Value) -> Self {
        let map = Self::by(author, file).await;
        map.publish(author, moderator).await;
        map
    }

    fn path(&self, rest: &str) -> String {
        format!("/api/maps/{}{rest}", self.0)
    }

    async fn save(&self, author: &Caller, revision: u32, file: Value) -> Answer {
        author.call("PUT", &self.path(&format!("/draft?revision={revision}")), file).await
    }

    /// Gives the edition.
    async fn submit(&self, author: &Caller) -> Value {
        author.post(&self.path("/submission"), json!({})).await.ok()["card"]["edition"].take()
    }

    async fn judge(&self, moderator: &Caller, verdict: Value) -> Answer {
        moderator.post(&format!("/api/console/maps/{}", self.0), verdict).await
    }

    async fn publish(&self, author: &Caller, moderator: &Caller) {
        let edition = self.submit(author).await;
        self.judge(moderator, json!({"type": "approve", "edition": edition})).await.ok();
    }

    async fn rate(&self, person: &Caller, stars: impl Into<Value>) -> Answer {
        person.call("PUT", &self.path("/rating"), json!({"stars": stars.into()})).await
    }

    async fn seen_by(&self, person: &Caller) -> Value {
        person.get(&self.path("")).await.ok()
    }
}

/// One field of each entry of a list.
fn each<'a>(list: &'a Value, pointer: &str) -> Vec<&'a str> {
    list.as_array().unwrap().iter().map(|entry| entry.pointer(pointer).unwrap().as_str().unwrap()).collect()
}
