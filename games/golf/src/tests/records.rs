use parlor_rules::{Action, Play, Record, Seat, SeededLuck};
use serde_json::{Value, json};

use super::{opened, run};
use crate::Golf;

/// The record of a hole that has got as far as a reshuffle and one more turn.
fn reshuffled() -> Record {
    let mut play = opened(&["AC 3C 4C 5C 6C 7C", "AD 3D 4D 5D 6D 7D"], "", json!({"decks": 1}));
    (0..41).for_each(|_| run(&mut play, "draw stock, toss"));
    play.record()
}

fn fault(pointer: &str, value: Value) -> String {
    let mut record = reshuffled();
    *record.deal.pointer_mut(pointer).unwrap() = value;
    let fault = Play::<Golf>::referee(&record).unwrap_err();
    assert_eq!(fault.code, "bad_deal");
    fault.message
}

#[test]
fn a_deal_that_cannot_happen_is_refused_with_its_cause() {
    assert!(Play::<Golf>::referee(&reshuffled()).is_ok());
    assert_eq!(fault("/starter", json!(2)), "the starter must be a seat from 0 to 1");
    assert_eq!(fault("/holes/0/grids/0/0", json!("JK")), "the deal of hole 1 has 0 of AC and must have 1");
    assert_eq!(fault("/holes/0/grids", json!([])), "hole 1 must have 2 grids");
    assert!(fault("/holes/0/reshuffles/0/0", json!("AC")).starts_with("reshuffle 1 of hole 1 has 0 of"));
    assert_eq!(fault("/holes/0/reshuffles", json!([])), "the deal ends before the reshuffle that is due");
}

#[test]
fn a_whole_turn_can_be_sent_at_once_and_is_played_whole_or_not_at_all() {
    let record = opened(&["AC 3C 4C 5C 6C 7C", "AD 3D 4D 5D 6D 7D"], "", json!({"flip_after_toss": true})).record();
    let mut table = crate::title().rules().open(&record).unwrap();
    let mut send = |seat: usize, moves: &str| {
        let moves: Vec<String> = moves.split(", ").map(String::from).collect();
        let advance = table.advance(Action::Moves(Seat::at(seat), &moves), &SeededLuck(1), &[]);
        advance.map(|advance| advance.lines.len()).map_err(|refusal| refusal.code)
    };
    assert_eq!(send(0, "draw stock, toss, flip 0"), Err("already_face_up"));
    assert_eq!(send(0, "draw stock, toss, flip 1"), Ok(3));
    assert_eq!(send(1, "draw discard, toss"), Err("must_swap"));
    assert_eq!(send(1, "draw discard, swap 2"), Ok(2));
    assert_eq!(send(0, "draw stock, swap 2"), Ok(2));
}
