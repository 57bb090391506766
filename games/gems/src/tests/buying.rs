use parlor_rules::Viewer;

use super::*;
use crate::choice::Choice;
use crate::state::Phase;
use crate::view::{Price, View};

#[test]
fn gold_may_stand_in_for_a_colour_that_is_held() {
    let mut state = opening(2);
    state.players[0].tokens = tokens("RRKYY");
    let payments = ["KYY", "RKY", "RRK", "RRY", "RYY"].map(|paid| format!("buy 1W1 {paid}"));
    assert_eq!(legal(&state, "buy 1W1"), payments);
    let offered = Choice::all(&state).into_iter().find(|choice| choice.card == Some(card("1W1")));
    assert_eq!(offered.unwrap().text, "buy 1W1 RRK", "the cheapest payment is offered first");
}

#[test]
fn a_payment_is_exact() {
    let mut state = opening(2);
    state.players[0].tokens = tokens("WRRRKY");
    for paid in ["", " RR", " RRRK", " RRKY", " RRR", " WRR"] {
        assert_eq!(refusal(&state, &format!("buy 1W1{paid}")), "wrong_payment");
    }
    assert_eq!(refusal(&state, "buy 1W1 RYY"), "tokens_not_held");
    assert_eq!(refusal(&state, "buy 1W2 BBB"), "cannot_afford");
    assert_eq!(refusal(&state, "buy 1K1 GGR"), "not_for_sale");
}

#[test]
fn bonuses_lower_the_price_down_to_nothing() {
    let mut state = opening(2);
    (state.players[0].bonuses, state.players[0].tokens) = (tokens("BRRRK"), tokens("GY"));
    assert_eq!(legal(&state, "buy 1W1"), ["buy 1W1"]);
    let price = View::of(&state, Viewer::Seat(Seat::at(0))).market[1][0].unwrap().price;
    assert_eq!(price, Some(Price { owed: tokens("GGGK"), lacking: tokens("GGK"), short: 2 }));
}

#[test]
fn the_deck_refills_the_same_slot_until_it_is_empty() {
    let mut state = opening(2);
    play(&mut state, "reserve 2W3");
    assert_eq!(state.market[1][2], Some(card("2W5")));
    state.decks.sizes[1] = 0;
    assert_eq!(refusal(&state, "reserve deck2"), "deck_empty");
    assert_eq!(legal(&state, "reserve deck"), ["reserve deck1", "reserve deck3"]);
    play(&mut state, "reserve 2W5");
    assert_eq!(state.market[1][2], None);
}

#[test]
fn a_reserve_brings_gold_if_there_is_any_and_is_legal_without() {
    let mut state = State { bank: tokens("Y"), ..opening(2) };
    play(&mut state, "reserve 1W1");
    play(&mut state, "reserve deck3");
    assert_eq!([0, 1].map(|seat| state.players[seat].tokens), [tokens("Y"), Tokens::NONE]);
}

#[test]
fn a_fourth_card_cannot_be_reserved() {
    let mut state = opening(2);
    fill_reserve(&mut state, 0);
    assert!(legal(&state, "reserve").is_empty());
    assert_eq!(refusal(&state, "reserve 1W1"), "reserve_full");
}

#[test]
fn only_its_holder_sees_a_blind_reserve_or_can_buy_it() {
    let mut state = opening(2);
    state.players.iter_mut().for_each(|player| player.bonuses = tokens("BGGRK"));
    play(&mut state, "reserve deck1");
    let seen = Viewer::all(2).map(|viewer| View::of(&state, viewer).seats[0].reserved[0].unwrap());
    let seen: Vec<_> = seen.map(|held| (held.tier, held.card.map(|offer| offer.face.id))).collect();
    assert_eq!(seen, [(1, Some(card("1W5"))), (1, None), (1, None)]);
    assert_eq!(refusal(&state, "buy 1W5"), "not_for_sale");
    play(&mut state, "take WBG");
    play(&mut state, "buy 1W5");
    assert_eq!((state.players[0].reserved, state.decks.sizes[0]), ([None; 3], 35));
}

#[test]
fn a_lone_noble_visits_without_a_move() {
    let mut state = opening(2);
    state.players[0].bonuses = tokens("WWWBBBB");
    play(&mut state, "buy 1W2");
    assert_eq!((state.players[0].score, state.nobles.len(), state.mover), (3, 2, Seat::at(1)));
}

#[test]
fn of_two_nobles_one_is_chosen_and_the_other_comes_next_turn() {
    let mut state = opening(2);
    state.players[0].bonuses = tokens("WWWBBBBKKKK");
    play(&mut state, "buy 1W2");
    assert_eq!((state.phase, legal(&state, "")), (Phase::Choosing, vec!["noble N0".into(), "noble N1".into()]));
    assert_eq!(["noble N2", "take WBG"].map(|text| refusal(&state, text)), ["must_choose_noble"; 2]);
    play(&mut state, "noble N1");
    assert_eq!(state.players[0].score, 3);
    play(&mut state, "take WBG");
    play(&mut state, "take WBG");
    assert_eq!(state.players[0].score, 6);
}
