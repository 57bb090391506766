//! What makes a map valid.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use parlor_rules::Refusal;

use super::{Board, FaultKind, MOST_TERRITORIES, MOST_VERTICES, MapFault};
use crate::wire::{MapFile, MapTerritory, Point};

const TERRITORIES: RangeInclusive<usize> = 6..=MOST_TERRITORIES;
const LINKS: RangeInclusive<usize> = 5..=10_000;
const REGIONS: RangeInclusive<usize> = 1..=500;
const RING_POINTS: RangeInclusive<usize> = 3..=MOST_VERTICES;
const COUNTRIES: RangeInclusive<usize> = 0..=300;
const MAP_NAME: RangeInclusive<usize> = 3..=64;
const NAME: RangeInclusive<usize> = 1..=128;
const DESCRIPTION: RangeInclusive<usize> = 0..=512;
const BONUS: RangeInclusive<u32> = 1..=20;
const CANVAS: RangeInclusive<f64> = 1.0..=100_000.0;
const COORDINATE: RangeInclusive<f64> = -1e6..=1e6;
/// A longitude may run a whole turn past the date line, either way.
const LONGITUDE: RangeInclusive<f64> = -540.0..=540.0;
const LATITUDE: RangeInclusive<f64> = -90.0..=90.0;

type Checked = Result<(), MapFault>;

pub fn is_id(id: &str) -> bool {
    (1..=64).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
}

/// Whether a map can be played.
pub fn check(file: &MapFile) -> Checked {
    check_draft(file)?;
    count("name", file.name.trim().chars().count(), MAP_NAME, "characters")?;
    count("territories", file.territories.len(), TERRITORIES, "territories")?;
    count("connections", file.connections.len(), LINKS, "links")?;
    count("regions", file.regions.len(), REGIONS, "regions")?;
    for (index, territory) in file.territories.iter().enumerate() {
        let place = format!("territories[{index}] ({}), name", territory.territory_id);
        count(&place, territory.name.trim().chars().count(), NAME, "characters")?;
    }
    let in_use: HashSet<_> = file.territories.iter().map(|territory| &territory.region_id).collect();
    for (index, region) in file.regions.iter().enumerate() {
        let place = format!("regions[{index}] ({})", region.region_id);
        count(&format!("{place}, name"), region.name.trim().chars().count(), NAME, "characters")?;
        if !in_use.contains(&region.region_id) {
            return Err(MapFault::new(FaultKind::Empty, place, "the region is empty: no territory names it"));
        }
    }
    check_connected(file)
}

/// Whether a map can be edited: it is within the limits and refers to nothing that it lacks, but may be unfinished.
pub fn check_draft(file: &MapFile) -> Checked {
    at_most("territories", file.territories.len(), TERRITORIES, "territories")?;
    at_most("connections", file.connections.len(), LINKS, "links")?;
    at_most("regions", file.regions.len(), REGIONS, "regions")?;
    if super::vertices(file) > MOST_VERTICES {
        return Err(MapFault::too_many_vertices());
    }
    check_heading(file)?;
    let regions = index_ids("regions", "region_id", file.regions.iter().map(|region| &region.region_id))?;
    let ids = file.territories.iter().map(|territory| &territory.territory_id);
    let territories = index_ids("territories", "territory_id", ids)?;

    for (index, territory) in file.territories.iter().enumerate() {
        let place = format!("territories[{index}] ({})", territory.territory_id);
        if !regions.contains_key(&*territory.region_id) {
            let cause = format!("there is no region {}", Refusal::quote(&territory.region_id));
            return Err(MapFault::new(FaultKind::Unknown, place, cause));
        }
        check_territory(territory).map_err(|fault| MapFault { place: format!("{place}, {}", fault.place), ..fault })?;
    }
    for (index, region) in file.regions.iter().enumerate() {
        let place = format!("regions[{index}] ({})", region.region_id);
        text(&format!("{place}, name"), &region.name, region.name_zh.as_deref(), NAME)?;
        if !BONUS.contains(&region.bonus) {
            let (least, most) = BONUS.into_inner();
            return Err(wrong(place, format!("a bonus is from {least} to {most}, not {}", region.bonus)));
        }
    }
    check_links(file, &territories)
}

fn wrong(place: impl Into<String>, cause: impl Into<String>) -> MapFault {
    MapFault::new(FaultKind::Value, place, cause)
}

fn check_heading(file: &MapFile) -> Checked {
    id("map_id", &file.map_id)?;
    text("name", &file.name, file.name_zh.as_deref(), MAP_NAME)?;
    text("description", &file.description, file.description_zh.as_deref(), DESCRIPTION)?;
    text("era_theme", &file.era_theme, None, 0..=64)?;
    for (key, size) in [("canvas_width", file.canvas_width), ("canvas_height", file.canvas_height)] {
        if !CANVAS.contains(&size) {
            return Err(wrong(key, format!("it is from {} to {}, not {size}", CANVAS.start(), CANVAS.end())));
        }
    }
    if let Some(bounds) = file.projection_bounds {
        degrees("projection_bounds", &[(bounds.min_lng, bounds.min_lat), (bounds.max_lng, bounds.max_lat)])?;
        if bounds.min_lng >= bounds.max_lng || bounds.min_lat >= bounds.max_lat {
            let cause = "each minimum must be below its maximum; to cross the date line, let maxLng exceed 180";
            return Err(wrong("projection_bounds", cause));
        }
    }
    if let Some(inset) = file.moon_inset {
        on_canvas("moon_inset", &[(inset.cx, inset.cy)])?;
        if !CANVAS.contains(&inset.r) {
            return Err(wrong("moon_inset", format!("{} is not a radius on the canvas", inset.r)));
        }
    }
    rings("backdrop", file.backdrop.as_deref())?;
    rings("lakes", file.lakes.as_deref())
}

fn check_territory(territory: &MapTerritory) -> Checked {
    text("name", &territory.name, territory.name_zh.as_deref(), NAME)?;
    ring("polygon", &territory.polygon)?;
    rings("islands", territory.islands.as_deref())?;
    rings("holes", territory.holes.as_deref())?;
    on_canvas("center_point", &[territory.center_point])?;
    count("iso_codes", territory.iso_codes.as_ref().map_or(0, Vec::len), COUNTRIES, "countries")?;
    count("geo_config", territory.geo_config.as_ref().map_or(0, Vec::len), COUNTRIES, "countries")?;
    if let Some(points) = &territory.geo_polygon {
        ring("geo_polygon", points)?;
        degrees("geo_polygon", points)?;
    }
    let listed = territory.iso_codes.iter().flatten().map(|code| ("iso_codes", code));
    let configured = territory.geo_config.iter().flatten().map(|country| ("geo_config", &country.iso));
    let is_code = |code: &str| code.len() == 2 && code.bytes().all(|byte| byte.is_ascii_alphabetic());
    match listed.chain(configured).find(|(_, code)| !is_code(code)) {
        Some((key, code)) => Err(wrong(key, format!("{} is not a two-letter country code", Refusal::quote(code)))),
        None => Ok(()),
    }
}

fn check_links(file: &MapFile, territories: &HashMap<&str, usize>) -> Checked {
    let mut pairs = HashMap::new();
    for (index, link) in file.connections.iter().enumerate() {
        let fault = |kind, cause: String| MapFault::new(kind, format!("connections[{index}]"), cause);
        let end = |id: &str| {
            territories
                .get(id)
                .ok_or_else(|| fault(FaultKind::Unknown, format!("there is no territory {}", Refusal::quote(id))))
        };
        let (from, to) = (end(&link.from)?, end(&link.to)?);
        if from == to {
            return Err(fault(FaultKind::Value, format!("{} is linked to itself", link.from)));
        }
        if let Some(first) = pairs.insert((from.min(to), from.max(to)), index) {
            return Err(fault(
                FaultKind::Twice,
                format!("{} and {} are linked twice, first by connections[{first}]", link.from, link.to),
            ));
        }
    }
    Ok(())
}

/// Names a territory outside the largest connected part, as that is where a link is missing.
fn check_connected(file: &MapFile) -> Checked {
    let board = Board::of(file);
    let reached = |from| board.territories().filter(|&to| board.distance(from, to) != Board::UNREACHED).count();
    let main = board.territories().rev().max_by_key(|&from| reached(from)).unwrap_or_default();
    let Some(apart) = board.territories().find(|&to| board.distance(main, to) == Board::UNREACHED) else {
        return Ok(());
    };
    let cause = format!("the map is not connected: no links lead from {} to {}", board.ids[apart], board.ids[main]);
    Err(MapFault::new(FaultKind::Apart, "connections", cause))
}

fn index_ids<'a>(
    list: &str,
    key: &str,
    ids: impl Iterator<Item = &'a String>,
) -> Result<HashMap<&'a str, usize>, MapFault> {
    let mut indices = HashMap::new();
    for (index, text) in ids.enumerate() {
        let place = format!("{list}[{index}].{key}");
        id(&place, text)?;
        if let Some(first) = indices.insert(text.as_str(), index) {
            return Err(MapFault::new(
                FaultKind::Twice,
                place,
                format!("duplicate id: {text} is also {list}[{first}]"),
            ));
        }
    }
    Ok(indices)
}

fn id(place: &str, id: &str) -> Checked {
    let fault = || wrong(place, format!("an id is 1 to 64 of A-Z a-z 0-9 _ -, not {}", Refusal::quote(id)));
    is_id(id).then_some(()).ok_or_else(fault)
}

fn count(place: &str, found: usize, range: RangeInclusive<usize>, of: &str) -> Checked {
    let fault = || {
        MapFault::new(
            FaultKind::Count,
            place,
            format!("there must be {} to {} {of}, not {found}", range.start(), range.end()),
        )
    };
    range.contains(&found).then_some(()).ok_or_else(fault)
}

fn at_most(place: &str, found: usize, range: RangeInclusive<usize>, of: &str) -> Checked {
    if found > *range.end() { count(place, found, range, of) } else { Ok(()) }
}

fn text(place: &str, text: &str, chinese: Option<&str>, length: RangeInclusive<usize>) -> Checked {
    let chinese_length = chinese.map_or(0, |text| text.chars().count());
    count(&format!("{place}_zh"), chinese_length, 0..=*length.end(), "characters")?;
    at_most(place, text.trim().chars().count(), length, "characters")
}

fn ring(place: &str, points: &[Point]) -> Checked {
    count(place, points.len(), RING_POINTS, "points")?;
    on_canvas(place, points)?;
    let mut distinct = HashSet::new();
    let enough = points.iter().any(|(x, y)| distinct.insert((x.to_bits(), y.to_bits())) && distinct.len() == 3);
    enough.then_some(()).ok_or_else(|| wrong(place, "a ring needs 3 different points"))
}

fn on_canvas(place: &str, points: &[Point]) -> Checked {
    match points.iter().find(|(x, y)| !COORDINATE.contains(x) || !COORDINATE.contains(y)) {
        Some((x, y)) => Err(wrong(place, format!("[{x:?}, {y:?}] lies more than a million units from the origin"))),
        None => Ok(()),
    }
}

fn rings(place: &str, rings: Option<&[Vec<Point>]>) -> Checked {
    let mut rings = rings.unwrap_or_default().iter().enumerate();
    rings.try_for_each(|(index, points)| ring(&format!("{place}[{index}]"), points))
}

pub fn degrees(place: &str, points: &[Point]) -> Checked {
    match points.iter().find(|(lng, lat)| !LONGITUDE.contains(lng) || !LATITUDE.contains(lat)) {
        Some((lng, lat)) => Err(MapFault::new(
            FaultKind::Degrees,
            place,
            format!("[{lng:?}, {lat:?}] is not [longitude, latitude] in degrees"),
        )),
        None => Ok(()),
    }
}
