use parlor_rules::Seat;
use serde_json::json;

use super::{FOE, ME, Table};
use crate::wire::{Building, Phase};

/// The medieval era has no rule of its own.
fn duel(attackers: u32, defenders: u32) -> Table {
    Table::plain("medieval", &format!("0 france {attackers}, 1 germany {defenders}"))
}

fn after(mut table: Table, script: &str) -> [u32; 2] {
    table.play(script);
    table.units(["france", "germany"])
}

#[test]
fn base_dice_follow_the_units() {
    let dice = |attackers, defenders| duel(attackers, defenders).dice("attack france germany");
    assert_eq!([dice(2, 1), dice(3, 2), dice(4, 5), dice(9, 1)], [[1, 1], [2, 2], [3, 2], [3, 1]]);
}

#[test]
fn dice_are_paired_high_to_low_and_the_defender_wins_ties() {
    assert_eq!(after(duel(5, 5), "attack france germany; dice 1 6 3 3 5"), [4, 4]);
    assert_eq!(after(duel(5, 5), "attack france germany; dice 6 6 6 6 6"), [3, 5]);
}

#[test]
fn pairs_stop_when_the_defender_has_no_unit_or_the_attacker_has_one() {
    let mut walled = duel(2, 1);
    walled.erect(Building::Palisade, "germany");
    walled.state[ME].faction = walled.game.era.faction("france");
    assert_eq!(after(walled.clone(), "attack france germany; dice 6 1 5 5"), [1, 1]);
    walled.play("attack france germany; dice 4 4 5 1");
    assert_eq!((walled.units(["france", "germany"]), walled.land("germany").owner), ([1, 1], Some(FOE)));
}

#[test]
fn an_attack_needs_two_units_a_link_and_a_foreign_target() {
    let table = Table::plain("medieval", "0 france 1, 0 aquitaine 3");
    assert_eq!(table.refusal("attack france germany"), "too_few_units");
    assert_eq!(table.refusal("attack aquitaine japan"), "not_linked");
    assert_eq!(table.refusal("attack aquitaine france"), "already_yours");
    assert_eq!(table.refusal("attack germany france"), "not_yours");
    assert_eq!(table.refusal("assault aquitaine iberia 3"), "bad_amount");
    assert_eq!(table.refusal("attack aquitaine atlantis"), "bad_move");
    assert_eq!(table.during(Phase::Draft).refusal("attack aquitaine iberia"), "wrong_phase");
}

#[test]
fn an_assault_stops_at_the_number_named() {
    assert_eq!(after(duel(8, 9), "assault france germany 4; dice 1 1 1 2 2 1 1 1 2 2"), [4, 9]);
}

#[test]
fn the_captor_chooses_from_three_to_all_but_one() {
    let mut table = duel(8, 1);
    table.play("attack france germany; dice 6 1 1 2");
    assert_eq!(
        ["occupy 2", "occupy 8", "end"].map(|text| table.refusal(text)),
        ["bad_amount", "bad_amount", "occupy_first"]
    );
    assert_eq!(after(table, "occupy 5"), [3, 5]);
}

#[test]
fn with_no_choice_the_units_move_in_at_once() {
    let mut table = duel(3, 1);
    table.play("attack france germany; dice 6 1 2");
    assert_eq!((table.units(["france", "germany"]), table.state.phase), ([1, 2], Phase::Attack));
}

#[test]
fn only_the_first_capture_of_a_turn_earns_a_card() {
    let mut table = duel(4, 1);
    table.play("attack france germany; dice 6 6 6 1; card japan; attack germany hungary; dice 6 6 1");
    assert_eq!(table.state[ME].cards.len(), 1);
}

#[test]
fn a_capture_destroys_all_but_the_wonder() {
    let mut table = duel(4, 1);
    table.erect(Building::Camp, "germany");
    table.erect(Building::Wonder, "germany");
    table.state.wonder = Some(table.index("germany"));
    table.play("attack france germany; dice 6 6 6 1");
    assert_eq!(table.view(ME).territories[table.index("germany")].buildings, [Building::Wonder]);
    table.upkeep();
    assert_eq!(table.state.turn.pool, 3 + 2);
}

#[test]
fn an_empty_territory_falls_without_a_roll() {
    assert_eq!(after(Table::plain("medieval", "0 france 3, - germany 0"), "attack france germany"), [1, 2]);
}

#[test]
fn whoever_takes_the_last_territory_takes_the_cards() {
    let mut table = Table::new(3, json!({"map": "medieval"}), "0 france 4, 1 germany 1");
    table.give(FOE, &[0, 1]);
    table.play("attack france germany; dice 6 6 6 1; end; end");
    assert_eq!((table.state[ME].cards.len(), table.state[FOE].out, table.state.mover), (3, Some(1), Seat::at(2)));
}

#[test]
fn a_legion_rerolls_its_lowest_die_and_keeps_the_better() {
    let fight = |dice: &str| {
        let mut table = Table::plain("ancient", "0 gallia 5, 1 italia 5");
        table.play(&format!("attack gallia italia; dice {dice}"));
        table.units(["gallia", "italia"])
    };
    assert_eq!(fight("5 2 1 4 4 6"), [5, 3]);
    assert_eq!(fight("5 5 5 4 4 1"), [5, 3]);
}

#[test]
fn rifles_reroll_each_tie_and_pair_again() {
    let mut table = Table::new(2, json!({"map": "medieval", "era": "acw"}), "0 france 5, 1 germany 5");
    assert_eq!(after(table.clone(), "attack france germany; dice 5 3 1 5 3 2 6"), [5, 3]);
    table.play("attack france germany; dice 6 4 1 5 3");
    assert_eq!(table.units(["france", "germany"]), [5, 3]);
}

#[test]
fn sea_lanes_allow_two_base_dice() {
    let table = Table::new(2, json!({"map": "ancient", "era": "discovery"}), "0 gallia 9");
    assert_eq!([table.dice("attack gallia britannia"), table.dice("attack gallia italia")], [[2, 1], [3, 1]]);
}

fn influential(layout: &str) -> Table {
    Table::new(2, json!({"map": "ancient", "era": "coldwar", "stability": true}), layout)
}

#[test]
fn influence_takes_a_weak_territory_for_three_units_from_the_largest_stacks() {
    let mut table = influential("0 gallia 3, 0 macedonia 2, 0 shu 9, 1 italia 3, 1 germania 4");
    table.erect(Building::Camp, "italia");
    assert_eq!(
        ["influence germania", "influence syria", "influence hispania"].map(|text| table.refusal(text)),
        ["too_strong", "out_of_range", "needs_units"]
    );
    table.play("influence italia");
    assert_eq!(table.units(["gallia", "macedonia", "shu", "italia"]), [1, 1, 9, 1]);
    let italia = *table.land("italia");
    assert_eq!((italia.owner, italia.stability, italia.buildings.has(Building::Camp)), (Some(ME), 60, true));
    assert!(table.state[ME].cards.is_empty());
}

#[test]
fn influence_is_ready_again_on_the_third_turn_after() {
    let mut table = influential("0 gallia 20");
    table.play("influence italia");
    let refusals = [(); 3].map(|()| {
        table.upkeep();
        table.play("stability; end");
        table.refusal("influence germania")
    });
    assert_eq!(refusals, ["influence_wait", "influence_wait", ""]);
}

#[test]
fn the_moon_needs_science_a_pad_and_a_station_unless_tech_or_economy_is_off() {
    let crossing = "attack aotearoa tycho";
    let table = |economy| Table::new(2, json!({"map": "space_age", "tech": true, "economy": economy}), "0 aotearoa 5");
    assert_eq!(table(false).refusal(crossing), "");

    let mut table = table(true).during(Phase::Draft);
    (table.state[ME].tp, table.state[ME].pp) = (5 + 6 + 12 + 18 + 22, 8);
    table.play("research reusable_rockets; research orbital_industry; research spaceports; research space_station");
    assert_eq!(table.refusal("use launch_station"), "needs_building");
    table.play("research lunar_landers; build launch_pad aotearoa");
    assert_eq!(table.clone().during(Phase::Attack).refusal(crossing), "no_moon_access");
    table.play("use launch_station; end");
    assert_eq!(table.refusal(crossing), "");
    table.upkeep();
    assert_eq!(table.refusal("use launch_station"), "ability_spent");
}

#[test]
fn one_fortify_move_goes_along_a_path_of_own_territories() {
    let mut table = Table::plain("ancient", "0 hispania 5, 0 gallia 1, 0 italia 1, 0 shu 1");
    table.play("end");
    assert_eq!(table.refusal("fortify hispania shu 1"), "no_path");
    assert_eq!(table.refusal("fortify hispania italia 5"), "bad_amount");
    table.play("fortify hispania italia 3");
    assert_eq!(
        (table.units(["hispania", "italia"]), table.refusal("fortify italia gallia 1")),
        ([2, 4], "no_fortify_left")
    );
}

#[test]
fn logistics_gives_two_fortify_moves() {
    let mut table = Table::new(2, json!({"era": "ww2"}), "0 hispania 5, 0 gallia 1");
    table.play("end; fortify hispania gallia 1; fortify hispania gallia 1");
    assert_eq!(table.refusal("fortify hispania gallia 1"), "no_fortify_left");
}

#[test]
fn a_players_dice_are_tallied_against_expectation() {
    let mut table = duel(5, 5);
    table.play("attack france germany; dice 6 6 1 2 2");
    let [mine, theirs] = [ME, FOE].map(|seat| table.view(seat).me.unwrap().dice);
    assert_eq!((mine.faces, mine.won, mine.lost), ([1, 0, 0, 0, 0, 2], 2, 0));
    assert_eq!((mine.expected_won, mine.expected_lost), (1.079, 0.921));
    assert_eq!((theirs.faces[1], theirs.lost, theirs.expected_won), (2, 2, 0.921));
}
