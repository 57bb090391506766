//! What a seat makes of the others' play, and what a hand's result is worth to it.

use parlor_cards::CardSet;
use parlor_learning::policy::{self, Round as _, likelihood};
use parlor_learning::{Net, exp};
use parlor_rules::Perspective;
use parlor_search::BotRng;

use super::round::{Round, lead};
use super::thumb;
use crate::hand::Hand;
use crate::options::Direction;
use crate::state::Phase;
use crate::{HAND_SIZE, Hearts, PASS_SIZE, scoring};

/// Once a hand can end the game it is played to win that, and a sure win is worth this many points.
const WIN: f32 = 50.0;
/// A point still counts for this much then, so that a bot plays on sensibly when all is decided.
const POINT: f32 = 0.03;
const POINTS_IN_HAND: i32 = 26;

pub struct Belief<'a> {
    seat: &'a Perspective<Hearts>,
    /// The hand as the seat's own cards and the play so far make it.
    known: Round<'a>,
    played: [CardSet; 4],
}

impl<'a> Belief<'a> {
    pub fn of(seat: &'a Perspective<Hearts>) -> Self {
        let mut known = Round::new([CardSet::EMPTY; 4], seat.view.direction, &seat.game.options);
        known.passing = seat.view.phase == Phase::Passing;
        known.passes[seat.seat.index()] = seat.view.passed.iter().collect();
        let mut played = [CardSet::EMPTY; 4];
        for trick in seat.memory.history.chunks(4) {
            for one in trick {
                played[one.seat.index()] |= CardSet::one(one.card);
                let led = trick[0].card.suit();
                known.voids[led as usize] |= u8::from(one.card.suit() != led) << one.seat.index();
            }
        }
        Self { seat, known, played }
    }

    /// How likely the seat that passed to this one was to pick those cards, if it was left with `kept`.
    fn of_pass(&self, net: &Net, mut kept: CardSet, rng: &mut BotRng) -> f32 {
        let (view, options, me) = (&self.seat.view, &self.seat.game.options, self.seat.seat);
        if view.direction == Direction::Across {
            kept -= self.known.passes[me.index()];
        }
        while kept.len() > HAND_SIZE - PASS_SIZE {
            kept -= kept.random(rng).into_iter().collect();
        }
        let (giver, mut picks) = (view.direction.giver(me), view.received.iter().collect::<CardSet>());
        let mut round = Round::new([kept | picks; 4], view.direction, options);
        round.hand.turn = giver;
        let mut chance = 1.0;
        while let Some(pick) = picks.iter().max_by_key(|&card| thumb::danger(card, kept | picks, options)) {
            chance *= likelihood(net, &round, pick);
            round.play(pick);
            picks = picks.without(pick);
        }
        chance
    }
}

impl<'a> policy::Belief for Belief<'a> {
    type Round = Round<'a>;
    const CHOICE: usize = 4;

    fn imagine(&self, rng: &mut BotRng) -> Round<'a> {
        let state = self.seat.imagine(rng);
        let mut round = Round { hand: state.hand, ..self.known };
        // The others pick again, as the net would.
        for other in (0..4).filter(|&other| round.passing && other != self.seat.seat.index()) {
            round.hand.held[other] |= state.passes[other];
        }
        round
    }

    fn likelihood(&self, net: &Net, round: &Round, rng: &mut BotRng) -> f32 {
        let (view, me) = (&self.seat.view, self.seat.seat);
        if round.passing {
            return 1.0;
        }
        let held = std::array::from_fn(|seat| round.hand.held[seat] | self.played[seat]);
        let mut chance = match view.direction {
            Direction::None => 1.0,
            direction => self.of_pass(net, held[direction.giver(me).index()], rng),
        };
        let mut replay = Round { passing: false, ..Round::new(held, view.direction, round.options) };
        replay.passes[view.direction.giver(me).index()] = view.received.iter().collect();
        for played in &self.seat.memory.history {
            if played.seat != me {
                // Doubled, so that the product of a whole hand stays within a float's range.
                chance *= 2.0 * likelihood(net, &replay, played.card);
            }
            replay.play(played.card);
        }
        chance
    }

    fn worth(&self, round: &Round) -> f32 {
        worth(self.seat, &round.hand)
    }
}

/// What a finished hand is worth to the seat, in points.
pub fn worth(seat: &Perspective<Hearts>, hand: &Hand) -> f32 {
    let (totals, me, options) = (seat.view.seats.map(|seat| seat.total), seat.seat.index(), &seat.game.options);
    let points = scoring::score(&hand.taken, &totals, options).points;
    if !may_end(seat) {
        return lead(&points, me);
    }
    let totals = std::array::from_fn(|seat| totals[seat] + points[seat]);
    let ends = scoring::ends_game(&totals, seat.view.hand, options);
    let hands = if ends { 0.0 } else { hands_left(seat, &totals).max(1.0) };
    WIN * standing(totals.map(|total| total as f32), me, hands) + POINT * lead(&points, me)
}

/// Whether this hand could bring a seat to the target, in a game that was to go on after it.
fn may_end(seat: &Perspective<Hearts>) -> bool {
    let view = &seat.view;
    view.last_hand != Some(view.hand) && view.seats.iter().any(|seat| seat.total + POINTS_IN_HAND >= view.target)
}

/// About how many hands will follow this one, if it leaves these totals.
fn hands_left(seat: &Perspective<Hearts>, totals: &[i32; 4]) -> f32 {
    let to_go = seat.view.target - totals.iter().max().unwrap_or(&0);
    (to_go.max(0) as f32 / 8.0).min(seat.view.last_hand.map_or(f32::MAX, |last| (last - seat.view.hand) as f32))
}

/// A seat's chance of ending lowest, when so many hands are still to scatter the totals.
fn standing(totals: [f32; 4], seat: usize, hands: f32) -> f32 {
    let scatter = (6.0 * hands.sqrt()).max(0.05);
    1.0 / totals.iter().map(|total| exp((totals[seat] - total) / scatter)).sum::<f32>()
}

/// The chance of winning the game that a search's value stands for.
pub fn chance(seat: &Perspective<Hearts>, value: f32) -> f32 {
    if may_end(seat) {
        return (value / WIN).clamp(0.0, 1.0);
    }
    // Points that the others have taken stay theirs; the rest of what the value implies is shared among them.
    let (view, me) = (&seat.view, seat.seat.index());
    let own = (POINTS_IN_HAND as f32 - 3.0 * value) / 4.0;
    let taken = view.seats.iter().map(|seat| seat.points).sum::<i32>() - view.seats[me].points;
    let share = (POINTS_IN_HAND as f32 - own - taken as f32) / 3.0;
    let points = |other: usize| if other == me { own } else { view.seats[other].points as f32 + share };
    let totals: [f32; 4] = std::array::from_fn(|other| view.seats[other].total as f32 + points(other));
    let unplayed = view.cards.len() as f32 / HAND_SIZE as f32;
    standing(totals, me, hands_left(seat, &totals.map(|total| total as i32)) + 0.7 * unplayed)
}
