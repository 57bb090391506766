use parlor_rules::testkit::KitRng;
use parlor_rules::{Entry, Next, SeededLuck, testkit};
use parlor_search::arena::{self, Plan};
use parlor_search::{Advice, Bot, BotRng, Budget, Level, advise};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use serde_json::json;

use super::{TUTORIAL, Table, moves_of};
use crate::Snell;
use crate::moves::Move;
use crate::piece::Side;
use crate::position::Position;

fn ask(table: &Table, level: Level, nodes: u64, seed: u64) -> Advice<Move> {
    let seat = table.0.perspective(table.position().turn.seat()).unwrap();
    advise(&seat, Bot::Level(level), Some(Budget::nodes(nodes)), &mut BotRng::seed_from_u64(seed)).0
}

/// Shows every position of some games of each variant, played at random but for shots at a King.
fn in_random_games(games: u64, plies: u8, mut each: impl FnMut(&Table)) {
    for (seed, variant) in (0..games).flat_map(|seed| [(seed, "snell"), (seed, "classic")]) {
        let mut rng = KitRng::seed_from_u64(seed);
        let mut table = Table(testkit::table::<Snell>(2, json!({"variant": variant})));
        table.0.settle(&SeededLuck(seed));
        while table.0.next() != Next::Over && table.position().plies < plies {
            each(&table);
            let position = table.position();
            let mut moves = moves_of(&position);
            moves.retain(|&mv| position.after(mv).ending().is_none());
            let Some(&mv) = moves.choose(&mut rng) else { break };
            table.0.push(Entry::Move(position.turn.seat(), mv)).unwrap();
        }
    }
}

fn is_won_by(position: &Position, side: Side) -> bool {
    position.ending().is_some_and(|ending| ending.winner == Some(side))
}

fn can_win_at_once(position: &Position) -> bool {
    moves_of(position).into_iter().any(|mv| is_won_by(&position.after(mv), position.turn))
}

/// Whether every reply to this move loses, at once or to the next shot.
fn wins_in_two(position: &Position, mv: Move) -> bool {
    let next = position.after(mv);
    let loses = |reply| is_won_by(&next.after(reply), position.turn) || can_win_at_once(&next.after(reply));
    next.ending().is_none() && moves_of(&next).into_iter().all(loses)
}

#[test]
fn from_normal_up_one_node_is_enough_to_take_a_win_and_to_spare_ones_own_king() {
    let (mut wins, mut traps) = (0, 0);
    in_random_games(4, 100, |table| {
        let position = table.position();
        let level = [Level::Normal, Level::Hard, Level::Expert][usize::from(position.plies) % 3];
        let next = position.after(ask(table, level, 1, 0).mv);
        assert!(next.king(position.turn).is_some(), "{level:?} shoots its King in {position}");
        assert_eq!(is_won_by(&next, position.turn), can_win_at_once(&position), "{level:?} in {position}");
        wins += usize::from(can_win_at_once(&position));
        traps += usize::from(moves_of(&position).iter().any(|&mv| position.after(mv).king(position.turn).is_none()));
    });
    assert!(wins >= 20 && traps >= 20, "only {wins} wins and {traps} traps came up");
}

#[test]
fn the_expert_finds_every_forced_win_in_two() {
    let mut found = 0;
    in_random_games(5, 40, |table| {
        let position = table.position();
        if !can_win_at_once(&position) && moves_of(&position).into_iter().any(|mv| wins_in_two(&position, mv)) {
            assert!(wins_in_two(&position, ask(table, Level::Expert, 2_000_000, 0).mv), "missed in {position}");
            found += 1;
        }
    });
    assert!(found >= 5, "only {found} wins in two came up");
}

#[test]
fn from_normal_up_a_bot_parries_a_threat_to_its_king() {
    let table = Table::snell(TUTORIAL).play("@b1ne @b3se h1cw @b4se @h4sw c10cw g5=e3 @e4ne e5-d5");
    assert!(can_win_at_once(&table.position().after("c10ccw".parse().unwrap())));
    for level in [Level::Normal, Level::Hard, Level::Expert] {
        assert!(!can_win_at_once(&table.position().after(ask(&table, level, 200_000, 0).mv)), "{level:?}");
    }
}

#[test]
fn a_budget_of_nodes_and_a_seed_fix_the_answer_whatever_was_asked_before() {
    let table = Table::snell(TUTORIAL);
    for level in Level::ALL {
        let first = ask(&table, level, 100_000, 7);
        ask(&Table::snell(TUTORIAL).play("@b1ne"), level, 100_000, 8);
        assert_eq!(ask(&table, level, 100_000, 7), first);
    }
}

fn win_share(first: Bot, second: Bot, games: u64, nodes: u64) -> f64 {
    arena::run(&crate::title(), &Plan::new(&[first, second], games, nodes), || {}).unwrap().bots[0].win_share
}

#[test]
fn each_level_beats_the_one_below() {
    let [beginner, easy, normal, hard, _] = Level::ALL.map(Bot::Level);
    for (upper, lower, games) in
        [(beginner, Bot::Random, 40), (easy, beginner, 40), (normal, easy, 20), (hard, normal, 12)]
    {
        let share = win_share(upper, lower, games, 500_000);
        assert!(share > 0.65, "{upper} wins only {share} of its games against {lower}");
    }
}

#[test]
fn the_baseline_beats_random_play_and_the_expert_beats_the_baseline() {
    assert!(win_share(Bot::Baseline, Bot::Random, 20, 20_000) > 0.9);
    assert!(win_share(Bot::Level(Level::Expert), Bot::Baseline, 10, 100_000) > 0.7);
}
