use super::*;
use crate::state::Phase;

fn with_bank(letters: &str) -> State {
    State { bank: tokens(letters), ..opening(2) }
}

#[test]
fn the_bank_grows_with_the_table() {
    let banks = [2, 3, 4].map(|seats| serde_json::to_string(&opening(seats).bank).unwrap());
    assert_eq!(banks, ["[4,4,4,4,4,5]", "[5,5,5,5,5,5]", "[7,7,7,7,7,5]"]);
}

#[test]
fn with_three_colours_in_the_bank_a_take_has_all_three() {
    let state = with_bank("WBBKY");
    assert_eq!(legal(&state, "take"), ["take WBK"]);
    assert_eq!(["take WB", "take W", "take WBB"].map(|text| refusal(&state, text)), ["bad_take"; 3]);
    assert_eq!(refusal(&state, "take WBG"), "pile_empty");
    assert_eq!(refusal(&state, "take WBY"), "gold_not_taken");
}

#[test]
fn with_two_colours_in_the_bank_a_take_has_both() {
    assert_eq!(legal(&with_bank("GRRY"), "take"), ["take GR"]);
}

#[test]
fn a_single_token_cannot_be_taken() {
    assert!(legal(&with_bank("RRRYY"), "take").is_empty());
    assert_eq!(refusal(&with_bank("RRRYY"), "take R"), "bad_take");
}

#[test]
fn two_of_a_colour_need_a_pile_of_four() {
    assert_eq!(legal(&with_bank("RRRR"), "take"), ["take RR"]);
    assert_eq!(refusal(&with_bank("WBRRR"), "take RR"), "pile_too_small");
}

#[test]
fn a_seat_over_ten_returns_exactly_the_excess_before_anything_else() {
    let mut state = opening(4);
    state.players[0].tokens = tokens("WWWWWWWY");
    play(&mut state, "take WBG");
    assert_eq!((state.phase, state.mover, state.turns), (Phase::Returning, Seat::at(0), 0));
    assert_eq!(legal(&state, ""), ["return B", "return G", "return W", "return Y"]);
    assert_eq!(["return WW", "take WBG", "pass"].map(|text| refusal(&state, text)), ["must_return"; 3]);
    assert_eq!(refusal(&state, "return K"), "tokens_not_held");
    play(&mut state, "return Y");
    assert_eq!((state.players[0].tokens.total(), state.bank.gold(), state.mover), (10, 6, Seat::at(1)));
    assert_eq!(refusal(&state, "return W"), "nothing_to_return");
}

#[test]
fn a_return_is_a_move_even_when_only_one_is_possible() {
    let mut state = opening(4);
    state.players[0].tokens = tokens("RRRRRRRRRR");
    play(&mut state, "take RR");
    assert_eq!(legal(&state, ""), ["return RR"]);
}

#[test]
fn token_letters_come_in_one_order_only() {
    for text in ["take BWG", "take ", "take WBG ", "buy 1W1 ", "buy 1W9", "reserve deck4", "noble N10", "return"] {
        assert_eq!(refusal(&opening(2), text), "bad_move", "{text}");
    }
    assert_eq!(refusal(&opening(2), &format!("take {}", "W".repeat(300))), "bad_move");
}
