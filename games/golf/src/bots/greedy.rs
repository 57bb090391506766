//! The baseline: a sound greedy player. Figures are measured against it, so its play must never change.
//!
//! It makes the move that leaves its grid with the lowest expected score, counting pairs and blocks and taking a
//! face-down card for an average one. It takes the discard when that beats the average draw from the stock, and it
//! reckons with the penalty whenever going out would not put it ahead. It counts no cards and looks no further.

use parlor_cards::{Card, Rank, Suit};
use parlor_rules::Perspective;
use parlor_search::Candidate;

use crate::grid::Faces;
use crate::hole::Phase;
use crate::notation::{Move, Source};
use crate::scoring::{Tally, value};
use crate::{Golf, POSITIONS};

/// Each legal move, valued at minus the score that it is expected to leave.
pub(super) fn weigh(seat: &Perspective<Golf>) -> Vec<Candidate<Move>> {
    let greedy = Greedy::new(seat);
    let score = |mv: Move| match (seat.view.phase, mv) {
        (Phase::Placing { card, .. }, Move::Swap(position)) => greedy.after_swap(card, position),
        (_, Move::Draw(Source::Discard)) => seat.view.discards.last().map_or(f32::MAX, |&top| greedy.best_swap(top)),
        (_, Move::Draw(Source::Stock)) => greedy.after_stock(),
        _ => greedy.expected(&greedy.own),
    };
    seat.moves.iter().map(|&mv| Candidate { mv, visits: 0, value: -score(mv) }).collect()
}

struct Greedy<'a> {
    game: &'a Golf,
    own: Faces,
    average_card: f32,
    /// The lowest expected score among the others, while going out is still possible.
    to_beat: Option<f32>,
}

impl<'a> Greedy<'a> {
    fn new(seat: &'a Perspective<Golf>) -> Self {
        let (game, view) = (&seat.game, &seat.view);
        let average_card = game.pack.iter().map(|card| value(card.rank())).sum::<i32>() as f32 / game.pack.len() as f32;
        let greedy = Self { game, own: view.seats[seat.seat.index()].grid.cards, average_card, to_beat: None };
        let others = view.seats.iter().enumerate().filter(|&(other, _)| other != seat.seat.index());
        let lowest = others.map(|(_, other)| greedy.expected(&other.grid.cards)).min_by(f32::total_cmp);
        Self { to_beat: lowest.filter(|_| view.out.is_none()), ..greedy }
    }

    fn expected(&self, faces: &Faces) -> f32 {
        let face_down = faces.iter().filter(|face| face.is_none()).count();
        Tally::of(faces, &self.game.options).score as f32 + face_down as f32 * self.average_card
    }

    fn after_swap(&self, card: Card, position: usize) -> f32 {
        let mut faces = self.own;
        faces[position] = Some(card);
        let score = self.expected(&faces);
        let penalized = faces.iter().all(Option::is_some) && self.to_beat.is_some_and(|lowest| lowest <= score);
        if penalized { score + self.game.options.out_penalty as f32 } else { score }
    }

    fn best_swap(&self, card: Card) -> f32 {
        (0..POSITIONS).map(|position| self.after_swap(card, position)).fold(f32::MAX, f32::min)
    }

    fn after_stock(&self) -> f32 {
        let tossed = self.expected(&self.own);
        let after = |card: Card| self.best_swap(card).min(tossed);
        let suit: f32 = Rank::all().map(|rank| after(Card::new(rank, Suit::Clubs))).sum();
        // There is half a joker to each suit of thirteen.
        let jokers = if self.game.options.jokers { 0.5 } else { 0.0 };
        (suit + jokers * after(Card::JOKER)) / (13.0 + jokers)
    }
}
