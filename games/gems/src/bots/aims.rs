//! What a move is for, in a word.

use super::turn::Turn;
use crate::TARGET;
use crate::notation::Move;
use crate::state::State;

pub const ALL: [&str; 8] = ["finish", "noble", "deny", "points", "bonus", "secure", "gather", "save"];

pub fn of(state: &State, mv: Move) -> Option<&'static str> {
    let (before, mut after) = (state.player(), *state);
    if !matches!(mv, Move::Take(_) | Move::Buy(..) | Move::Reserve(_)) {
        return None;
    }
    Turn::plain(state, mv).play(&mut after);
    let me = &after.players[state.mover.index()];
    let wanted = |card| {
        let rivals = state.seated().iter().enumerate().filter(|(place, _)| *place != state.mover.index());
        state.slot_of(card).is_some() && { rivals }.any(|(_, rival)| rival.cheapest_payment(card).is_some())
    };
    let newly_affordable = |card| me.cheapest_payment(card).is_some() && before.cheapest_payment(card).is_none();
    Some(match mv {
        Move::Buy(..) if me.score >= TARGET => "finish",
        _ if me.nobles != before.nobles => "noble",
        Move::Reserve(card) if card.face().points >= 2 && wanted(card) => "deny",
        Move::Reserve(_) => "secure",
        Move::Buy(card, _) if card.face().points > 0 => "points",
        Move::Buy(..) => "bonus",
        _ if after.face_up().chain(me.reserved_cards()).any(newly_affordable) => "gather",
        _ => "save",
    })
}
