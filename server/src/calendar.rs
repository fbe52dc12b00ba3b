//! Weeks and quarters: the only periods that are ever counted.

use std::fmt;

use doorstep_core::Time;
use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, ToSpan};

const EPOCH: Date = date(1970, 1, 1);
pub const DAY_S: f64 = 86_400.0;

/// A week from Monday to Sunday, as the days from 1970 to its Monday.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Week(pub i64);

/// The weeks whose Thursday lies in one quarter of a year, as four times the year plus 0 to 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Quarter(pub i64);

impl Week {
    pub fn of(time: Time, zone: &TimeZone) -> Self {
        let day = zone.to_datetime(time.into()).date();
        Self(day.duration_since(EPOCH).as_hours() / 24 - i64::from(day.weekday().to_monday_zero_offset()))
    }

    /// The first week that is not shown yet. One appears on the Tuesday after it, when nearly all its
    /// shifts have arrived, so nobody can watch the figures move as a single one comes in.
    pub fn first_open(now: Time) -> Self {
        Self::of(now.plus_s(-DAY_S), &TimeZone::UTC)
    }

    /// The first week with no moment that is more than `days` ago, in any zone.
    pub fn first_kept(now: Time, days: i64) -> Self {
        Self::of(now.plus_s((1 - days) as f64 * DAY_S), &TimeZone::UTC).next()
    }

    pub fn next(self) -> Self {
        Self(self.0 + 7)
    }

    pub fn monday(self) -> Date {
        EPOCH.saturating_add(SignedDuration::from_hours(24 * self.0))
    }

    pub fn quarter(self) -> Quarter {
        let thursday = self.monday().saturating_add(3.days());
        Quarter(4 * i64::from(thursday.year()) + i64::from(thursday.month() - 1) / 3)
    }
}

impl Quarter {
    pub fn year(self) -> i64 {
        self.0 / 4
    }
}

impl fmt::Display for Quarter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-Q{}", self.year(), self.0 % 4 + 1)
    }
}
