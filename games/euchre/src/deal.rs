//! A deal: shuffled, written in a log, or read from a record.

use std::fmt;

use parlor_cards::{Card, CardSet, exact_hands, read_piles, write_piles};
use parlor_rules::{Refusal, Seat};
use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::{HAND_SIZE, SEATS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(crate) dealer: Seat,
    pub(crate) hands: [CardSet; 4],
    pub(crate) upcard: Card,
    /// The rest of the kitty, which nobody sees.
    pub(crate) buried: CardSet,
}

impl Deal {
    pub(crate) fn shuffled(dealer: Seat, deck: CardSet, rng: &mut impl Rng) -> Self {
        let mut deck = deck.to_vec();
        deck.shuffle(rng);
        let (hands, kitty) = deck.split_at(HAND_SIZE * usize::from(SEATS));
        let hands = std::array::from_fn(|seat| hands[seat * HAND_SIZE..][..HAND_SIZE].iter().collect());
        Self { dealer, hands, upcard: kitty[0], buried: kitty[1..].iter().collect() }
    }

    /// Checks that the hands and the kitty are the whole deck, each card once.
    pub(crate) fn checked(dealer: usize, dealt: &DealtHand, deck: CardSet) -> Result<Self, Refusal> {
        let dealer = Seat::checked(dealer, SEATS)
            .ok_or_else(|| Refusal::bad_deal(format!("the dealer is a seat from 0 to 3, not {dealer}")))?;
        let hands: [CardSet; 4] = exact_hands(&dealt.cards, HAND_SIZE, deck)?;
        let rest = hands.into_iter().fold(deck, |rest, hand| rest - hand);
        if dealt.kitty.len() != rest.len() || dealt.kitty.iter().collect::<CardSet>() != rest {
            let rest = write_piles([rest]);
            return Err(Refusal::bad_deal(format!("the kitty must be the cards that are left, {rest}")));
        }
        Ok(Self { dealer, hands, upcard: dealt.kitty[0], buried: rest.without(dealt.kitty[0]) })
    }

    /// Reads what `Display` writes.
    pub(crate) fn read(text: &str, deck: CardSet) -> Result<Self, Refusal> {
        let parts = text.split_once(':').and_then(|(dealer, piles)| Some((dealer.parse().ok()?, piles)));
        let (dealer, piles) = parts.ok_or_else(|| Refusal::bad_deal("a deal starts with its dealer and a colon"))?;
        let mut cards = read_piles(piles)?;
        let kitty = cards.pop().unwrap_or_default();
        Self::checked(dealer, &DealtHand { cards, kitty }, deck)
    }

    pub(crate) fn piles(&self) -> DealtHand {
        DealtHand {
            cards: self.hands.map(CardSet::to_vec).into(),
            kitty: [self.upcard].into_iter().chain(self.buried).collect(),
        }
    }
}

/// The dealer, the four hands, and the kitty from its top: `2: 9C TC … / … / JH 9S TS QS`.
impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let DealtHand { cards, kitty } = self.piles();
        write!(f, "{}: {}", self.dealer.index(), write_piles(cards.into_iter().chain([kitty])))
    }
}

/// The `deal` of a record.
#[derive(Default, Serialize, Deserialize)]
pub struct Deals {
    /// The first dealer.
    pub(crate) dealer: usize,
    /// One for each hand begun.
    pub(crate) hands: Vec<DealtHand>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct DealtHand {
    /// The cards of each seat.
    pub cards: Vec<Vec<Card>>,
    /// The upcard comes first.
    pub kitty: Vec<Card>,
}
