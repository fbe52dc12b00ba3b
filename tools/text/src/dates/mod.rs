//! Finds the dates and times of day in a cell or a line, in English, Dutch and French.
//!
//! It says what was written, and guesses nothing: what a missing year or `01/06` means is for the
//! caller to settle.
//!
//! ```
//! use doorstep_text::dates::{Token, find};
//!
//! let [Token::Date(date), Token::Time(time)] = find("sam. 20 juin 2026, 18 h 17", false).tokens[..] else { panic!() };
//! let day = date.read(true, jiff::civil::date(2026, 1, 1));
//! assert_eq!(day.map(|day| day.to_datetime(time.clock).to_string()).as_deref(), Some("2026-06-20T18:17:00"));
//! ```

mod names;
mod scan;

use jiff::ToSpan;
use jiff::civil::{self, Date, Weekday};
use jiff::tz::Offset;
pub use scan::find;

/// What a piece of text holds.
#[derive(Clone, Debug, Default)]
pub struct Found {
    /// In the order of the text.
    pub tokens: Vec<Token>,
    /// The text around them, in lower case, with a space for each.
    pub rest: String,
}

/// A date or a time of day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// A day, however vaguely it is named.
    Date(WrittenDate),
    /// A time of day.
    Time(WrittenTime),
    /// Written as a time, but no clock shows it.
    Impossible,
}

/// A day as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrittenDate {
    /// With a day of the month.
    Numbered {
        /// As written: it may be absent, or have two digits.
        year: Option<i16>,
        /// From 1, if the day came first.
        month: i8,
        /// From 1, likewise.
        day: i8,
        /// Whether it was written as `01/06`, which Americans read the other way round.
        may_be_swapped: bool,
    },
    /// With nothing but its name, as in `zaterdag`.
    Weekday(Weekday),
}

/// A time of day as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenTime {
    /// On a clock of 24 hours.
    pub clock: civil::Time,
    /// Whether seconds were written, also if they are zero.
    pub has_seconds: bool,
    /// From a `Z`, `UTC+3` or `+02:00` after it.
    pub offset: Option<Offset>,
    /// Whether it was written as `18.04`.
    pub may_be_price: bool,
}

impl Found {
    /// Whether the text has digits that are part of no date or time.
    pub fn has_other_digits(&self) -> bool {
        self.rest.contains(|character: char| character.is_ascii_digit())
    }
}

impl WrittenDate {
    /// The day, if there is one like it. What is not written is chosen to bring it nearest to `near`.
    pub fn read(self, day_first: bool, near: Date) -> Option<Date> {
        match self {
            Self::Numbered { year, month, day, may_be_swapped } => {
                let (month, day) = if may_be_swapped && !day_first { (day, month) } else { (month, day) };
                let year = year.map(|year| if year < 100 { 2000 + year } else { year });
                let years = year.map_or(near.year() - 1..=near.year() + 1, |year| year..=year);
                let dates = years.filter_map(|year| Date::new(year, month, day).ok());
                dates.min_by_key(|date| date.duration_since(near).abs())
            }
            Self::Weekday(weekday) => near.saturating_sub(4.days()).nth_weekday(1, weekday).ok(),
        }
    }
}
