//! Tech points and research.

use parlor_rules::{Seat, Sink};

use super::{Position, Run};
use crate::fault::{Allowed, Fault, require};
use crate::wire::{BuildingLine, Event, NodeStatus, Passive, Phase, Share, Source};

impl Position<'_> {
    pub(super) fn tp_income(self, seat: Seat) -> Vec<Share> {
        if !self.settings().tech {
            return Vec::new();
        }
        let base = Share { source: Source::Territories, n: (self.state.owned(seat).count() / 5).max(1) as i32 };
        let passives = self.shares(seat, |passive| match *passive {
            Passive::TpIncome { n, per } => n * self.times(seat, per),
            _ => 0,
        });
        [base].into_iter().chain(passives).chain(self.output(seat, BuildingLine::Tech)).collect()
    }

    pub fn node_price(self, seat: Seat, node: usize) -> u32 {
        let cost = self.passives(seat).fold(self.game.era.nodes[node].cost, |cost, (_, passive)| match passive {
            Passive::TechCost { percent } => (cost * percent).div_ceil(100),
            _ => cost,
        });
        let discount = if seat == self.mover() { self.state.turn.discount } else { 0 };
        cost.saturating_sub(discount).max(1)
    }

    pub fn node_status(self, seat: Seat, node: usize) -> NodeStatus {
        let (era, player) = (self.game.era, &self.state[seat]);
        match era.nodes[node].needs.as_deref().and_then(|id| era.node(id)) {
            _ if player.knows(node) => NodeStatus::Known,
            Some(needed) if !player.knows(needed) => NodeStatus::Locked,
            _ => NodeStatus::Open,
        }
    }

    pub fn may_research(self, node: usize) -> Allowed {
        require(self.settings().tech, Fault::OptionOff)?;
        self.during(&[Phase::Draft, Phase::Fortify])?;
        let status = self.node_status(self.mover(), node);
        require(status != NodeStatus::Known, Fault::AlreadyKnown)?;
        require(status == NodeStatus::Open, Fault::NeedsNode)?;
        let price = self.node_price(self.mover(), node);
        require(self.player().tp >= price, Fault::NeedsTp { price })
    }
}

impl<S: Sink<Event>> Run<'_, S> {
    pub(super) fn research(&mut self, index: usize) {
        let (seat, node) = (self.state.mover, &self.game.era.nodes[index]);
        self.state[seat].tp -= self.at().node_price(seat, index);
        self.state[seat].nodes |= 1 << index;
        self.state.turn.discount = 0;
        self.grant_fortify_moves(&node.effects);
        self.events.public(|| Event::Researched { seat, node: &node.id });
    }

    /// What is gained in a turn works at once, though its moves have been counted already.
    pub(super) fn grant_fortify_moves(&mut self, gained: &[Passive]) {
        for passive in gained {
            if let Passive::FortifyMoves { n } = *passive {
                self.state.turn.fortifies_left = self.state.turn.fortifies_left.saturating_add_signed(n);
            }
        }
    }
}
