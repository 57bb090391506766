use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::{Answer, Caller, eventually};

#[derive(Clone)]
pub struct Table {
    pub id: String,
    pub code: String,
}

impl Table {
    pub fn path(&self, rest: &str) -> String {
        format!("/api/tables/{}{rest}", self.id)
    }

    /// A started table at which these people sit in order. `settings` is a new table without its seats.
    pub async fn of(people: &[Caller], mut settings: Value) -> Self {
        if settings["seats"].is_null() {
            settings["seats"] = (0..people.len()).map(|seat| if seat == 0 { "me" } else { "open" }).collect();
        }
        let table = people[0].open(settings).await;
        for person in &people[1..] {
            person.join(&table).await.ok();
        }
        people[0].act(&table, "start", json!({})).await.ok();
        table
    }

    /// One hand of Hearts, at a public table of four people.
    pub async fn hearts(people: &[Caller; 4]) -> Self {
        Self::of(people, json!({"game": "hearts", "visibility": "public", "options": {"hands": 1}})).await
    }

    /// Makes a random move for each of these people who is to move. False once the game is over.
    pub async fn play_round(&self, people: &[Caller]) -> bool {
        for person in people {
            let state = person.state(self).await;
            if state["status"] == "over" {
                return false;
            }
            if let Some(moves) = state["decision"]["moves"].as_array() {
                let mv = moves.choose(&mut rand::rng()).unwrap().clone();
                person.act(self, "moves", json!({"decision": state["decision"]["id"], "move": mv})).await.ok();
            }
        }
        true
    }

    pub async fn play_out(&self, people: &[Caller]) {
        while self.play_round(people).await {}
    }
}

impl Caller {
    pub async fn open(&self, settings: Value) -> Table {
        let created = self.post("/api/tables", settings).await.ok();
        Table { id: created["id"].as_str().unwrap().into(), code: created["code"].as_str().unwrap().into() }
    }

    pub async fn join(&self, table: &Table) -> Answer {
        self.post("/api/tables/join", json!({"code": table.code})).await
    }

    pub async fn act(&self, table: &Table, action: &str, body: Value) -> Answer {
        self.post(&table.path(&format!("/{action}")), body).await
    }

    /// The table, with the legal moves as text.
    pub async fn state(&self, table: &Table) -> Value {
        self.get(&table.path("?moves=all")).await.ok()
    }

    pub async fn room(&self, table: &Table) -> Value {
        self.state(table).await["room"].take()
    }

    /// The request for the first `count` of the legal moves, as of a Hearts pass, once it is this person's turn.
    /// It never goes alone in Euchre, which would leave a partner with no turn to come.
    pub async fn first_moves(&self, table: &Table, count: usize) -> Value {
        let decision =
            eventually(async || Some(self.state(table).await["decision"].take()).filter(Value::is_object)).await;
        let legal = decision["moves"].as_array().unwrap().iter();
        let moves: Vec<_> = legal.filter(|mv| !mv.as_str().unwrap().contains("alone")).collect();
        json!({"decision": decision["id"], "move": moves[0], "then": moves[1..count]})
    }

    /// Sends that request, and returns it.
    pub async fn play_first(&self, table: &Table, count: usize) -> Value {
        let request = self.first_moves(table, count).await;
        self.act(table, "moves", request.clone()).await.ok();
        request
    }
}

/// The first of these people who is to move, with the table as they see it.
pub async fn mover<'a>(people: &'a [Caller], table: &Table) -> (&'a Caller, Value) {
    eventually(async || {
        for person in people {
            let state = person.state(table).await;
            assert_ne!(state["status"], "over", "nobody is to move in {state}");
            if state["decision"].is_object() {
                return Some((person, state));
            }
        }
        None
    })
    .await
}
