use parlor_rules::testkit::{self, Case, Kit, KitRng};
use parlor_rules::{Entry, Game, Play, Seat, Viewer};
use rand::seq::SliceRandom;
use serde_json::json;

use super::{opening, play};
use crate::pieces::{Card, CardSet};
use crate::state::State;
use crate::view::Event;
use crate::{Gems, TIERS};

/// The cards in the decks and in the blind reserves of others.
fn hidden(state: &State, viewer: Viewer) -> CardSet {
    let mut decks = state.decks;
    let others = Seat::all(state.seats).filter(|&seat| Viewer::Seat(seat) != viewer);
    let blind = others.flat_map(|seat| state.players[seat.index()].reserved).flatten().filter(|held| held.blind);
    std::iter::from_fn(|| (0..TIERS).find_map(|tier| decks.draw(tier))).chain(blind.map(|held| held.card)).collect()
}

impl Kit for Gems {
    fn cases() -> Vec<Case> {
        (2..=4).map(|seats| Case { games: 12, ..Case::new(seats, json!({})) }).collect()
    }

    /// Shuffles each tier's hidden cards among their places in the deal.
    fn redeal(&self, log: &mut [Entry<Self>], state: &State, viewer: Viewer, rng: &mut KitRng) {
        let Some(Entry::Chance(deal)) = log.first_mut() else { return };
        let hidden = hidden(state, viewer);
        for deck in &mut deal.decks {
            let mut cards: Vec<Card> = deck.iter().copied().filter(|&card| hidden.contains(card)).collect();
            cards.shuffle(rng);
            deck.iter_mut().filter(|card| hidden.contains(**card)).zip(cards).for_each(|(place, card)| *place = card);
        }
    }

    /// The same cards are hidden as really are, and none of them was ever shown to the seat.
    fn assert_remembered(&self, play: &Play<Self>, seat: Seat, imagined: &State) {
        let viewer = Viewer::Seat(seat);
        let imagined = hidden(imagined, viewer);
        assert_eq!(imagined, hidden(play.state(), viewer));
        for event in play.events(viewer) {
            if let Event::Revealed { card, .. }
            | Event::Bought { card, .. }
            | Event::Reserved { card: Some(card), .. } = event
            {
                assert!(!imagined.contains(card.id), "{} was seen", card.id);
            }
        }
    }
}

#[test]
fn passes_the_kit() {
    testkit::check::<Gems>();
}

#[test]
fn a_reserve_cannot_be_undone_but_may_be_sent_with_its_return() {
    let game = testkit::table::<Gems>(2, json!({})).game().clone();
    let mut state = opening(2);
    state.players[0].tokens = super::tokens("WWBBGGRRKK");
    let reserve = "reserve deck1".parse().unwrap();
    assert!(game.chains(&state, state.mover, &reserve) && !game.undoable(&state, state.mover, &reserve));
    play(&mut state, "reserve deck1");
    play(&mut state, "return W");
}
