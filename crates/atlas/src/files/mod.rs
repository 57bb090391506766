//! Map files in and out: our own format, and GeoJSON.

mod geojson;
mod plane;
mod simplify;
mod thumbnail;
pub(crate) mod words;

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;
pub use geojson::export as export_geojson;
use parlor_base::upload;
use parlor_eras::map::{self, FaultKind, LARGEST_FILE, MOST_VERTICES, MapFault};
use parlor_eras::wire::{MapFile, Point};
use plane::Ring;
use serde::Deserialize;
pub use thumbnail::Thumbnail;
use utoipa::IntoParams;

/// Room for the most vertices, even in three dimensions and as rings of three.
const HEAVIEST_TREE: usize = 112 << 20;
/// The vertices that a map keeps for play, about twice those of a built-in one.
const PLAY_VERTICES: usize = 24_000;
/// The board's lines, markers and zoom suit a canvas whose longer side is within these.
const PLAY_SIDE: (f64, f64) = (600.0, 4000.0);

/// How to read GeoJSON.
#[derive(Clone, Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Hints {
    /// The property that names a territory; by default `name`. Letter case is ignored.
    pub name_property: Option<String>,
    /// The property that names its region; by default `region`, and without that one region for all.
    pub region_property: Option<String>,
    /// The map's name, if the file gives none.
    pub title: Option<String>,
}

/// Reads a file of either format as a map that can be edited, though perhaps not yet played.
pub fn read(bytes: &[u8], hints: &Hints) -> Result<MapFile, MapFault> {
    let text = decode(bytes)?;
    if upload::tree_weight(text.as_bytes()) > HEAVIEST_TREE {
        let cause = format!("the file holds too many values; a map has at most {MOST_VERTICES} vertices");
        return Err(MapFault::new(FaultKind::Vertices, "", cause));
    }
    let json = map::parse(&text)?;
    let is_geojson =
        json.get("territories").is_none() && (json.get("type").is_some() || json.get("features").is_some());
    let mut file = if is_geojson { geojson::import(json, hints)? } else { map::from_json(json)? };
    words::tidy_names(&mut file);
    map::check_draft(&file)?;
    fit_for_play(&mut file);
    Ok(file)
}

/// Reads UTF-8, or UTF-16. Any other encoding would have to be guessed, and names garbled.
fn decode(bytes: &[u8]) -> Result<String, MapFault> {
    if bytes.len() > LARGEST_FILE {
        return Err(MapFault::too_large());
    }
    let mut decoded = Vec::with_capacity(bytes.len());
    // JSON begins with an ASCII character, which tells the order of UTF-16 where no mark does.
    let mark: &[u8] = match bytes {
        [1..=127, 0, ..] => b"\xFF\xFE",
        [0, 1..=127, ..] => b"\xFE\xFF",
        _ => b"",
    };
    let mut decoder = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(mark.chain(bytes));
    decoder.read_to_end(&mut decoded).expect("memory can be read");
    let not_text = |before: &[u8]| {
        let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
        MapFault::new(FaultKind::Encoding, format!("line {line}"), "this is not UTF-8 text; save the file as UTF-8")
    };
    let text =
        String::from_utf8(decoded).map_err(|error| not_text(&error.as_bytes()[..error.utf8_error().valid_up_to()]))?;
    match text.find('\0') {
        Some(at) => Err(not_text(&text.as_bytes()[..at])),
        None => Ok(text),
    }
}

/// Every ring on the canvas, and whether it is a territory's main one.
fn canvas_rings(file: &mut MapFile) -> Vec<(&mut Ring, bool)> {
    let mut rings = Vec::new();
    for territory in &mut file.territories {
        rings.push((&mut territory.polygon, true));
        rings.extend(territory.islands.iter_mut().chain(&mut territory.holes).flatten().map(|ring| (ring, false)));
    }
    rings.extend(file.backdrop.iter_mut().chain(&mut file.lakes).flatten().map(|ring| (ring, false)));
    rings
}

/// Brings the canvas to a usual size, and the shapes to no more detail than a phone can draw.
fn fit_for_play(file: &mut MapFile) {
    let side = file.canvas_width.max(file.canvas_height);
    let scale = if (PLAY_SIDE.0..=PLAY_SIDE.1).contains(&side) { 1.0 } else { 1200.0 / side };
    let place = |length: f64| plane::round(length * scale, 1).clamp(-1e6, 1e6);
    let placed = |(x, y): Point| (place(x), place(y));

    let mut rings = canvas_rings(file);
    simplify::within(PLAY_VERTICES, &mut rings);
    rings.into_iter().for_each(|(ring, _)| plane::redraw(ring, placed));
    let mut geographic: Vec<_> =
        file.territories.iter_mut().flat_map(|it| &mut it.geo_polygon).map(|ring| (ring, true)).collect();
    simplify::within(PLAY_VERTICES, &mut geographic);
    for (ring, _) in geographic {
        plane::redraw(ring, |(lng, lat)| (plane::round(lng, 5), plane::round(lat, 5)));
    }

    let drop_vanished = |rings: &mut Option<Vec<Ring>>| {
        rings.iter_mut().for_each(|rings| rings.retain(|ring| !ring.is_empty()));
        rings.take_if(|rings| rings.is_empty());
    };
    for territory in &mut file.territories {
        let (x, y) = placed(territory.center_point);
        territory.center_point = (x, y);
        if territory.polygon.is_empty() {
            // A city state on a map of the world still needs something to be seen and tapped.
            let (x, y) = (x.round().clamp(-9e5, 9e5), y.round().clamp(-9e5, 9e5));
            territory.polygon = vec![(x - 1.0, y), (x, y + 1.0), (x + 1.0, y), (x, y - 1.0)];
        }
        territory.geo_polygon.take_if(|ring| ring.is_empty());
        drop_vanished(&mut territory.islands);
        drop_vanished(&mut territory.holes);
    }
    drop_vanished(&mut file.backdrop);
    drop_vanished(&mut file.lakes);
    (file.canvas_width, file.canvas_height) = (place(file.canvas_width).max(1.0), place(file.canvas_height).max(1.0));
    if let Some(inset) = &mut file.moon_inset {
        (inset.cx, inset.cy, inset.r) = (place(inset.cx), place(inset.cy), place(inset.r).clamp(1.0, PLAY_SIDE.1));
    }
}
