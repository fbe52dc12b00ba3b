//! A cell with a date and a time of day. Nothing is guessed: an order of day and month must be shown.

use doorstep_text::dates::{self, Token, WrittenDate};
use jiff::civil::{Date, DateTime};
use jiff::fmt::temporal::Pieces;
use jiff::tz::{Offset, TimeZone};

use crate::error::TimeProblem::{self, DayOrMonth, ShortYear, Unreadable};

/// What one cell says.
pub(super) struct Written {
    pub(super) civil: DateTime,
    pub(super) offset: Option<Offset>,
    /// A zone named in brackets after the time.
    pub(super) zone: Option<TimeZone>,
    pub(super) has_seconds: bool,
}

/// Reads the dates of one file. A date that can only be read one way settles those after it.
#[derive(Default)]
pub(super) struct Dates {
    day_first: Option<bool>,
}

impl Dates {
    pub(super) fn parse(&mut self, cell: &str) -> Result<Written, TimeProblem> {
        iso(cell).map_or_else(|| self.as_people_write(cell), Ok)
    }

    fn as_people_write(&mut self, cell: &str) -> Result<Written, TimeProblem> {
        let found = dates::find(cell, false);
        let ([Token::Date(date), Token::Time(time)] | [Token::Time(time), Token::Date(date)]) =
            found.tokens[..]
        else {
            return Err(Unreadable);
        };
        let WrittenDate::Numbered { year: Some(year), month, day, may_be_swapped } = date else {
            return Err(Unreadable);
        };
        // Any other word may be a zone's abbreviation. Uber's files say `UTC` after `+0000`.
        let is_filler = |word: &str| {
            matches!(word, "" | "t" | "at" | "om" | "à") || word == "utc" && time.offset.is_some()
        };
        if !found.rest.split(|it: char| it.is_whitespace() || ",-".contains(it)).all(is_filler) {
            return Err(Unreadable);
        }
        if year < 100 {
            return Err(ShortYear);
        }
        let day_first = !may_be_swapped || self.is_day_first(day, month)?;
        let civil = date.read(day_first, Date::ZERO).ok_or(Unreadable)?.to_datetime(time.clock);
        Ok(Written { civil, offset: time.offset, zone: None, has_seconds: time.has_seconds })
    }

    fn is_day_first(&mut self, first: i8, second: i8) -> Result<bool, TimeProblem> {
        if first > 12 || second > 12 {
            self.day_first = Some(first > 12);
        }
        self.day_first.or((first == second).then_some(true)).ok_or(DayOrMonth)
    }
}

/// What apps write, which jiff reads fastest.
fn iso(text: &str) -> Option<Written> {
    let pieces = Pieces::parse(text).ok()?;
    let (time, bytes) = (pieces.time()?, text.as_bytes());
    let is_extended = bytes.get(4) == Some(&b'-');
    Some(Written {
        civil: pieces.date().to_datetime(time),
        offset: pieces.to_numeric_offset(),
        zone: pieces.to_time_zone().ok()?,
        has_seconds: time.second() != 0
            || if is_extended { bytes.get(16) == Some(&b':') } else { bytes.get(13) == Some(&b'0') },
    })
}
