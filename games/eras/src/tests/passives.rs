//! Every faction, node and wonder changes what can be measured at the table by just what its data says.

use std::collections::BTreeSet;

use super::{FOE, ME, Table, all_on};
use crate::content;
use crate::notation::Move;
use crate::wire::{Building, Condition, Era, EraRule, MoonPart, Passive, Per, Phase};

/// An era's rules, with every switch on, on the ancient map or, to have a Moon, its own. Seat 0 is to draft.
pub(super) fn stage(era: &Era) -> Table {
    let mut options = all_on(if era.rule == Some(EraRule::Orbit) { &era.id } else { "ancient" });
    options["era"] = era.id.clone().into();
    let mut table = Table::new(2, options, "").during(Phase::Draft);
    let board = table.game.board.clone();
    for (territory, land) in table.state.lands.iter_mut().enumerate() {
        let is_mine = board.region_of[territory] == 0 || territory + 1 == board.size();
        (land.owner, land.units) = (Some(if is_mine { ME } else { FOE }), if is_mine { 9 } else { 5 });
        land.stability = 60;
    }
    (table.state[ME].pp, table.state[ME].tp, table.state[FOE].pp) = (100, 100, 100);
    table
}

impl Table {
    /// The ids of a territory of seat 0 and of a foreign one, linked by land or by sea.
    pub(super) fn border(&self, by_sea: bool) -> (String, String) {
        let (at, board) = (self.at(), &self.game.board);
        let mut pairs = self.state.owned(ME).flat_map(|from| board.neighbours(from).map(move |to| (from, to)));
        let fits = |&(from, to): &(usize, usize)| {
            !self.state.owns(ME, to) && at.is_over_sea(from, to) == by_sea && !board.on_moon[from] && !board.on_moon[to]
        };
        let (from, to) = pairs.find(fits).unwrap();
        (board.ids[from].clone(), board.ids[to].clone())
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Measures {
    /// Dice by land, by sea, and against a weak target.
    attack: [i32; 3],
    defence: [i32; 3],
    /// The attack dice that a second and a third attacker add.
    dice_from_numbers: i32,
    dice_of_a_fortress: i32,
    /// Units, PP and TP.
    income: [i32; 3],
    recovery: i32,
    fortifies: i32,
    /// Range and cost.
    influence: Option<[i32; 2]>,
    price_of_last_node: u32,
    buildings: BTreeSet<Building>,
    abilities: BTreeSet<String>,
    /// Access, science and station.
    moon: Option<[bool; 3]>,
}

/// The dice of an attack by seat 0 or, `reversed`, on it.
fn dice(table: &Table, by_sea: bool, reversed: bool, units: [u32; 2], wall: Option<Building>) -> [i32; 2] {
    let mut table = table.clone().during(Phase::Attack);
    let (mut from, mut to) = table.border(by_sea);
    if reversed {
        (from, to, table.state.mover) = (to, from, FOE);
    }
    (table.land(&from).units, table.land(&from).fleets, table.land(&to).units) = (units[0], 1, units[1]);
    wall.into_iter().for_each(|wall| table.erect(wall, &to));
    table.dice(&format!("attack {from} {to}")).map(|count| count as i32)
}

fn measure(table: &Table) -> Measures {
    let cases = [(false, 5), (true, 5), (false, 2)];
    let on_land = |attackers, wall| dice(table, false, false, [attackers, 5], wall);
    let mut next = table.clone();
    (next.state[ME].pp, next.state[ME].tp) = (0, 0);
    next.upkeep();
    next.play("stability");
    let view = table.view(ME);
    let (player, me) = (&view.players[0], view.me.as_ref().unwrap());
    Measures {
        attack: cases.map(|(by_sea, defenders)| dice(table, by_sea, false, [9, defenders], None)[0]),
        defence: cases.map(|(by_sea, defenders)| dice(table, by_sea, true, [9, defenders], None)[1]),
        dice_from_numbers: on_land(4, None)[0] - on_land(2, None)[0],
        dice_of_a_fortress: on_land(9, Some(Building::Fortress))[1] - on_land(9, None)[1],
        income: [next.state.turn.pool, next.state[ME].pp, next.state[ME].tp].map(|amount| amount as i32),
        recovery: next.state.lands[0].stability as i32,
        fortifies: next.state.turn.fortifies_left as i32,
        influence: player.influence.map(|influence| [influence.range as i32, influence.cost as i32]),
        price_of_last_node: me.tech.last().unwrap().price,
        buildings: me.buildings.iter().copied().collect(),
        abilities: player.abilities.iter().map(|ability| ability.id.into()).collect(),
        moon: player.moon.map(|moon| [moon.access, moon.science, moon.station]),
    }
}

/// What the rules say that a passive does.
fn apply(measures: &mut Measures, passive: &Passive, table: &Table) {
    let owned = || table.state.owned(ME);
    let times = |per| match per {
        None | Some(Per::Region) => 1,
        Some(Per::Territory) => owned().count() as i32,
        Some(Per::Coast) => owned().filter(|&territory| table.game.board.coastal[territory]).count() as i32,
    };
    let add = |dice: &mut [i32; 3], n, when| match when {
        None => dice.iter_mut().for_each(|count| *count += n),
        Some(Condition::OverSea) => dice[1] += n,
        Some(Condition::WeakTarget) => dice[2] += n,
    };
    match *passive {
        Passive::AttackDice { n, when } => add(&mut measures.attack, n, when),
        Passive::DefenceDice { n, when } => add(&mut measures.defence, n, when),
        Passive::Reinforce { n, per } => measures.income[0] += n * times(per),
        Passive::PpIncome { n, per } => measures.income[1] += n * times(per),
        Passive::TpIncome { n, per } => measures.income[2] += n * times(per),
        Passive::StabilityRecovery { n } => measures.recovery += n,
        Passive::FortifyMoves { n } => measures.fortifies += n,
        Passive::IgnoreWalls => measures.dice_of_a_fortress = 0,
        Passive::FullDice => measures.dice_from_numbers = 0,
        Passive::SeaDice { n } => measures.attack[1] += n - 2,
        Passive::InfluenceRange { n } => measures.influence.as_mut().unwrap()[0] += n,
        Passive::InfluenceCost { n } => measures.influence.as_mut().unwrap()[1] += n,
        Passive::TechCost { percent } => {
            measures.price_of_last_node = (measures.price_of_last_node * percent).div_ceil(100)
        }
        Passive::UnlockBuilding { building } => drop(measures.buildings.insert(building)),
        Passive::UnlockAbility { ref ability } => drop(measures.abilities.insert(ability.id.clone())),
        Passive::MoonAccess { part } => {
            let parts = [MoonPart::Whole, MoonPart::Science, MoonPart::Station];
            measures.moon.as_mut().unwrap()[parts.iter().position(|&known| known == part).unwrap()] = true;
        }
    }
}

fn assert_effects(name: &str, mut table: Table, passives: &[Passive], gain: impl FnOnce(&mut Table)) {
    let mut expected = measure(&table);
    for passive in passives {
        let before = expected.clone();
        apply(&mut expected, passive, &table);
        assert_ne!(expected, before, "{name}: {passive:?} would change nothing");
    }
    gain(&mut table);
    assert_eq!(measure(&table), expected, "{name}");
}

#[test]
fn every_faction_has_its_passives_and_its_ability() {
    for era in content::eras() {
        for (index, faction) in era.factions.iter().enumerate() {
            let passives =
                [&faction.passives[..], &[Passive::UnlockAbility { ability: faction.ability.clone() }]].concat();
            assert_effects(&faction.id, stage(era), &passives, |table| table.state[ME].faction = Some(index));
        }
    }
}

#[test]
fn every_node_has_its_cost_and_its_effects() {
    for era in content::eras() {
        for (index, node) in era.nodes.iter().enumerate() {
            let mut table = stage(era);
            table.state[ME].nodes = node.needs.as_ref().map_or(0, |id| 1 << era.node(id).unwrap());
            assert_effects(&node.id, table, &node.effects, |table| {
                table.make(Move::Research(index));
                assert_eq!(table.state[ME].tp, 100 - node.cost);
            });
        }
    }
}

#[test]
fn every_wonder_has_its_cost_and_its_effects() {
    for era in content::eras() {
        assert_effects(&era.wonder.name.en, stage(era), &era.wonder.effects, |table| {
            table.make(Move::Build(Building::Wonder, 0));
            assert_eq!(table.state[ME].pp, 100 - era.wonder.cost);
        });
    }
}
