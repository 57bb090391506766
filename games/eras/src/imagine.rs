//! From what a seat has seen back to a state.

use parlor_rules::Seat;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use crate::Eras;
use crate::rules::Position;
use crate::state::{Buildings, Land, Player, State};
use crate::wire::{Card, Event, PlayerView, TerritoryView, Victory, View};

/// What a seat knows of the two decks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    /// The cards traded since the last reshuffle.
    pub(crate) traded: Vec<Card>,
    /// The event cards drawn since the last reshuffle.
    pub(crate) events: Vec<usize>,
}

impl Eras {
    pub(crate) fn witness(&self, memory: &mut Memory, seen: &Event) {
        match seen {
            Event::Traded { cards, .. } => memory.traded.extend(cards),
            Event::Reshuffled => memory.traded.clear(),
            Event::EventDrawn { event } => {
                memory.events.extend(self.era.event(event.card));
                if memory.events.len() == self.event_cards().len() {
                    memory.events.clear();
                }
            }
            _ => {}
        }
    }

    /// All that the mover's view shows, as a state. Hidden territories have the starting units, others hold no cards,
    /// points or missions that the view does not show, and the decks are empty.
    pub(crate) fn as_seen(&self, view: &View) -> State {
        let mut players: Vec<Player> = view.players.iter().map(|player| self.player_as_seen(player)).collect();
        if let Some(me) = &view.me {
            players[me.seat.index()].cards = me.cards.clone();
            players[me.seat.index()].dice = me.dice;
        }
        State {
            round: view.round,
            mover: view.mover,
            phase: view.phase,
            due: None,
            turn: view.turn.clone().unwrap_or_default(),
            rolls: 0,
            lands: view.territories.iter().map(|territory| self.land_as_seen(territory)).collect(),
            players,
            wonder: view.wonder,
            deck: Vec::new(),
            discards: Vec::new(),
            sets_traded: view.sets_traded,
            event_deck: Vec::new(),
            event: view.event,
            truces: view.truces.clone(),
            ending: view.ending.clone(),
        }
    }

    fn land_as_seen(&self, seen: &TerritoryView) -> Land {
        let mut buildings = Buildings::default();
        seen.buildings.iter().for_each(|&building| buildings.add(building));
        Land {
            owner: seen.owner,
            units: seen.units.unwrap_or(self.starting_units),
            fleets: seen.fleets.unwrap_or(0),
            stability: seen.stability.unwrap_or(Land::UNDEALT.stability),
            population: seen.population.unwrap_or(Land::UNDEALT.population),
            placed: seen.cap.map_or(0, |cap| cap.placed),
            buildings,
        }
    }

    fn player_as_seen(&self, seen: &PlayerView) -> Player {
        Player {
            faction: seen.faction.and_then(|id| self.era.faction(id)),
            out: seen.out,
            pp: seen.pp.unwrap_or(0),
            tp: seen.tp.unwrap_or(0),
            capital: seen.capital,
            mission: seen.mission,
            nodes: seen.nodes.iter().filter_map(|id| self.era.node(id)).map(|node| 1 << node).sum(),
            spent: seen.abilities.iter().filter(|ability| ability.spent).map(|ability| ability.id).collect(),
            modifiers: seen.modifiers.clone(),
            guards: seen.guards.clone(),
            influence_wait: seen.influence.map_or(0, |influence| influence.wait),
            last_attacked: seen.last_attacked,
            events_drawn: seen.events_drawn,
            gold: seen.gold,
            ..Player::default()
        }
    }

    pub(crate) fn guess(&self, seat: Seat, view: &View, memory: &Memory, rng: &mut impl Rng) -> State {
        let mut state = self.as_seen(view);
        for (land, _) in state.lands.iter_mut().zip(&view.territories).filter(|(_, seen)| seen.units.is_none()) {
            land.units = rng.random_range(1..2 * self.starting_units);
        }

        let mut unseen = self.all_cards();
        for known in state[seat].cards.iter().chain(&memory.traded) {
            unseen.swap_remove(unseen.iter().position(|card| card == known).expect("a card is in one place"));
        }
        unseen.shuffle(rng);
        let opponents: Vec<Seat> = state.opponents(seat).collect();
        for other in opponents {
            state[other].cards = unseen.split_off(unseen.len() - view.players[other.index()].cards);
            if self.wins_by(Victory::Mission) {
                state[other].mission = Some(Position { game: self, state: &state }.draw_mission(other, rng));
            }
        }
        state.deck = unseen.split_off(unseen.len() - view.deck);
        state.discards = [unseen, memory.traded.clone()].concat();
        state.event_deck = self.event_cards();
        state.event_deck.retain(|card| !memory.events.contains(card));
        state
    }
}
