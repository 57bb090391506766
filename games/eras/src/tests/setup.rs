use parlor_rules::{Game, Play, Seat, SeededLuck, Viewer, testkit};
use serde_json::{Value, json};

use crate::Eras;
use crate::wire::{Mission, View};

fn dealt(seats: u8, options: Value, seed: u64) -> (Play<Eras>, View) {
    let mut play = testkit::table::<Eras>(seats, options);
    play.settle(&SeededLuck(seed));
    let view = play.view(Viewer::Spectator);
    (play, view)
}

fn refusal(seats: usize, options: Value) -> String {
    Play::<Eras>::new(1, seats, options.as_object().unwrap()).err().unwrap().message
}

#[test]
fn territories_are_dealt_from_seat_0_with_the_starting_units() {
    let (_, view) = dealt(3, json!({"starting_units": 7}), 1);
    assert_eq!(view.settings.map, "ancient");
    assert_eq!(view.players.iter().map(|player| player.territories).collect::<Vec<_>>(), [10, 9, 9]);
    assert!(view.territories.iter().all(|territory| territory.units == Some(7)));
    assert_eq!((view.deck, view.mover), (30, Seat::at(0)));
}

#[test]
fn the_moon_starts_unowned_with_two_units_each() {
    let (_, view) = dealt(2, json!({"map": "space_age"}), 1);
    let unowned = view.territories.iter().filter(|territory| territory.owner.is_none());
    assert_eq!(unowned.map(|territory| territory.units).collect::<Vec<_>>(), [Some(2); 9]);
}

#[test]
fn a_faction_that_several_want_goes_to_one_of_them_by_lot() {
    let options = json!({"factions": true, "picks": ["han", "han", "rome"]});
    let holders: Vec<_> = (0..20)
        .map(|seed| {
            let (_, view) = dealt(8, options.clone(), seed);
            assert_eq!(view.players[2].faction, Some("rome"));
            assert_eq!(view.players.iter().filter(|player| player.faction.is_none()).count(), 2);
            view.players.iter().position(|player| player.faction == Some("han")).unwrap()
        })
        .collect();
    assert!(holders.contains(&0) && holders.contains(&1) && holders.iter().all(|&seat| seat < 2));
}

#[test]
fn factions_grow_outward_from_their_homes() {
    for seed in 0..10 {
        let (play, view) = dealt(2, json!({"factions": true, "picks": ["han", "rome"]}), seed);
        let owner = |id| view.territories[play.game().board.territory(id).unwrap()].owner.unwrap().index();
        assert_eq!(["shu", "zhongyuan", "tarim", "gallia", "italia"].map(owner), [0, 0, 0, 1, 1]);
        assert_eq!(view.players[0].territories, 14);
    }
}

#[test]
fn a_capital_is_the_first_starting_territory_by_id() {
    let (play, view) = dealt(2, json!({"victory": ["capital"]}), 1);
    let first = play.game().board.territory("aegyptus").unwrap();
    assert_eq!(view.players[view.territories[first].owner.unwrap().index()].capital, Some(first));
}

#[test]
fn the_four_kinds_of_mission_are_equally_likely_and_none_is_met_at_the_start() {
    let mut kinds = [0; 4];
    for seed in 0..400 {
        let (play, _) = dealt(2, json!({"victory": ["mission"]}), seed);
        for seat in Seat::all(2) {
            let mission = play.state()[seat].mission.unwrap();
            assert!(!play.game().at(play.state()).is_met(seat, mission));
            kinds[match mission {
                Mission::Territories { .. } => 0,
                Mission::Eliminate { .. } => 1,
                Mission::Region { .. } => 2,
                Mission::Expand { territories } => 3 + territories - 17,
            }] += 1;
        }
    }
    assert!(kinds.iter().all(|count| (160..240).contains(count)), "{kinds:?}");
}

#[test]
fn options_that_cannot_be_played_are_refused_with_the_cause() {
    assert!(refusal(2, json!({"naval": true})).contains("needs the option \"economy\""));
    assert!(refusal(2, json!({"factions": true, "picks": ["ming"]})).contains("the factions are rome, parthia"));
    assert!(refusal(2, json!({"map": "atlantis"})).contains("must be one of ancient, medieval"));
}

#[test]
fn a_community_map_is_played_under_no_era_or_the_one_named() {
    let era = |options| dealt(2, options, 1).1.settings.era;
    assert_eq!([era(json!({"map": "hormuz"})), era(json!({"map": "hormuz", "era": "modern"}))], ["none", "modern"]);
}

#[test]
fn a_game_of_bots_alone_always_has_a_round_limit() {
    for (given, limit) in [(json!({}), 100), (json!({"round_limit": 0}), 100), (json!({"round_limit": 7}), 7)] {
        let mut options = given.as_object().unwrap().clone();
        Eras::unattended(&mut options);
        assert_eq!(options["round_limit"], limit);
    }
}

#[test]
fn a_chance_that_cannot_happen_is_refused() {
    let play = testkit::table::<Eras>(2, json!({}));
    let problem = |text: &str| play.game().read_chance(play.state(), text).unwrap_err().message;
    assert!(problem(&format!("territories{}", " 0".repeat(28))).ends_with("cannot happen here"));
    assert!(problem("territories 5").ends_with("does not have"));
    assert!(problem("dice 6").ends_with("begins with \"territories\""));
}
