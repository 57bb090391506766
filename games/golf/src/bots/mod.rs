//! The bots. Up to `normal` they play greedily, the lower two with lapses. `hard` counts cards and plans for its own
//! grid. `expert` also minds what it discards and when the hole will end, and settles close calls by playing the hole
//! out in imagined deals.

mod aims;
mod greedy;
mod outlook;
mod planner;

use parlor_rules::{Perspective, Seat};
use parlor_search::sampling::best_on_average;
use parlor_search::{Advice, BotRng, Bots, Budget, Candidate, Effort, Level, Reason};
use rand::RngExt;
use rand::seq::SliceRandom;

use self::outlook::Outlook;
use self::planner::{Planner, Regard};
use crate::hole::{Hole, Phase};
use crate::memory::without;
use crate::notation::Move;
use crate::state::State;
use crate::{Golf, Pile};

/// By how many points, either way, the two lowest levels misjudge each move.
const BEGINNER_ERROR: f32 = 10.0;
const EASY_ERROR: f32 = 5.5;
/// A search weighs the plan's move against at most this many rivals, each within so many points of it.
const RIVALS: usize = 2;
const RIVAL_MARGIN: f32 = 3.0;
/// The plan's own opinion counts as much as this many imagined deals, so that a short search cannot overrule it by luck.
const PLAN_WEIGHT: f32 = 100.0;
/// With one hole to play, a lead of this many points multiplies the odds of winning by e.
const HOLE_SCATTER: f32 = 7.0;

impl Bots for Golf {
    const AIMS: &[&str] = &aims::ALL;

    fn budget(_: Level) -> Budget {
        Budget::millis(100).and_nodes(3000)
    }

    fn think(seat: &Perspective<Self>, level: Level, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
        match level {
            Level::Beginner => misjudge(seat, BEGINNER_ERROR, rng),
            Level::Easy => misjudge(seat, EASY_ERROR, rng),
            Level::Normal => misjudge(seat, 0.0, rng),
            Level::Hard => plan(seat, &count_cards(seat), Regard::OwnGrid, rng),
            Level::Expert => search(seat, effort, rng),
        }
    }

    fn baseline(seat: &Perspective<Self>, _: &mut Effort, _: &mut BotRng) -> Advice<Move> {
        Advice::best_of(greedy::weigh(seat))
    }

    /// Plays out the plan's move and the one played, and lets the plan's opinion of the two steady the difference.
    fn review(seat: &Perspective<Self>, played: &Move, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
        let outlook = count_cards(seat);
        let mut opinions = plan(seat, &outlook, Regard::WholeTable, rng).candidates;
        let favourite = opinions[0].mv;
        opinions.retain(|opinion| [favourite, *played].contains(&opinion.mv));
        let moves: Vec<Move> = opinions.iter().map(|opinion| opinion.mv).collect();
        let value = |state: State, rng: &mut BotRng| seat.game.play_out(state.hole, seat.seat, &outlook, rng);
        let mut tried = best_on_average(seat, &moves, effort, rng, value).candidates;
        tried.sort_by_key(|candidate| candidate.mv != favourite);
        if let ([best, other], [planned, doubted]) = (&mut tried[..], &opinions[..]) {
            let trust = PLAN_WEIGHT / (PLAN_WEIGHT + other.visits as f32);
            other.value += trust * (best.value - (planned.value - doubted.value) - other.value);
        }
        Advice::best_of(tried).because(Reason::Playouts)
    }

    fn chance(seat: &Perspective<Self>, reason: Reason, value: f32) -> Option<f32> {
        let (view, own) = (&seat.view, seat.view.seats[seat.seat.index()].total as f32 - value);
        let scatter = HOLE_SCATTER * ((view.holes.saturating_sub(view.hole)) as f32 + 0.4).sqrt();
        let others = view.seats.iter().enumerate().filter(|(other, _)| *other != seat.seat.index());
        let odds: f32 = others.map(|(_, other)| ((own - other.total as f32) / scatter).exp()).sum();
        (reason == Reason::Playouts).then_some(1.0 / (1.0 + odds))
    }

    fn aim(seat: &Perspective<Self>, mv: &Move) -> Option<&'static str> {
        aims::of(seat, *mv)
    }
}

/// Greedy play, with each move's worth out by up to `error` points and ties broken at random.
fn misjudge(seat: &Perspective<Golf>, error: f32, rng: &mut BotRng) -> Advice<Move> {
    let mut candidates = greedy::weigh(seat);
    let own = seat.view.seats[seat.seat.index()].grid.cards;
    let impatience = planner::impatience(seat.view.turns, seat.game.seats);
    for candidate in &mut candidates {
        let turns_up = matches!(candidate.mv, Move::Swap(position) if own[position].is_none());
        candidate.value += rng.random_range(-error..=error) + if turns_up { impatience } else { 0.0 };
    }
    candidates.shuffle(rng);
    Advice::best_of(candidates)
}

fn count_cards(seat: &Perspective<Golf>) -> Outlook {
    Outlook::new(&without(&seat.game.pack, seat.view.in_sight()), &seat.game.options)
}

fn plan(seat: &Perspective<Golf>, outlook: &Outlook, regard: Regard, rng: &mut BotRng) -> Advice<Move> {
    let hole = seat.imagine(rng).hole;
    let costs = Planner::new(&hole, seat.seat, &seat.game.options, outlook, regard).costs();
    Advice::best_of(costs.into_iter().map(|(mv, cost)| Candidate { mv, visits: 0, value: -cost }).collect())
}

fn search(seat: &Perspective<Golf>, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
    let outlook = count_cards(seat);
    let planned = plan(seat, &outlook, Regard::WholeTable, rng);
    let best = planned.candidates[0].value;
    let close = planned.candidates.iter().take(1 + RIVALS).filter(|rival| best - rival.value < RIVAL_MARGIN);
    let moves: Vec<Move> = close.map(|rival| rival.mv).collect();
    if moves.len() == 1 || seat.view.phase == Phase::Opening {
        return planned;
    }
    let value = |state: State, rng: &mut BotRng| seat.game.play_out(state.hole, seat.seat, &outlook, rng);
    let mut candidates = best_on_average(seat, &moves, effort, rng, value).candidates;
    for candidate in &mut candidates {
        let opinion = planned.candidates.iter().find(|planned| planned.mv == candidate.mv);
        let doubt = opinion.map_or(0.0, |opinion| best - opinion.value);
        candidate.value -= doubt * PLAN_WEIGHT / candidate.visits as f32;
    }
    Advice::best_of(candidates).because(Reason::Playouts)
}

impl Golf {
    /// Plays a hole out with every seat planning, and returns by how much `seat` beats the average of the others.
    fn play_out(&self, mut hole: Hole, seat: Seat, outlook: &Outlook, rng: &mut BotRng) -> f32 {
        while hole.phase != Phase::Finished {
            if let Some(mover) = hole.to_move().first() {
                let costs = Planner::new(&hole, mover, &self.options, outlook, Regard::WholeTable).costs();
                let (mv, _) = costs.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)).expect("the mover has a move");
                hole.play(mover, mv, &self.options, &mut ());
            } else {
                let mut stock: Pile = hole.under_top_discard().iter().copied().collect();
                stock.shuffle(rng);
                hole.restock(&stock, &mut ());
            }
        }
        let scores = hole.score(&self.options).scores;
        let own = scores[seat.index()];
        (scores.iter().sum::<i32>() - own) as f32 / f32::from(self.seats - 1) - own as f32
    }
}
