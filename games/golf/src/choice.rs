//! The moves that a board offers, each with what it is sure to do.

use parlor_rules::Seat;
use serde::Serialize;
use ts_rs::TS;

use crate::hole::Hole;
use crate::notation::{Move, Source};
use crate::options::Options;
use crate::scoring::Tally;
use crate::{COLUMNS, POSITIONS};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Choice {
    #[serde(flatten)]
    pub offer: Offer,
    /// The swaps that could follow taking the discard, so that a player may pick the card up and still put it back.
    pub then: Vec<Offer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Offer {
    #[serde(rename = "move")]
    pub mv: String,
    /// Whether it makes a pair that was not there.
    pub pairs: bool,
    pub goes_out: bool,
}

impl Choice {
    pub(crate) fn all(hole: &Hole, seat: Seat, options: &Options) -> Vec<Self> {
        let mut choices = Vec::new();
        hole.moves(seat, options, |mv| {
            let (offer, after) = Offer::of(hole, seat, mv, options);
            let mut then = Vec::new();
            if mv == Move::Draw(Source::Discard) {
                after.moves(seat, options, |swap| then.push(Offer::of(&after, seat, swap, options).0));
            }
            choices.push(Self { offer, then });
        });
        choices
    }
}

impl Offer {
    /// The offer of a move, and the hole after it.
    fn of(hole: &Hole, seat: Seat, mv: Move, options: &Options) -> (Self, Hole) {
        let mut after = hole.clone();
        after.play(seat, mv, options, &mut ());
        let paired = |hole: &Hole, position: usize| {
            Tally::of(&hole.grids[seat.index()].faces(), options).columns[position % COLUMNS].pair
        };
        let offer = Self {
            mv: mv.to_string(),
            // A flip may make a pair too, but nobody can know that beforehand.
            pairs: matches!(mv, Move::Swap(position) if paired(&after, position) && !paired(hole, position)),
            goes_out: hole.out.is_none() && after.grids[seat.index()].shown() == POSITIONS,
        };
        (offer, after)
    }
}
