//! A shift's times as the courier's own clock showed them.

use doorstep_core::{Span, Time};
use doorstep_words::{DayStyle, Language, Text, say};
use jiff::civil::{Date, DateTime};
use jiff::tz::{Offset, TimeZone};

use crate::ShownShift;

#[derive(Clone, Copy)]
pub(crate) struct Clock<'a> {
    zone: &'a TimeZone,
    shift: Span,
    pub language: Language,
}

impl<'a> Clock<'a> {
    pub fn of(shift: &ShownShift<'a>) -> Self {
        Self { zone: shift.zone, shift: shift.report.span, language: shift.language }
    }

    pub fn local(self, time: Time) -> DateTime {
        self.zone.to_datetime(time.into())
    }

    pub fn offset(self, time: Time) -> Offset {
        self.zone.to_offset(time.into())
    }

    /// A shift that crosses midnight belongs to the day of its start.
    pub fn day(self) -> Date {
        self.local(self.shift.start).date()
    }

    /// `Monday, 1 June 2026`
    pub fn day_in_words(self) -> String {
        self.language.say(&Text::Day { day: self.day(), style: DayStyle::Full })
    }

    /// `19:04:30`. On the next day `00:04:30 +1d`, and once the clocks have changed `03:04:30 UTC+02:00`,
    /// so that no two instants of a shift read the same.
    pub fn time(self, time: Time) -> String {
        let (local, offset) = (self.local(time), self.offset(time));
        let days = local.date().duration_since(self.day()).as_hours() / 24;
        let time = local.strftime("%H:%M:%S").to_string();
        let mut parts = vec![if days == 0 {
            time
        } else {
            say!(self.language, clock_other_day, time, days = format!("{days:+}"))
        }];
        parts.extend((offset != self.offset(self.shift.start)).then(|| from_utc(offset)));
        parts.join(" ")
    }

    /// `19:00:00 to 21:30:00`
    pub fn span(self, span: Span) -> String {
        say!(self.language, from_to, start = self.time(span.start), end = self.time(span.end))
    }

    /// A time for programs, such as `2026-06-01T19:04:30.000+03:00`.
    pub fn iso(self, time: Time) -> String {
        format!("{:.3}{}", self.local(time), signed(self.offset(time)))
    }

    /// The IANA name, or else the offset at the start, as in `+03:00`.
    pub fn zone_id(self) -> String {
        self.zone.iana_name().map_or_else(|| signed(self.offset(self.shift.start)), str::to_owned)
    }

    /// The zone with its offset, such as `Europe/Helsinki (UTC+03:00)`.
    pub fn zone_in_words(self) -> String {
        let [first, last] = [self.shift.start, self.shift.end].map(|time| from_utc(self.offset(time)));
        let offsets = if first == last { first } else { say!(self.language, clock_two_offsets, first, last) };
        match self.zone.iana_name() {
            Some(name) if name != offsets => format!("{name} ({offsets})"),
            _ => offsets,
        }
    }
}

fn from_utc(offset: Offset) -> String {
    if offset.is_zero() { "UTC".to_owned() } else { format!("UTC{}", signed(offset)) }
}

fn signed(offset: Offset) -> String {
    let sign = if offset.is_negative() { '-' } else { '+' };
    let seconds = offset.seconds().abs();
    let odd_seconds = if seconds % 60 == 0 { String::new() } else { format!(":{:02}", seconds % 60) };
    format!("{sign}{:02}:{:02}{odd_seconds}", seconds / 3600, seconds / 60 % 60)
}
