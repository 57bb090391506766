use parlor_cards::{CardSet, Holder, cards, deal_unseen};
use parlor_rules::{Entry, Seat, testkit};
use parlor_search::arena::{self, Plan};
use parlor_search::{Bot, BotRng, Budget, Level, advise};
use rand::SeedableRng;
use serde_json::json;

use crate::Hearts;
use crate::hand::Hand;

/// How many points a hand fewer the first bot takes than the second, with two seats each.
fn margin(first: Bot, second: Bot, hands: u64, nodes: u64) -> f64 {
    let mut plan = Plan::new(&[first, second, first, second], hands, nodes);
    plan.options.insert("hands".into(), json!(1));
    let report = arena::run(&crate::title(), &plan, || {}).unwrap();
    report.bots[1].mean_score - report.bots[0].mean_score
}

#[test]
fn each_level_takes_fewer_points_than_the_one_below() {
    let ladder = [Level::Beginner, Level::Easy, Level::Normal, Level::Hard].map(Bot::Level);
    assert!(margin(ladder[0], Bot::Random, 1000, 1) > 0.5);
    for pair in ladder.windows(2) {
        let margin = margin(pair[1], pair[0], 400, 200);
        assert!(margin > 0.5, "{} is only {margin} points a hand better than {}", pair[1], pair[0]);
    }
}

#[test]
fn the_baseline_beats_random_play() {
    assert!(margin(Bot::Baseline, Bot::Random, 100, 100) > 3.0);
}

#[test]
fn from_normal_up_a_bot_ducks_the_queen_of_spades() {
    let mut hands = [
        "2C 3C 4C 5C 6C 7C 8C 9C TC JC 2S 3S 4S",
        "QC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD QS",
        "KC 2H 3H 4H 5H 6H 7H 8H 9H 5S 6S 7S AS",
        "",
    ]
    .map(cards);
    hands[3] = CardSet::DECK - hands[0] - hands[1] - hands[2];
    let mut play = testkit::table::<Hearts>(4, json!({"pass_cards": false}));
    play.push(Entry::Chance(Box::new(hands))).unwrap();
    for (seat, card) in [(0, "2C"), (1, "QC"), (2, "KC"), (3, "AC"), (3, "8S"), (0, "4S"), (1, "QS")] {
        play.play(Seat::at(seat), &format!("play {card}")).unwrap();
    }
    for level in [Level::Normal, Level::Hard, Level::Expert] {
        let seat = play.perspective(Seat::at(2)).unwrap();
        let (advice, _) = advise(&seat, Bot::Level(level), Some(Budget::nodes(300)), &mut BotRng::seed_from_u64(1));
        assert_ne!(advice.mv.to_string(), "play AS", "{level:?} takes the queen");
    }
}

#[test]
fn a_quick_random_playout_takes_the_same_cards_as_one_made_card_by_card() {
    for seed in 0..2000 {
        let options = super::options(json!({
            "qs_breaks_hearts": seed % 2 == 0, "must_break_hearts": seed % 3 != 0, "can_lead_hearts_instead_of_qs": seed % 5 == 0,
        }));
        let mut rng = BotRng::seed_from_u64(seed);
        let holders = [Holder { needs: 13, ..Holder::default() }; 4];
        let (mut hand, mut quick) = (Hand::new(deal_unseen(CardSet::DECK, holders, &mut rng), &options), None);
        for played in 0..52 {
            if played == seed % 47 {
                quick = Some(hand.taken_at_random(&options, &mut rng.clone()));
            }
            hand.play(hand.playable(&options).random(&mut rng).unwrap(), &options);
        }
        assert_eq!(quick, Some(hand.taken), "seed {seed}");
    }
}
