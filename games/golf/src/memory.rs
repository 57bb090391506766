//! What an attentive player knows beyond the table, and the games that agree with it.

use parlor_cards::Card;
use rand::Rng;
use rand::seq::SliceRandom;

use crate::grid::Grid;
use crate::hole::Hole;
use crate::notation::Source;
use crate::state::State;
use crate::view::{Event, View};
use crate::{Golf, Pile};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    /// After a reshuffle the cards of the stock are known, though not their order.
    stock: Pile,
    reshuffles: usize,
}

impl Memory {
    pub(crate) fn learn(&mut self, event: &Event) {
        match event {
            Event::Dealt { .. } => *self = Self::default(),
            Event::Reshuffled { cards } => {
                self.stock = cards.iter().copied().collect();
                self.reshuffles += 1;
            }
            Event::Drew { from: Source::Stock, card, .. } => {
                if let Some(index) = self.stock.iter().position(|known| known == card) {
                    self.stock.swap_remove(index);
                }
            }
            _ => {}
        }
    }

    pub(crate) fn imagine(&self, game: &Golf, view: &View, rng: &mut impl Rng) -> State {
        let mut unseen = without(&game.pack, view.in_sight().chain(self.stock.iter().copied()));
        unseen.shuffle(rng);
        let mut any_unseen = || unseen.pop().expect("there is an unseen card for each that lies face down");
        let grids = view.seats.iter().map(|seat| Grid {
            cards: seat.grid.cards.map(|face| face.unwrap_or_else(&mut any_unseen)),
            face_up: seat.grid.cards.map(|face| face.is_some()),
        });
        let grids = grids.collect();
        let mut known_stock = self.stock.clone();
        known_stock.shuffle(rng);
        let revealed = |face: Option<Card>| face.expect("a finished hole lies face up");
        State {
            hole: Hole {
                phase: view.phase,
                grids,
                stock: if known_stock.is_empty() { unseen } else { known_stock },
                discards: view.discards.iter().copied().collect(),
                starter: view.starter,
                turns: view.turns,
                out: view.out,
            },
            next_starter: Some(view.starter.plus(1, game.seats)),
            dealt: view.hole,
            reshuffles: self.reshuffles,
            sheet: view.sheet.iter().cloned().collect(),
            last_grids: view.last_grids.iter().map(|grid| grid.cards.map(revealed)).collect(),
        }
    }
}

/// A pack less one copy of each of some cards.
pub(crate) fn without(pack: &[Card], cards: impl Iterator<Item = Card>) -> Pile {
    let mut owed = [[0_u8; 16]; 4];
    cards.for_each(|card| owed[card.suit() as usize][usize::from(card.rank().number())] += 1);
    let mut left = Pile::new();
    for &card in pack {
        match &mut owed[card.suit() as usize][usize::from(card.rank().number())] {
            0 => left.push(card),
            copies => *copies -= 1,
        }
    }
    left
}
