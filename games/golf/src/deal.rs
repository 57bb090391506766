//! Chance: the first starter, the deals and the reshuffles, as a log and a record hold them.

use parlor_cards::{Card, read_piles, write_piles};
use parlor_rules::{ChanceKey, Refusal, Seat};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::hole::Phase;
use crate::state::State;
use crate::{Golf, POSITIONS};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Chance {
    Starter(Seat),
    /// Each seat's grid in turn, and then the stock from the top.
    Deal(Vec<Card>),
    /// The new stock, from the top.
    Reshuffle(Vec<Card>),
}

/// The `deal` of a record.
#[derive(Default, Serialize, Deserialize)]
pub struct Deal {
    starter: Option<usize>,
    /// One for each hole begun.
    holes: Vec<DealtHole>,
}

#[derive(Serialize, Deserialize)]
struct DealtHole {
    grids: Vec<[Card; POSITIONS]>,
    stock: Vec<Card>,
    #[serde(default)]
    reshuffles: Vec<Vec<Card>>,
}

/// The kind of chance that a state waits for.
#[derive(Clone, Copy)]
pub(crate) enum Due {
    Starter,
    Deal,
    Reshuffle,
}

impl Due {
    pub fn of(state: &State) -> Self {
        match (state.next_starter, state.hole.phase) {
            (None, _) => Self::Starter,
            (_, Phase::Reshuffling) => Self::Reshuffle,
            _ => Self::Deal,
        }
    }

    pub fn key(self, state: &State) -> ChanceKey {
        match self {
            Self::Starter => ChanceKey::new("starter", 0),
            Self::Deal => ChanceKey::new("deal", state.dealt as u32),
            Self::Reshuffle => {
                ChanceKey { ordinal: state.reshuffles as u32, ..ChanceKey::new("reshuffle", state.dealt as u32 - 1) }
            }
        }
    }
}

impl Chance {
    pub(crate) fn roll(game: &Golf, state: &State, rng: &mut impl Rng) -> Self {
        let mut shuffled = |cards: &[Card]| {
            let mut cards = cards.to_vec();
            cards.shuffle(rng);
            cards
        };
        match Due::of(state) {
            Due::Deal => Self::Deal(shuffled(&game.pack)),
            Due::Reshuffle => Self::Reshuffle(shuffled(state.hole.under_top_discard())),
            Due::Starter => Self::Starter(Seat::at(rng.random_range(0..game.seats).into())),
        }
    }

    pub(crate) fn write(&self) -> String {
        match self {
            Self::Starter(seat) => seat.to_string(),
            Self::Deal(cards) | Self::Reshuffle(cards) => write_piles([cards.iter().copied()]),
        }
    }

    pub(crate) fn read(game: &Golf, state: &State, text: &str) -> Result<Self, Refusal> {
        match Due::of(state) {
            Due::Starter => Self::starter(game, text.parse().ok()),
            Due::Deal => Self::deal(game, state, read_piles(text)?.concat()),
            Due::Reshuffle => Self::reshuffle(state, read_piles(text)?.concat()),
        }
    }

    fn starter(game: &Golf, number: Option<usize>) -> Result<Self, Refusal> {
        let seat = number.and_then(|number| Seat::checked(number, game.seats));
        let no_seat = || Refusal::bad_deal(format!("the starter must be a seat from 0 to {}", game.seats - 1));
        seat.map(Self::Starter).ok_or_else(no_seat)
    }

    fn deal(game: &Golf, state: &State, cards: Vec<Card>) -> Result<Self, Refusal> {
        expect_same_cards(&cards, &game.pack, &format!("the deal of hole {}", state.dealt + 1))?;
        Ok(Self::Deal(cards))
    }

    fn reshuffle(state: &State, cards: Vec<Card>) -> Result<Self, Refusal> {
        let what = format!("reshuffle {} of hole {}", state.reshuffles + 1, state.dealt);
        expect_same_cards(&cards, state.hole.under_top_discard(), &what)?;
        Ok(Self::Reshuffle(cards))
    }
}

fn expect_same_cards(given: &[Card], expected: &[Card], what: &str) -> Result<(), Refusal> {
    let copies = |cards: &[Card], card: Card| cards.iter().filter(|&&other| other == card).count();
    match expected.iter().chain(given).find(|&&card| copies(given, card) != copies(expected, card)) {
        Some(&card) => {
            let (has, needs) = (copies(given, card), copies(expected, card));
            Err(Refusal::bad_deal(format!("{what} has {has} of {card} and must have {needs}")))
        }
        None => Ok(()),
    }
}

impl Deal {
    /// The chance that is due, unless the record stops short of it.
    pub(crate) fn due(&self, game: &Golf, state: &State) -> Result<Option<Chance>, Refusal> {
        let chance = match Due::of(state) {
            Due::Starter if self.starter.is_none() && self.holes.is_empty() => None,
            Due::Starter => Some(Chance::starter(game, self.starter)),
            Due::Deal => self.holes.get(state.dealt).map(|hole| {
                if hole.grids.len() != usize::from(game.seats) {
                    return Err(Refusal::bad_deal(format!("hole {} must have {} grids", state.dealt + 1, game.seats)));
                }
                Chance::deal(game, state, [hole.grids.as_flattened(), &hole.stock].concat())
            }),
            Due::Reshuffle => {
                let stock = self.holes[state.dealt - 1].reshuffles.get(state.reshuffles);
                stock.map(|stock| Chance::reshuffle(state, stock.clone()))
            }
        };
        chance.transpose()
    }

    pub(crate) fn note(&mut self, game: &Golf, chance: &Chance) {
        match chance {
            Chance::Starter(seat) => self.starter = Some(seat.index()),
            Chance::Deal(pack) => {
                let (grids, stock) = pack.split_at(usize::from(game.seats) * POSITIONS);
                self.holes.push(DealtHole {
                    grids: grids.as_chunks().0.into(),
                    stock: stock.into(),
                    reshuffles: Vec::new(),
                });
            }
            Chance::Reshuffle(stock) => {
                self.holes.last_mut().expect("a reshuffle follows a deal").reshuffles.push(stock.clone());
            }
        }
    }
}
