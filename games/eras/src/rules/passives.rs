//! The lasting effects that a player has, and what they add up to.

use parlor_rules::Seat;

use super::Position;
use crate::fault::{Allowed, Fault, require};
use crate::settings::PRESTIGE_ROUNDS;
use crate::wire::{
    Action, Building, EraRule, LinkKind, MoonAccess, MoonPart, Passive, Per, Share, Source, Stat, Territory,
};

/// The sum of a breakdown, never below 0.
pub(crate) fn total(shares: &[Share]) -> u32 {
    shares.iter().map(|share| share.n).sum::<i32>().max(0) as u32
}

impl<'a> Position<'a> {
    /// From the seat's faction, its nodes, and the wonder if it owns that.
    pub fn passives(self, seat: Seat) -> impl Iterator<Item = (Source, &'static Passive)> + use<'a> {
        let (era, player) = (self.game.era, &self.state[seat]);
        let faction = player.faction.map(|index| &era.factions[index]);
        let faction = faction.map(|faction| (Source::Faction { faction: &faction.id }, &faction.passives));
        let known = if player.nodes == 0 { &[] } else { &era.nodes[..] };
        let nodes = known.iter().enumerate().filter(|&(index, _)| player.knows(index));
        let nodes = nodes.map(|(_, node)| (Source::Node { node: &node.id }, &node.effects));
        let serves = |&site: &Territory| self.state.owns(seat, site) && self.land(site).buildings.has(Building::Wonder);
        let wonder = self.state.wonder.filter(serves);
        let sources = faction.into_iter().chain(nodes).chain(wonder.map(|_| (Source::Wonder, &era.wonder.effects)));
        sources.flat_map(|(source, passives)| passives.iter().map(move |passive| (source, passive)))
    }

    pub fn has(self, seat: Seat, wanted: &Passive) -> bool {
        self.passives(seat).any(|(_, passive)| passive == wanted)
    }

    /// A line for each passive to which `amount` gives other than 0.
    pub fn shares<F: Fn(&Passive) -> i32>(self, seat: Seat, amount: F) -> impl Iterator<Item = Share> + use<'a, F> {
        let shares = self.passives(seat).map(move |(source, passive)| Share { source, n: amount(passive) });
        shares.filter(|share| share.n != 0)
    }

    pub fn sum(self, seat: Seat, amount: impl Fn(&Passive) -> i32) -> i32 {
        self.passives(seat).map(|(_, passive)| amount(passive)).sum()
    }

    /// A line for each of the seat's timed modifiers of a kind.
    pub fn modifiers(self, seat: Seat, stat: Stat) -> impl Iterator<Item = Share> + use<'a> {
        let modifiers = self.state[seat].modifiers.iter().filter(move |modifier| modifier.stat == stat);
        let prestige = self.game.prestige.get(seat.index());
        let prestige =
            prestige.filter(|&&dice| dice > 0 && stat == Stat::AttackDice && self.state.round <= PRESTIGE_ROUNDS);
        modifiers
            .map(|modifier| Share { source: Source::Event { card: modifier.card }, n: modifier.n })
            .chain(prestige.map(|&dice| Share { source: Source::Prestige, n: dice as i32 }))
    }

    /// What an amount `per` something is multiplied by.
    pub fn times(self, seat: Seat, per: Option<Per>) -> i32 {
        let owned = self.state.owned(seat);
        (match per {
            None => 1,
            Some(Per::Territory) => owned.count(),
            Some(Per::Coast) => owned.filter(|&territory| self.board().coastal[territory]).count(),
            Some(Per::Region) => self.regions_held(seat).count(),
        }) as i32
    }

    pub fn holds_region(self, seat: Seat, region: usize) -> bool {
        self.board().regions[region].territories.iter().all(|&territory| self.state.owns(seat, territory))
    }

    pub fn regions_held(self, seat: Seat) -> impl Iterator<Item = usize> + use<'a> {
        (0..self.board().regions.len()).filter(move |&region| self.holds_region(seat, region))
    }

    pub fn has_building(self, seat: Seat, building: Building) -> bool {
        self.state.owned(seat).any(|territory| self.land(territory).buildings.has(building))
    }

    pub fn moon_access(self, seat: Seat) -> MoonAccess {
        let granted = |part| self.has(seat, &Passive::MoonAccess { part });
        let science = granted(MoonPart::Science);
        let pad = granted(MoonPart::Pad) || self.has_building(seat, Building::LaunchPad);
        let launched = self.abilities(seat).any(|ability| ability.action == Action::Launch && ability.spent);
        let station = granted(MoonPart::Station) || launched;
        let free = !self.settings().tech || !self.settings().economy;
        MoonAccess { access: free || granted(MoonPart::Whole) || science && pad && station, science, pad, station }
    }

    /// Whether the seat may attack or move over a link of this kind.
    pub fn may_cross(self, seat: Seat, link: LinkKind) -> Allowed {
        let barred = link == LinkKind::Orbit && self.game.under(EraRule::Orbit) && !self.moon_access(seat).access;
        require(!barred, Fault::NoMoonAccess)
    }

    /// Whether the seat's units may get from one territory to another by other means than a link.
    pub fn may_leap(self, seat: Seat, from: Territory, to: Territory) -> Allowed {
        let same_sphere = self.board().on_moon[from] == self.board().on_moon[to];
        self.may_cross(seat, if same_sphere { LinkKind::Land } else { LinkKind::Orbit })
    }
}
