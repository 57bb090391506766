//! Rules of thumb. They read only the mover's own cards and those already played, so they are fair in any imagined deal.

use parlor_cards::{Card, CardSet, Suit};

use crate::hand::{Hand, winning};
use crate::options::Options;
use crate::scoring::penalty;
use crate::{HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES};

const QUEEN: CardSet = CardSet::one(QUEEN_OF_SPADES);
const QUEEN_CATCHERS: CardSet = CardSet::above(QUEEN_OF_SPADES);
const QUEEN_GUARDS: CardSet = CardSet::below(QUEEN_OF_SPADES);

/// How much a hand would like to pass this card on.
pub fn danger(card: Card, held: CardSet, options: &Options) -> i32 {
    let rank = i32::from(card.rank().number());
    let suit = held & CardSet::suit(card.suit());
    let low_cards = suit.iter().filter(|card| card.rank().number() <= 6).count() as i32;
    let guards = (held & QUEEN_GUARDS).len();
    match card.suit() {
        Suit::Spades if QUEEN_GUARDS.contains(card) => rank - 20,
        Suit::Spades if guards >= 4 => rank - 6,
        Suit::Spades if card == QUEEN_OF_SPADES => 60,
        Suit::Spades => 30 + rank,
        Suit::Diamonds if options.jd_bonus && card >= JACK_OF_DIAMONDS => 0,
        Suit::Hearts => 2 * rank - 3 * low_cards,
        Suit::Clubs | Suit::Diamonds => 2 * rank + 6 - 2 * suit.len() as i32 - 2 * low_cards,
    }
}

/// A sensible card for the seat to move.
pub fn play(hand: &Hand, options: &Options) -> Card {
    let playable = hand.playable(options);
    let held = hand.held[hand.turn.index()];
    let outstanding = CardSet::DECK - held - hand.gathered() - hand.trick.cards();
    let card = match winning(&hand.trick) {
        _ if playable.len() == 1 => playable.lowest(),
        None => playable.iter().min_by_key(|&card| lead_risk(card, held, outstanding)),
        Some(best) if (playable & CardSet::suit(best.card.suit())).is_empty() => {
            let keep = if options.jd_bonus { CardSet::one(JACK_OF_DIAMONDS) } else { CardSet::EMPTY };
            (playable - keep).iter().max_by_key(|&card| discard_relief(card, held, outstanding))
        }
        Some(best) => follow(hand, playable, best.card, outstanding, options),
    };
    card.expect("a seat that is to move has a card")
}

/// How likely a lead is to come back with points.
fn lead_risk(card: Card, held: CardSet, outstanding: CardSet) -> i32 {
    let lower = (outstanding & CardSet::below(card)).len() as i32;
    let higher = (outstanding & CardSet::above(card)).len() as i32;
    let queen_out = outstanding.contains(QUEEN_OF_SPADES);
    let wins = if higher == 0 { 40 } else { 30 * lower / (lower + higher) };
    let others_void = if lower > 0 || higher == 0 { 3 * (7 - lower - higher).max(0) } else { 0 };
    let special = match card.suit() {
        Suit::Spades if card == QUEEN_OF_SPADES && (lower > 0 || higher == 0) => 100,
        Suit::Spades if queen_out && QUEEN_CATCHERS.contains(card) => 80,
        Suit::Spades if queen_out && (held & QUEEN_CATCHERS).is_empty() => -25,
        Suit::Spades if queen_out || held.contains(QUEEN_OF_SPADES) => 15,
        Suit::Hearts => 3 * lower,
        _ => 0,
    };
    wins + others_void + special + 3 * (held & CardSet::suit(card.suit())).len() as i32
}

/// How good it is to be rid of a card when the suit led cannot be followed.
fn discard_relief(card: Card, held: CardSet, outstanding: CardSet) -> i32 {
    if card == QUEEN_OF_SPADES {
        return 1000;
    }
    if QUEEN_CATCHERS.contains(card) && outstanding.contains(QUEEN_OF_SPADES) {
        return 500;
    }
    let beats = (outstanding & CardSet::below(card)).len() as i32;
    let exits = (held & CardSet::below(card)).len() as i32;
    4 * beats - 4 * exits + 5 * i32::from(HEARTS.contains(card))
}

fn follow(hand: &Hand, playable: CardSet, best: Card, outstanding: CardSet, options: &Options) -> Option<Card> {
    let ducks = playable & CardSet::below(best);
    let last = hand.trick.len() == 3;
    let on_table = hand.trick.cards();
    let harmless = (playable - QUEEN).or(playable);
    if ducks.contains(QUEEN_OF_SPADES) {
        return Some(QUEEN_OF_SPADES);
    }
    if options.jd_bonus && best.suit() == Suit::Diamonds && !on_table.contains(QUEEN_OF_SPADES) {
        let jack_holds =
            best < JACK_OF_DIAMONDS && (last || (outstanding & CardSet::above(JACK_OF_DIAMONDS)).is_empty());
        if playable.contains(JACK_OF_DIAMONDS) && jack_holds {
            return Some(JACK_OF_DIAMONDS);
        }
        if on_table.contains(JACK_OF_DIAMONDS) {
            return playable.highest();
        }
    }
    // A trick that can cost nothing is the moment to be rid of a high card.
    let first_trick = hand.gathered().is_empty() && options.no_pts_on_first_trick;
    if penalty(on_table) == 0 && (last || first_trick) && !(playable - QUEEN).is_empty() {
        return harmless.highest();
    }
    if !ducks.is_empty() {
        return ducks.highest();
    }
    // The trick is ours for now. Go high while the suit is fresh and the others will follow, else hope to be overtaken.
    let fresh = best.suit() != Suit::Hearts && (outstanding & CardSet::suit(best.suit())).len() >= 7;
    let queen_may_fall = best.suit() == Suit::Spades && outstanding.contains(QUEEN_OF_SPADES);
    match (last, fresh, queen_may_fall) {
        (true, ..) | (_, true, false) => harmless.highest(),
        (_, _, true) => (harmless & QUEEN_GUARDS).highest().or(harmless.highest()),
        _ => harmless.lowest(),
    }
}
