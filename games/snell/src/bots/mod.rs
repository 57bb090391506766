//! The bots. All five run one search, and differ in how deep they look and how roughly they judge.

mod aim;
mod baseline;
mod evaluation;
mod purpose;
mod search;
mod table;

use std::cmp::Reverse;

use parlor_rules::Perspective;
use parlor_search::{Advice, BotRng, Bots, Budget, Candidate, Effort, Level, Reason};
use rand::RngExt;
use rand::seq::SliceRandom;

use self::aim::Aim;
use self::search::{DECIDED, Search, WIN};
use crate::Snell;
use crate::moves::Move;
use crate::position::Position;

/// No position has more legal moves.
const MOST_MOVES: usize = 512;
/// How many of the moves that it weighed a bot reports.
const CANDIDATES: usize = 12;
/// Shooting both Kings is a draw, but a bot does it only to escape a forced loss.
const LAST_RESORT: i32 = -DECIDED / 2;

/// A lead of one Triangle is taken to multiply the odds of winning by e to this power.
const ODDS_PER_TRIANGLE: f32 = 0.5;

/// How a level thinks about one move.
struct Temper {
    /// At 0 it sees only its own shot, at 1 the shots in reply, at 2 its forced wins in two, at 3 the enemy's.
    depth: i8,
    /// Up to this much is added at random to the worth of each move.
    whim: i32,
    /// The share of its moves that it considers at all.
    attention: f64,
}

impl Temper {
    fn of(level: Level, rng: &mut BotRng) -> Self {
        match level {
            Level::Beginner => Self { depth: rng.random_bool(0.4).into(), whim: 150, attention: 0.3 },
            Level::Easy => Self { depth: rng.random_bool(0.9).into(), whim: 80, attention: 0.7 },
            Level::Normal => Self { depth: 2, whim: 60, attention: 1.0 },
            Level::Hard => Self { depth: 3, whim: 20, attention: 1.0 },
            Level::Expert => Self { depth: 40, whim: 0, attention: 1.0 },
        }
    }
}

/// One of the bot's own moves.
struct Line {
    mv: Move,
    next: Position,
    whim: i32,
    /// Exact for the best move; for the others, at most this.
    value: i32,
    nodes: u64,
}

impl Bots for Snell {
    const AIMS: &[&str] = &purpose::ALL;

    fn budget(level: Level) -> Budget {
        match level {
            Level::Expert => Budget::millis(1000),
            _ => Budget::millis(500).and_nodes(1_000_000),
        }
    }

    fn think(seat: &Perspective<Self>, level: Level, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
        let temper = Temper::of(level, rng);
        let mut search = Search::new(&seat.view.state, temper.depth, effort);
        let mut lines = first_look(seat, &temper, &mut search, rng);
        for depth in 1..=temper.depth {
            if lines[0].value.abs() > DECIDED || !deepen(&mut lines, depth, &mut search) {
                break;
            }
        }
        let ceiling = lines[0].value;
        let candidate =
            |line: &Line| Candidate { mv: line.mv, visits: line.nodes, value: line.value.min(ceiling) as f32 / 100.0 };
        let reason = match ceiling {
            _ if ceiling > DECIDED => Reason::ForcedWin,
            _ if ceiling < -DECIDED => Reason::ForcedLoss,
            _ => Reason::LookAhead,
        };
        Advice { mv: lines[0].mv, candidates: lines.iter().take(CANDIDATES).map(candidate).collect(), reason }
    }

    fn baseline(seat: &Perspective<Self>, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
        baseline::choose(&seat.view.state.position, &seat.moves, effort, rng)
    }

    /// Compares the two moves at the greatest depth to which both were searched in full.
    fn review(seat: &Perspective<Self>, &played: &Move, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
        let temper = Temper::of(Level::Expert, rng);
        let mut search = Search::new(&seat.view.state, temper.depth, effort);
        let mut lines = first_look(seat, &temper, &mut search, rng);
        let next = seat.view.state.position.after(played);
        let mut values = [(lines[0].mv, lines[0].value), (played, at_a_glance(&next, &search))];
        for depth in 1..=temper.depth {
            let decided = lines[0].value.abs() > DECIDED;
            if !decided && !deepen(&mut lines, depth, &mut search) {
                break;
            }
            let Some(value) = search.value_of_move(&next, depth, -WIN, WIN, true) else { break };
            values = [(lines[0].mv, lines[0].value), (played, value)];
            if decided && value.abs() > DECIDED {
                break;
            }
        }
        let weighed = values.map(|(mv, value)| Candidate { mv, visits: 1, value: value as f32 / 100.0 });
        Advice::best_of(weighed.into()).because(Reason::LookAhead)
    }

    fn chance(_: &Perspective<Self>, reason: Reason, value: f32) -> Option<f32> {
        let draws = (value * 100.0).round() as i32 == LAST_RESORT;
        let chance = if draws { 0.5 } else { 1.0 / (1.0 + (-ODDS_PER_TRIANGLE * value).exp()) };
        matches!(reason, Reason::LookAhead | Reason::ForcedWin | Reason::ForcedLoss).then_some(chance)
    }

    fn aim(seat: &Perspective<Self>, mv: &Move) -> Option<&'static str> {
        Some(purpose::of(&seat.view.state.position, *mv))
    }
}

/// Plays each move once, whatever the budget, so that no win in one is missed and no King is shot by its own side.
fn first_look(seat: &Perspective<Snell>, temper: &Temper, search: &mut Search, rng: &mut BotRng) -> Vec<Line> {
    let position = &seat.view.state.position;
    let mut lines: Vec<_> = (seat.moves.iter())
        .map(|&mv| {
            let next = search.play(position, mv);
            let value = at_a_glance(&next, search);
            Line { mv, next, whim: rng.random_range(0..=temper.whim), value, nodes: 1 }
        })
        .collect();
    lines.shuffle(rng);
    if lines.iter().any(|line| line.value > -DECIDED) {
        lines.retain(|line| line.value > -DECIDED);
    }
    lines.truncate((lines.len() as f64 * temper.attention).ceil() as usize);
    lines.sort_by_key(|line| Reverse(line.value + line.whim));
    lines
}

/// The value of a position for the side that has just moved, with no search.
fn at_a_glance(next: &Position, search: &Search) -> i32 {
    match search.final_value(next) {
        _ if shoots_both_kings(next) => LAST_RESORT,
        Some(value) => -value,
        None => -evaluation::evaluate(next, &Aim::of(next, next.turn)),
    }
}

fn shoots_both_kings(next: &Position) -> bool {
    next.king(next.turn).is_none() && next.king(next.turn.other()).is_none()
}

/// Searches every line to a depth and brings the best to the front. False if the budget ran out on the way.
fn deepen(lines: &mut [Line], depth: i8, search: &mut Search) -> bool {
    let (mut best, mut alpha, mut searched) = (0, -WIN, 0);
    for (index, line) in lines.iter_mut().enumerate() {
        // A whim never outweighs a quicker win or a slower loss.
        let whim = |value: i32| if value.abs() > DECIDED { 0 } else { line.whim };
        if !shoots_both_kings(&line.next) {
            let before = search.effort.nodes();
            let found = search.value_of_move(&line.next, depth, alpha - whim(alpha), WIN, index == 0);
            line.nodes += search.effort.nodes() - before;
            let Some(value) = found else { break };
            line.value = value;
        }
        if line.value + whim(line.value) > alpha {
            (best, alpha) = (index, line.value + whim(line.value));
        }
        searched += 1;
    }
    let finished = searched == lines.len();
    if !finished && alpha <= LAST_RESORT {
        // All that was searched loses, so the next line in order is the better hope.
        best = searched;
    }
    lines[..=best].rotate_right(1);
    if finished {
        lines[1..].sort_by_key(|line| Reverse(line.value));
    }
    finished
}
