use parlor_feats::testkit::{Trial, at_random, judged, played_out};
use parlor_rules::testkit::{KitRng, table};
use parlor_rules::{Entry, Intervention, Line, Play, Seat};
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::{TUTORIAL, TUTORIAL_MOVES, Table};
use crate::Snell;
use crate::moves::Move;

/// Of a few moves at random, one that wins or draws at once, or else one that does not lose at once.
fn wary(play: &Play<Snell>, seat: Seat, rng: &mut KitRng) -> Move {
    let merit = |mv: &&Move| match play.state().position.after(**mv).ending().map(|ending| ending.winner) {
        Some(Some(winner)) if winner.seat() != seat => 0,
        None => 1,
        Some(_) => 2,
    };
    *play.moves(seat).sample(rng, 40).max_by_key(merit).unwrap()
}

fn seeded(options: &Value, seed: u64) -> Play<Snell> {
    played_out(table(2, options.clone()), seed, wary)
}

fn won_by_white(options: &Value, wanted: impl Fn(&Play<Snell>) -> bool) -> Play<Snell> {
    let is_won = |play: &Play<Snell>| judged(play, 0).1.verdict.won() && !judged(play, 0).0.hollow;
    (0..500).map(|seed| seeded(options, seed)).find(|play| is_won(play) && wanted(play)).unwrap()
}

/// The tutorial's game, from a start that was dealt rather than set.
fn dealt(moves: &str) -> Play<Snell> {
    let mut play = table::<Snell>(2, json!({}));
    play.replay(&Line::Chance(TUTORIAL.into())).unwrap();
    Table(play).play(moves).0
}

fn resigned_by_black(mut play: Play<Snell>) -> Play<Snell> {
    play.push(Entry::Intervention(Seat::at(1), Intervention::Resign)).unwrap();
    play
}

#[test]
fn every_achievement_is_earned() {
    let mut trial = Trial::of::<Snell>();
    let ids = "turns_1 turns_2 two_at_once unscathed both_protectors quick_win long_win";
    trial.finds(ids, 2000, |seed| seeded(&json!({}), seed));
    trial.finds("turns_3", 2000, |seed| seeded(&json!({"variant": "classic"}), seed));
    trial.finds("own_king", 500, |seed| played_out(table::<Snell>(2, json!({})), seed, at_random));
    trial.finds("by_swap both_kings", 5000, |seed| seeded(&json!({}), seed));

    let classic = |setup| judged(&won_by_white(&json!({"variant": "classic", "setup": setup}), |_| true), 0);
    trial.earns_at_last("setups", ["classic", "imhotep", "imhotep", "dynasty"].map(classic));
    let won = won_by_white(&json!({}), |play| judged(play, 0).0.tally.count("destroyed") == 2);
    trial.climbs("games", &won, 1, [10, 50, 200]);
    trial.climbs("wins", &won, 0, [10, 25, 100]);
    trial.climbs("destroyed", &won, 0, [5, 50, 250]);
    trial.finish(&won, 0, 1);
}

#[test]
fn a_set_position_or_an_early_resignation_is_no_contest() {
    let opening = |plies| TUTORIAL_MOVES.split(' ').take(plies).collect::<Vec<_>>().join(" ");
    let hollow = |play| judged(&resigned_by_black(play), 0).0.hollow;
    assert!(hollow(dealt(&opening(9))));
    assert!(!hollow(dealt(&opening(10))));
    assert!(hollow(Table::snell(TUTORIAL).play(&opening(10)).0));
    let resigned = resigned_by_black(dealt(&opening(10)));
    assert_eq!([0, 1].map(|seat| judged(&resigned, seat).0.resigned), [false, true]);
}
