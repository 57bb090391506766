use parlor_rules::Seat;
use serde_json::json;

use super::{FOE, ME, Table, all_on};
use crate::content;
use crate::rules::total;
use crate::state::Due;
use crate::wire::{Effect, EventCard, Phase, Stat};

fn assert_modifier(before: &Table, after: &Table, seat: Seat, stat: Stat, n: i32) {
    let measure = |table: &Table| {
        let mut table = table.clone().during(Phase::Attack);
        let (mut from, mut to) = table.border(false);
        if (seat == ME) == (stat == Stat::DefenceDice) {
            (from, to, table.state.mover) = (to, from, FOE);
        }
        match stat {
            Stat::Pp => total(&table.at().income(seat).pp),
            _ => table.dice(&format!("attack {from} {to}"))[usize::from(stat == Stat::DefenceDice)],
        }
    };
    assert_eq!(measure(after), measure(before).saturating_add_signed(n));
}

fn assert_effect(card: &EventCard, effect: &Effect, before: &Table, after: &Table) {
    let board = &before.game.board;
    let touches = |seat| card.all || seat == ME;
    let gained = |seat| after.state.units(seat) as i32 - before.state.units(seat) as i32;
    let share = |seat, n: u32| if touches(seat) { n as i32 } else { 0 };
    let lands = || board.territories().map(|at| (at, before.state.lands[at], after.state.lands[at]));
    match *effect {
        Effect::UnitsAdded { n } => assert_eq!((after.state.turn.pool, gained(ME), gained(FOE)), (n, 0, share(FOE, n))),
        Effect::UnitsRemoved { n, opponent: true } => assert_eq!([gained(ME), gained(FOE)], [0, -(n as i32)]),
        Effect::UnitsRemoved { n, .. } => assert_eq!([gained(ME), gained(FOE)], [ME, FOE].map(|seat| -share(seat, n))),
        Effect::Disaster { n, ref region } => {
            for (at, was, is) in lands() {
                let within = region.as_ref().is_none_or(|id| *id == board.regions[board.region_of[at]].id);
                assert_eq!(is.units, was.units - if within && touches(was.owner.unwrap()) { n } else { 0 });
            }
            assert!(gained(ME) + gained(FOE) < 0);
        }
        Effect::Modifier { stat, n, turns } => {
            assert_modifier(before, after, ME, stat, n);
            assert_modifier(before, after, FOE, stat, if card.all { n } else { 0 });
            let mut later = after.clone();
            later.state.event_deck.clear();
            for _ in 0..turns {
                assert!(!later.state[ME].modifiers.is_empty());
                later.upkeep();
                later.play("stability");
            }
            assert!(later.state[ME].modifiers.is_empty());
        }
        Effect::Stability { n } => {
            lands().for_each(|(_, was, is)| {
                assert_eq!(is.stability as i32, 80 + if touches(was.owner.unwrap()) { n } else { 0 })
            });
        }
        Effect::Truce { rounds } => {
            let (home, abroad) = before.border(false);
            let mut later = after.clone();
            later.state.event_deck.clear();
            for round in 0..=rounds {
                let refusal = later.clone().during(Phase::Attack).refusal(&format!("attack {home} {abroad}"));
                assert_eq!(refusal, if round < rounds { "truce" } else { "" });
                later.upkeep();
                later.play("stability");
            }
        }
        Effect::Transfer => {
            let changed = lands().filter(|(_, was, is)| was != is);
            assert_eq!(changed.map(|(_, _, is)| (is.owner, is.units)).collect::<Vec<_>>(), [(Some(ME), 1)]);
        }
        Effect::Gold { n } => assert_eq!(after.view(ME).players[0].gold, n),
    }
}

#[test]
fn every_effect_of_every_card_does_what_it_says() {
    for era in content::eras() {
        let mut before =
            Table::new(2, all_on(content::map(&era.id).map_or("hormuz", |map| map.id)), "").during(Phase::Draft);
        for (territory, land) in before.state.lands.iter_mut().enumerate() {
            (land.owner, land.units) = (Some(Seat::at(territory % 2)), 9);
        }
        for card in &era.events {
            for (index, effect) in card.effects.iter().enumerate() {
                println!("{} {} {index}", era.id, card.id);
                let mut after = before.clone();
                after.state.due = Some(Due::Event);
                let opponent = if card.effects.iter().any(Effect::needs_opponent) { "1" } else { "" };
                after.play(&format!("event {} {opponent}", card.id));
                if card.effects.len() > 1 {
                    assert_eq!(after.refusal("end"), "choose_first");
                    after.play(&format!("choose {index}"));
                }
                assert_effect(card, effect, &before, &after);
            }
        }
    }
}

#[test]
fn from_round_two_one_card_is_drawn_each_interval_by_whoever_has_drawn_fewest() {
    let mut table = Table::new(3, json!({"events": true, "event_interval": 2}), "0 gallia 1, 1 shu 1");
    let mut draws = Vec::new();
    while table.state.round < 9 {
        table.play(if table.state.phase == Phase::Event { "choose 0" } else { "end" });
        if table.state.due == Some(Due::Event) {
            draws.push((table.state.round, table.state.mover.index()));
            table.settle(1);
        }
    }
    assert_eq!(draws, [(2, 0), (4, 1), (6, 2), (8, 0)]);
}

#[test]
fn a_truce_is_with_the_opponent_last_attacked_and_binds_both() {
    let mut table = Table::new(3, json!({"events": true, "era": "medieval"}), "0 gallia 2, 1 italia 9");
    table.play("attack gallia italia; dice 1 1 1");
    table.upkeep();
    table.settle(0);
    assert_eq!(table.at().event_opponents(table.game.era.event("royal_wedding").unwrap()), [FOE]);
    table.state = Table::new(3, json!({"events": true}), "0 gallia 2, 1 italia 9").during(Phase::Draft).state;
    table.state.due = Some(Due::Event);
    table.play("event royal_wedding 1; end; end; end; end");
    assert_eq!(["attack italia gallia", "attack italia macedonia"].map(|text| table.refusal(text)), ["truce", ""]);
}

#[test]
fn a_transfer_prefers_the_unowned_and_spares_capitals_and_last_territories() {
    let mut table = Table::new(3, json!({}), "0 gallia 1, 1 italia 1, 2 hispania 2, 2 britannia 3, - germania 9");
    assert_eq!(table.at().defector(), Some(table.index("germania")));
    table.lay("2 germania 9");
    table.state[Seat::at(2)].capital = Some(table.index("hispania"));
    assert_eq!(table.at().defector(), Some(table.index("britannia")));
}

#[test]
fn cards_that_need_an_option_which_is_off_are_left_out() {
    let table = Table::new(2, json!({"events": true}), "");
    let left_out = ["silk_caravan", "bread_or_games", "comet"].map(|id| table.game.era.event(id).unwrap());
    assert_eq!(table.state.event_deck.len(), 14 - 3);
    assert!(left_out.iter().all(|card| !table.state.event_deck.contains(card)));
}
