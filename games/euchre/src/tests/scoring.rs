use parlor_rules::Game;
use serde_json::{Value, json};

use super::{HANDS, ROUND_OF_PASSES, Table};

fn points(options: Value, bidding: &str) -> Value {
    Table::new(options).after(bidding).played_out().summary()["history"][0].clone()
}

#[test]
fn a_march_scores_two_or_alone_four() {
    assert_eq!(points(json!({}), "pass, call H, partner"), json!([2, 0, 2, 0]));
    assert_eq!(points(json!({}), "pass, call H, alone"), json!([4, 0, 4, 0]));
}

#[test]
fn a_euchre_scores_two_or_for_a_lone_defender_four() {
    assert_eq!(points(json!({}), "call H, alone"), json!([2, 0, 2, 0]));
    assert_eq!(points(json!({"allow_lone_defender": true}), "call H, partner, discard 9C, alone"), json!([4, 0, 4, 0]));
}

#[test]
fn three_or_four_tricks_score_one_even_alone() {
    let hands = ["9C TC JC QC KC", "AS TS JS QS KS", "JH JD AH KH 9S", HANDS[3]];
    let table = Table::dealt(hands, "9H", json!({})).after("pass, call H, alone").played_out();
    assert_eq!(table.summary()["history"], json!([[1, 0, 1, 0]]));
}

#[test]
fn the_game_ends_at_the_target_and_totals_may_pass_it() {
    let mut table = Table::new(json!({"target": 5})).after("pass, call H, alone").played_out();
    assert_eq!(table.summary()["winners"], json!([]));
    table.deal(HANDS, "9H");
    let summary = table.after("call H, alone").played_out().summary();
    assert_eq!((&summary["scores"], &summary["winners"]), (&json!([8, 0, 8, 0]), &json!([0, 2])));
}

#[test]
fn a_passed_out_hand_counts_towards_the_limit_and_level_teams_have_no_winner() {
    let table = Table::new(json!({"hands": 1})).after(ROUND_OF_PASSES).after(ROUND_OF_PASSES);
    let level = json!({"over": true, "history": [[0, 0, 0, 0]], "scores": [0, 0, 0, 0], "winners": []});
    assert_eq!(table.summary(), level);
}

#[test]
fn a_wrong_deal_is_refused_with_its_fault() {
    let table = Table::new(json!({})).after("call H, partner").played_out();
    let fault = |dealer: &str, kitty: &str| {
        let text = format!("{dealer}: {} / {kitty}", HANDS.join(" / "));
        table.0.game().read_chance(table.0.state(), &text).unwrap_err().message
    };
    assert_eq!(fault("2", "9H TH AC AS"), "seat 1 is to deal");
    assert_eq!(fault("4", "9H TH AC AS"), "the dealer is a seat from 0 to 3, not 4");
    assert_eq!(fault("1", "9H TH AC AC"), "the kitty must be the cards that are left, AC 9H TH AS");
}
