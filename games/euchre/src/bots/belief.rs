//! What a seat makes of the others' bids and cards.

use parlor_cards::CardSet;
use parlor_learning::Net;
use parlor_learning::policy::{self, Round as _, likelihood};
use parlor_rules::Perspective;
use parlor_search::BotRng;

use super::round::Round;
use super::stakes::Stakes;
use crate::Euchre;
use crate::deal::Deal;
use crate::hand::{Hand, Phase};
use crate::notation::Move;

pub struct Belief<'a> {
    pub seat: &'a Perspective<Euchre>,
    pub stakes: Stakes,
}

impl<'a> policy::Belief for Belief<'a> {
    type Round = Round<'a>;
    const CHOICE: usize = 8;

    fn imagine(&self, rng: &mut BotRng) -> Round<'a> {
        Round { voids: self.seat.memory.voids, ..Round::new(self.seat.imagine(rng).hand, &self.seat.game.options) }
    }

    fn likelihood(&self, net: &Net, round: &Round, _: &mut BotRng) -> f32 {
        let (now, memory) = (&round.hand, &self.seat.memory);
        let mut hands: [CardSet; 4] = std::array::from_fn(|seat| now.held[seat] | memory.played[seat]);
        hands[now.dealer.index()] |= now.discard.into_iter().collect();
        let hands = hands.map(|cards| cards.without(now.upcard));
        let deal = Deal { dealer: now.dealer, hands, upcard: now.upcard, buried: CardSet::EMPTY };
        let (mut replay, mut chance) = (Round::new(Hand::new(&deal), round.options), 1.0);
        for &mv in &memory.history {
            let mv = mv.or(now.discard.map(Move::Discard)).expect("a discard that was made is imagined");
            if replay.hand.turn != self.seat.seat {
                let made = likelihood(net, &replay, mv);
                // Nobody calls or goes alone on a whim, though anyone may play an odd card.
                chance *= if replay.hand.phase == Phase::Playing { made } else { made * made.sqrt() };
            }
            replay.play(mv);
        }
        chance
    }

    fn worth(&self, round: &Round) -> f32 {
        self.stakes.worth(&round.hand)
    }
}
