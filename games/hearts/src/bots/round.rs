//! One hand from its pass to its last trick, as the net plays it.

use parlor_cards::{Card, CardSet, Suit};
use parlor_learning::policy::{self, Features, Moves};
use parlor_rules::Seat;

use super::features::{self, Sight};
use crate::hand::Hand;
use crate::options::{Direction, Options};
use crate::{JACK_OF_DIAMONDS, PASS_SIZE, QUEEN_OF_SPADES, SEATS, scoring};

#[derive(Clone, Copy)]
pub struct Round<'a> {
    pub options: &'a Options,
    /// While cards are being passed, its `turn` is the seat that picks next.
    pub hand: Hand,
    pub passing: bool,
    pub direction: Direction,
    pub passes: [CardSet; 4],
    /// For each suit, the seats that have failed to follow it, as bits.
    pub voids: [u8; 4],
}

impl<'a> Round<'a> {
    pub fn new(held: [CardSet; 4], direction: Direction, options: &'a Options) -> Self {
        let (hand, passing) = (Hand::new(held, options), direction != Direction::None);
        Self { options, hand, passing, direction, passes: [CardSet::EMPTY; 4], voids: [0; 4] }
    }

    fn legal(&self) -> CardSet {
        if self.passing { self.hand.held[self.hand.turn.index()] } else { self.hand.playable(self.options) }
    }

    /// The cards that tell two of the mover's apart by lying between them, and those that count for themselves.
    #[inline]
    fn distinctions(&self) -> (CardSet, CardSet) {
        let between = CardSet::DECK - self.hand.gathered() - self.hand.held[self.hand.turn.index()];
        let queen = CardSet::one(QUEEN_OF_SPADES);
        (between, if self.options.jd_bonus { queen.with(JACK_OF_DIAMONDS) } else { queen })
    }

    fn pick(&mut self, card: Card) {
        let picker = self.hand.turn;
        self.hand.held[picker.index()] -= CardSet::one(card);
        self.passes[picker.index()] |= CardSet::one(card);
        let mut onward = (0..SEATS).map(|steps| picker.plus(steps, SEATS));
        match onward.find(|seat| self.passes[seat.index()].len() < PASS_SIZE) {
            Some(next) => self.hand.turn = next,
            None => {
                (self.hand, self.passing) = (self.hand.after_pass(&self.passes, self.direction, self.options), false)
            }
        }
    }

    #[inline]
    pub fn is_void(&self, seat: Seat, suit: Suit) -> bool {
        self.voids[suit as usize] >> seat.index() & 1 == 1
    }
}

/// Whether a card comes to the same as the next lower one of `legal`.
#[inline]
fn repeats(card: Card, legal: CardSet, (between, special): (CardSet, CardSet)) -> Option<Card> {
    let lower = ((legal | between | special) & CardSet::below(card)).highest()?;
    (!special.contains(card) && (legal - special).contains(lower)).then_some(lower)
}

impl policy::Round for Round<'_> {
    type Move = Card;
    type Sight = Sight;

    const UNIT: f32 = 8.0;
    const TEMPERATURE: f32 = 0.35;

    #[inline]
    fn mover(&self) -> Option<usize> {
        (!self.hand.is_over()).then_some(self.hand.turn.index())
    }

    #[inline]
    fn moves(&self) -> Moves<Self> {
        let (legal, distinctions) = (self.legal(), self.distinctions());
        legal.iter().filter(|&card| repeats(card, legal, distinctions).is_none()).collect()
    }

    fn equivalent(&self, mut card: Card) -> Card {
        while let Some(lower) = repeats(card, self.legal(), self.distinctions()) {
            card = lower;
        }
        card
    }

    #[inline]
    fn describe(&self, features: &mut Features) -> Sight {
        features::position(self, features)
    }

    #[inline]
    fn describe_move(&self, sight: &Sight, card: Card, features: &mut Features) {
        sight.card(card, features);
    }

    #[inline]
    fn play(&mut self, card: Card) {
        if self.passing {
            return self.pick(card);
        }
        if let Some(lead) = self.hand.trick.lead().filter(|lead| lead.suit() != card.suit()) {
            self.voids[lead.suit() as usize] |= 1 << self.hand.turn.index();
        }
        self.hand.play(card, self.options);
    }

    /// How many points fewer than the mean of the others the seat takes.
    fn payoff(&self, seat: usize) -> f32 {
        lead(&scoring::score(&self.hand.taken, &[0; 4], self.options).points, seat)
    }
}

pub fn lead(points: &[i32; 4], seat: usize) -> f32 {
    (points.iter().sum::<i32>() - points[seat]) as f32 / f32::from(SEATS - 1) - points[seat] as f32
}
