use parlor_rules::testkit::{self, Case, Kit, KitRng};
use parlor_rules::{Entry, Game, Play, Seat, Viewer};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::json;

use super::all_on;
use crate::chance::Chance;
use crate::notation::Move;
use crate::state::State;
use crate::wire::{Event, Phase, Territory};
use crate::{Eras, content};

impl Kit for Eras {
    const FAMILIES: bool = true;

    /// Every map with all switches on and with all off, at seat counts that go round from 2 to 8.
    fn cases() -> Vec<Case> {
        let mut cases = Vec::new();
        for (map, seats) in content::maps().iter().zip((2..=8).cycle()) {
            let mut on = all_on(map.id);
            on["round_limit"] = (8 + 40 / seats).into();
            on["victory"] = json!(["domination", "capital", if seats % 2 == 0 { "mission" } else { "threshold" }]);
            let off = json!({"map": map.id, "round_limit": 8});
            cases.push(Case { games: 2, stride: 8, ..Case::new(seats, on) });
            cases.push(Case { games: 1, stride: 8, ..Case::new(10 - seats, off) });
        }
        let foggy = json!({"map": "modern", "fog": true, "stability": true, "economy": true, "round_limit": 2});
        cases.push(Case { games: 12, stride: 1, ..Case::new(8, foggy) });
        let picked = json!({"factions": true, "picks": ["han", "han", null], "round_limit": 3, "victory": ["mission"]});
        cases.push(Case { games: 8, stride: 2, ..Case::new(3, picked) });
        cases
    }

    fn redeal(&self, log: &mut [Entry<Self>], state: &State, viewer: Viewer, rng: &mut KitRng) {
        if self.settings.fog && rng.random_bool(0.7) {
            return self.misplace(log, viewer, rng);
        }
        let Some(other) = state.living().filter(|&seat| viewer.seat() != Some(seat)).choose(rng) else { return };
        let drawn = state[other].cards.last().filter(|card| card.territory.is_some() && rng.random_bool(0.7));
        for entry in log.iter_mut().rev() {
            // A trade takes the oldest card of each symbol, and shows it.
            if drawn.is_some() && matches!(entry, Entry::Move(_, Move::Trade(_))) {
                return;
            }
            let Entry::Chance(chance) = entry else { continue };
            match (&mut **chance, drawn) {
                (Chance::Card(card), Some(drawn)) if card == drawn => {
                    return *card = state.deck.choose(rng).copied().unwrap_or(*card);
                }
                // No mission that has stayed unmet all along can have been given away; this one is never met first.
                (Chance::Missions(missions), None) if self.never_expanded(other, state) => {
                    return missions[other.index()] = self.expansion();
                }
                _ => {}
            }
        }
    }

    fn assert_remembered(&self, play: &Play<Self>, seat: Seat, imagined: &State) {
        let events = play.events(Viewer::Seat(seat));
        for event in events.rsplit(|event| *event == Event::Reshuffled).next().unwrap() {
            if let Event::Traded { cards, .. } = event {
                assert!(cards.iter().all(|card| imagined.discards.contains(card)), "a traded card is back in play");
            }
        }
        assert_eq!(imagined.event_deck, play.state().event_deck);
    }

    /// Picks a kind of move first, so that the many ways to fortify do not crowd out the rest, and seldom ends a phase
    /// that has more in it.
    fn pick(&self, state: &State, moves: &[Move], rng: &mut KitRng) -> Move {
        let mut kinds: Vec<_> = moves.iter().map(std::mem::discriminant).collect();
        kinds.dedup();
        if state.phase != Phase::Fortify && kinds.len() > 1 && rng.random_bool(0.5) {
            kinds.retain(|&kind| kind != std::mem::discriminant(&Move::End));
        }
        let kind = *kinds.choose(rng).unwrap();
        *moves.iter().filter(|mv| std::mem::discriminant(*mv) == kind).choose(rng).unwrap()
    }
}

impl Eras {
    fn never_expanded(&self, seat: Seat, state: &State) -> bool {
        2 * state.owned(seat).count() < self.board.size() && self.seats > 2
    }

    /// Moves a placement to another territory, both of which the viewer has not seen since and nobody has fought over.
    fn misplace(&self, log: &mut [Entry<Self>], viewer: Viewer, rng: &mut KitRng) {
        let placements = log.iter().enumerate().rev().filter_map(|(index, entry)| match entry {
            Entry::Move(seat, Move::Place(territory, _)) => Some((index, *seat, *territory)),
            _ => None,
        });
        let Some((index, seat, territory)) = placements.take(4).choose(rng) else { return };
        let mut state = self.start();
        let mut hidden: Vec<Territory> = self.board.territories().collect();
        for (place, entry) in log.iter().enumerate() {
            match entry {
                Entry::Chance(chance) => self.resolve(&mut state, chance, &mut ()),
                Entry::Move(seat, mv) => self.apply(&mut state, *seat, mv, &mut ()),
                Entry::Intervention(..) => return,
            }
            if place >= index {
                let attack = if let Entry::Move(_, mv) = entry { mv.attack() } else { None };
                let fought_over = |at| attack.is_some_and(|attack| [attack.from, attack.to].contains(&at));
                let is_seen = |at| self.at(&state).watchers(at).includes(viewer);
                hidden.retain(|&at| state.owns(seat, at) && !is_seen(at) && !fought_over(at));
                // Which stack is the largest or the weakest decides whom these touch.
                let by_size = matches!(entry, Entry::Move(_, Move::Influence(_) | Move::Use(..) | Move::Choose(_)));
                if by_size || matches!(entry, Entry::Chance(chance) if matches!(**chance, Chance::Event(..))) {
                    return;
                }
            }
        }
        let elsewhere = hidden.iter().copied().filter(|&other| other != territory && hidden.contains(&territory));
        // A deploy cap would let the difference spill over to where the rest of the pool goes.
        let uncapped = hidden.iter().all(|&at| state.lands[at].stability > 60);
        if let (Some(other), Entry::Move(_, Move::Place(at, _)), true) =
            (elsewhere.choose(rng), &mut log[index], uncapped)
        {
            *at = other;
        }
    }
}

#[test]
fn passes_the_kit() {
    testkit::check::<Eras>();
}
