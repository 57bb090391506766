//! GeoJSON (RFC 7946). It holds shapes and little else, so the rest of a map is worked out from them.

mod borders;
mod features;
mod meridian;
mod straits;
mod writing;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use features::Feature;
use parlor_eras::map::{self, MapFault};
use parlor_eras::wire::{Bounds, Connection, LinkKind, MapFile, MapRegion, MapTerritory, Point, Sphere};
use serde::Deserialize;
use serde_json::Value;
pub use writing::export;

use super::Hints;
use super::plane::{self, Extent, Polygon, Ring};
use super::words::{self, Ids};

/// Pairs of territories, the lower first.
type Links = BTreeMap<(usize, usize), LinkKind>;

pub(super) fn import(mut json: Value, hints: &Hints) -> Result<MapFile, MapFault> {
    let mut features = features::read(&mut json, hints)?;
    meridian::lay_flat(&mut features);
    let mut ids = Ids::default();
    let claim = |(index, feature): (usize, &Feature)| {
        let given = feature.text("territory_id").filter(|id| map::is_id(id));
        ids.claim(given.unwrap_or_else(|| words::slug(&feature.name, &format!("t{}", index + 1))))
    };
    let ids: Vec<String> = features.iter().enumerate().map(claim).collect();

    let shapes: Vec<&[Polygon]> = features.iter().map(|feature| &feature.polygons[..]).collect();
    let extent = Extent::of(shapes.iter().copied().flatten().flat_map(|polygon| &polygon.outer));
    let survey = borders::survey(&shapes, extent);
    // A territory that the file's own list leaves out, as one added in another tool, is linked by its borders.
    let mut links = listed_links(&json["connections"], &ids).unwrap_or_default();
    let listed: BTreeSet<usize> = links.keys().flat_map(|&(a, b)| [a, b]).collect();
    let unlisted = survey.neighbours.iter().filter(|(a, b)| !listed.contains(a) || !listed.contains(b));
    links.extend(unlisted.map(|&pair| (pair, LinkKind::Land)));
    straits::join(&shapes, &survey.coasts, &mut links);

    let sheet = Sheet::around(extent, features.len());
    let (regions, region_ids) = regions(&features);
    let territory = |((feature, id), region_id): ((&Feature, &String), String)| {
        let mut polygons = feature.polygons.clone();
        polygons.iter_mut().flat_map(Polygon::rings_mut).flatten().for_each(|point| *point = sheet.place(*point));
        let center_point = polygons[0].heart();
        let (mut outers, holes): (Vec<Ring>, Vec<Vec<Ring>>) =
            polygons.into_iter().map(|it| (it.outer, it.holes)).unzip();
        MapTerritory {
            territory_id: id.clone(),
            name: feature.name.clone(),
            name_zh: feature.text("name_zh"),
            region_id,
            center_point,
            globe_id: (feature.text("globe_id").as_deref() == Some("moon")).then_some(Sphere::Moon),
            polygon: outers.remove(0),
            islands: Some(outers),
            holes: Some(holes.concat()),
            ..MapTerritory::default()
        }
    };
    let text = |key: &str| json[key].as_str().map(words::tidy);
    let titles = [text("name"), hints.title.as_deref().map(words::tidy)];
    let name = titles.into_iter().flatten().find(|name| (3..=64).contains(&name.chars().count()));
    let name = name.unwrap_or_else(|| "Imported map".into());
    let link =
        |((from, to), kind): ((usize, usize), _)| Connection { from: ids[from].clone(), to: ids[to].clone(), kind };
    Ok(MapFile {
        map_id: words::slug(&name, "imported"),
        name,
        description: text("description").unwrap_or_default().chars().take(512).collect(),
        era_theme: text("era_theme").unwrap_or_default(),
        canvas_width: sheet.width,
        canvas_height: sheet.height,
        projection_bounds: Some(sheet.bounds),
        regions,
        connections: links.into_iter().map(link).collect(),
        territories: features.iter().zip(&ids).zip(region_ids).map(territory).collect(),
        ..MapFile::default()
    })
}

/// The links that our own export lists. Those of territories that have since been removed are dropped.
fn listed_links(json: &Value, ids: &[String]) -> Option<Links> {
    let places: HashMap<_, _> = ids.iter().zip(0usize..).collect();
    let link = |link: Connection| {
        let (from, to) = (*places.get(&link.from)?, *places.get(&link.to)?);
        (from != to).then_some(((from.min(to), from.max(to)), link.kind))
    };
    Some(Vec::<Connection>::deserialize(json).ok()?.into_iter().filter_map(link).collect())
}

/// The regions in the order of their first territories, and the id of each territory's.
fn regions(features: &[Feature]) -> (Vec<MapRegion>, Vec<String>) {
    let unnamed = if features.iter().all(|feature| feature.region.is_none()) { "All" } else { "Other" };
    let name_of = |feature: &Feature| feature.region.clone().unwrap_or_else(|| unnamed.into());
    let mut sizes: HashMap<String, u32> = HashMap::new();
    features.iter().for_each(|feature| *sizes.entry(name_of(feature)).or_default() += 1);
    let (mut regions, mut ids, mut known) = (Vec::new(), Ids::default(), HashMap::new());
    let id_of = |feature: &Feature| {
        let id = known.entry(name_of(feature)).or_insert_with_key(|name| {
            let given = feature.text("region_id").filter(|id| map::is_id(id));
            let region_id = ids.claim(given.unwrap_or_else(|| words::slug(name, &format!("r{}", regions.len() + 1))));
            let bonus = feature.property("region_bonus").and_then(map::number).map(|bonus| bonus.round() as u32);
            let bonus = bonus.unwrap_or((sizes[name] * 2).div_ceil(3)).clamp(1, 20);
            regions.push(MapRegion { region_id: region_id.clone(), name: name.clone(), name_zh: None, bonus });
            region_id
        });
        id.clone()
    };
    let region_ids = features.iter().map(id_of).collect();
    (regions, region_ids)
}

/// A canvas for some part of the Earth.
struct Sheet {
    bounds: Bounds,
    width: f64,
    height: f64,
}

impl Sheet {
    fn around(Extent { west, east, south, north }: Extent, territories: usize) -> Self {
        let margin = (0.03 * (east - west).max(north - south)).max(1e-5);
        let sideways = margin.min((360.0 - (east - west)).max(0.0) / 2.0);
        let bounds = Bounds {
            min_lng: plane::round(west - sideways, 6),
            max_lng: plane::round(east + sideways, 6),
            min_lat: plane::round((south - margin).max(-90.0), 6),
            max_lat: plane::round((north + margin).min(90.0), 6),
        };
        // Shapes are true at the middle latitude, and many territories get more room for their markers.
        let across = (bounds.max_lng - bounds.min_lng) * ((south + north) / 2.0).to_radians().cos().max(0.3);
        let down = bounds.max_lat - bounds.min_lat;
        let scale = 1200.0 * (territories as f64 / 50.0).sqrt().clamp(1.0, 3.0) / across.max(down);
        Self { bounds, width: (across * scale).round().max(1.0), height: (down * scale).round().max(1.0) }
    }

    fn place(&self, (lng, lat): Point) -> Point {
        let Bounds { min_lng, max_lng, min_lat, max_lat } = self.bounds;
        ((lng - min_lng) / (max_lng - min_lng) * self.width, (max_lat - lat) / (max_lat - min_lat) * self.height)
    }
}
