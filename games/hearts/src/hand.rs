//! The thirteen tricks of one hand. It is small and `Copy`, as bots play it out many thousands of times.

use parlor_cards::{Card, CardSet, Played, Suit, Trick};
use parlor_rules::{Refusal, Seat};
use rand::Rng;

use crate::options::{Direction, Options};
use crate::{HEARTS, PENALTY_CARDS, QUEEN_OF_SPADES, SEATS, TWO_OF_CLUBS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    pub held: [CardSet; 4],
    pub taken: [CardSet; 4],
    pub trick: Trick,
    pub turn: Seat,
    pub hearts_broken: bool,
}

impl Hand {
    /// A hand before its first card, which the holder of the two of clubs will lead.
    pub fn new(held: [CardSet; 4], options: &Options) -> Self {
        Self {
            held,
            taken: [CardSet::EMPTY; 4],
            trick: Trick::EMPTY,
            turn: Seat::all(SEATS).find(|seat| held[seat.index()].contains(TWO_OF_CLUBS)).unwrap_or_default(),
            hearts_broken: !options.must_break_hearts,
        }
    }

    /// The hand once these cards, no longer held, have reached their receivers.
    pub fn after_pass(&self, passes: &[CardSet; 4], direction: Direction, options: &Options) -> Self {
        let held = std::array::from_fn(|seat| self.held[seat] | passes[direction.giver(Seat::at(seat)).index()]);
        Self::new(held, options)
    }

    /// The cards of the finished tricks.
    #[inline]
    pub fn gathered(&self) -> CardSet {
        self.taken[0] | self.taken[1] | self.taken[2] | self.taken[3]
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.held[self.turn.index()].is_empty()
    }

    /// The cards that the seat to move may play.
    #[inline]
    pub fn playable(&self, options: &Options) -> CardSet {
        let held = self.held[self.turn.index()];
        let first_trick = self.gathered().is_empty();
        match self.trick.lead() {
            None if first_trick && options.can_lead_any_club => held & CardSet::suit(Suit::Clubs),
            None if first_trick => CardSet::one(TWO_OF_CLUBS),
            None if self.hearts_broken => held,
            None if options.can_lead_hearts_instead_of_qs && (held - PENALTY_CARDS).is_empty() => held,
            None => (held - HEARTS).or(held),
            Some(lead) if first_trick && options.no_pts_on_first_trick => {
                (held & CardSet::suit(lead.suit())).or(held - PENALTY_CARDS).or(held)
            }
            Some(lead) => (held & CardSet::suit(lead.suit())).or(held),
        }
    }

    /// Says which rule keeps the seat to move from playing a card that it holds.
    pub fn check(&self, card: Card, options: &Options) -> Result<(), Refusal> {
        let playable = self.playable(options);
        let first_trick = self.gathered().is_empty();
        Err(match self.trick.lead().map(Card::suit) {
            _ if playable.contains(card) => return Ok(()),
            None if first_trick && options.can_lead_any_club => {
                Refusal::new("must_lead_club", "the first trick opens with a club")
            }
            None if first_trick => Refusal::new("must_lead_two_of_clubs", "the first trick opens with 2C"),
            None => Refusal::new("hearts_not_broken", "a heart cannot be led until hearts are broken"),
            Some(led) if !(playable & CardSet::suit(led)).is_empty() => {
                Refusal::new("must_follow_suit", format!("you hold the suit led, {}, and must follow", led.letter()))
                    .with("suit", led)
            }
            Some(_) => Refusal::new("no_points_on_first_trick", "hearts and QS are held back on the first trick"),
        })
    }

    /// Plays a card. If that completes a trick, it is returned, and `turn` is the seat that took it.
    #[inline]
    pub fn play(&mut self, card: Card, options: &Options) -> Option<Trick> {
        self.held[self.turn.index()] -= CardSet::one(card);
        self.trick.push(self.turn, card);
        self.hearts_broken |= breaks_hearts(card, options);
        if self.trick.len() < SEATS.into() {
            self.turn = self.turn.plus(1, SEATS);
            return None;
        }
        let trick = std::mem::replace(&mut self.trick, Trick::EMPTY);
        self.turn = winning(&trick)?.seat;
        self.taken[self.turn.index()] |= trick.cards();
        Some(trick)
    }

    /// Plays random cards to the end, and gives what each seat has then taken. It is `play` again and again, but
    /// quicker, as after the first trick it need not keep the table.
    pub fn taken_at_random(mut self, options: &Options, rng: &mut impl Rng) -> [CardSet; 4] {
        let mut any = |cards: CardSet| cards.random(rng).expect("a seat that is to move has a card");
        while !self.is_over() && (!self.trick.is_empty() || self.gathered().is_empty()) {
            self.play(any(self.playable(options)), options);
        }
        while !self.is_over() {
            let lead = any(self.playable(options));
            let (suit, mut cards) = (CardSet::suit(lead.suit()), [lead; 4]);
            for seat in (1..SEATS).map(|step| self.turn.plus(step, SEATS).index()) {
                cards[seat] = any((self.held[seat] & suit).or(self.held[seat]));
            }
            let trick: CardSet = cards.into_iter().collect();
            let best = (trick & suit).highest();
            self.turn = Seat::at((0..4).map(|seat| seat * usize::from(Some(cards[seat]) == best)).sum());
            self.held = self.held.map(|held| held - trick);
            self.taken[self.turn.index()] |= trick;
            self.hearts_broken |= !(trick & heart_breakers(options)).is_empty();
        }
        self.taken
    }
}

#[inline]
pub fn breaks_hearts(card: Card, options: &Options) -> bool {
    heart_breakers(options).contains(card)
}

#[inline]
fn heart_breakers(options: &Options) -> CardSet {
    if options.qs_breaks_hearts { HEARTS.with(QUEEN_OF_SPADES) } else { HEARTS }
}

/// The highest card of the suit led.
#[inline]
pub fn winning(trick: &Trick) -> Option<Played> {
    let led = trick.lead()?.suit();
    trick.best(|card| (card.suit() == led, card.rank()))
}
