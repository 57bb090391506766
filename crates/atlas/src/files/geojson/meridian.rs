//! Lays shapes from the globe on one flat strip of 360°, cut where that parts the fewest of them.

use super::features::Feature;
use crate::files::plane::{self, Extent, Polygon, Ring};

/// The meridians at which the strip may be cut, to a degree.
const CUTS_A_DEGREE: usize = 4;
const CUTS: usize = 360 * CUTS_A_DEGREE;
/// A ring that goes once round the world encloses a pole only if it keeps beyond this latitude.
const POLAR: f64 = 50.0;
const HAIR: f64 = 1e-6;

/// Afterwards each feature's largest polygon is its first.
pub fn lay_flat(features: &mut [Feature]) {
    features.iter_mut().flat_map(|feature| &mut feature.polygons).for_each(unwrap_polygon);
    let west = cut(features.iter().flat_map(|feature| &feature.polygons));
    for feature in features {
        let pieces: Vec<_> = feature.polygons.iter().flat_map(|polygon| within_strip(polygon, west)).collect();
        if !pieces.is_empty() {
            feature.polygons = pieces;
        }
        let areas = feature.polygons.iter().map(|polygon| plane::area(&polygon.outer));
        let largest = areas.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(at, _)| at);
        feature.polygons.swap(0, largest);
    }
}

pub fn unwrap_polygon(polygon: &mut Polygon) {
    let polar = polygon.rings_mut().map(unwrap).collect::<Vec<_>>();
    // On a sphere, land round a pole may be given as a speck at the pole with the coast as its "hole".
    if let [true, ..] = polar[..]
        && let Some(coast) = polar[1..].iter().position(|&polar| polar)
        && plane::area(&polygon.holes[coast]) > plane::area(&polygon.outer)
    {
        polygon.outer = polygon.holes.remove(coast);
    }
    let middle = middle_of(&polygon.outer);
    for hole in &mut polygon.holes {
        let turns = ((middle - middle_of(hole)) / 360.0).round();
        hole.iter_mut().for_each(|point| point.0 += 360.0 * turns);
    }
}

fn middle_of(ring: &Ring) -> f64 {
    let extent = Extent::of(ring);
    (extent.west + extent.east) / 2.0
}

/// Takes each side of more than 180° as going the short way round. True if the ring encloses a pole.
fn unwrap(ring: &mut Ring) -> bool {
    let mut unwrapped = vec![ring[0]];
    let mut shift = 0.0;
    for (from, to) in plane::sides(ring) {
        if (to.0 - from.0).abs() > 180.0 + HAIR {
            shift -= 360.0 * ((to.0 - from.0) / 360.0).round();
        }
        unwrapped.push((to.0 + shift, to.1));
    }
    let Extent { west, east, south, north } = Extent::of(&unwrapped);
    let polar = shift.abs() == 360.0 && (south >= POLAR || north <= -POLAR);
    if polar {
        let pole = 90f64.copysign(north);
        unwrapped.extend([(ring[0].0 + shift, pole), (ring[0].0, pole)]);
    }
    // Anything else that does not close, or shrinks to a line, was meant as drawn: a band round the world, say.
    if (polar || (shift == 0.0 && east - west > HAIR)) && east - west <= 720.0 {
        plane::redraw(&mut unwrapped, |point| point);
        if !unwrapped.is_empty() {
            *ring = unwrapped;
        }
    }
    polar
}

/// The western edge of the strip: the middle of the widest stretch of longitudes that the fewest shapes span.
fn cut<'a>(polygons: impl Iterator<Item = &'a Polygon>) -> f64 {
    let mut changes = vec![0i64; 2 * CUTS + 1];
    for polygon in polygons {
        let Extent { west, east, .. } = Extent::of(&polygon.outer);
        let place = |lng: f64| (lng + 180.0) * CUTS_A_DEGREE as f64;
        let (first, last) = (place(west + HAIR).ceil() as i64, place(east - HAIR).floor() as i64);
        let (start, count) =
            (first.rem_euclid(CUTS as i64) as usize, (last + 1 - first).clamp(0, CUTS as i64) as usize);
        // A shape too narrow to span any cut must still count, or a small map would seem to be anywhere.
        changes[start] += 1;
        changes[start + count.max(1)] -= 1;
    }
    let (mut spanned, mut running) = (vec![0; CUTS], 0);
    for (at, change) in changes.into_iter().enumerate() {
        running += change;
        spanned[at % CUTS] += running;
    }
    let fewest = spanned.iter().copied().min().unwrap_or_default();
    let (mut best, mut run) = ((0, 0), 0);
    for at in 0..2 * CUTS {
        run = if spanned[at % CUTS] == fewest { run + 1 } else { 0 };
        // Of equal stretches, the one at the antimeridian wins.
        if run > best.0 || (run == best.0 && (at + 1 - run..=at).contains(&CUTS)) {
            best = (run, at + 1 - run);
        }
    }
    let (length, start) = best;
    let degrees = ((start + length / 2) % CUTS) as f64 / CUTS_A_DEGREE as f64 - 180.0;
    if degrees > 0.0 { degrees - 360.0 } else { degrees }
}

/// The polygon's pieces, moved by whole turns into the 360° from `west`.
pub fn within_strip(polygon: &Polygon, west: f64) -> Vec<Polygon> {
    let extent = Extent::of(&polygon.outer);
    let turn_of = |lng: f64| ((lng - west) / 360.0).floor() as i32;
    let (first, last) = (turn_of(extent.west + HAIR), turn_of(extent.east - HAIR));
    let piece = |turn: i32| {
        let moved = |ring: &Ring| -> Ring {
            let ring: Ring = ring.iter().map(|&(lng, lat)| (lng - 360.0 * f64::from(turn), lat)).collect();
            if first < last { plane::clip(&ring, west, west + 360.0) } else { ring }
        };
        let holes = polygon.holes.iter().map(moved).filter(|hole| !hole.is_empty()).collect();
        Some(Polygon { outer: moved(&polygon.outer), holes }).filter(|piece| !piece.outer.is_empty())
    };
    (first..=last.max(first)).filter_map(piece).collect()
}
