//! The time, and local dates.

use alloc::{format, string::String};

const MINUTES_PER_DAY: u64 = 24 * 60;

/// When an event happened.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    /// Milliseconds on a clock that never goes back. Animations run on it.
    pub now: f64,
    /// Milliseconds since 1970, in UTC.
    pub date: u64,
    /// The local time zone, in minutes ahead of UTC.
    pub zone_minutes: i32,
}

impl Moment {
    pub fn day(self) -> Day {
        Day::of(self.date, self.zone_minutes)
    }
}

/// Days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(pub usize);

fn local_minutes(date: u64, zone_minutes: i32) -> u64 {
    (date / 60_000).saturating_add_signed(zone_minutes.into())
}

impl Day {
    pub fn of(date: u64, zone_minutes: i32) -> Self {
        Self((local_minutes(date, zone_minutes) / MINUTES_PER_DAY).min(1 << 22) as usize)
    }

    /// Year, month and day.
    pub fn civil(self) -> (usize, usize, usize) {
        // Counted from 1 March 0000, so that a leap day ends its year.
        let quarter_days = 4 * (self.0 + 719_468) + 3;
        let century = quarter_days / 146_097;
        let of_century = (quarter_days % 146_097) | 3;
        let year = 100 * century + of_century / 1461;
        let fifth_days = 5 * (of_century % 1461 / 4) + 2;
        let (month, day) = (fifth_days / 153 + 3, fifth_days % 153 / 5 + 1);
        if month > 12 { (year + 1, month - 12, day) } else { (year, month, day) }
    }

    /// The seed of this day's challenge: its date, as in 20261225.
    pub fn seed(self) -> u64 {
        let (year, month, day) = self.civil();
        (year * 10_000 + month * 100 + day) as u64
    }

    /// Monday is 0.
    pub fn weekday(self) -> usize {
        (self.0 + 3) % 7
    }

    pub fn first_of_month(self) -> Self {
        Self(self.0 + 1 - self.civil().2)
    }

    pub fn first_of_next_month(self) -> Self {
        Self(self.first_of_month().0 + 31).first_of_month()
    }

    pub fn text(self) -> String {
        date_of_seed(self.seed())
    }
}

pub fn ms_until_midnight(date: u64, zone_minutes: i32) -> u64 {
    (MINUTES_PER_DAY - local_minutes(date, zone_minutes) % MINUTES_PER_DAY) * 60_000 - date % 60_000
}

pub fn date_of_seed(seed: u64) -> String {
    format!("{}-{:02}-{:02}", seed / 10_000, seed / 100 % 100, seed % 100)
}

pub fn date_and_time(date: u64, zone_minutes: i32) -> String {
    let minutes = local_minutes(date, zone_minutes) % MINUTES_PER_DAY;
    format!("{} {:02}:{:02}", Day::of(date, zone_minutes).text(), minutes / 60, minutes % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_follow_the_calendar_and_the_zone() {
        let days = [0, 11_016, 11_017, 20_812, 47_540, 47_541].map(|day| Day(day).seed());
        assert_eq!(days, [19700101, 20000229, 20000301, 20261225, 21000228, 21000301]);
        let evening = 20_812 * 86_400_000 + 17 * 3_600_000;
        assert_eq!(date_and_time(evening, 480), "2026-12-26 01:00");
        assert_eq!(date_and_time(evening, -210), "2026-12-25 13:30");
    }
}
