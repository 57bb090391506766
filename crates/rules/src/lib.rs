//! What every game is written against, and what the platform knows of a game.
//!
//! A game implements [`Game`]: pure rules with no clock, storage or hidden randomness. [`Play`] runs one typed game
//! from its log, and [`Rules`] and [`Match`] erase its types so that tables, records and bots never name a game.

mod chance;
mod erased;
mod event;
mod game;
mod log;
mod options;
mod outcome;
mod outline;
mod play;
mod record;
mod refusal;
mod retelling;
mod seat;
mod takeback;
pub mod testkit;
mod typescript;

pub use chance::{ChanceKey, FreshLuck, Luck, SeededLuck};
pub use erased::{Action, Advance, Frame, Match, Rules, Sight, rules_of, written};
pub use event::{Audience, Sink};
pub use game::{Game, Info, Intervention, Next, Seating, TurnId};
pub use log::{Entry, Line};
pub use options::{JsonOptions, OptionKind, OptionSpec, PICKS, set_up};
pub use outcome::Outcome;
pub use outline::Outline;
pub use play::{Perspective, Play};
pub use record::{Record, RecordFault, RecordedIntervention, Verdict};
pub use refusal::Refusal;
pub use retelling::Retelling;
pub use seat::{MAX_SEATS, Seat, SeatSet, Viewer};
