use parlor_cards::{Card, CardSet};
use parlor_rules::testkit::{self, Case, Kit, KitRng};
use parlor_rules::{Entry, Play, Seat, Viewer};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;

use crate::Euchre;
use crate::deal::Deal;
use crate::hand::Hand;
use crate::notation::Move;
use crate::state::State;

impl Kit for Euchre {
    fn cases() -> Vec<Case> {
        let opposite = json!({
            "target": 5, "stick_the_dealer": true, "allow_lone_defender": true, "alone_after_discard": true,
            "must_keep_upcard": true, "canadian_loner": true, "lead_left_of_loner": true,
            "same_dealer_redeals": false, "joker": true,
        });
        let duels = json!({"hands": 4, "allow_lone_defender": true, "defend_only_vs_loner": true, "joker": true});
        [json!({}), opposite, duels].map(|options| Case { games: 20, stride: 2, ..Case::new(4, options) }).into()
    }

    /// Exchanges two unplayed cards that the viewer has never seen, in the last deal and in the discard after it.
    fn redeal(&self, log: &mut [Entry<Self>], state: &State, viewer: Viewer, rng: &mut KitRng) {
        let hand = &state.hand;
        let own =
            |seat: Seat| hand.held[seat.index()] | hand.discard.filter(|_| seat == hand.dealer).into_iter().collect();
        let hidden =
            self.options.deck().without(hand.upcard) - hand.played - viewer.seat().map(own).unwrap_or_default();
        let (Some(a), Some(b)) = (hidden.random(rng), hidden.random(rng)) else { return };
        let swap = |card: Card| if card == a || card == b { [a, b][usize::from(card == a)] } else { card };
        let swap_all = |cards: CardSet| cards.iter().map(swap).collect();
        for entry in log.iter_mut().rev() {
            match entry {
                Entry::Move(_, Move::Discard(card)) => *card = swap(*card),
                Entry::Chance(deal) => {
                    (deal.hands, deal.buried) = (deal.hands.map(swap_all), swap_all(deal.buried));
                    return;
                }
                _ => {}
            }
        }
    }

    /// The imagined hands, with the played cards put back, are a deal that allows every move made and leads here.
    fn assert_remembered(&self, play: &Play<Self>, _: Seat, imagined: &State) {
        let imagined = imagined.hand;
        let this_hand = play.log().rsplit(|entry| matches!(entry, Entry::Chance(_))).next().unwrap();
        let moves = this_hand.iter().filter_map(|entry| match *entry {
            Entry::Move(seat, Move::Discard(_)) => Some((seat, Move::Discard(imagined.discard.unwrap()))),
            Entry::Move(seat, mv) => Some((seat, mv)),
            _ => None,
        });
        let mut hands = imagined.held;
        for (seat, mv) in moves.clone() {
            if let Move::Play(card) | Move::Discard(card) = mv {
                hands[seat.index()] |= CardSet::one(card);
            }
        }
        hands[imagined.dealer.index()] -= CardSet::one(imagined.upcard);
        let buried = self.options.deck().without(imagined.upcard) - hands.into_iter().flatten().collect();
        let deal = Deal { dealer: imagined.dealer, hands, upcard: imagined.upcard, buried };
        assert_eq!(Deal::read(&deal.to_string(), self.options.deck()), Ok(deal));

        let mut hand = Hand::new(&deal);
        for (seat, mv) in moves {
            assert_eq!((hand.turn, hand.check(mv, &self.options)), (seat, Ok(())));
            hand.apply(mv, &self.options, &mut ());
        }
        assert_eq!(hand, imagined);
    }

    /// Leans towards passing, or round two would hardly be reached.
    fn pick(&self, _: &State, moves: &[Move], rng: &mut KitRng) -> Move {
        if moves.contains(&Move::Pass) && rng.random_bool(0.6) { Move::Pass } else { *moves.choose(rng).unwrap() }
    }
}

#[test]
fn passes_the_kit() {
    testkit::check::<Euchre>();
}
