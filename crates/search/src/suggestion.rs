//! A bot's answers with their moves as text, for callers that know no game.

use parlor_rules::Perspective;
use serde::{Deserialize, Serialize};

use crate::{Advice, Bots, Candidate, Reason};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weighed {
    #[serde(rename = "move")]
    pub mv: String,
    pub visits: u64,
    /// Higher is better for the mover, on the game's own scale.
    pub value: f32,
    /// The mover's chance of winning the game after this move, where the bot's way of thinking gives one.
    pub chance: Option<f32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suggestion {
    #[serde(rename = "move")]
    pub mv: String,
    pub nodes: u64,
    /// Best first.
    pub candidates: Vec<Weighed>,
    pub reason: Reason,
    /// What the move is for, as one of the game's [`Bots::AIMS`]. It may tell of the mover's secrets.
    pub aim: Option<String>,
}

impl Suggestion {
    pub(crate) fn of<G: Bots>(seat: &Perspective<G>, advice: Advice<G::Move>, nodes: u64) -> Self {
        let written = |Candidate { mv, visits, value }| Weighed {
            mv: seat.game.write_move(&mv),
            visits,
            value,
            chance: G::chance(seat, advice.reason, value).filter(|_| advice.reason.weighs()),
        };
        let purposeful = !matches!(advice.reason, Reason::Whim | Reason::OnlyMove);
        Self {
            mv: seat.game.write_move(&advice.mv),
            nodes,
            aim: G::aim(seat, &advice.mv).filter(|_| purposeful).map(String::from),
            candidates: advice.candidates.into_iter().map(written).collect(),
            reason: advice.reason,
        }
    }

    /// Pools searches of one position that ran side by side on different seeds. Where the first is of a kind that gains
    /// nothing by that, it stands alone.
    pub fn merge(mut parts: Vec<Self>) -> Option<Self> {
        let reason = parts.first()?.reason;
        parts.retain(|part| part.reason == reason);
        if parts.len() == 1 || !matches!(reason, Reason::Playouts | Reason::Solved | Reason::TreeSearch) {
            return parts.into_iter().next();
        }
        let mut candidates: Vec<Weighed> = Vec::new();
        for weighed in parts.iter().flat_map(|part| &part.candidates) {
            match candidates.iter_mut().find(|known| known.mv == weighed.mv) {
                Some(known) => known.pool(weighed),
                None => candidates.push(weighed.clone()),
            }
        }
        candidates.sort_by(|a, b| b.value.total_cmp(&a.value));
        if reason == Reason::TreeSearch {
            candidates.sort_by_key(|weighed| std::cmp::Reverse(weighed.visits));
        }
        // A move that no search chose may have been dropped early, on few samples.
        let chosen = |weighed: &Weighed| parts.iter().find(|part| part.mv == weighed.mv);
        let (place, choice) = candidates.iter().enumerate().find_map(|(place, one)| Some((place, chosen(one)?)))?;
        candidates[..=place].rotate_right(1);
        let nodes = parts.iter().map(|part| part.nodes).sum();
        Some(Self { mv: choice.mv.clone(), aim: choice.aim.clone(), nodes, candidates, reason })
    }
}

impl Weighed {
    fn pool(&mut self, other: &Self) {
        self.visits += other.visits;
        let share = other.visits as f32 / self.visits.max(1) as f32;
        self.value += share * (other.value - self.value);
        self.chance = self.chance.zip(other.chance).map(|(ours, theirs)| ours + share * (theirs - ours));
    }
}

/// The expert's verdict on a move that was played, by what its player could know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// The expert's own move, which is the one played if it finds none better.
    pub best: String,
    /// What the expert's move is for, as one of the game's [`Bots::AIMS`].
    pub aim: Option<String>,
    /// The mover's chance of winning the game after each of the two.
    pub best_chance: f32,
    pub played_chance: f32,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn searched(reason: Reason, candidates: &[(&str, u64, f32)]) -> Suggestion {
        let weighed = |&(mv, visits, value): &(&str, u64, f32)| Weighed { mv: mv.into(), visits, value, chance: None };
        let (mv, nodes) = (candidates[0].0.into(), candidates.iter().map(|candidate| candidate.1).sum());
        Suggestion { mv, nodes, candidates: candidates.iter().map(weighed).collect(), reason, aim: None }
    }

    #[test]
    fn playouts_are_pooled_by_their_number() {
        let few = searched(Reason::Playouts, &[("a", 10, 4.0), ("b", 10, 0.0)]);
        let many = searched(Reason::Playouts, &[("b", 30, 4.0), ("a", 30, 2.0)]);
        assert_eq!(
            Suggestion::merge(vec![few, many]),
            Some(searched(Reason::Playouts, &[("b", 40, 3.0), ("a", 40, 2.5)]))
        );
    }

    #[test]
    fn trees_are_pooled_by_visits_and_a_look_ahead_is_not_pooled() {
        let parts = |reason| {
            vec![searched(reason, &[("a", 6, 0.9), ("b", 4, 0.5)]), searched(reason, &[("b", 9, 0.5), ("a", 1, 0.9)])]
        };
        assert_eq!(Suggestion::merge(parts(Reason::TreeSearch)).unwrap().mv, "b");
        assert_eq!(Suggestion::merge(parts(Reason::LookAhead)).unwrap().mv, "a");
    }
}
