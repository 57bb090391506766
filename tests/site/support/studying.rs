//! Short games against hasty bots, for the tests of what looks back on them.

use std::time::Duration;

use parlor_server::Parts;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::{Caller, Site, Table, eventually};

/// Bots and reviews that hardly think.
pub fn hasty(parts: &mut Parts) {
    parts.bots.max_time = Duration::from_millis(2);
}

/// A table for each game, with me in the first seat and bots in the others.
pub fn short_games() -> [Value; 6] {
    let games = [
        ("gems", 2, json!({})),
        ("hearts", 4, json!({"hands": 2})),
        ("euchre", 4, json!({"hands": 1})),
        ("golf", 2, json!({"holes": 1})),
        ("snell", 2, json!({})),
        ("eras", 2, json!({"round_limit": 1})),
    ];
    games.map(|(game, seats, options)| {
        let seats: Vec<_> = (0..seats).map(|seat| if seat == 0 { "me" } else { "bot:normal" }).collect();
        json!({"game": game, "options": options, "seats": seats, "start": true})
    })
}

impl Caller {
    /// Moves at random until the game is over. Returns the view at each of these decisions, and the last.
    pub async fn play_to_end(&self, table: &Table) -> Vec<Value> {
        let mut views = Vec::new();
        loop {
            let waits = |state: &Value| state["decision"].is_object() || state["status"] == "over";
            let mut state = eventually(async || Some(self.state(table).await).filter(waits)).await;
            views.push(state["view"].take());
            let Some(moves) = state["decision"]["moves"].as_array() else { return views };
            let mv = moves.choose(&mut rand::rng()).unwrap().clone();
            self.act(table, "moves", json!({"decision": state["decision"]["id"], "move": mv})).await.ok();
        }
    }
}

impl Site {
    /// Replaces some fields of a stored room, and restarts so that the table is loaded afresh.
    pub async fn rewrite_room(&mut self, table: &Table, fields: Value) {
        let stored = self.column(&format!("SELECT room FROM tables WHERE id = '{}'", table.id)).await;
        let mut room: Value = stored[0].parse().unwrap();
        room.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        self.sql(&format!("UPDATE tables SET room = '{room}' WHERE id = '{}'", table.id)).await;
        self.restart().await;
    }
}
