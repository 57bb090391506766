//! Days, which begin at midnight UTC.

use std::fmt;
use std::str::FromStr;

use chrono::NaiveDate;
use parlor_base::{ApiError, Millis};

const LENGTH: Millis = 24 * 60 * 60 * 1000;

/// Counted from 1970, and written as `2026-12-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i64);

impl Day {
    pub fn at(time: Millis) -> Self {
        Self(time.div_euclid(LENGTH))
    }

    pub fn end(self) -> Millis {
        (self.0 + 1) * LENGTH
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        NaiveDate::from_epoch_days(self.0 as i32).ok_or(fmt::Error)?.fmt(f)
    }
}

impl FromStr for Day {
    type Err = ApiError;

    fn from_str(text: &str) -> Result<Self, ApiError> {
        let date: NaiveDate =
            text.parse().map_err(|_| ApiError::invalid("bad_day", "a day is written as 2026-12-31"))?;
        Ok(Self(date.to_epoch_days().into()))
    }
}
