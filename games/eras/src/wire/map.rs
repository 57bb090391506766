//! The map file, which is also the asset `map-<id>`, and the list of maps.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{EraRule, Text};

/// The asset `maps`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Atlas {
    pub maps: Vec<MapSummary>,
    pub eras: Vec<EraSummary>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct MapSummary {
    pub id: String,
    pub name: Text,
    pub description: Text,
    /// The era that the option `auto` stands for on this map; `none` for a community map.
    pub era: String,
    pub territories: usize,
    pub links: usize,
    pub regions: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct EraSummary {
    pub id: String,
    pub name: Text,
    pub period: Text,
    pub rule: Option<EraRule>,
}

/// `[x, y]` on the canvas, or `[longitude, latitude]`.
pub type Point = (f64, f64);

/// Every key that is not marked optional is present in an asset, though a file may leave some out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct MapFile {
    pub map_id: String,
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name_zh: Option<String>,
    #[serde(default)]
    pub description: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description_zh: Option<String>,
    #[serde(default)]
    pub era_theme: String,
    #[serde(default = "default_width")]
    pub canvas_width: f64,
    #[serde(default = "default_height")]
    pub canvas_height: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub projection_bounds: Option<Bounds>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub globe_view: Option<GlobeView>,
    /// Where the Moon is drawn on the canvas.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moon_inset: Option<Circle>,
    pub regions: Vec<MapRegion>,
    pub connections: Vec<Connection>,
    pub territories: Vec<MapTerritory>,
    /// Land that is out of play, drawn under the territories.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub backdrop: Option<Vec<Vec<Point>>>,
    /// Water that is drawn over the territories.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lakes: Option<Vec<Vec<Point>>>,
}

fn default_width() -> f64 {
    1200.0
}

fn default_height() -> f64 {
    700.0
}

/// The degrees at the canvas's edges. `maxLng` may exceed 180.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Bounds {
    pub min_lng: f64,
    pub max_lng: f64,
    pub min_lat: f64,
    pub max_lat: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct GlobeView {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub center_lat: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub center_lng: Option<f64>,
    /// In globe radii.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub altitude: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lock_rotation: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Circle {
    pub cx: f64,
    pub cy: f64,
    pub r: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct MapRegion {
    pub region_id: String,
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name_zh: Option<String>,
    pub bonus: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Connection {
    pub from: String,
    pub to: String,
    #[serde(rename = "type", default)]
    pub kind: LinkKind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LinkKind {
    #[default]
    Land,
    Sea,
    Orbit,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct MapTerritory {
    pub territory_id: String,
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name_zh: Option<String>,
    pub region_id: String,
    /// For the label and the unit count.
    pub center_point: Point,
    /// Whether it is a sea route rather than land.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sea: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub globe_id: Option<Sphere>,
    pub polygon: Vec<Point>,
    /// Its further rings on the canvas.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub islands: Option<Vec<Vec<Point>>>,
    /// Rings that are cut out of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub holes: Option<Vec<Vec<Point>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub geo_polygon: Option<Vec<Point>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub iso_codes: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clip_bbox: Option<[f64; 4]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub geo_config: Option<Vec<Country>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Sphere {
    Earth,
    Moon,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Country {
    pub iso: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clip_bbox: Option<[f64; 4]>,
}
