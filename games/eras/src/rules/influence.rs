//! Taking a territory without dice: the era rule, and abilities that seize.

use parlor_rules::{Seat, Sink};

use super::{Position, Run};
use crate::fault::{Allowed, Fault, require};
use crate::wire::{Cause, EraRule, Event, Guard, Influence, Means, Passive, Phase, Territory};

const MOST_DEFENDERS: u32 = 3;
const COST: u32 = 3;
const WAIT: u32 = 3;
const STABILITY_LOST: u32 = 20;

impl<'a> Position<'a> {
    pub fn influence(self, seat: Seat) -> Influence {
        let range = self.sum(seat, |passive| if let Passive::InfluenceRange { n } = *passive { n } else { 0 });
        let cost = self.sum(seat, |passive| if let Passive::InfluenceCost { n } = *passive { n } else { 0 });
        Influence {
            range: 1_u32.saturating_add_signed(range).max(1),
            cost: COST.saturating_add_signed(cost).max(1),
            wait: self.state[seat].influence_wait,
        }
    }

    pub fn may_influence(self, territory: Territory) -> Allowed {
        require(self.game.under(EraRule::Influence), Fault::OptionOff)?;
        self.during(&[Phase::Attack])?;
        let turns = self.player().influence_wait;
        require(turns == 0, Fault::InfluenceWait { turns })?;
        self.may_seize(territory, Some(MOST_DEFENDERS), self.influence(self.mover()).cost)
    }

    /// Without `most`, the territory must be unowned.
    pub(super) fn may_seize(self, territory: Territory, most: Option<u32>, price: u32) -> Allowed {
        self.hostile(territory)?;
        require(self.sponsors(territory).next().is_some(), Fault::OutOfRange)?;
        require(self.sees(self.mover(), territory), Fault::Unseen)?;
        match most {
            Some(most) => require(self.land(territory).units <= most, Fault::TooStrong { most })?,
            None => require(self.land(territory).owner.is_none(), Fault::BadTarget)?,
        }
        let spare: u32 = self.sponsors(territory).map(|sponsor| self.spare(sponsor)).sum();
        require(spare >= price, Fault::NeedsUnits { price })
    }

    /// The mover's territories from which influence reaches this one.
    fn sponsors(self, territory: Territory) -> impl Iterator<Item = Territory> + use<'a> {
        let (seat, range) = (self.mover(), self.influence(self.mover()).range);
        let in_range = self.state.owned(seat).filter(move |&own| self.board().distance(own, territory) <= range);
        in_range.filter(move |&own| self.may_leap(seat, own, territory).is_ok())
    }
}

impl<S: Sink<Event>> Run<'_, S> {
    pub(super) fn influence(&mut self, territory: Territory) {
        self.state.moving_player().influence_wait = WAIT;
        self.seize(territory, self.at().influence(self.state.mover).cost);
    }

    /// A ward spends the attempt, but not its units.
    pub(super) fn seize(&mut self, territory: Territory, price: u32) {
        self.note_hostility(territory);
        if self.fire_guard(Guard::Ward, territory) {
            return;
        }
        let levy = self.at().levy(self.at().sponsors(territory), price);
        self.change_units(Cause::Influence, &levy);
        self.change_stability(territory, -(STABILITY_LOST as i32));
        self.annex(territory, Means::Influence);
    }
}
