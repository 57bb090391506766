use parlor_cards::{Card, card};
use parlor_rules::{Game, Next, Play, Seat, SeatSet, SeededLuck, Viewer, testkit};
use serde_json::{Value, json};

use super::{dealt, legal, mover, opened, refusal, run, view};
use crate::Golf;
use crate::hole::Phase;
use crate::view::Event;

const GRIDS: [&str; 2] = ["AC 3C 4C 5C 6C 7C", "AD 3D 4D 5D 6D 7D"];
const TOSS: &str = "draw stock, toss";

/// Both seats swap into three of their face-down cards, and seat 0 goes out with the fourth.
fn gone_out(stock: &str, options: Value) -> Play<Golf> {
    let mut play = opened(&GRIDS, stock, options);
    for position in [1, 1, 2, 2, 3, 3, 5] {
        run(&mut play, &format!("draw stock, swap {position}"));
    }
    play
}

#[test]
fn the_second_opened_card_is_in_the_other_row_and_another_column() {
    let mut play = dealt(&GRIDS, "", json!({}));
    run(&mut play, "flip 1");
    assert_eq!(legal(&play), "flip 3, flip 5");
    let refusals = ["flip 0", "flip 4", "flip 1", "draw stock"].map(|text| refusal(&play, text));
    assert_eq!(refusals, ["opening_in_line", "opening_in_line", "already_face_up", "must_open"]);
}

#[test]
fn a_free_opening_allows_any_two_cards() {
    let mut play = dealt(&GRIDS, "", json!({"free_opening": true}));
    run(&mut play, "flip 1");
    assert_eq!(legal(&play), "flip 0, flip 2, flip 3, flip 4, flip 5");
}

#[test]
fn all_seats_open_at_once_and_turns_begin_when_the_last_has() {
    let mut play = dealt(&GRIDS, "", json!({}));
    for (seat, text) in [(1, "flip 0"), (0, "flip 2"), (0, "flip 3")] {
        assert_eq!(play.next(), Next::Seats(SeatSet::all(2)));
        play.play(Seat::at(seat), text).unwrap();
    }
    assert_eq!(play.next(), Next::seat(Seat::at(1)));
    run(&mut play, "flip 5");
    assert_eq!((mover(&play), view(&play).phase), (Seat::at(0), Phase::Drawing));
}

#[test]
fn the_discard_pile_starts_empty_unless_the_house_turns_a_card() {
    let play = opened(&GRIDS, "KS", json!({}));
    assert_eq!((legal(&play).as_str(), refusal(&play, "draw discard")), ("draw stock", "no_discard"));
    let started = view(&dealt(&GRIDS, "KS", json!({"start_discard": true})));
    assert_eq!((started.discards, started.stock), (vec![card("KS")], 91));
}

#[test]
fn a_swap_discards_the_card_that_was_there_face_up() {
    let mut play = opened(&GRIDS, "KS", json!({}));
    assert_eq!(refusal(&play, "swap 2"), "must_draw");
    run(&mut play, "draw stock");
    assert_eq!(refusal(&play, "draw stock"), "must_place");
    run(&mut play, "swap 2");
    assert_eq!((view(&play).seats[0].grid.cards[2], view(&play).discards), (Some(card("KS")), vec![card("4C")]));
}

#[test]
fn a_card_from_the_discard_pile_cannot_be_tossed() {
    let mut play = opened(&GRIDS, "", json!({}));
    run(&mut play, "draw stock, toss, draw discard");
    assert_eq!(refusal(&play, "toss"), "must_swap");
}

#[test]
fn with_flip_after_toss_any_face_down_card_follows_a_toss_and_may_go_out() {
    let mut play = opened(&GRIDS, "", json!({"flip_after_toss": true}));
    run(&mut play, TOSS);
    assert_eq!((legal(&play).as_str(), refusal(&play, "toss")), ("flip 1, flip 2, flip 3, flip 5", "must_flip"));
    for position in [1, 1, 2, 2, 3, 3, 5] {
        run(&mut play, &format!("flip {position}, {TOSS}"));
    }
    assert_eq!(view(&play).out, Some(Seat::at(0)));
}

#[test]
fn after_someone_goes_out_each_other_seat_has_one_turn_and_cannot_go_out_too() {
    let mut play = gone_out("KS KH KS KH KC KD KC KD", json!({}));
    assert_eq!((view(&play).out, mover(&play)), (Some(Seat::at(0)), Seat::at(1)));
    run(&mut play, "draw stock, swap 5");
    let hole = &view(&play).sheet[0];
    assert_eq!((hole.scores.as_slice(), hole.out, hole.penalty), (&[17, 7][..], Some(Seat::at(0)), 10));
}

#[test]
fn without_last_turns_the_hole_ends_at_once_and_all_cards_are_turned_up() {
    let play = gone_out("KS KH KS KH KC KD KC", json!({"last_turns": false}));
    assert_eq!(view(&play).sheet[0].scores.as_slice(), [7, 14]);
    assert_eq!(view(&play).seats[1].grid.cards[5], Some(card("7D")));
}

#[test]
fn each_hole_starts_one_seat_further_and_the_last_stays_in_sight() {
    let mut play = gone_out("", json!({"last_turns": false}));
    let revealed: Vec<_> = view(&play).seats.iter().map(|seat| seat.grid).collect();
    play.settle(&SeededLuck(1));
    assert_eq!((view(&play).hole, view(&play).starter, view(&play).last_grids), (2, Seat::at(1), revealed));
}

#[test]
fn equal_lowest_totals_share_the_win() {
    let mut play = gone_out("KS KH KS KH KC KD KC KD", json!({"holes": 1, "out_penalty": 0}));
    run(&mut play, "draw stock, swap 5");
    assert_eq!((play.next(), view(&play).winners), (Next::Over, vec![Seat::at(0), Seat::at(1)]));
}

#[test]
fn an_empty_stock_is_refilled_with_all_discards_but_the_top_one() {
    let mut play = opened(&GRIDS, "", json!({"decks": 1}));
    (0..40).for_each(|_| run(&mut play, TOSS));
    let mut discards = view(&play).discards;
    play.settle(&SeededLuck(1));
    assert_eq!((view(&play).stock, view(&play).discards), (39, discards.split_off(39)));
    let mut stock = play.state().hole.stock.to_vec();
    stock.sort();
    discards.sort();
    assert_eq!(stock, discards);
}

#[test]
fn a_stalled_hole_is_scored_after_500_turns_with_no_penalty() {
    let mut play = opened(&GRIDS, "", json!({}));
    (0..499).for_each(|_| run(&mut play, TOSS));
    assert!(view(&play).sheet.is_empty());
    run(&mut play, TOSS);
    let hole = &view(&play).sheet[0];
    assert_eq!((hole.scores.as_slice(), hole.out, hole.penalty), (&[26, 26][..], None, 0));
}

#[test]
fn one_deck_serves_up_to_four_and_each_deck_brings_two_jokers() {
    let one_deck = json!({"decks": 1, "jokers": true});
    assert_eq!(Play::<Golf>::new(1, 5, one_deck.as_object().unwrap()).err().unwrap().code, "bad_option");
    for (options, cards, jokers) in [(one_deck, 54, 2), (json!({"jokers": true}), 108, 4), (json!({}), 104, 0)] {
        let pack = testkit::table::<Golf>(4, options).game().pack.clone();
        assert_eq!((pack.len(), pack.iter().filter(|&&card| card == Card::JOKER).count()), (cards, jokers));
    }
}

#[test]
fn pairs_and_blocks_are_announced_as_they_are_made() {
    let mut play = opened(&["8C 3C 4C 5C 8D 7C", GRIDS[1]], "8H KS 8S", json!({}));
    run(&mut play, "draw stock, swap 3, draw stock, toss, draw stock, swap 1");
    let events = play.events(Viewer::Spectator);
    let blocks =
        events.iter().filter_map(|event| if let Event::Paired { block, .. } = event { Some(*block) } else { None });
    assert_eq!(blocks.collect::<Vec<_>>(), [false, true]);
}

#[test]
fn choices_tell_which_swaps_pair_and_which_go_out() {
    let mut play = opened(&GRIDS, "KS KH KS KH KC 6H", json!({}));
    for last in ["swap 1", "swap 1", "swap 2", "swap 2", "swap 3", "toss"] {
        run(&mut play, &format!("draw stock, {last}"));
    }
    let choices = play.game().choices(play.state(), Seat::at(0));
    assert!(choices[0].offer.mv == "draw stock" && choices[0].then.is_empty());
    let notable = choices[1].then.iter().filter(|swap| swap.pairs || swap.goes_out);
    let notable: Vec<_> = notable.map(|swap| (swap.mv.as_str(), swap.pairs, swap.goes_out)).collect();
    assert_eq!(notable, [("swap 1", true, false), ("swap 5", false, true)]);
}
