//! Judges the position after each turn: by a net, or without one by rules of thumb.

use arrayvec::ArrayVec;
use parlor_learning::{Feature, Net, Sum, sigmoid};

use super::evaluation;
use super::features::Setting;
use super::turn::Turn;
use crate::MOST_SEATS;
use crate::notation::Move;
use crate::state::{Phase, State};

/// Each seat's chance of winning.
pub type Chances = [f32; MOST_SEATS];

#[derive(Clone, Copy)]
pub struct Judge<'a>(pub Option<&'a Net>);

impl Judge<'_> {
    /// The mover's chance of winning after each turn, before any card that it turns up is seen.
    pub fn weigh(self, state: &State, turns: &[Turn], mut each: impl FnMut(Turn, f32)) {
        let seat = state.mover.index();
        // A turn that only moves tokens changes nothing of this setting, so the others are reckoned from it too.
        let mut idle = *state;
        idle.mover = state.mover.plus(1, state.seats);
        let shared = self.0.map(|net| {
            let setting = Setting::of(&idle, seat);
            (net, net.sum(&Sum::ZERO, &setting.features, &[]), setting)
        });
        let quiet = !state.final_round && state.suitors().len() == 0;
        let player = state.player();
        for &turn in turns {
            let chance = match (&shared, turn.mv) {
                (Some((net, sum, setting)), Move::Take(taken)) if quiet => {
                    let (tokens, bank) = (player.tokens + taken - turn.returned, state.bank + turn.returned - taken);
                    sigmoid(net.value(sum, &setting.purse(player.score, tokens, bank)))
                }
                _ => {
                    let mut after = *state;
                    turn.play(&mut after);
                    match &shared {
                        Some((net, sum, setting)) if after.phase != Phase::Over => {
                            by_difference(net, sum, setting, &after, seat)
                        }
                        _ => evaluation::chances(&after)[seat],
                    }
                }
            };
            each(turn, chance);
        }
    }

    pub fn chances(self, state: &State) -> Chances {
        let Some(net) = self.0.filter(|_| state.phase != Phase::Over) else { return evaluation::chances(state) };
        let mut chances = [0.0; MOST_SEATS];
        for (seat, chance) in chances[..state.seats.into()].iter_mut().enumerate() {
            *chance = sigmoid(net.value(&Sum::ZERO, &describe(state, seat)));
        }
        let total: f32 = chances.iter().sum();
        chances.map(|chance| chance / total)
    }
}

pub fn describe(state: &State, seat: usize) -> ArrayVec<Feature, 288> {
    let (setting, player) = (Setting::of(state, seat), &state.players[seat]);
    let purse = setting.purse(player.score, player.tokens, state.bank);
    let (mut all, mut count) = ([0; 288], 0);
    for &feature in &setting.features {
        all[count] = feature;
        count += usize::from(feature != 0);
    }
    let mut all = ArrayVec::from(all);
    all.truncate(count);
    all.try_extend_from_slice(&purse).expect("there is room for a purse");
    all
}

fn by_difference(net: &Net, sum: &Sum, from: &Setting, state: &State, seat: usize) -> f32 {
    let (setting, player) = (Setting::of(state, seat), &state.players[seat]);
    let (mut with, mut without, mut added, mut taken) = ([0; 256], [0; 256], 0, 0);
    for (&new, &old) in setting.features.iter().zip(&from.features) {
        (with[added], without[taken]) = (new, old);
        added += usize::from((new != old) & (new != 0));
        taken += usize::from((new != old) & (old != 0));
    }
    let sum = net.sum(sum, &with[..added], &without[..taken]);
    sigmoid(net.value(&sum, &setting.purse(player.score, player.tokens, state.bank)))
}
