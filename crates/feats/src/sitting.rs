//! What all games count alike: results, company, the hour and the occasion.

use parlor_rules::{Outcome, Seat};

use crate::{Deeds, Tally};

/// The days that have an achievement, each under its own name.
pub const HOLIDAYS: [&str; 8] =
    ["new_year", "valentine", "patrick", "easter", "fourth_of_july", "halloween", "thanksgiving", "christmas"];

/// The occasion whose tables earn nothing but the achievement for it.
const TUTORIAL: &str = "tutorial";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Alone or shared.
    Won,
    Drawn,
    Lost,
}

impl Verdict {
    pub fn of(outcome: &Outcome, seat: Seat) -> Self {
        match outcome.ranks[seat.index()] {
            1 if outcome.ranks.iter().all(|&rank| rank == 1) => Self::Drawn,
            1 => Self::Won,
            _ => Self::Lost,
        }
    }

    pub fn won(self) -> bool {
        self == Self::Won
    }
}

/// Whom a game was played against: other people, or else bots of at least some level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opposition {
    People,
    Beginner,
    Easy,
    Normal,
    Hard,
    Expert,
}

/// One person's part in one game, as far as the log does not tell it.
#[derive(Clone, Debug)]
pub struct Sitting {
    pub verdict: Verdict,
    /// Whether the table lets this seat earn anything.
    pub earns: bool,
    pub left: bool,
    pub opposition: Opposition,
    /// How many people played it to the end.
    pub people: usize,
    /// The wins so far with this game's partner, if that is a person. This game is among them.
    pub partner_wins: i64,
    /// Of the game's start, on the player's own clock.
    pub hour: u8,
    pub holiday: Option<&'static str>,
    pub sound_off: bool,
    /// The kind of the occasion for which the table was arranged, and which one of that kind.
    pub occasion: Option<(String, String)>,
}

impl Sitting {
    /// Whether the game counts as played. One that does not ends no streak either.
    pub fn counts(&self, deeds: &Deeds) -> bool {
        self.earns && !self.left && !deeds.hollow
    }

    /// Adds the game to a career.
    pub fn enter(&self, deeds: &Deeds, career: &mut Tally) {
        let (counts, won, conceded) = (self.counts(deeds), self.verdict.won(), self.left || deeds.resigned);
        if let Some((kind, which)) = &self.occasion
            && !conceded
            && (counts || kind == TUTORIAL)
        {
            career.collect(&format!("{kind}_finished"), which);
            if won {
                career.collect(&format!("{kind}_won"), which);
            }
        }
        career.mark("bowed_out", conceded && !deeds.hollow && self.opposition == Opposition::Expert);
        if !counts {
            return;
        }
        career.absorb(&deeds.tally);
        career.add("games", 1);
        career.mark("wins", won);
        career.mark("draws", self.verdict == Verdict::Drawn);
        career.run("streak", won);
        let levels = [("normal", Opposition::Normal), ("hard", Opposition::Hard), ("expert", Opposition::Expert)];
        for (name, level) in levels {
            career.mark(&format!("beat_{name}"), won && self.opposition >= level);
        }
        career.highest("people", self.people);
        career.highest("partner_wins", self.partner_wins);
        career.mark("small_hours", self.hour < 5);
        career.mark("dawn", (5..8).contains(&self.hour));
        career.mark("sound_off", self.sound_off);
        career.mark("company", self.people > 1);
        if let Some(holiday) = self.holiday {
            career.mark(holiday, true);
            career.collect("holidays", holiday);
        }
    }
}

/// A place among those who have won a game most often.
#[derive(Clone, Copy, Debug)]
pub enum Laurel {
    /// When the month was over.
    Month,
    AllTime,
}

impl Laurel {
    pub fn enter(self, career: &mut Tally) {
        let name = match self {
            Self::Month => "top_of_month",
            Self::AllTime => "top_of_all",
        };
        career.highest(name, 1);
    }
}
