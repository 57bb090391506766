use parlor_cards::card;
use parlor_rules::{Seat, testkit};
use serde_json::{Value, json};

use crate::Golf;
use crate::options::Options;
use crate::scoring::{HoleScore, Tally};

fn options(given: Value) -> Options {
    testkit::table::<Golf>(2, given).game().options
}

/// Both rows as ranks, with `?` for a card that lies face down.
fn tally(ranks: &str, given: Value) -> Tally {
    let faces = ranks.split(' ').filter(|&rank| rank != "/").map(|rank| match rank {
        "?" => None,
        "JK" => Some(card(rank)),
        _ => Some(card(&format!("{rank}S"))),
    });
    Tally::of(&faces.collect::<Vec<_>>().try_into().unwrap(), &options(given))
}

fn entered(scores: [i32; 3], out: Option<usize>, given: Value) -> Vec<i32> {
    HoleScore::enter(scores.into_iter().collect(), out.map(Seat::at), &options(given)).scores.to_vec()
}

#[test]
fn grids_score_as_in_the_worked_examples() {
    for (ranks, given, score) in [
        ("A 5 K / 9 5 2", json!({}), 8),
        ("T J Q / J Q T", json!({}), 60),
        ("2 7 7 / 2 3 4", json!({}), 17),
        ("2 7 7 / 2 3 4", json!({"twos_cancel": true}), 21),
        ("8 8 3 / 8 8 4", json!({}), -13),
        ("8 3 8 / 8 4 8", json!({}), 7),
        ("9 2 2 / A 2 2", json!({}), -18),
        ("Q Q Q / Q Q Q", json!({}), -20),
        ("2 2 2 / 2 2 2", json!({}), -32),
        ("JK JK 6 / JK 4 6", json!({"jokers": true}), -11),
    ] {
        assert_eq!(tally(ranks, given).score, score, "{ranks}");
    }
}

#[test]
fn jokers_keep_their_value_even_where_twos_cancel() {
    assert_eq!(tally("JK 2 K / JK 2 K", json!({"jokers": true, "twos_cancel": true})).score, -10);
}

#[test]
fn a_block_is_worth_what_the_table_agreed() {
    let tally = tally("3 8 8 / 3 8 8", json!({"block_bonus": 35}));
    assert_eq!(tally.score, -35);
    assert_eq!(tally.columns.map(|column| (column.pair, column.block)), [(true, false), (true, true), (true, true)]);
}

#[test]
fn face_down_cards_count_nothing_and_pair_with_nothing() {
    let tally = tally("9 ? ? / ? ? ?", json!({}));
    assert_eq!(tally.columns.map(|column| (column.score, column.pair)), [(9, false), (0, false), (0, false)]);
    assert_eq!(tally.score, 9);
}

#[test]
fn going_out_without_the_sole_lowest_score_costs_the_penalty_once() {
    assert_eq!(entered([5, 5, 12], Some(0), json!({})), [15, 5, 12]);
    assert_eq!(entered([4, 5, 12], Some(0), json!({})), [4, 5, 12]);
    assert_eq!(entered([4, 5, 12], Some(2), json!({})), [4, 5, 22]);
    assert_eq!(entered([4, 5, 12], Some(2), json!({"out_penalty": 3})), [4, 5, 15]);
    assert_eq!(entered([5, 5, 12], None, json!({})), [5, 5, 12]);
}
