use parlor_rules::Game;

use crate::wire::{Effect, Passive};
use crate::{Eras, content};

#[test]
fn every_era_has_its_factions_tree_and_deck() {
    assert!(content::eras().len() >= 10);
    for era in content::eras() {
        let in_space = era.id == "space_age";
        let tiers = [1, 2, 3, 4].map(|tier| era.nodes.iter().filter(|node| node.tier == tier).count());
        assert_eq!(tiers, if in_space { [4, 3, 3, 3] } else { [4, 4, 3, 1] }, "{}", era.id);
        let costs = if in_space { [4..=6, 9..=12, 14..=18, 22..=26] } else { [3..=5, 5..=10, 9..=15, 14..=22] };
        assert!(era.nodes.iter().all(|node| costs[node.tier as usize - 1].contains(&node.cost)), "{}", era.id);
        assert_eq!(era.events.len(), if in_space { 12 } else { 14 }, "{}", era.id);
        assert!((4..=6).contains(&era.factions.len()), "{}", era.id);
        let stable =
            era.factions.iter().filter(|faction| faction.passives.contains(&Passive::StabilityRecovery { n: 3 }));
        assert_eq!(stable.count(), 1, "{}", era.id);
    }
}

#[test]
fn an_era_names_only_regions_of_its_own_map() {
    for map in content::maps() {
        let Some(era) = content::era(map.id) else { continue };
        let disasters = era.events.iter().flat_map(|card| &card.effects).filter_map(|effect| match effect {
            Effect::Disaster { region, .. } => region.as_ref(),
            _ => None,
        });
        for region in era.factions.iter().flat_map(|faction| &faction.homes).chain(disasters) {
            assert!(map.board().region(region).is_some(), "{} has no region {region}", map.id);
        }
        assert!(era.factions.iter().all(|faction| !faction.homes.is_empty()));
    }
}

#[test]
fn a_fault_in_an_eras_file_is_named() {
    let fault = |old: &str, new: &str| {
        content::read_era(&include_str!("../../eras/none.toml").replacen(old, new, 1)).unwrap_err()
    };
    assert_eq!(fault("needs = \"stores\"", "needs = \"shops\""), "node muster: it needs a node that does not exist");
    assert_eq!(fault("building = \"camp\"", "building = \"barracks\""), "no node unlocks the Camp");
    assert!(fault("kind = \"truce\"", "kind = \"treaty\"").contains("unknown variant `treaty`"));
}

#[test]
fn the_maps_and_the_eras_are_assets() {
    let asset = |name| serde_json::from_str::<serde_json::Value>(&Eras::asset(name).unwrap()).unwrap();
    assert_eq!(asset("maps")["maps"][0]["territories"], 28);
    assert_eq!(asset("map-space_age")["map_id"], "space_age");
    assert_eq!(asset("era-ww2")["buildings"][10]["name"]["zh"], "曼哈顿计划");
    assert_eq!([Eras::asset("map-"), Eras::asset("era-auto"), Eras::asset("")], [None, None, None]);
}
