use serde_json::json;

use super::{FOE, ME, Table};
use crate::wire::{Building, Phase};

fn rich(mut options: serde_json::Value, layout: &str) -> Table {
    options["economy"] = true.into();
    options["era"] = "medieval".into();
    let mut table = Table::new(2, options, layout).during(Phase::Draft);
    table.state[ME].pp = 50;
    table
}

#[test]
fn a_higher_tier_needs_the_one_before_and_replaces_it() {
    let mut table = rich(json!({}), "0 gallia 1");
    assert_eq!(table.refusal("build barracks gallia"), "needs_building");
    table.play("build camp gallia; build barracks gallia; build palisade gallia");
    assert_eq!(table.refusal("build camp gallia"), "already_built");
    assert_eq!(table.view(ME).territories[table.index("gallia")].buildings, [Building::Barracks, Building::Palisade]);
    table.upkeep();
    assert_eq!((table.state.turn.pool, table.state[ME].pp), (3 + 2, 50 - 3 - 6 - 3 + 1));
}

#[test]
fn with_tech_on_a_building_needs_its_node_which_works_at_once() {
    let mut table = rich(json!({"tech": true}), "0 gallia 1");
    table.state[ME].tp = 10;
    assert_eq!(["build camp gallia", "research feudal_levy"].map(|text| table.refusal(text)), ["needs_node"; 2]);
    table.play("research crop_rotation; build camp gallia");
    assert_eq!(
        ["research crop_rotation", "research feudal_levy"].map(|text| table.refusal(text)),
        ["already_known", "needs_tp"]
    );
    table.play("end");
    assert_eq!(table.refusal("research guilds"), "wrong_phase");
}

#[test]
fn there_is_one_wonder_in_a_game() {
    let mut table = rich(json!({}), "0 gallia 1, 0 italia 1");
    table.play("build wonder gallia");
    assert_eq!(table.refusal("build wonder italia"), "already_built");
}

#[test]
fn output_is_weighed_by_stability_and_population_and_rounded_half_up() {
    let mut table = rich(json!({"stability": true, "tech": true}), "");
    table.state.lands[..15]
        .iter_mut()
        .for_each(|land| (land.owner, land.stability, land.population) = (Some(ME), 100, 1));
    table.erect(Building::Camp, "gallia");
    table.erect(Building::Arsenal, "italia");
    table.erect(Building::Laboratory, "italia");
    let income = table.view(ME).me.unwrap().income;
    assert_eq!([income.units.last().unwrap().n, income.pp[0].n, income.tp[0].n, income.tp[1].n], [3, 3, 3, 1]);
}

fn navy(own: u32, theirs: u32) -> Table {
    let mut table = rich(json!({"naval": true}), "0 gallia 9, 1 britannia 5").during(Phase::Attack);
    (table.land("gallia").fleets, table.land("britannia").fleets) = (own, theirs);
    table
}

fn fleets(table: &mut Table) -> [u32; 2] {
    [table.land("gallia").fleets, table.land("britannia").fleets]
}

#[test]
fn a_port_stands_on_a_coast_and_launches_a_fleet_each_turn() {
    let mut table = rich(json!({"naval": true}), "0 gallia 1, 0 britannia 1, 0 shu 1");
    assert_eq!(table.refusal("build port shu"), "not_coastal");
    table.play("build port gallia");
    table.upkeep();
    table.play("end; sail gallia britannia 1");
    assert_eq!(fleets(&mut table), [0, 1]);
}

#[test]
fn each_exchange_over_the_sea_uses_up_a_fleet() {
    assert_eq!(navy(0, 0).refusal("attack gallia britannia"), "no_fleet");
    let mut table = navy(2, 0);
    table.play("assault gallia britannia 1; dice 6 6 6 1 1 6 6 6 1 1");
    assert_eq!((fleets(&mut table), table.units(["britannia"])), ([0, 0], [1]));
}

#[test]
fn a_landing_follows_a_sea_fight_only_if_no_defending_fleet_is_left() {
    let mut table = navy(3, 2);
    table.play("attack gallia britannia; dice 6 1 1 5 5");
    assert_eq!((fleets(&mut table), table.units(["gallia", "britannia"])), ([2, 1], [9, 5]));
    table.play("attack gallia britannia; dice 6 1 5 6 6 6 1 1");
    assert_eq!((fleets(&mut table), table.units(["gallia", "britannia"])), ([1, 0], [9, 3]));
}

#[test]
fn a_sea_fight_alone_may_cost_the_last_fleet() {
    let mut table = navy(1, 1);
    assert!((table.preview("engage gallia britannia").win - 15.0 / 36.0).abs() < 1e-12);
    table.play("engage gallia britannia; dice 3 3");
    assert_eq!((fleets(&mut table), table.state[ME].last_attacked), ([0, 1], Some(FOE)));
}
