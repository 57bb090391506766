use parlor_cards::{Card, CardSet};
use parlor_rules::testkit::{self, Case, Kit, KitRng};
use parlor_rules::{Entry, Play, Seat, Viewer};
use serde_json::json;

use crate::Hearts;
use crate::notation::Move;
use crate::state::{Phase, State};
use crate::view::Event;

impl Kit for Hearts {
    fn cases() -> Vec<Case> {
        let opposite = json!({
            "target": 50, "first_pass": "across", "can_lead_any_club": true, "no_pts_on_first_trick": false,
            "qs_breaks_hearts": true, "can_lead_hearts_instead_of_qs": true, "jd_bonus": true,
            "avoid_all_tricks_bonus": true, "moon": "safe", "play_off_ties": true,
        });
        let no_pass = json!({"hands": 2, "pass_cards": false, "must_break_hearts": false, "moon": "subtract"});
        let single_hands = Case { games: 60, stride: 2, ..Case::new(4, json!({"hands": 1})) };
        vec![Case::new(4, json!({})), Case::new(4, opposite), Case::new(4, no_pass), single_hands]
    }

    /// Exchanges two unplayed cards that the viewer has never held, in the last deal and in the passes after it.
    fn redeal(&self, log: &mut [Entry<Self>], state: &State, viewer: Viewer, rng: &mut KitRng) {
        let unplayed = CardSet::DECK - state.hand.gathered() - state.hand.trick.cards();
        let seen = viewer.seat().map(|seat| state.hand.held[seat.index()] | state.passes[seat.index()]);
        // Who holds the two of clubs is public as soon as play begins.
        let hidden = (unplayed - seen.unwrap_or_default()).without(crate::TWO_OF_CLUBS);
        let (Some(a), Some(b)) = (hidden.random(rng), hidden.random(rng)) else { return };
        let swap = |card: Card| [(a, b), (b, a)].into_iter().find(|pair| pair.0 == card).map_or(card, |pair| pair.1);
        for entry in log.iter_mut().rev() {
            match entry {
                Entry::Move(_, Move::Pass(card)) => *card = swap(*card),
                Entry::Chance(hands) => return **hands = hands.map(|hand| hand.iter().map(swap).collect()),
                _ => {}
            }
        }
    }

    /// The imagined hands, with the played cards put back, would have allowed every card that was played.
    fn assert_remembered(&self, play: &Play<Self>, seat: Seat, imagined: &State) {
        let real = play.state();
        if real.phase != Phase::Playing {
            return;
        }
        let receiver = real.direction(&self.options).receiver(seat).index();
        let passed_and_unplayed = real.passes[seat.index()] & real.hand.held[receiver];
        assert_eq!(imagined.hand.held[receiver] & passed_and_unplayed, passed_and_unplayed);

        let events = play.events(Viewer::Seat(seat));
        let this_hand = events.rsplit(|event| matches!(event, Event::Dealt { .. })).next().unwrap();
        let played = this_hand.iter().filter_map(|event| match *event {
            Event::Played { seat, card } => Some((seat, card)),
            _ => None,
        });
        let mut held = imagined.hand.held;
        played.clone().for_each(|(seat, card)| held[seat.index()] |= CardSet::one(card));
        let mut hand = crate::hand::Hand::new(held, &self.options);
        for (seat, card) in played {
            assert_eq!((hand.turn, hand.check(card, &self.options)), (seat, Ok(())));
            hand.play(card, &self.options);
        }
        assert_eq!(hand, imagined.hand);
    }
}

#[test]
fn passes_the_kit() {
    testkit::check::<Hearts>();
}
