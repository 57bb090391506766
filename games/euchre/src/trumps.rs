//! How naming trumps rearranges the deck.

use parlor_cards::{Card, CardSet, Played, Rank, Suit, Trick};

/// The trump suit, as the order that it gives to every card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trumps(pub Suit);

impl Trumps {
    #[inline]
    pub const fn left_bower(self) -> Card {
        Card::new(Rank::JACK, self.0.twin())
    }

    /// Every trump: the left bower and the joker too.
    #[inline]
    pub const fn all(self) -> CardSet {
        CardSet::suit(self.0).with(self.left_bower()).with(Card::JOKER)
    }

    #[inline]
    pub const fn suit_of(self, card: Card) -> Suit {
        if self.all().contains(card) { self.0 } else { card.suit() }
    }

    /// The cards that follow a lead of `card`.
    #[inline]
    pub const fn following(self, card: Card) -> CardSet {
        if self.all().contains(card) { self.all() } else { CardSet::suit(card.suit()).without(self.left_bower()) }
    }

    /// Orders the cards of a suit, and puts every trump above every other card.
    #[inline]
    pub fn power(self, card: Card) -> u8 {
        match card.rank() {
            rank if !self.all().contains(card) => rank.number(),
            Rank::JOKER => 37,
            Rank::JACK if card.suit() == self.0 => 36,
            Rank::JACK => 35,
            rank => 20 + rank.number(),
        }
    }

    /// Whether `card` takes the lead from `best`, the best card of a trick so far.
    #[inline]
    pub fn beats(self, card: Card, best: Card) -> bool {
        (self.following(best) | self.all()).contains(card) && self.power(card) > self.power(best)
    }

    /// The highest trump, or else the highest card of the suit led.
    #[inline]
    pub fn winning(self, trick: &Trick) -> Option<Played> {
        let contenders = self.following(trick.lead()?) | self.all();
        trick.best(|card| if contenders.contains(card) { self.power(card) } else { 0 })
    }
}
