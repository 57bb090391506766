//! The whole truth of a game: the hand on the table, and the score.

use std::sync::Arc;

use parlor_cards::{Card, CardSet};
use parlor_rules::{Outcome, Seat, Sink};

use crate::deal::Deal;
use crate::hand::{Hand, Phase};
use crate::notation::Move;
use crate::options::Options;
use crate::scoring::{self, HandScore};
use crate::view::Event;
use crate::{SEATS, left_of, team_of};

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// How many hands have been dealt.
    pub(crate) dealt: usize,
    /// Before the first deal, an empty hand that is over.
    pub(crate) hand: Hand,
    /// Whether this hand is its dealer's second try.
    pub(crate) redeal: bool,
    /// Shared, so that copying a state for a search allocates nothing.
    pub(crate) sheet: Arc<[HandScore]>,
    /// By team.
    pub(crate) totals: [i32; 2],
    pub(crate) over: bool,
}

impl State {
    pub(crate) fn new() -> Self {
        let nothing =
            Deal { dealer: Seat::at(0), hands: [CardSet::EMPTY; 4], upcard: Card::JOKER, buried: CardSet::EMPTY };
        let hand = Hand { phase: Phase::Scored, ..Hand::new(&nothing) };
        Self { dealt: 0, hand, redeal: false, sheet: Arc::default(), totals: [0; 2], over: false }
    }

    /// Who deals the next hand. The first dealer is left to chance.
    pub(crate) fn next_dealer(&self, options: &Options) -> Option<Seat> {
        let again = options.same_dealer_redeals && self.hand.call.is_none() && !self.redeal;
        (self.dealt > 0).then(|| if again { self.hand.dealer } else { left_of(self.hand.dealer) })
    }

    pub(crate) fn deal(&mut self, deal: &Deal, events: &mut impl Sink<Event>) {
        self.redeal = self.dealt > 0 && deal.dealer == self.hand.dealer;
        self.dealt += 1;
        self.hand = Hand::new(deal);
        events.public(|| Event::Dealt { hand: self.dealt, dealer: deal.dealer, upcard: deal.upcard });
        for seat in Seat::all(SEATS) {
            events.private(seat, || Event::Holding { cards: deal.hands[seat.index()].to_vec() });
        }
    }

    pub(crate) fn apply(&mut self, mv: Move, options: &Options, events: &mut impl Sink<Event>) {
        self.hand.apply(mv, options, events);
        if self.hand.phase != Phase::Scored {
            return;
        }
        let score = scoring::score(&self.hand);
        self.sheet = self.sheet.iter().copied().chain([score]).collect();
        self.totals = [0, 1].map(|team| self.totals[team] + score.points[team]);
        events.public(|| Event::HandScored { hand: self.dealt, score, totals: self.totals });
        self.over = self.totals.iter().any(|&total| total >= options.target) || self.dealt == options.hands;
        if self.over {
            events.public(|| Event::GameOver { winner: self.winner() });
        }
    }

    /// The winning team: none until the game is over, or if the teams are level.
    pub(crate) fn winner(&self) -> Option<usize> {
        (self.over && self.totals[0] != self.totals[1]).then(|| usize::from(self.totals[1] > self.totals[0]))
    }

    pub(crate) fn outcome(&self) -> Outcome {
        Outcome::highest_wins(by_seat(self.totals).into())
    }
}

/// Gives each seat its team's points.
pub(crate) fn by_seat(points: [i32; 2]) -> [i32; 4] {
    std::array::from_fn(|seat| points[team_of(Seat::at(seat))])
}
