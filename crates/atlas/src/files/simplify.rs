//! Thins rings out by Visvalingam's method, all at once, so that neighbours still share their borders point for point.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use parlor_eras::map::opened;
use parlor_eras::wire::Point;

use super::plane::{self, Ring};

/// A point, however many rings pass through it.
struct Vertex {
    at: Point,
    /// The vertices on either side.
    beside: Option<[usize; 2]>,
    /// Borders part here, or a territory needs it to keep a shape.
    fixed: bool,
    uses: usize,
    /// The area that its removal would change, as bits, which sort as the area does. `None` once it is removed.
    weight: Option<u64>,
}

/// Removes the least telling vertices until at most `budget` are left, or only those that must stay. A ring may become
/// empty unless it is marked as needed.
pub fn within(budget: usize, rings: &mut [(&mut Ring, bool)]) {
    if rings.iter().map(|(ring, _)| opened(ring).len()).sum::<usize>() <= budget {
        return;
    }
    let (mut vertices, paths) = graph(rings);
    let mut left: usize = paths.iter().map(Vec::len).sum();
    let mut lightest: BinaryHeap<_> = (0..vertices.len()).filter_map(|vertex| weigh(&mut vertices, vertex)).collect();
    while left > budget
        && let Some(Reverse((weight, vertex))) = lightest.pop()
    {
        let Some([a, b]) = vertices[vertex].beside.filter(|_| vertices[vertex].weight == Some(weight)) else {
            continue;
        };
        vertices[vertex].weight = None;
        left -= vertices[vertex].uses;
        for (neighbour, beyond) in [(a, b), (b, a)] {
            if let Some(end) = vertices[neighbour].beside.iter_mut().flatten().find(|end| **end == vertex) {
                *end = beyond;
            }
            lightest.extend(weigh(&mut vertices, neighbour));
        }
    }
    for ((ring, _), path) in rings.iter_mut().zip(paths) {
        **ring =
            path.into_iter().map(|vertex| &vertices[vertex]).filter(|it| it.weight.is_some()).map(|it| it.at).collect();
        plane::redraw(ring, |point| point);
    }
}

fn weigh(vertices: &mut [Vertex], vertex: usize) -> Option<Reverse<(u64, usize)>> {
    let Vertex { at, beside: Some([a, b]), fixed: false, weight: Some(_), .. } = vertices[vertex] else { return None };
    let weight = plane::turn(vertices[a].at, at, vertices[b].at).abs().to_bits();
    vertices[vertex].weight = Some(weight);
    Some(Reverse((weight, vertex)))
}

/// The distinct vertices, and each ring as a list of them.
fn graph(rings: &[(&mut Ring, bool)]) -> (Vec<Vertex>, Vec<Vec<usize>>) {
    let (mut vertices, mut paths, mut known) = (Vec::new(), Vec::new(), HashMap::new());
    for (ring, needed) in rings {
        let mut find = |&at: &Point| {
            *known.entry(plane::key(at)).or_insert_with(|| {
                vertices.push(Vertex { at, beside: None, fixed: false, uses: 0, weight: Some(0) });
                vertices.len() - 1
            })
        };
        let mut path: Vec<usize> = opened(ring).iter().map(&mut find).collect();
        path.dedup();
        for (place, &vertex) in path.iter().enumerate() {
            let (before, after) = (path[(place + path.len() - 1) % path.len()], path[(place + 1) % path.len()]);
            let (vertex, beside) = (&mut vertices[vertex], [before.min(after), before.max(after)]);
            vertex.fixed |= *vertex.beside.get_or_insert(beside) != beside;
            vertex.uses += 1;
        }
        if *needed && let Some(&first) = path.first() {
            let most = |measure: &dyn Fn(Point) -> f64| {
                let measured = path.iter().map(|&vertex| (measure(vertices[vertex].at), vertex));
                measured.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(first, |best| best.1)
            };
            let a = most(&|point| point.0);
            let b = most(&|point| plane::distance(point, vertices[a].at));
            let c = most(&|point| plane::turn(vertices[a].at, vertices[b].at, point).abs());
            [a, b, c].into_iter().for_each(|corner| vertices[corner].fixed = true);
        }
        paths.push(path);
    }
    (vertices, paths)
}
