use parlor_cards::{Suit, card};
use serde_json::json;

use super::Table;
use crate::trumps::Trumps;

#[test]
fn trumps_run_from_the_joker_through_the_bowers_to_the_nine() {
    let order: Vec<_> = "JK JH JD AH KH QH TH 9H AS KS QS JS TS 9S".split(' ').map(card).collect();
    assert!(order.windows(2).all(|pair| Trumps(Suit::Hearts).beats(pair[0], pair[1])));
    assert!(!Trumps(Suit::Hearts).beats(card("AC"), card("9S")));
}

/// Hearts are trumps and seat 1 is to lead.
fn hearts_with_joker() -> Table {
    let hands = ["9C TC JC QC KC", "JH AD 9S TS JS", "JK JD AS AC QS", "9D TD QD KD KS"];
    Table::dealt(hands, "9H", json!({"joker": true})).after("call H, partner, discard 9C")
}

#[test]
fn the_joker_and_the_left_bower_follow_trumps_and_the_joker_wins() {
    let table = hearts_with_joker().after("play JH");
    assert_eq!(table.legal(), ["play JD", "play JK"]);
    assert_eq!(table.refusal("play AS"), "must_follow_trumps");
    assert_eq!(table.after("play JK, play 9D, play 9H").turn(), 2);
}

#[test]
fn the_left_bower_and_the_joker_do_not_follow_their_printed_suits() {
    assert_eq!(hearts_with_joker().after("play AD").legal().len(), 5);
    assert_eq!(hearts_with_joker().after("play 9S").legal(), ["play AS", "play QS"]);
}

#[test]
fn a_left_bower_played_as_its_printed_suit_is_explained() {
    let hands = ["9C TC JC QC KC", "AD 9S TS JS QS", "JD 9D AS AC KS", "TD QD KD JH AH"];
    let table = Table::dealt(hands, "9H", json!({})).after("call H, partner, discard 9C, play AD");
    assert_eq!(table.refusal("play JD"), "bower_is_trump");
    assert_eq!(table.refusal("play AS"), "must_follow_suit");
    assert_eq!(table.refusal("play AH"), "card_not_held");
}

#[test]
fn the_lead_may_be_from_a_lone_makers_left() {
    let lone = |options| Table::new(options).after("pass, call H, alone, discard 9C");
    assert_eq!(lone(json!({})).turn(), 1);
    assert_eq!(lone(json!({"lead_left_of_loner": true})).turn(), 3);

    let duel = lone(json!({"lead_left_of_loner": true, "allow_lone_defender": true})).after("alone");
    assert_eq!(duel.turn(), 1);
    assert_eq!(duel.after("play 9S, play QH").0.state().hand.tricks, [0, 0, 1, 0]);
}
