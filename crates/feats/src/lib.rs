//! How a game declares its statistics and achievements.
//!
//! A game counts what one seat did in a finished game, as a [`Tally`]. A person's tallies add up to a career, and each
//! statistic and achievement is a line of data that names one of its counts.

mod book;
mod sitting;
mod tally;
pub mod testkit;

use book::Book;
pub use book::{Achievement, Goal, Kind, Statistic, Text};
use parlor_rules::{Entry, Game, JsonOptions, Line, Next, Play, Refusal, Seat};
pub use sitting::{HOLIDAYS, Laurel, Opposition, Sitting, Verdict};
pub use tally::Tally;

/// A game that has statistics and achievements.
pub trait Honoured: Game {
    /// Its own statistics and achievements, as TOML. Those that all games have are added to them.
    const BOOK: &'static str;

    /// What a seat did in a game that is over.
    fn deeds(play: &Play<Self>, seat: Seat, verdict: Verdict) -> Deeds;
}

/// What one seat did in one game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Deeds {
    pub tally: Tally,
    /// It was no contest: the position was set, or it was over for this seat before it had really begun.
    pub hollow: bool,
    pub resigned: bool,
    /// Added to the experience that any game gives.
    pub xp: i64,
    /// Paid by the game's own rules.
    pub gold: i64,
}

impl From<Tally> for Deeds {
    fn from(tally: Tally) -> Self {
        Self { tally, ..Self::default() }
    }
}

/// A finished game as it is stored.
pub struct Stored<'a> {
    pub version: u16,
    pub seats: usize,
    pub options: &'a JsonOptions,
    pub lines: &'a [Line],
}

/// A game's statistics and achievements, with its types erased.
pub struct Feats {
    /// The colour of its medals' ribbons, for CSS.
    pub ribbon: String,
    pub statistics: Vec<Statistic>,
    pub achievements: Vec<Achievement>,
    judge: Judge,
}

type Judge = fn(&Stored, &[(Seat, Verdict)]) -> Result<Vec<Deeds>, Refusal>;

impl Feats {
    /// Call this inside the game's own crate, which is compiled with optimisation in every profile.
    pub fn of<G: Honoured>() -> Self {
        let book = Book::read(G::BOOK);
        let achievements = [book.achievements(), Book::read(COMMON).achievements()].concat();
        Self { ribbon: book.ribbon, statistics: book.statistics, achievements, judge: judge::<G> }
    }

    /// Replays a game, and tells what each of these seats did in it.
    pub fn judge(&self, game: &Stored, seats: &[(Seat, Verdict)]) -> Result<Vec<Deeds>, Refusal> {
        (self.judge)(game, seats)
    }

    /// The achievements whose goals a career meets.
    pub fn met_by<'a>(&'a self, career: &Tally) -> Vec<&'a Achievement> {
        self.achievements.iter().filter(|achievement| achievement.is_met(career)).collect()
    }
}

const COMMON: &str = include_str!("../common.toml");

fn judge<G: Honoured>(game: &Stored, seats: &[(Seat, Verdict)]) -> Result<Vec<Deeds>, Refusal> {
    let mut play = Play::<G>::new(game.version, game.seats, game.options)?;
    for line in game.lines {
        play.replay(line)?;
    }
    if play.next() != Next::Over {
        return Err(Refusal::new("bad_log", "the log stops before the end of the game"));
    }
    Ok(seats.iter().map(|&(seat, verdict)| G::deeds(&play, seat, verdict)).collect())
}

/// Goes through a game again, showing each move's seat with the state that the move led to.
pub fn after_each_move<G: Game>(play: &Play<G>, mut each: impl FnMut(Seat, &G::State)) {
    let (game, mut state) = (play.game(), play.game().start());
    for entry in play.log() {
        match entry {
            Entry::Chance(chance) => game.resolve(&mut state, chance, &mut ()),
            Entry::Move(seat, mv) => {
                game.apply(&mut state, *seat, mv, &mut ());
                each(*seat, &state);
            }
            Entry::Intervention(seat, what) => {
                game.intervene(&mut state, *seat, *what, &mut ()).expect("it was accepted once");
            }
        }
    }
}
