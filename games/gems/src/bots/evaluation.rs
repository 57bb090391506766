//! How well a seat stands, by rules of thumb. The unit is the point.

use parlor_learning::exp;

use super::turn::Turn;
use crate::notation::Move;
use crate::pieces::Card;
use crate::state::{Phase, Player, State};
use crate::{MOST_SEATS, TARGET, TOKEN_LIMIT};

/// What a bonus is worth at the start beyond its worth at the end.
const BONUS_EARLY: f32 = 0.7;
const BONUS_LATE: f32 = 0.55;
const TOKEN: f32 = 0.22;
const GOLD_EXTRA: f32 = 0.05;
/// What it costs to fill one of the three places.
const RESERVE_PLACE: f32 = 0.12;
/// A noble for which no bonus is missing.
const NOBLE: f32 = 1.0;
/// In missing bonuses.
const NOBLE_REACH: f32 = 5.0;
/// How much the three best prospects count.
const BEST_CARD: f32 = 0.5;
const SECOND_CARD: f32 = 0.13;
const THIRD_CARD: f32 = 0.05;
/// A reserved card counts for more, since nobody else can buy it.
const RESERVED_IS_SAFE: f32 = 1.2;
/// For each token that a card would cost.
const PRICE: f32 = 0.29;
/// In missing tokens.
const CARD_REACH: f32 = 17.0;
/// Further distance for each token missing of the scarcest colour, and for each that the bank lacks.
const ONE_COLOUR: f32 = 2.2;
const NOT_IN_BANK: f32 = 1.3;
/// For a card that would reach the target.
const FINISHING_CARD: f32 = 3.3;
const AT_TARGET: f32 = 5.0;
/// The share of its worth to a lone opponent that taking a card away gains.
const DENIAL: f32 = 0.1;
/// What one turn adds, by which seats that have had this round's are set back.
const TURN: f32 = 0.85;
/// A lead of one point multiplies the odds of winning by e to this power.
const SHARPNESS: f32 = 0.4;

/// The mover's strength after a turn, and what the turn denies to others.
pub fn promise(state: &State, turn: &Turn) -> f32 {
    let denied = match turn.mv {
        Move::Reserve(card) | Move::Buy(card, _) if state.slot_of(card).is_some() => denial(state, card),
        _ => 0.0,
    };
    let mut after = *state;
    turn.play(&mut after);
    strength(&after, state.mover.index()) + denied
}

/// The seat's score, with what its bonuses, tokens and the pieces within its reach are likely to add.
fn strength(state: &State, seat: usize) -> f32 {
    let player = &state.players[seat];
    let bonus = bonus_worth(state);

    let mut best = [0.0_f32; 3];
    let mut consider = |mut value: f32| {
        for kept in &mut best {
            (*kept, value) = (kept.max(value), kept.min(value));
        }
    };
    state.face_up().for_each(|card| consider(prospect(state, player, card, bonus)));
    player.reserved_cards().for_each(|card| consider(RESERVED_IS_SAFE * prospect(state, player, card, bonus)));

    let nobles = state.nobles.iter().map(|noble| fade(noble.needs().less(player.bonuses).total().into(), NOBLE_REACH));
    f32::from(player.score)
        + if player.score >= TARGET { AT_TARGET } else { 0.0 }
        + bonus * f32::from(player.bonuses.total())
        + TOKEN * f32::from(player.tokens.total())
        + GOLD_EXTRA * f32::from(player.tokens.gold())
        - RESERVE_PLACE * player.reserved_cards().count() as f32
        + NOBLE * nobles.sum::<f32>()
        + BEST_CARD * best[0]
        + SECOND_CARD * best[1]
        + THIRD_CARD * best[2]
}

/// What the mover gains by keeping a market card from the seat that wants it most.
fn denial(state: &State, card: Card) -> f32 {
    let others = state.seated().iter().enumerate().filter(|&(seat, _)| seat != state.mover.index());
    let loss = |(_, other): (_, &Player)| {
        let wins = other.score + card.face().points >= TARGET && other.cheapest_payment(card).is_some();
        if wins {
            AT_TARGET / 2.0
        } else {
            DENIAL * prospect(state, other, card, bonus_worth(state)) / f32::from(state.seats - 1)
        }
    };
    others.map(loss).fold(0.0, f32::max)
}

fn bonus_worth(state: &State) -> f32 {
    let leader = state.seated().iter().fold(0, |most, player| most.max(player.score));
    BONUS_LATE + BONUS_EARLY * f32::from(TARGET.saturating_sub(leader)) / f32::from(TARGET)
}

/// What buying a card would gain, faded by how hard its price is to gather.
fn prospect(state: &State, player: &Player, card: Card, bonus: f32) -> f32 {
    let (face, owed, gold) = (card.face(), player.owed(card), player.tokens.gold());
    let lacking = owed.less(player.tokens);
    let beyond_gold = |count: u8| f32::from(count.saturating_sub(gold));
    let distance = beyond_gold(lacking.total())
        + ONE_COLOUR * beyond_gold(lacking.tallest())
        + NOT_IN_BANK * beyond_gold(lacking.less(state.bank).total())
        + f32::from(owed.total().saturating_sub(TOKEN_LIMIT - 2));
    let finish = if player.score + face.points >= TARGET { FINISHING_CARD } else { 0.0 };
    (f32::from(face.points) + bonus + finish - PRICE * f32::from(owed.total())) * fade(distance, CARD_REACH)
}

/// Falls from 1 at no distance to a quarter at `reach`.
fn fade(distance: f32, reach: f32) -> f32 {
    (reach * reach) / ((reach + distance) * (reach + distance))
}

/// Each seat's chance of winning, between two turns.
pub fn chances(state: &State) -> [f32; MOST_SEATS] {
    let seats = usize::from(state.seats);
    let mut odds = [0.0; MOST_SEATS];
    if state.phase == Phase::Over {
        let best = state.seated().iter().map(Player::merit).max();
        for (odds, player) in odds.iter_mut().zip(state.seated()) {
            *odds = f32::from(Some(player.merit()) == best);
        }
    } else {
        let place_in_round = |seat: usize| (seat + seats - state.first.index()) % seats;
        for (seat, odds) in odds[..seats].iter_mut().enumerate() {
            let has_moved = place_in_round(seat) < place_in_round(state.mover.index());
            *odds = exp(SHARPNESS * (strength(state, seat) - TURN * f32::from(has_moved)));
        }
    }
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}
