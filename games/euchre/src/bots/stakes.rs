//! What a hand's points are worth at the present score.

use parlor_learning::sigmoid;
use parlor_rules::Perspective;

use crate::hand::Hand;
use crate::{Euchre, scoring, team_of};

/// How often a hand gives its dealer's team so many points, or the other team if negative, among good players.
const RESULTS: [(i32, f32); 6] = [(4, 0.055), (2, 0.205), (1, 0.385), (-1, 0.185), (-2, 0.145), (-4, 0.025)];
const MOST_POINTS: i32 = 4;
/// Whatever the score, a point counts for this much of its usual worth, so that a bot plays on when all seems decided.
const POINT: f32 = 0.05;

pub struct Stakes {
    team: usize,
    /// The chance of winning the game after each net result of the hand, from -4 to 4.
    chances: [f32; 9],
    /// Whether the game has a set number of hands, and is played for points.
    for_points: bool,
}

impl Stakes {
    pub fn of(seat: &Perspective<Euchre>) -> Self {
        let (view, team) = (&seat.view, team_of(seat.seat));
        let needs = [team, 1 - team].map(|team| view.target - view.totals[team]);
        let race = Race::new(view.target as usize);
        let chances = std::array::from_fn(|result| {
            let net = result as i32 - MOST_POINTS;
            let (ours, theirs) = (needs[0] - net.max(0), needs[1] + net.min(0));
            match view.last_hand.map(|last| last - view.hand) {
                Some(left @ ..8) if ours > 0 && theirs > 0 => {
                    sigmoid((theirs - ours) as f32 / (left as f32 + 1e-3).sqrt())
                }
                _ => race.chance(ours, theirs, team_of(view.dealer) != team),
            }
        });
        Self { team, chances, for_points: view.last_hand.is_some() }
    }

    /// What a point changes the chance by, on average.
    fn slope(&self) -> f32 {
        ((self.chances[6] - self.chances[2]) / 4.0).max(0.004)
    }

    /// In points of average worth.
    pub fn worth(&self, hand: &Hand) -> f32 {
        let points = scoring::score(hand).points;
        self.worth_of(points[self.team] - points[1 - self.team])
    }

    fn worth_of(&self, net: i32) -> f32 {
        let gain = (self.chances[(net + MOST_POINTS) as usize] - self.chances[4]) / self.slope();
        if self.for_points { net as f32 } else { (1.0 - POINT) * gain + POINT * net as f32 }
    }

    /// The chance of winning the game that a mean worth stands for.
    pub fn chance(&self, worth: f32) -> f32 {
        let below = (-MOST_POINTS..MOST_POINTS).rev().find(|&net| self.worth_of(net) <= worth).unwrap_or(-MOST_POINTS);
        let (low, high, place) = (self.worth_of(below), self.worth_of(below + 1), (below + MOST_POINTS) as usize);
        let share = ((worth - low) / (high - low).max(1e-6)).clamp(0.0, 1.0);
        self.chances[place] + share * (self.chances[place + 1] - self.chances[place])
    }
}

/// The chance that the dealer's team wins, by the points that it and the other team still need.
struct Race(Vec<Vec<f32>>);

impl Race {
    fn new(target: usize) -> Self {
        let mut race = Self(vec![vec![0.0; target + 1]; target + 1]);
        for both in 2..=2 * target {
            for ours in (1..=target).filter(|&ours| both > ours && both - ours <= target) {
                let after = |net: i32| race.chance(ours as i32 - net.max(0), (both - ours) as i32 + net.min(0), false);
                race.0[ours][both - ours] = RESULTS.iter().map(|&(net, share)| share * after(net)).sum();
            }
        }
        race
    }

    fn chance(&self, ours: i32, theirs: i32, dealing: bool) -> f32 {
        match (ours, theirs) {
            (..=0, _) => 1.0,
            (_, ..=0) => 0.0,
            _ if dealing => self.0[ours as usize][theirs as usize],
            _ => 1.0 - self.0[theirs as usize][ours as usize],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_deal_and_the_lead_are_each_worth_something() {
        let race = Race::new(10);
        assert!((race.chance(1, 1, true) - 0.645).abs() < 1e-6);
        assert!((0.5..0.56).contains(&race.chance(10, 10, true)));
        assert!((1..10).all(|needs| race.chance(needs, 5, true) > race.chance(needs + 1, 5, true)));
    }
}
