//! The course of a turn, and what cuts one short.

use parlor_rules::{Seat, Sink};

use super::{Run, total};
use crate::state::Due;
use crate::wire::{EndReason, Event, Phase, Turn};

impl<S: Sink<Event>> Run<'_, S> {
    /// The upkeep, as far as stability.
    pub(super) fn begin_turn(&mut self) {
        let (seat, round) = (self.state.mover, self.state.round);
        self.state.phase = Phase::Draft;
        self.events.public(|| Event::TurnBegan { seat, round });

        let income = self.at().income(seat);
        let (units, pp, tp) = (total(&income.units), total(&income.pp), total(&income.tp));
        self.state.turn = Turn { pool: units, pool_sources: income.units, ..Turn::default() };
        let player = self.state.moving_player();
        player.pp += pp;
        player.tp += tp;
        player.guards.clear();
        player.influence_wait = player.influence_wait.saturating_sub(1);
        self.state.turn.fortifies_left = self.at().fortify_moves(seat);
        self.launch_fleets();
        self.events.emit(self.at().insiders(&[seat]), || Event::Collected { seat, units, pp, tp });

        if self.game.settings.stability {
            self.state.due = Some(Due::Stability);
        } else {
            self.finish_upkeep();
        }
    }

    pub(super) fn finish_upkeep(&mut self) {
        self.state.moving_player().modifiers.retain_mut(|modifier| {
            modifier.turns -= 1;
            modifier.turns > 0
        });
        if self.at().is_event_due() {
            self.state.due = Some(Due::Event);
        }
    }

    pub(super) fn end_phase(&mut self) {
        let seat = self.state.mover;
        let phase = match self.state.phase {
            Phase::Draft => {
                self.place_the_rest();
                Phase::Attack
            }
            Phase::Attack => {
                self.state.turn.fortifies_left = self.at().fortify_moves(seat);
                Phase::Fortify
            }
            _ => return self.pass_turn(),
        };
        self.state.phase = phase;
        self.events.public(|| Event::PhaseBegan { seat, phase });
    }

    pub(super) fn pass_turn(&mut self) {
        let seat = self.state.mover;
        let for_good = self.at().abilities(seat).filter(|ability| ability.spent && ability.action.once_a_game());
        self.state[seat].spent = for_good.map(|ability| ability.id).collect();
        self.state.lands.iter_mut().for_each(|land| land.placed = 0);
        self.state.rolls = 0;

        let later = self.state.living().find(|&other| other > seat);
        if later.is_none() {
            if self.game.settings.round_limit == Some(self.state.round) {
                return self.end_game(None, EndReason::RoundLimit);
            }
            self.state.round += 1;
            let round = self.state.round;
            self.state.truces.retain(|truce| truce.until >= round);
        }
        let first = self.state.living().next();
        self.state.mover = later.or(first).expect("the game is over before all are out");
        self.begin_turn();
    }

    pub fn time_out(&mut self) {
        let seat = self.state.mover;
        self.events.public(|| Event::TimedOut { seat });
        if self.state.phase == Phase::Event {
            self.choose(0);
        }
        if self.state.phase == Phase::Draft {
            self.place_the_rest();
        }
        // A move-in that is due has its smallest number in place already.
        if self.state.phase != Phase::Over {
            self.pass_turn();
        }
    }

    pub fn resign(&mut self, seat: Seat) {
        for land in self.state.lands.iter_mut().filter(|land| land.owner == Some(seat)) {
            land.owner = None;
            land.units = (land.units / 2).max(1);
        }
        self.eliminate(seat, None, true);
        self.check_victory();
        if seat == self.state.mover && self.state.phase != Phase::Over {
            self.pass_turn();
        }
    }
}
