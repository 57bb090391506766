//! All the chance of a game: who begins, the order of the decks, and the nobles.

use std::fmt;

use parlor_rules::{Refusal, Seat};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::TIERS;
use crate::pieces::{Card, Noble, NobleSet, TIER_RANGES};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub(crate) first: Seat,
    /// Every card of each tier, top first.
    pub(crate) decks: [Vec<Card>; TIERS],
    pub(crate) nobles: Vec<Noble>,
}

impl Deal {
    pub(crate) fn shuffled(seats: u8, rng: &mut impl Rng) -> Self {
        let mut decks = std::array::from_fn(|tier| Card::of_tier(tier).collect::<Vec<_>>());
        decks.iter_mut().for_each(|deck| deck.shuffle(rng));
        let mut nobles: Vec<_> = Noble::all().collect();
        nobles.shuffle(rng);
        nobles.truncate(usize::from(seats) + 1);
        Self { first: Seat::at(rng.random_range(0..seats.into())), decks, nobles }
    }

    /// Refuses a deal that cannot happen at a table of this size.
    pub(crate) fn checked(self, seats: u8) -> Result<Self, Refusal> {
        if self.first.index() >= seats.into() {
            return Err(Refusal::bad_deal(format!("there is no seat {} to move first", self.first)));
        }
        for (tier, deck) in self.decks.iter().enumerate() {
            let size = TIER_RANGES[tier].len();
            if deck.len() != size || !Card::of_tier(tier).all(|card| deck.contains(&card)) {
                return Err(Refusal::bad_deal(format!("deck {} must hold each of its {size} cards once", tier + 1)));
            }
        }
        let wanted = usize::from(seats) + 1;
        if self.nobles.len() != wanted || self.nobles.iter().copied().collect::<NobleSet>().len() != wanted {
            return Err(Refusal::bad_deal(format!("{seats} players have {wanted} different nobles")));
        }
        Ok(self)
    }

    /// Reads what `Display` writes.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let [first, one, two, three, nobles] = text.split(" / ").collect::<Vec<_>>()[..] else { return None };
        let deck = |text: &str| text.split(' ').map(Card::read).collect::<Option<_>>();
        Some(Self {
            first: Seat::try_from(first.parse::<usize>().ok()?).ok()?,
            decks: [deck(one)?, deck(two)?, deck(three)?],
            nobles: nobles.split(' ').map(Noble::read).collect::<Option<_>>()?,
        })
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.first)?;
        for deck in &self.decks {
            f.write_str(" /")?;
            deck.iter().try_for_each(|card| write!(f, " {card}"))?;
        }
        f.write_str(" /")?;
        self.nobles.iter().try_for_each(|noble| write!(f, " {noble}"))
    }
}
