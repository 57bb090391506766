use parlor_feats::testkit::{Trial, at_random, judged, played_out, preferred};
use parlor_rules::testkit::{KitRng, table};
use parlor_rules::{Entry, Intervention, Play, Seat, SeededLuck};
use serde_json::{Value, json};

use super::{FOE, ME};
use crate::Eras;
use crate::notation::Move;
use crate::wire::Phase;

/// Gathers its pool where it is strongest on the border, and assaults wherever it has the most to spare.
fn warlike(play: &Play<Eras>, seat: Seat, rng: &mut KitRng) -> Move {
    let (state, moves) = (play.state(), play.moves(seat));
    let units = |territory: usize| i64::from(state.lands[territory].units);
    let on_border = |at: usize| play.game().board.neighbours(at).any(|next| !state.owns(seat, next));
    let merit = |mv: &&Move| match **mv {
        Move::Trade(_) | Move::Influence(_) => 1 << 20,
        Move::Place(at, n) if on_border(at) => 100 + units(at) + i64::from(n),
        Move::Occupy(n) => i64::from(n) + 1,
        Move::Assault(way) if way.n == 1 => units(way.from) - units(way.to) - 1,
        Move::End => 0,
        _ => -1,
    };
    moves.iter().max_by_key(merit).copied().unwrap_or_else(|| at_random(play, seat, rng))
}

/// Only seat 0 fights. The others end each phase as soon as they may.
fn conquest(seats: u8, options: Value, seed: u64) -> Play<Eras> {
    played_out(
        table(seats, options),
        seed,
        |play: &Play<Eras>, seat: Seat, rng: &mut KitRng| {
            if seat == ME { warlike(play, seat, rng) } else { idle(play, seat, rng) }
        },
    )
}

fn idle(play: &Play<Eras>, seat: Seat, rng: &mut KitRng) -> Move {
    if play.check(seat, &Move::End).is_ok() { Move::End } else { at_random(play, seat, rng) }
}

/// Nobody fights, and seat 0 learns, builds and influences all that it can.
fn peace(map: &str) -> Play<Eras> {
    let options = json!({"map": map, "tech": true, "economy": true, "round_limit": 60});
    played_out(table(2, options), 0, |play: &Play<Eras>, seat: Seat, rng: &mut KitRng| {
        let wanted =
            ["use the_bomb", "use launch_station", "research", "build wonder", "build launch_pad", "influence"];
        (seat == ME).then(|| preferred(play, seat, &wanted)).flatten().unwrap_or_else(|| idle(play, seat, rng))
    })
}

fn italy(more: Value) -> Value {
    let mut options = json!({"map": "risorgimento", "round_limit": 40});
    options.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    options
}

#[test]
fn every_achievement_is_earned() {
    let mut trial = Trial::of::<Eras>();
    trial.earns(&peace("ww2"), 0, "wonder whole_tree bomb unbroken");
    trial.finds("launch", 1, |_| peace("space_age"));
    trial.finds("influence", 1, |_| peace("coldwar"));
    trial.finds("capitals", 20, |seed| conquest(2, italy(json!({"victory": ["capital"]})), seed));
    trial.finds("mission", 20, |seed| conquest(2, italy(json!({"victory": ["mission"]})), seed));
    trial.finds("crowd fog", 20, |seed| conquest(6, italy(json!({"fog": true})), seed));
    let war = |seed| played_out(table::<Eras>(4, json!({"round_limit": 40})), seed, warlike);
    trial.finds("sweep big_trade three_sixes", 20, war);
    trial.finds("domination", 20, |seed| conquest(2, italy(json!({})), seed));

    let won_in = |era: &str| {
        let games = (0..).map(|seed| conquest(2, italy(json!({"era": era})), seed));
        games.take(50).find(|play| play.state().owned(ME).count() == 14).expect("seat 0 conquers Italy")
    };
    let eras = "none ancient ancient medieval discovery ww2 coldwar modern acw risorgimento space_age".split(' ');
    let wins: Vec<_> = eras.map(|era| judged(&won_in(era), 0)).collect();
    for (tier, games) in [(1, 5), (2, 8), (3, 11)] {
        trial.earns_at_last(&format!("eras_{tier}"), wins[..games].to_vec());
    }
    // Seat 0 is dealt 7 of the 14 territories, and never loses one.
    let won = won_in("medieval");
    trial.climbs("captures", &won, 0, [8, 36, 143]);
    trial.climbs("eliminations", &won, 0, [1, 10, 50]);
    trial.climbs("games", &won, 1, [5, 25, 100]);
    trial.climbs("wins", &won, 0, [5, 20, 50]);
    trial.climbs_by_occasion("campaign", "campaign", &judged(&won, 0), [1, 3, 6]);
    trial.finish(&won, 0, 1);
}

#[test]
fn territories_give_experience_and_event_cards_give_gold() {
    let game = |seed| played_out(table::<Eras>(2, italy(json!({"events": true}))), seed, idle);
    let play = (0..50).map(game).find(|play| play.state()[ME].gold > 0).unwrap();
    let deeds = judged(&play, 0).0;
    assert_eq!(deeds.gold, i64::from(play.state()[ME].gold));
    assert_eq!(deeds.xp, 2 * play.state().owned(ME).count() as i64);
}

#[test]
fn a_game_that_is_given_up_or_cut_short_before_its_third_round_is_no_contest() {
    for (round, hollow) in [(1, true), (2, true), (3, false)] {
        let mut play = table::<Eras>(2, italy(json!({})));
        play.settle(&SeededLuck(0));
        while play.state().round < round {
            play.push(Entry::Move(play.state().mover, Move::End)).unwrap();
        }
        play.push(Entry::Intervention(FOE, Intervention::Resign)).unwrap();
        assert_eq!(play.state().phase, Phase::Over);
        let deeds = [0, 1].map(|seat| judged(&play, seat).0);
        assert_eq!(deeds.map(|deeds| (deeds.hollow, deeds.resigned)), [(hollow, false), (hollow, true)]);
    }
    assert!(judged(&conquest(2, italy(json!({"victory": ["threshold"], "threshold": 1})), 0), 0).0.hollow);
}
