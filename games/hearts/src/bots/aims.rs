//! What a card is for, in a word.

use parlor_cards::{CardSet, Suit, Trick};
use parlor_rules::Perspective;

use crate::hand::winning;
use crate::notation::Move;
use crate::{HEARTS, Hearts, QUEEN_OF_SPADES};

pub const ALL: [&str; 11] =
    ["danger", "void", "shoot", "stop", "queen", "unload", "duck", "free", "forced", "flush", "exit"];

/// From so many points in one hand alone, a moon is in the air.
const MOON_IN_SIGHT: usize = 7;

pub fn of(seat: &Perspective<Hearts>, mv: Move) -> Option<&'static str> {
    let (view, card) = (&seat.view, mv.card());
    let held: CardSet = view.cards.iter().collect();
    let suit = held & CardSet::suit(card.suit());
    let high = card.rank().number() >= 11;
    if let Move::Pass(_) = mv {
        let empties = suit.len() + view.passed.len() <= 3 && card != QUEEN_OF_SPADES;
        return if empties { Some("void") } else { high.then_some("danger") };
    }
    let penalties = view.seats.map(|seat| seat.hearts + 13 * usize::from(seat.queen));
    let all: usize = penalties.iter().sum();
    let hearts_gone: usize = view.seats.iter().map(|seat| seat.hearts).sum();
    let shooter = penalties.iter().position(|&taken| taken == all && all >= MOON_IN_SIGHT && hearts_gone >= 4);
    let trick = Trick::from(view.trick.as_slice());
    let (best, stake) = (winning(&trick).map(|best| best.card), crate::scoring::penalty(trick.cards()));
    let overtakes = best.is_some_and(|best| best.suit() == card.suit() && best < card);
    let could_duck = best.is_some_and(|best| !(suit & CardSet::below(best)).is_empty());
    let played: CardSet = seat.memory.history.iter().map(|played| played.card).collect();
    let queen_out = !(held | played).contains(QUEEN_OF_SPADES);
    Some(match best {
        _ if shooter == Some(seat.seat.index()) && (overtakes || best.is_none() && high) => "shoot",
        _ if shooter.is_some() && overtakes && stake > 0 => "stop",
        Some(_) if card == QUEEN_OF_SPADES && !overtakes => "queen",
        Some(best) if best.suit() != card.suit() && (high || HEARTS.contains(card)) => "unload",
        Some(best) if best.suit() != card.suit() => return (suit.len() <= 2).then_some("void"),
        Some(_) if !overtakes => "duck",
        Some(_) if stake == 0 && high => "free",
        Some(_) => return (!could_duck).then_some("forced"),
        None if card.suit() == Suit::Spades && card < QUEEN_OF_SPADES && queen_out => "flush",
        None if suit.len() <= 2 && high => "void",
        None => return (!high).then_some("exit"),
    })
}
