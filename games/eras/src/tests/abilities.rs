//! Every ability of every era does what its data says.

use serde_json::json;

use super::passives::stage;
use super::{FOE, ME, Table};
use crate::content;
use crate::notation::{Aim, Move};
use crate::state::Due;
use crate::wire::{Ability, Action, Building, Charge, Era, Guard, Passive, Per, Phase, Resource, Site};

/// A position in which seat 0 has this ability and no other passive matters, and has something to use it on.
fn armed(era: &'static Era, ability: &Ability) -> Table {
    let mut table = stage(era).during(ability.action.phases()[0]);
    table.state[ME].faction = era.factions.iter().position(|faction| faction.ability == *ability);
    let unlocks = |passive: &Passive| passive.ability() == Some(ability);
    table.state[ME].nodes =
        era.nodes.iter().position(|node| node.effects.iter().any(unlocks)).map_or(0, |node| 1 << node);
    let (home, abroad) = table.border(false);
    table.erect(Building::Camp, &home);
    match ability.action {
        Action::Seize { most: None } => table.land(&abroad).owner = None,
        Action::Seize { most: Some(most) } => table.land(&abroad).units = most,
        Action::Launch => table.erect(Building::LaunchPad, &home),
        _ => {}
    }
    table
}

fn purse(table: &Table, resource: Resource) -> u32 {
    match resource {
        Resource::Units => table.state.units(ME) + table.state.turn.pool,
        Resource::Pp => table.state[ME].pp,
        Resource::Tp => table.state[ME].tp,
    }
}

impl Table {
    /// Makes one exchange by land in which one side rolls only sixes and the other only ones. Returns the units lost.
    fn rig(&mut self, from: &str, to: &str, attacker_wins: bool) -> [u32; 2] {
        let text = format!("attack {from} {to}");
        self.state.phase = Phase::Attack;
        let (before, [attack, defence]) = (self.units([from, to]), self.dice(&text));
        self.play(&text);
        if let Some(Due::Dice(order)) = self.state.due {
            let (own, theirs) = if attacker_wins { (6, 1) } else { (1, 6) };
            let faces = (0..).map(|die| if (attack..attack + defence).contains(&die) { theirs } else { own });
            let (mut faces, mut dice) = (faces, String::from("dice"));
            let roll = || faces.next().inspect(|face| dice += &format!(" {face}"));
            self.at().battle(order).fight(roll, |_, _, _| {});
            self.play(&dice);
        }
        let after = self.units([from, to]);
        [0, 1].map(|side| before[side].saturating_sub(after[side]))
    }
}

fn assert_guard(guard: Guard, mut before: Table, mut after: Table) {
    let (home, abroad) = before.border(false);
    for table in [&mut before, &mut after] {
        table.state.mover = FOE;
        table.state.phase = Phase::Attack;
        table.lay(&format!(
            "1 {abroad} 9, 0 {home} {}",
            if matches!(guard, Guard::Revenge | Guard::Ward) { 1 } else { 9 }
        ));
    }
    let attack = format!("attack {abroad} {home}");
    match guard {
        Guard::Die => assert_eq!(after.dice(&attack)[1], before.dice(&attack)[1] + 1),
        Guard::Sting => assert_eq!(after.clone().rig(&abroad, &home, true)[0], 1),
        Guard::Block => assert_eq!(after.clone().rig(&abroad, &home, true), [0, 0]),
        Guard::Revenge => {
            assert_eq!(after.clone().rig(&abroad, &home, true)[0], before.rig(&abroad, &home, true)[0] + 1)
        }
        Guard::Ward => {
            [&mut before, &mut after].into_iter().for_each(|table| table.play(&format!("influence {home}")));
            assert_eq!([before.land(&home).owner, after.land(&home).owner], [Some(FOE), Some(ME)]);
        }
    }
    if guard != Guard::Ward {
        after.rig(&abroad, &home, true);
    }
    assert!(after.state[ME].guards.is_empty(), "a guard fires once");
}

fn assert_charge(charge: Charge, mut before: Table, mut after: Table) {
    let (home, abroad) = before.border(false);
    let attack = format!("attack {home} {abroad}");
    match charge {
        Charge::Die => assert_eq!(after.dice(&attack)[0], before.dice(&attack)[0] + 1),
        Charge::Soften => assert_eq!(after.clone().rig(&home, &abroad, false)[1], 1),
        Charge::Shield => {
            assert_eq!([before.rig(&home, &abroad, false), after.clone().rig(&home, &abroad, false)], [[2, 0], [0, 0]])
        }
        Charge::Reach => {
            let board = &after.game.board;
            let is_far = |mv: &Move| matches!(*mv, Move::Attack(from, to) if board.distance(from, to) == 2);
            assert!(after.moves().iter().any(is_far) && !before.moves().iter().any(is_far));
        }
    }
    after.rig(&home, &abroad, false);
    assert!(after.state.turn.charges.is_empty(), "a charge lasts for one exchange");
}

/// The abilities that wait for a capture.
fn assert_on_capture(action: Action, before: Table, after: Table) {
    let (home, abroad) = before.border(false);
    let [before, after] = [before, after].map(|mut table| {
        table.land(&abroad).units = 1;
        table.rig(&home, &abroad, true);
        table.play("occupy 3");
        let taken = table.units([&abroad])[0];
        table.lay(&format!("1 {abroad} 5"));
        (taken, table.dice(&format!("attack {home} {abroad}"))[0])
    });
    let gains = if let Action::Advance { n } = action { (n, 0) } else { (0, 1) };
    assert_eq!(after, (before.0 + gains.0, before.1 + gains.1));
}

fn assert_aimed(action: Action, before: &Table, after: &Table, target: usize) {
    let (was, is) = (before.state.lands[target], after.state.lands[target]);
    match action {
        Action::Place { n, on } => {
            assert_eq!(is.units, was.units + n);
            assert!(match on {
                None => was.owner == Some(ME),
                Some(Site::Border) => before.game.board.neighbours(target).any(|near| !before.state.owns(ME, near)),
                Some(Site::Production) => was.buildings.has(Building::Camp),
                Some(Site::Moon) => before.game.board.on_moon[target],
            });
        }
        Action::Stabilise => assert_eq!((is.stability, is.units), (100, was.units + 1)),
        Action::Strike { n, range, .. } => {
            assert_eq!((is.units, is.owner), (was.units - n, Some(FOE)));
            assert!(range.is_none_or(|range| before.at().is_near(ME, target, range)));
        }
        Action::Steal { n } => assert_eq!([after.state[ME].pp, after.state[FOE].pp], [100 + n, 100 - n]),
        Action::Seize { most } => {
            assert_eq!((is.owner, is.units, is.stability), (Some(ME), 1, was.stability - 20));
            assert!(most.map_or(was.owner.is_none(), |most| was.units <= most));
        }
        Action::Bomb => assert_eq!((is.owner, is.units, is.stability), (None, 1, 0)),
        _ => panic!("{action:?} takes no target"),
    }
}

fn assert_use(ability: &Ability, before: &Table, aim: Aim, after: Table) {
    let seen = |table: &Table| table.view(ME).territories.iter().filter(|territory| territory.units.is_some()).count();
    match (ability.action, aim) {
        (action, Aim::At(target)) => assert_aimed(action, before, &after, target),
        (Action::March { most, .. }, Aim::Along(route)) => {
            assert_eq!(after.state.lands[route.to].units, 9 + route.n);
            assert!([1, most.unwrap_or(8).min(8)].contains(&route.n));
            assert_eq!(after.state.turn.fortifies_left, before.state.turn.fortifies_left);
        }
        (Action::Gain { n, of, per }, _) => {
            assert!(matches!(per, None | Some(Per::Region)), "the stage has one region");
            assert_eq!(purse(&after, of), purse(before, of) + n);
        }
        (Action::Discount { n }, _) => {
            let price = |table: &Table| table.view(ME).me.unwrap().tech.last().unwrap().price;
            assert_eq!(price(&after), price(before) - n);
        }
        (Action::Guard { guard }, _) => assert_guard(guard, before.clone(), after),
        (Action::Charge { charge }, _) => assert_charge(charge, before.clone(), after),
        (Action::Blitz | Action::Advance { .. }, _) => assert_on_capture(ability.action, before.clone(), after),
        (Action::Reveal { range }, _) => {
            let in_range =
                before.game.board.territories().filter(|&at| before.at().is_near(ME, at, range.unwrap_or(99)));
            assert!(seen(&after) == in_range.count() && seen(&after) > seen(before));
        }
        (Action::Launch, _) => assert!(after.at().moon_access(ME).station && !before.at().moon_access(ME).station),
        (action, aim) => panic!("{action:?} is not used on {aim:?}"),
    }
}

#[test]
fn every_ability_does_what_it_says_for_its_price_once_a_turn() {
    for era in content::eras() {
        for ability in era.abilities() {
            println!("{} {}", era.id, ability.id);
            let mut before = armed(era, ability);
            // Reach is only for targets in sight.
            before.game.settings.fog = !matches!(ability.action, Action::Charge { .. });
            let uses: Vec<_> =
                before.moves().into_iter().filter(|mv| matches!(mv, Move::Use(id, _) if *id == ability.id)).collect();
            assert!(!uses.is_empty(), "it cannot be used");
            for mv in uses {
                let Move::Use(_, aim) = mv else { continue };
                let mut after = before.clone();
                after.make(mv);
                assert_eq!(after.refusal(&after.game.move_text(&mv)), "ability_spent");
                if let Some(price) = ability.price {
                    let seized = u32::from(price.of == Resource::Units);
                    assert_eq!(purse(&after, price.of), purse(&before, price.of) - price.n + seized);
                }
                let mut later = after.clone().during(Phase::Fortify);
                later.play("end");
                assert_eq!(later.state[ME].spent.is_empty(), !matches!(ability.action, Action::Bomb | Action::Launch));
                assert_use(ability, &before, aim, after);
            }
        }
    }
}

#[test]
fn an_ability_that_needs_an_option_which_is_off_places_one_unit() {
    let mut table = Table::new(2, json!({"factions": true}), "0 shu 1").during(Phase::Draft);
    table.state[ME].faction = table.game.era.faction("han");
    table.play("use imperial_academy shu");
    assert_eq!((table.units(["shu"]), table.state[ME].tp), ([2], 0));
}

#[test]
fn a_march_needs_a_path_unless_it_is_an_airlift() {
    let refusal = |era: &str, faction: &str, ability: &str| {
        let mut table = Table::new(2, json!({"era": era}), "0 shu 3, 0 gallia 1").during(Phase::Fortify);
        table.state[ME].faction = table.game.era.faction(faction);
        table.refusal(&format!("use {ability} shu gallia 2"))
    };
    assert_eq!(refusal("ancient", "carthage", "alpine_crossing"), "no_path");
    assert_eq!(refusal("coldwar", "soviet_union", "airborne_troops"), "");
}

#[test]
fn a_guard_that_has_not_fired_ends_at_its_owners_next_turn() {
    let mut table = Table::plain("ancient", "0 shu 1").during(Phase::Draft);
    table.state[ME].faction = table.game.era.faction("parthia");
    table.play("use parting_shot");
    table.upkeep();
    assert!(table.state[ME].guards.is_empty());
}

#[test]
fn the_bomb_can_eliminate_and_destroys_even_the_wonder() {
    let mut table = Table::new(3, json!({"era": "ww2", "tech": true}), "0 gallia 1, 1 shu 30");
    table.state[ME].nodes = 1 << table.game.era.node("atom_bomb").unwrap();
    table.erect(Building::Wonder, "shu");
    table.give(FOE, &[0]);
    table.play("use the_bomb shu");
    assert!(table.land("shu").buildings.is_empty());
    assert_eq!((table.state[FOE].out, table.state[ME].cards.len()), (Some(1), 1));
}
