use serde_json::json;

use super::{Table, moves_of};
use crate::position::{Position, Variant};

#[test]
fn blacks_set_up_is_half_a_turn_of_whites() {
    let start = "Tc1nw,Pd1n,Ke1,Pf1n,Sj1n,Th2ne,tg3se,ta4se,Tc4nw,Me4nw,Mf4ne,th4ne,Tj4sw,ta5ne,Tc5sw,me5ne,mf5nw,\
                 th5se,Tj5nw,Td6nw,tc7sw,sa8s,pe8s,kf8,pg8s,th8se w 0+0/0+0 00/00 0";
    assert_eq!(Table::with(json!({"variant": "classic"})).position().to_string(), start);
}

#[test]
fn each_set_up_is_a_valid_position_whose_first_shots_destroy_nothing() {
    for setup in ["classic", "imhotep", "dynasty"] {
        let start = Table::with(json!({"variant": "classic", "setup": setup})).position();
        assert_eq!(Position::read(&start.to_string(), Variant::Classic), Ok(start));
        let mut fired = start;
        fired.fire(start.turn, &mut ());
        fired.fire(start.turn.other(), &mut ());
        assert_eq!((fired, start.occupied().len()), (start, 26), "{setup}");
    }
}

#[test]
fn pieces_step_eight_ways_but_not_onto_the_other_colours_squares() {
    let table = Table::classic("Sj1n,Kh2,Tb4ne,sa8s,ke8");
    let verdicts = [
        ("h2-g3", "legal"),
        ("h2-i1", "reserved"),
        ("b4-a5", "reserved"),
        ("b4-b6", "too_far"),
        ("j1-j2", "cannot_step"),
        ("j1ccw", "legal"),
        ("j1cw", "must_face_board"),
        ("h2cw", "king_cannot_rotate"),
        ("@e4ne", "no_placing"),
        ("b4-b9", "off_board"),
    ];
    assert_eq!(verdicts.map(|(text, _)| (text, table.verdict(text))), verdicts);
    // Seven steps of the King, five steps and two rotations of the Triangle, one rotation of the Shooter.
    assert_eq!(moves_of(&table.position()).len(), 15);
}

#[test]
fn a_full_mirror_swaps_with_a_triangle_or_protector_of_either_colour_if_both_may_land() {
    let table = Table::classic("Sj1n,Kb3,ta4ne,Mb4ne,pc5s,mc4ne,Ti3ne,Mj4ne,ti5ne,sa8s,ke8");
    let verdicts = [
        ("b4=c5", "legal"),
        ("j4=i3", "legal"),
        ("b4=a4", "reserved"),
        ("j4=i5", "reserved"),
        ("b4=b3", "bad_classic_swap"),
        ("b4=c4", "bad_classic_swap"),
        ("b4=i3", "bad_classic_swap"),
    ];
    assert_eq!(verdicts.map(|(text, _)| (text, table.verdict(text))), verdicts);
    assert!(table.play("b4=c5").field(0).contains("pb4s"));
}

#[test]
fn a_destroyed_triangle_never_returns() {
    let table = Table::classic("Kc2,tf1sw,Sj1n,sa8s,ke8").play("j1ccw");
    assert_eq!(table.position().to_string(), "Sj1w,Kc2,sa8s,ke8 b 0+0/0+0 00/00 1");
}

#[test]
fn the_third_occurrence_of_a_position_is_a_draw_even_at_the_move_limit() {
    let shuffle = "c2-c3 e7-e6 c3-c2 e6-e7 ";
    for plies in [0, 192] {
        let position = format!("Sj1n,Kc2,ke7,sa8s w 0+0/0+0 00/00 {plies}");
        let twice = Table::with(json!({"variant": "classic", "position": position})).play(shuffle);
        assert_eq!((twice.0.state().occurrences(), twice.result()), (2, json!([[], null])));
        assert_eq!(twice.play(shuffle).result(), json!([[], "repetition"]));
    }
}
