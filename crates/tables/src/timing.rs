//! A table's clocks. All their times are its game's uptime, so that downtime is charged to nobody.

use parlor_base::Millis;
use parlor_rules::{Seat, SeatSet, TurnId};
use serde::{Deserialize, Serialize};

use crate::wire::{Clocks, TimeControl};

/// A clock for each seat; none before the start, or at an untimed table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Timing(Vec<Dial>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Dial {
    /// As of `since`, or for as long as it is stopped.
    left: Millis,
    since: Option<Millis>,
    /// The turn that it is timing.
    turn: Option<u32>,
    missed: u32,
}

impl Dial {
    /// After a crash the uptime resumes from the last heartbeat, which can be a moment before `since`.
    fn left_at(self, now: Millis) -> Millis {
        (self.left - self.since.map_or(0, |since| (now - since).max(0))).max(0)
    }
}

/// Whose time it is.
pub struct Due {
    pub seats: SeatSet,
    pub turn: TurnId,
    pub paused: bool,
}

impl Timing {
    /// The clocks after a change: time is charged, turns that have ended are settled, and those now due are started.
    pub fn advanced(&self, control: TimeControl, seats: usize, due: &Due, now: Millis) -> Self {
        let unused = Dial { left: control.allowance(), since: None, turn: None, missed: 0 };
        let dials = (0..seats).map(|seat| {
            let old = self.0.get(seat).copied().unwrap_or(unused);
            let turn = due.seats.contains(Seat::at(seat)).then_some(due.turn.0);
            let (left, since) = (old.left_at(now), turn.filter(|_| !due.paused).map(|_| now));
            if old.turn.is_none() || old.turn == turn {
                return Dial { left, since, turn, missed: old.missed };
            }
            Dial { left: control.after_turn(left), since, turn, missed: if left == 0 { old.missed + 1 } else { 0 } }
        });
        Self(dials.collect())
    }

    /// Gives each running clock back up to so much of what it has used since its last change.
    pub fn refund(&mut self, time: Millis, now: Millis) {
        for since in self.0.iter_mut().filter_map(|dial| dial.since.as_mut()) {
            *since = (*since + time).min(now).max(*since);
        }
    }

    pub fn stopped(&self, now: Millis) -> Self {
        Self(self.0.iter().map(|&dial| Dial { left: dial.left_at(now), since: None, ..dial }).collect())
    }

    /// When a seat's time runs out, if its clock runs.
    pub fn deadline(&self, seat: Seat) -> Option<Millis> {
        self.0.get(seat.index()).and_then(|dial| Some(dial.since? + dial.left))
    }

    pub fn deadlines(&self) -> impl Iterator<Item = Millis> {
        Seat::all(self.0.len() as u8).filter_map(|seat| self.deadline(seat))
    }

    pub fn missed(&self, seat: Seat) -> u32 {
        self.0.get(seat.index()).map_or(0, |dial| dial.missed)
    }

    pub fn shown(&self, now: Millis) -> Option<Clocks> {
        (!self.0.is_empty()).then(|| Clocks {
            left: self.0.iter().map(|dial| dial.left_at(now)).collect(),
            running: Seat::all(self.0.len() as u8).filter(|&seat| self.deadline(seat).is_some()).collect(),
            missed: self.0.iter().map(|dial| dial.missed).collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BANK: TimeControl = TimeControl::Bank { bank_seconds: 60, increment_seconds: 2 };
    const TURN: TimeControl = TimeControl::Turn { turn_seconds: 30 };

    /// The seconds left after changes, each of which is (second, seat to move, turn, paused).
    fn after(control: TimeControl, changes: &[(Millis, usize, u32, bool)]) -> Vec<Millis> {
        let timing = changes.iter().fold(Timing::default(), |timing, &(second, seat, turn, paused)| {
            let due = Due { seats: SeatSet::one(Seat::at(seat)), turn: TurnId(turn), paused };
            timing.advanced(control, 2, &due, second * 1000)
        });
        timing.0.iter().map(|dial| dial.left / 1000).collect()
    }

    #[test]
    fn a_bank_is_charged_for_its_own_turns_and_gains_the_increment_once_a_turn() {
        assert_eq!(after(BANK, &[(0, 0, 0, false), (5, 0, 0, false), (9, 1, 1, false), (10, 0, 2, false)]), [53, 61]);
    }

    #[test]
    fn a_turn_limit_covers_all_the_moves_of_a_turn_and_begins_afresh_with_the_next() {
        assert_eq!(after(TURN, &[(0, 0, 0, false), (20, 0, 0, false)]), [10, 30]);
        assert_eq!(after(TURN, &[(0, 0, 0, false), (20, 0, 1, false)]), [30, 30]);
    }

    #[test]
    fn a_refund_returns_no_more_than_was_used() {
        let due = Due { seats: SeatSet::one(Seat::at(0)), turn: TurnId(0), paused: false };
        for (now, deadline) in [(33_000, 37_000), (4_000, 34_000)] {
            let mut timing = Timing::default().advanced(TURN, 2, &due, 0);
            timing.refund(7_000, now);
            assert_eq!(Vec::from_iter(timing.deadlines()), [deadline]);
        }
    }

    #[test]
    fn a_pause_costs_nothing() {
        assert_eq!(after(TURN, &[(0, 0, 0, false), (4, 0, 0, true), (500, 0, 0, false), (501, 0, 0, false)]), [25, 30]);
    }

    #[test]
    fn an_empty_bank_still_allows_a_short_turn() {
        assert_eq!(after(BANK, &[(0, 0, 0, false), (61, 1, 1, false)]), [10, 60]);
    }
}
