//! `referee`, `suggest`, `arena` and `codegen`.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::support::{parlor, run};

/// Each seat holds one suit; `spades` is the seat with the spades, and the other of seats 2 and 3 has the hearts.
fn record(spades: usize, moves: Value) -> Value {
    let suits = if spades == 3 { "CDHS" } else { "CDSH" };
    let hand = |suit| "23456789TJQKA".chars().map(|rank| format!("{rank}{suit}")).collect::<Vec<_>>();
    let cards: Vec<_> = suits.chars().map(hand).collect();
    json!({"game": "hearts", "players": 4, "options": {"pass_cards": false}, "deal": {"hands": [{"cards": cards}]}, "moves": moves})
}

fn with(mut record: Value, key: &str, value: Value) -> Value {
    record[key] = value;
    record
}

pub fn answers(args: &[&str], input: impl AsRef<[u8]> + Send) -> Vec<Value> {
    let output = run(args, input);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout.lines().map(|line| line.unwrap().parse().unwrap()).collect()
}

pub fn lines(records: &[Value]) -> String {
    records.iter().map(|record| format!("{record}\n")).collect()
}

#[test]
fn the_referee_answers_each_bad_record_with_its_fault_and_goes_on() {
    let good = record(3, json!([[0, "play 2C"], [1, "play AD"]]));
    let cases = [
        (json!([1]), "bad_record", None),
        (with(good.clone(), "players", json!("four")), "bad_record", None),
        (with(good.clone(), "game", json!("chess")), "unknown_game", None),
        (with(good.clone(), "players", json!(5)), "bad_seat_count", None),
        (with(good.clone(), "rules_version", json!(99)), "unknown_rules_version", None),
        (with(good.clone(), "options", json!({"target": 0})), "bad_option", None),
        (with(good.clone(), "deal", json!({"hands": [{"cards": [["1X"]]}]})), "bad_deal", None),
        (with(good.clone(), "deal", json!({"hands": []})), "bad_deal", Some(0)),
        (record(3, json!([[0, "play 2C"], [2, "play 2H"]])), "not_your_turn", Some(1)),
        (record(3, json!([[0, "play 3C"]])), "must_lead_two_of_clubs", Some(0)),
        (record(3, json!([[0, "play 2C"], [9, "play AD"]])), "bad_seat", Some(1)),
        (with(good.clone(), "interventions", json!([{"at": 1, "seat": 0, "kind": "resign"}])), "not_allowed", None),
    ];
    let bad: Vec<_> = cases.iter().map(|case| case.0.clone()).collect();
    let too_long = format!("{{\"note\":\"{}\"}}\n", "x".repeat(17 << 20));
    let answers = answers(&["referee"], lines(&bad) + &too_long + &lines(&[with(good, "note", json!("ignored"))]));
    for ((_, code, index), answer) in cases.iter().zip(&answers) {
        assert_eq!((&answer["error"]["code"], &answer["error"]["move"]), (&json!(code), &json!(index)), "{answer}");
    }
    let [.., long, last] = &answers[..] else { panic!() };
    assert_eq!(long["error"]["message"], "a record may have at most 16 MiB");
    assert_eq!(
        (answers.len(), &last["legal"][0], &last["final"]["over"]),
        (cases.len() + 2, &json!(["play 2C"]), &json!(false))
    );
}

#[test]
fn records_read_alike_however_an_editor_saved_them() {
    let line = record(3, json!([[0, "play 2C"]])).to_string();
    let clean = answers(&["referee"], format!("{line}\n{line}\n"));
    let windows = format!("\u{feff}{line}\r\n\r\n  {line}");
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(clean[1]["legal"], json!([["play 2C"]]));
    assert_eq!(answers(&["referee"], windows), clean);
    assert_eq!(answers(&["referee"], utf16), clean);
}

#[test]
fn each_answer_comes_before_the_next_record_is_sent() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = parlor(folder.path(), &["suggest", "--level", "easy", "--threads", "2"]).spawn().unwrap();
    let (mut ask, mut hear) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for _ in 0..2 {
        writeln!(ask, "{}", with(record(3, json!([])), "seat", json!(0))).unwrap();
        assert!(hear.next().unwrap().unwrap().contains(r#""move":"play 2C""#));
    }
    drop(ask);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_suggestion_needs_a_seat_that_is_to_move() {
    let ask = |seat| with(record(3, json!([[0, "play 2C"]])), "seat", json!(seat));
    let answers = answers(&["suggest", "--level", "expert"], lines(&[ask(1), ask(0), record(2, json!([]))]));
    assert!(answers[0]["move"].as_str().unwrap().ends_with('D'));
    assert_eq!(answers[1]["error"]["code"], "not_your_turn");
    assert!(answers[2]["error"]["message"].as_str().unwrap().contains("missing field `seat`"));
}

#[test]
fn the_arena_repeats_from_a_seed_at_any_number_of_threads() {
    let [mut one, mut two] = ["1", "2"].map(|threads| {
        let args = "arena hearts --bots normal,random,random,random --games 40 --nodes 1 --seed 3 --json --options {\"hands\":1}";
        answers(&args.split(' ').chain(["--threads", threads]).collect::<Vec<_>>(), "").remove(0)
    });
    assert!(one["cpu_seconds"].take().is_number() && two["cpu_seconds"].take().is_number());
    assert_eq!((&one, &one["moves"], &one["bots"][1]["seats"]), (&two, &json!(40 * 64), &json!(3)));
    let shares = [0, 1].map(|bot| one["bots"][bot]["win_share"].as_f64().unwrap());
    assert!((shares[0] + shares[1] - 1.0).abs() < 1e-9);
}

#[test]
fn wrong_usage_exits_with_2_and_a_failure_with_1() {
    for (args, status, cause) in [
        ("arena hearts --bots wizard --games 1", 2, "the bots are beginner"),
        ("arena gems --bots expert@fast,easy --games 1", 2, "a budget such as 100ms"),
        ("train golf", 1, "the bots of golf use no model; those of gems, hearts, euchre do"),
        ("suggest --level hard --millis 1 --nodes 1", 2, "cannot be used with"),
        ("arena hearts --bots easy,easy --games 1", 1, "hearts is for 4 players, not 2"),
        ("referee nowhere.jsonl", 1, "cannot open nowhere.jsonl"),
    ] {
        let output = run(&args.split(' ').collect::<Vec<_>>(), "");
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(status) && error.contains(cause) && output.stdout.is_empty(), "{error}");
    }
}

#[test]
fn the_clients_generated_types_are_current() {
    let output = run(&["codegen", "--check", concat!(env!("CARGO_MANIFEST_DIR"), "/web/src")], "");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
