use std::collections::HashSet;

use parlor_rules::testkit::KitRng;
use parlor_rules::{Entry, Game, Intervention, Seat};
use rand::SeedableRng;
use serde_json::json;

use super::{TUTORIAL, TUTORIAL_MOVES, Table, moves_of};
use crate::position::{Position, Variant};
use crate::setup;
use crate::view::Choice;

fn sequences(position: &Position, plies: u8) -> u64 {
    let mut count = 0;
    if position.ending().is_none() {
        position.moves(|mv| count += if plies == 1 { 1 } else { sequences(&position.after(mv), plies - 1) });
    }
    count
}

#[test]
fn the_tutorial_position_has_the_published_move_counts() {
    let position = Table::snell(TUTORIAL).position();
    assert_eq!([1, 2, 3].map(|plies| sequences(&position, plies)), [342, 115_404, 38_928_487]);
}

#[test]
fn the_tutorial_game_ends_as_published() {
    let table = Table::snell(TUTORIAL).play(TUTORIAL_MOVES);
    let end = "Tb1ne,Sh1n,Me3ne,tb4se,te4ne,Th4sw,Pd5n,Kg5,md6ne,pf6s,ph7s,Te8se,sc10e b 5+0/4+0 00/00 11";
    assert_eq!(table.position().to_string(), end);
    assert_eq!(table.result(), json!([[0], "king"]));
}

#[test]
fn there_are_1152_start_positions() {
    let mut rng = KitRng::seed_from_u64(1);
    let starts: HashSet<_> = (0..30_000).map(|_| setup::random(&mut rng).to_string()).collect();
    assert_eq!(starts.len(), 1152);
    assert!(starts.contains(TUTORIAL));
    assert!(starts.iter().all(|text| Position::read(text, Variant::Snell).is_ok()));
}

#[test]
fn the_choices_hold_exactly_the_legal_moves() {
    for table in [Table::snell(TUTORIAL), Table::with(json!({"variant": "classic"}))] {
        let mut offered = Vec::new();
        for choice in Choice::all(&table.position()) {
            match choice {
                Choice::Place { squares, facings } => {
                    offered.extend(squares.iter().flat_map(|to| facings.iter().map(move |way| format!("@{to}{way}"))));
                }
                Choice::Piece { square, steps, swaps, rotations } => {
                    offered.extend(steps.iter().map(|to| format!("{square}-{to}")));
                    offered.extend(swaps.iter().map(|to| format!("{square}={to}")));
                    offered.extend(rotations.iter().map(|sense| format!("{square}{}", sense.name())));
                }
            }
        }
        offered.sort();
        assert_eq!(offered, table.0.game().move_texts(table.0.state(), Seat::at(0)));
    }
}

#[test]
fn an_illegal_move_is_refused_with_its_reason() {
    let table = Table::snell(TUTORIAL);
    let verdicts = [
        ("@e4ne", "beside_king"),
        ("@f9ne", "legal"),
        ("@d2ne", "legal"),
        ("@h2ne", "beside_shooter"),
        ("@c9ne", "beside_shooter"),
        ("@c4ne", "occupied"),
        ("e5-e4", "legal"),
        ("e5-d4", "too_far"),
        ("e3-e2", "cannot_step"),
        ("h1-h2", "cannot_step"),
        ("d6-d7", "not_your_piece"),
        ("e3cw", "king_cannot_rotate"),
        ("h1ccw", "legal"),
        ("e5=e3", "only_mirror_swaps"),
        ("g5=f8", "bad_swap"),
    ];
    assert_eq!(verdicts.map(|(text, _)| (text, table.verdict(text))), verdicts);
}

#[test]
fn a_swapped_piece_is_locked_for_its_next_two_turns() {
    let mut table = Table::snell(TUTORIAL).play("g5=e3 f6cw");
    for locks in ["20/00", "10/00"] {
        assert_eq!((table.field(3).as_str(), table.verdict("e3=g5")), (locks, "locked"));
        assert_eq!(table.verdict("e3=h1"), "legal");
        table = table.play("c4cw f6cw");
    }
    assert_eq!(table.verdict("e3=g5"), "legal");
}

#[test]
fn a_swap_with_the_shooter_fires_no_shot() {
    let table = Table::snell("Sa1n,Kc1,Me2ne,ke8,sj10w w 0+0/0+0 00/00 0").play("e2=a1");
    assert_eq!((table.result(), table.field(3)), (json!([[], null]), "02/00".into()));
    assert_eq!(table.play("j10ccw a1cw").result(), json!([[0], "king"]));
}

#[test]
fn a_destroyed_triangle_goes_to_its_owners_opponent_and_waits_a_turn() {
    let table = Table::snell("Sa1n,Tc1ne,Ke3,ke8,sj10w w 0+0/0+0 00/00 0").play("a1cw");
    assert_eq!((table.field(2).as_str(), table.verdict("@c5ne")), ("0+0/0+1", "none_ready"));
    let table = table.play("j10ccw a1ccw");
    assert_eq!((table.field(2).as_str(), table.verdict("@c5ne")), ("0+0/1+0", "legal"));
}

#[test]
fn shooting_ones_own_king_loses() {
    assert_eq!(Table::snell(TUTORIAL).play("@e1ne").result(), json!([[1], "king"]));
}

#[test]
fn ply_200_is_a_draw_unless_it_destroys_a_king() {
    let table = || Table::snell("Sa1n,Kj3,ke8,sj10w b 0+0/0+0 00/00 199");
    assert_eq!(table().play("j10cw").result(), json!([[], "move-limit"]));
    assert_eq!(table().play("j10ccw").result(), json!([[1], "king"]));
}

#[test]
fn repetition_is_no_draw() {
    let table = Table::snell(TUTORIAL).play(&"g5cw d6cw ".repeat(8));
    assert!(!moves_of(&table.position()).is_empty() && table.result() == json!([[], null]));
}

#[test]
fn resigning_and_running_out_of_time_lose_and_an_agreed_draw_is_shared() {
    let cases = [
        (1, Intervention::Resign, json!([[0], "resignation"]), [1, 2]),
        (0, Intervention::Timeout, json!([[1], "timeout"]), [2, 1]),
        (1, Intervention::Draw, json!([[], "agreement"]), [1, 1]),
    ];
    for (seat, what, result, ranks) in cases {
        let mut table = Table::snell(TUTORIAL);
        table.0.push(Entry::Intervention(Seat::at(seat), what)).unwrap();
        assert_eq!(table.result(), result);
        assert_eq!(table.0.game().outcome(table.0.state()).ranks, ranks);
    }
}
