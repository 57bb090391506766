//! Finds which shapes share a border, in time that grows with their vertices and never with pairs of them.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::files::plane::{self, Extent, Polygon, Side};

/// Borders this far apart, as a share of the map's size, are one: tools round coordinates, and hands slip.
const TOLERANCE: f64 = 5e-5;
/// How many of its fellows in a cell of the grid each side is compared with.
const COMPARISONS: usize = 24;

pub struct Survey {
    /// The lower first. Shapes that meet only at a corner are no neighbours.
    pub neighbours: BTreeSet<(usize, usize)>,
    /// The sides that are not shared point for point, each with its shape.
    pub coasts: Vec<(usize, Side)>,
}

pub fn survey(shapes: &[&[Polygon]], extent: Extent) -> Survey {
    let mut neighbours = BTreeSet::new();
    let (mut sides, mut seen) = (Vec::<(usize, Side, bool)>::new(), HashMap::new());
    for (shape, polygons) in shapes.iter().enumerate() {
        for side in polygons.iter().flat_map(Polygon::rings).flat_map(|ring| plane::sides(ring)) {
            let (a, b) = (plane::key(side.0), plane::key(side.1));
            let first = *seen.entry((a.min(b), a.max(b))).or_insert(sides.len());
            if first == sides.len() {
                sides.push((shape, side, false));
            } else if a != b && !is_at_a_pole(side) {
                sides[first].2 = true;
                neighbours.extend((sides[first].0 != shape).then_some((sides[first].0, shape)));
            }
        }
    }
    drop(seen);
    let unshared = sides.into_iter().filter(|&(_, side, shared)| !shared && !is_at_a_pole(side));
    let coasts: Vec<_> = unshared.map(|(shape, side, _)| (shape, side)).collect();

    let tolerance = TOLERANCE * (extent.east - extent.west).max(extent.north - extent.south);
    // On a map of the whole world, the eastern edge is the western one.
    let is_east = |side: &Side| side.0.0.min(side.1.0) >= extent.west + 360.0 - tolerance;
    let turned = coasts
        .iter()
        .filter(|(_, side)| is_east(side))
        .map(|&(shape, (a, b))| (shape, ((a.0 - 360.0, a.1), (b.0 - 360.0, b.1))));
    let loose: Vec<_> = coasts.iter().copied().chain(turned).collect();
    neighbours.extend(near_neighbours(&loose, tolerance));
    Survey { neighbours, coasts }
}

fn is_at_a_pole((a, b): Side) -> bool {
    a.1.abs() == 90.0 && a.1 == b.1
}

/// The shapes whose sides run along each other, or cross.
fn near_neighbours(sides: &[(usize, Side)], tolerance: f64) -> Vec<(usize, usize)> {
    let length = |&(_, (a, b)): &(usize, Side)| plane::distance(a, b);
    // With cells as large as the mean side, the sides pass through a few cells each, taken together.
    let cell = (sides.iter().map(length).sum::<f64>() / sides.len() as f64).max(4.0 * tolerance).max(1e-9);
    let mut entries = Vec::new();
    for (index, entry) in sides.iter().enumerate() {
        let steps = (2.0 * length(entry) / cell).ceil().max(1.0);
        let mut cells = Vec::new();
        for step in 0..=steps as usize {
            let (x, y) = plane::between(entry.1, step as f64 / steps);
            // The odd offset keeps round coordinates off the cells' edges.
            let line = |at: f64| (at / cell + 0.37).floor() as i64;
            for (dx, dy) in [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)] {
                let found = (line(x + dx * tolerance), line(y + dy * tolerance));
                if !cells.iter().rev().take(6).any(|&known| known == found) {
                    cells.push(found);
                    entries.push((found, plane::key((x + 0.618 * y, 0.0)).0, index));
                }
            }
        }
    }
    entries.sort_unstable();

    let (mut lengths, mut counted) = (HashMap::<_, f64>::new(), HashSet::new());
    let enough = 3.0 * tolerance;
    for fellows in entries.chunk_by(|a, b| a.0 == b.0) {
        for (place, &(.., one)) in fellows.iter().enumerate() {
            for &(.., other) in fellows[place + 1..].iter().take(COMPARISONS) {
                let ((a, first), (b, second)) = (sides[one], sides[other]);
                if a == b {
                    continue;
                }
                let shared =
                    if cross(first, second, tolerance) { f64::INFINITY } else { overlap(first, second, tolerance) };
                if shared > 0.0 {
                    let sum = lengths.entry((a.min(b), a.max(b))).or_default();
                    if *sum <= enough && counted.insert((one.min(other), one.max(other))) {
                        *sum += shared;
                    }
                }
            }
        }
    }
    lengths.into_iter().filter(|&(_, length)| length > enough).map(|(pair, _)| pair).collect()
}

/// The length over which two sides run together.
fn overlap(side: Side, other: Side, tolerance: f64) -> f64 {
    let [from, to] = [other.0, other.1].map(|end| plane::between(side, plane::share_along(side, end).clamp(0.0, 1.0)));
    let together = [from, to].into_iter().all(|point| plane::distance_to(other, point) <= tolerance);
    if together { plane::distance(from, to) } else { 0.0 }
}

/// Whether each side has its ends clearly on both sides of the other, as where shapes were drawn overlapping.
fn cross(side: Side, other: Side, tolerance: f64) -> bool {
    let straddles = |(a, b): Side, (c, d): Side| {
        let (left, right) = (plane::turn(a, b, c), plane::turn(a, b, d));
        left * right < 0.0 && left.abs().min(right.abs()) > tolerance * plane::distance(a, b)
    };
    straddles(side, other) && straddles(other, side)
}
