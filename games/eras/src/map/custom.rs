//! A player's map as a game's options carry it.

use std::collections::HashMap;

use super::{Board, FaultKind, MapFault, check};
use crate::wire::{Connection, CustomMap, LinkKind, MapFile, MapRegion, MapTerritory, Sphere};

impl CustomMap {
    /// The file must be valid.
    pub fn of(file: &MapFile, edition: String) -> Self {
        let regions: HashMap<_, _> = file.regions.iter().map(|region| &region.region_id).zip(0..).collect();
        let places: HashMap<_, _> = file.territories.iter().map(|it| &it.territory_id).zip(0..).collect();
        let links = |kind| {
            let links = file.connections.iter().filter(|link| link.kind == kind);
            links.map(|link| (places[&link.from], places[&link.to])).collect()
        };
        Self {
            id: file.map_id.clone(),
            edition,
            name: file.name.clone(),
            name_zh: file.name_zh.clone(),
            era_theme: file.era_theme.clone(),
            regions: file.regions.iter().map(|region| (region.region_id.clone(), region.bonus)).collect(),
            territories: file.territories.iter().map(|it| (it.territory_id.clone(), regions[&it.region_id])).collect(),
            land: links(LinkKind::Land),
            sea: links(LinkKind::Sea),
            orbit: links(LinkKind::Orbit),
            moon: (0..places.len()).filter(|&at| file.territories[at].globe_id == Some(Sphere::Moon)).collect(),
        }
    }

    /// A record may come from anywhere, so this passes the checks of a file, with a triangle for each shape.
    pub(crate) fn board(&self) -> Result<Board, MapFault> {
        let missing =
            |list: &str, at: usize| MapFault::new(FaultKind::Unknown, list, format!("there is no entry {at}"));
        let end = |at: usize| self.territories.get(at).map(|it| it.0.clone()).ok_or_else(|| missing("territories", at));
        let territory = |(id, region): &(String, usize)| {
            Ok(MapTerritory {
                territory_id: id.clone(),
                name: id.clone(),
                region_id: self.regions.get(*region).ok_or_else(|| missing("regions", *region))?.0.clone(),
                polygon: vec![(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)],
                ..MapTerritory::default()
            })
        };
        let region = |(id, bonus): &(String, u32)| MapRegion {
            region_id: id.clone(),
            name: id.clone(),
            name_zh: None,
            bonus: *bonus,
        };
        let mut file = MapFile {
            map_id: self.edition.clone(),
            name: self.name.clone(),
            era_theme: self.era_theme.clone(),
            canvas_width: 1.0,
            canvas_height: 1.0,
            regions: self.regions.iter().map(region).collect(),
            territories: self.territories.iter().map(territory).collect::<Result<_, MapFault>>()?,
            ..MapFile::default()
        };
        for (kind, links) in [(LinkKind::Land, &self.land), (LinkKind::Sea, &self.sea), (LinkKind::Orbit, &self.orbit)]
        {
            for &(from, to) in links {
                file.connections.push(Connection { from: end(from)?, to: end(to)?, kind });
            }
        }
        for &at in &self.moon {
            file.territories.get_mut(at).ok_or_else(|| missing("territories", at))?.globe_id = Some(Sphere::Moon);
        }
        check(&file)?;
        Ok(Board::of(&file))
    }
}
