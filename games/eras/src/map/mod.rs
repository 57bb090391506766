//! Map files: reading, checking and writing them, and the graph that the rules play on.

mod board;
mod check;
mod custom;
mod reading;

use std::fmt;

pub(crate) use board::Board;
pub use check::{check, check_draft, degrees, is_id};
pub use reading::{from_json, number, parse, read};
use serde::Serialize;

use crate::wire::{MapFile, MapTerritory, Point};

/// The most bytes in a map file.
pub const LARGEST_FILE: usize = 10 << 20;
pub const MOST_TERRITORIES: usize = 500;
/// In all rings together. A point that only closes its ring does not count.
pub const MOST_VERTICES: usize = 200_000;
/// The option `map` of a game on a player's map.
pub const CUSTOM: &str = "custom";

/// What is wrong with a map, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapFault {
    pub kind: FaultKind,
    /// A path into the file, such as `territories[3].polygon`; empty for the file as a whole.
    pub place: String,
    pub cause: String,
}

/// The sorts of fault, by which a client translates them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FaultKind {
    Size,
    Vertices,
    Encoding,
    Syntax,
    /// JSON, but not a map.
    Format,
    Value,
    Count,
    Twice,
    Unknown,
    Empty,
    Apart,
    Degrees,
    Geometry,
    Property,
}

impl MapFault {
    pub fn new(kind: FaultKind, place: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { kind, place: place.into(), cause: cause.into() }
    }

    pub fn too_large() -> Self {
        Self::new(FaultKind::Size, "", format!("a map file has at most {} MB", LARGEST_FILE >> 20))
    }

    pub fn too_many_vertices() -> Self {
        let cause = format!("a map has at most {MOST_VERTICES} vertices; simplify its shapes first");
        Self::new(FaultKind::Vertices, "", cause)
    }
}

impl fmt::Display for MapFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.place.is_empty() { f.write_str(&self.cause) } else { write!(f, "at {}: {}", self.place, self.cause) }
    }
}

impl std::error::Error for MapFault {}

impl MapTerritory {
    /// Its rings of land on the canvas, the main one first.
    pub fn outlines(&self) -> impl Iterator<Item = &Vec<Point>> {
        [&self.polygon].into_iter().chain(self.islands.iter().flatten())
    }
}

/// A ring without the point that closes it.
pub fn opened(ring: &[Point]) -> &[Point] {
    match ring {
        [first, .., last] if first == last => &ring[..ring.len() - 1],
        _ => ring,
    }
}

fn vertices(file: &MapFile) -> usize {
    let own =
        file.territories.iter().flat_map(|it| it.outlines().chain(it.holes.iter().flatten()).chain(&it.geo_polygon));
    own.chain(file.backdrop.iter().chain(&file.lakes).flatten()).map(|ring| opened(ring).len()).sum()
}

/// The map as JSON, with every ring closed and each outer one, as seen with north up, wound anticlockwise (RFC 7946).
pub fn export(mut file: MapFile) -> String {
    const Y_DOWN: f64 = -1.0;
    for territory in &mut file.territories {
        let canvas_rings = territory.islands.iter_mut().flatten().chain([&mut territory.polygon]);
        canvas_rings.for_each(|ring| close_and_wind(ring, Y_DOWN));
        territory.holes.iter_mut().flatten().for_each(|ring| close_and_wind(ring, -Y_DOWN));
        territory.geo_polygon.iter_mut().for_each(|ring| close_and_wind(ring, 1.0));
    }
    file.backdrop.iter_mut().chain(&mut file.lakes).flatten().for_each(|ring| close_and_wind(ring, Y_DOWN));
    serde_json::to_string(&file).expect("a map is plain data")
}

/// Winds it so that its signed area has the sign of `north`.
pub fn close_and_wind(ring: &mut Vec<Point>, north: f64) {
    if ring.first() != ring.last() {
        ring.push(ring[0]);
    }
    if north * signed_area(ring) < 0.0 {
        ring.reverse();
    }
}

/// Twice the area of a closed ring; positive if it runs anticlockwise with y upward.
fn signed_area(ring: &[Point]) -> f64 {
    ring.windows(2).map(|side| side[0].0 * side[1].1 - side[1].0 * side[0].1).sum()
}
