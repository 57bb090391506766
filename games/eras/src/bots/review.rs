//! Verdicts on moves that others made, and what a move is for.

use parlor_search::{Advice, Candidate, Reason};

use super::Mind;
use crate::notation::{Move, Route};
use crate::rules::Position;

pub const AIMS: [&str; 9] = ["eliminate", "region", "break", "card", "expand", "defend", "muster", "front", "invest"];

impl Mind<'_> {
    /// The expert's move at no gain, and the one played at minus the units that it gives away. Placing, attacking,
    /// moving in, fortifying and stopping early are judged; any other move is taken to be sound.
    pub fn review(mut self, played: Move) -> Advice<Move> {
        let best = self.decide();
        let gain = self.weighed.first().filter(|first| first.mv == best).map(|first| first.value);
        let loss = if played == best { None } else { self.loss(played, best, gain) };
        let valued = [(best, 0.0), (played, -loss.unwrap_or(0.0).max(0.0))];
        let candidates = valued.map(|(mv, value)| Candidate { mv, visits: 1, value });
        Advice::best_of(candidates.into()).because(Reason::Plan)
    }

    fn loss(&mut self, played: Move, best: Move, gain: Option<f32>) -> Option<f32> {
        let (still, turn) = (self.world.value(), &self.at.state.turn);
        match played {
            Move::Place(site, units) => Some((gain? - self.placing(site, units)) * units as f32 / turn.pool as f32),
            Move::Attack(from, to) | Move::Assault(Route { from, to, .. }) => {
                let hopeless = -0.5 * (self.world.units(from) - 1).min(self.world.units(to)) as f32;
                let own = self.planner.through(&mut self.world, from, to).map_or(hopeless, |value| value - still);
                // The best attack of another stack can still be made afterwards.
                let forgone = gain.filter(|_| matches!(best, Move::Assault(route) if route.from == from));
                let loss = forgone.unwrap_or(0.0) - own;
                // One exchange stakes two units at most, and may be followed by better.
                Some(if let Move::Attack(..) = played { loss.min(2.0) } else { loss })
            }
            Move::Occupy(amount) => {
                let open = turn.occupation?;
                Some(gain? - self.occupying(open.from, open.to, amount - open.min))
            }
            Move::Fortify(route) => Some(gain.unwrap_or(0.0) + still - self.after_moving(route)),
            Move::End => gain,
            _ => None,
        }
    }
}

pub fn aim(at: Position, mv: Move) -> Option<&'static str> {
    let (board, state, me) = (at.board(), at.state, at.mover());
    Some(match mv {
        Move::Attack(_, to) | Move::Assault(Route { to, .. }) => {
            let rest = || board.regions[board.region_of[to]].territories.iter().filter(move |&&other| other != to);
            match at.land(to).owner {
                Some(owner) if state.owned(owner).count() <= 2 => "eliminate",
                _ if rest().filter(|&&other| !state.owns(me, other)).count() <= 1 => "region",
                Some(owner) if rest().all(|&other| state.owns(owner, other)) => "break",
                _ if !state.turn.captured => "card",
                _ => "expand",
            }
        }
        Move::Place(site, _) => {
            let mut hostile = board.neighbours(site).filter(|&near| !state.owns(me, near));
            if hostile.any(|near| at.land(near).units > at.land(site).units + 1) { "defend" } else { "muster" }
        }
        Move::Fortify(route) if at.is_border(route.to) => "front",
        Move::Build(..) | Move::Research(_) => "invest",
        _ => return None,
    })
}
