//! The pickup and delivery times that a platform's app shows: reading them, and finding their stops.

mod line_up;
mod rows;
mod tokens;

use doorstep_core::{Label, Span, Time};
use doorstep_labels::PlatformTime;
use jiff::ToSpan;
use jiff::civil::{self, Date};
use jiff::tz::TimeZone;
pub use line_up::{clock_offset_h, line_up};

use self::rows::Row;
use self::tokens::{Moment, WrittenDate};

/// Years of orders take less.
pub const MAX_BYTES: usize = 2_000_000;
/// A time farther than this outside the shift belongs to another one.
const MARGIN_S: f64 = 1800.0;
const LONGEST_ORDER_S: f64 = 4.0 * 3600.0;

/// Why the times cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TimesError {
    /// It is no list of times.
    #[error("this is over 2 MB: keep only the rows of this shift")]
    TooLarge,
    /// It is a workbook or a picture.
    #[error("this is not plain text: save the sheet as CSV, or copy its cells and paste them")]
    NotText,
    /// Nothing in it looks like a time.
    #[error("no time was found: give one order a line, such as 18:04 18:21")]
    NoTimes,
    /// A line cannot be read without a guess.
    #[error("line {0}: {1}")]
    Line(usize, &'static str),
    /// Several columns could be meant.
    #[error("the columns {0:?} and {1:?} could both be meant: remove one of them")]
    TwoColumns(String, String),
    /// A date fits the shift with its day first, and another with its month first.
    #[error("the dates can be read with the day or the month first: write them as 2026-06-01")]
    DayOrMonth,
    /// They are of another shift.
    #[error("none of the {0} times lies in this shift, which runs from {1}")]
    Elsewhere(usize, String),
}

/// The times of one shift.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Times {
    /// Those in the shift, in order.
    pub kept: Vec<PlatformTime>,
    /// How many lay outside it.
    pub left_out: usize,
}

/// Reads times as they are typed, pasted or saved from a spreadsheet. They are on the clock of `zone`.
///
/// # Errors
/// If no time lies in the shift, or something could be read in two ways.
pub fn read(text: &str, shift: Span, zone: &TimeZone) -> Result<Times, TimesError> {
    if text.len() > MAX_BYTES {
        return Err(TimesError::TooLarge);
    }
    if text.contains('\0') {
        return Err(TimesError::NotText);
    }
    let (rows, calendar) = (rows::read(text)?, Calendar { shift, zone });
    let times = match [true, false].map(|day_first| calendar.place(&rows, day_first)) {
        [Ok(one), Ok(other)] if one == other || other.kept.is_empty() => one,
        [Ok(one), Ok(other)] if one.kept.is_empty() => other,
        [Ok(_), Ok(_)] => return Err(TimesError::DayOrMonth),
        [one, other] => one.or_else(|error| other.map_err(|_| error))?,
    };
    match times.left_out {
        _ if !times.kept.is_empty() => Ok(times),
        0 => Err(TimesError::NoTimes),
        count => {
            let [start, end] = [shift.start, shift.end].map(|time| zone.to_datetime(time.into()));
            let hours = format!("{} to {}", start.strftime("%H:%M on %-d %B %Y"), end.strftime("%H:%M"));
            Err(TimesError::Elsewhere(count, hours))
        }
    }
}

struct Calendar<'a> {
    shift: Span,
    zone: &'a TimeZone,
}

impl Calendar<'_> {
    fn place(&self, rows: &[Row], day_first: bool) -> Result<Times, TimesError> {
        let mut times = Times { kept: Vec::new(), left_out: 0 };
        for row in rows {
            let mut picked_up = None;
            for &(label, date, moment) in &row.times {
                let problem = |problem| TimesError::Line(row.line, problem);
                let time = match moment {
                    Moment::Instant(time) => time,
                    Moment::Clock(clock) => {
                        self.instant(date, day_first, clock, picked_up).map_err(problem)?
                    }
                };
                let minute = Time::from_unix_ms(time.unix_ms().div_euclid(60_000) * 60_000);
                let is_inside = self.distance_s(minute) <= MARGIN_S;
                if let Some(picked_up) =
                    picked_up.filter(|&time| is_inside || self.distance_s(time) <= MARGIN_S)
                {
                    match minute.seconds_since(picked_up) {
                        apart_s if apart_s.abs() > LONGEST_ORDER_S => {
                            return Err(problem(
                                "its pickup and delivery are hours apart: is a “pm” or a date missing?",
                            ));
                        }
                        ..0.0 => return Err(problem("the delivery comes before its pickup")),
                        _ => {}
                    }
                }
                picked_up = (label == Label::Restaurant).then_some(minute);
                if is_inside {
                    times.kept.push(PlatformTime { minute, label });
                } else {
                    times.left_out += 1;
                }
            }
        }
        times.kept.sort_by_key(|time| (time.minute, time.label as usize));
        Ok(times)
    }

    /// Of the instants at which the clock showed this, the nearest to the shift.
    fn instant(
        &self,
        date: Option<WrittenDate>,
        day_first: bool,
        clock: civil::Time,
        picked_up: Option<Time>,
    ) -> Result<Time, &'static str> {
        let first_day = self.zone.to_datetime(self.shift.start.into()).date();
        let days: Vec<Date> = match date {
            // An order's one date is that of its pickup, and it may be delivered after midnight.
            Some(date) => {
                let date = date.read(day_first, first_day).ok_or("there is no such date")?;
                date.series(1.day())
                    .take(1 + usize::from(picked_up.is_some_and(|time| self.distance_s(time) <= MARGIN_S)))
                    .collect()
            }
            None => first_day.saturating_sub(1.day()).series(1.day()).take(5).collect(),
        };
        let readings = days.iter().flat_map(|day| {
            let readings = self.zone.to_ambiguous_timestamp(day.to_datetime(clock));
            [readings.earlier(), readings.later()]
        });
        let mut times: Vec<_> = readings.flatten().map(Time::from).collect();
        times.dedup();
        if times.iter().filter(|&&time| self.distance_s(time) == 0.0).count() > 1 {
            return Err("the clock showed this time twice in the shift: write it as 2026-10-25T03:15+02:00");
        }
        let nearest = times.into_iter().min_by(|&a, &b| self.distance_s(a).total_cmp(&self.distance_s(b)));
        nearest.ok_or("there is no such date")
    }

    fn distance_s(&self, time: Time) -> f64 {
        self.shift.start.seconds_since(time).max(time.seconds_since(self.shift.end)).max(0.0)
    }
}
