//! The whole truth of a game, and how deals and moves change it.

use std::sync::Arc;

use parlor_cards::{Card, CardSet, Trick};
use parlor_rules::{Outcome, Seat, SeatSet, Sink};
use serde::Serialize;
use ts_rs::TS;

use crate::hand::Hand;
use crate::options::{Direction, Options};
use crate::scoring::{self, HandScore};
use crate::view::Event;
use crate::{PASS_SIZE, SEATS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Before a deal. The hand that has just ended is still on the table.
    Dealing,
    Passing,
    Playing,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub(crate) phase: Phase,
    /// How many hands have been dealt.
    pub(crate) dealt: usize,
    pub(crate) hand: Hand,
    /// The cards that each seat has picked. They are held back until all four have chosen, so that a slow player
    /// cannot pick after seeing what arrives.
    pub(crate) passes: [CardSet; 4],
    pub(crate) last_trick: Trick,
    /// Shared, so that copying a state for a search allocates nothing.
    pub(crate) sheet: Arc<[HandScore]>,
    pub(crate) totals: [i32; 4],
}

impl State {
    pub(crate) fn new(options: &Options) -> Self {
        Self {
            phase: Phase::Dealing,
            dealt: 0,
            hand: Hand::new([CardSet::EMPTY; 4], options),
            passes: [CardSet::EMPTY; 4],
            last_trick: Trick::EMPTY,
            sheet: Arc::default(),
            totals: [0; 4],
        }
    }

    pub(crate) fn direction(&self, options: &Options) -> Direction {
        options.direction(self.dealt.saturating_sub(1))
    }

    /// The seats that have not picked all three cards.
    pub(crate) fn still_passing(&self) -> SeatSet {
        Seat::all(SEATS).filter(|seat| self.passes[seat.index()].len() < PASS_SIZE).collect()
    }

    pub(crate) fn outcome(&self) -> Outcome {
        Outcome::lowest_wins(self.totals.into())
    }

    /// Nobody, until the game is over.
    pub(crate) fn winners(&self) -> Vec<Seat> {
        if self.phase == Phase::Over { self.outcome().winners() } else { Vec::new() }
    }

    pub(crate) fn deal(&mut self, hands: [CardSet; 4], options: &Options, events: &mut impl Sink<Event>) {
        self.dealt += 1;
        self.hand = Hand::new(hands, options);
        self.passes = [CardSet::EMPTY; 4];
        self.phase = Phase::Passing;
        let direction = self.direction(options);
        events.public(|| Event::Dealt { hand: self.dealt, direction });
        for seat in Seat::all(SEATS) {
            events.private(seat, || Event::Holding { cards: hands[seat.index()].to_vec() });
        }
        if direction == Direction::None {
            self.begin_play(events);
        }
    }

    pub(crate) fn pick(&mut self, seat: Seat, card: Card, options: &Options, events: &mut impl Sink<Event>) {
        self.hand.held[seat.index()] -= CardSet::one(card);
        self.passes[seat.index()] |= CardSet::one(card);
        events.private(seat, || Event::Picked { card });
        let still_passing = self.still_passing();
        if !still_passing.contains(seat) {
            events.public(|| Event::Passed { seat });
        }
        if still_passing.is_empty() {
            let direction = self.direction(options);
            self.hand = self.hand.after_pass(&self.passes, direction, options);
            for seat in Seat::all(SEATS) {
                let from = direction.giver(seat);
                events.private(seat, || Event::Received { from, cards: self.passes[from.index()].to_vec() });
            }
            self.begin_play(events);
        }
    }

    fn begin_play(&mut self, events: &mut impl Sink<Event>) {
        self.phase = Phase::Playing;
        events.public(|| Event::PlayBegins { leader: self.hand.turn });
    }

    pub(crate) fn play(&mut self, card: Card, options: &Options, events: &mut impl Sink<Event>) {
        let Hand { turn: seat, hearts_broken, .. } = self.hand;
        let trick = self.hand.play(card, options);
        events.public(|| Event::Played { seat, card });
        if self.hand.hearts_broken != hearts_broken {
            events.public(|| Event::HeartsBroken { seat });
        }
        let Some(trick) = trick else { return };
        self.last_trick = trick;
        events.public(|| Event::TrickTaken { seat: self.hand.turn, points: scoring::points(trick.cards(), options) });
        if self.hand.is_over() {
            self.score_hand(options, events);
        }
    }

    fn score_hand(&mut self, options: &Options, events: &mut impl Sink<Event>) {
        let score = scoring::score(&self.hand.taken, &self.totals, options);
        self.sheet = self.sheet.iter().copied().chain([score]).collect();
        self.totals = std::array::from_fn(|seat| self.totals[seat] + score.points[seat]);
        events.public(|| Event::HandScored { hand: self.dealt, points: score.points, moon: score.moon });
        self.phase = Phase::Dealing;
        if scoring::ends_game(&self.totals, self.dealt, options) {
            self.phase = Phase::Over;
            events.public(|| Event::GameOver { winners: self.winners() });
        }
    }
}
