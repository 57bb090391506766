use parlor_learning::{Sum, sigmoid};
use parlor_rules::{Game, Perspective, Viewer, testkit};
use parlor_search::arena::{self, Plan};
use parlor_search::{Bot, BotRng, Budget, Level, advise};
use rand::SeedableRng;
use serde_json::json;

use super::*;
use crate::Gems;
use crate::bots::LEARNER;
use crate::bots::judge::{Judge, describe};
use crate::bots::turn::Turn;
use crate::state::{Decks, Phase};

/// The wins of one bot among copies of another, as a multiple of its fair share.
fn edge(bot: Bot, others: Bot, seats: usize, games: u64, nodes: u64) -> f64 {
    let mut bots = vec![others; seats];
    bots[0] = bot;
    arena::run(&crate::title(), &Plan::new(&bots, games, nodes), || {}).unwrap().bots[0].win_share * seats as f64
}

fn answer(state: &State, bot: Bot, nodes: u64) -> String {
    let game = testkit::table::<Gems>(state.seats, json!({})).game().clone();
    let mut moves = Vec::new();
    game.moves(state, state.mover, |mv| moves.push(mv));
    let view = game.view(state, Viewer::Seat(state.mover));
    let seat = Perspective { game, seat: state.mover, view, memory: (), moves };
    advise(&seat, bot, Some(Budget::nodes(nodes)), &mut BotRng::seed_from_u64(1)).0.mv.to_string()
}

#[test]
fn each_quick_level_beats_the_one_below_at_every_table() {
    let [beginner, easy, normal, hard, _] = Level::ALL.map(Bot::Level);
    let ladder = [(beginner, Bot::Random, 120), (easy, beginner, 120), (normal, easy, 120), (hard, normal, 48)];
    for seats in 2..=4 {
        for (better, worse, games) in ladder {
            let edge = edge(better, worse, seats, games, 300);
            assert!(edge > 1.25, "among {seats}, {better} wins {edge} times its share against {worse}");
        }
    }
}

#[test]
fn the_expert_beats_hard() {
    assert!(edge(Bot::Level(Level::Expert), Bot::Level(Level::Hard), 2, 40, 400) > 1.2);
}

#[test]
fn the_baseline_beats_random_play() {
    assert!(edge(Bot::Baseline, Bot::Random, 2, 10, 150) > 1.5);
}

#[test]
fn every_bot_finishes_its_games_on_one_node() {
    for bot in Level::ALL.map(Bot::Level).into_iter().chain([Bot::Random, Bot::Baseline]) {
        for seats in 2..=4 {
            let report = arena::run(&crate::title(), &Plan::new(&vec![bot; seats], 12, 1), || {}).unwrap();
            assert!(report.moves < 12 * 100 * seats as u64, "{bot} took {} moves", report.moves);
        }
    }
}

#[test]
fn from_normal_up_a_bot_buys_the_card_that_wins() {
    let mut state = State { first: Seat::at(1), ..opening(2) };
    (state.players[0].score, state.players[0].tokens) = (14, tokens("BBBGGGRRKK"));
    state.players[1].score = 14;
    for level in [Level::Normal, Level::Hard, Level::Expert] {
        assert_eq!(answer(&state, Bot::Level(level), 300), "buy 2W1 GGGRRKK", "{level:?}");
    }
}

#[test]
fn a_searching_bot_reserves_the_card_that_would_win_for_another() {
    let mut state = opening(2);
    state.players[0].score = 12;
    (state.players[1].score, state.players[1].tokens) = (11, tokens("WWWRRRKKK"));
    state.players[1].bonuses = tokens("KKK");
    for level in [Level::Hard, Level::Expert] {
        assert_eq!(answer(&state, Bot::Level(level), 2000), "reserve 3W3", "{level:?}");
    }
}

#[test]
fn bots_answer_alike_whatever_is_hidden_from_them() {
    let mut state = opening(2);
    play(&mut state, "reserve deck2");
    let mut twin = state;
    let (held, top) = (twin.players[0].reserved[0].unwrap(), twin.decks.draw(1).unwrap());
    twin.players[0].reserved[0] = Some(Reserved { card: top, ..held });
    twin.decks.put_on_top(held.card);
    for bot in Level::ALL.map(Bot::Level).into_iter().chain([Bot::Baseline]) {
        assert_eq!(answer(&state, bot, 200), answer(&twin, bot, 200), "{bot}");
    }
}

#[test]
fn judging_turns_by_their_differences_agrees_with_judging_each_afresh() {
    for seats in 2..=4 {
        let net = &LEARNER.embedded().unwrap().nets[usize::from(seats) - 2];
        let (mut state, mut turns) = (opening(seats), Vec::new());
        while state.phase != Phase::Over {
            let (in_sight, mut best) = (State { decks: Decks::empty(), ..state }, (-1.0, None));
            Turn::list(&in_sight, &mut turns);
            Judge(Some(net)).weigh(&in_sight, &turns, |turn, chance| {
                let mut after = in_sight;
                assert_eq!(after.check(turn.mv), Ok(()));
                turn.play(&mut after);
                let afresh = sigmoid(net.value(&Sum::ZERO, &describe(&after, state.mover.index())));
                assert!(after.phase == Phase::Over || (chance - afresh).abs() < 1e-3, "{}", turn.mv);
                assert!(after.seated().iter().all(|player| player.excess() == 0));
                best = if chance > best.0 { (chance, Some(turn)) } else { best };
            });
            best.1.unwrap().play(&mut state);
            assert!(state.turns < 200);
        }
    }
}
