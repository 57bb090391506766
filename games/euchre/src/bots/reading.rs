//! What the bidding says about the other hands.

use parlor_cards::CardSet;
use parlor_rules::{Perspective, Seat};

use super::thumb::{ALONE, CALL, best_call, call_strength};
use crate::hand::Hand;
use crate::{Euchre, SEATS, partner_of};

/// How often a player is expected to do what no rule of thumb would.
const WHIMS: f32 = 0.02;
/// How many points of strength it takes to move a player from doubt to near certainty.
const DOUBT: f32 = 5.0;

/// How likely the other seats were to bid as they did, if they hold what `imagined` gives them.
pub fn plausibility(seat: &Perspective<Euchre>, imagined: &Hand) -> f32 {
    let view = &seat.view;
    let dealt_to = |other: Seat| {
        let discard: CardSet = imagined.discard.filter(|_| other == view.dealer).into_iter().collect();
        (imagined.held[other.index()] | seat.memory.played[other.index()] | discard).without(view.upcard)
    };

    let mut likelihood = 1.0;
    for bid in 0..view.passes {
        let bidder = view.dealer.plus((bid + 1) % SEATS, SEATS);
        if bidder != seat.seat {
            likelihood *= chance(CALL - best_call(imagined, bidder, dealt_to(bidder), bid < SEATS).0);
        }
    }
    let stuck = seat.game.options.stick_the_dealer && view.passes == 2 * SEATS - 1;
    if let Some(call) = view.call.filter(|call| call.maker != seat.seat && !stuck) {
        let needed = if view.seats[partner_of(call.maker).index()].out { ALONE } else { CALL };
        likelihood *= chance(call_strength(imagined, call.maker, dealt_to(call.maker), call.trump) - needed);
    }
    let buried_a_trump = imagined.discard.is_some_and(|card| imagined.trumps().all().contains(card));
    if buried_a_trump && seat.seat != view.dealer { likelihood * WHIMS } else { likelihood }
}

/// The chance of a bid that the rules of thumb favour by this margin.
fn chance(margin: i32) -> f32 {
    WHIMS + (1.0 - WHIMS) / (1.0 + (-margin as f32 / DOUBT).exp())
}
