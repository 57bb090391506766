//! The one trait that a game implements.

use std::borrow::Cow;
use std::fmt::Debug;

use rand::Rng;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::{TS, TypeVisitor};

use crate::{ChanceKey, JsonOptions, OptionSpec, Outcome, Refusal, Seat, SeatSet, Sink, Viewer};

/// What the platform needs to know of a game before one is set up.
#[derive(Clone, Copy, Debug)]
pub struct Info {
    pub id: &'static str,
    /// The current rules version, from 1. A rule fix raises it, and [`Game::new`] keeps the older ones playable.
    pub version: u16,
    pub seats: Seating,
    /// The seats of each team, or nothing where all play for themselves.
    pub teams: &'static [&'static [u8]],
    /// Whether a seat can know what another does not. People who share a device then get a curtain between turns.
    pub secrets: bool,
    /// The interventions that [`Game::intervene`] carries out.
    pub interventions: &'static [Intervention],
}

/// How many may play.
#[derive(Clone, Copy, Debug)]
pub struct Seating {
    pub min: u8,
    pub max: u8,
    /// What a new table starts with.
    pub default: u8,
}

impl Seating {
    pub const fn exactly(seats: u8) -> Self {
        Self { min: seats, max: seats, default: seats }
    }
}

/// What a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Chance(ChanceKey),
    /// One seat, or several that move at once and in any order. Who is to move is public.
    Seats(SeatSet),
    Over,
}

impl Next {
    #[inline]
    pub const fn seat(seat: Seat) -> Self {
        Self::Seats(SeatSet::one(seat))
    }

    /// The seats that are to move, if any are.
    #[inline]
    pub const fn seats(self) -> SeatSet {
        match self {
            Self::Seats(seats) => seats,
            Self::Chance(_) | Self::Over => SeatSet::EMPTY,
        }
    }
}

/// Names what a clock times. It never falls, and stays the same through all the moves of one turn, and through a phase
/// in which several seats move at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TurnId(pub u32);

/// Something other than a move that changes a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Intervention {
    /// The seat gives up, whoever is to move.
    Resign,
    /// The seat, which is to move, has run out of time.
    Timeout,
    /// All have agreed to a draw; the seat is the one that accepted.
    Draw,
}

/// The rules of a game. `self` holds the options and other public constants, never a secret.
pub trait Game: Clone + Send + Sync + Sized + 'static {
    const INFO: Info;

    /// The options, every one present and within what [`Game::options`] declares.
    type Options: DeserializeOwned + TS + 'static;
    /// The whole truth. It must not be serializable: only views and events may reach the wire.
    type State: Clone + Debug + PartialEq + Send + Sync;
    type Move: Clone + Debug + PartialEq + Send + Sync;
    /// The outcome of a shuffle or a roll.
    type Chance: Clone + Debug + PartialEq + Send + Sync;
    /// A record's `deal`: all the chance of one game.
    type Deal: Default + Serialize + DeserializeOwned;
    /// What a board is offered: one move's text, or a whole family of moves.
    type Choice: Debug + PartialEq + Serialize + TS + 'static;
    /// What one viewer can see now, built up field by field.
    type View: Clone + Debug + PartialEq + Serialize + TS + Send + Sync + 'static;
    type Event: Clone + Debug + PartialEq + Serialize + TS + Send + 'static;
    /// What a seat remembers beyond its view. It is built from that seat's events alone.
    type Memory: Clone + Debug + Default + PartialEq + Send + Sync + 'static;
    /// What a move would do, as far as its mover can know: a beam, the odds. `()` where there is nothing to show.
    type Preview: Serialize + TS + 'static;

    // Setting up.

    /// The options, in the order of the lobby's form.
    fn options() -> Vec<OptionSpec>;

    /// `version` is at most the current one and `seats` is within [`Info::seats`].
    fn new(version: u16, seats: u8, options: Self::Options) -> Result<Self, Refusal>;

    /// Changes the options of a game that only bots play, so that it is sure to end.
    fn unattended(_options: &mut JsonOptions) {}

    /// What each seat may pick before the start, such as a faction. The picks arrive in the option [`crate::PICKS`].
    fn picks(&self) -> Vec<String> {
        Vec::new()
    }

    /// A public JSON document that the game's board loads by name, such as a map.
    fn asset(_name: &str) -> Option<Cow<'static, str>> {
        None
    }

    /// Visits the types of the assets, so that they are written as TypeScript together with the view's.
    fn asset_types(_visitor: &mut impl TypeVisitor) {}

    // The course of the game.

    fn start(&self) -> Self::State;
    fn next(&self, state: &Self::State) -> Next;
    fn turn(&self, state: &Self::State) -> TurnId;
    /// False while no clock should run yet, as before the first move of a game that is played like chess.
    fn clocks_run(&self, _state: &Self::State) -> bool {
        true
    }
    /// Called once `next` is [`Next::Over`].
    fn outcome(&self, state: &Self::State) -> Outcome;

    // Chance. These are called while `next` is [`Next::Chance`].

    fn roll(&self, state: &Self::State, rng: &mut impl Rng) -> Self::Chance;
    fn resolve(&self, state: &mut Self::State, chance: &Self::Chance, events: &mut impl Sink<Self::Event>);

    /// Whether viewers should be shown this position before the chance that is due, as the end of a hand before a deal.
    fn worth_showing(&self, _state: &Self::State) -> bool {
        false
    }

    // Moves. These are called only for a seat that is to move, and must not depend on what it cannot know.

    /// Every legal move, once each. Of a family of amounts, only the smallest and the largest.
    fn moves(&self, state: &Self::State, seat: Seat, each: impl FnMut(Self::Move));
    fn choices(&self, state: &Self::State, seat: Seat) -> Vec<Self::Choice>;
    fn check(&self, state: &Self::State, seat: Seat, mv: &Self::Move) -> Result<(), Refusal>;
    /// Plays a move that `check` accepts.
    fn apply(&self, state: &mut Self::State, seat: Seat, mv: &Self::Move, events: &mut impl Sink<Self::Event>);

    /// Whether this legal move turns up nothing that its mover did not know, so that taking it back is fair.
    fn undoable(&self, state: &Self::State, seat: Seat, mv: &Self::Move) -> bool;

    /// Whether this legal move shows the other seats something that was hidden from them, as a card played from a hand
    /// does. They can then no longer take back the moves that they made before it.
    fn discloses(&self, _state: &Self::State, _seat: Seat, _mv: &Self::Move) -> bool {
        Self::INFO.secrets
    }

    /// Whether the seat may send its next move together with this one, to be played both or neither. That is safe only
    /// if the next move's legality cannot depend on what this one turns up.
    fn chains(&self, state: &Self::State, seat: Seat, mv: &Self::Move) -> bool {
        self.undoable(state, seat, mv)
    }

    /// Carries out one of [`Info::interventions`] while some seat is to move. A refusal must leave the state unchanged.
    fn intervene(
        &self,
        _state: &mut Self::State,
        _seat: Seat,
        _what: Intervention,
        _events: &mut impl Sink<Self::Event>,
    ) -> Result<(), Refusal> {
        Ok(())
    }

    // Knowledge. A view may change only together with an event that its viewer sees.

    fn view(&self, state: &Self::State, viewer: Viewer) -> Self::View;

    /// Whether a seat may know something now that a spectator does not. The answer itself must be public: where it is
    /// false, all may read a bot's reasoning while the game runs.
    fn knows_secrets(&self, _state: &Self::State, _seat: Seat) -> bool {
        Self::INFO.secrets
    }

    /// What a legal move would do, from the mover's view alone.
    fn preview(&self, _seat: Seat, _view: &Self::View, _mv: &Self::Move) -> Option<Self::Preview> {
        None
    }

    fn remember(&self, _seat: Seat, _memory: &mut Self::Memory, _seen: &Self::Event) {}

    /// A random state that agrees with all that a seat which is to move has seen.
    fn imagine(&self, seat: Seat, view: &Self::View, memory: &Self::Memory, rng: &mut impl Rng) -> Self::State;

    // Notation. Texts are one line each, and are stored for good.

    fn write_move(&self, mv: &Self::Move) -> String;
    fn read_move(&self, text: &str) -> Result<Self::Move, Refusal>;
    fn write_chance(&self, chance: &Self::Chance) -> String;
    /// Reads the chance that is due, refusing one that cannot happen.
    fn read_chance(&self, state: &Self::State, text: &str) -> Result<Self::Chance, Refusal>;

    // Records.

    /// The chance that is due, from a record's deal; `None` if the deal stops short of it. `index` counts the chances
    /// resolved so far. Like `read_chance`, it refuses what cannot happen.
    fn dealt(&self, deal: &Self::Deal, state: &Self::State, index: usize) -> Result<Option<Self::Chance>, Refusal>;
    /// Adds the chance that is due to a record's deal.
    fn note(&self, deal: &mut Self::Deal, state: &Self::State, chance: &Self::Chance);
    /// The referee's `final`.
    fn summary(&self, state: &Self::State) -> Value;

    /// The legal moves as text, sorted by byte value. A game whose `Choice` is `String` offers these as its choices.
    fn move_texts(&self, state: &Self::State, seat: Seat) -> Vec<String> {
        let mut texts = Vec::new();
        self.moves(state, seat, |mv| texts.push(self.write_move(&mv)));
        texts.sort_unstable();
        texts
    }
}
