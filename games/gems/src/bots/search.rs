//! A decision by tree search.

use parlor_rules::Perspective;
use parlor_search::{Advice, BotRng, Effort};

use super::judge::Judge;
use super::tree::{self, Tree};
use super::turn::Turn;
use super::{LEARNER, in_sight};
use crate::Gems;
use crate::notation::Move;
use crate::state::State;

/// Where rivals hold cards that the seat has not seen, a tree is grown for each of so many guesses at them.
const GUESSES: u32 = 4;

/// A node is one position added to a tree, with all its turns judged; a value is the mover's chance of winning. With one
/// node there is no search, only the judge's opinion. A `reviewed` move gets a third of the effort.
pub fn search(seat: &Perspective<Gems>, reviewed: Option<Move>, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
    let tuning = effort.tuning().clone();
    let judge = Judge(LEARNER.model(&tuning).map(|model| &model.nets[seat.view.seats.len() - 2]));
    let decks = tuning.deals.map_or(tree::DECKS, |deals| deals.get());
    let held = seat.view.seats.iter().flat_map(|seat| seat.reserved).flatten();
    let guesses = if { held }.any(|held| held.card.is_none()) && effort.allows(200) { GUESSES.min(decks) } else { 1 };
    let plant = |_| {
        let mut tree = Tree::new(judge, &seat.imagine(rng), tuning.exploration.unwrap_or(tree::EXPLORATION), decks);
        reviewed.inspect(|&mv| tree.include(mv));
        tree
    };
    let mut trees: Vec<_> = (0..guesses).map(plant).collect();
    effort.spend(guesses.into());
    for round in 0.. {
        if effort.exhausted() {
            break;
        }
        trees.iter_mut().for_each(|tree| tree.grow(reviewed.filter(|_| round % 3 == 0), effort));
    }

    let mut candidates = trees[0].candidates();
    for other in trees[1..].iter().flat_map(Tree::candidates) {
        if let Some(known) = candidates.iter_mut().find(|known| known.mv == other.mv) {
            known.visits += other.visits;
            known.value += (other.value - known.value) * other.visits as f32 / known.visits.max(1) as f32;
        }
    }
    let mut advice = Advice::most_visited(candidates);
    // The reviewed move's visits say nothing of it, so its rival is the most visited of the others.
    if reviewed == Some(advice.mv) && advice.candidates.len() > 1 {
        advice.prefer(1);
    }
    // When all is won, every move looks alike to the tree: a bot should still take a win that it can take now.
    let state = in_sight(seat);
    if let Some(place) = advice.candidates.iter().position(|candidate| wins_now(state, candidate.mv)) {
        advice.prefer(place);
        advice.candidates[0].value = 1.0;
    }
    advice
}

fn wins_now(mut state: State, mv: Move) -> bool {
    let mover = state.mover;
    if let Move::Buy(..) = mv {
        Turn::plain(&state, mv).play(&mut state);
    }
    state.winners() == [mover]
}
