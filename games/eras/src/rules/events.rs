//! Event cards.

use parlor_rules::{Seat, Sink};

use super::{Position, Run};
use crate::Eras;
use crate::wire::{
    Cause, DrawnEvent, Effect, Event, EventCard, Means, Modifier, Phase, Source, Stat, Territory, Truce,
};

const FIRST_EVENT_ROUND: u32 = 2;

impl Effect {
    pub(crate) fn needs_opponent(&self) -> bool {
        matches!(self, Self::Truce { .. } | Self::UnitsRemoved { opponent: true, .. })
    }
}

impl Eras {
    /// The era's cards, without those that need an option which is off or a region which this map lacks.
    pub(crate) fn event_cards(&self) -> Vec<usize> {
        let works = |effect: &Effect| match effect {
            Effect::Stability { .. } => self.settings.stability,
            Effect::Modifier { stat: Stat::Pp, .. } => self.settings.economy,
            Effect::Disaster { region: Some(id), .. } => self.board.region(id).is_some(),
            _ => true,
        };
        let cards = &self.era.events;
        (0..cards.len()).filter(|&card| self.settings.events && cards[card].effects.iter().all(works)).collect()
    }

    pub(crate) fn event_card(&self, event: DrawnEvent) -> &'static EventCard {
        &self.era.events[self.era.event(event.card).expect("a drawn card is the era's")]
    }
}

impl Position<'_> {
    pub(super) fn is_event_due(self) -> bool {
        let state = self.state;
        let since_first = state.round.checked_sub(FIRST_EVENT_ROUND);
        !state.event_deck.is_empty()
            && since_first.is_some_and(|rounds| rounds.is_multiple_of(self.settings().event_interval))
            && state.event.is_none_or(|event| event.round < state.round)
            && state.living().min_by_key(|&seat| state[seat].events_drawn) == Some(state.mover)
    }

    /// Those among whom the lot falls for the opponent that a card concerns.
    pub fn event_opponents(self, card: usize) -> Vec<Seat> {
        let opponents = self.state.opponents(self.mover());
        let last_attacked = self.player().last_attacked.filter(|&seat| self.state[seat].out.is_none());
        match (self.game.era.events[card].effects.iter().find(|effect| effect.needs_opponent()), last_attacked) {
            (None, _) => Vec::new(),
            (Some(Effect::Truce { .. }), Some(seat)) => vec![seat],
            _ => opponents.collect(),
        }
    }

    /// What a transfer would give the mover. Of equals, the first on the map.
    pub fn defector(self) -> Option<Territory> {
        let (seat, state) = (self.mover(), self.state);
        let adjoins = |territory| {
            let mut links = self.board().links(territory).iter();
            links.any(|&(near, link)| state.owns(seat, near) && self.may_cross(seat, link).is_ok())
        };
        let is_safe = |territory| {
            state.players.iter().any(|player| player.capital == Some(territory))
                || self.land(territory).owner.is_some_and(|owner| state.owned(owner).count() == 1)
        };
        let linked =
            self.board().territories().filter(|&territory| self.hostile(territory).is_ok() && adjoins(territory));
        linked
            .filter(|&territory| self.land(territory).owner.is_none() || !is_safe(territory))
            .min_by_key(|&territory| (self.land(territory).owner.is_some(), self.land(territory).units))
    }
}

impl<S: Sink<Event>> Run<'_, S> {
    pub(super) fn draw_event(&mut self, index: usize, opponent: Option<Seat>) {
        self.state.event_deck.retain(|&other| other != index);
        if self.state.event_deck.is_empty() {
            self.state.event_deck = self.game.event_cards();
        }
        self.state.moving_player().events_drawn += 1;
        let card = &self.game.era.events[index];
        let effect = (card.effects.len() == 1).then_some(0);
        let event = DrawnEvent { card: &card.id, seat: self.state.mover, round: self.state.round, opponent, effect };
        self.state.event = Some(event);
        self.events.public(|| Event::EventDrawn { event });
        match effect {
            Some(effect) => self.take_effect(event, effect),
            None => self.state.phase = Phase::Event,
        }
    }

    pub(super) fn choose(&mut self, effect: usize) {
        let event = DrawnEvent { effect: Some(effect), ..self.state.event.expect("an event is open") };
        self.state.event = Some(event);
        self.state.phase = Phase::Draft;
        self.events.public(|| Event::EventChosen { event });
        self.take_effect(event, effect);
    }

    fn take_effect(&mut self, event: DrawnEvent, effect: usize) {
        let (card, drawer) = (self.game.event_card(event), event.seat);
        let seats: Vec<Seat> = self.state.living().filter(|&seat| card.all || seat == drawer).collect();
        let board = &self.game.board;
        let lands: Vec<Territory> = board.territories().filter(|&at| card.all || self.state.owns(drawer, at)).collect();
        // The opponent may have resigned while the choice was open.
        let opponent = event.opponent.filter(|&seat| self.state[seat].out.is_none());
        match card.effects[effect] {
            Effect::UnitsAdded { n } => {
                self.add_to_pool(Source::Event { card: event.card }, n);
                let others = seats.into_iter().filter(|&seat| seat != drawer);
                let changes: Vec<_> = others.flat_map(|seat| self.at().spread(seat, n, |_| n)).collect();
                self.change_units(Cause::Event, &changes);
            }
            Effect::UnitsRemoved { n, opponent: theirs } => {
                let victims = if theirs { Vec::from_iter(opponent) } else { seats };
                let changes: Vec<_> =
                    victims.iter().flat_map(|&seat| self.at().levy(self.state.owned(seat), n)).collect();
                self.change_units(Cause::Event, &changes);
            }
            Effect::Disaster { n, ref region } => {
                let region = region.as_deref().and_then(|id| board.region(id));
                let struck = lands.into_iter().filter(|&at| region.is_none_or(|region| board.region_of[at] == region));
                let changes: Vec<_> = struck.map(|at| (at, -(n.min(self.at().spare(at)) as i32))).collect();
                self.change_units(Cause::Event, &changes);
            }
            Effect::Modifier { stat, n, turns } => {
                let modifier = Modifier { card: event.card, stat, n, turns };
                seats.into_iter().for_each(|seat| self.state[seat].modifiers.push(modifier));
            }
            Effect::Stability { n } => lands.into_iter().for_each(|territory| self.change_stability(territory, n)),
            Effect::Truce { rounds } => {
                let until = event.round + rounds - 1;
                self.state.truces.extend(opponent.map(|opponent| Truce { seats: [drawer, opponent], until }));
            }
            Effect::Transfer => {
                self.at().defector().into_iter().for_each(|territory| self.annex(territory, Means::Event))
            }
            Effect::Gold { n } => self.state[drawer].gold += n,
        }
    }
}
