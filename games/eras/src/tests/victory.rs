use parlor_rules::{Game, Intervention, Seat};
use serde_json::json;

use super::{FOE, ME, Table};
use crate::wire::{EndReason, Mission};

const THIRD: Seat = Seat::at(2);
const CAPTURE: &str = "attack france germany; dice 6 6 6 1";

fn contest(victory: &str, layout: &str) -> Table {
    Table::new(3, json!({"map": "medieval", "victory": [victory], "threshold": 10}), layout)
}

fn ending(table: &Table) -> Option<(EndReason, Vec<u8>)> {
    table.state.ending.clone().map(|ending| (ending.reason, ending.places))
}

#[test]
fn owning_every_territory_wins_by_domination() {
    let mut table = Table::plain("medieval", "");
    table.state.lands.iter_mut().for_each(|land| land.owner = Some(ME));
    table.lay("0 france 4, 1 germany 1");
    table.play(CAPTURE);
    assert_eq!(ending(&table), Some((EndReason::Domination, vec![1, 2])));
}

#[test]
fn the_threshold_is_rounded_up_and_the_mover_wins_before_others_who_qualify() {
    let mut table = contest("threshold", "0 france 4, 0 japan 1, 1 song 1");
    assert_eq!(table.game.settings.threshold, 3);
    table.play(CAPTURE);
    assert_eq!(ending(&table), Some((EndReason::Threshold, vec![1, 3, 2])));
}

#[test]
fn owning_all_other_capitals_wins() {
    let mut table = contest("capital", "0 france 4, 0 japan 1, 1 song 1");
    for (seat, capital) in [(ME, "chola"), (FOE, "japan"), (THIRD, "germany")] {
        table.state[seat].capital = Some(table.index(capital));
    }
    table.play(CAPTURE);
    assert_eq!(ending(&table), Some((EndReason::Capital, vec![1, 3, 2])));
}

#[test]
fn each_kind_of_mission_wins() {
    let table = contest("mission", "0 france 4, 0 italy 1, 0 scandinavia 1, 0 hungary 1, 1 germany 1");
    let missions = [
        Mission::Territories { territories: [table.index("italy"), table.index("germany")] },
        Mission::Eliminate { seat: FOE },
        Mission::Region { region: table.game.board.region("central_europe").unwrap() },
        Mission::Expand { territories: 5 },
    ];
    for mission in missions {
        let mut table = table.clone();
        table.state[ME].mission = Some(mission);
        assert_eq!(table.view(THIRD).players[0].mission, None);
        table.play(CAPTURE);
        assert_eq!(ending(&table), Some((EndReason::Mission, vec![1, 3, 2])));
        assert_eq!(table.view(THIRD).players[0].mission, Some(mission));
    }
}

#[test]
fn a_mission_to_eliminate_is_met_by_anyones_hand() {
    let mut table = contest("mission", "0 france 4, 1 germany 1");
    table.state[THIRD].mission = Some(Mission::Eliminate { seat: FOE });
    table.play(CAPTURE);
    assert_eq!(ending(&table), Some((EndReason::Mission, vec![2, 3, 1])));
}

#[test]
fn a_player_who_resigns_leaves_half_their_units_unowned_and_the_last_one_living_wins() {
    let mut table = contest("domination", "0 france 5, 0 japan 1, 1 song 1");
    table.intervene(ME, Intervention::Resign);
    assert_eq!((table.units(["france", "japan"]), table.land("france").owner, table.state.mover), ([2, 1], None, FOE));
    assert!(table.game.intervene(&mut table.state, ME, Intervention::Resign, &mut ()).is_err());
    table.intervene(THIRD, Intervention::Resign);
    assert_eq!(ending(&table), Some((EndReason::LastStanding, vec![3, 1, 2])));
}

#[test]
fn at_the_round_limit_places_go_by_territories() {
    let mut table = Table::new(3, json!({"round_limit": 1}), "0 gallia 1, 1 italia 9");
    table.upkeep();
    assert_eq!(ending(&table), Some((EndReason::RoundLimit, vec![2, 2, 1])));
    assert_eq!(table.game.summary(&table.state)["territories"]["italia"], json!([1, 9]));
}
