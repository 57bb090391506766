mod kit;

use serde_json::{Value, json};

fn all_on(map: &str) -> Value {
    json!({
        "map": map, "fog": true, "factions": true, "tech": true, "economy": true, "naval": true, "stability": true,
        "events": true,
    })
}
