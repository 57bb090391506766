use parlor_cards::{CardSet, cards};
use serde_json::{Value, json};

use super::options;
use crate::PENALTY_CARDS;
use crate::scoring::{ends_game, score};

/// The totals after a hand, and whether the game has ended.
fn after(totals: [i32; 4], taken: [CardSet; 4], given: Value) -> ([i32; 4], bool) {
    let options = options(given);
    let points = score(&taken, &totals, &options).points;
    let totals = std::array::from_fn(|seat| totals[seat] + points[seat]);
    (totals, ends_game(&totals, 5, &options))
}

fn seat_0_shoots() -> [CardSet; 4] {
    [PENALTY_CARDS, CardSet::EMPTY, cards("JD"), CardSet::EMPTY]
}

fn thirteen_each_to_seats_2_and_3() -> [CardSet; 4] {
    [cards("2C"), CardSet::EMPTY, cards("QS"), crate::HEARTS]
}

#[test]
fn the_jack_counts_beside_a_moon() {
    assert_eq!(after([10, 20, 30, 40], seat_0_shoots(), json!({"jd_bonus": true})), ([10, 46, 46, 66], false));
}

#[test]
fn a_moon_may_be_subtracted() {
    assert_eq!(after([10, 20, 30, 40], seat_0_shoots(), json!({"moon": "subtract"})), ([-16, 20, 30, 40], false));
}

#[test]
fn a_safe_moon_is_subtracted_only_when_adding_would_lose_the_game() {
    assert_eq!(after([60, 20, 80, 40], seat_0_shoots(), json!({"moon": "safe"})), ([34, 20, 80, 40], false));
    assert_eq!(after([40, 20, 80, 40], seat_0_shoots(), json!({"moon": "safe"})), ([40, 46, 106, 66], true));
}

#[test]
fn a_shared_lowest_total_ends_the_game_unless_ties_are_played_off() {
    let (totals, taken) = ([50, 50, 90, 70], thirteen_each_to_seats_2_and_3());
    assert_eq!(after(totals, taken, json!({})), ([50, 50, 103, 83], true));
    assert_eq!(after(totals, taken, json!({"play_off_ties": true})), ([50, 50, 103, 83], false));
    assert!(after(totals, taken, json!({"play_off_ties": true, "hands": 5})).1);
}

#[test]
fn the_target_can_be_moved() {
    assert!(after([0, 5, 12, 0], thirteen_each_to_seats_2_and_3(), json!({"target": 25})).1);
    assert!(!after([0, 5, 11, 0], thirteen_each_to_seats_2_and_3(), json!({"target": 25})).1);
}

#[test]
fn taking_no_trick_earns_its_bonus_except_under_a_moon() {
    let bonus = json!({"avoid_all_tricks_bonus": true});
    assert_eq!(after([0; 4], thirteen_each_to_seats_2_and_3(), bonus.clone()).0, [0, -5, 13, 13]);
    assert_eq!(after([0; 4], seat_0_shoots(), bonus).0, [0, 26, 26, 26]);
}
