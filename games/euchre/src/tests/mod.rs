mod bidding;
mod bots;
mod feats;
mod kit;
mod scoring;
mod tricks;

use parlor_cards::{CardSet, card, cards};
use parlor_rules::{Entry, Game, Play, Seat, testkit};
use serde_json::Value;

use crate::Euchre;
use crate::deal::Deal;

/// With hearts as trumps, seat 2 cannot lose a trick.
const HANDS: [&str; 4] = ["9C TC JC QC KC", "9S TS JS QS KS", "JH JD AH KH QH", "9D TD QD KD AD"];

/// A table at which seat 0 has dealt.
struct Table(Play<Euchre>);

impl Table {
    /// The usual hands, with the nine of hearts turned up.
    fn new(options: Value) -> Self {
        Self::dealt(HANDS, "9H", options)
    }

    fn dealt(hands: [&str; 4], upcard: &str, options: Value) -> Self {
        let mut table = Self(testkit::table(4, options));
        table.deal(hands, upcard);
        table
    }

    fn deal(&mut self, hands: [&str; 4], upcard: &str) {
        let (hands, upcard, options) = (hands.map(cards), card(upcard), self.0.game().options);
        let dealer = self.0.state().next_dealer(&options).unwrap_or(Seat::at(0));
        let buried = options.deck().without(upcard) - hands.into_iter().flatten().collect::<CardSet>();
        self.0.push(Entry::Chance(Box::new(Deal { dealer, hands, upcard, buried }))).unwrap();
    }

    /// Makes moves written with commas between them, each for the seat to move.
    fn after(mut self, moves: &str) -> Self {
        for mv in moves.split(", ") {
            self.0.play(Seat::at(self.turn()), mv).unwrap();
        }
        self
    }

    /// Makes the first legal move until the hand is over.
    fn played_out(mut self) -> Self {
        while !self.0.next().seats().is_empty() {
            let first = self.legal().remove(0);
            self = self.after(&first);
        }
        self
    }

    fn turn(&self) -> usize {
        self.0.next().seats().first().expect("a seat is to move").index()
    }

    fn legal(&self) -> Vec<String> {
        self.0.game().move_texts(self.0.state(), Seat::at(self.turn()))
    }

    fn refusal(&self, mv: &str) -> String {
        self.0.game().check(self.0.state(), Seat::at(self.turn()), &mv.parse().unwrap()).unwrap_err().code.to_string()
    }

    fn summary(&self) -> Value {
        self.0.game().summary(self.0.state())
    }
}

const ROUND_OF_PASSES: &str = "pass, pass, pass, pass";
