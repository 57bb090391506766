//! A game is its log: everything that changed it, in order. A log names seats, never people.

use std::fmt;
use std::str::FromStr;

use crate::{Game, Intervention, Refusal, Seat};

/// One entry of a log.
#[derive(Clone, Debug)]
pub enum Entry<G: Game> {
    /// Boxed, as a deal is many times the size of the moves around it.
    Chance(Box<G::Chance>),
    Move(Seat, G::Move),
    Intervention(Seat, Intervention),
}

impl<G: Game> Entry<G> {
    pub fn line(&self, game: &G) -> Line {
        match self {
            Self::Chance(chance) => Line::Chance(game.write_chance(chance)),
            Self::Move(seat, mv) => Line::Move(*seat, game.write_move(mv)),
            Self::Intervention(seat, what) => Line::Intervention(*seat, *what),
        }
    }
}

/// An entry as it is stored: `* CHANCE`, `2 MOVE`, `2 !resign`, or `2 !takeback 3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    Chance(String),
    Move(Seat, String),
    Intervention(Seat, Intervention),
    /// At this seat's wish, so many entries before it no longer count. They stay stored, as people saw them.
    Takeback(Seat, usize),
}

const INTERVENTIONS: [(&str, Intervention); 3] =
    [("!resign", Intervention::Resign), ("!timeout", Intervention::Timeout), ("!draw", Intervention::Draw)];

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Chance(text) => write!(f, "* {text}"),
            Self::Move(seat, text) => write!(f, "{seat} {text}"),
            Self::Takeback(seat, entries) => write!(f, "{seat} !takeback {entries}"),
            Self::Intervention(seat, what) => {
                let (name, _) = INTERVENTIONS.iter().find(|(_, known)| known == what).ok_or(fmt::Error)?;
                write!(f, "{seat} {name}")
            }
        }
    }
}

impl FromStr for Line {
    type Err = Refusal;

    fn from_str(line: &str) -> Result<Self, Refusal> {
        let damaged = || Refusal::new("bad_log", "a log line must start with a seat or a star");
        let (who, text) = line.split_once(' ').ok_or_else(damaged)?;
        if who == "*" {
            return Ok(Self::Chance(text.into()));
        }
        let seat = who.parse::<usize>().ok().and_then(|index| Seat::try_from(index).ok()).ok_or_else(damaged)?;
        if let Some(entries) = text.strip_prefix("!takeback ") {
            return Ok(Self::Takeback(seat, entries.parse().map_err(|_| damaged())?));
        }
        Ok(match INTERVENTIONS.iter().find(|(name, _)| *name == text) {
            Some(&(_, what)) => Self::Intervention(seat, what),
            None => Self::Move(seat, text.into()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_lines_read_back_as_they_were_written() {
        for text in ["* 2C 3C / 4C", "2 play QS", "0 !resign", "1 !timeout", "7 !draw", "3 !takeback 2"] {
            assert_eq!(text.parse::<Line>().unwrap().to_string(), text);
        }
        assert_eq!("1 !draw".parse(), Ok(Line::Intervention(Seat::at(1), Intervention::Draw)));
        assert_eq!("8 play QS".parse::<Line>().unwrap_err().code, "bad_log");
    }
}
