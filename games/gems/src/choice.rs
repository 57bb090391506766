//! The legal moves as a board is offered them, so that it need not know the rules or the notation.

use serde::Serialize;
use ts_rs::TS;

use crate::TOKEN_LIMIT;
use crate::legal::Payments;
use crate::notation::Move;
use crate::pieces::{Card, Noble};
use crate::state::State;
use crate::tokens::Tokens;

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Choice {
    #[serde(rename = "move")]
    pub text: String,
    pub kind: ChoiceKind,
    /// What is taken, paid or returned, or the gold that comes with a reserve.
    pub tokens: Tokens,
    /// The card to buy or reserve. Of the choices that buy one card, the first spends the least gold.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub card: Option<Card>,
    /// The tier of a blind reserve, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub deck: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub noble: Option<Noble>,
    /// How many tokens must be returned afterwards.
    pub excess: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ChoiceKind {
    Take,
    Reserve,
    Buy,
    Pass,
    Return,
    Noble,
}

impl Choice {
    pub(crate) fn all(state: &State) -> Vec<Self> {
        let mut choices = Vec::new();
        state.moves(Payments::All, |mv| choices.push(Self::of(state, mv)));
        choices
    }

    fn of(state: &State, mv: Move) -> Self {
        let plain =
            |kind, tokens| Self { text: mv.to_string(), kind, tokens, card: None, deck: None, noble: None, excess: 0 };
        let gaining = |kind, tokens: Tokens| Self {
            excess: (state.player().tokens + tokens).total().saturating_sub(TOKEN_LIMIT),
            ..plain(kind, tokens)
        };
        let reserve = || gaining(ChoiceKind::Reserve, state.gold_for_reserve());
        match mv {
            Move::Take(tokens) => gaining(ChoiceKind::Take, tokens),
            Move::Reserve(card) => Self { card: Some(card), ..reserve() },
            Move::ReserveBlind(tier) => Self { deck: Some(tier + 1), ..reserve() },
            Move::Buy(card, paid) => Self { card: Some(card), ..plain(ChoiceKind::Buy, paid) },
            Move::Pass => plain(ChoiceKind::Pass, Tokens::NONE),
            Move::Return(tokens) => plain(ChoiceKind::Return, tokens),
            Move::Noble(noble) => Self { noble: Some(noble), ..plain(ChoiceKind::Noble, Tokens::NONE) },
        }
    }
}
