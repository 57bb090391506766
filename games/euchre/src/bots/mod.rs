//! The bots. The lower three levels follow rules of thumb, with lapses. `hard` plays its cards as a net advises;
//! `expert` has that net play each bid and card out in the deals that best explain the others' moves, and minds the score.

mod aims;
mod belief;
mod features;
mod plain;
pub(crate) mod random;
mod reading;
mod round;
mod stakes;
mod thumb;
mod training;

use parlor_cards::Rank;
use parlor_learning::policy;
use parlor_rules::Perspective;
use parlor_search::{Advice, BotRng, Bots, Budget, Effort, Level, Reason};
use rand::RngExt;
use rand::seq::IndexedRandom;

use self::belief::Belief;
use self::stakes::Stakes;
pub use self::training::LEARNER;
use crate::hand::{Hand, Phase};
use crate::notation::Move;
use crate::{Euchre, partner_of};

/// Without a net, `hard` searches this much.
const HARD_NODES: u64 = 250;

impl Bots for Euchre {
    const AIMS: &[&str] = &aims::ALL;
    const SPREADS: bool = true;

    fn budget(_: Level) -> Budget {
        Budget::millis(100)
    }

    fn think(seat: &Perspective<Self>, level: Level, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
        let hand = seat.imagine(rng).hand;
        let favourite = thumb::choose(&hand, &seat.game.options);
        let mut moves = if level < Level::Normal { seat.moves.clone() } else { sensible_moves(&hand, &seat.moves) };
        moves.sort_by_key(|&mv| mv != favourite);
        let holding_cards = matches!(hand.phase, Phase::Discarding | Phase::Playing);
        let lapses = match level {
            _ if moves.len() == 1 => return Advice::only(moves[0]).because(Reason::OnlyMove),
            Level::Beginner if holding_cards => 0.9,
            Level::Beginner => 0.15,
            Level::Easy if holding_cards => 0.45,
            Level::Easy => 0.04,
            Level::Normal if holding_cards => 0.12,
            Level::Normal => 0.0,
            Level::Hard if !holding_cards => 0.0,
            Level::Hard if LEARNER.model(effort.tuning()).is_some() => {
                return search(seat, &moves, effort.at_most(1), rng);
            }
            Level::Hard => return search(seat, &moves, effort.at_most(HARD_NODES), rng),
            Level::Expert => return search(seat, &moves, effort, rng),
        };
        match moves.choose(rng).filter(|_| rng.random_bool(lapses)) {
            Some(&lapse) => Advice::only(lapse).because(Reason::Whim),
            None => Advice::only(moves[0]),
        }
    }

    fn baseline(seat: &Perspective<Self>, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
        plain::baseline(seat, effort, rng)
    }

    fn review(seat: &Perspective<Self>, _: &Move, effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
        search(seat, &seat.moves, effort, rng)
    }

    fn chance(seat: &Perspective<Self>, reason: Reason, value: f32) -> Option<f32> {
        (reason == Reason::Playouts).then(|| Stakes::of(seat).chance(value))
    }

    fn aim(seat: &Perspective<Self>, mv: &Move) -> Option<&'static str> {
        aims::of(seat, *mv)
    }
}

fn search(seat: &Perspective<Euchre>, moves: &[Move], effort: &mut Effort, rng: &mut BotRng) -> Advice<Move> {
    match LEARNER.model(&effort.tuning().clone()) {
        Some(model) => policy::search(&model.nets[0], &Belief { seat, stakes: Stakes::of(seat) }, moves, effort, rng),
        None => plain::search(seat, moves, effort, rng),
    }
}

/// Leaves out trumping a partner's winning ace, where there is any other card. It is seldom right and never forgiven.
fn sensible_moves(hand: &Hand, legal: &[Move]) -> Vec<Move> {
    let trumps = hand.trumps();
    let ace =
        trumps.winning(&hand.trick).filter(|best| best.seat == partner_of(hand.turn) && best.card.rank() == Rank::ACE);
    let spoils = |mv: &Move| matches!((*mv, ace), (Move::Play(card), Some(ace)) if trumps.beats(card, ace.card));
    let forced = legal.iter().all(spoils);
    legal.iter().copied().filter(|mv| forced || !spoils(mv)).collect()
}
