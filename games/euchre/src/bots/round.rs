//! One hand from its first bid to its last trick, as the net plays it.

use parlor_cards::CardSet;
use parlor_learning::policy::{self, Features, Moves};

use super::features::{self, Sight};
use crate::hand::{Hand, Phase};
use crate::notation::Move;
use crate::options::Options;
use crate::scoring;

#[derive(Clone, Copy)]
pub struct Round<'a> {
    pub options: &'a Options,
    pub hand: Hand,
    /// The suits that each seat has failed to follow.
    pub voids: [CardSet; 4],
}

impl<'a> Round<'a> {
    pub fn new(hand: Hand, options: &'a Options) -> Self {
        Self { options, hand, voids: [CardSet::EMPTY; 4] }
    }
}

impl policy::Round for Round<'_> {
    type Move = Move;
    type Sight = Sight;

    const UNIT: f32 = 1.0;
    const TEMPERATURE: f32 = 0.06;

    #[inline]
    fn mover(&self) -> Option<usize> {
        (self.hand.phase != Phase::Scored).then_some(self.hand.turn.index())
    }

    #[inline]
    fn moves(&self) -> Moves<Self> {
        let mut moves = Moves::<Self>::new();
        self.hand.moves(self.options, |mv| moves.push(mv));
        moves
    }

    fn equivalent(&self, mv: Move) -> Move {
        mv
    }

    #[inline]
    fn describe(&self, features: &mut Features) -> Sight {
        features::position(self, features)
    }

    #[inline]
    fn describe_move(&self, sight: &Sight, mv: Move, features: &mut Features) {
        sight.decision(&self.hand, mv, features);
    }

    #[inline]
    fn play(&mut self, mv: Move) {
        if let (Move::Play(card), Some(lead)) = (mv, self.hand.trick.lead()) {
            let led = self.hand.trumps().following(lead);
            if !led.contains(card) {
                self.voids[self.hand.turn.index()] |= led;
            }
        }
        self.hand.apply(mv, self.options, &mut ());
    }

    /// The points of the seat's team, less the other's.
    fn payoff(&self, seat: usize) -> f32 {
        let points = scoring::score(&self.hand).points;
        (points[seat % 2] - points[1 - seat % 2]) as f32
    }
}
