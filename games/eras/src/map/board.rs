//! A map as the rules see it: territories, links and regions, without shapes.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use crate::wire::{LinkKind, MapFile, Sphere, Territory};

#[derive(Debug)]
pub(crate) struct Board {
    pub era_theme: String,
    pub ids: Vec<String>,
    pub regions: Vec<Region>,
    pub region_of: Vec<usize>,
    /// Whether each territory has a sea link.
    pub coastal: Vec<bool>,
    pub on_moon: Vec<bool>,
    by_id: BTreeMap<String, Territory>,
    /// Each territory's links, in map order.
    links: Vec<Vec<(Territory, LinkKind)>>,
    distances: Vec<Vec<u16>>,
}

#[derive(Debug)]
pub(crate) struct Region {
    pub id: String,
    pub bonus: u32,
    pub territories: Vec<Territory>,
}

impl Board {
    pub const UNREACHED: u32 = u16::MAX as u32;

    /// Every id that the file refers to must exist.
    pub fn of(file: &MapFile) -> Self {
        let ids: Vec<_> = file.territories.iter().map(|territory| territory.territory_id.clone()).collect();
        let by_id: BTreeMap<_, _> = ids.iter().cloned().zip(0..).collect();
        let mut links = vec![Vec::new(); ids.len()];
        for link in &file.connections {
            let (from, to) = (by_id[&link.from], by_id[&link.to]);
            links[from].push((to, link.kind));
            links[to].push((from, link.kind));
        }
        links.iter_mut().for_each(|links| links.sort_by_key(|link| link.0));
        let region = |id: &str| file.regions.iter().position(|region| region.region_id == id).expect("it was checked");
        let region_of: Vec<_> = file.territories.iter().map(|territory| region(&territory.region_id)).collect();
        let regions = file.regions.iter().enumerate().map(|(index, region)| Region {
            id: region.region_id.clone(),
            bonus: region.bonus,
            territories: (0..ids.len()).filter(|&territory| region_of[territory] == index).collect(),
        });
        Self {
            era_theme: file.era_theme.clone(),
            regions: regions.collect(),
            coastal: links.iter().map(|links| links.iter().any(|link| link.1 == LinkKind::Sea)).collect(),
            on_moon: file.territories.iter().map(|territory| territory.globe_id == Some(Sphere::Moon)).collect(),
            distances: (0..ids.len()).map(|from| distances_from(from, &links)).collect(),
            region_of,
            ids,
            by_id,
            links,
        }
    }

    pub fn size(&self) -> usize {
        self.ids.len()
    }

    pub fn territories(&self) -> Range<Territory> {
        0..self.size()
    }

    pub fn in_id_order(&self) -> impl Iterator<Item = Territory> {
        self.by_id.values().copied()
    }

    pub fn territory(&self, id: &str) -> Option<Territory> {
        self.by_id.get(id).copied()
    }

    pub fn region(&self, id: &str) -> Option<usize> {
        self.regions.iter().position(|region| region.id == id)
    }

    pub fn links(&self, territory: Territory) -> &[(Territory, LinkKind)] {
        &self.links[territory]
    }

    pub fn neighbours(&self, territory: Territory) -> impl Iterator<Item = Territory> + Clone {
        self.links[territory].iter().map(|link| link.0)
    }

    pub fn link(&self, from: Territory, to: Territory) -> Option<LinkKind> {
        self.links[from].iter().find(|link| link.0 == to).map(|link| link.1)
    }

    /// In links of any kind.
    pub fn distance(&self, from: Territory, to: Territory) -> u32 {
        self.distances[from][to].into()
    }
}

fn distances_from(start: Territory, links: &[Vec<(Territory, LinkKind)>]) -> Vec<u16> {
    let mut distances = vec![u16::MAX; links.len()];
    distances[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(from) = queue.pop_front() {
        for &(to, _) in &links[from] {
            if distances[to] == u16::MAX {
                distances[to] = distances[from] + 1;
                queue.push_back(to);
            }
        }
    }
    distances
}
