use parlor_rules::{Play, RecordFault};
use serde_json::{Value, json};

use crate::Snell;
use crate::moves::Move;

fn referee(options: Value, deal: Value) -> Result<Value, RecordFault> {
    let record = json!({"game": "snell", "players": 2, "options": options, "deal": deal});
    Play::<Snell>::referee(&serde_json::from_value(record).unwrap()).map(|verdict| verdict.summary)
}

#[test]
fn a_record_may_start_from_any_valid_position_even_a_finished_one() {
    let going = "Sa1s,Kj3,tb4se,ke8,sj10w b 9+2/0+2 12/20 57";
    let summary = json!({"over": false, "winners": [], "reason": null, "plies": 57, "position": going});
    assert_eq!(referee(json!({}), json!({"position": going})), Ok(summary));
    let finished = referee(json!({}), json!({"position": "Sa1n,Kj3,sj10w b 0+0/0+0 00/00 9"})).unwrap();
    assert_eq!(finished["winners"], json!([0]));
}

#[test]
fn only_a_random_start_must_be_spelt_out() {
    assert_eq!(referee(json!({"variant": "classic"}), json!({})).unwrap()["plies"], 0);
    assert_eq!(referee(json!({}), json!({})).unwrap_err().message, "the deal has no position");
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    let cases = [
        ("snell", "Sa1n,Kj3,ke8,sj10w w 0+0/0+0 00/00", "five fields"),
        ("snell", "Sa1n,Kj3n,ke8,sj10w w 0+0/0+0 00/00 0", "not \"Kj3n\""),
        ("snell", "Sa1n,Kj3,é,sj10w w 0+0/0+0 00/00 0", "a piece must be"),
        ("snell", "Sa1n,Kj3,kj3,sj10w w 0+0/0+0 00/00 0", "j3 holds two pieces"),
        ("snell", "Sa1n,Kj3,Ke8,sj10w w 0+0/0+0 00/00 0", "White has too many Kings"),
        ("snell", "Sa1n,Kj3,ke8 w 0+0/0+0 00/00 0", "Black has no Shooter"),
        ("snell", "Sa1n,Kj3,ke8,sj10w x 0+0/0+0 00/00 0", "the turn must be w or b"),
        ("snell", "Sa1n,Kj3,ke8,sj10w w 255+9/0+0 00/00 0", "the reserves must be"),
        ("snell", "Sa1n,Kj3,Tb2ne,ke8,sj10w w 7+0/7+0 00/00 0", "15 Triangles"),
        ("snell", "Sa1n,Kj3,ke8,sj10w w 0+0/0+0 03/00 0", "the locks must be"),
        ("snell", "Sa1n,Kj3,sj10w w 0+0/0+0 00/10 0", "Black has no King"),
        ("snell", "Sa1n,Kj3,ke8,sj10w w 0+0/0+0 00/00 201", "the ply count must be 0 to 200"),
        ("classic", "Sj1n,Kj3,ke9,sa8s w 0+0/0+0 00/00 0", "e9 is not on this board"),
        ("classic", "Sj1n,Ka3,ke8,sa8s w 0+0/0+0 00/00 0", "a3 is reserved for Black"),
        ("classic", "Sj1e,Kj3,ke8,sa8s w 0+0/0+0 00/00 0", "must stand on j1 and face along the board"),
        ("classic", "Sj1n,Kj3,ke8,sa8s w 1+0/0+0 00/00 0", "no reserves"),
    ];
    for (variant, position, cause) in cases {
        let as_deal = referee(json!({"variant": variant}), json!({"position": position})).unwrap_err();
        let as_option = referee(json!({"variant": variant, "position": position}), json!({})).unwrap_err();
        assert_eq!((as_deal.code, as_option.code), ("bad_deal", "bad_option"));
        assert!(as_deal.message.contains(cause) && as_option.message.contains(cause), "{}", as_deal.message);
    }
}

#[test]
fn text_that_is_not_a_move_is_refused() {
    for text in ["", "@", "@a1", "@a1n", "@k1ne", "a0cw", "a11cw", "a01cw", "a1-", "a1-a2x", "a1é", "a1+a2", "A1cw"] {
        assert_eq!(text.parse::<Move>().unwrap_err().code, "bad_move", "{text}");
    }
}
