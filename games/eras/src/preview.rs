//! The odds and the dice of an attack, before it is made.

use std::collections::BTreeMap;

use crate::battle::{ATTACKER, Battle, DEFENDER, Extent, Forces, Reroll, WEAK};
use crate::odds;
use crate::rules::{Position, Span};
use crate::state::Attack;
use crate::wire::{BuildingLine, Dice, EraRule, Losses, Passive, Preview, Share};

impl Position<'_> {
    pub fn preview(self, attack: Attack) -> Preview {
        let battle = self.battle(attack);
        let at_sea = battle.extent == Extent::SeaFight;
        let counted = |forces: &Forces| if at_sea { forces.fleets } else { forces.units };
        let lost =
            |forces: &Forces| [ATTACKER, DEFENDER].map(|side| counted(&battle.start)[side] - counted(forces)[side]);

        let endings = odds::endings(&battle);
        let mean = |of: &dyn Fn(&Forces) -> u32| {
            endings.iter().fold(0.0, |sum, (forces, chance)| sum + chance * f64::from(of(forces)))
        };
        let mut first_exchange = BTreeMap::new();
        let once = Battle { extent: if at_sea { Extent::SeaFight } else { Extent::Exchange }, ..battle };
        for (forces, chance) in odds::endings(&once) {
            *first_exchange.entry(lost(&forces)).or_insert(0.0) += chance;
        }

        let [attack_dice, defence_dice] = if at_sea {
            battle.step(battle.start).throw.dice.map(|base| Dice { base, bonuses: Vec::new(), total: base })
        } else {
            self.dice_on_land(attack, &battle)
        };
        let sea_lanes = self.game.under(EraRule::SeaLanes) && self.is_over_sea(attack.from, attack.to);
        let walled = self.building_on(attack.to, BuildingLine::Defence).is_some();
        Preview {
            win: if at_sea {
                mean(&|forces| (forces.fleets[DEFENDER] == 0).into())
            } else {
                odds::win_chance(&endings)
            },
            expected_losses: [ATTACKER, DEFENDER].map(|side| mean(&|forces| lost(forces)[side])),
            first_exchange: first_exchange
                .into_iter()
                .map(|([attacker, defender], chance)| Losses { attacker, defender, chance })
                .collect(),
            attack: attack_dice,
            defence: defence_dice,
            rule: self.game.era.rule.filter(|_| !at_sea && (sea_lanes || battle.terms.reroll != Reroll::None)),
            charges: self.state.turn.charges.iter().filter(|_| !at_sea).map(|charge| charge.kind).collect(),
            guards: if at_sea { Vec::new() } else { self.guards_at(attack.to) },
            walls_ignored: !at_sea && walled && self.has(self.mover(), &Passive::IgnoreWalls),
            fleets: battle.needs_fleets.then_some(battle.start.fleets),
        }
    }

    /// The dice of the first exchange on land that is not void.
    fn dice_on_land(self, Attack { from, to, .. }: Attack, battle: &Battle) -> [Dice; 2] {
        let mut ashore = Battle { needs_fleets: false, ..*battle };
        ashore.start.landed = battle.opening.block;
        let step = ashore.step(ashore.start);
        let (units, rolls) = (step.forces.units, step.throw.pairs() > 0);
        let base = if rolls { battle.terms.base_dice(units) } else { [0; 2] };
        let mut dice = [ATTACKER, DEFENDER].map(|side| Dice {
            base: base[side],
            bonuses: Vec::new(),
            total: step.throw.dice[side],
        });
        let mut add = |side: usize, span: Span, share: Share| {
            let counts = match span {
                Span::Always => true,
                Span::WhileWeak => units[DEFENDER] <= WEAK,
                Span::Opening => !battle.opening.block,
            };
            dice[side].bonuses.extend((rolls && counts).then_some(share));
        };
        self.lasting_bonuses(self.mover(), to, self.is_over_sea(from, to), &mut add);
        self.opening_bonuses(from, to, &mut add);
        dice
    }
}
