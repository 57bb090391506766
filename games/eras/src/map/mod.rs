//! Map files: reading, checking and writing them, and the graph that the rules play on.

mod board;
mod check;

use std::fmt;

pub(crate) use board::Board;
pub(crate) use check::is_id;

use crate::wire::{MapFile, Point};

/// The most bytes in a map file.
pub const LARGEST_FILE: usize = 16 << 20;

/// What is wrong with a map, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapFault {
    /// A path into the file, such as `territories[3].polygon`; empty for the file as a whole.
    pub place: String,
    pub cause: String,
}

impl MapFault {
    fn new(place: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { place: place.into(), cause: cause.into() }
    }
}

impl fmt::Display for MapFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.place.is_empty() { f.write_str(&self.cause) } else { write!(f, "at {}: {}", self.place, self.cause) }
    }
}

impl std::error::Error for MapFault {}

/// Reads a map and checks that it is valid. Unknown keys are ignored.
pub fn read(text: &str) -> Result<MapFile, MapFault> {
    if text.len() > LARGEST_FILE {
        return Err(MapFault::new("", format!("a map file has at most {} MiB", LARGEST_FILE >> 20)));
    }
    let text = text.trim_start_matches('\u{feff}');
    if !text.trim_start().starts_with('{') {
        let found = if text.trim().is_empty() { "this is empty" } else { "this does not begin with {" };
        return Err(MapFault::new("", format!("a map is one JSON object, and {found}")));
    }
    let mut json =
        serde_json::from_str(text).map_err(|error| MapFault::new("", format!("this is not JSON: {error}")))?;
    tidy(&mut json);
    let file = serde_path_to_error::deserialize(json).map_err(|error| {
        let cause = error.inner().to_string().replace("u32", "a whole number").replace("f64", "a number");
        let cause = cause.replace("a tuple of size 2", "two numbers").replace("a sequence", "a list");
        MapFault::new(error.path().to_string().trim_start_matches('.'), cause)
    })?;
    check::file(&file)?;
    Ok(file)
}

/// Takes `null` for an absent key and `3.0` for `3`, as other programs write them.
fn tidy(json: &mut serde_json::Value) {
    use serde_json::Value;
    match json {
        Value::Object(fields) => {
            fields.retain(|_, value| !value.is_null());
            fields.values_mut().for_each(tidy);
        }
        Value::Array(items) => items.iter_mut().filter(|item| item.is_object()).for_each(tidy),
        Value::Number(number) => {
            if let Some(whole) = number.as_f64().filter(|float| float.fract() == 0.0 && float.abs() < 1e9) {
                *json = (whole as i64).into();
            }
        }
        _ => {}
    }
}

/// The map as JSON, with every ring closed and, as seen with north up, wound anticlockwise (RFC 7946).
pub fn export(mut file: MapFile) -> String {
    const Y_DOWN: f64 = -1.0;
    for territory in &mut file.territories {
        let canvas_rings = territory.islands.iter_mut().flatten().chain([&mut territory.polygon]);
        canvas_rings.for_each(|ring| close_and_wind(ring, Y_DOWN));
        territory.geo_polygon.iter_mut().for_each(|ring| close_and_wind(ring, 1.0));
    }
    file.backdrop.iter_mut().chain(&mut file.lakes).flatten().for_each(|ring| close_and_wind(ring, Y_DOWN));
    serde_json::to_string(&file).expect("a map is plain data")
}

fn close_and_wind(ring: &mut Vec<Point>, north: f64) {
    if ring.first() != ring.last() {
        ring.push(ring[0]);
    }
    if north * signed_area(ring) < 0.0 {
        ring.reverse();
    }
}

/// Twice the area of a closed ring; positive if it runs anticlockwise with y upward.
pub(crate) fn signed_area(ring: &[Point]) -> f64 {
    ring.windows(2).map(|side| side[0].0 * side[1].1 - side[1].0 * side[0].1).sum()
}
