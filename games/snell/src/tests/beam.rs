use parlor_rules::{Game, Seat, Viewer};
use serde_json::{Value, json};

use super::{TUTORIAL, Table};
use crate::beam::Effect;
use crate::notation::read_piece;
use crate::square::Heading;

fn preview(table: &Table, text: &str) -> Value {
    let view = table.0.view(Viewer::Spectator);
    json!(table.0.game().preview(Seat::at(0), &view, &text.parse().unwrap()))
}

fn hits(preview: &Value) -> Vec<&str> {
    let hits = preview["ply"]["shot"]["hits"].as_array().unwrap();
    hits.iter().map(|hit| hit["piece"]["square"].as_str().unwrap()).collect()
}

#[test]
fn each_piece_meets_the_beam_as_the_table_says() {
    // For a beam heading north, east, south and west: its new heading, x for destroyed, - for stops.
    let table = "Ta1ne xxen, Ta1se exxs, Ta1sw wsxx, Ta1nw xnwx, Ma1ne wsen, Ma1nw enws, \
                 Pa1n xx-x, Pa1e xxx-, Pa1s -xxx, Pa1w x-xx, Sa1n ----, Sa1w ----, Ka1 xxxx";
    for (text, expected) in table.split(", ").map(|row| row.split_once(' ').unwrap()) {
        for text in [text.to_owned(), text.to_lowercase()] {
            let (_, piece) = read_piece(&text).unwrap();
            let effects = Heading::ALL.map(|heading| match Effect::of(piece, heading) {
                Effect::Turns(onward) => ['n', 'e', 's', 'w'][onward as usize],
                Effect::Stops => '-',
                Effect::Destroys => 'x',
            });
            assert_eq!(String::from_iter(effects), expected, "{text}");
        }
    }
}

#[test]
fn one_shot_destroys_pieces_of_both_colours_and_the_preview_says_so() {
    let table = Table::snell(TUTORIAL).play("@b1ne @b3se h1cw @b4se");
    let seen = preview(&table, "@h4sw");
    assert_eq!(hits(&seen), ["c4", "b3"]);
    assert_eq!(seen["ply"]["shot"]["path"].as_array().unwrap()[..5], ["h1", "h2", "h3", "h4", "g4"]);
    assert_eq!(seen["result"], Value::Null);
    assert_eq!(json!(table.play("@h4sw").0.view(Viewer::Spectator).last), seen["ply"]);
}

#[test]
fn a_beam_that_joins_its_own_path_ends() {
    // It turns east at c3, comes round by e3, e1 and a1, turns east again at a3, and goes through c3 to d3.
    let looped = Table::snell("Ta1ne,Te1nw,Ta3se,Tc3ne,Te3sw,Sc5s,Kh5,kh8,sj10w w 3+0/0+0 00/00 0");
    let seen = preview(&looped, "@j5ne");
    assert_eq!((hits(&seen), &seen["ply"]["shot"]["end"]), (vec!["c3"], &json!("loop")));
}

#[test]
fn a_beam_may_cross_its_own_path() {
    let table = Table::snell("kc1,Sa3e,Te3nw,Tc5se,Te5sw,Kh5,sj10w w 3+0/0+0 00/00 0");
    assert_eq!(preview(&table, "@j5ne")["result"], json!({"winner": 0, "reason": "king"}));
}

#[test]
fn the_beam_goes_on_after_a_king_and_both_kings_make_a_draw() {
    let table = Table::snell("Sa1n,Kc1,ke1,sj10w w 0+0/0+0 10/20 0").play("a1cw");
    assert_eq!(table.result(), json!([[], "both-kings"]));
    assert_eq!(table.field(3), "00/00");
}

#[test]
fn a_classic_beam_ends_at_the_first_piece_that_it_destroys() {
    let table = Table::classic("Kc1,tf1sw,Pg1n,Sj1n,sa8s,ke8");
    let seen = preview(&table, "j1ccw");
    assert_eq!((hits(&seen), &seen["ply"]["shot"]["end"]), (vec!["g1"], &json!("spent")));
}
