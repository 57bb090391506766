mod beam;
mod bots;
mod classic;
mod feats;
mod kit;
mod puzzles;
mod records;
mod snell;

use parlor_rules::{Game, Play, SeededLuck, testkit};
use serde_json::{Value, json};

use crate::Snell;
use crate::moves::Move;
use crate::position::Position;

const TUTORIAL: &str = "Sh1w,Ke3,Pc4n,Pe5n,Mg5ne,md6ne,pf6s,ph7s,kf8,sc10e w 7+0/7+0 00/00 0";
const TUTORIAL_MOVES: &str = "@b1ne @b3se h1cw @b4se @h4sw c10cw g5=e3 @e4ne e5-d5 c10ccw @e8se";

/// A game that has been set up.
struct Table(Play<Snell>);

impl Table {
    fn with(options: Value) -> Self {
        let mut play = testkit::table::<Snell>(2, options);
        play.settle(&SeededLuck(1));
        Self(play)
    }

    fn snell(position: &str) -> Self {
        Self::with(json!({"position": position}))
    }

    /// White is to move.
    fn classic(pieces: &str) -> Self {
        Self::with(json!({"variant": "classic", "position": format!("{pieces} w 0+0/0+0 00/00 0")}))
    }

    fn play(mut self, moves: &str) -> Self {
        for text in moves.split_whitespace() {
            self.0.play(self.position().turn.seat(), text).unwrap_or_else(|refusal| panic!("{text}: {refusal}"));
        }
        self
    }

    fn position(&self) -> Position {
        self.0.state().position
    }

    /// One of the five fields of the position's text.
    fn field(&self, index: usize) -> String {
        self.position().to_string().split(' ').nth(index).unwrap().into()
    }

    /// The code with which a move is refused, or "legal".
    fn verdict(&self, text: &str) -> &'static str {
        self.position().check(text.parse().unwrap()).map_or_else(|refusal| refusal.code, |()| "legal")
    }

    /// The winners and the reason.
    fn result(&self) -> Value {
        let summary = self.0.game().summary(self.0.state());
        json!([summary["winners"], summary["reason"]])
    }
}

fn moves_of(position: &Position) -> Vec<Move> {
    let mut moves = Vec::new();
    if position.ending().is_none() {
        position.moves(|mv| moves.push(mv));
    }
    moves
}
