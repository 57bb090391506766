//! What a move is for, in a word.

use parlor_cards::{CardSet, Rank, Trick};
use parlor_rules::Perspective;

use crate::notation::Move;
use crate::trumps::Trumps;
use crate::{Euchre, partner_of, team_of};

pub const ALL: [&str; 11] =
    ["wait", "call", "alone", "void", "draw", "cash", "probe", "partner", "ruff", "take", "save"];

pub fn of(seat: &Perspective<Euchre>, mv: Move) -> Option<&'static str> {
    let view = &seat.view;
    let trumps = Trumps(view.call.map_or(view.upcard.suit(), |call| call.trump));
    let held: CardSet = view.cards.iter().collect();
    let trick = Trick::from(view.trick.as_slice());
    let making = view.call.is_some_and(|call| team_of(call.maker) == team_of(seat.seat));
    Some(match (mv, trumps.winning(&trick)) {
        (Move::Pass, _) => "wait",
        (Move::Call(_), _) => "call",
        (Move::Alone, _) => "alone",
        (Move::Partner, _) => return None,
        (Move::Discard(card), _) => {
            if (held & trumps.following(card)).len() == 1 {
                "void"
            } else {
                "save"
            }
        }
        (Move::Play(card), None) if trumps.all().contains(card) => return making.then_some("draw"),
        (Move::Play(card), None) => {
            if card.rank() == Rank::ACE {
                "cash"
            } else {
                "probe"
            }
        }
        (Move::Play(card), Some(best)) if trumps.beats(card, best.card) => {
            if trick.lead().is_some_and(|lead| trumps.following(lead).contains(card)) { "take" } else { "ruff" }
        }
        (Move::Play(_), Some(best)) => {
            if best.seat == partner_of(seat.seat) {
                "partner"
            } else {
                "save"
            }
        }
    })
}
