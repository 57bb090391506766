//! The bots. The lower three levels follow rules of thumb, two of them with lapses. `hard` plays as a net advises;
//! `expert` has that net play each card out in the deals that best explain the others' play.

mod aims;
mod belief;
mod features;
mod plain;
mod round;
mod thumb;
mod training;

use parlor_cards::{Card, CardSet, Trick};
use parlor_learning::policy::{self, Belief as _, Round as _};
use parlor_rules::Perspective;
use parlor_search::{Advice, BotRng, Bots, Budget, Effort, Level, Reason};
use rand::RngExt;
use rand::seq::IndexedRandom;

use self::belief::Belief;
pub use self::training::LEARNER;
use crate::hand::winning;
use crate::notation::Move;
use crate::state::Phase;
use crate::{Hearts, QUEEN_OF_SPADES};

/// Without a net, `hard` searches this much.
const HARD_NODES: u64 = 300;
/// A bot takes the queen when it could duck only if it finds that better by this many points, as for a moon.
const DARING: f32 = 3.0;

impl Bots for Hearts {
    const AIMS: &[&str] = &aims::ALL;
    const SPREADS: bool = true;

    fn budget(_: Level) -> Budget {
        Budget::millis(100)
    }

    fn think(seat: &Perspective<Self>, level: Level, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
        let lapses = match level {
            Level::Beginner => 0.6,
            Level::Easy => 0.25,
            Level::Normal => 0.0,
            Level::Hard if LEARNER.model(effort.tuning()).is_some() => {
                return search(seat, None, effort.at_most(1), rng);
            }
            Level::Hard => return search(seat, None, effort.at_most(HARD_NODES), rng),
            Level::Expert => return search(seat, None, effort, rng),
        };
        let moves = plain::by_rule_of_thumb(seat, rng);
        match moves.choose(rng).filter(|_| rng.random_bool(lapses)) {
            Some(&lapse) => Advice::only(lapse).because(Reason::Whim),
            None => Advice::only(moves[0]),
        }
    }

    fn baseline(seat: &Perspective<Self>, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
        plain::baseline(seat, effort, rng)
    }

    fn review(seat: &Perspective<Self>, played: &Move, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
        search(seat, Some(*played), effort, rng)
    }

    fn chance(seat: &Perspective<Self>, reason: Reason, value: f32) -> Option<f32> {
        (reason == Reason::Playouts).then(|| belief::chance(seat, value))
    }

    fn aim(seat: &Perspective<Self>, mv: &Move) -> Option<&'static str> {
        aims::of(seat, *mv)
    }
}

/// Of cards that come to the same only one is weighed: the `reviewed` one, if it is among them.
fn search(seat: &Perspective<Hearts>, reviewed: Option<Move>, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
    let tuning = effort.tuning().clone();
    let Some(model) = LEARNER.model(&tuning) else {
        return duck_the_queen(seat, plain::search(seat, reviewed, effort, rng));
    };
    let belief = Belief::of(seat);
    let round = belief.imagine(rng);
    let moved = |card| if seat.view.phase == Phase::Passing { Move::Pass(card) } else { Move::Play(card) };
    let named = |card| reviewed.filter(|mv| round.equivalent(mv.card()) == card).unwrap_or(moved(card));
    match *round.moves() {
        [only] if reviewed.is_none() => Advice::only(moved(only)).because(Reason::OnlyMove),
        ref cards => duck_the_queen(seat, policy::search(&model.nets[0], &belief, cards, effort, rng).map(named)),
    }
}

fn duck_the_queen(seat: &Perspective<Hearts>, mut advice: Advice<Move>) -> Advice<Move> {
    let trick = Trick::from(seat.view.trick.as_slice());
    let Some(best) = winning(&trick) else { return advice };
    let takes_her =
        |card: Card| CardSet::above(best.card).contains(card) && trick.cards().with(card).contains(QUEEN_OF_SPADES);
    let top = advice.candidates[0].value;
    let safe = advice.candidates.iter().position(|candidate| !takes_her(candidate.mv.card()));
    if let Some(safe) = safe.filter(|&safe| top - advice.candidates[safe].value < DARING) {
        advice.prefer(safe);
    }
    advice
}
