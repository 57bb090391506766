use parlor_rules::{Game, Seat, testkit};
use parlor_search::arena::{self, Plan};
use parlor_search::{Bot, BotRng, Budget, Level, advise};
use rand::SeedableRng;
use serde_json::json;

use super::Table;
use crate::bots::random;
use crate::hand::{Hand, Phase};

/// How many points a hand more a team of the first bot scores than a team of the second.
fn margin(first: Bot, second: Bot, hands: u64, nodes: u64) -> f64 {
    let mut plan = Plan::new(&[first, second, first, second], hands, nodes);
    plan.options.insert("hands".into(), json!(1));
    let report = arena::run(&crate::title(), &plan, || {}).unwrap();
    report.bots[0].mean_score - report.bots[1].mean_score
}

#[test]
fn each_level_outscores_the_one_below() {
    let mut below = Bot::Random;
    for (level, hands) in Level::ALL.map(Bot::Level).into_iter().zip([4000, 4000, 4000, 4000, 2000]) {
        let margin = margin(level, below, hands, 20);
        assert!(margin > 0.04, "{level} is only {margin} points a hand better than {below}");
        below = level;
    }
}

#[test]
fn the_baseline_beats_random_play() {
    assert!(margin(Bot::Baseline, Bot::Random, 200, 100) > 0.5);
}

#[test]
fn every_level_plays_legally_under_every_house_rule() {
    let options = json!({
        "stick_the_dealer": true, "allow_lone_defender": true, "alone_after_discard": true, "must_keep_upcard": true,
        "canadian_loner": true, "lead_left_of_loner": true, "joker": true,
    });
    for bots in Level::ALL.map(Bot::Level).windows(4) {
        let plan = Plan { options: options.as_object().unwrap().clone(), ..Plan::new(bots, 40, 1) };
        assert_eq!(arena::run(&crate::title(), &plan, || {}).unwrap().games, 40);
    }
}

#[test]
fn from_normal_up_a_bot_never_trumps_its_partners_winning_ace() {
    // The dealer has yet to play, and might trump the ace itself.
    let hands = ["9C TC JC QC KC", "AS TS JS QS KS", "9S 9D TD QD KD", "JH JD AH KH AD"];
    let table = Table::dealt(hands, "9H", json!({})).after("call H, partner, discard 9C, play AS, play 9S");
    let seat = table.0.perspective(Seat::at(3)).unwrap();
    for level in [Level::Normal, Level::Hard, Level::Expert] {
        for nodes in [1, 2000] {
            let (advice, _) =
                advise(&seat, Bot::Level(level), Some(Budget::nodes(nodes)), &mut BotRng::seed_from_u64(1));
            assert_eq!(advice.mv.to_string(), "play AD", "{level:?}");
        }
    }
}

#[test]
fn a_quick_random_playout_takes_the_same_tricks_as_one_made_move_by_move() {
    for seed in 0..2000 {
        let options = json!({"joker": seed % 2 == 0, "allow_lone_defender": seed % 3 == 0});
        let (game, mut rng) = (testkit::table::<crate::Euchre>(4, options), BotRng::seed_from_u64(seed));
        let (options, mut hand) = (game.game().options, Hand::new(&game.game().roll(game.state(), &mut rng)));
        for _ in 0..seed % 17 {
            if hand.phase != Phase::Scored {
                hand.apply(random::any_move(&hand, &options, &mut rng), &options, &mut ());
            }
        }
        let mut quick = hand;
        random::finish(&mut quick, &options, &mut rng.clone());
        while hand.phase != Phase::Scored {
            hand.apply(random::any_move(&hand, &options, &mut rng), &options, &mut ());
        }
        assert_eq!(quick.tricks, hand.tricks, "seed {seed}");
    }
}
