use parlor_rules::{Next, Play, Refusal};
use parlor_search::Level;
use serde_json::{Value, json};

use super::all_on;
use super::bots::play_out;
use crate::wire::{CustomMap, MapFile};
use crate::{Eras, content, map};

/// The smallest valid map: six territories in a row.
fn chain() -> Value {
    let territory = |n| {
        let polygon = [[0, 0], [9, 0], [9, 9]];
        json!({"territory_id": format!("t{n}"), "name": "Field", "region_id": "r", "polygon": polygon, "center_point": [6, 3]})
    };
    let link = |n: u32| json!({"from": format!("t{n}"), "to": format!("t{}", n + 1)});
    json!({
        "map_id": "chain", "name": "Chain", "regions": [{"region_id": "r", "name": "All", "bonus": 2}],
        "territories": (0..6).map(territory).collect::<Vec<_>>(), "connections": (0..5).map(link).collect::<Vec<_>>(),
    })
}

fn fault(pointer: &str, value: Value) -> String {
    let mut file = chain();
    *file.pointer_mut(pointer).unwrap() = value;
    map::read(&file.to_string()).unwrap_err().to_string()
}

#[test]
fn the_eleven_maps_have_their_counts_and_survive_export() {
    let counts = [
        ("ancient", 28, 8),
        ("medieval", 29, 8),
        ("discovery", 34, 8),
        ("ww2", 35, 8),
        ("coldwar", 44, 8),
        ("modern", 43, 8),
        ("acw", 18, 6),
        ("risorgimento", 14, 6),
        ("space_age", 55, 10),
        ("fourteen_nations", 43, 8),
        ("hormuz", 24, 5),
    ];
    for (id, territories, regions) in counts {
        let file = content::map(id).unwrap().file();
        let exported = map::export(file.clone());
        let again = map::read(&exported).unwrap();
        assert_eq!((again.territories.len(), again.regions.len()), (territories, regions), "{id}");
        assert_eq!((&again.connections, &again.regions, &*again.map_id), (&file.connections, &file.regions, id));
        assert_eq!(map::export(again), exported);
    }
}

#[test]
fn export_closes_rings_and_winds_them_anticlockwise_with_north_up() {
    let mut file = chain();
    file["territories"][0]["geo_polygon"] = json!([[0, 0], [0, 9], [9, 9]]);
    let exported = map::read(&map::export(map::read(&file.to_string()).unwrap())).unwrap();
    assert_eq!(exported.territories[0].geo_polygon, Some(vec![(0.0, 0.0), (9.0, 9.0), (0.0, 9.0), (0.0, 0.0)]));
    assert_eq!(exported.territories[0].polygon, [(0.0, 0.0), (9.0, 9.0), (9.0, 0.0), (0.0, 0.0)]);
}

#[test]
fn a_map_may_have_a_byte_order_mark_unknown_keys_nulls_and_whole_floats() {
    let mut file = chain();
    file["author"] = json!({"name": "Ann"});
    file["canvas_width"] = Value::Null;
    file["regions"][0]["bonus"] = json!(2.0);
    let read = map::read(&format!("\u{feff}{file:#}\r\n")).unwrap();
    assert_eq!((read.canvas_width, read.regions[0].bonus), (1200.0, 2));
}

#[test]
fn a_fault_is_named_with_its_place_and_cause() {
    let faults = [
        ("/name", json!("Ab"), "at name: there must be 3 to 64 characters, not 2"),
        (
            "/territories/1/territory_id",
            json!("t0"),
            "at territories[1].territory_id: duplicate id: t0 is also territories[0]",
        ),
        ("/territories/1/territory_id", json!("a b"), "an id is 1 to 64 of A-Z a-z 0-9 _ -, not \"a b\""),
        ("/territories/2/region_id", json!("x"), "at territories[2] (t2): there is no region \"x\""),
        ("/territories/2/polygon", json!([[0, 0], [1, 1]]), "(t2), polygon: there must be 3 to 200000 points, not 2"),
        ("/territories/2/center_point", Value::Null, "at territories[2]: missing field `center_point`"),
        ("/regions/0/bonus", json!(21), "at regions[0] (r): a bonus is from 1 to 20, not 21"),
        (
            "/regions/0/bonus",
            json!(2.5),
            "at regions[0].bonus: invalid type: floating point `2.5`, expected a whole number",
        ),
        ("/connections/4/to", json!("t9"), "at connections[4]: there is no territory \"t9\""),
        ("/connections/4/to", json!("t4"), "at connections[4]: t4 is linked to itself"),
        ("/connections/4/to", json!("t3"), "t4 and t3 are linked twice, first by connections[3]"),
        ("/connections/4/to", json!("t0"), "the map is not connected: no links lead from t5 to t0"),
        ("/connections", json!([]), "at connections: there must be 5 to 10000 links, not 0"),
    ];
    for (pointer, value, message) in faults {
        let found = fault(pointer, value);
        assert!(found.ends_with(message), "{found}");
    }
    let two = json!([{"region_id": "r", "name": "All", "bonus": 2}, {"region_id": "s", "name": "None", "bonus": 1}]);
    assert_eq!(fault("/regions", two), "at regions[1] (s): the region is empty: no territory names it");
    assert!(map::read("{\n\"name\": }").unwrap_err().cause.ends_with("at line 2 column 9"));
}

#[test]
fn numbers_may_be_written_as_strings_ids_as_numbers_and_kinds_in_capitals() {
    let mut file = chain();
    file["map_id"] = json!(7);
    file["connections"][0]["type"] = json!("Land ");
    file["regions"][0]["bonus"] = json!("2");
    file["territories"][0]["polygon"] = json!([["0", "0"], ["9.0", 0], [9, "9"]]);
    let clean = map::read(&chain().to_string()).unwrap();
    assert_eq!(map::read(&file.to_string()).unwrap(), MapFile { map_id: "7".into(), ..clean });
}

fn on_chain(change: impl FnOnce(&mut CustomMap), seats: usize, era: &str) -> Result<Play<Eras>, Refusal> {
    let mut custom = CustomMap::of(&map::read(&chain().to_string()).unwrap(), "e1".into());
    change(&mut custom);
    Play::new(1, seats, json!({"map": "custom", "custom_map": custom, "era": era}).as_object().unwrap())
}

#[test]
fn every_player_needs_a_territory_to_start_from() {
    assert!(on_chain(|_| {}, 6, "auto").is_ok());
    assert_eq!(on_chain(|_| {}, 7, "auto").err().unwrap().code, "map_too_small");
    assert!(on_chain(|custom| custom.moon = vec![0, 1], 5, "auto").is_ok());
    assert_eq!(on_chain(|custom| custom.moon = vec![0, 1], 5, "space_age").err().unwrap().code, "map_too_small");
}

#[test]
fn a_custom_map_in_a_record_is_checked_like_a_file() {
    let problem = |change: fn(&mut CustomMap)| on_chain(change, 2, "auto").err().unwrap().message;
    assert!(problem(|custom| custom.land[0].1 = 6).ends_with("at territories: there is no entry 6"));
    assert!(problem(|custom| custom.territories[0].1 = 1).ends_with("at regions: there is no entry 1"));
    assert!(problem(|custom| custom.land[4] = (0, 2)).contains("not connected"));
}

#[test]
fn bots_finish_a_game_on_the_smallest_map_under_every_era_with_every_switch_on() {
    let custom = CustomMap::of(&map::read(&chain().to_string()).unwrap(), "e1".into());
    for (era, seats) in content::eras().iter().zip((2..=6).cycle()) {
        let mut options = all_on("custom");
        options["custom_map"] = json!(custom);
        options["era"] = json!(era.id);
        options["victory"] = json!(["capital", "mission"]);
        options["round_limit"] = json!(20);
        assert_eq!(play_out(seats, options, Level::Normal, 200, seats.into()).next(), Next::Over, "{}", era.id);
    }
}
