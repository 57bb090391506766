//! What stays the same while a bot weighs one decision: what things are worth, who threatens it, and how it can win.

use parlor_rules::Seat;

use super::world::{NOBODY, World};
use crate::rules::{Position, set_value, total};
use crate::wire::{Building, BuildingLine, LinkKind, Mission, Passive, Stat, Territory, Victory};

/// For how many turns of it an income is valued.
pub(super) const HORIZON: f32 = 3.0;
/// How many times as many units it takes to overcome one more die.
const DIE: f32 = 1.45;
/// The share of its new units that an opponent is expected to put on any one border.
const CONCENTRATION: f32 = 0.35;

/// Values are in units. Arrays are by owner.
pub(super) struct Aims {
    /// Any territory, beyond the steps in the pool.
    pub territory: f32,
    /// One more card.
    pub card: f32,
    /// Each hand.
    pub cards: [f32; NOBODY + 1],
    /// Each hand, with the income that does not come from the map.
    pub reserves: [f32; NOBODY + 1],
    /// The units that each may be expected to add to a stack before it attacks.
    pub levies: [f32; NOBODY + 1],
    /// What a unit of each is worth in an attack on the bot.
    pub punch: [f32; NOBODY + 1],
    /// By territory, what a unit that defends it is worth.
    pub walls: Vec<f32>,
    me: usize,
    /// By territory: its owner now, and what its buildings are worth to that owner.
    assets: Vec<(usize, f32)>,
    /// By territory, what it is worth to anyone, and what more to the bot.
    prizes: Vec<(f32, f32)>,
    /// By territory, about how many units its owner can send over the sea from it, now or in its next turn.
    harbours: Vec<u32>,
    spacefaring: [bool; NOBODY + 1],
    /// Owning so many territories wins.
    enough: u32,
    /// Owning all of any one of these lists wins.
    goals: Vec<Vec<Territory>>,
    /// This seat's fall wins.
    pub quarry: Option<usize>,
}

impl Aims {
    pub fn new(at: Position, cards: &[usize]) -> Self {
        let (me, state, size) = (at.mover(), at.state, at.board().size());
        let launched = |territory| at.building_on(territory, BuildingLine::Naval).map_or(0, |port| port.output);
        let harbour = |territory| {
            if at.settings().naval { 3 * (at.land(territory).fleets + 2 * launched(territory)) } else { u32::MAX }
        };
        let wall = |territory| at.building_on(territory, BuildingLine::Defence).map_or(0, |wall| wall.output);
        let rounds_left = at.settings().round_limit.map_or(u32::MAX, |limit| limit - state.round);
        let mut aims = Self {
            territory: 0.8 + if rounds_left < 4 { (4 - rounds_left).pow(2) as f32 } else { 0.0 },
            card: 0.4 * set_value(state.sets_traded + 2) as f32,
            cards: [0.0; NOBODY + 1],
            reserves: [0.0; NOBODY + 1],
            levies: [0.0; NOBODY + 1],
            punch: [0.0; NOBODY + 1],
            walls: (0..size).map(|territory| DIE.powi(wall(territory) as i32)).collect(),
            me: me.index(),
            assets: (0..size).map(|site| (at.land(site).owner.map_or(NOBODY, Seat::index), assets(at, site))).collect(),
            prizes: vec![(0.0, 0.0); size],
            harbours: (0..size).map(harbour).collect(),
            spacefaring: [false; NOBODY + 1],
            enough: size as u32,
            goals: Vec::new(),
            quarry: None,
        };
        let defence = bonus_dice(at, me, Stat::DefenceDice);
        for seat in state.living() {
            let index = seat.index();
            let reinforcements =
                at.sum(seat, |passive| if let Passive::Reinforce { n, .. } = *passive { n } else { 0 });
            let sets = (cards[index] as f32 - 2.0).clamp(0.0, 3.0) / 3.0;
            aims.cards[index] = aims.card * cards[index] as f32;
            aims.reserves[index] = aims.cards[index] + HORIZON * reinforcements as f32;
            aims.levies[index] =
                CONCENTRATION * (total(&at.pool(seat)) as f32 + sets * set_value(state.sets_traded) as f32);
            aims.spacefaring[index] = at.may_cross(seat, LinkKind::Orbit).is_ok();
            if !state.in_truce(me, Some(seat)) {
                aims.punch[index] = DIE.powi(bonus_dice(at, seat, Stat::AttackDice) - defence);
            }
        }
        aims.set_goals(at);
        aims
    }

    fn set_goals(&mut self, at: Position) {
        let (me, state) = (at.mover(), at.state);
        if let Some(site) = state.wonder.filter(|&site| at.land(site).buildings.has(Building::Wonder)) {
            self.prizes[site].0 += 2.0 * HORIZON;
        }
        if at.game.wins_by(Victory::Threshold) {
            self.aim_for_size(at.settings().threshold);
        }
        if at.game.wins_by(Victory::Capital) {
            let capitals = || state.seats().filter_map(|seat| Some((seat, state[seat].capital?)));
            let worth = 30.0 / state.players.len() as f32;
            capitals().for_each(|(_, capital)| self.prizes[capital].0 += worth);
            self.aim_for(at, capitals().filter(|&(seat, _)| seat != me).map(|(_, capital)| capital).collect());
        }
        match state[me].mission {
            Some(Mission::Territories { territories }) => self.aim_for(at, territories.into()),
            Some(Mission::Region { region }) => self.aim_for(at, at.board().regions[region].territories.clone()),
            Some(Mission::Expand { territories }) => self.aim_for_size(territories),
            Some(Mission::Eliminate { seat }) => {
                self.quarry = Some(seat.index());
                state.owned(seat).for_each(|territory| self.prizes[territory].1 += HORIZON);
            }
            None => {}
        }
    }

    fn aim_for_size(&mut self, territories: usize) {
        self.enough = self.enough.min(territories as u32);
        self.territory += 0.5;
    }

    /// The territories of a goal are worth most, and those on the way to them a little.
    fn aim_for(&mut self, at: Position, goal: Vec<Territory>) {
        let worth = 24.0 / goal.len() as f32;
        for &wanted in &goal {
            self.prizes[wanted].1 += worth;
            for territory in at.board().territories().filter(|_| !at.state.owns(at.mover(), wanted)) {
                self.prizes[territory].1 += 0.3 * worth / (1 + at.board().distance(territory, wanted)) as f32;
            }
        }
        self.goals.push(goal);
    }

    pub fn worth_to(&self, owner: usize, territory: Territory) -> f32 {
        let ((builder, buildings), (to_anyone, to_me)) = (self.assets[territory], self.prizes[territory]);
        to_anyone + if owner == builder { buildings } else { 0.0 } + if owner == self.me { to_me } else { 0.0 }
    }

    pub fn has_goal(&self) -> bool {
        self.quarry.is_some() || !self.goals.is_empty()
    }

    pub fn is_won(&self, world: &World) -> bool {
        world.powers[self.me].territories >= self.enough
            || self.quarry.is_some_and(|seat| world.powers[seat].territories == 0)
            || self.goals.iter().any(|goal| goal.iter().all(|&territory| world.is_mine(territory)))
    }

    /// Whether this owner of a territory can attack from it over such a link, now or in its next turn.
    pub fn can_invade(&self, owner: usize, from: Territory, link: LinkKind) -> bool {
        match link {
            LinkKind::Land => true,
            LinkKind::Sea => self.harbours[from] > 0,
            LinkKind::Orbit => self.spacefaring[owner],
        }
    }

    /// How many units the bot can attack with from a territory over such a link.
    pub fn outlet(&self, from: Territory, link: LinkKind) -> u32 {
        match link {
            LinkKind::Sea => self.harbours[from],
            LinkKind::Orbit if !self.has_moon_access() => 0,
            _ => u32::MAX,
        }
    }

    pub fn has_moon_access(&self) -> bool {
        self.spacefaring[self.me]
    }
}

fn assets(at: Position, territory: Territory) -> f32 {
    let built = at.land(territory).buildings;
    let specs = at.game.era.buildings.iter().filter(|spec| !built.is_empty() && built.has(spec.id));
    specs.filter(|spec| spec.id != Building::Wonder).map(|spec| 0.8 * spec.cost as f32).sum()
}

/// The bonus dice that a seat has in every exchange.
fn bonus_dice(at: Position, seat: Seat, stat: Stat) -> i32 {
    let lasting = at.sum(seat, |passive| match (stat, passive) {
        (Stat::AttackDice, &Passive::AttackDice { n, when: None }) => n,
        (Stat::DefenceDice, &Passive::DefenceDice { n, when: None }) => n,
        _ => 0,
    });
    lasting + at.modifiers(seat, stat).map(|share| share.n).sum::<i32>()
}
