use std::collections::HashSet;

use parlor_rules::{Entry, Game, Play, SeededLuck, Viewer, testkit};
use parlor_search::arena::{self, Plan};
use parlor_search::{Bot, Budget, Effort, Level, advise};
use serde_json::{Value, json};

use super::{FOE, ME, Table, all_on, rng};
use crate::wire::{EndReason, Mission, Phase};
use crate::{Eras, bots, content};

const AMPLE: u64 = 100_000;

/// The share of games that the first bot wins.
fn share(bots: &[Bot], games: u64) -> f64 {
    arena::run(&crate::title(), &Plan::new(bots, games, AMPLE), || {}).unwrap().bots[0].win_share
}

pub(super) fn play_out(seats: u8, options: Value, level: Level, nodes: u64, seed: u64) -> Play<Eras> {
    let mut options = options.as_object().unwrap().clone();
    Eras::unattended(&mut options);
    let (mut play, mut rng) = (testkit::table::<Eras>(seats, options.into()), rng(seed));
    loop {
        play.settle(&SeededLuck(seed));
        let Some(seat) = play.next().seats().first() else { return play };
        let (advice, _) =
            advise(&play.perspective(seat).unwrap(), Bot::Level(level), Some(Budget::nodes(nodes)), &mut rng);
        play.push(Entry::Move(seat, advice.mv)).unwrap();
    }
}

/// The moves of an expert in seat 0, up to the end of its turn.
fn turn_of_an_expert(table: &mut Table) -> Vec<String> {
    let mut moves = Vec::new();
    while table.state.mover == ME && table.state.phase != Phase::Over {
        let mut effort = Effort::new(Budget::nodes(AMPLE));
        let advice = bots::advise(&table.game, &table.view(ME), Level::Expert, &mut effort, &mut rng(0));
        moves.push(table.game.move_text(&advice.mv));
        table.make(advice.mv);
        table.settle(moves.len() as u64);
    }
    moves
}

#[test]
fn each_level_wins_well_over_its_share_against_three_of_the_one_below() {
    let ladder: Vec<Bot> = [Bot::Random].into_iter().chain(Level::ALL.map(Bot::Level)).collect();
    for pair in ladder.windows(2) {
        let share = share(&[pair[1], pair[0], pair[0], pair[0]], if pair[0] == Bot::Random { 40 } else { 240 });
        println!("{} against {}: {share:.2}", pair[1], pair[0]);
        assert!(share > 0.32, "{} wins only {share} against {}", pair[1], pair[0]);
    }
}

#[test]
fn the_baseline_beats_random_play_and_loses_to_the_expert() {
    let baseline = share(&[Bot::Baseline, Bot::Random], 200);
    let expert = share(&[Bot::Level(Level::Expert), Bot::Baseline, Bot::Baseline, Bot::Baseline], 200);
    println!("baseline against random: {baseline:.2}; expert against baseline: {expert:.2}");
    assert!(baseline > 0.85 && expert > 0.6);
}

/// How many of ten games of two reach the round limit.
fn cut_short(options: &Value) -> usize {
    let endings =
        (0..10).map(|seed| play_out(2, options.clone(), Level::Normal, AMPLE, seed).view(Viewer::Spectator).ending);
    endings.flatten().filter(|ending| ending.reason == EndReason::RoundLimit).count()
}

#[test]
fn on_each_map_nine_in_ten_games_of_two_end_before_the_round_limit() {
    for map in content::maps() {
        assert!(cut_short(&json!({"map": map.id})) <= 1, "{}", map.id);
    }
}

/// Over all maps together, as with `naval` an island can raise units faster than its neighbours raise fleets.
#[test]
fn with_every_switch_on_nine_in_ten_games_of_two_end_before_the_round_limit() {
    let maps = content::maps();
    assert!(maps.iter().map(|map| cut_short(&all_on(map.id))).sum::<usize>() <= maps.len());
}

#[test]
fn eight_bots_finish_on_every_map_on_any_budget_and_use_every_kind_of_move() {
    let mut words = HashSet::new();
    for (seed, (map, level)) in content::maps().iter().zip(Level::ALL.into_iter().cycle()).enumerate() {
        let play = play_out(8, all_on(map.id), level, if seed % 2 == 0 { 1 } else { 200 }, seed as u64);
        words.extend(play.record().moves.iter().map(|(_, text)| text.split(' ').next().unwrap().to_owned()));
    }
    let kinds = "choose place trade assault occupy influence engage sail fortify build research use end";
    assert_eq!(words, kinds.split(' ').map(String::from).collect());
}

#[test]
fn an_expert_places_where_it_completes_a_region_and_takes_it() {
    let mut table = Table::plain("ancient", "0 kushan 2, 0 magadha 1, 0 gallia 2, 0 shu 2").during(Phase::Draft);
    // The opponent holds no region that would be better to break.
    table.state.lands.iter_mut().filter(|land| land.owner == Some(FOE)).for_each(|land| land.owner = None);
    table.lay("1 goguryeo 20");
    table.state.turn.pool = 4;
    let moves = turn_of_an_expert(&mut table);
    assert_eq!(table.land("satavahana").owner, Some(ME), "{moves:?}");
}

#[test]
fn an_expert_follows_a_chain_to_knock_out_a_player_with_cards() {
    let mut table = Table::new(3, json!({}), "0 gallia 18, 1 italia 1, 1 macedonia 1, 1 asia 2, 1 syria 1");
    table.give(FOE, &[0, 1, 2, 3, 4]);
    table.state.sets_traded = 6;
    turn_of_an_expert(&mut table);
    assert_eq!(table.state[FOE].out, Some(1));
}

#[test]
fn an_expert_goes_for_its_mission() {
    let mut table = Table::new(2, json!({"victory": ["mission"]}), "0 gallia 14");
    table.state[ME].mission =
        Some(Mission::Territories { territories: ["aksum", "carthago"].map(|id| table.index(id)) });
    let moves = turn_of_an_expert(&mut table);
    assert_eq!(table.state.ending.map(|ending| ending.reason), Some(EndReason::Mission), "{moves:?}");
}

#[test]
fn a_bot_plays_alike_whatever_the_fog_hides() {
    let moves = [1, 40].map(|hidden| {
        let mut table =
            Table::new(2, json!({"fog": true}), &format!("0 hispania 3, 1 macedonia {hidden}")).during(Phase::Draft);
        table.state.turn.pool = 3;
        table.give(FOE, &[hidden % 7]);
        turn_of_an_expert(&mut table)[..3].to_vec()
    });
    assert_eq!(moves[0], moves[1]);
}
