//! Whole turns, which is what the bots weigh: an action with the return and the noble that follow it.

use crate::TOKEN_LIMIT;
use crate::legal::Payments;
use crate::notation::Move;
use crate::pieces::Card;
use crate::state::{Phase, State};
use crate::tokens::{Gem, Tokens};

#[derive(Clone, Copy, PartialEq)]
pub struct Turn {
    pub mv: Move,
    pub returned: Tokens,
}

impl Turn {
    /// Lists the turns worth weighing: a card only for its cheapest payment, and tokens once for each purse that they
    /// can leave. A take gives back at most one token of those held before.
    pub fn list(state: &State, turns: &mut Vec<Self>) {
        turns.clear();
        let held = state.player().tokens;
        state.moves(Payments::Cheapest, |mv| match mv {
            Move::Take(taken) if (held + taken).total() > TOKEN_LIMIT => {
                let purse = held + taken;
                let coloured = purse - Tokens::of(Gem::Gold, purse.gold());
                coloured.picks(purse.total() - TOKEN_LIMIT, &mut |returned| {
                    let same =
                        |turn: &Self| matches!(turn.mv, Move::Take(other) if other + returned == taken + turn.returned);
                    if returned.less(taken).total() <= 1 && !turns.iter().any(same) {
                        turns.push(Self { mv, returned });
                    }
                });
            }
            _ => turns.push(Self::plain(state, mv)),
        });
    }

    /// A move, with the return that a glance suggests.
    pub fn plain(state: &State, mv: Move) -> Self {
        let (player, mut returned) = (state.player(), Tokens::NONE);
        let (gained, aim) = match mv {
            Move::Take(taken) => (taken, None),
            Move::Reserve(card) => (state.gold_for_reserve(), Some(card)),
            Move::ReserveBlind(_) => (state.gold_for_reserve(), None),
            _ => return Self { mv, returned },
        };
        for _ in TOKEN_LIMIT..(player.tokens + gained).total() {
            let purse = player.tokens + gained - returned;
            let spare = |gem, card: Card| i32::from(purse.count(gem)) - i32::from(player.owed(card).count(gem));
            let surplus = |&gem: &Gem| {
                let cards = player.reserved_cards().chain(aim).map(|card| spare(gem, card));
                4 * cards.min().unwrap_or(0) + i32::from(purse.count(gem) + player.bonuses.count(gem))
            };
            returned += Tokens::one(purse.colours().max_by_key(surplus).expect("eleven tokens are not all gold"));
        }
        Self { mv, returned }
    }

    /// The place in the market that the turn empties.
    pub fn gap(&self, state: &State) -> Option<(usize, usize)> {
        let (Move::Reserve(card) | Move::Buy(card, _)) = self.mv else { return None };
        Some((card.tier(), state.slot_of(card)?))
    }

    #[inline]
    pub fn play(&self, state: &mut State) {
        state.play(self.mv, &mut ());
        if state.phase == Phase::Returning {
            state.play(Move::Return(self.returned), &mut ());
        }
        if state.phase == Phase::Choosing {
            let noble = state.suitors().iter().next().expect("a choice of nobles has some");
            state.play(Move::Noble(noble), &mut ());
        }
    }
}
