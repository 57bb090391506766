//! One hole, from the opening to the last turn.

use parlor_cards::Card;
use parlor_rules::{Refusal, Seat, SeatSet, Sink};
use serde::Serialize;
use ts_rs::TS;

use crate::grid::Grid;
use crate::notation::{Move, Source};
use crate::options::Options;
use crate::scoring::{HoleScore, Tally};
use crate::view::Event;
use crate::{BySeat, COLUMNS, OPENING_FLIPS, POSITIONS, Pile, STALL_TURNS};

/// What a hole waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Phase {
    /// All seats turn up two cards at once.
    Opening,
    Drawing,
    /// The drawn card is to be swapped or tossed.
    Placing {
        card: Card,
        from: Source,
    },
    /// A card is to be turned up after a toss.
    Flipping,
    Reshuffling,
    /// The hole is over, or none has been dealt yet.
    Finished,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hole {
    pub phase: Phase,
    pub grids: BySeat<Grid>,
    /// Both piles have their top card last.
    pub stock: Pile,
    pub discards: Pile,
    pub starter: Seat,
    /// Finished turns, of all seats together.
    pub turns: u32,
    pub out: Option<Seat>,
}

impl Hole {
    /// The bare table before the first deal.
    pub fn empty() -> Self {
        Self {
            phase: Phase::Finished,
            grids: BySeat::new(),
            stock: Pile::new(),
            discards: Pile::new(),
            starter: Seat::at(0),
            turns: 0,
            out: None,
        }
    }

    /// `pack` is each seat's grid in turn, and then the stock from the top.
    pub fn deal(pack: &[Card], seats: u8, starter: Seat, options: &Options) -> Self {
        let (dealt, rest) = pack.split_at(usize::from(seats) * POSITIONS);
        let grids = dealt.as_chunks().0.iter().map(|&cards| Grid::face_down(cards)).collect();
        let mut stock: Pile = rest.iter().rev().copied().collect();
        let discards = options.start_discard.then(|| stock.pop()).flatten().into_iter().collect();
        Self { phase: Phase::Opening, grids, stock, discards, starter, ..Self::empty() }
    }

    pub fn seats(&self) -> u8 {
        self.grids.len() as u8
    }

    /// Whose turn it is, or will be once the opening or a reshuffle is done.
    pub fn turn(&self) -> Seat {
        Seat::at((self.starter.index() + self.turns as usize) % self.grids.len())
    }

    pub fn to_move(&self) -> SeatSet {
        match self.phase {
            Phase::Opening => Seat::all(self.seats())
                .filter(|seat| self.grids[seat.index()].shown() < OPENING_FLIPS)
                .fold(SeatSet::EMPTY, SeatSet::with),
            Phase::Drawing | Phase::Placing { .. } | Phase::Flipping => SeatSet::one(self.turn()),
            Phase::Reshuffling | Phase::Finished => SeatSet::EMPTY,
        }
    }

    pub fn moves(&self, seat: Seat, options: &Options, mut each: impl FnMut(Move)) {
        let grid = &self.grids[seat.index()];
        match self.phase {
            Phase::Opening | Phase::Flipping => (0..POSITIONS)
                .filter(|&position| !grid.face_up[position] && !self.is_in_line(grid, position, options))
                .for_each(|position| each(Move::Flip(position))),
            Phase::Drawing => {
                each(Move::Draw(Source::Stock));
                if !self.discards.is_empty() {
                    each(Move::Draw(Source::Discard));
                }
            }
            Phase::Placing { from, .. } => {
                (0..POSITIONS).for_each(|position| each(Move::Swap(position)));
                if from == Source::Stock {
                    each(Move::Toss);
                }
            }
            Phase::Reshuffling | Phase::Finished => {}
        }
    }

    /// Whether the opening forbids a position for sharing a row or a column with the card that was opened first.
    fn is_in_line(&self, grid: &Grid, position: usize, options: &Options) -> bool {
        let in_line = |other: usize| other / COLUMNS == position / COLUMNS || other % COLUMNS == position % COLUMNS;
        self.phase == Phase::Opening
            && !options.free_opening
            && (0..POSITIONS).any(|other| grid.face_up[other] && in_line(other))
    }

    pub fn check(&self, seat: Seat, mv: Move, options: &Options) -> Result<(), Refusal> {
        let grid = &self.grids[seat.index()];
        let (code, message) = match (self.phase, mv) {
            (Phase::Opening | Phase::Flipping, Move::Flip(position)) if grid.face_up[position] => {
                ("already_face_up", "that card is already face up")
            }
            (Phase::Opening, Move::Flip(position)) if self.is_in_line(grid, position, options) => {
                ("opening_in_line", "the second card must be in the other row and in another column")
            }
            (Phase::Drawing, Move::Draw(Source::Discard)) if self.discards.is_empty() => {
                ("no_discard", "the discard pile is empty")
            }
            (Phase::Placing { from: Source::Discard, .. }, Move::Toss) => {
                ("must_swap", "a card taken from the discard pile must be swapped into the grid")
            }
            (Phase::Opening | Phase::Flipping, Move::Flip(_))
            | (Phase::Drawing, Move::Draw(_))
            | (Phase::Placing { .. }, Move::Swap(_) | Move::Toss) => return Ok(()),
            (Phase::Opening, _) => ("must_open", "two cards must be turned up first"),
            (Phase::Flipping, _) => ("must_flip", "a toss must be followed by turning up a card"),
            (Phase::Placing { .. }, _) => ("must_place", "the drawn card must be played first"),
            (Phase::Drawing | Phase::Reshuffling | Phase::Finished, _) => ("must_draw", "a card must be drawn first"),
        };
        Err(Refusal::new(code, message))
    }

    pub fn play(&mut self, seat: Seat, mv: Move, options: &Options, events: &mut impl Sink<Event>) {
        let grid = &mut self.grids[seat.index()];
        match (self.phase, mv) {
            (phase, Move::Flip(position)) => {
                grid.face_up[position] = true;
                events.public(|| Event::Flipped { seat, position, card: grid.cards[position] });
                if phase == Phase::Flipping {
                    announce_match(seat, grid, position, options, events);
                    self.end_turn(seat, options, events);
                } else if self.to_move().is_empty() {
                    self.phase = Phase::Drawing;
                    events.public(|| Event::PlayBegins { seat: self.starter });
                }
            }
            (_, Move::Draw(from)) => {
                let pile = if from == Source::Stock { &mut self.stock } else { &mut self.discards };
                let card = pile.pop().expect("a pile that may be drawn from has a card");
                self.phase = Phase::Placing { card, from };
                events.public(|| Event::Drew { seat, from, card });
            }
            (Phase::Placing { card, .. }, Move::Swap(position)) => {
                let blind = !grid.face_up[position];
                let discarded = grid.replace(position, card);
                self.discards.push(discarded);
                events.public(|| Event::Swapped { seat, position, card, discarded, blind });
                if discarded.rank() != card.rank() || blind {
                    announce_match(seat, grid, position, options, events);
                }
                self.end_turn(seat, options, events);
            }
            (Phase::Placing { card, .. }, Move::Toss) => {
                self.discards.push(card);
                events.public(|| Event::Tossed { seat, card });
                if options.flip_after_toss {
                    self.phase = Phase::Flipping;
                } else {
                    self.end_turn(seat, options, events);
                }
            }
            (_, Move::Swap(_) | Move::Toss) => unreachable!("only a drawn card can be played"),
        }
    }

    fn end_turn(&mut self, seat: Seat, options: &Options, events: &mut impl Sink<Event>) {
        self.turns += 1;
        if self.out.is_none() && self.grids[seat.index()].shown() == POSITIONS {
            self.out = Some(seat);
            events.public(|| Event::WentOut { seat, last_turns: options.last_turns });
        }
        let played_out = self.out.is_some_and(|out| !options.last_turns || out == self.turn());
        self.phase = if played_out || self.turns >= STALL_TURNS {
            Phase::Finished
        } else if self.stock.is_empty() {
            Phase::Reshuffling
        } else {
            Phase::Drawing
        };
    }

    /// The cards that make the new stock when the old one has run out.
    pub fn under_top_discard(&self) -> &[Card] {
        self.discards.split_last().map_or(&[], |(_, under)| under)
    }

    /// `stock` is those cards shuffled, from the top.
    pub fn restock(&mut self, stock: &[Card], events: &mut impl Sink<Event>) {
        events.public(|| Event::Reshuffled { cards: self.under_top_discard().into() });
        self.discards.drain(..stock.len());
        self.stock = stock.iter().rev().copied().collect();
        self.phase = Phase::Drawing;
    }

    /// The scores with every card turned up.
    pub fn score(&self, options: &Options) -> HoleScore {
        let scores = self.grids.iter().map(|grid| Tally::of(&grid.cards.map(Some), options).score);
        HoleScore::enter(scores.collect(), self.out, options)
    }
}

/// Tells of the pair or block that the card at a position has just made, if it has.
fn announce_match(seat: Seat, grid: &Grid, position: usize, options: &Options, events: &mut impl Sink<Event>) {
    let partner = (position + COLUMNS) % POSITIONS;
    let card = grid.cards[position];
    if grid.face_up[partner] && grid.cards[partner].rank() == card.rank() {
        let block = || Tally::of(&grid.faces(), options).columns[position % COLUMNS].block;
        events.public(|| Event::Paired { seat, card, block: block() });
    }
}
