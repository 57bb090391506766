//! How naming trumps rearranges the deck.

use parlor_cards::{Card, CardSet, Played, Rank, Suit, Trick};

/// The trump suit, as the order that it gives to every card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trumps(pub Suit);

/// By trumps, suit and rank.
const POWERS: [[[u8; 16]; 4]; 4] = {
    let mut powers = [[[0; 16]; 4]; 4];
    let mut index = 0;
    while index < 4 * 4 * 16 {
        let (trump, suit, rank) = (index / 64, index / 16 % 4, (index % 16) as u8);
        let is_jack = rank == Rank::JACK.number();
        powers[trump][suit][rank as usize] = match suit == trump {
            _ if rank == Rank::JOKER.number() => 37,
            true if is_jack => 36,
            false if is_jack && suit == Suit::ALL[trump].twin() as usize => 35,
            true => 20 + rank,
            false => rank,
        };
        index += 1;
    }
    powers
};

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
        POWERS[self.0 as usize][card.suit() as usize][usize::from(card.rank().number())]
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
