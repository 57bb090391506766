//! The odds of an attack.

use serde::Serialize;
use ts_rs::TS;

use super::{Charge, EraRule, Guard, Share};

/// The exact odds of `attack`, `assault` or `engage`; other moves have no preview. For `engage`, units are fleets.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Preview {
    /// The chance that the target falls to this very move, from 0 to 1.
    pub win: f64,
    /// The units that the attacker and the defender can expect to lose by this move.
    pub expected_losses: [f64; 2],
    /// Every way in which the first exchange can go.
    pub first_exchange: Vec<Losses>,
    /// The dice of the first exchange.
    pub attack: Dice,
    pub defence: Dice,
    /// The era rule, if it bears on these dice.
    pub rule: Option<EraRule>,
    /// The attacker's charges and the defender's guards that will fire.
    pub charges: Vec<Charge>,
    pub guards: Vec<Guard>,
    /// Whether the attacker ignores a wall that stands there.
    pub walls_ignored: bool,
    /// The fleets of the attacker and the defender, if the attack needs fleets.
    pub fleets: Option<[u32; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Losses {
    pub attacker: u32,
    pub defender: u32,
    pub chance: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Dice {
    pub base: u32,
    pub bonuses: Vec<Share>,
    pub total: u32,
}
