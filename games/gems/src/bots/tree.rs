//! PUCT search over whole turns, with a judge at the leaves.
//!
//! A turn is chosen before the card that it turns up is seen: the tree's states have no decks, and a turn that leaves a
//! gap in the market leads to one position for each of several imagined cards, the more the more often it is visited.

use std::ops::Range;

use parlor_learning::exp;
use parlor_search::{Candidate, Effort};

use super::judge::{Chances, Judge};
use super::turn::Turn;
use crate::notation::Move;
use crate::state::{Decks, Phase, State};

pub const EXPLORATION: f32 = 0.25;
pub const DECKS: u32 = 8;
/// A turn whose chance seems this much lower than another's gets 1/e of that one's prior.
const PRIOR_TEMPERATURE: f32 = 0.03;
/// The share of the prior that is spread evenly, so that turns which the judge mistakes are still tried.
const DOUBT: f32 = 0.15;
const LEAST_OPENNESS: f32 = 0.05;
/// The tree stops growing here, at about 100 MB, however large the budget.
const MOST_EDGES: usize = 2_000_000;
const NONE: u32 = u32::MAX;

struct Edge {
    turn: Turn,
    prior: f32,
    visits: u32,
    /// The mover's mean chance, in which the judge's first opinion counts as one visit.
    chance: f32,
    /// The first of the positions that it has led to.
    outcome: u32,
}

struct Node {
    edges: Range<u32>,
    visits: u32,
    /// From 1 in an even game to 0 where the mover has won.
    openness: f32,
    /// The position that the same turn led to with the next imagined card.
    sibling: u32,
}

pub struct Tree<'a> {
    judge: Judge<'a>,
    exploration: f32,
    cards: u32,
    root: State,
    decks: Decks,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    turns: Vec<Turn>,
}

impl<'a> Tree<'a> {
    /// Starts from an imagined state, of whose decks up to `cards` cards are tried for each gap.
    pub fn new(judge: Judge<'a>, state: &State, exploration: f32, cards: u32) -> Self {
        let root = State { decks: Decks::empty(), ..*state };
        let (nodes, edges, turns) = Default::default();
        let mut tree = Self { judge, exploration, cards, root, decks: state.decks, nodes, edges, turns };
        tree.expand(&root);
        tree
    }

    /// Makes sure that the root has a turn that begins with this move.
    pub fn include(&mut self, mv: Move) {
        if self.edges.iter().all(|edge| edge.turn.mv != mv) {
            let turn = Turn::plain(&self.root, mv);
            let mut after = self.root;
            self.play(turn, &mut after, &mut { self.decks });
            let chance = self.judge.chances(&after)[self.root.mover.index()];
            self.edges.push(Edge { turn, prior: 0.0, visits: 0, chance, outcome: NONE });
            self.nodes[0].edges.end += 1;
        }
    }

    /// Descends to a new leaf, through the best of the root's turns that begin with `only` if that is given.
    pub fn grow(&mut self, only: Option<Move>, effort: &mut Effort) {
        let edge = self.select(0, |edge| only.is_none_or(|mv| edge.turn.mv == mv));
        self.follow(0, edge, &mut { self.root }, &mut { self.decks });
        effort.spend(1);
    }

    /// The root's moves, each with the chance of its most visited turn.
    pub fn candidates(&self) -> Vec<Candidate<Move>> {
        let mut edges: Vec<_> = self.edges[..self.nodes[0].edges.end as usize].iter().collect();
        edges.sort_by(|a, b| b.visits.cmp(&a.visits).then(b.chance.total_cmp(&a.chance)));
        let mut candidates: Vec<Candidate<Move>> = Vec::new();
        for edge in edges {
            if candidates.iter().all(|known| known.mv != edge.turn.mv) {
                candidates.push(Candidate { mv: edge.turn.mv, visits: edge.visits.into(), value: edge.chance });
            }
        }
        candidates
    }

    /// Adds a position, and returns the chances after the turn that seems best there.
    fn expand(&mut self, state: &State) -> Chances {
        let start = self.edges.len();
        Turn::list(state, &mut self.turns);
        self.judge.weigh(state, &self.turns, |turn, chance| {
            self.edges.push(Edge { turn, prior: 0.0, visits: 0, chance, outcome: NONE });
        });
        let edges = &mut self.edges[start..];
        let best = edges.iter().max_by(|a, b| a.chance.total_cmp(&b.chance)).expect("there is always a move");
        let (turn, top) = (best.turn, best.chance);
        let mut after = *state;
        turn.play(&mut after);
        // Chances lie closer together near 0 and 1, so the search is as much finer there. A win leaves nothing to seek.
        let won = after.phase == Phase::Over && top == 1.0;
        let openness = if won { 0.0 } else { (4.0 * top * (1.0 - top)).sqrt().max(LEAST_OPENNESS) };
        self.nodes.push(Node { edges: start as u32..(start + edges.len()) as u32, visits: 0, openness, sibling: NONE });
        let temperature = PRIOR_TEMPERATURE * openness.max(LEAST_OPENNESS);
        edges.iter_mut().for_each(|edge| edge.prior = exp((edge.chance - top) / temperature));
        let (total, count) = (edges.iter().map(|edge| edge.prior).sum::<f32>(), edges.len() as f32);
        edges.iter_mut().for_each(|edge| edge.prior = (1.0 - DOUBT) * edge.prior / total + DOUBT / count);
        self.judge.chances(&after)
    }

    fn select(&self, node: usize, allowed: impl Fn(&Edge) -> bool) -> usize {
        let Node { edges, visits, openness, .. } = &self.nodes[node];
        let curiosity = self.exploration * openness * (*visits as f32 + 1.0).sqrt();
        let mut best = (0, f32::MIN);
        for index in edges.start as usize..edges.end as usize {
            let edge = &self.edges[index];
            let bound = edge.chance + curiosity * edge.prior / (edge.visits + 1) as f32;
            if bound > best.1 && allowed(edge) {
                best = (index, bound);
            }
        }
        best.0
    }

    fn follow(&mut self, node: usize, index: usize, state: &mut State, decks: &mut Decks) -> Chances {
        let (mover, turn) = (state.mover.index(), self.edges[index].turn);
        let gap = turn.gap(state);
        self.play(turn, state, decks);
        let chances = if state.phase == Phase::Over || self.edges.len() >= MOST_EDGES {
            self.judge.chances(state)
        } else {
            let cards = gap.map_or(1, |(tier, _)| self.cards.min(decks.sizes[tier].into()));
            let (card, next) = self.outcome(index, cards.min(1 + self.edges[index].visits.isqrt()));
            if let Some((tier, slot)) = gap {
                decks.cut(tier, card);
                state.market[tier][slot] = decks.draw(tier);
            }
            match next {
                Some(next) => self.follow(next, self.select(next, |_| true), state, decks),
                None => self.expand(state),
            }
        };
        self.nodes[node].visits += 1;
        let edge = &mut self.edges[index];
        edge.visits += 1;
        edge.chance += (chances[mover] - edge.chance) / (edge.visits + 1) as f32;
        chances
    }

    fn play(&self, turn: Turn, state: &mut State, decks: &mut Decks) {
        if let Move::ReserveBlind(tier) = turn.mv {
            state.decks.put_on_top(decks.draw(tier.into()).expect("a blind reserve needs a deck"));
        }
        turn.play(state);
    }

    /// Which of an edge's first so many imagined cards to turn up, and the position that it leads to: the least visited
    /// one, or none if it is new and is the next to be added.
    fn outcome(&mut self, edge: usize, cards: u32) -> (usize, Option<usize>) {
        let (mut least, mut last, mut next) = ((0, None), None, self.edges[edge].outcome);
        for card in 0..cards.max(1) as usize {
            let Some(node) = self.nodes.get(next as usize) else {
                let new = self.nodes.len() as u32;
                *last.map_or(&mut self.edges[edge].outcome, |last: usize| &mut self.nodes[last].sibling) = new;
                return (card, None);
            };
            if least.1.is_none_or(|least: usize| node.visits < self.nodes[least].visits) {
                least = (card, Some(next as usize));
            }
            (last, next) = (Some(next as usize), node.sibling);
        }
        least
    }
}
