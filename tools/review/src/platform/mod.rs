//! The pickup and delivery times that a platform's app shows: reading them, and finding their stops.

mod events;
mod line_up;
mod lines;
mod rows;
mod table;

use doorstep_core::{Label, Span, Time};
use doorstep_labels::PlatformTime;
use doorstep_text::dates::{WrittenDate, WrittenTime};
use doorstep_text::workbook::{self, WorkbookError};
use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::TimeZone;
pub use line_up::{clock_offset_h, line_up};

use self::rows::Row;

/// Years of orders take less.
pub const MAX_BYTES: usize = 2_000_000;
/// A time farther than this outside the shift belongs to another one.
const MARGIN_S: f64 = 1800.0;
const LONGEST_PAUSE_S: f64 = 3.0 * 3600.0;
const LONGEST_ORDER_S: f64 = 4.0 * 3600.0;

/// Why the times cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TimesError {
    /// It is no list of times.
    #[error("this is over 2 MB: keep only the rows of this shift")]
    TooLarge,
    /// A file is neither text nor a workbook.
    #[error(transparent)]
    Workbook(#[from] WorkbookError),
    /// The fault is in the file, and not in what was typed beside it.
    #[error("in the file, {0}")]
    InFile(Box<Self>),
    /// Nothing in it looks like a time.
    #[error("no time was found: give one order a line, such as 18:04 18:21")]
    NoTimes,
    /// A line cannot be read without a guess.
    #[error("line {0}: {1}")]
    Line(usize, &'static str),
    /// Several columns could be meant.
    #[error("the columns {0:?} and {1:?} could both be meant: remove one of them")]
    TwoColumns(String, String),
    /// A column has times, and its heading does not say of what.
    #[error("it is not clear what the times in the column {0:?} are: head the columns Pickup and Delivery")]
    UnknownColumn(String),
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

/// Reads times as they are typed or pasted, and as a CSV file or a workbook has them. They are on the
/// clock of `zone`. A time that both have counts once.
///
/// # Errors
/// If no time lies in the shift, or something could be read in two ways.
pub fn read(typed: &str, file: &[u8], shift: Span, zone: &TimeZone) -> Result<Times, TimesError> {
    if typed.len().max(file.len()) > MAX_BYTES {
        return Err(TimesError::TooLarge);
    }
    let calendar = Calendar { shift, zone };
    let mut times = calendar.read(typed)?;
    let in_file = |error| if typed.trim().is_empty() { error } else { TimesError::InFile(Box::new(error)) };
    for table in workbook::tables(file)? {
        let Times { mut kept, left_out } = calendar.read(&table).map_err(in_file)?;
        for known in &times.kept {
            kept.iter().position(|time| time == known).map(|twin| kept.remove(twin));
        }
        times.kept.extend(kept);
        times.left_out += left_out;
    }
    times.kept.sort_by_key(|time| (time.minute, time.label as usize));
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

/// The times as lines that [`read`] gives back unchanged.
pub fn write(times: &[PlatformTime], shift: Span, zone: &TimeZone) -> String {
    let offset = |time: Time| zone.to_offset(time.into());
    let is_plain = shift.seconds() < 20.0 * 3600.0
        && offset(shift.start.plus_s(-7200.0)) == offset(shift.end.plus_s(7200.0));
    let line = |time: &PlatformTime| {
        let event = if time.label == Label::Restaurant { "Picked up" } else { "Delivered" };
        let (local, seconds) = (zone.to_datetime(time.minute.into()), offset(time.minute).seconds());
        let (sign, minutes) = (if seconds < 0 { '-' } else { '+' }, seconds.abs() / 60);
        if is_plain {
            format!("{event} {}\n", local.strftime("%H:%M"))
        } else {
            format!(
                "{event} {}{sign}{:02}:{:02}\n",
                local.strftime("%Y-%m-%dT%H:%M"),
                minutes / 60,
                minutes % 60
            )
        }
    };
    times.iter().map(line).collect()
}

struct Calendar<'a> {
    shift: Span,
    zone: &'a TimeZone,
}

impl Calendar<'_> {
    fn read(&self, text: &str) -> Result<Times, TimesError> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let rows = table::read(&text).unwrap_or_else(|| lines::read(&text))?;
        match [true, false].map(|day_first| self.place(&rows, day_first)) {
            [Ok(one), Ok(other)] if one == other || other.kept.is_empty() => Ok(one),
            [Ok(one), Ok(other)] if one.kept.is_empty() => Ok(other),
            [Ok(_), Ok(_)] => Err(TimesError::DayOrMonth),
            [one, other] => one.or_else(|error| other.map_err(|_| error)),
        }
    }

    fn place(&self, rows: &[Row], day_first: bool) -> Result<Times, TimesError> {
        let mut times = Times { kept: Vec::new(), left_out: 0 };
        // The latest time that lay in the shift, with the date that it was written under.
        let mut latest = None;
        for row in rows {
            let mut picked_up = None;
            for &(label, date, written) in &row.times {
                let problem = |problem| TimesError::Line(row.line, problem);
                let after = latest.filter(|&(under, _)| under == date).map(|(_, time)| time);
                let time = self.instant(date, day_first, written, after).map_err(problem)?;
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
                    latest = Some((date, minute));
                    times.kept.push(PlatformTime { minute, label });
                } else {
                    times.left_out += 1;
                }
            }
        }
        Ok(times)
    }

    /// Of the instants at which the clock showed this, the nearest to the shift. `after` is the time
    /// that came last under the same date.
    fn instant(
        &self,
        date: Option<WrittenDate>,
        day_first: bool,
        WrittenTime { clock, offset, .. }: WrittenTime,
        after: Option<Time>,
    ) -> Result<Time, &'static str> {
        let first_day = self.zone.to_datetime(self.shift.start.into()).date();
        let days: Vec<Date> = match date {
            Some(date) => {
                let date = date.read(day_first, first_day).ok_or("there is no such date")?;
                // An evening's orders go on under its date after midnight.
                let goes_on = |next: &Date| {
                    let pause_s = |after: Time| {
                        next.to_datetime(clock)
                            .duration_since(self.zone.to_datetime(after.into()))
                            .as_secs_f64()
                    };
                    after.is_some_and(|after| pause_s(after) <= LONGEST_PAUSE_S)
                };
                [date].into_iter().chain(date.tomorrow().ok().filter(goes_on)).collect()
            }
            None => first_day.saturating_sub(1.day()).series(1.day()).take(5).collect(),
        };
        let zone = offset.map_or_else(|| self.zone.clone(), TimeZone::fixed);
        let readings = days.iter().flat_map(|day| {
            let readings = zone.to_ambiguous_timestamp(day.to_datetime(clock));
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
