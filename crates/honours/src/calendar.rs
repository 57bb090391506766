//! Hours, holidays and months.

use std::ops::Range;

use parlor_base::Millis;
use parlor_feats::HOLIDAYS;
use time::{Date, OffsetDateTime, Weekday};

pub const DAY: Millis = 24 * 60 * 60 * 1000;

fn utc(at: Millis) -> OffsetDateTime {
    OffsetDateTime::from_unix_timestamp(at.div_euclid(1000)).unwrap_or(OffsetDateTime::UNIX_EPOCH)
}

/// The hour and the holiday on a clock that is so many minutes east of UTC.
pub fn local(at: Millis, utc_offset: i32) -> (u8, Option<&'static str>) {
    let time = utc(at + i64::from(utc_offset) * 60_000);
    (time.hour(), holiday(time.date()))
}

/// In UTC.
pub fn month_of(at: Millis) -> Range<Millis> {
    let date = utc(at).date();
    let start = at - at.rem_euclid(DAY) - i64::from(date.day() - 1) * DAY;
    start..start + i64::from(date.month().length(date.year())) * DAY
}

fn holiday(date: Date) -> Option<&'static str> {
    let [new_year, valentine, patrick, easter, fourth_of_july, halloween, thanksgiving, christmas] = HOLIDAYS;
    match (date.month() as i32, i32::from(date.day())) {
        (1, 1) => Some(new_year),
        (2, 14) => Some(valentine),
        (3, 17) => Some(patrick),
        (7, 4) => Some(fourth_of_july),
        (10, 31) => Some(halloween),
        (11, 22..=28) if date.weekday() == Weekday::Thursday => Some(thanksgiving),
        (12, 25) => Some(christmas),
        day => (day == easter_sunday(date.year())).then_some(easter),
    }
}

/// The month and the day, by the anonymous Gregorian computus.
fn easter_sunday(year: i32) -> (i32, i32) {
    let (golden, century, rest) = (year % 19, year / 100, year % 100);
    let lunar = (century - (century + 8) / 25 + 1) / 3;
    let to_full_moon = (19 * golden + century - century / 4 - lunar + 15) % 30;
    let to_sunday = (32 + 2 * (century % 4) + 2 * (rest / 4) - to_full_moon - rest % 4) % 7;
    let days = to_full_moon + to_sunday - 7 * ((golden + 11 * to_full_moon + 22 * to_sunday) / 451) + 114;
    (days / 31, days % 31 + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holidays_of(year: i32) -> Vec<String> {
        let days = (1..=366).filter_map(|day| Date::from_ordinal_date(year, day).ok());
        days.filter_map(|date| Some(format!("{} {}/{}", holiday(date)?, date.day(), date.month() as u8))).collect()
    }

    #[test]
    fn a_year_has_its_eight_holidays() {
        assert_eq!(
            holidays_of(2027).join(", "),
            "new_year 1/1, valentine 14/2, patrick 17/3, easter 28/3, fourth_of_july 4/7, halloween 31/10, \
             thanksgiving 25/11, christmas 25/12"
        );
        // A November with five Thursdays.
        assert_eq!(holidays_of(2029)[6], "thanksgiving 22/11");
        assert_eq!([2000, 2024, 2025, 2038, 2285].map(easter_sunday), [(4, 23), (3, 31), (4, 20), (4, 25), (3, 22)]);
    }

    #[test]
    fn the_day_and_the_hour_are_the_players_own() {
        let new_years_eve_at_22_utc = 1_798_754_400_000;
        assert_eq!(local(new_years_eve_at_22_utc, 0), (22, None));
        assert_eq!(local(new_years_eve_at_22_utc, 8 * 60), (6, Some("new_year")));
    }
}
