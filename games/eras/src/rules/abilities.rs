//! The abilities of factions and nodes.

use parlor_rules::{Audience, Seat, Sink};

use super::stability::MOST_STABILITY;
use super::{Position, Run};
use crate::Eras;
use crate::fault::{Allowed, Fault, require};
use crate::notation::Aim;
use crate::wire::{
    Ability, AbilityView, Action, Armed, Blitz, Building, BuildingLine, Cause, EraRule, Event, Guard, Phase, Price,
    Resource, Site, Source, Territory,
};

/// What an ability becomes when it needs an option that is off.
const STAND_IN: Action = Action::Place { n: 1, on: None };

impl Action {
    pub(crate) fn once_a_game(self) -> bool {
        matches!(self, Self::Bomb | Self::Launch)
    }

    pub(crate) fn phases(self) -> &'static [Phase] {
        match self {
            Self::Place { .. } | Self::Gain { .. } | Self::Discount { .. } | Self::Stabilise | Self::Guard { .. } => {
                &[Phase::Draft]
            }
            Self::March { .. } => &[Phase::Fortify],
            Self::Launch => &[Phase::Draft, Phase::Fortify],
            _ => &[Phase::Attack],
        }
    }

    /// Whether it is used on one territory.
    pub(crate) fn has_target(self) -> bool {
        use Action::*;
        matches!(self, Place { .. } | Stabilise | Strike { .. } | Steal { .. } | Seize { .. } | Bomb)
    }
}

impl AbilityView {
    pub(crate) fn price_in(&self, resource: Resource) -> u32 {
        self.price.filter(|price| price.of == resource).map_or(0, |price| price.n)
    }
}

impl Eras {
    pub(crate) fn has_resource(&self, resource: Resource) -> bool {
        match resource {
            Resource::Units => true,
            Resource::Pp => self.settings.economy,
            Resource::Tp => self.settings.tech,
        }
    }

    /// Whether all that an ability needs is part of this game.
    fn supports(&self, ability: &Ability) -> bool {
        let settings = &self.settings;
        ability.price.is_none_or(|price| self.has_resource(price.of))
            && match ability.action {
                Action::Place { on: Some(Site::Production), .. } | Action::Steal { .. } => settings.economy,
                Action::Place { on: Some(Site::Moon), .. } => self.board.on_moon.contains(&true),
                Action::Gain { of, .. } => self.has_resource(of),
                Action::Discount { .. } => settings.tech,
                Action::Stabilise => settings.stability,
                Action::Guard { guard: Guard::Ward } => self.under(EraRule::Influence),
                Action::Reveal { .. } => settings.fog,
                Action::Launch => settings.economy && settings.tech,
                _ => true,
            }
    }

    /// An ability as it works at this table.
    pub(crate) fn in_play(&self, ability: &'static Ability) -> AbilityView {
        let (action, price) = if self.supports(ability) { (ability.action, ability.price) } else { (STAND_IN, None) };
        AbilityView { id: &ability.id, action, price, spent: false }
    }
}

impl<'a> Position<'a> {
    pub fn abilities(self, seat: Seat) -> impl Iterator<Item = AbilityView> + use<'a> {
        let player = &self.state[seat];
        let own = player.faction.map(|faction| &self.game.era.factions[faction].ability);
        let abilities = own.into_iter().chain(self.passives(seat).filter_map(|(_, passive)| passive.ability()));
        abilities
            .map(|ability| self.game.in_play(ability))
            .map(|ability| AbilityView { spent: player.spent.contains(&ability.id), ..ability })
    }

    fn ability(self, id: &str) -> Result<AbilityView, Fault> {
        self.abilities(self.mover()).find(|ability| ability.id == id).ok_or(Fault::NoSuchAbility)
    }

    pub(super) fn may_use(self, id: &str, aim: Aim) -> Allowed {
        let ability = self.ability(id)?;
        self.is_ready(&ability)?;
        match (ability.action, aim) {
            (Action::March { most, airlift }, Aim::Along(route)) => self.may_move(route, most, airlift),
            (Action::March { .. }, _) => Err(Fault::BadTarget),
            (action, Aim::At(territory)) if action.has_target() => self.may_aim(&ability, territory),
            (action, aim) => require(!action.has_target() && aim == Aim::Nothing, Fault::BadTarget),
        }
    }

    /// Whether the mover could use an ability now, given a target.
    pub fn is_ready(self, ability: &AbilityView) -> Allowed {
        self.during(ability.action.phases())?;
        require(!ability.spent, Fault::AbilitySpent)?;
        if ability.action == Action::Launch {
            require(self.has_building(self.mover(), Building::LaunchPad), Fault::NeedsBuilding)?;
        }
        match ability.price {
            None => Ok(()),
            Some(Price { n: price, of: Resource::Pp }) => require(self.player().pp >= price, Fault::NeedsPp { price }),
            Some(Price { n: price, of: Resource::Tp }) => require(self.player().tp >= price, Fault::NeedsTp { price }),
            Some(Price { n: price, of: Resource::Units }) => {
                let spare: u32 = self.state.owned(self.mover()).map(|territory| self.spare(territory)).sum();
                require(spare >= price, Fault::NeedsUnits { price })
            }
        }
    }

    pub fn may_aim(self, ability: &AbilityView, territory: Territory) -> Allowed {
        let seat = self.mover();
        let opposed = |range: Option<u32>| {
            self.hostile(territory)?;
            require(self.land(territory).owner.is_some(), Fault::BadTarget)?;
            require(range.is_none_or(|range| self.is_near(seat, territory, range)), Fault::OutOfRange)
        };
        match ability.action {
            Action::Place { on: Some(site), .. } => {
                self.own(territory).and(require(self.is_site(territory, site), Fault::BadTarget))
            }
            Action::Strike { range, .. } => opposed(range),
            Action::Steal { .. } => opposed(Some(1)).and(require(self.board().coastal[territory], Fault::NotCoastal)),
            Action::Seize { most } => self.may_seize(territory, most, ability.price_in(Resource::Units)),
            Action::Bomb => self.hostile(territory),
            _ => self.own(territory),
        }
    }

    fn is_site(self, territory: Territory, site: Site) -> bool {
        match site {
            Site::Border => self.is_border(territory),
            Site::Production => self.building_on(territory, BuildingLine::Production).is_some(),
            Site::Moon => self.board().on_moon[territory],
        }
    }

    pub fn is_border(self, territory: Territory) -> bool {
        self.board().neighbours(territory).any(|neighbour| self.land(neighbour).owner != self.land(territory).owner)
    }
}

impl<S: Sink<Event>> Run<'_, S> {
    pub(super) fn use_ability(&mut self, id: &'static str, aim: Aim) {
        let ability = self.at().ability(id).expect("the mover has it");
        let (seat, action) = (self.state.mover, ability.action);
        self.state[seat].spent.push(id);
        let target = if let Aim::At(territory) = aim { Some(territory) } else { None };
        let own_target = target.filter(|&territory| self.state.owns(seat, territory));
        let witnesses = own_target.map_or(Audience::EVERYONE, |territory| self.at().watchers(territory));
        self.events.emit(witnesses, || Event::Used { seat, ability: id, action, target });
        self.events.emit(witnesses.rest(), || Event::Used { seat, ability: id, action, target: None });

        self.state[seat].pp -= ability.price_in(Resource::Pp);
        self.state[seat].tp -= ability.price_in(Resource::Tp);
        let units = ability.price_in(Resource::Units);
        match (action, aim) {
            (Action::Seize { .. }, Aim::At(territory)) => return self.seize(territory, units),
            (_, Aim::At(territory)) => self.act_on(action, territory),
            (_, Aim::Along(route)) => self.move_units(route),
            (_, Aim::Nothing) => self.act(id, action),
        }
        let levy = self.at().levy(self.state.owned(seat), units);
        self.change_units(Cause::Ability, &levy);
    }

    fn act(&mut self, ability: &'static str, action: Action) {
        let seat = self.state.mover;
        match action {
            Action::Gain { n, of, per } => {
                let amount = n * self.at().times(seat, per) as u32;
                match of {
                    Resource::Units => self.add_to_pool(Source::Ability { ability }, amount),
                    Resource::Pp => self.state[seat].pp += amount,
                    Resource::Tp => self.state[seat].tp += amount,
                }
            }
            Action::Discount { n } => self.state.turn.discount += n,
            Action::Guard { guard } => self.state[seat].guards.push(Armed { ability, kind: guard }),
            Action::Charge { charge } => self.state.turn.charges.push(Armed { ability, kind: charge }),
            Action::Blitz => self.state.turn.blitz = Some(Blitz { ability, from: None }),
            Action::Advance { n } => self.state.turn.advance += n,
            Action::Reveal { range } => {
                let range = range.unwrap_or(self.game.board.size() as u32);
                self.state.turn.sight = self.state.turn.sight.max(Some(range));
            }
            // A launch is remembered as a spent ability, and the other actions have an aim.
            _ => {}
        }
    }

    fn act_on(&mut self, action: Action, territory: Territory) {
        let seat = self.state.mover;
        if !self.state.owns(seat, territory) {
            self.note_hostility(territory);
        }
        match action {
            Action::Place { n, .. } => self.change_units(Cause::Ability, &[(territory, n as i32)]),
            Action::Stabilise => {
                self.state.lands[territory].stability = MOST_STABILITY;
                self.change_units(Cause::Ability, &[(territory, 1)]);
            }
            Action::Strike { n, .. } => {
                self.change_units(Cause::Ability, &[(territory, -(n.min(self.at().spare(territory)) as i32))]);
            }
            Action::Steal { n } => {
                let victim = self.state.lands[territory].owner.expect("the target has an owner");
                let pp = n.min(self.state[victim].pp);
                self.state[victim].pp -= pp;
                self.state[seat].pp += pp;
                self.events.emit(self.at().insiders(&[seat, victim]), || Event::Stole { seat, victim, pp });
            }
            Action::Bomb => {
                let land = &mut self.state.lands[territory];
                (land.units, land.fleets, land.buildings) = (1, 0, Default::default());
                self.change_stability(territory, -(MOST_STABILITY as i32));
                self.free(territory, Cause::Ability, Some(seat));
            }
            _ => unreachable!("{action:?} is not used on a territory"),
        }
    }
}
