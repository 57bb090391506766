//! Which boards there are, and the names under which their lines are stored.

use parlor_base::Millis;
use parlor_search::Level;
use serde::Deserialize;
use time::OffsetDateTime;
use utoipa::ToSchema;

use crate::rating::Pool;

/// Whom the wins were against. Games with any person on another side are `online`; the rest are against `bots`, and
/// count at the level of the weakest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Against {
    Anyone,
    #[default]
    Online,
    Bots,
    Beginner,
    Easy,
    Normal,
    Hard,
    Expert,
}

impl Against {
    pub fn level(level: Level) -> Self {
        match level {
            Level::Beginner => Self::Beginner,
            Level::Easy => Self::Easy,
            Level::Normal => Self::Normal,
            Level::Hard => Self::Hard,
            Level::Expert => Self::Expert,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Anyone => "anyone",
            Self::Online => "online",
            Self::Bots => "bots",
            Self::Beginner => Level::Beginner.name(),
            Self::Easy => Level::Easy.name(),
            Self::Normal => Level::Normal.name(),
            Self::Hard => Level::Hard.name(),
            Self::Expert => Level::Expert.name(),
        }
    }
}

pub fn of_rating(game: &str, pool: Pool) -> String {
    match pool {
        Pool::Ranked => format!("rating/{game}/ranked"),
        Pool::Casual => format!("rating/{game}/casual"),
    }
}

pub fn is_of_wins(board: &str) -> bool {
    board.starts_with("wins/")
}

/// Of all time, or of the month in UTC that holds a moment.
pub fn of_wins(game: &str, against: Against, division: Option<&str>, month: Option<Millis>) -> String {
    let day = month.and_then(|at| OffsetDateTime::from_unix_timestamp(at.div_euclid(1000)).ok());
    let period = day.map_or("all".into(), |day| format!("{}-{:02}", day.year(), u8::from(day.month())));
    format!("wins/{game}/{}/{}/{period}", against.name(), division.unwrap_or("all"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_month_ends_at_midnight_in_utc() {
        let first_of_march_2028 = 1_835_481_600_000;
        let board = |at| of_wins("game", Against::Hard, None, Some(at));
        assert_eq!(board(first_of_march_2028 - 1), "wins/game/hard/all/2028-02");
        assert_eq!(board(first_of_march_2028), "wins/game/hard/all/2028-03");
    }
}
