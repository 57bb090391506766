//! What a viewer sees, and what it is told. Seats and spectators all see the same.

use parlor_cards::Card;
use parlor_rules::Seat;
use serde::Serialize;
use ts_rs::TS;

use crate::Golf;
use crate::grid::Faces;
use crate::hole::Phase;
use crate::notation::Source;
use crate::options::Options;
use crate::scoring::{HoleScore, Tally};
use crate::state::State;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct View {
    pub phase: Phase,
    /// The number of the hole on the table, from 1.
    pub hole: usize,
    pub holes: usize,
    pub starter: Seat,
    /// Finished turns of this hole.
    pub turns: u32,
    pub seats: Vec<SeatView>,
    pub stock: usize,
    /// The top card is last.
    pub discards: Vec<Card>,
    /// The seat that has gone out.
    pub out: Option<Seat>,
    pub sheet: Vec<HoleScore>,
    /// The grids of the last finished hole, by seat.
    pub last_grids: Vec<GridView>,
    pub winners: Vec<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct SeatView {
    pub grid: GridView,
    pub to_move: bool,
    /// Over the finished holes.
    pub total: i32,
    /// Its place by that total, from 1.
    pub place: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct GridView {
    /// The top row and then the bottom row; a card that lies face down is null.
    pub cards: Faces,
    pub tally: Tally,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Dealt {
        hole: usize,
        starter: Seat,
    },
    Flipped {
        seat: Seat,
        position: usize,
        card: Card,
    },
    /// All have opened, and this seat starts.
    PlayBegins {
        seat: Seat,
    },
    Drew {
        seat: Seat,
        from: Source,
        card: Card,
    },
    Swapped {
        seat: Seat,
        position: usize,
        card: Card,
        discarded: Card,
        /// Whether the discarded card lay face down.
        blind: bool,
    },
    Tossed {
        seat: Seat,
        card: Card,
    },
    /// A turn has made a pair with this card, and perhaps a block with it.
    Paired {
        seat: Seat,
        card: Card,
        block: bool,
    },
    WentOut {
        seat: Seat,
        last_turns: bool,
    },
    /// These cards, in the order in which they were discarded, have been shuffled into a new stock.
    Reshuffled {
        cards: Vec<Card>,
    },
    HoleScored {
        hole: usize,
        score: HoleScore,
    },
    GameOver {
        winners: Vec<Seat>,
    },
}

impl View {
    pub(crate) fn of(state: &State, game: &Golf) -> Self {
        let hole = &state.hole;
        let standings = state.outcome(game);
        let to_move = hole.to_move();
        let seat_view = |seat: Seat| SeatView {
            grid: GridView::of(hole.grids[seat.index()].faces(), &game.options),
            to_move: to_move.contains(seat),
            total: standings.scores[seat.index()],
            place: standings.ranks[seat.index()],
        };
        Self {
            phase: hole.phase,
            hole: state.dealt,
            holes: game.options.holes,
            starter: hole.starter,
            turns: hole.turns,
            seats: Seat::all(hole.seats()).map(seat_view).collect(),
            stock: hole.stock.len(),
            discards: hole.discards.to_vec(),
            out: hole.out,
            sheet: state.sheet.to_vec(),
            last_grids: state.last_grids.iter().map(|cards| GridView::of(cards.map(Some), &game.options)).collect(),
            winners: state.winners(game),
        }
    }

    /// Every card whose face can be seen, the drawn one included.
    pub(crate) fn in_sight(&self) -> impl Iterator<Item = Card> {
        let drawn = if let Phase::Placing { card, .. } = self.phase { Some(card) } else { None };
        let grids = self.seats.iter().flat_map(|seat| seat.grid.cards).flatten();
        grids.chain(self.discards.iter().copied()).chain(drawn)
    }
}

impl GridView {
    fn of(cards: Faces, options: &Options) -> Self {
        Self { cards, tally: Tally::of(&cards, options) }
    }
}
