use parlor_rules::{Seat, Viewer};
use serde_json::json;

use super::{FOE, ME, Table};
use crate::wire::{Cause, Event, Phase};

fn foggy(era: &str, layout: &str) -> Table {
    Table::new(3, json!({"fog": true, "era": era}), layout)
}

#[test]
fn owners_are_seen_everywhere_and_units_only_on_and_next_to_ones_own() {
    let table = foggy("none", "0 hispania 4, 1 shu 1");
    let view = table.view(ME);
    let seen: Vec<_> = (0..28).filter(|&at| view.territories[at].units.is_some()).collect();
    assert_eq!(seen, ["gallia", "hispania", "mauretania"].map(|id| table.index(id)));
    assert!(view.territories.iter().all(|territory| territory.owner.is_some()));
    assert_eq!((view.players[0].units, view.players[2].units), (Some(4), None));
    assert!(table.at().view(Viewer::Spectator).territories.iter().all(|territory| territory.units.is_none()));
}

#[test]
fn a_placement_out_of_sight_is_no_event() {
    let mut table = foggy("none", "0 hispania 4, 1 shu 1").during(Phase::Draft);
    table.state.turn.pool = 3;
    let before = table.view(FOE);
    table.play("place hispania 3");
    assert_eq!((table.seen_by(Viewer::Seat(FOE)), table.view(FOE)), (vec![], before));
    assert_eq!(table.seen_by(Viewer::Seat(Seat::at(2))).len(), 1);
}

#[test]
fn who_sees_one_side_of_a_battle_sees_its_losses_and_no_dice() {
    let mut table = foggy("none", "0 hispania 9, 1 britannia 1, 2 gallia 5");
    table.play("attack hispania gallia; dice 6 1 1 2 2");
    let events = table.seen_by(Viewer::Seat(FOE));
    assert!(matches!(&events[1], Event::Fought { exchanges, .. } if exchanges.is_empty()));
    assert_eq!(events[2..], [Event::Changed { cause: Cause::Battle, changes: vec![(table.index("gallia"), -1)] }]);
}

#[test]
fn influence_cannot_be_aimed_into_fog_and_the_refusal_says_nothing_of_the_units() {
    for units in [1, 9] {
        let mut table = foggy("coldwar", &format!("0 hispania 9, 1 shu 1, 2 italia {units}"));
        table.state[ME].nodes = 1 << table.game.era.node("shortwave").unwrap();
        assert_eq!(table.refusal("influence italia"), "unseen");
    }
}
