//! Builds a viewer's view, field by field.

use parlor_rules::{Seat, Viewer};

use crate::rules::{Position, set_value, sets_in};
use crate::wire::{Cap, EraRule, Me, NodeView, Phase, PlayerView, RegionView, Territory, TerritoryView, View};

impl Position<'_> {
    pub fn view(self, viewer: Viewer) -> View {
        let state = self.state;
        let knows_turn = self.insiders(&[state.mover]).includes(viewer);
        View {
            settings: self.settings().clone(),
            round: state.round,
            mover: state.mover,
            // That there is a choice of how many move in would tell how many there are.
            phase: if state.phase == Phase::Occupy && !knows_turn { Phase::Attack } else { state.phase },
            turn: knows_turn.then(|| state.turn.clone()),
            territories: self.board().territories().map(|territory| self.territory_view(territory, viewer)).collect(),
            regions: (0..self.board().regions.len()).map(|region| self.region_view(region)).collect(),
            players: state.seats().map(|seat| self.player_view(seat, viewer)).collect(),
            me: viewer.seat().map(|seat| self.own_view(seat)),
            wonder: state.wonder,
            sets_traded: state.sets_traded,
            next_set: set_value(state.sets_traded),
            deck: state.deck.len(),
            event: state.event,
            truces: state.truces.clone(),
            ending: state.ending.clone(),
        }
    }

    fn territory_view(self, territory: Territory, viewer: Viewer) -> TerritoryView {
        let (land, settings) = (self.land(territory), self.settings());
        let seen = self.watchers(territory).includes(viewer);
        let buildings = self.game.era.buildings.iter().map(|spec| spec.id);
        let cap = self.deploy_cap(territory).filter(|_| land.owner == viewer.seat());
        TerritoryView {
            owner: land.owner,
            units: seen.then_some(land.units),
            fleets: (settings.naval && self.board().coastal[territory]).then_some(land.fleets),
            stability: (seen && settings.stability).then_some(land.stability),
            population: (seen && settings.stability).then_some(land.population),
            buildings: buildings.filter(|&building| land.buildings.has(building)).collect(),
            cap: cap.map(|most| Cap { most, placed: land.placed }),
        }
    }

    fn region_view(self, region: usize) -> RegionView {
        let territories = &self.board().regions[region].territories;
        let mut held = vec![0; self.state.players.len()];
        territories.iter().filter_map(|&territory| self.land(territory).owner).for_each(|seat| held[seat.index()] += 1);
        RegionView { holder: self.state.seats().find(|seat| held[seat.index()] == territories.len()), held }
    }

    fn player_view(self, seat: Seat, viewer: Viewer) -> PlayerView {
        let (era, player) = (self.game.era, &self.state[seat]);
        let inside = self.insiders(&[seat]).includes(viewer);
        let mission_shown = viewer.seat() == Some(seat) || player.out.is_some() || self.state.phase == Phase::Over;
        let nodes = era.nodes.iter().enumerate().filter(|&(index, _)| player.knows(index));
        PlayerView {
            faction: player.faction.map(|faction| era.factions[faction].id.as_str()),
            out: player.out,
            territories: self.state.owned(seat).count(),
            units: inside.then(|| self.state.units(seat)),
            cards: player.cards.len(),
            pp: inside.then_some(player.pp),
            tp: inside.then_some(player.tp),
            capital: player.capital,
            mission: player.mission.filter(|_| mission_shown),
            nodes: nodes.map(|(_, node)| node.id.as_str()).collect(),
            abilities: self.abilities(seat).collect(),
            modifiers: player.modifiers.clone(),
            guards: player.guards.clone(),
            influence: self.game.under(EraRule::Influence).then(|| self.influence(seat)),
            moon: self.game.under(EraRule::Orbit).then(|| self.moon_access(seat)),
            last_attacked: player.last_attacked,
            events_drawn: player.events_drawn,
            gold: player.gold,
        }
    }

    fn own_view(self, seat: Seat) -> Me {
        let (era, player) = (self.game.era, &self.state[seat]);
        let nodes = (0..era.nodes.len()).filter(|_| self.settings().tech);
        let node = |node| NodeView { price: self.node_price(seat, node), status: self.node_status(seat, node) };
        let buildings = era.buildings.iter().filter(|spec| self.is_unlocked(seat, spec).is_ok());
        Me {
            seat,
            cards: player.cards.clone(),
            sets: sets_in(&player.cards),
            income: if player.out.is_none() { self.income(seat) } else { Default::default() },
            tech: nodes.map(node).collect(),
            buildings: buildings.map(|spec| spec.id).collect(),
            dice: player.dice,
        }
    }
}
