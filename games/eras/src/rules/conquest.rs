//! Changes of ownership: capture, the move-in, and elimination.

use parlor_rules::{Seat, Sink};

use super::Run;
use crate::battle::{ATTACKER, MOST_BASE_DICE};
use crate::notation::Route;
use crate::wire::{Building, Cause, Event, Guard, Means, Occupation, Phase, Territory};

const CAPTURED_STABILITY: u32 = 30;

impl<S: Sink<Event>> Run<'_, S> {
    /// Takes a territory that has lost its last defender, with the fewest units that may move in.
    pub(super) fn conquer(&mut self, from: Territory, to: Territory) {
        if self.fire_guard(Guard::Revenge, to) && self.at().spare(from) > 1 {
            self.change_units(Cause::Ability, &[(from, -1)]);
        }
        let max = self.at().spare(from);
        let min = max.min(MOST_BASE_DICE[ATTACKER]);
        let land = &mut self.state.lands[to];
        land.buildings.keep_only(Building::Wonder);
        if self.game.settings.stability {
            land.stability = CAPTURED_STABILITY;
            land.population = land.population.div_ceil(2).max(1);
        }
        let loser = self.take(to, Means::Battle, Some(from));
        self.move_units(Route { from, to, n: min });
        let advance = std::mem::take(&mut self.state.turn.advance);
        self.change_units(Cause::Ability, &[(to, advance as i32)]);
        if let Some(blitz) = &mut self.state.turn.blitz {
            blitz.from.get_or_insert(from);
        }

        self.settle_loss(loser, Some(self.state.mover));
        if self.state.phase == Phase::Over {
            return;
        }
        if min < max {
            self.state.turn.occupation = Some(Occupation { from, to, min, max });
            self.state.phase = Phase::Occupy;
        }
        self.earn_card();
    }

    pub(super) fn occupy(&mut self, units: u32) {
        let Occupation { from, to, min, .. } = self.state.turn.occupation.take().expect("a move-in is due");
        self.state.phase = Phase::Attack;
        self.move_units(Route { from, to, n: units - min });
    }

    /// Makes a territory the mover's without dice, with 1 unit.
    pub(super) fn annex(&mut self, territory: Territory, by: Means) {
        self.state.lands[territory].units = 1;
        let loser = self.take(territory, by, None);
        self.settle_loss(loser, Some(self.state.mover));
    }

    /// Returns the former owner.
    fn take(&mut self, territory: Territory, by: Means, from: Option<Territory>) -> Option<Seat> {
        let (seat, land) = (self.state.mover, &mut self.state.lands[territory]);
        let loser = land.owner.replace(seat);
        land.fleets = 0;
        self.events.public(|| Event::Captured { seat, territory, loser, by, from });
        loser
    }

    /// Makes a territory unowned. `by` gets the cards of an owner who has no other.
    pub(super) fn free(&mut self, territory: Territory, cause: Cause, by: Option<Seat>) {
        let loser = self.state.lands[territory].owner.take();
        self.events.public(|| Event::Freed { territory, loser, cause });
        self.settle_loss(loser, by);
    }

    fn settle_loss(&mut self, loser: Option<Seat>, by: Option<Seat>) {
        if let Some(loser) = loser.filter(|&loser| self.state.owned(loser).next().is_none()) {
            self.eliminate(loser, by, false);
        }
        self.check_victory();
    }

    pub(super) fn eliminate(&mut self, seat: Seat, by: Option<Seat>, resigned: bool) {
        let already_out = self.state.players.len() - self.state.living().count();
        let player = &mut self.state[seat];
        player.out = Some(already_out as u32 + 1);
        player.guards.clear();
        player.modifiers.clear();
        let hand = std::mem::take(&mut player.cards);
        let cards = hand.len();
        match by {
            Some(heir) => self.state[heir].cards.extend(hand),
            None => self.state.discards.extend(hand),
        }
        self.state.truces.retain(|truce| !truce.seats.contains(&seat));
        self.events.public(|| Event::Eliminated { seat, by, resigned, cards });
    }
}
