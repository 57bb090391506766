//! PUCT search over whole turns, with the evaluation at the leaves.

use std::ops::Range;

use parlor_search::{Advice, Candidate, Effort};

use super::evaluation::chances;
use super::turn::Turn;
use crate::MOST_SEATS;
use crate::notation::Move;
use crate::state::{Phase, State};

const EXPLORATION: f32 = 0.15;
/// A turn that promises this much less than another gets 1/e of that one's prior.
const PRIOR_TEMPERATURE: f32 = 0.2;
/// The tree stops growing here, at about 100 MB, however large the budget.
const MOST_EDGES: usize = 2_000_000;

struct Edge {
    turn: Turn,
    prior: f32,
    visits: u32,
    /// The sum of the mover's chances over all visits.
    chances: f32,
    /// The edges that follow, once this one has been visited twice.
    next: Range<u32>,
}

struct Tree(Vec<Edge>);

/// Searches until the budget is spent or `most_nodes` is reached. A node is one leaf evaluated, and a candidate's value
/// is the mover's chance of winning.
pub fn search(state: &State, most_nodes: u64, effort: &mut Effort) -> Advice<Move> {
    let mut tree = Tree(Vec::new());
    let root = tree.expand(state);
    loop {
        tree.visit(root.clone(), &mut { *state });
        effort.spend(1);
        if effort.exhausted() || effort.nodes() >= most_nodes {
            break;
        }
    }
    let candidate = |edge: &Edge| Candidate {
        mv: edge.turn.mv,
        visits: edge.visits.into(),
        value: edge.chances / edge.visits.max(1) as f32,
    };
    Advice::most_visited(tree.0[..root.len()].iter().map(candidate).collect())
}

impl Tree {
    fn expand(&mut self, state: &State) -> Range<u32> {
        let turns = Turn::all(state);
        let best = turns.iter().fold(f32::MIN, |best, turn| best.max(turn.promise));
        let start = self.0.len();
        self.0.extend(turns.into_iter().map(|turn| {
            let prior = ((turn.promise - best) / PRIOR_TEMPERATURE).exp();
            Edge { turn, prior, visits: 0, chances: 0.0, next: 0..0 }
        }));
        let edges = &mut self.0[start..];
        let (total, count) = (edges.iter().map(|edge| edge.prior).sum::<f32>(), edges.len() as f32);
        // Some prior is spread evenly, so that turns which the evaluation misjudges are still tried.
        edges.iter_mut().for_each(|edge| edge.prior = 0.85 * edge.prior / total + 0.15 / count);
        start as u32..self.0.len() as u32
    }

    /// Descends from a position whose edges these are to a leaf, and returns every seat's chance there.
    fn visit(&mut self, edges: Range<u32>, state: &mut State) -> [f32; MOST_SEATS] {
        let (mover, index) = (state.mover.index(), self.select(edges));
        self.0[index].turn.play(state);
        let ends_here = state.phase == Phase::Over || self.0[index].visits == 0;
        if !ends_here && self.0[index].next.is_empty() && self.0.len() < MOST_EDGES {
            self.0[index].next = self.expand(state);
        }
        let next = self.0[index].next.clone();
        let chances = if next.is_empty() { chances(state) } else { self.visit(next, state) };
        self.0[index].visits += 1;
        self.0[index].chances += chances[mover];
        chances
    }

    fn select(&self, range: Range<u32>) -> usize {
        let edges = &self.0[range.start as usize..range.end as usize];
        let (visits, total) = edges.iter().fold((0, 0.0), |sum, edge| (sum.0 + edge.visits, sum.1 + edge.chances));
        // An untried turn is taken to be as good as the tried ones have been on average.
        let untried = total / visits.max(1) as f32;
        let curiosity = EXPLORATION * (visits as f32 + 1.0).sqrt();
        let mut best = (0, f32::MIN);
        for (place, edge) in edges.iter().enumerate() {
            let mean = if edge.visits == 0 { untried } else { edge.chances / edge.visits as f32 };
            let bound = mean + curiosity * edge.prior / (edge.visits + 1) as f32;
            if bound > best.1 {
                best = (place, bound);
            }
        }
        range.start as usize + best.0
    }
}
