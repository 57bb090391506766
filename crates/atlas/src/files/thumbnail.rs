//! A map's outline in a few kilobytes, for lists.

use std::collections::HashMap;
use std::fmt::Write;

use parlor_eras::map::close_and_wind;
use parlor_eras::wire::{MapFile, Point};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::plane::{self, Ring};
use super::simplify;

const SIDE: f64 = 320.0;
const TERRITORY_VERTICES: usize = 1400;
const BACKDROP_VERTICES: usize = 300;
/// Shapes so entangled that they cannot be thinned to this many vertices are left out.
const MOST_VERTICES: usize = 5000;

/// SVG path data.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Thumbnail {
    width: u32,
    height: u32,
    /// The land that is out of play.
    backdrop: String,
    /// The territories of each region.
    regions: Vec<String>,
}

impl Thumbnail {
    pub fn of(file: &MapFile) -> Self {
        let scale = SIDE / file.canvas_width.max(file.canvas_height);
        let (width, height) = ((file.canvas_width * scale).ceil(), (file.canvas_height * scale).ceil());
        let shrunk = |ring: &Ring| -> Ring {
            // A list may show a wider or a taller window than the canvas.
            let near = |at: f64| (at * scale).clamp(-SIDE / 2.0, SIDE * 1.5);
            ring.iter().map(|&(x, y)| (near(x), near(y))).collect()
        };

        let places: HashMap<_, _> = file.regions.iter().map(|region| &region.region_id).zip(0..).collect();
        let mut rings = Vec::new();
        for territory in &file.territories {
            let region: usize = places[&territory.region_id];
            rings.extend(territory.outlines().enumerate().map(|(at, ring)| (shrunk(ring), at == 0, region, 1.0)));
            rings.extend(territory.holes.iter().flatten().map(|ring| (shrunk(ring), false, region, -1.0)));
        }
        simplify::within(TERRITORY_VERTICES, &mut rings.iter_mut().map(|it| (&mut it.0, it.1)).collect::<Vec<_>>());
        let mut backdrop: Vec<Ring> = file.backdrop.iter().flatten().map(shrunk).collect();
        simplify::within(BACKDROP_VERTICES, &mut backdrop.iter_mut().map(|ring| (ring, false)).collect::<Vec<_>>());

        let mut thumbnail = Self {
            width: width as u32,
            height: height as u32,
            backdrop: String::new(),
            regions: vec![String::new(); file.regions.len()],
        };
        let mut room = MOST_VERTICES;
        for (ring, _, region, winding) in rings {
            trace(&mut thumbnail.regions[region], ring, winding, &mut room);
        }
        backdrop.into_iter().for_each(|ring| trace(&mut thumbnail.backdrop, ring, 1.0, &mut room));
        thumbnail
    }
}

fn trace(path: &mut String, mut ring: Ring, winding: f64, room: &mut usize) {
    plane::redraw(&mut ring, |(x, y): Point| (plane::round(x, 0), plane::round(y, 0)));
    if ring.is_empty() || ring.len() > *room {
        return;
    }
    *room -= ring.len();
    close_and_wind(&mut ring, winding);
    write!(path, "M{} {}l", ring[0].0, ring[0].1).ok();
    for (from, to) in plane::sides(&ring).take(ring.len() - 2) {
        write!(path, "{:+}{:+}", to.0 - from.0, to.1 - from.1).ok();
    }
    path.push('z');
}
