use parlor_cards::card;
use parlor_rules::{Seat, Viewer};
use serde_json::json;

use super::{HANDS, ROUND_OF_PASSES, Table};
use crate::view::Event;

#[test]
fn round_one_offers_the_upcards_suit_and_round_two_the_others() {
    let table = Table::new(json!({}));
    assert_eq!(table.turn(), 1);
    assert_eq!(table.legal(), ["call H", "pass"]);
    assert_eq!(table.refusal("call S"), "must_call_upcard");
    let table = table.after(ROUND_OF_PASSES);
    assert_eq!(table.legal(), ["call C", "call D", "call S", "pass"]);
    assert_eq!(table.refusal("call H"), "suit_turned_down");
}

#[test]
fn a_joker_turned_up_offers_spades() {
    assert_eq!(Table::dealt(HANDS, "JK", json!({"joker": true})).legal(), ["call S", "pass"]);
}

#[test]
fn a_stuck_dealer_must_call() {
    let table = Table::new(json!({"stick_the_dealer": true})).after(ROUND_OF_PASSES).after("pass, pass, pass");
    assert_eq!(table.legal(), ["call C", "call D", "call S"]);
    assert_eq!(table.refusal("pass"), "dealer_is_stuck");
}

fn dealers_of_five_passed_out_hands(same_dealer_redeals: bool) -> Vec<usize> {
    let mut table = Table::new(json!({"same_dealer_redeals": same_dealer_redeals}));
    for _ in 0..2 {
        table = table.after("call H, partner").played_out();
        table.deal(HANDS, "9H");
    }
    let mut dealers = Vec::new();
    for _ in 0..5 {
        dealers.push(table.0.state().hand.dealer.index());
        table = table.after(ROUND_OF_PASSES).after(ROUND_OF_PASSES);
        table.deal(HANDS, "9H");
    }
    dealers
}

#[test]
fn a_dealer_gets_one_more_deal_after_a_passed_out_hand() {
    assert_eq!(dealers_of_five_passed_out_hands(true), [2, 2, 3, 3, 0]);
    assert_eq!(dealers_of_five_passed_out_hands(false), [2, 3, 0, 1, 2]);
}

#[test]
fn a_canadian_loner_must_play_alone_and_its_dealer_still_discards() {
    let table = Table::new(json!({"canadian_loner": true})).after("pass, call H");
    assert_eq!(table.legal(), ["alone"]);
    assert_eq!(table.refusal("partner"), "must_go_alone");
    let table = table.after("alone");
    assert_eq!(table.turn(), 0);
    let table = table.after("discard 9C");
    assert_eq!(table.turn(), 1);
    assert!(table.0.view(Viewer::Spectator).seats[0].out);

    let round_two = Table::new(json!({"canadian_loner": true})).after(ROUND_OF_PASSES).after("pass, call D");
    assert_eq!(round_two.legal(), ["alone", "partner"]);
}

#[test]
fn the_discard_may_come_before_the_choice_to_play_alone() {
    let table = Table::new(json!({"alone_after_discard": true})).after("call H");
    assert_eq!((table.turn(), table.legal().len()), (0, 6));
    let table = table.after("discard 9H");
    assert_eq!(table.turn(), 1);
    assert_eq!(table.legal(), ["alone", "partner"]);
}

#[test]
fn the_dealer_may_be_made_to_keep_the_upcard() {
    let table = Table::new(json!({"must_keep_upcard": true})).after("call H, partner");
    assert_eq!(table.legal().len(), 5);
    assert_eq!(table.refusal("discard 9H"), "must_keep_upcard");
}

#[test]
fn only_the_dealer_learns_the_discard() {
    let table = Table::new(json!({})).after("call H, partner, discard 9C");
    for viewer in Viewer::all(4) {
        let known = (viewer.seat() == Some(Seat::at(0))).then(|| card("9C"));
        assert_eq!(table.0.view(viewer).discard, known);
        assert!(table.0.events(viewer).contains(&Event::Discarded { seat: Seat::at(0), card: known }));
    }
}

#[test]
fn defenders_choose_in_turn_until_one_goes_alone() {
    let asked = || Table::new(json!({"allow_lone_defender": true})).after("call H, partner, discard 9C");
    assert_eq!(asked().turn(), 2);
    assert_eq!(asked().after("partner").turn(), 0);
    assert_eq!(asked().after("alone").legal()[0], "play 9S");
}

#[test]
fn lone_defence_may_be_kept_for_lone_makers() {
    let called = || Table::new(json!({"allow_lone_defender": true, "defend_only_vs_loner": true})).after("call H");
    assert_eq!(called().after("partner, discard 9C").legal()[0], "play 9S");
    assert_eq!(called().after("alone, discard 9C").legal(), ["alone", "partner"]);
}
