//! The built-in eras and maps, read from the data files when they are first needed.

mod check;

use std::borrow::Cow;
use std::sync::{Arc, LazyLock, OnceLock};

use serde::Deserialize;

use crate::map::{self, Board};
use crate::wire::{
    Ability, Atlas, Building, BuildingLine, BuildingSpec, Era, EraRule, EraSummary, MapFile, MapSummary, Passive, Text,
};

include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The era of a map that names none of ours.
const NO_ERA: &str = "none";

/// In their order.
pub fn eras() -> &'static [Era] {
    static ERAS: LazyLock<Vec<Era>> = LazyLock::new(|| {
        let read = |(id, text): &(&str, &str)| read_era(text).unwrap_or_else(|fault| panic!("eras/{id}.toml: {fault}"));
        let mut eras: Vec<Era> = ERA_FILES.iter().map(read).collect();
        eras.sort_by_key(|era| era.order);
        eras
    });
    &ERAS
}

pub fn era(id: &str) -> Option<&'static Era> {
    eras().iter().find(|era| era.id == id)
}

/// The era that a map is played under unless the options name another.
pub(crate) fn era_of(era_theme: &str) -> &'static Era {
    era(era_theme).or_else(|| era(NO_ERA)).expect("eras/none.toml exists")
}

pub(crate) fn read_era(text: &str) -> Result<Era, String> {
    #[derive(Deserialize)]
    struct Common {
        buildings: Vec<BuildingSpec>,
    }
    let common: Common = toml::from_str(include_str!("../../buildings.toml")).map_err(|error| error.to_string())?;
    let mut era: Era = toml::from_str(text).map_err(|error| error.to_string())?;
    era.buildings = common.buildings;
    if era.rule != Some(EraRule::Orbit) {
        era.buildings.retain(|spec| spec.line != BuildingLine::Space);
    }
    era.buildings.push(BuildingSpec {
        id: Building::Wonder,
        name: era.wonder.name.clone(),
        line: BuildingLine::Wonder,
        replaces: None,
        cost: era.wonder.cost,
        output: 0,
    });
    check::era(&era)?;
    Ok(era)
}

impl Era {
    /// Every passive of its factions, nodes and wonder.
    pub(crate) fn passives(&self) -> impl Iterator<Item = &Passive> {
        let factions = self.factions.iter().flat_map(|faction| &faction.passives);
        factions.chain(self.nodes.iter().flat_map(|node| &node.effects)).chain(&self.wonder.effects)
    }

    pub(crate) fn abilities(&self) -> impl Iterator<Item = &Ability> {
        self.factions.iter().map(|faction| &faction.ability).chain(self.passives().filter_map(Passive::ability))
    }

    pub(crate) fn building(&self, building: Building) -> Option<&BuildingSpec> {
        self.buildings.iter().find(|spec| spec.id == building)
    }

    pub(crate) fn node(&self, id: &str) -> Option<usize> {
        self.nodes.iter().position(|node| node.id == id)
    }

    pub(crate) fn faction(&self, id: &str) -> Option<usize> {
        self.factions.iter().position(|faction| faction.id == id)
    }

    pub(crate) fn event(&self, id: &str) -> Option<usize> {
        self.events.iter().position(|card| card.id == id)
    }
}

impl Passive {
    pub(crate) fn ability(&self) -> Option<&Ability> {
        if let Self::UnlockAbility { ability } = self { Some(ability) } else { None }
    }
}

/// A built-in map.
pub struct BuiltIn {
    pub id: &'static str,
    text: &'static str,
    board: OnceLock<Arc<Board>>,
}

impl BuiltIn {
    pub fn file(&self) -> MapFile {
        map::read(self.text).unwrap_or_else(|fault| panic!("maps/{}.json: {fault}", self.id))
    }

    pub(crate) fn board(&self) -> &Arc<Board> {
        self.board.get_or_init(|| Arc::new(Board::of(&self.file())))
    }
}

/// The maps that are named after an era, in the eras' order, and then the others.
pub fn maps() -> &'static [BuiltIn] {
    static MAPS: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
        let mut maps: Vec<_> =
            MAP_FILES.iter().map(|&(id, text)| BuiltIn { id, text, board: OnceLock::new() }).collect();
        maps.sort_by_key(|map| era_of(map.id).order);
        maps
    });
    &MAPS
}

pub fn map(id: &str) -> Option<&'static BuiltIn> {
    maps().iter().find(|map| map.id == id)
}

pub fn atlas() -> &'static Atlas {
    static ATLAS: LazyLock<Atlas> = LazyLock::new(|| {
        let text = |en: String, zh: Option<String>| Text { zh: zh.unwrap_or_else(|| en.clone()), en };
        let maps = maps().iter().map(BuiltIn::file).map(|file| MapSummary {
            era: era_of(&file.era_theme).id.clone(),
            territories: file.territories.len(),
            links: file.connections.len(),
            regions: file.regions.len(),
            id: file.map_id,
            name: text(file.name, file.name_zh),
            description: text(file.description, file.description_zh),
        });
        let eras = eras().iter().map(|era| EraSummary {
            id: era.id.clone(),
            name: era.name.clone(),
            period: era.period.clone(),
            rule: era.rule,
        });
        Atlas { maps: maps.collect(), eras: eras.collect() }
    });
    &ATLAS
}

pub(crate) fn asset(name: &str) -> Option<Cow<'static, str>> {
    let json = match name.split_once('-') {
        Some(("map", id)) => return map(id).map(|map| map.text.into()),
        Some(("era", id)) => serde_json::to_string(era(id)?),
        None if name == "maps" => serde_json::to_string(atlas()),
        _ => return None,
    };
    Some(json.expect("an asset is plain data").into())
}
