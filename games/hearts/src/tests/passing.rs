use parlor_cards::{CardSet, Suit, cards};
use parlor_rules::{Entry, Play, Seat, Viewer, testkit};
use serde_json::{Value, json};

use super::options;
use crate::Hearts;
use crate::options::Direction;

/// Seat 0 holds the clubs, seat 1 the diamonds, seat 2 the hearts and seat 3 the spades.
fn one_suit_each(options: Value) -> Play<Hearts> {
    let mut play = testkit::table(4, options);
    play.push(Entry::Chance(Box::new(Suit::ALL.map(CardSet::suit)))).unwrap();
    play
}

fn pass(play: &mut Play<Hearts>, seat: usize, cards: &str) {
    for card in cards.split(' ') {
        play.play(Seat::at(seat), &format!("pass {card}")).unwrap();
    }
}

#[test]
fn the_pass_goes_left_right_across_and_then_nowhere() {
    let cycle = |given: Value| [0, 1, 2, 3, 4].map(|hand| options(given.clone()).direction(hand));
    use Direction::{Across, Left, None, Right};
    assert_eq!(cycle(json!({})), [Left, Right, Across, None, Left]);
    assert_eq!(cycle(json!({"first_pass": "across"})), [Across, None, Left, Right, Across]);
    assert_eq!(cycle(json!({"pass_cards": false})), [None; 5]);
}

#[test]
fn cards_change_hands_only_when_all_twelve_are_picked() {
    let mut play = one_suit_each(json!({}));
    pass(&mut play, 0, "AC 2C 7C");
    pass(&mut play, 3, "2S 3S 4S");
    pass(&mut play, 2, "2H 3H 4H");
    pass(&mut play, 1, "2D 3D");
    let view = |play: &Play<Hearts>| play.view(Viewer::Seat(Seat::at(1)));
    assert_eq!(view(&play).received, []);
    pass(&mut play, 1, "4D");
    assert_eq!(view(&play).received, cards("2C 7C AC").to_vec());
    assert_eq!(view(&play).turn, Some(Seat::at(1)));
}

#[test]
fn a_half_made_pass_shows_nothing_to_the_others() {
    let mut play = one_suit_each(json!({}));
    let other = Viewer::Seat(Seat::at(1));
    let before = (play.view(other), play.seen(other), play.decision(Seat::at(1)));
    pass(&mut play, 0, "AC 2C");
    assert_eq!((play.view(other), play.seen(other), play.decision(Seat::at(1))), before);
}

#[test]
fn a_card_cannot_be_passed_twice_or_played_during_the_pass() {
    let mut play = one_suit_each(json!({}));
    pass(&mut play, 0, "AC");
    assert_eq!(play.play(Seat::at(0), "pass AC").unwrap_err().code, "card_not_held");
    assert_eq!(play.play(Seat::at(0), "play 2C").unwrap_err().code, "must_pass");
}

#[test]
fn a_record_lists_a_pass_in_seat_order_however_it_was_made() {
    let mut play = one_suit_each(json!({}));
    pass(&mut play, 2, "AH");
    pass(&mut play, 0, "KC 2C");
    pass(&mut play, 2, "2H");
    let moves = [(0, "pass KC"), (0, "pass 2C"), (2, "pass AH"), (2, "pass 2H")].map(|(s, text)| (s, text.to_owned()));
    assert_eq!(play.record().moves, moves);
}
