use parlor_cards::{CardSet, Suit, write_piles};
use parlor_feats::testkit::{Trial, at_random, judged, move_on, play_dealt, played_out};
use parlor_rules::testkit::{KitRng, table};
use parlor_rules::{Next, Play, SeededLuck};
use rand::SeedableRng;
use serde_json::{Value, json};

use crate::Hearts;

/// Seat 0 is dealt all the clubs and so takes every trick, hand after hand.
fn moons_to_the_end(mut play: Play<Hearts>) -> Play<Hearts> {
    while play.next() != Next::Over {
        play_dealt(&mut play, &write_piles(Suit::ALL.map(CardSet::suit)), at_random);
    }
    play
}

fn without_passing(mut options: Value) -> Play<Hearts> {
    options["pass_cards"] = false.into();
    table(4, options)
}

/// A game of one hand in which these seats took these points.
fn after_a_hand(wanted: impl Fn([i32; 4]) -> bool) -> Play<Hearts> {
    let hand = |seed| {
        let mut play = without_passing(json!({}));
        play.settle(&SeededLuck(seed));
        move_on(&mut play, &mut at_random, &mut KitRng::seed_from_u64(seed));
        play
    };
    (0..5000).map(hand).find(|play| wanted(play.state().totals)).unwrap()
}

#[test]
fn every_achievement_is_earned() {
    let mut trial = Trial::of::<Hearts>();
    let swept = moons_to_the_end(without_passing(json!({})));
    let sweeping = "queenless rout two_moons three_moons low_total_1";
    trial.earns(&swept, 0, &format!("{sweeping} quick_win low_total_2 low_total_3"));
    trial.earns(&swept, 1, "");
    trial.climbs("games", &swept, 1, [10, 50, 200]);
    trial.climbs("wins", &swept, 0, [10, 25, 100]);
    trial.climbs("moons", &swept, 0, [2, 3, 7]);

    let on_seven = moons_to_the_end(after_a_hand(|points| points[0] == 7));
    trial.earns(&on_seven, 0, &format!("{sweeping} on_seven"));
    let at_125 = moons_to_the_end(after_a_hand(|points| points[1] == 21));
    trial.earns(&at_125, 1, "worst_end");
    trial.finds("by_one long_game breaker", 500, |seed| played_out(table::<Hearts>(4, json!({})), seed, at_random));
    trial.finish(&swept, 0, 1);
}

#[test]
fn a_shortened_game_counts_its_hands_but_sets_no_record() {
    for options in [json!({"hands": 1}), json!({"target": 25})] {
        let tally = judged(&moons_to_the_end(without_passing(options)), 0).0.tally;
        assert_eq!(["hands", "moons", "clean_hands", "queens"].map(|name| tally.count(name)), [1, 1, 1, 0]);
        assert_eq!((tally.get("best_total"), tally.get("quick_win")), (None, None));
    }
}
