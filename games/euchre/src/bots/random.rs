//! Random moves, and whole hands of them.

use parlor_cards::{Card, CardSet, draw_below};
use parlor_rules::Seat;
use parlor_search::BotRng;

use crate::SEATS;
use crate::hand::{Hand, Phase};
use crate::notation::Move;
use crate::options::Options;

#[inline(always)]
fn any(cards: CardSet, rng: &mut BotRng) -> Card {
    cards.random(rng).expect("a seat that is to move has a card")
}

#[inline]
pub fn any_move(hand: &Hand, options: &Options, rng: &mut BotRng) -> Move {
    match hand.phase {
        Phase::Playing => return Move::Play(any(hand.available(options), rng)),
        Phase::Discarding => return Move::Discard(any(hand.available(options), rng)),
        _ => {}
    }
    let (mut moves, mut count) = ([Move::Pass; 6], 0);
    hand.moves(options, |mv| {
        moves[count] = mv;
        count += 1;
    });
    moves[draw_below(count, rng)]
}

/// Plays to the end, for the sake of `tricks`. It is [`any_move`] again and again, but quicker, as from a trick's lead
/// on it need not keep the table.
pub fn finish(hand: &mut Hand, options: &Options, rng: &mut BotRng) {
    while hand.phase != Phase::Scored && (hand.phase != Phase::Playing || !hand.trick.is_empty()) {
        hand.apply(any_move(hand, options, rng), options, &mut ());
    }
    if hand.phase == Phase::Scored {
        return;
    }
    let (trumps, mut followers) = (hand.trumps(), [Seat::at(0); 4]);
    for seat in Seat::all(SEATS) {
        followers[seat.index()] = hand.next_player(seat);
    }
    let (players, mut leader) = (hand.players(), hand.turn);
    for left in (1..=hand.held[leader.index()].len()).rev() {
        let mut pick = |cards: CardSet| cards.lowest().filter(|_| left == 1).unwrap_or_else(|| any(cards, rng));
        let lead = pick(hand.held[leader.index()]);
        hand.held[leader.index()] -= CardSet::one(lead);
        let (suit, mut seat) = (trumps.following(lead), leader);
        // A card's power, with its seat in the two lowest bits.
        let strength = |card, seat: Seat| usize::from(trumps.power(card)) << 2 | seat.index();
        let mut best = strength(lead, leader);
        for _ in 1..players {
            seat = followers[seat.index()];
            let held = hand.held[seat.index()];
            let card = pick((held & suit).or(held));
            hand.held[seat.index()] = held.without(card);
            best = best.max(strength(card, seat) * usize::from((suit | trumps.all()).contains(card)));
        }
        leader = Seat::at(best & 3);
        hand.tricks[leader.index()] += 1;
    }
}
