//! Joins the separate parts of a map, each to its nearest neighbour, by the shortest crossings that connect them all.

use parlor_eras::wire::{LinkKind, Point};

use super::Links;
use crate::files::plane::{self, Extent, Polygon, Side};

/// Distances are measured between points spread evenly along the coasts. Their number is bounded, and with it the work.
const SAMPLES_A_SHAPE: usize = 120;
const MOST_SAMPLES: usize = 6000;

/// A point of a coast, on the unit sphere.
struct Sample {
    shape: usize,
    at: [f64; 3],
    /// The squared distance to the nearest shape that is joined so far, and that shape.
    nearest: (f64, usize),
}

pub fn join(shapes: &[&[Polygon]], coasts: &[(usize, Side)], links: &mut Links) {
    let part_of = parts(shapes.len(), links);
    if part_of.iter().all(|&part| part == 0) {
        return;
    }
    // Prim's method, taking in a whole part at each step.
    let (mut apart, mut next) = (samples(shapes, coasts), 0);
    loop {
        let joined: Vec<_> = apart.extract_if(.., |sample| part_of[sample.shape] == next).collect();
        for sample in &mut apart {
            for other in &joined {
                let (x, y, z) = (sample.at[0] - other.at[0], sample.at[1] - other.at[1], sample.at[2] - other.at[2]);
                let squared = x * x + y * y + z * z;
                if squared < sample.nearest.0 {
                    sample.nearest = (squared, other.shape);
                }
            }
        }
        let Some(closest) = apart.iter().min_by(|a, b| a.nearest.0.total_cmp(&b.nearest.0)) else { return };
        let (a, b) = (closest.shape, closest.nearest.1);
        let by_land = lies_in(shapes[a], shapes[b]) || lies_in(shapes[b], shapes[a]);
        links.insert((a.min(b), a.max(b)), if by_land { LinkKind::Land } else { LinkKind::Sea });
        next = part_of[a];
    }
}

/// For each shape, the first shape that links lead to from it.
fn parts(count: usize, links: &Links) -> Vec<usize> {
    let mut part_of: Vec<usize> = (0..count).collect();
    for &(a, b) in links.keys() {
        let (low, high) = (part_of[a].min(part_of[b]), part_of[a].max(part_of[b]));
        if low != high {
            part_of.iter_mut().filter(|part| **part == high).for_each(|part| *part = low);
        }
    }
    part_of
}

fn samples(shapes: &[&[Polygon]], coasts: &[(usize, Side)]) -> Vec<Sample> {
    let sample = |shape, (lng, lat): Point| {
        let (lng, lat) = (lng.to_radians(), lat.to_radians());
        Sample { shape, at: [lat.cos() * lng.cos(), lat.cos() * lng.sin(), lat.sin()], nearest: (f64::MAX, 0) }
    };
    let mut samples: Vec<_> = shapes.iter().enumerate().map(|(at, shape)| sample(at, shape[0].outer[0])).collect();
    let length = |(a, b): Side| plane::distance(a, b);
    let wanted = (SAMPLES_A_SHAPE * shapes.len()).min(MOST_SAMPLES);
    let step = (coasts.iter().map(|coast| length(coast.1)).sum::<f64>() / wanted as f64).max(1e-9);
    let mut ahead = 0.0;
    for &(shape, side) in coasts {
        while ahead < length(side) {
            samples.push(sample(shape, plane::between(side, ahead / length(side))));
            ahead += step;
        }
        ahead -= length(side);
    }
    samples
}

/// Whether a shape was drawn on top of another, with no hole cut for it.
fn lies_in(shape: &[Polygon], other: &[Polygon]) -> bool {
    let point = shape[0].outer[0];
    Extent::of(&other[0].outer).holds(point) && other[0].contains(point)
}
