//! Plain information-set tree search with random playouts (Cowling, Powley and Whitehouse, 2012), for any game.
//!
//! It is a yardstick: it knows nothing of any game and is never tuned, so figures measured against it stay comparable.

use parlor_rules::{Game, Next, Perspective, Seat};
use rand::seq::IndexedRandom;

use crate::{Advice, BotRng, Candidate, Effort};

/// The paper's weight on exploration, for rewards between 0 and 1.
const EXPLORATION: f32 = 0.7;
/// A playout that has not ended after this many moves is won by nobody.
const LONGEST_PLAYOUT: usize = 10_000;

/// One seat's move, after the moves that lead to it. Chance makes no branches.
struct Edge<M> {
    seat: Seat,
    mv: M,
    visits: u32,
    /// How often the move was legal when its parent was reached; it stands in for the parent's visits.
    offers: u32,
    wins: f32,
    /// Where the tree keeps the edges that follow.
    next: usize,
}

impl<M> Edge<M> {
    fn mean(&self) -> f32 {
        self.wins / self.visits as f32
    }

    fn upper_bound(&self) -> f32 {
        self.mean() + EXPLORATION * ((self.offers as f32).ln() / self.visits as f32).sqrt()
    }
}

struct Search<'a, G: Game> {
    seat: &'a Perspective<G>,
    /// The edges that leave each node, the root's first.
    tree: Vec<Vec<Edge<G::Move>>>,
    /// The node and edge of each step of the current descent.
    path: Vec<(usize, usize)>,
    moves: Vec<G::Move>,
}

/// Grows one tree over a newly imagined world for each playout, and answers with the most visited move. A node is one
/// playout, and a candidate's value is its share of wins.
pub fn search<G: Game>(seat: &Perspective<G>, effort: &mut Effort, rng: &mut BotRng) -> Advice<G::Move> {
    let mut search = Search { seat, tree: vec![Vec::new()], path: Vec::new(), moves: Vec::new() };
    while search.tree[0].is_empty() || !effort.exhausted() {
        let mut state = seat.imagine(rng);
        search.descend(&mut state, rng);
        let winners = search.play_out(&mut state, rng);
        search.credit(&winners);
        effort.spend(1);
    }
    let weighed =
        |edge: &Edge<G::Move>| Candidate { mv: edge.mv.clone(), visits: edge.visits.into(), value: edge.mean() };
    Advice::most_visited(search.tree[0].iter().map(weighed).collect())
}

impl<G: Game> Search<'_, G> {
    /// Rolls any chance that is due, then lists the moves of a seat that is to move: the searcher's, if it is one.
    fn advance(&mut self, state: &mut G::State, rng: &mut BotRng) -> Option<Seat> {
        let game = &self.seat.game;
        let mover = loop {
            match game.next(state) {
                Next::Over => return None,
                Next::Seats(seats) if seats.contains(self.seat.seat) => break self.seat.seat,
                Next::Seats(seats) => break seats.first()?,
                Next::Chance(_) => {
                    let chance = game.roll(state, rng);
                    game.resolve(state, &chance, &mut ());
                }
            }
        };
        self.moves.clear();
        game.moves(state, mover, |mv| self.moves.push(mv));
        Some(mover)
    }

    /// Follows the best bounds until some legal move has no edge yet, and adds one such move.
    fn descend(&mut self, state: &mut G::State, rng: &mut BotRng) {
        self.path.clear();
        let mut node = 0;
        while let Some(seat) = self.advance(state, rng) {
            let mut best = (0, f32::MIN);
            for (index, edge) in self.tree[node].iter_mut().enumerate().filter(|(_, edge)| edge.seat == seat) {
                let Some(place) = self.moves.iter().position(|mv| *mv == edge.mv) else { continue };
                self.moves.swap_remove(place);
                edge.offers += 1;
                let bound = edge.upper_bound();
                if bound > best.1 {
                    best = (index, bound);
                }
            }
            if let Some(untried) = self.moves.choose(rng) {
                self.seat.game.apply(state, seat, untried, &mut ());
                let edge = Edge { seat, mv: untried.clone(), visits: 0, offers: 1, wins: 0.0, next: self.tree.len() };
                self.path.push((node, self.tree[node].len()));
                self.tree[node].push(edge);
                return self.tree.push(Vec::new());
            }
            let edge = &self.tree[node][best.0];
            self.seat.game.apply(state, seat, &edge.mv, &mut ());
            self.path.push((node, best.0));
            node = edge.next;
        }
    }

    fn play_out(&mut self, state: &mut G::State, rng: &mut BotRng) -> Vec<Seat> {
        for _ in 0..LONGEST_PLAYOUT {
            let Some(seat) = self.advance(state, rng) else { return self.seat.game.outcome(state).winners() };
            let mv = self.moves.choose(rng).expect("a seat that is to move has a move");
            self.seat.game.apply(state, seat, mv, &mut ());
        }
        Vec::new()
    }

    fn credit(&mut self, winners: &[Seat]) {
        for &(node, index) in &self.path {
            let edge = &mut self.tree[node][index];
            edge.visits += 1;
            if winners.contains(&edge.seat) {
                edge.wins += 1.0 / winners.len() as f32;
            }
        }
    }
}
