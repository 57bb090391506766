//! What a viewer sees, and what it is told.

use parlor_cards::{Card, Played, Suit, TakenTrick};
use parlor_rules::{Seat, Viewer};
use serde::Serialize;
use ts_rs::TS;

use crate::hand::{Call, Phase};
use crate::options::Options;
use crate::scoring::HandScore;
use crate::state::State;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct View {
    pub phase: Phase,
    /// The number of the hand on the table, from 1.
    pub hand: usize,
    pub dealer: Seat,
    /// Whether this hand is its dealer's second try.
    pub redeal: bool,
    pub turn: Option<Seat>,
    /// The viewer's own cards, by printed suit and rank. A spectator has none.
    pub cards: Vec<Card>,
    pub upcard: Card,
    /// Whether the dealer has picked it up.
    pub upcard_taken: bool,
    /// Known to the dealer alone.
    pub discard: Option<Card>,
    /// How many bids have been passes, clockwise from the dealer's left. After four the upcard is turned down.
    pub passes: u8,
    pub call: Option<Call>,
    pub seats: [SeatView; 4],
    pub trick: Vec<Played>,
    pub last_trick: Option<TakenTrick>,
    pub sheet: Vec<HandScore>,
    /// By team. Seats 0 and 2 are team 0.
    pub totals: [i32; 2],
    pub target: i32,
    /// The game ends after this hand at the latest.
    pub last_hand: Option<usize>,
    pub over: bool,
    /// The winning team.
    pub winner: Option<usize>,
}

/// What all can see of one seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct SeatView {
    /// How many cards it holds.
    pub cards: usize,
    pub tricks: u8,
    /// Its partner plays alone.
    pub out: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Dealt {
        hand: usize,
        dealer: Seat,
        upcard: Card,
    },
    /// Private: the cards dealt to the viewer.
    Holding {
        cards: Vec<Card>,
    },
    Passed {
        seat: Seat,
    },
    TurnedDown {
        upcard: Card,
    },
    Called {
        seat: Seat,
        trump: Suit,
        /// In round one.
        ordered_up: bool,
    },
    /// The maker or a defender has chosen whether to play alone.
    Declared {
        seat: Seat,
        alone: bool,
        defending: bool,
    },
    PickedUp {
        seat: Seat,
        upcard: Card,
    },
    Discarded {
        seat: Seat,
        /// Told to the dealer alone.
        card: Option<Card>,
    },
    PlayBegins {
        leader: Seat,
    },
    Played {
        seat: Seat,
        card: Card,
    },
    TrickTaken {
        seat: Seat,
    },
    HandScored {
        hand: usize,
        score: HandScore,
        totals: [i32; 2],
    },
    GameOver {
        /// The winning team; none if they are level.
        winner: Option<usize>,
    },
}

impl View {
    pub(crate) fn of(state: &State, viewer: Viewer, options: &Options) -> Self {
        let hand = &state.hand;
        Self {
            phase: hand.phase,
            hand: state.dealt,
            dealer: hand.dealer,
            redeal: state.redeal,
            turn: (hand.phase != Phase::Scored).then_some(hand.turn),
            cards: viewer.seat().map(|seat| hand.held[seat.index()].to_vec()).unwrap_or_default(),
            upcard: hand.upcard,
            upcard_taken: hand.upcard_taken(),
            discard: hand.discard.filter(|_| viewer.seat() == Some(hand.dealer)),
            passes: hand.passes,
            call: hand.call,
            seats: std::array::from_fn(|seat| SeatView {
                cards: hand.held[seat].len(),
                tricks: hand.tricks[seat],
                out: hand.out.contains(Seat::at(seat)),
            }),
            trick: hand.trick.played().into(),
            last_trick: (hand.trumps().winning(&hand.last_trick))
                .map(|best| TakenTrick { cards: hand.last_trick.played().into(), winner: best.seat }),
            sheet: state.sheet.to_vec(),
            totals: state.totals,
            target: options.target,
            last_hand: (options.hands > 0).then_some(options.hands),
            over: state.over,
            winner: state.winner(),
        }
    }
}
