//! Who plays whom, of those who wait in one queue.

use parlor_base::Millis;
use rand::Rng;
use rand::seq::SliceRandom;

use crate::rating::glicko::Skill;

const WINDOW: f64 = 200.0;
const WIDENING: f64 = 50.0;
const WIDENS_EVERY: Millis = 30_000;

#[derive(Clone, Copy, Debug)]
pub struct Waiter {
    pub skill: Skill,
    pub waited: Millis,
}

impl Waiter {
    /// How far from their own an opponent's rating may be, at the least.
    pub fn window(&self) -> f64 {
        window(self.skill.deviation, self.waited)
    }

    pub fn is_within_reach_of(&self, other: &Self) -> bool {
        self.gap(other) <= window(self.skill.deviation.max(other.skill.deviation), self.waited.max(other.waited))
    }

    fn gap(&self, other: &Self) -> f64 {
        (self.skill.rating - other.skill.rating).abs()
    }
}

fn window(deviation: f64, waited: Millis) -> f64 {
    WINDOW + deviation + WIDENING * (waited / WIDENS_EVERY).max(0) as f64
}

/// The first waiter and up to `seats - 1` of the `free` ones, nearest in rating first, all of whom suit each other.
pub fn company(
    waiters: &[Waiter],
    first: usize,
    free: &[usize],
    seats: usize,
    suit: impl Fn(usize, usize) -> bool,
) -> Vec<usize> {
    let mut others: Vec<_> = free.iter().copied().filter(|&other| other != first).collect();
    others.sort_by(|&a, &b| waiters[first].gap(&waiters[a]).total_cmp(&waiters[first].gap(&waiters[b])));
    let mut company = vec![first];
    for other in others {
        if company.len() < seats && company.iter().all(|&member| suit(member, other)) {
            company.push(other);
        }
    }
    company
}

/// Tables for waiters who are listed oldest first. Each has at most `seats`, and at least what `fewest` says of its oldest.
pub fn tables(
    waiters: &[Waiter],
    seats: usize,
    fewest: impl Fn(&Waiter) -> usize,
    suit: impl Fn(usize, usize) -> bool,
) -> Vec<Vec<usize>> {
    let (mut free, mut tables): (Vec<_>, _) = ((0..waiters.len()).collect(), Vec::new());
    for (first, waiter) in waiters.iter().enumerate() {
        if free.binary_search(&first).is_err() {
            continue;
        }
        let company = company(waiters, first, &free, seats, &suit);
        if company.len() >= fewest(waiter) {
            free.retain(|other| !company.contains(other));
            tables.push(company);
        }
    }
    tables
}

/// For each seat, which of these ratings sits there. Teams pick in turn, there and back, so that they are as even as
/// can be; all else is by lot.
pub fn seating(ratings: &[f64], teams: &[&[u8]], rng: &mut impl Rng) -> Vec<usize> {
    let mut order: Vec<_> = (0..ratings.len()).collect();
    order.shuffle(rng);
    if teams.is_empty() {
        return order;
    }
    order.sort_by(|&a, &b| ratings[b].total_cmp(&ratings[a]));
    let mut teams: Vec<_> = teams.iter().map(|team| team.to_vec()).collect();
    teams.shuffle(rng);
    teams.iter_mut().for_each(|team| team.shuffle(rng));
    let mut seats = order.clone();
    for picks in order.chunks(teams.len()) {
        for (seat, &pick) in teams.iter_mut().filter_map(Vec::pop).zip(picks) {
            seats[usize::from(seat)] = pick;
        }
        teams.reverse();
    }
    seats
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn waiter(rating: f64, deviation: f64, seconds: Millis) -> Waiter {
        Waiter { skill: Skill { rating, deviation, volatility: 0.06 }, waited: seconds * 1000 }
    }

    #[test]
    fn the_window_is_200_and_the_larger_deviation_and_50_for_each_30_seconds_of_the_longer_wait() {
        let reaches =
            |gap: f64, seconds| waiter(1500.0, 50.0, seconds).is_within_reach_of(&waiter(1500.0 + gap, 80.0, 0));
        assert!(reaches(280.0, 0) && !reaches(281.0, 29));
        assert!(reaches(330.0, 30) && !reaches(331.0, 59) && reaches(380.0, 60));
    }

    #[test]
    fn the_oldest_waiter_gets_the_nearest_opponent() {
        let waiters = [1500.0, 1700.0, 1520.0, 1510.0].map(|rating| waiter(rating, 60.0, 0));
        assert_eq!(tables(&waiters, 2, |_| 2, |_, _| true), [[0, 3], [1, 2]]);
    }

    #[test]
    fn every_table_is_full_of_people_who_suit_each_other_and_nobody_sits_twice() {
        let (mut rng, mut made) = (StdRng::seed_from_u64(1), 0);
        for seats in [2, 4].repeat(50) {
            let any = |_| waiter(rng.random_range(900.0..2300.0), 60.0, rng.random_range(0..120));
            let waiters: Vec<_> = (0..20).map(any).collect();
            let suit = |a: usize, b: usize| waiters[a].is_within_reach_of(&waiters[b]) && !(a + b).is_multiple_of(7);
            let tables = tables(&waiters, seats, |_| seats, suit);
            for table in &tables {
                assert!(table.len() == seats && table.iter().all(|&a| table.iter().all(|&b| a == b || suit(a, b))));
            }
            let seated: std::collections::HashSet<_> = tables.iter().flatten().collect();
            assert_eq!(seated.len(), tables.len() * seats);
            made += tables.len();
        }
        assert!(made > 400, "{made}");
    }

    #[test]
    fn the_strongest_partners_the_weakest() {
        for seed in 0..20 {
            let ratings = [1400.0, 1800.0, 1500.0, 1600.0];
            let seats = seating(&ratings, &[&[0, 2], &[1, 3]], &mut StdRng::seed_from_u64(seed));
            let mut sums = [0, 1].map(|seat| ratings[seats[seat]] + ratings[seats[seat + 2]]);
            sums.sort_by(f64::total_cmp);
            assert_eq!(sums, [3100.0, 3200.0]);
        }
    }
}
