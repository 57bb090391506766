//! Territory cards and their sets.

use parlor_rules::Sink;

use super::{Position, Run};
use crate::Eras;
use crate::fault::{Allowed, Fault, require};
use crate::state::Due;
use crate::wire::{Card, Event, Phase, Source, Symbol, Territory};

const SYMBOLS: [Symbol; 4] = [Symbol::Infantry, Symbol::Cavalry, Symbol::Artillery, Symbol::Wild];
const WILDS: usize = 2;

impl Card {
    pub(crate) const WILD: Self = Self { symbol: Symbol::Wild, territory: None };

    pub(crate) fn of(territory: Territory) -> Self {
        Self { symbol: SYMBOLS[territory % 3], territory: Some(territory) }
    }
}

impl Eras {
    pub(crate) fn all_cards(&self) -> Vec<Card> {
        self.board.territories().map(Card::of).chain([Card::WILD; WILDS]).collect()
    }
}

/// What a set is worth after so many have been traded in the game.
pub(crate) fn set_value(traded: u32) -> u32 {
    if traded < 5 { 4 + 2 * traded } else { 5 * (traded - 2) }
}

fn is_set([a, b, c]: [Symbol; 3]) -> bool {
    c == Symbol::Wild || (a == b) == (b == c)
}

fn holds(hand: &[Card], symbols: [Symbol; 3]) -> bool {
    let held = |symbol: &Symbol| hand.iter().filter(|card| card.symbol == *symbol).count();
    symbols.iter().all(|symbol| held(symbol) >= symbols.iter().filter(|other| *other == symbol).count())
}

/// The different sets in a hand, those that spend fewest wilds first.
pub(crate) fn sets_in(hand: &[Card]) -> Vec<[Symbol; 3]> {
    let mut sets = Vec::new();
    if hand.len() >= 3 {
        for (high, &c) in SYMBOLS.iter().enumerate() {
            for (middle, &b) in SYMBOLS[..=high].iter().enumerate() {
                sets.extend(
                    SYMBOLS[..=middle].iter().map(|&a| [a, b, c]).filter(|&set| is_set(set) && holds(hand, set)),
                );
            }
        }
    }
    sets
}

impl Position<'_> {
    pub(super) fn may_trade(self, symbols: [Symbol; 3]) -> Allowed {
        self.during(&[Phase::Draft])?;
        require(is_set(symbols), Fault::NotASet)?;
        require(holds(&self.player().cards, symbols), Fault::MissingCards)
    }
}

impl<S: Sink<Event>> Run<'_, S> {
    pub(super) fn trade(&mut self, symbols: [Symbol; 3]) {
        let (seat, units) = (self.state.mover, set_value(self.state.sets_traded));
        let hand = &mut self.state[seat].cards;
        let cards =
            symbols.map(|symbol| hand.remove(hand.iter().position(|card| card.symbol == symbol).expect("it is held")));
        self.state.discards.extend(cards);
        self.state.sets_traded += 1;
        self.add_to_pool(Source::Cards, units);
        self.events.public(|| Event::Traded { seat, cards, units });
    }

    /// The first capture of a turn earns a card, unless all of them are in hands.
    pub(super) fn earn_card(&mut self) {
        if std::mem::replace(&mut self.state.turn.captured, true) {
            return;
        }
        if self.state.deck.is_empty() && !self.state.discards.is_empty() {
            self.state.deck.append(&mut self.state.discards);
            self.events.public(|| Event::Reshuffled);
        }
        if !self.state.deck.is_empty() {
            self.state.due = Some(Due::Card);
        }
    }

    pub(super) fn draw_card(&mut self, card: Card) {
        let seat = self.state.mover;
        let place = self.state.deck.iter().position(|&other| other == card).expect("the card is in the deck");
        self.state.deck.remove(place);
        self.state[seat].cards.push(card);
        self.events.private(seat, || Event::Drew { seat, card: Some(card) });
        self.events.others(seat, || Event::Drew { seat, card: None });
    }
}
