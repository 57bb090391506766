//! Whole turns, which is what the bots weigh: an action with the return and the noble that follow it.

use arrayvec::ArrayVec;

use super::evaluation::{denial, strength};
use crate::legal::Payments;
use crate::notation::Move;
use crate::state::{Phase, State};
use crate::tokens::Tokens;

/// There are at most 45 actions with one payment a card, and 56 returns.
pub type Turns = ArrayVec<Turn, 56>;

#[derive(Clone, Copy)]
pub struct Turn {
    pub mv: Move,
    returned: Tokens,
    /// The mover's strength afterwards, and what it denies to others.
    pub promise: f32,
}

impl Turn {
    /// The turns worth weighing: of the payments for a card, only the cheapest.
    pub fn all(state: &State) -> Turns {
        let mut turns = Turns::new();
        state.moves(Payments::Cheapest, |mv| turns.push(Self::of(*state, mv)));
        turns
    }

    fn of(mut state: State, mv: Move) -> Self {
        let seat = state.mover.index();
        let denied = match mv {
            Move::Reserve(card) | Move::Buy(card, _) if state.slot_of(card).is_some() => denial(&state, card),
            _ => 0.0,
        };
        state.play(mv, &mut ());
        let mut returned = Tokens::NONE;
        if state.phase == Phase::Returning {
            returned = least_missed(state);
            state.play(Move::Return(returned), &mut ());
        }
        receive_any_noble(&mut state);
        Self { mv, returned, promise: strength(&state, seat) + denied }
    }

    pub fn play(&self, state: &mut State) {
        state.play(self.mv, &mut ());
        if state.phase == Phase::Returning {
            state.play(Move::Return(self.returned), &mut ());
        }
        receive_any_noble(state);
    }
}

fn receive_any_noble(state: &mut State) {
    if state.phase == Phase::Choosing {
        let noble = state.suitors().iter().next().expect("a choice of nobles has some");
        state.play(Move::Noble(noble), &mut ());
    }
}

/// Picks the tokens to return one at a time, each the one whose loss weakens the mover least.
fn least_missed(mut state: State) -> Tokens {
    let (seat, held) = (state.mover.index(), state.player().tokens);
    for _ in 0..state.player().excess() {
        let before = state.player().tokens;
        let kept = before.colours().map(|gem| {
            state.players[seat].tokens = before - Tokens::one(gem);
            (state.player().tokens, strength(&state, seat))
        });
        state.players[seat].tokens = kept.max_by(|a, b| a.1.total_cmp(&b.1)).expect("eleven tokens are not all gold").0;
    }
    held - state.player().tokens
}
