//! What a game pays, in experience and in gold.

use serde::Serialize;
use utoipa::ToSchema;

const XP_FOR_PLAYING: i64 = 50;
const XP_FOR_WINNING: i64 = 100;
/// For the first place, falling evenly to nothing for the last.
const XP_FOR_PLACE: f64 = 40.0;
/// Level `n + 1` begins at this many times `n` squared.
const XP_FOR_A_LEVEL: i64 = 250;
const GOLD_FOR_WINNING: i64 = 20;

pub struct Finish {
    pub won: bool,
    /// From 1.
    pub place: u8,
    pub seats: usize,
    pub people: usize,
    /// What the game's own rules add.
    pub bonus: i64,
}

pub fn xp(Finish { won, place, seats, people, bonus }: Finish) -> i64 {
    let for_place = (XP_FOR_PLACE * (seats as f64 - f64::from(place)) / (seats - 1).max(1) as f64).round() as i64;
    let share = match people {
        _ if people == seats => 1.0,
        2.. => 0.75,
        _ => 0.5,
    };
    (share * (XP_FOR_PLAYING + bonus + i64::from(won) * XP_FOR_WINNING + for_place) as f64).round() as i64
}

/// For the last of so many wins in a row.
pub fn gold(streak: i64) -> i64 {
    let quarters = match streak {
        ..1 => 0,
        1..3 => 4,
        3..5 => 5,
        5..7 => 6,
        7..10 => 7,
        10.. => 8,
    };
    GOLD_FOR_WINNING * quarters / 4
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub struct Experience {
    pub xp: i64,
    pub level: i64,
    /// The experience at which this level began, and at which the next will.
    pub from: i64,
    pub to: i64,
}

impl Experience {
    pub fn of(xp: i64) -> Self {
        let level = (xp.max(0) / XP_FOR_A_LEVEL).isqrt() + 1;
        Self { xp, level, from: XP_FOR_A_LEVEL * (level - 1).pow(2), to: XP_FOR_A_LEVEL * level.pow(2) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn experience_grows_with_the_place_and_with_the_people_at_the_table() {
        let of = |place, people, bonus| xp(Finish { won: place == 1, place, seats: 4, people, bonus });
        assert_eq!([4, 2, 1].map(|people| of(1, people, 56)), [246, 185, 123]);
        assert_eq!([2, 3, 4].map(|place| of(place, 4, 0)), [77, 63, 50]);
    }

    #[test]
    fn a_win_pays_more_from_the_third_fifth_seventh_and_tenth_in_a_row() {
        assert_eq!((0..12).map(gold).collect::<Vec<_>>(), [0, 20, 20, 25, 25, 30, 30, 35, 35, 35, 40, 40]);
    }

    #[test]
    fn levels_begin_at_250_times_a_square() {
        assert_eq!([0, 249, 250, 999, 1000, 2250].map(|xp| Experience::of(xp).level), [1, 1, 2, 2, 3, 4]);
        assert_eq!(Experience::of(300), Experience { xp: 300, level: 2, from: 250, to: 1000 });
    }
}
