//! What a viewer sees, and what it is told.

use parlor_cards::{Card, CardSet, Played, TakenTrick};
use parlor_rules::{Seat, Viewer};
use serde::Serialize;
use ts_rs::TS;

use crate::hand::winning;
use crate::options::{Direction, Options};
use crate::scoring::{self, HandScore};
use crate::state::{Phase, State};
use crate::{HAND_SIZE, HEARTS, JACK_OF_DIAMONDS, PASS_SIZE, QUEEN_OF_SPADES, SEATS};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct View {
    pub phase: Phase,
    /// The number of the hand on the table, from 1.
    pub hand: usize,
    pub direction: Direction,
    /// The viewer's own cards, by suit and rank, without those picked to pass. A spectator has none.
    pub cards: Vec<Card>,
    pub passed: Vec<Card>,
    pub received: Vec<Card>,
    pub seats: [SeatView; 4],
    /// The seat that is to play a card.
    pub turn: Option<Seat>,
    pub trick: Vec<Played>,
    /// It stays until the next trick is complete, even into a new hand.
    pub last_trick: Option<TakenTrick>,
    pub hearts_broken: bool,
    pub sheet: Vec<HandScore>,
    pub target: i32,
    /// The game ends after this hand at the latest.
    pub last_hand: Option<usize>,
    pub winners: Vec<Seat>,
}

/// What all can see of one seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct SeatView {
    /// How many cards it holds. A pass leaves the hand only once all three cards are picked.
    pub cards: usize,
    /// Whether it has still to finish its pass.
    pub passing: bool,
    pub tricks: usize,
    /// Taken in this hand: hearts, the queen of spades, the jack of diamonds where it counts, and their worth.
    pub hearts: usize,
    pub queen: bool,
    pub jack: bool,
    pub points: i32,
    /// Over the finished hands.
    pub total: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Dealt {
        hand: usize,
        direction: Direction,
    },
    /// Private: the cards dealt to the viewer.
    Holding {
        cards: Vec<Card>,
    },
    /// Private: one card of the viewer's pass.
    Picked {
        card: Card,
    },
    /// A seat has picked all three.
    Passed {
        seat: Seat,
    },
    /// Private: the pass that reached the viewer.
    Received {
        from: Seat,
        cards: Vec<Card>,
    },
    PlayBegins {
        leader: Seat,
    },
    Played {
        seat: Seat,
        card: Card,
    },
    HeartsBroken {
        seat: Seat,
    },
    TrickTaken {
        seat: Seat,
        points: i32,
    },
    HandScored {
        hand: usize,
        points: [i32; 4],
        moon: Option<Seat>,
    },
    GameOver {
        winners: Vec<Seat>,
    },
}

impl View {
    pub(crate) fn of(state: &State, viewer: Viewer, options: &Options) -> Self {
        let direction = state.direction(options);
        let own = |cards: &dyn Fn(Seat) -> CardSet| viewer.seat().map(cards).unwrap_or_default().to_vec();
        let exchanged = state.phase != Phase::Passing;
        Self {
            phase: state.phase,
            hand: state.dealt,
            direction,
            cards: own(&|seat| state.hand.held[seat.index()]),
            passed: own(&|seat| state.passes[seat.index()]),
            received: if exchanged { own(&|seat| state.passes[direction.giver(seat).index()]) } else { Vec::new() },
            seats: std::array::from_fn(|seat| SeatView::of(state, Seat::at(seat), options)),
            turn: (state.phase == Phase::Playing).then_some(state.hand.turn),
            trick: state.hand.trick.played().into(),
            last_trick: winning(&state.last_trick)
                .map(|best| TakenTrick { cards: state.last_trick.played().into(), winner: best.seat }),
            hearts_broken: state.hand.hearts_broken,
            sheet: state.sheet.to_vec(),
            target: options.target,
            last_hand: (options.hands > 0).then_some(options.hands),
            winners: state.winners(),
        }
    }
}

impl SeatView {
    fn of(state: &State, seat: Seat, options: &Options) -> Self {
        let taken = state.hand.taken[seat.index()];
        let passing = state.phase == Phase::Passing && state.passes[seat.index()].len() < PASS_SIZE;
        Self {
            cards: if passing { HAND_SIZE } else { state.hand.held[seat.index()].len() },
            passing,
            tricks: taken.len() / usize::from(SEATS),
            hearts: (taken & HEARTS).len(),
            queen: taken.contains(QUEEN_OF_SPADES),
            jack: options.jd_bonus && taken.contains(JACK_OF_DIAMONDS),
            points: scoring::points(taken, options),
            total: state.totals[seat.index()],
        }
    }
}
