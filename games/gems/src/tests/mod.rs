mod bots;
mod buying;
mod ending;
mod feats;
mod kit;
mod pieces;
mod tokens;

use parlor_rules::Seat;

use crate::deal::Deal;
use crate::legal::Payments;
use crate::pieces::{Card, Noble};
use crate::state::{Reserved, State};
use crate::tokens::Tokens;

fn tokens(letters: &str) -> Tokens {
    Tokens::read(letters).unwrap()
}

fn card(id: &str) -> Card {
    Card::read(id).unwrap()
}

/// Unshuffled decks, so the market is `W1` to `W4` of each tier; the nobles from `N0` up; seat 0 first.
fn plain_deal(seats: u8) -> Deal {
    let decks = std::array::from_fn(|tier| Card::of_tier(tier).collect());
    Deal { first: Seat::at(0), decks, nobles: Noble::all().take(usize::from(seats) + 1).collect() }
}

fn opening(seats: u8) -> State {
    let mut state = State::new(seats);
    state.deal(&plain_deal(seats), &mut ());
    state
}

/// Fills a seat's reserve with cards that it cannot afford.
fn fill_reserve(state: &mut State, seat: usize) {
    let cards = [["3K2", "3K3", "3K4"], ["3R2", "3R3", "3R4"]][seat];
    state.players[seat].reserved = cards.map(|id| Some(Reserved { card: card(id), blind: false }));
}

/// The legal moves that begin so, sorted.
fn legal(state: &State, beginning: &str) -> Vec<String> {
    let mut texts = Vec::new();
    state.moves(Payments::All, |mv| texts.push(mv.to_string()));
    texts.retain(|text| text.starts_with(beginning));
    texts.sort();
    texts
}

fn play(state: &mut State, text: &str) {
    let mv = text.parse().unwrap();
    assert_eq!(state.check(mv), Ok(()), "{text}");
    state.play(mv, &mut ());
}

fn refusal(state: &State, text: &str) -> &'static str {
    text.parse().and_then(|mv| state.check(mv)).expect_err(text).code
}
