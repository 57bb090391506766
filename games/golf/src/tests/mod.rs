mod bots;
mod feats;
mod kit;
mod records;
mod scoring;
mod turns;

use parlor_cards::{Card, card};
use parlor_rules::{Entry, Play, Seat, SeededLuck, Viewer, testkit};
use serde_json::Value;

use crate::Golf;
use crate::deal::Chance;
use crate::memory::without;
use crate::view::View;

fn pile(text: &str) -> Vec<Card> {
    text.split_whitespace().map(card).collect()
}

/// A first hole that seat 0 starts, with these grids and these cards on top of the stock.
fn dealt(grids: &[&str], stock: &str, options: Value) -> Play<Golf> {
    let mut play = testkit::table::<Golf>(grids.len() as u8, options);
    let mut pack = pile(&format!("{} {stock}", grids.join(" ")));
    pack.extend(without(&play.game().pack, pack.clone().into_iter()));
    for chance in [Chance::Starter(Seat::at(0)), Chance::Deal(pack)] {
        play.push(Entry::Chance(Box::new(chance))).unwrap();
    }
    play
}

/// The same after every seat has opened positions 0 and 4.
fn opened(grids: &[&str], stock: &str, options: Value) -> Play<Golf> {
    let mut play = dealt(grids, stock, options);
    grids.iter().for_each(|_| run(&mut play, "flip 0, flip 4"));
    play
}

fn mover(play: &Play<Golf>) -> Seat {
    play.next().seats().first().expect("a seat is to move")
}

/// Plays moves, each for the first seat that is to move.
fn run(play: &mut Play<Golf>, moves: &str) {
    for text in moves.split(", ") {
        play.settle(&SeededLuck(1));
        play.play(mover(play), text).unwrap();
    }
}

fn legal(play: &Play<Golf>) -> String {
    play.moves(mover(play)).iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

fn refusal(play: &Play<Golf>, text: &str) -> &'static str {
    play.clone().play(mover(play), text).unwrap_err().code
}

fn view(play: &Play<Golf>) -> View {
    play.view(Viewer::Spectator)
}
