use parlor_rules::Intervention;
use serde_json::json;

use super::{FOE, ME, Table};
use crate::rules::set_value;
use crate::wire::{Event, Phase};

#[test]
fn the_pool_is_a_third_of_the_territories_and_at_least_three_with_whole_regions() {
    let mut table = Table::plain("ancient", "0 gallia 1");
    table.upkeep();
    assert_eq!(table.state.turn.pool, 3);
    table.state.lands[..14].iter_mut().for_each(|land| land.owner = Some(ME));
    table.upkeep();
    assert_eq!(table.state.turn.pool, 14 / 3 + 4 + 4 + 3);
}

#[test]
fn what_is_left_of_the_pool_is_placed_one_at_a_time_in_id_order() {
    let mut table = Table::plain("ancient", "0 shu 1, 0 gallia 1, 0 aksum 1").during(Phase::Draft);
    table.state.turn.pool = 7;
    assert_eq!(
        ["place shu 8", "place shu 0", "place italia 1"].map(|text| table.refusal(text)),
        ["bad_amount", "bad_amount", "not_yours"]
    );
    table.play("place shu 2; end");
    assert_eq!(table.units(["aksum", "gallia", "shu"]), [3, 3, 4]);
}

#[test]
fn sets_are_worth_more_and_more() {
    assert_eq!((0..9).map(set_value).collect::<Vec<_>>(), [4, 6, 8, 10, 12, 15, 20, 25, 30]);
}

#[test]
fn a_set_is_three_alike_one_of_each_or_any_two_with_a_wild() {
    let mut table = Table::plain("ancient", "0 gallia 1").during(Phase::Draft);
    table.give(ME, &[0, 3, 6, 9, 12, 1, 4, 2, 28]);
    assert_eq!(table.refusal("trade infantry infantry cavalry"), "not_a_set");
    assert_eq!(table.refusal("trade cavalry cavalry cavalry"), "missing_cards");
    table.play("trade infantry infantry infantry; trade artillery infantry cavalry; trade wild cavalry infantry");
    assert_eq!((table.state.turn.pool, table.state[ME].cards.len()), (4 + 6 + 8, 0));
}

#[test]
fn traded_cards_become_the_deck_when_it_runs_out() {
    let mut table = Table::plain("medieval", "0 france 4").during(Phase::Draft);
    table.give(ME, &[0, 1, 2]);
    table.give(FOE, &(3..31).collect::<Vec<_>>());
    table.play("trade infantry cavalry artillery; end; attack france germany; dice 6 6 6 1");
    assert!(table.seen_by(Some(FOE).into()).contains(&Event::Reshuffled));
    assert_eq!((table.state.deck.len(), table.state[ME].cards.len()), (2, 1));
}

#[test]
fn a_timeout_takes_the_first_choice_places_the_pool_and_ends_the_turn() {
    let mut table = Table::new(2, json!({"events": true}), "0 gallia 1");
    table.upkeep();
    table.play("event frontier_debate");
    table.intervene(ME, Intervention::Timeout);
    assert_eq!((table.units(["gallia"]), table.state.mover, table.state.phase), ([1 + 3 + 3], FOE, Phase::Draft));
}

#[test]
fn a_timeout_moves_in_the_fewest_units() {
    let mut table = Table::plain("medieval", "0 france 9");
    table.play("attack france germany; dice 6 6 6 1");
    table.intervene(ME, Intervention::Timeout);
    assert_eq!((table.units(["france", "germany"]), table.state.mover), ([6, 3], FOE));
}
