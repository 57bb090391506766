//! Missions, the ways to win, and places.

use parlor_rules::{Outcome, Seat, Sink};
use rand::{Rng, RngExt};

use super::{Position, Run};
use crate::Eras;
use crate::wire::{EndReason, Ending, Event, Mission, Phase, Turn, Victory};

const EXPANSION_PERCENT: usize = 60;

impl Eras {
    pub(crate) fn wins_by(&self, mode: Victory) -> bool {
        self.settings.victory.contains(&mode)
    }

    pub(crate) fn expansion(&self) -> Mission {
        Mission::Expand { territories: (self.board.size() * EXPANSION_PERCENT).div_ceil(100) }
    }
}

impl Position<'_> {
    pub fn is_met(self, seat: Seat, mission: Mission) -> bool {
        match mission {
            Mission::Territories { territories } => {
                territories.iter().all(|&territory| self.state.owns(seat, territory))
            }
            Mission::Eliminate { seat: other } => self.state[other].out.is_some(),
            Mission::Region { region } => self.holds_region(seat, region),
            Mission::Expand { territories } => self.state.owned(seat).count() >= territories,
        }
    }

    pub fn can_be_given(self, seat: Seat, mission: Mission) -> bool {
        !self.is_met(seat, mission)
            && match mission {
                Mission::Territories { territories: [a, b] } => {
                    a != b && !self.state.owns(seat, a) && !self.state.owns(seat, b)
                }
                Mission::Eliminate { seat: other } => other != seat,
                Mission::Region { .. } | Mission::Expand { .. } => true,
            }
    }

    /// The seat must have a living opponent.
    pub fn draw_mission(self, seat: Seat, rng: &mut impl Rng) -> Mission {
        // The kind is kept through some tries, so that a kind with many unfit missions is no rarer than the others.
        const TRIES: usize = 100;
        let board = self.board();
        loop {
            let kind = rng.random_range(0..4);
            let draw = || match kind {
                0 => Mission::Territories { territories: [(); 2].map(|()| rng.random_range(board.territories())) },
                1 => Mission::Eliminate { seat: Seat::at(rng.random_range(0..self.state.players.len())) },
                2 => Mission::Region { region: rng.random_range(0..board.regions.len()) },
                _ => self.game.expansion(),
            };
            if let Some(mission) =
                std::iter::repeat_with(draw).take(TRIES).find(|&drawn| self.can_be_given(seat, drawn))
            {
                return mission;
            }
        }
    }

    fn has_won(self, seat: Seat) -> Option<EndReason> {
        let (state, owned) = (self.state, self.state.owned(seat).count());
        let has_capital = |other: Seat| other == seat || state[other].capital.is_some_and(|at| state.owns(seat, at));
        let by_mode = self.settings().victory.iter().find_map(|mode| match mode {
            Victory::Domination => (owned == state.lands.len()).then_some(EndReason::Domination),
            Victory::Threshold => (owned >= self.settings().threshold).then_some(EndReason::Threshold),
            Victory::Capital => state.seats().all(has_capital).then_some(EndReason::Capital),
            Victory::Mission => {
                state[seat].mission.filter(|&mission| self.is_met(seat, mission)).map(|_| EndReason::Mission)
            }
        });
        by_mode.or(state.opponents(seat).next().is_none().then_some(EndReason::LastStanding))
    }

    /// Each seat's territories.
    pub fn scores(self) -> Vec<i32> {
        self.state.seats().map(|seat| self.state.owned(seat).count() as i32).collect()
    }
}

impl<S: Sink<Event>> Run<'_, S> {
    pub(super) fn give_missions(&mut self, missions: &[Mission]) {
        for (seat, &mission) in self.state.seats().zip(missions) {
            self.state[seat].mission = Some(mission);
            self.events.private(seat, || Event::MissionDrawn { mission });
        }
        self.begin_turn();
    }

    pub(super) fn check_victory(&mut self) {
        let at = self.at();
        let winners = at.state.living().filter_map(|seat| Some((seat, at.has_won(seat)?)));
        if let Some((winner, reason)) = winners.min_by_key(|&(seat, _)| seat != at.mover()) {
            self.end_game(Some(winner), reason);
        }
    }

    pub(super) fn end_game(&mut self, winner: Option<Seat>, reason: EndReason) {
        let scores = self.at().scores();
        let merit = |seat: Seat| (winner == Some(seat), self.state[seat].out.unwrap_or(u32::MAX), scores[seat.index()]);
        let ending = Ending { reason, places: Outcome::ranked(scores.clone(), merit).ranks };
        self.events.public(|| Event::Ended { ending: ending.clone() });
        self.state.ending = Some(ending);
        self.state.phase = Phase::Over;
        self.state.turn = Turn::default();
    }
}
