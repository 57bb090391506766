use serde_json::json;

use super::{FOE, ME, Table};
use crate::battle::{Battle, Extent, Reroll, Terms, Throw};
use crate::odds::{self, outcomes};
use crate::wire::{Armed, Building, Charge, Guard, Phase};

/// From J. A. Osborne, "Markov chains for the RISK board game revisited", Mathematics Magazine 76 (2003).
const PUBLISHED: [(u32, u32, f64); 7] =
    [(1, 1, 0.417), (2, 1, 0.754), (3, 2, 0.656), (3, 3, 0.470), (5, 5, 0.506), (5, 10, 0.118), (10, 10, 0.568)];

#[test]
fn plain_odds_are_the_published_ones() {
    for (attackers, defenders, chance) in PUBLISHED {
        assert!((odds::plain(attackers, defenders) - chance).abs() < 0.0005, "{attackers} against {defenders}");
    }
}

/// Asserts that a move takes its target as often as this, within four standard errors.
fn assert_wins(table: &Table, text: &str, target: &str, chance: f64) {
    const FIGHTS: u64 = 3000;
    let wins = (0..FIGHTS).filter(|&seed| {
        let mut table = table.clone();
        table.play(text);
        table.settle(seed);
        table.land(target).owner == Some(ME)
    });
    let share = wins.count() as f64 / FIGHTS as f64;
    assert!((share - chance).abs() < 4.0 * (chance * (1.0 - chance) / FIGHTS as f64).sqrt(), "{share} is not {chance}");
}

#[test]
fn the_games_own_dice_give_the_published_odds() {
    for (attackers, defenders, chance) in PUBLISHED {
        let table = Table::plain("medieval", &format!("0 france {}, 1 germany {defenders}", attackers + 1));
        assert_wins(&table, "assault france germany 1", "germany", chance);
    }
}

#[test]
fn a_preview_gives_the_odds_with_rerolls_walls_fleets_charges_and_guards() {
    for era in ["ancient", "acw", "discovery"] {
        let options = json!({"era": era, "economy": true, "naval": true});
        let mut table = Table::new(2, options, "0 gallia 12, 1 britannia 4").during(Phase::Attack);
        (table.land("gallia").fleets, table.land("britannia").fleets) = (7, 2);
        table.erect(Building::Palisade, "britannia");
        table.state.turn.charges.push(Armed { ability: "", kind: Charge::Shield });
        table.state[FOE].guards.push(Armed { ability: "", kind: Guard::Die });
        let text = "assault gallia britannia 5";
        let preview = table.preview(text);
        assert!((preview.first_exchange.iter().map(|losses| losses.chance).sum::<f64>() - 1.0).abs() < 1e-12);
        assert_wins(&table, text, "britannia", preview.win);
    }
}

#[test]
fn the_chances_of_a_throw_are_those_of_counting_every_roll() {
    for (reroll, dice) in
        [(Reroll::None, [4, 3]), (Reroll::Lowest, [3, 2]), (Reroll::Lowest, [2, 3]), (Reroll::Ties, [3, 2])]
    {
        let terms = Terms { bonus: [dice[0] - 3, dice[1] - 2], reroll, ..Terms::PLAIN };
        let battle = Battle { extent: Extent::Exchange, ..Battle::on_land(terms, [9, 9]) };
        let mut counted = [0.0; 8];
        let rolls = 6_u32.pow(7);
        for mut roll in 0..rolls {
            let die = || {
                let face = roll % 6 + 1;
                roll /= 6;
                Some(face as u8)
            };
            battle.fight(die, |_, wins, _| counted[wins as usize] += 1.0 / f64::from(rolls));
        }
        for &(wins, chance) in outcomes(Throw { dice: dice.map(|count| count as u32), reroll }) {
            assert!((counted[wins as usize] - chance).abs() < 1e-9, "{reroll:?} {dice:?} {wins:b}");
        }
    }
}

#[test]
fn the_bots_table_agrees_with_the_exact_odds() {
    let terms = Terms { bonus: [1, 2], weak_bonus: [1, 0], reroll: Reroll::Ties, ..Terms::PLAIN };
    let exact = odds::win_chance(&odds::endings(&Battle::on_land(terms, [14, 9])));
    assert!((f64::from(odds::Table::of(terms).get(14, 9).win) - exact).abs() < 1e-5);
}
