use parlor_cards::{card, cards};
use parlor_rules::Seat;
use serde_json::json;

use super::{first_trick, later_trick, options};

#[test]
fn the_two_of_clubs_opens_unless_any_club_may() {
    let (usual, any) = (options(json!({})), options(json!({"can_lead_any_club": true})));
    let hand = first_trick("2C 9C AD", "", &usual);
    assert_eq!(hand.playable(&usual), cards("2C"));
    assert_eq!(hand.check(card("9C"), &usual).unwrap_err().code, "must_lead_two_of_clubs");
    assert_eq!(hand.playable(&any), cards("2C 9C"));
    assert_eq!(hand.check(card("AD"), &any).unwrap_err().code, "must_lead_club");
}

#[test]
fn the_suit_led_must_be_followed() {
    let options = options(json!({}));
    let hand = later_trick("3D KD QS 5H", "7D", &options);
    assert_eq!(hand.playable(&options), cards("3D KD"));
    let refusal = hand.check(card("QS"), &options).unwrap_err();
    assert_eq!((refusal.code, &refusal.details["suit"]), ("must_follow_suit", &json!("D")));
}

#[test]
fn points_are_held_back_on_the_first_trick_but_the_jack_of_diamonds_is_not() {
    let usual = options(json!({"jd_bonus": true}));
    let hand = first_trick("JD QS 5H", "2C", &usual);
    assert_eq!(hand.playable(&usual), cards("JD"));
    assert_eq!(hand.check(card("5H"), &usual).unwrap_err().code, "no_points_on_first_trick");
    assert_eq!(hand.playable(&options(json!({"no_pts_on_first_trick": false}))), cards("JD QS 5H"));
}

#[test]
fn a_hand_of_nothing_but_points_may_play_them_on_the_first_trick() {
    let options = options(json!({}));
    assert_eq!(first_trick("QS 5H", "2C", &options).playable(&options), cards("QS 5H"));
}

#[test]
fn hearts_cannot_be_led_until_broken_unless_nothing_else_is_held() {
    let usual = options(json!({}));
    let hand = later_trick("4D 5H", "", &usual);
    assert_eq!(hand.check(card("5H"), &usual).unwrap_err().code, "hearts_not_broken");
    assert_eq!(later_trick("5H 9H", "", &usual).playable(&usual), cards("5H 9H"));
    let free = options(json!({"must_break_hearts": false}));
    assert_eq!(later_trick("4D 5H", "", &free).playable(&free), cards("4D 5H"));
}

#[test]
fn the_queen_must_be_led_before_a_heart_unless_the_house_says_otherwise() {
    let (usual, kind) = (options(json!({})), options(json!({"can_lead_hearts_instead_of_qs": true})));
    let hand = later_trick("QS 5H", "", &usual);
    assert_eq!(hand.playable(&usual), cards("QS"));
    assert_eq!(hand.playable(&kind), cards("QS 5H"));
}

#[test]
fn the_queen_breaks_hearts_only_by_option() {
    assert!(!later_trick("4D", "7D QS", &options(json!({}))).hearts_broken);
    assert!(later_trick("4D", "7D QS", &options(json!({"qs_breaks_hearts": true}))).hearts_broken);
    assert!(later_trick("4D", "7D 2H", &options(json!({}))).hearts_broken);
}

#[test]
fn the_highest_card_of_the_suit_led_takes_the_trick_and_leads() {
    let options = options(json!({}));
    let mut hand = later_trick("AS", "7D TD AH", &options);
    hand.play(card("AS"), &options);
    assert_eq!((hand.turn, hand.taken[1]), (Seat::at(1), cards("7D TD AH AS")));
}
