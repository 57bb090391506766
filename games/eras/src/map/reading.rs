//! From text to a map file, forgiving the ways in which other programs write JSON.

use serde_json::Value;

use super::{FaultKind, LARGEST_FILE, MapFault, check};
use crate::wire::MapFile;

/// The keys whose values are numbers, or lists of them to any depth.
const NUMBERS: [&str; 21] = [
    "canvas_width",
    "canvas_height",
    "minLng",
    "maxLng",
    "minLat",
    "maxLat",
    "center_lat",
    "center_lng",
    "altitude",
    "cx",
    "cy",
    "r",
    "bonus",
    "center_point",
    "polygon",
    "islands",
    "holes",
    "geo_polygon",
    "clip_bbox",
    "backdrop",
    "lakes",
];
const TEXTS: [&str; 6] = ["map_id", "territory_id", "region_id", "from", "to", "name"];
const KEYWORDS: [&str; 2] = ["type", "globe_id"];
const SWITCHES: [&str; 2] = ["lock_rotation", "sea"];

/// Reads a map and checks that it is valid. Unknown keys are ignored.
pub fn read(text: &str) -> Result<MapFile, MapFault> {
    let file = from_json(parse(text)?)?;
    check(&file)?;
    Ok(file)
}

/// The one JSON object that a file holds.
pub fn parse(text: &str) -> Result<Value, MapFault> {
    if text.len() > LARGEST_FILE {
        return Err(MapFault::too_large());
    }
    let text = text.trim_start_matches('\u{feff}');
    if !text.trim_start().starts_with('{') {
        let found = if text.trim().is_empty() { "this is empty" } else { "this does not begin with {" };
        return Err(MapFault::new(FaultKind::Format, "", format!("a map is one JSON object, and {found}")));
    }
    serde_json::from_str(text)
        .map_err(|error| MapFault::new(FaultKind::Syntax, "", format!("this is not JSON: {error}")))
}

/// A map that has yet to be checked.
pub fn from_json(mut json: Value) -> Result<MapFile, MapFault> {
    tidy(&mut json);
    serde_path_to_error::deserialize(json).map_err(|error| {
        let cause = error.inner().to_string().replace("u32", "a whole number").replace("f64", "a number");
        let cause = cause.replace("a tuple of size 2", "two numbers").replace("a sequence", "a list");
        // The cause quotes a wrong value, however long.
        let cause = cause.char_indices().nth(200).map_or(cause.clone(), |(end, _)| format!("{}…", &cause[..end]));
        MapFault::new(FaultKind::Value, error.path().to_string().trim_start_matches('.'), cause)
    })
}

/// A number, also one that is written as a string.
pub fn number(json: &Value) -> Option<f64> {
    json.as_f64().or_else(|| json.as_str()?.trim().parse().ok()).filter(|number: &f64| number.is_finite())
}

/// Takes `null` for an absent key, `"3"` and `3.0` for `3`, `7` for the id `"7"`, and `"Sea"` for `"sea"`.
fn tidy(json: &mut Value) {
    match json {
        Value::Object(fields) => {
            fields.retain(|_, value| !value.is_null());
            for (key, value) in fields {
                let key = key.as_str();
                if NUMBERS.contains(&key) {
                    tidy_numbers(value);
                } else if TEXTS.contains(&key) && value.is_number() {
                    *value = value.to_string().into();
                } else if let Some(word) = value.as_str().filter(|_| KEYWORDS.contains(&key)) {
                    *value = word.trim().to_lowercase().into();
                } else if SWITCHES.contains(&key) {
                    let spelt = value.as_str().and_then(|text| text.to_lowercase().parse::<bool>().ok());
                    spelt.into_iter().for_each(|on| *value = on.into());
                } else {
                    tidy(value);
                }
            }
        }
        Value::Array(items) => items.iter_mut().for_each(tidy),
        _ => {}
    }
}

fn tidy_numbers(json: &mut Value) {
    if let Value::Array(items) = json {
        items.iter_mut().for_each(tidy_numbers);
    } else if let Some(number) = number(json) {
        *json = if number.fract() == 0.0 && number.abs() < 1e9 { (number as i64).into() } else { number.into() };
    }
}
