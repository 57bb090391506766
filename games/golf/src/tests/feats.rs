use parlor_feats::testkit::{Trial, judged, play_dealt, preferred};
use parlor_rules::testkit::{KitRng, table};
use parlor_rules::{Line, Play, Seat};
use serde_json::json;

use super::pile;
use crate::Golf;
use crate::deal::Chance;
use crate::memory::without;

/// Each hole's grids, seat by seat. Everyone only turns cards up, so the grids score as they were dealt.
fn round(holes: &[&[&str]], out_penalty: i32) -> Play<Golf> {
    let options = json!({"holes": holes.len(), "flip_after_toss": true, "out_penalty": out_penalty});
    let mut play = table::<Golf>(holes[0].len() as u8, options);
    play.replay(&Line::Chance("0".into())).unwrap();
    for grids in holes {
        let mut pack = pile(&grids.join(" "));
        pack.extend(without(&play.game().pack, pack.clone().into_iter()));
        play_dealt(&mut play, &Chance::Deal(pack).write(), |play: &Play<Golf>, seat: Seat, _: &mut KitRng| {
            preferred(play, seat, &["flip", "draw stock", "toss"]).unwrap()
        });
    }
    play
}

const SIX_TWOS: &str = "2C 2D 2H 2S 2C 2D";
const ZERO: &str = "3C 4C 5C 3D 4D 5D";
const MINUS_ONE: &str = "3C 4C 2C 3D 4D AC";
const MINUS_TWO: &str = "3C 4C 2C 3D 4D KC";
const ONE: &str = "6C 7C AD 6D 7D KD";
const SIXTY: &str = "TC JC QC JD QD TD";

#[test]
fn every_achievement_is_earned() {
    let mut trial = Trial::of::<Golf>();
    let hole = |grid| round(&[&[grid, ONE]], 10);
    trial.earns(&hole(ZERO), 0, "zero_hole three_pairs");
    trial.earns(&hole(ZERO), 1, "");
    trial.earns(&hole(MINUS_ONE), 0, "minus_one negative_hole");
    trial.earns(&hole(MINUS_TWO), 0, "minus_two negative_hole");
    trial.earns(&hole(SIXTY), 0, "worst_grid");
    trial.earns(&round(&[&[SIXTY, ONE]], 0), 0, "");
    let twos = "negative_hole three_pairs six_alike block_of_twos";
    trial.earns(&hole(SIX_TWOS), 0, twos);
    let others = ["TH JH QH JS QS TS", "8C 9C 8D 9D 8H 9H", "8S 9S 6H 7H 6S 7S"];
    trial.earns(
        &round(&[&[&[MINUS_ONE, ONE, SIXTY][..], &others].concat()], 10),
        0,
        "minus_one negative_hole table_of_six",
    );

    // Seat 0 trails by eight until the last hole.
    let mut holes: [&[&str]; 9] = [&[ONE, ZERO]; 9];
    holes[8] = &[SIX_TWOS, ONE];
    trial.earns(&round(&holes, 0), 0, &format!("{twos} recovery comeback negative_round great_round"));
    let mut holes: [&[&str]; 9] = [&[ZERO, "6C 7C 8C 6D 7D 8D"]; 9];
    holes[8] = &[ZERO, ONE];
    let close = round(&holes, 0);
    trial.earns(&close, 0, "zero_hole three_pairs pairs_1 flawless by_one");
    trial.earns(&close, 1, "zero_hole three_pairs pairs_1");
    trial.climbs("games", &close, 1, [10, 50, 100]);
    trial.climbs("wins", &close, 0, [10, 25, 100]);
    trial.climbs("pairs", &close, 0, [1, 4, 19]);
    trial.finish(&close, 0, 1);
}

#[test]
fn a_short_round_counts_its_holes_but_sets_no_total() {
    let tally = judged(&round(&[&[SIX_TWOS, ONE], &[SIXTY, ONE]], 0), 0).0.tally;
    assert_eq!(["best_hole", "worst_hole", "pairs", "blocks"].map(|name| tally.count(name)), [-32, 60, 3, 1]);
    assert_eq!(tally.get("best_total"), None);
}
