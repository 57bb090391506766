//! Counting a match's games, and the intervals around its figures.

use std::collections::HashMap;

use serde::Serialize;

use super::{Bout, Plan, Player};

#[derive(Debug, Serialize)]
pub struct Report {
    pub games: u64,
    /// Players' moves, not chance.
    pub moves: u64,
    pub cpu_seconds: f64,
    /// One for each distinct bot, in the order of the plan.
    pub bots: Vec<Standing>,
}

#[derive(Debug, Serialize)]
pub struct Standing {
    pub name: String,
    /// How many seats of each game it held.
    pub seats: usize,
    /// The fraction of games won, a shared win being divided among the winners.
    pub win_share: f64,
    /// For one seat in one game.
    pub mean_score: f64,
    /// Wilson's 95% interval for `win_share`.
    pub ci95: [f64; 2],
    /// By how much its mean score exceeds that of the other names' seats, and half the width of that figure's 95%
    /// interval, taking each deal with its rotations as one sample.
    pub score_lead: f64,
    pub score_lead_ci95: f64,
    /// The nodes that it searched.
    pub nodes: u64,
}

/// Wins and means over seats are counted in 840ths, which any number up to 8 divides, so that totals do not depend on
/// their order.
const WHOLE: i64 = 840;

pub(super) struct Tally {
    moves: u64,
    names: Vec<Account>,
}

#[derive(Default)]
struct Account {
    name: String,
    seats: usize,
    wins: i64,
    score: i64,
    nodes: u64,
    /// For each deal under way, its games so far and the sum of their leads.
    open_deals: HashMap<u64, (usize, i64)>,
    lead: i64,
    /// Over the finished deals: their number, and the sums of their leads and of the squares of those.
    deals: (u64, i128, i128),
}

impl Tally {
    pub fn new(plan: &Plan) -> Self {
        let mut names: Vec<Account> = Vec::new();
        for player in &plan.bots {
            match names.iter_mut().find(|account| account.name == player.name) {
                Some(account) => account.seats += 1,
                None => names.push(Account { name: player.name.clone(), seats: 1, ..Account::default() }),
            }
        }
        Self { moves: 0, names }
    }

    pub fn count(&mut self, deal: u64, seating: &[&Player], bout: &Bout) {
        self.moves += bout.moves;
        let share = WHOLE / bout.outcome.winners().len() as i64;
        let all: i64 = bout.outcome.scores.iter().copied().map(i64::from).sum();
        for account in &mut self.names {
            let mut own = 0;
            for seat in (0..seating.len()).filter(|&seat| seating[seat].name == account.name) {
                account.wins += if bout.outcome.ranks[seat] == 1 { share } else { 0 };
                account.nodes += bout.nodes[seat];
                own += i64::from(bout.outcome.scores[seat]);
            }
            account.score += own;
            if let others @ 1.. = (seating.len() - account.seats) as i64 {
                account.count_lead(
                    deal,
                    seating.len(),
                    WHOLE * own / account.seats as i64 - WHOLE * (all - own) / others,
                );
            }
        }
    }

    pub fn report(&self, plan: &Plan, cpu_seconds: f64) -> Report {
        let games = plan.games as f64;
        let standing = |account: &Account| {
            let win_share = account.wins as f64 / WHOLE as f64 / games;
            let (deals, sum, squares) = (account.deals.0 as f64, account.deals.1 as f64, account.deals.2 as f64);
            let variance = (squares - sum * sum / deals.max(1.0)).max(0.0) / (deals - 1.0).max(1.0);
            Standing {
                name: account.name.clone(),
                seats: account.seats,
                win_share,
                mean_score: account.score as f64 / account.seats as f64 / games,
                ci95: wilson(win_share, games),
                score_lead: account.lead as f64 / WHOLE as f64 / games,
                score_lead_ci95: Z * (variance / deals.max(1.0)).sqrt() / (WHOLE * plan.bots.len() as i64) as f64,
                nodes: account.nodes,
            }
        };
        Report { games: plan.games, moves: self.moves, cpu_seconds, bots: self.names.iter().map(standing).collect() }
    }
}

impl Account {
    fn count_lead(&mut self, deal: u64, rotations: usize, lead: i64) {
        self.lead += lead;
        let open = self.open_deals.entry(deal).or_default();
        *open = (open.0 + 1, open.1 + lead);
        if open.0 == rotations {
            let lead = i128::from(open.1);
            self.deals = (self.deals.0 + 1, self.deals.1 + lead, self.deals.2 + lead * lead);
            self.open_deals.remove(&deal);
        }
    }
}

/// 95% of a normal distribution lies within this many standard deviations.
const Z: f64 = 1.959_964;

fn wilson(share: f64, games: f64) -> [f64; 2] {
    let pull = Z * Z / games;
    let centre = (share + pull / 2.0) / (1.0 + pull);
    let spread = (pull * (share * (1.0 - share) + pull / 4.0)).sqrt() / (1.0 + pull);
    [(centre - spread).clamp(0.0, share), (centre + spread).clamp(share, 1.0)]
}

#[cfg(test)]
mod tests {
    use parlor_rules::Outcome;

    use super::*;
    use crate::arena::seating;
    use crate::{Bot, Level};

    #[test]
    fn the_interval_is_wilsons() {
        let [low, high] = wilson(0.5, 100.0);
        assert!((low - 0.4038).abs() < 1e-4 && (high - 0.5962).abs() < 1e-4);
        assert_eq!(wilson(1.0, 20.0)[1], 1.0);
    }

    #[test]
    fn a_shared_win_is_divided_and_a_name_is_listed_once() {
        let (hard, random) = (Bot::Level(Level::Hard), Bot::Random);
        let plan = Plan::new(&[hard, random, random, random], 1, 1);
        let mut tally = Tally::new(&plan);
        let bout = Bout { outcome: Outcome::lowest_wins(vec![5, 5, 20, 11]), moves: 52, nodes: vec![0; 4] };
        tally.count(0, &seating(&plan.bots, 1), &bout);
        let report = tally.report(&plan, 0.0);
        let rows: Vec<_> =
            report.bots.iter().map(|bot| (&*bot.name, bot.seats, bot.win_share, bot.mean_score)).collect();
        assert_eq!(rows, [("hard", 1, 0.5, 5.0), ("random", 3, 0.5, 12.0)]);
    }

    #[test]
    fn the_luck_of_a_deal_cancels_out_of_the_lead() {
        let plan = Plan::new(&[Bot::Baseline, Bot::Random], 6, 1);
        let mut tally = Tally::new(&plan);
        // The first seat is worth more from deal to deal, and the baseline makes 1, 2 and 3 points more of either.
        for (game, scores) in [[11, 0], [10, 1], [52, 0], [50, 2], [93, 0], [90, 3]].into_iter().enumerate() {
            let bout = Bout { outcome: Outcome::highest_wins(scores.into()), moves: 1, nodes: vec![0; 2] };
            tally.count(game as u64 / 2, &seating(&plan.bots, game as u64), &bout);
        }
        let baseline = &tally.report(&plan, 0.0).bots[0];
        assert_eq!(baseline.score_lead, 2.0);
        assert!((baseline.score_lead_ci95 - Z / 3_f64.sqrt()).abs() < 1e-9);
    }
}
