//! Rules of thumb. They read only the mover's own cards and what is public, so they may play any seat of any deal.

use parlor_cards::{Card, CardSet, Rank, Suit};
use parlor_rules::Seat;

use crate::hand::{Hand, Phase};
use crate::notation::Move;
use crate::options::Options;
use crate::trumps::Trumps;
use crate::{partner_of, team_of};

/// The strengths, on the scale of [`strength`], at which to call and to play alone.
pub const CALL: i32 = 60;
pub const ALONE: i32 = 92;
const DEFEND_ALONE: i32 = 72;

pub fn choose(hand: &Hand, options: &Options) -> Move {
    let (held, trumps) = (hand.held[hand.turn.index()], hand.trumps());
    let alone_if = |strong| if strong { Move::Alone } else { Move::Partner };
    match hand.phase {
        Phase::Bidding => {
            let (strength, suit) = best_call(hand, hand.turn, held, hand.in_round_one());
            if strength >= CALL || !hand.may_pass(options) { Move::Call(suit) } else { Move::Pass }
        }
        Phase::Declaring if hand.must_go_alone(options) => Move::Alone,
        Phase::Declaring if hand.turn == hand.dealer && hand.in_round_one() && !hand.upcard_taken() => {
            alone_if(strength(after_discard(held.with(hand.upcard), trumps), trumps) >= ALONE)
        }
        Phase::Declaring => alone_if(strength(held, trumps) >= ALONE),
        Phase::Defending => alone_if(strength(held, trumps) >= DEFEND_ALONE),
        Phase::Discarding => Move::Discard(least_useful(hand.available(options), held, trumps)),
        Phase::Playing | Phase::Scored => Move::Play(play(hand, options)),
    }
}

/// About 25 for each trick that a card should bring.
fn worth(card: Card, trumps: Trumps) -> i32 {
    match card.rank() {
        Rank::ACE if !trumps.all().contains(card) => 11,
        _ if !trumps.all().contains(card) => 0,
        Rank::JOKER => 31,
        Rank::JACK if card == trumps.left_bower() => 23,
        Rank::JACK => 28,
        Rank::ACE => 20,
        Rank::KING => 17,
        _ => 15,
    }
}

/// The worth of five cards, with something for each suit that they can trump at once.
pub fn strength(held: CardSet, trumps: Trumps) -> i32 {
    let side = held - trumps.all();
    let voids = Suit::ALL.into_iter().filter(|&suit| (side & CardSet::suit(suit)).is_empty()).count() as i32 - 1;
    let ruffs = if held.len() - side.len() >= 2 { 4 * voids } else { 0 };
    held.iter().map(|card| worth(card, trumps)).sum::<i32>() + ruffs
}

/// The best suit for a seat that was dealt `held` to call in a round, and its strength.
pub fn best_call(hand: &Hand, seat: Seat, held: CardSet, round_one: bool) -> (i32, Suit) {
    let offered = hand.upcard.suit();
    if round_one {
        return (call_strength(hand, seat, held, offered), offered);
    }
    let others = Suit::ALL.into_iter().filter(|&suit| suit != offered);
    others.map(|suit| (call_strength(hand, seat, held, suit), suit)).max().expect("three suits are left")
}

/// The strength of a call, counting where the upcard would go.
pub fn call_strength(hand: &Hand, seat: Seat, held: CardSet, suit: Suit) -> i32 {
    let trumps = Trumps(suit);
    if suit != hand.upcard.suit() {
        strength(held, trumps) + 5
    } else if seat == hand.dealer {
        strength(after_discard(held.with(hand.upcard), trumps), trumps) + 3
    } else if seat == partner_of(hand.dealer) {
        strength(held, trumps) + worth(hand.upcard, trumps) / 2
    } else {
        strength(held, trumps) - worth(hand.upcard, trumps) / 3
    }
}

pub fn after_discard(held: CardSet, trumps: Trumps) -> CardSet {
    held.without(least_useful(held, held, trumps))
}

/// A low side card, best of all one that empties its suit.
fn least_useful(among: CardSet, held: CardSet, trumps: Trumps) -> Card {
    let use_of = |card: Card| {
        let singleton = (held & trumps.following(card)).len() == 1;
        let frees_a_trump = singleton && card.rank() < Rank::ACE && !(held & trumps.all()).is_empty();
        i32::from(trumps.power(card)) - if frees_a_trump && !trumps.all().contains(card) { 5 } else { 0 }
    };
    among.iter().min_by_key(|&card| use_of(card)).expect("there is a card to choose")
}

fn play(hand: &Hand, options: &Options) -> Card {
    let (held, playable, trumps) = (hand.held[hand.turn.index()], hand.available(options), hand.trumps());
    let turned_down = if hand.in_round_one() { CardSet::EMPTY } else { CardSet::one(hand.upcard) };
    let unseen = options.deck() - hand.played - held - turned_down;
    let is_master = |card: Card| (unseen & trumps.following(card)).iter().all(|other| !trumps.beats(other, card));
    let lowest = |cards: CardSet| cards.iter().min_by_key(|&card| trumps.power(card));
    let highest = |cards: CardSet| cards.iter().max_by_key(|&card| trumps.power(card));
    let throw_away = || least_useful(playable, held, trumps);

    let Some(best) = trumps.winning(&hand.trick) else {
        let (own_trumps, side) = (held & trumps.all(), held - trumps.all());
        let making = team_of(hand.turn) == team_of(hand.maker());
        let opening = (hand.played & trumps.all()).is_empty();
        let drawing = match highest(own_trumps) {
            Some(top) if side.is_empty() || making && is_master(top) && (opening || own_trumps.len() > 1) => Some(top),
            Some(top) if making && opening && hand.turn != hand.maker() => Some(top),
            Some(_) if making && opening && own_trumps.len() >= 3 => lowest(own_trumps),
            _ => None,
        };
        return drawing
            .or_else(|| highest(side.iter().filter(|&card| is_master(card)).collect()))
            .unwrap_or_else(throw_away);
    };

    let last = hand.trick.len() + 1 == hand.players();
    let ruffed = hand.trick.lead().is_some_and(|lead| !trumps.following(lead).contains(best.card));
    if best.seat == partner_of(hand.turn) && (last || ruffed || is_master(best.card)) {
        return throw_away();
    }
    let winners: CardSet = playable.iter().filter(|&card| trumps.beats(card, best.card)).collect();
    let following = !ruffed && !(winners & trumps.following(best.card)).is_empty();
    let sure = highest(winners).filter(|&card| following && !last && is_master(card));
    sure.or_else(|| lowest(winners)).unwrap_or_else(throw_away)
}
