use parlor_cards::Card;
use parlor_rules::testkit::{self, Case, Kit, KitRng};
use parlor_rules::{Entry, Play, Seat, Viewer};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use serde_json::json;

use crate::deal::Chance;
use crate::notation::{Move, Source};
use crate::state::State;
use crate::{Golf, POSITIONS};

impl Kit for Golf {
    fn cases() -> Vec<Case> {
        let opposite = json!({
            "holes": 3, "decks": 1, "jokers": true, "free_opening": true, "start_discard": true, "flip_after_toss": true,
            "last_turns": false, "twos_cancel": true, "block_bonus": 0, "out_penalty": 50,
        });
        let short = (2..=6).map(|seats| Case::new(seats, json!({"holes": 2})));
        let reshuffling = Case { games: 10, ..Case::new(4, json!({"holes": 1, "decks": 1})) };
        short.chain([Case { games: 1, ..Case::new(2, json!({})) }, Case::new(3, opposite), reshuffling]).collect()
    }

    /// Shuffles all that is still face down: the cards of the last deal that have not been seen, and a new stock.
    fn redeal(&self, log: &mut [Entry<Self>], state: &State, _: Viewer, rng: &mut KitRng) {
        let hole = &state.hole;
        let mut undrawn = hole.stock.len();
        for entry in log.iter_mut().rev() {
            let Entry::Chance(chance) = entry else { continue };
            let (cards, grids) = match &mut **chance {
                Chance::Deal(pack) => (pack, hole.grids.as_slice()),
                Chance::Reshuffle(stock) => (stock, &[][..]),
                Chance::Starter(_) => return,
            };
            let face_down = (0..grids.len() * POSITIONS).filter(|at| !grids[at / POSITIONS].face_up[at % POSITIONS]);
            let places: Vec<usize> = face_down.chain(cards.len() - undrawn..cards.len()).collect();
            let mut hidden: Vec<Card> = places.iter().map(|&at| cards[at]).collect();
            hidden.shuffle(rng);
            places.iter().zip(hidden).for_each(|(&at, card)| cards[at] = card);
            if !grids.is_empty() {
                return;
            }
            undrawn = 0;
        }
    }

    /// No card is invented or lost, and a stock that was made of discards holds just those.
    fn assert_remembered(&self, play: &Play<Self>, _: Seat, imagined: &State) {
        let sorted = |mut cards: Vec<Card>| {
            cards.sort();
            cards
        };
        let undiscarded = |state: &State| {
            sorted(state.hole.grids.iter().flat_map(|grid| grid.cards).chain(state.hole.stock.clone()).collect())
        };
        let real = play.state();
        assert_eq!(undiscarded(imagined), undiscarded(real));
        assert_eq!((imagined.reshuffles, imagined.next_starter), (real.reshuffles, real.next_starter));
        if real.reshuffles > 0 {
            assert_eq!(sorted(imagined.hole.stock.to_vec()), sorted(real.hole.stock.to_vec()));
        }
    }

    /// Leans towards drawing and tossing, so that stocks run out.
    fn pick(&self, _: &State, moves: &[Move], rng: &mut KitRng) -> Move {
        let idle = moves.iter().find(|mv| matches!(mv, Move::Draw(Source::Stock) | Move::Toss));
        *idle.filter(|_| rng.random_bool(0.5)).or(moves.choose(rng)).unwrap()
    }
}

#[test]
fn passes_the_kit() {
    testkit::check::<Golf>();
}
