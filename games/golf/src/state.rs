//! A whole game: the hole on the table and the scorecard.

use arrayvec::ArrayVec;
use parlor_cards::Card;
use parlor_rules::{Outcome, Seat, Sink};

use crate::deal::Chance;
use crate::hole::{Hole, Phase};
use crate::notation::Move;
use crate::scoring::HoleScore;
use crate::view::Event;
use crate::{BySeat, Golf, MOST_HOLES, POSITIONS};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) hole: Hole,
    /// Who starts the next hole to be dealt, once lots have been drawn for the first.
    pub(crate) next_starter: Option<Seat>,
    /// How many holes have been dealt.
    pub(crate) dealt: usize,
    pub(crate) reshuffles: usize,
    pub(crate) sheet: ArrayVec<HoleScore, MOST_HOLES>,
    /// The grids of the last finished hole, which people look at while the next is already being opened.
    pub(crate) last_grids: BySeat<[Card; POSITIONS]>,
}

impl State {
    pub(crate) fn new() -> Self {
        Self {
            hole: Hole::empty(),
            next_starter: None,
            dealt: 0,
            reshuffles: 0,
            sheet: ArrayVec::new(),
            last_grids: BySeat::new(),
        }
    }

    pub(crate) fn is_over(&self, game: &Golf) -> bool {
        self.sheet.len() == game.options.holes
    }

    pub(crate) fn total(&self, seat: Seat) -> i32 {
        self.sheet.iter().map(|hole| hole.scores[seat.index()]).sum()
    }

    /// The standings over the finished holes.
    pub(crate) fn outcome(&self, game: &Golf) -> Outcome {
        Outcome::lowest_wins(Seat::all(game.seats).map(|seat| self.total(seat)).collect())
    }

    pub(crate) fn winners(&self, game: &Golf) -> Vec<Seat> {
        if self.is_over(game) { self.outcome(game).winners() } else { Vec::new() }
    }

    pub(crate) fn resolve(&mut self, game: &Golf, chance: &Chance, events: &mut impl Sink<Event>) {
        match chance {
            Chance::Starter(seat) => self.next_starter = Some(*seat),
            Chance::Deal(pack) => {
                let starter = self.next_starter.expect("lots are drawn before the first deal");
                self.hole = Hole::deal(pack, game.seats, starter, &game.options);
                self.next_starter = Some(starter.plus(1, game.seats));
                self.dealt += 1;
                self.reshuffles = 0;
                events.public(|| Event::Dealt { hole: self.dealt, starter });
            }
            Chance::Reshuffle(stock) => {
                self.hole.restock(stock, events);
                self.reshuffles += 1;
            }
        }
    }

    pub(crate) fn play(&mut self, game: &Golf, seat: Seat, mv: Move, events: &mut impl Sink<Event>) {
        self.hole.play(seat, mv, &game.options, events);
        if self.hole.phase != Phase::Finished {
            return;
        }
        self.hole.grids.iter_mut().for_each(|grid| grid.face_up = [true; POSITIONS]);
        self.last_grids = self.hole.grids.iter().map(|grid| grid.cards).collect();
        let score = self.hole.score(&game.options);
        events.public(|| Event::HoleScored { hole: self.dealt, score: score.clone() });
        self.sheet.push(score);
        if self.is_over(game) {
            events.public(|| Event::GameOver { winners: self.winners(game) });
        }
    }
}
