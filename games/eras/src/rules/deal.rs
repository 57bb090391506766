//! Setting up: factions by lot, then the territories.

use parlor_rules::{Seat, Sink};
use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};

use super::{Position, Run};
use crate::Eras;
use crate::state::{Due, Land, Player, State};
use crate::wire::{EraRule, Event, Phase, Territory, Turn, Victory};

const MOON_UNITS: u32 = 2;

impl Eras {
    pub(crate) fn undealt(&self) -> State {
        State {
            round: 1,
            mover: Seat::at(0),
            phase: Phase::Setup,
            due: Some(if self.settings.factions { Due::Factions } else { Due::Territories }),
            turn: Turn::default(),
            rolls: 0,
            lands: vec![Land::UNDEALT; self.board.size()],
            players: vec![Player::default(); self.seats.into()],
            wonder: None,
            deck: self.all_cards(),
            discards: Vec::new(),
            sets_traded: 0,
            event_deck: self.event_cards(),
            event: None,
            truces: Vec::new(),
            ending: None,
        }
    }

    fn is_dealt(&self, territory: Territory) -> bool {
        !(self.under(EraRule::Orbit) && self.board.on_moon[territory])
    }

    fn dealt_territories(&self) -> Vec<Territory> {
        self.board.territories().filter(|&territory| self.is_dealt(territory)).collect()
    }

    pub(crate) fn draw_factions(&self, rng: &mut impl Rng) -> Vec<Option<usize>> {
        let mut seats: Vec<usize> = (0..self.picks.len()).collect();
        let mut free: Vec<usize> = (0..self.era.factions.len()).collect();
        seats.shuffle(rng);
        free.shuffle(rng);
        let mut factions = vec![None; seats.len()];
        for &seat in &seats {
            factions[seat] =
                free.iter().position(|&faction| self.picks[seat] == Some(faction)).map(|at| free.remove(at));
        }
        // A second lot, or those who lost the first would always come late in this one.
        seats.shuffle(rng);
        for seat in seats {
            factions[seat] = factions[seat].or_else(|| free.pop());
        }
        factions
    }

    pub(crate) fn is_fair_draw(&self, factions: &[Option<usize>]) -> bool {
        let mut given: Vec<usize> = factions.iter().flatten().copied().collect();
        let count = given.len();
        given.sort_unstable();
        given.dedup();
        let honoured = |pick: &Option<usize>| self.picks.iter().zip(factions).any(|pair| pair == (pick, pick));
        factions.len() == self.picks.len()
            && given.len() == count
            && count == factions.len().min(self.era.factions.len())
            && self.picks.iter().filter(|pick| pick.is_some()).all(honoured)
    }

    /// Whether each seat has as many territories as dealing in turn from seat 0 gives it.
    pub(crate) fn is_fair_deal(&self, owners: &[Option<Seat>]) -> bool {
        let dealt = self.dealt_territories().len();
        let share = |seat: Seat| (dealt - seat.index()).div_ceil(self.seats.into());
        owners.len() == self.board.size()
            && owners.iter().enumerate().all(|(territory, owner)| owner.is_some() == self.is_dealt(territory))
            && Seat::all(self.seats)
                .all(|seat| owners.iter().filter(|&&owner| owner == Some(seat)).count() == share(seat))
    }
}

impl Position<'_> {
    pub fn deal_territories(self, rng: &mut impl Rng) -> Vec<Option<Seat>> {
        let board = self.board();
        let mut free = self.game.dealt_territories();
        free.shuffle(rng);
        let mut owners = vec![None; board.size()];
        if !self.settings().factions {
            free.into_iter()
                .zip(self.state.seats().cycle())
                .for_each(|(territory, seat)| owners[territory] = Some(seat));
            return owners;
        }

        // Those with a faction settle first, so that nobody without one takes the last of their homes.
        let mut settlers: Vec<Seat> = self.state.seats().collect();
        settlers.shuffle(rng);
        settlers.sort_by_key(|&seat| self.state[seat].faction.is_none());
        let mut starts = vec![0; settlers.len()];
        for seat in settlers {
            let at_home = (0..free.len()).filter(|&at| self.is_home(seat, free[at])).choose(rng);
            starts[seat.index()] = free.remove(at_home.unwrap_or_default());
            owners[starts[seat.index()]] = Some(seat);
        }
        for seat in self.state.seats().cycle().take(free.len()) {
            let remoteness = |&at: &usize| {
                let adjoins = board.neighbours(free[at]).any(|neighbour| owners[neighbour] == Some(seat));
                (!adjoins, board.distance(starts[seat.index()], free[at]))
            };
            let nearest = (0..free.len()).min_by_key(remoteness).expect("a territory is free");
            owners[free.remove(nearest)] = Some(seat);
        }
        owners
    }

    fn is_home(self, seat: Seat, territory: Territory) -> bool {
        let region = &self.board().regions[self.board().region_of[territory]];
        self.state[seat].faction.is_some_and(|faction| self.game.era.factions[faction].homes.contains(&region.id))
    }
}

impl<S: Sink<Event>> Run<'_, S> {
    pub(super) fn give_factions(&mut self, factions: &[Option<usize>]) {
        self.state.players.iter_mut().zip(factions).for_each(|(player, &faction)| player.faction = faction);
        let era = self.game.era;
        let ids = factions.iter().map(|faction| faction.map(|index| era.factions[index].id.as_str()));
        self.events.public(|| Event::FactionsDrawn { factions: ids.collect() });
        self.state.due = Some(Due::Territories);
    }

    pub(super) fn give_territories(&mut self, owners: &[Option<Seat>]) {
        for (land, &owner) in self.state.lands.iter_mut().zip(owners) {
            land.owner = owner;
            land.units = if owner.is_some() { self.game.starting_units } else { MOON_UNITS };
        }
        if self.game.wins_by(Victory::Capital) {
            for seat in self.state.seats() {
                self.state[seat].capital = self.game.board.in_id_order().find(|&first| owners[first] == Some(seat));
            }
        }
        self.events.public(|| Event::Dealt);
        if self.game.wins_by(Victory::Mission) {
            self.state.due = Some(Due::Missions);
        } else {
            self.begin_turn();
        }
    }
}
