use parlor_rules::Game;
use serde_json::json;

use super::{ME, Table, rng};
use crate::chance::Chance;
use crate::rules::Unrest;
use crate::wire::Phase;

fn province(stability: u32, units: u32) -> Table {
    let options = json!({"map": "ancient", "era": "medieval", "stability": true, "economy": true});
    let mut table = Table::new(2, options, &format!("0 gallia {units}, 0 shu 1"));
    table.land("gallia").stability = stability;
    table
}

#[test]
fn stability_rises_by_five_and_by_two_more_with_a_garrison() {
    let after = |stability, units| {
        let mut table = province(stability, units);
        table.upkeep();
        table.play("stability");
        table.land("gallia").stability
    };
    assert_eq!([after(40, 4), after(40, 5), after(98, 1)], [45, 47, 100]);
}

#[test]
fn revolt_growth_and_decline_have_their_chances() {
    let share = |stability, what| {
        let mut table = province(stability, 3);
        table.upkeep();
        let (mut rng, change) = (rng(1), (table.index("gallia"), what));
        let rolls = (0..4000).map(|_| table.game.roll(&table.state, &mut rng));
        rolls.filter(|roll| matches!(roll, Chance::Stability(all) if all.contains(&change))).count() as f64 / 4000.0
    };
    for (stability, what, chance) in [(10, Unrest::Revolt, 0.25), (45, Unrest::Grow, 0.25), (24, Unrest::Shrink, 0.1)] {
        assert!((share(stability, what) - chance).abs() < 0.025, "{what:?}");
    }
    assert_eq!([share(11, Unrest::Revolt), share(44, Unrest::Grow), share(25, Unrest::Shrink)], [0.0; 3]);
}

#[test]
fn a_revolt_that_empties_a_territory_leaves_it_unowned() {
    let mut table = province(10, 1);
    table.upkeep();
    assert!(table.game.read_chance(&table.state, "stability revolt:shu").is_err());
    table.play("stability revolt:gallia grow:shu");
    let (gallia, shu) = (*table.land("gallia"), *table.land("shu"));
    assert_eq!((gallia.owner, gallia.units, gallia.stability, shu.population), (None, 0, 10, 4));
}

#[test]
fn a_capture_unsettles_a_territory_and_halves_its_people() {
    let mut table = province(80, 4);
    table.play("attack gallia italia; dice 6 6 6 1");
    assert_eq!((table.land("italia").stability, table.land("italia").population), (30, 2));
}

#[test]
fn the_deploy_cap_grows_with_stability_the_round_and_wealth() {
    let cap = |stability, round, pp| {
        let mut table = province(stability, 1);
        (table.state.round, table.state[ME].pp) = (round, pp);
        table.at().deploy_cap(table.index("gallia"))
    };
    assert_eq!(cap(50, 1, 0), None);
    assert_eq!([cap(49, 7, 9), cap(29, 1, 0), cap(30, 8, 10), cap(30, 99, 25)], [3, 1, 6, 15].map(Some));
}

#[test]
fn the_cap_counts_all_placements_and_units_that_fit_nowhere_are_lost() {
    let mut table = province(40, 1).during(Phase::Draft);
    table.land("shu").stability = 0;
    table.state.turn.pool = 9;
    table.play("place gallia 2");
    assert_eq!(table.refusal("place gallia 2"), "deploy_cap");
    table.play("end");
    assert_eq!((table.units(["gallia", "shu"]), table.state.turn.pool), ([4, 2], 0));
}
