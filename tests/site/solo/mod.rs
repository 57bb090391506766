//! Playing alone.

mod campaign;
mod daily;
mod lessons;
mod puzzles;

use serde_json::{Value, json};

use crate::support::{Caller, Table, eventually};

/// Asks for a lesson, a challenge or a stage, and goes to its table.
async fn begin(person: &Caller, path: &str) -> Table {
    Table { id: person.post(path, json!({})).await.ok()["id"].as_str().unwrap().into(), code: String::new() }
}

/// The table, once it is this person's turn or the game is over.
async fn my_turn(person: &Caller, table: &Table) -> Value {
    let ready = |state: &Value| state["decision"].is_object() || state["status"] == "over";
    eventually(async || Some(person.state(table).await).filter(ready)).await
}

async fn play(person: &Caller, table: &Table, state: &Value, text: &Value) {
    person.act(table, "moves", json!({"decision": state["decision"]["id"], "move": text})).await.ok();
}

/// Plays to the end, always the first legal move, and returns the last state.
async fn play_out(person: &Caller, table: &Table) -> Value {
    loop {
        let state = my_turn(person, table).await;
        if state["status"] == "over" {
            return state;
        }
        play(person, table, &state, &state["decision"]["moves"][0]).await;
    }
}

async fn offer(person: &Caller, game: &str) -> Value {
    let offers = person.get("/api/solo").await.ok();
    offers.as_array().unwrap().iter().find(|offer| offer["game"] == game).unwrap().clone()
}
