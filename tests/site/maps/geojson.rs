//! What is worked out from shapes, and how shapes are written.

use std::collections::HashSet;

use parlor_atlas::files::{self, Hints};
use parlor_eras::map;
use parlor_eras::wire::{LinkKind, MapFile, Point};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

/// Properties, and a geometry.
type Feature = (Value, Value);

fn ring(west: f64, south: f64, east: f64, north: f64) -> Value {
    json!([[west, south], [east, south], [east, north], [west, north], [west, south]])
}

fn polygon(rings: impl Into<Value>) -> Value {
    json!({"type": "Polygon", "coordinates": rings.into()})
}

fn rectangle(west: f64, south: f64, east: f64, north: f64) -> Value {
    polygon([ring(west, south, east, north)])
}

pub fn square(west: f64, south: f64) -> Value {
    rectangle(west, south, west + 1.0, south + 1.0)
}

pub fn row(count: u32) -> Vec<Feature> {
    (0..count).map(|at| (json!({"name": format!("Field {at}")}), square(at.into(), 0.0))).collect()
}

pub fn collection(features: Vec<Feature>) -> Value {
    let feature = |(properties, geometry)| json!({"type": "Feature", "properties": properties, "geometry": geometry});
    json!({"type": "FeatureCollection", "features": features.into_iter().map(feature).collect::<Value>()})
}

fn read(file: &Value) -> Result<MapFile, String> {
    files::read(file.to_string().as_bytes(), &Hints::default()).map_err(|fault| fault.to_string())
}

/// Shapes named a, b, c and so on.
fn lettered(shapes: impl IntoIterator<Item = Value>) -> MapFile {
    read(&collection(('a'..).map(|name| json!({"name": name})).zip(shapes).collect())).unwrap()
}

/// `a-b` by land, `a~b` by sea.
fn links(file: &MapFile) -> String {
    let sign = |kind| if kind == LinkKind::Land { '-' } else { '~' };
    file.connections
        .iter()
        .map(|link| format!("{}{}{}", link.from, sign(link.kind), link.to))
        .collect::<Vec<_>>()
        .join(" ")
}

fn exported(file: &MapFile) -> Value {
    files::export_geojson(file).parse().unwrap()
}

fn area(ring: &Value) -> f64 {
    let ring: Vec<Point> = serde_json::from_value(ring.clone()).unwrap();
    assert_eq!(ring.first(), ring.last());
    assert!(ring.iter().all(|(lng, lat)| lng.abs() <= 180.0 && lat.abs() <= 90.0));
    (ring.windows(2).map(|side| side[0].0 * side[1].1 - side[1].0 * side[0].1).sum::<f64>() / 2.0).round()
}

#[test]
fn a_shared_border_is_a_land_link_and_a_shared_corner_is_none() {
    assert_eq!(
        links(&lettered([square(0.0, 0.0), square(1.0, 0.0), square(0.0, 1.0), square(1.0, 1.0)])),
        "a-b a-c b-d c-d"
    );
}

#[test]
fn a_territory_added_to_an_exported_map_is_linked_by_its_borders() {
    let mut file = exported(&lettered([square(0.0, 0.0), square(1.0, 0.0), square(2.0, 0.0)]));
    file["connections"] = json!([{"from": "a", "to": "b", "type": "sea"}]);
    assert_eq!(links(&read(&file).unwrap()), "a~b b-c");
}

#[test]
fn borders_need_not_share_their_vertices_nor_meet_exactly() {
    let bricks = [rectangle(0.0, 0.0, 10.0, 1.0), rectangle(9.0, 1.0, 19.0, 2.0), rectangle(19.0001, 0.5, 20.0, 1.5)];
    let overlapping = [rectangle(-1.0, 0.5, 0.5, 3.0), rectangle(3.0, 0.3, 4.0, 0.6)];
    assert_eq!(links(&lettered(bricks.into_iter().chain(overlapping))), "a-b a-d a-e b-c");
}

#[test]
fn an_island_is_joined_by_sea_to_the_nearest_coast_not_the_nearest_centre() {
    let mainland = [rectangle(0.0, 0.0, 30.0, 2.0), rectangle(30.0, 0.0, 32.0, 2.0)];
    let islands = [square(26.0, 3.0), square(34.0, 0.0), square(36.0, 0.0)];
    assert_eq!(links(&lettered(mainland.into_iter().chain(islands))), "a-b a~c b~d d~e");
}

#[test]
fn holes_and_islands_are_kept_in_any_winding_and_exported_by_the_right_hand_rule() {
    let clockwise_in_3d = json!([[0, 0, 7], [0, 9, 7], [9, 9, 7], [9, 0, 7], [0, 0, 7]]);
    let pieces = json!([[ring(12.0, 0.0, 14.0, 1.0)], [clockwise_in_3d, ring(3.0, 3.0, 6.0, 6.0)]]);
    let file = lettered([rectangle(3.0, 3.0, 6.0, 6.0), json!({"type": "MultiPolygon", "coordinates": pieces})]);
    assert_eq!(links(&file), "a-b");
    let [enclave, host] = [0, 1].map(|at| file.territories[at].center_point);
    assert!((enclave.0 - host.0).hypot(enclave.1 - host.1) > 150.0, "the marker stands in the hole");
    let pieces = &exported(&file)["features"][1]["geometry"]["coordinates"];
    assert_eq!([area(&pieces[0][0]), area(&pieces[0][1]), area(&pieces[1][0])], [81.0, -9.0, 2.0]);
}

#[test]
fn a_shape_across_the_antimeridian_is_the_same_however_it_is_written_and_is_cut_on_export() {
    let cut = json!({"type": "MultiPolygon", "coordinates": [[ring(178.0, 0.0, 180.0, 2.0)], [ring(-180.0, 0.0, -177.0, 2.0)]]});
    for across in [cut, rectangle(178.0, 0.0, -177.0, 2.0), rectangle(178.0, 0.0, 183.0, 2.0)] {
        let file = lettered([rectangle(175.0, 0.0, 178.0, 2.0), across, rectangle(-177.0, 0.0, -175.0, 2.0)]);
        let bounds = file.projection_bounds.unwrap();
        assert_eq!((&*links(&file), bounds.min_lng, bounds.max_lng), ("a-b b-c", 174.7, 185.3));
        let pieces = &exported(&file)["features"][1]["geometry"]["coordinates"];
        assert_eq!(area(&pieces[0][0]) + area(&pieces[1][0]), 10.0);
    }
}

#[test]
fn shapes_all_round_the_world_meet_at_its_edge_and_a_polar_cap_reaches_the_pole() {
    let quarters = [-180.0, -90.0, 0.0, 90.0].map(|west| rectangle(west, 0.0, west + 90.0, 10.0));
    let cap = polygon(json!([[[-180, -80], [-60, -80], [60, -80], [180, -80], [-180, -80]]]));
    let file = lettered(quarters.into_iter().chain([cap]));
    assert_eq!(
        links(&file).split(' ').filter(|link| link.contains('-')).collect::<Vec<_>>(),
        ["a-b", "a-d", "b-c", "c-d"]
    );
    let area = area(&exported(&file)["features"][4]["geometry"]["coordinates"][0]);
    assert!((3590.0..3610.0).contains(&area), "{area}");
}

#[test]
fn names_and_regions_come_from_properties_in_any_letter_case() {
    let properties = [
        json!({"NAME": "São Tomé", "Region": "Isles"}),
        json!({"Name": "Sao Tome", "REGION": "Isles"}),
        json!({"name": "四川", "region": 7}),
        Value::Null,
    ];
    let file = read(&collection(properties.into_iter().zip(row(4).into_iter().map(|it| it.1)).collect())).unwrap();
    let territories: Vec<_> =
        file.territories.iter().map(|it| [&*it.territory_id, &*it.name, &*it.region_id]).collect();
    let expected = [
        ["sao_tome", "São Tomé", "isles"],
        ["sao_tome_2", "Sao Tome", "isles"],
        ["t3", "四川", "7"],
        ["territory_4", "Territory 4", "other"],
    ];
    assert_eq!(territories, expected);
    assert_eq!(read(&collection(row(6))).unwrap().regions.len(), 1);
}

#[test]
fn a_fault_is_named_with_its_place_and_cause() {
    let faults = [
        (
            json!({"type": "Point", "coordinates": [0, 0]}),
            "geometry: a territory is a Polygon or a MultiPolygon, and this is \"Point\"",
        ),
        (Value::Null, "and this has no shape"),
        (
            rectangle(500_000.0, 0.0, 1.0, 1.0),
            "coordinates[0][0]: [500000.0, 0.0] is not [longitude, latitude] in degrees",
        ),
        (
            polygon(json!([[[0, 0], [1, "x"], [1, 1]]])),
            "coordinates[0][1]: a position is [longitude, latitude], not [1,\"x\"]",
        ),
        (polygon(json!([[[0, 0], [1, 1], [0, 0]]])), "it has no ring of 3 different points"),
        (polygon("none"), "geometry.coordinates: this must be a list"),
    ];
    for (geometry, message) in faults {
        let mut features = row(6);
        features[2].1 = geometry;
        let fault = read(&collection(features)).unwrap_err();
        assert!(fault.starts_with("at features[2] (\"Field 2\")") && fault.contains(message), "{fault}");
    }
    assert!(read(&json!({"type": "Topology"})).unwrap_err().contains("TopoJSON"));
}

#[test]
fn simplified_neighbours_still_share_their_border_point_for_point() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut border =
        |x: f64| -> Vec<Point> { (0..=2500).map(|y| (x + rng.random_range(0.0..0.3), f64::from(y) / 500.0)).collect() };
    let borders: Vec<_> = (0..7).map(|x| border(x.into())).collect();
    let between =
        |pair: &[Vec<Point>]| polygon(json!([pair[0].iter().chain(pair[1].iter().rev()).collect::<Vec<_>>()]));
    let file = lettered(borders.windows(2).map(between));
    assert_eq!(links(&file), "a-b b-c c-d d-e e-f");
    assert!(file.territories.iter().map(|it| it.polygon.len()).sum::<usize>() <= 24_000);
    let points = |at: usize| {
        file.territories[at].polygon.iter().map(|(x, y)| (x.to_bits(), y.to_bits())).collect::<HashSet<_>>()
    };
    for at in 1..5 {
        assert!(points(at).is_subset(&(&points(at - 1) | &points(at + 1))));
    }
}

/// Shapes that overlap, cross themselves, wrap round the world or all but vanish.
#[test]
fn any_shapes_make_a_valid_map_whose_exports_read_back() {
    for seed in 0..40 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut scribble = || {
            let size = [1e-6, 0.1, 10.0, 200.0][rng.random_range(0..4)];
            let (lng, lat): Point = (rng.random_range(-180.0..180.0), rng.random_range(-89.0..89.0));
            let mut near = |at: f64| at + rng.random_range(-size..size);
            polygon(json!([(0..5).map(|_| (near(lng), near(lat).clamp(-90.0, 90.0))).collect::<Vec<_>>()]))
        };
        let file = lettered((0..8).map(|_| scribble()));
        assert_eq!(map::check(&file), Ok(()), "seed {seed}");
        assert_eq!(links(&read(&exported(&file)).unwrap()), links(&file), "seed {seed}");
        assert_eq!(map::read(&map::export(file.clone())).unwrap().connections, file.connections, "seed {seed}");
    }
}
