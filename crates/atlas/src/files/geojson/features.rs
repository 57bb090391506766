//! The features of a collection: their names and their polygons.

use parlor_eras::map::{self, FaultKind, MOST_TERRITORIES, MOST_VERTICES, MapFault};
use parlor_eras::wire::Point;
use parlor_rules::Refusal;
use serde_json::Value;

use crate::files::Hints;
use crate::files::plane::{self, Polygon, Ring};
use crate::files::words;

const LONGEST_NAME: usize = 128;
/// How far past a pole a latitude may be by a rounding error.
const SLACK: f64 = 1e-3;

pub struct Feature {
    pub name: String,
    pub region: Option<String>,
    /// In degrees. There is at least one.
    pub polygons: Vec<Polygon>,
    properties: Value,
}

impl Feature {
    /// In any letter case, though the one given comes first.
    pub fn property(&self, key: &str) -> Option<&Value> {
        let (properties, folded) = (self.properties.as_object()?, key.to_lowercase());
        let alike =
            properties.iter().filter(|(other, _)| other.trim().to_lowercase() == folded).map(|(_, value)| value);
        properties.get(key).into_iter().chain(alike).find(|value| !value.is_null())
    }

    pub fn text(&self, key: &str) -> Option<String> {
        let text = match self.property(key)? {
            Value::String(text) => words::tidy(text),
            Value::Number(number) => number.to_string(),
            _ => return None,
        };
        Some(text).filter(|text| !text.is_empty())
    }
}

/// Takes the features out of the JSON.
pub fn read(json: &mut Value, hints: &Hints) -> Result<Vec<Feature>, MapFault> {
    let kind = json["type"].as_str().unwrap_or_default().to_owned();
    let Some(Value::Array(list)) = json.get_mut("features").map(Value::take) else {
        let cause = match &*kind {
            "Topology" => "this is TopoJSON; convert it to GeoJSON first".into(),
            "" | "FeatureCollection" => "a FeatureCollection has a list \"features\"".into(),
            _ => {
                format!("a map is a FeatureCollection with a feature for each territory, not {}", Refusal::quote(&kind))
            }
        };
        return Err(MapFault::new(FaultKind::Format, "", cause));
    };
    if list.is_empty() || list.len() > MOST_TERRITORIES {
        let cause = format!("there must be 6 to {MOST_TERRITORIES} territories, not {}", list.len());
        return Err(MapFault::new(FaultKind::Count, "features", cause));
    }
    let (name_key, region_key) = (hints.name_property.as_deref(), hints.region_property.as_deref());
    let mut shapes = Shapes { vertices: 0 };
    let mut features = Vec::new();
    for (index, mut json) in list.into_iter().enumerate() {
        let properties = json.get_mut("properties").map(Value::take).unwrap_or_default();
        let mut feature = Feature { name: String::new(), region: None, polygons: Vec::new(), properties };
        feature.name = feature.text(name_key.unwrap_or("name")).unwrap_or_default();
        feature.region = feature.text(region_key.unwrap_or("region"));
        let named =
            if feature.name.is_empty() { String::new() } else { format!(" ({})", Refusal::quote(&feature.name)) };
        let place = format!("features[{index}]{named}");
        if [&feature.name].into_iter().chain(&feature.region).any(|name| name.chars().count() > LONGEST_NAME) {
            return Err(MapFault::new(
                FaultKind::Count,
                place,
                format!("a name has at most {LONGEST_NAME} characters"),
            ));
        }
        shapes.geometry(&json["geometry"], &format!("{place}, geometry"), &mut feature.polygons)?;
        if feature.polygons.is_empty() {
            return Err(MapFault::new(FaultKind::Geometry, place, "it has no ring of 3 different points"));
        }
        features.push(feature);
    }

    // Shapes drawn with no properties at all are numbered. Where there are some, the names are likely among them.
    if features.iter().all(|feature| feature.name.is_empty()) && (name_key.is_some() || !keys(&features).is_empty()) {
        return Err(no_property(name_key.unwrap_or("name"), "names", &features));
    }
    if let Some(key) = region_key.filter(|_| features.iter().all(|feature| feature.region.is_none())) {
        return Err(no_property(key, "regions", &features));
    }
    for (feature, number) in features.iter_mut().zip(1..).filter(|(feature, _)| feature.name.is_empty()) {
        feature.name = format!("Territory {number}");
    }
    Ok(features)
}

/// Some of the properties that could be names: those with texts first.
fn keys(features: &[Feature]) -> Vec<&String> {
    let Some(properties) = features.iter().find_map(|it| it.properties.as_object().filter(|all| !all.is_empty()))
    else {
        return Vec::new();
    };
    let of = |wanted: fn(&Value) -> bool| properties.iter().filter(move |(_, value)| wanted(value)).map(|(key, _)| key);
    of(Value::is_string).chain(of(Value::is_number)).take(12).collect()
}

fn no_property(key: &str, holding: &str, features: &[Feature]) -> MapFault {
    let keys: Vec<_> = keys(features).into_iter().map(|key| Refusal::quote(key)).collect();
    let others = if keys.is_empty() { String::new() } else { format!(", such as {}", keys.join(", ")) };
    let cause = format!("none has the property {}; say which holds the {holding}{others}", Refusal::quote(key));
    MapFault::new(FaultKind::Property, "features", cause)
}

/// Reads geometries, and counts their vertices.
struct Shapes {
    vertices: usize,
}

impl Shapes {
    fn geometry(&mut self, json: &Value, place: &str, polygons: &mut Vec<Polygon>) -> Result<(), MapFault> {
        let (kind, coordinates) = (json["type"].as_str().unwrap_or_default(), &json["coordinates"]);
        match &*kind.trim().to_lowercase() {
            "polygon" => polygons.extend(self.polygon(coordinates, &format!("{place}.coordinates"))?),
            "multipolygon" => {
                for (index, part) in list(coordinates, || format!("{place}.coordinates"))?.iter().enumerate() {
                    polygons.extend(self.polygon(part, &format!("{place}.coordinates[{index}]"))?);
                }
            }
            "geometrycollection" => {
                for (index, part) in list(&json["geometries"], || format!("{place}.geometries"))?.iter().enumerate() {
                    self.geometry(part, &format!("{place}.geometries[{index}]"), polygons)?;
                }
            }
            _ => {
                let found = if kind.is_empty() {
                    "this has no shape".into()
                } else {
                    format!("this is {}", Refusal::quote(kind))
                };
                let cause = format!("a territory is a Polygon or a MultiPolygon, and {found}; remove the feature");
                return Err(MapFault::new(FaultKind::Geometry, place, cause));
            }
        }
        Ok(())
    }

    /// Tools that round coordinates leave specks with no area. Those are dropped.
    fn polygon(&mut self, json: &Value, place: &str) -> Result<Option<Polygon>, MapFault> {
        let rings = list(json, || place.into())?.iter().enumerate();
        let mut rings = rings.map(|(index, ring)| self.ring(ring, || format!("{place}[{index}]")));
        let Some(outer) = rings.next().transpose()? else { return Ok(None) };
        let holes = rings.filter(|ring| !ring.as_ref().is_ok_and(Vec::is_empty)).collect::<Result<_, _>>()?;
        Ok((!outer.is_empty()).then_some(Polygon { outer, holes }))
    }

    fn ring(&mut self, json: &Value, place: impl Fn() -> String) -> Result<Ring, MapFault> {
        let positions = list(json, &place)?;
        self.vertices += positions.len() - usize::from(positions.len() > 1 && positions.first() == positions.last());
        if self.vertices > MOST_VERTICES {
            return Err(MapFault::too_many_vertices());
        }
        let read = |(index, json)| {
            position(json).map_err(|(kind, cause)| MapFault::new(kind, format!("{}[{index}]", place()), cause))
        };
        let mut ring = positions.iter().enumerate().map(read).collect::<Result<Ring, _>>()?;
        plane::redraw(&mut ring, |point| point);
        Ok(ring)
    }
}

fn list(json: &Value, place: impl Fn() -> String) -> Result<&Vec<Value>, MapFault> {
    json.as_array().ok_or_else(|| MapFault::new(FaultKind::Value, place(), "this must be a list"))
}

/// A height, or anything else after the first two numbers, is ignored.
fn position(json: &Value) -> Result<Point, (FaultKind, String)> {
    let (Some(lng), Some(lat)) = (map::number(&json[0]), map::number(&json[1])) else {
        let found = parlor_base::text::shorten(&json.to_string(), 40);
        return Err((FaultKind::Value, format!("a position is [longitude, latitude], not {found}")));
    };
    if lng.abs() > 540.0 || lat.abs() > 90.0 + SLACK {
        let cause =
            format!("[{lng:?}, {lat:?}] is not [longitude, latitude] in degrees; save the file as WGS 84 (EPSG:4326)");
        return Err((FaultKind::Degrees, cause));
    }
    Ok((lng, lat.clamp(-90.0, 90.0)))
}
