use parlor_rules::{Next, Play, SeededLuck, testkit};
use parlor_search::arena::{self, Plan};
use parlor_search::{Bot, BotRng, Budget, Level, advise};
use rand::SeedableRng;
use serde_json::json;

use super::{mover, opened, run};
use crate::{Golf, STALL_TURNS};

/// How many points a hole fewer the first bot takes than the second.
fn margin(first: Bot, second: Bot, holes: u64, nodes: u64) -> f64 {
    let mut plan = Plan::new(&[first, second], holes, nodes);
    plan.options.insert("holes".into(), json!(1));
    let report = arena::run(&crate::title(), &plan, || {}).unwrap();
    report.bots[1].mean_score - report.bots[0].mean_score
}

fn advice(play: &Play<Golf>, level: Level) -> String {
    let seat = play.perspective(mover(play)).unwrap();
    advise(&seat, Bot::Level(level), Some(Budget::nodes(600)), &mut BotRng::seed_from_u64(1)).0.mv.to_string()
}

#[test]
fn each_level_scores_less_than_the_one_below() {
    let ladder = Level::ALL.map(Bot::Level);
    assert!(margin(ladder[0], Bot::Random, 500, 1) > 5.0);
    for pair in ladder.windows(2) {
        let margin = margin(pair[1], pair[0], 2000, 1);
        assert!(margin > 1.0, "{} is only {margin} points a hole better than {}", pair[1], pair[0]);
    }
}

#[test]
fn the_baseline_beats_random_play() {
    assert!(margin(Bot::Baseline, Bot::Random, 200, 1) > 15.0);
}

#[test]
fn every_level_finishes_its_holes_long_before_a_stall() {
    let harsh = json!({"holes": 6, "decks": 1, "jokers": true, "out_penalty": 50, "block_bonus": 50});
    let tables = [(2, harsh), (3, json!({"holes": 3, "flip_after_toss": true})), (6, json!({"holes": 3}))];
    for (level, (seats, options)) in Level::ALL.into_iter().flat_map(|level| tables.clone().map(|table| (level, table)))
    {
        let (mut play, mut rng) = (testkit::table::<Golf>(seats, options), BotRng::seed_from_u64(2));
        play.settle(&SeededLuck(2));
        while play.next() != Next::Over {
            let seat = play.perspective(mover(&play)).unwrap();
            let (advice, _) = advise(&seat, Bot::Level(level), Some(Budget::nodes(6)), &mut rng);
            play.play(seat.seat, &advice.mv.to_string()).unwrap();
            play.settle(&SeededLuck(2));
            assert!(play.state().hole.turns < STALL_TURNS / 4, "{level:?} dawdles with {seats} seats");
        }
    }
}

#[test]
fn from_normal_up_a_bot_takes_a_discard_that_completes_a_block() {
    let mut play = opened(&["8C 3C 4C 5C 8D 7C", "AD 3D 4D 5D 6D 7D"], "8H 8S", json!({}));
    run(&mut play, "draw stock, swap 3, draw stock, toss");
    let mut taken = play.clone();
    run(&mut taken, "draw discard");
    for level in [Level::Normal, Level::Hard, Level::Expert] {
        assert_eq!([advice(&play, level), advice(&taken, level)], ["draw discard", "swap 1"], "{level:?}");
    }
}

#[test]
fn the_expert_keeps_a_card_that_would_give_the_next_seat_a_block() {
    let mut play = opened(&["8C 3C 4C 5C 8D 7C", "AD 3D 4D 5D 6D 7D"], "8H 8S", json!({}));
    run(&mut play, "draw stock, swap 3, draw stock");
    assert_eq!(advice(&play, Level::Normal), "toss");
    assert_ne!(advice(&play, Level::Expert), "toss");
}

#[test]
fn from_normal_up_a_bot_does_not_go_out_into_a_sure_penalty() {
    let mut play = opened(&["9C 3C 4C 5C 7D 7C", "2D 3D 4D 5D 2H 7H"], "4H 2S 5H 2C 6H KH AS", json!({}));
    for position in [1, 1, 2, 3, 3, 2] {
        run(&mut play, &format!("draw stock, swap {position}"));
    }
    run(&mut play, "draw stock");
    for level in [Level::Normal, Level::Hard, Level::Expert] {
        assert_ne!(advice(&play, level), "swap 5", "{level:?}");
    }
}

#[test]
fn advice_is_the_same_whatever_lies_face_down() {
    let tables =
        [(["9C 3C 4C 5C 7D 7C", "2D 3D 4D 5D 6H 7H"], "4H 2S"), (["9C KS KS QD 7D AH", "2D JS JS TC 6H TC"], "4H 9D")];
    let answers = tables.map(|(grids, stock)| {
        let mut play = opened(&grids, stock, json!({}));
        run(&mut play, "draw stock");
        let seat = play.perspective(mover(&play)).unwrap();
        Level::ALL
            .map(|level| advise(&seat, Bot::Level(level), Some(Budget::nodes(200)), &mut BotRng::seed_from_u64(3)))
    });
    assert_eq!(answers[0], answers[1]);
}
