//! Plane geometry. Rings here are open: the last point joins the first.

use parlor_eras::map::opened;
use parlor_eras::wire::Point;

pub type Ring = Vec<Point>;

/// One piece of land.
#[derive(Clone, Debug)]
pub struct Polygon {
    pub outer: Ring,
    pub holes: Vec<Ring>,
}

impl Polygon {
    pub fn rings(&self) -> impl Iterator<Item = &Ring> {
        [&self.outer].into_iter().chain(&self.holes)
    }

    pub fn rings_mut(&mut self) -> impl Iterator<Item = &mut Ring> {
        [&mut self.outer].into_iter().chain(&mut self.holes)
    }

    pub fn contains(&self, point: Point) -> bool {
        self.rings().filter(|ring| contains(ring, point)).count() % 2 == 1
    }

    /// A point well inside, for a label: the roomiest of some along a few lines across it.
    pub fn heart(&self) -> Point {
        const LINES: u32 = 9;
        let Extent { west, east, south, north } = Extent::of(&self.outer);
        let all_sides = || self.rings().flat_map(|ring| sides(ring));
        let middle = ((west + east) / 2.0, (south + north) / 2.0);
        let candidates = (1..=LINES).filter_map(|line| {
            let y = south + (north - south) * f64::from(line) / f64::from(LINES + 1);
            let mut crossings: Vec<f64> = all_sides().filter_map(|side| crossing(side, y)).collect();
            crossings.sort_by(f64::total_cmp);
            let widest = crossings.chunks_exact(2).max_by(|a, b| (a[1] - a[0]).total_cmp(&(b[1] - b[0])))?;
            let point = ((widest[0] + widest[1]) / 2.0, y);
            let room = all_sides().map(|side| distance_to(side, point)).fold(f64::INFINITY, f64::min);
            Some((room - distance(point, middle) / 20.0, point))
        });
        candidates.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(middle, |best| best.1)
    }
}

/// The least and greatest x and y.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    pub west: f64,
    pub east: f64,
    pub south: f64,
    pub north: f64,
}

impl Extent {
    pub fn of<'a>(points: impl IntoIterator<Item = &'a Point>) -> Self {
        let none = Self { west: f64::MAX, east: f64::MIN, south: f64::MAX, north: f64::MIN };
        points.into_iter().fold(none, |Self { west, east, south, north }, &(x, y)| Self {
            west: west.min(x),
            east: east.max(x),
            south: south.min(y),
            north: north.max(y),
        })
    }

    pub fn holds(&self, (x, y): Point) -> bool {
        (self.west..=self.east).contains(&x) && (self.south..=self.north).contains(&y)
    }
}

pub type Side = (Point, Point);

pub fn sides(ring: &[Point]) -> impl Iterator<Item = Side> {
    (0..ring.len()).map(|at| (ring[at], ring[(at + 1) % ring.len()]))
}

pub fn distance(a: Point, b: Point) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

pub fn between((a, b): Side, share: f64) -> Point {
    (a.0 + (b.0 - a.0) * share, a.1 + (b.1 - a.1) * share)
}

/// How far along a side's line, from 0 at its start to 1 at its end, a point lies.
pub fn share_along((a, b): Side, point: Point) -> f64 {
    let (dx, dy) = (b.0 - a.0, b.1 - a.1);
    ((point.0 - a.0) * dx + (point.1 - a.1) * dy) / (dx * dx + dy * dy).max(f64::MIN_POSITIVE)
}

pub fn distance_to(side: Side, point: Point) -> f64 {
    distance(between(side, share_along(side, point).clamp(0.0, 1.0)), point)
}

/// Twice the triangle's area; positive if `c` is to the left of the way from `a` to `b`.
pub fn turn(a: Point, b: Point, c: Point) -> f64 {
    (b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0)
}

pub fn area(ring: &[Point]) -> f64 {
    sides(ring).map(|(a, b)| turn(ring[0], a, b)).sum::<f64>().abs() / 2.0
}

/// Where a side crosses the line at height `y`.
fn crossing((a, b): Side, y: f64) -> Option<f64> {
    ((a.1 > y) != (b.1 > y)).then(|| a.0 + (y - a.1) / (b.1 - a.1) * (b.0 - a.0))
}

pub fn contains(ring: &[Point], (x, y): Point) -> bool {
    sides(ring).filter_map(|side| crossing(side, y)).filter(|&at| at > x).count() % 2 == 1
}

pub fn round(value: f64, decimals: i32) -> f64 {
    let scale = 10f64.powi(decimals);
    // Adding zero turns −0 into 0.
    (value * scale).round() / scale + 0.0
}

/// Points that differ by a rounding error have the same key.
pub fn key((x, y): Point) -> (i64, i64) {
    ((x * 1e7).round() as i64, (y * 1e7).round() as i64)
}

/// Moves every point and drops repeated ones. A ring left with fewer than three different points becomes empty.
pub fn redraw(ring: &mut Ring, place: impl Fn(Point) -> Point) {
    ring.iter_mut().for_each(|point| *point = place(*point));
    ring.dedup();
    ring.truncate(opened(ring).len());
    if !ring.iter().skip(2).any(|point| !ring[..2].contains(point)) {
        ring.clear();
    }
}

/// The part of a ring between two values of x; empty if there is none.
pub fn clip(ring: &[Point], west: f64, east: f64) -> Ring {
    let cut = |ring: &[Point], edge: f64, inward: f64| {
        let inside = |point: Point| (point.0 - edge) * inward >= 0.0;
        let mut kept = Vec::new();
        for (a, b) in sides(ring) {
            kept.extend(inside(a).then_some(a));
            if inside(a) != inside(b) {
                kept.push((edge, between((a, b), (edge - a.0) / (b.0 - a.0)).1));
            }
        }
        kept
    };
    let mut kept = cut(&cut(ring, west, 1.0), east, -1.0);
    redraw(&mut kept, |point| point);
    if kept.iter().all(|point| point.0 == kept[0].0) { Vec::new() } else { kept }
}
