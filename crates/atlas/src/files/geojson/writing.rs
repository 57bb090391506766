//! A map as GeoJSON by RFC 7946: closed rings, outer ones anticlockwise and holes clockwise, cut at the antimeridian.

use std::collections::HashMap;

use parlor_eras::map::{close_and_wind, opened};
use parlor_eras::wire::{Bounds, MapFile, MapTerritory, Point, Sphere};
use serde_json::{Value, json};

use super::meridian;
use crate::files::plane::{self, Extent, Polygon, Ring};

/// A hole belongs to the narrowest piece around it, among this many of a territory's widest.
const MOST_HOSTS: usize = 200;
const WHOLE_WORLD: Bounds = Bounds { min_lng: -180.0, max_lng: 180.0, min_lat: -90.0, max_lat: 90.0 };

/// The links go in the foreign member `connections`, which mapping tools ignore and an import reads.
pub fn export(file: &MapFile) -> String {
    let regions: HashMap<_, _> = file.regions.iter().map(|region| (&region.region_id, region)).collect();
    let feature = |territory: &MapTerritory| {
        let region = regions[&territory.region_id];
        let mut properties = json!({
            "territory_id": territory.territory_id, "name": territory.name, "name_zh": territory.name_zh,
            "region": region.name, "region_id": region.region_id, "region_bonus": region.bonus,
            "globe_id": territory.globe_id,
        });
        properties.as_object_mut().into_iter().for_each(|all| all.retain(|_, value| !value.is_null()));
        let pieces = polygons(file, territory).into_iter().flat_map(|polygon| meridian::within_strip(&polygon, -180.0));
        let geometry = match &pieces.filter_map(coordinates).collect::<Vec<_>>()[..] {
            [] => Value::Null,
            [one] => json!({"type": "Polygon", "coordinates": one}),
            several => json!({"type": "MultiPolygon", "coordinates": several}),
        };
        json!({"type": "Feature", "id": territory.territory_id, "properties": properties, "geometry": geometry})
    };
    let collection = json!({
        "type": "FeatureCollection", "name": file.name, "description": file.description, "era_theme": file.era_theme,
        "connections": file.connections, "features": file.territories.iter().map(feature).collect::<Value>(),
    });
    collection.to_string()
}

/// In degrees, which may run past the antimeridian.
fn polygons(file: &MapFile, territory: &MapTerritory) -> Vec<Polygon> {
    // GeoJSON knows only the Earth, so the Moon stays where the canvas has it.
    if let Some(ring) = territory.geo_polygon.as_ref().filter(|_| territory.globe_id != Some(Sphere::Moon)) {
        let mut polygon = Polygon { outer: opened(ring).into(), holes: Vec::new() };
        meridian::unwrap_polygon(&mut polygon);
        return vec![polygon];
    }
    let Bounds { min_lng, max_lng, min_lat, max_lat } = file.projection_bounds.unwrap_or(WHOLE_WORLD);
    let degrees = |&(x, y): &Point| {
        let lng = min_lng + x / file.canvas_width * (max_lng - min_lng);
        (lng.clamp(-720.0, 720.0), (max_lat - y / file.canvas_height * (max_lat - min_lat)).clamp(-90.0, 90.0))
    };
    let ring = |ring: &Ring| -> Ring { opened(ring).iter().map(degrees).collect() };
    let mut polygons: Vec<_> = territory.outlines().map(|it| Polygon { outer: ring(it), holes: Vec::new() }).collect();
    let mut hosts: Vec<_> = polygons.iter().map(|polygon| Extent::of(&polygon.outer)).enumerate().collect();
    hosts.sort_by(|(_, a), (_, b)| (b.east - b.west).total_cmp(&(a.east - a.west)));
    hosts.truncate(MOST_HOSTS);
    for hole in territory.holes.iter().flatten().map(ring) {
        let Extent { west, east, south, north } = Extent::of(&hole);
        let host = hosts.iter().rfind(|(_, extent)| extent.holds((west, south)) && extent.holds((east, north)));
        polygons[host.map_or(0, |host| host.0)].holes.push(hole);
    }
    polygons
}

fn coordinates(Polygon { outer, holes }: Polygon) -> Option<Vec<Ring>> {
    let wound = |mut ring: Ring, winding: f64| {
        plane::redraw(&mut ring, |(lng, lat)| (plane::round(lng, 6).clamp(-180.0, 180.0), plane::round(lat, 6)));
        (!ring.is_empty()).then(|| {
            close_and_wind(&mut ring, winding);
            ring
        })
    };
    Some([wound(outer, 1.0)?].into_iter().chain(holes.into_iter().filter_map(|hole| wound(hole, -1.0))).collect())
}
