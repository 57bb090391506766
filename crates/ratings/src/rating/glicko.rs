//! Glicko-2, carried over to teams and to tables of many. Each game is a rating period of its own.

use std::cmp::Ordering;

use parlor_base::Millis;
use parlor_search::Level;
use skillratings::Outcomes;
pub use skillratings::glicko2::Glicko2Rating as Skill;
use skillratings::glicko2::{Glicko2Config, glicko2_rating_period};

pub const NEWCOMER: Skill = Skill { rating: 1500.0, deviation: 350.0, volatility: 0.06 };
/// A rating whose deviation is above this is provisional.
const PROVISIONAL: f64 = 150.0;
/// Without a game, a deviation grows by one rating period in this time, and so from 60 to 150 in about a year.
const IDLE_PERIOD: Millis = 2 * 24 * 60 * 60 * 1000;
/// Rating points in one unit of the Glicko-2 scale.
const SCALE: f64 = 173.7178;

/// One seat of a finished game.
#[derive(Clone, Copy, Debug)]
pub struct Contender {
    pub skill: Skill,
    /// Partners share one.
    pub side: usize,
    /// Lower is better.
    pub rank: u8,
}

pub fn is_provisional(deviation: f64) -> bool {
    deviation > PROVISIONAL
}

pub fn of_bot(level: Level) -> Skill {
    let rating = match level {
        Level::Beginner => 1100.0,
        Level::Easy => 1300.0,
        Level::Normal => 1500.0,
        Level::Hard => 1650.0,
        Level::Expert => 1800.0,
    };
    Skill { rating, deviation: 50.0, ..NEWCOMER }
}

pub fn after_idling(skill: Skill, time: Millis) -> Skill {
    let growth = SCALE * skill.volatility * ((time / IDLE_PERIOD).max(0) as f64).sqrt();
    Skill { deviation: skill.deviation.hypot(growth).min(NEWCOMER.deviation), ..skill }
}

/// A seat's rating after the game: a win, a draw or a loss against each other side.
///
/// A team counts as one opponent, as far above or below this seat as its mean is from the mean of this seat's team. So
/// a strong partner makes a win worth less.
pub fn after_game(seats: &[Contender], seat: usize) -> Skill {
    let own = seats[seat];
    let members = |side| seats.iter().filter(move |other| other.side == side);
    let mean = |side, of: fn(&Skill) -> f64| {
        members(side).map(|member| of(&member.skill)).sum::<f64>() / members(side).count() as f64
    };
    let mut sides: Vec<_> = seats.iter().map(|other| other.side).filter(|&side| side != own.side).collect();
    sides.sort_unstable();
    sides.dedup();
    let against = |side| {
        let opponent = Skill {
            rating: own.skill.rating + mean(side, |skill| skill.rating) - mean(own.side, |skill| skill.rating),
            deviation: mean(side, |skill| skill.deviation.powi(2)).sqrt(),
            ..NEWCOMER
        };
        // A team's place is its best member's: a leaver falls behind alone.
        let outcome = match members(side).map(|member| member.rank).min().cmp(&Some(own.rank)) {
            Ordering::Greater => Outcomes::WIN,
            Ordering::Equal => Outcomes::DRAW,
            Ordering::Less => Outcomes::LOSS,
        };
        (opponent, outcome)
    };
    let results: Vec<_> = sides.into_iter().map(against).collect();
    let rated = glicko2_rating_period(&own.skill, &results, &Glicko2Config::new());
    Skill { deviation: rated.deviation.min(NEWCOMER.deviation), ..rated }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seat(side: usize, rank: u8, rating: f64, deviation: f64) -> Contender {
        Contender { skill: Skill { rating, deviation, volatility: 0.06 }, side, rank }
    }

    fn gain(seats: &[Contender], seat: usize) -> f64 {
        after_game(seats, seat).rating - seats[seat].skill.rating
    }

    /// The paper rounds each step, and so is a hundredth off.
    #[test]
    fn third_of_four_is_the_worked_example_in_glickmans_paper() {
        let table =
            [seat(0, 3, 1500.0, 200.0), seat(1, 4, 1400.0, 30.0), seat(2, 2, 1550.0, 100.0), seat(3, 1, 1700.0, 300.0)];
        let Skill { rating, deviation, volatility } = after_game(&table, 0);
        assert!((rating - 1464.06).abs() < 0.01, "{rating}");
        assert!((deviation - 151.52).abs() < 0.01, "{deviation}");
        assert!((volatility - 0.05999).abs() < 0.00001, "{volatility}");
    }

    #[test]
    fn a_draw_moves_unequal_players_towards_each_other() {
        let table = [seat(0, 1, 1700.0, 80.0), seat(1, 1, 1400.0, 80.0)];
        assert!(gain(&table, 0) < 0.0 && gain(&table, 1) > 0.0);
    }

    #[test]
    fn partners_gain_alike_and_less_with_a_stronger_team() {
        let teams = |partner| {
            [seat(0, 1, 1500.0, 80.0), seat(1, 3, 1500.0, 80.0), seat(0, 1, partner, 80.0), seat(1, 3, 1500.0, 80.0)]
        };
        let (even, carried) = (teams(1500.0), teams(1900.0));
        assert!((gain(&even, 0) - gain(&even[..2], 0)).abs() < 1e-9, "a team game weighs as much as a duel");
        assert!(0.0 < gain(&carried, 0) && gain(&carried, 0) < gain(&even, 0));
        assert!((gain(&carried, 0) - gain(&carried, 2)).abs() < 1e-9);
    }

    #[test]
    fn a_leaver_loses_even_if_their_team_wins() {
        let table = [(0, 4), (1, 2), (0, 1), (1, 2)].map(|(side, rank)| seat(side, rank, 1500.0, 80.0));
        assert_eq!([0, 1, 2, 3].map(|seat| gain(&table, seat) > 0.0), [false, false, true, false]);
    }

    #[test]
    fn a_rating_is_provisional_again_after_about_a_year_without_a_game() {
        let after_days = |days: Millis| after_idling(seat(0, 1, 1600.0, 60.0).skill, days * IDLE_PERIOD / 2).deviation;
        assert_eq!(after_days(1), 60.0);
        assert!(!is_provisional(after_days(300)) && is_provisional(after_days(365)));
        assert_eq!(after_days(10_000), 350.0);
    }
}
