//! The pickup and delivery times that a platform's app shows: reading them, and labelling a shift by them.

mod error;
mod events;
mod fit;
mod labelling;
mod line_up;
mod lines;
mod orders;
mod rows;
mod table;
mod visits;

use doorstep_core::{Label, Span, Time};
use doorstep_labels::PlatformTime;
use doorstep_text::dates::{WrittenDate, WrittenTime};
use doorstep_text::workbook::{self};
use doorstep_words::{Text, text};
pub use error::{LineProblem, TimesError};
pub use fit::{CONVINCING, Evidence, Fit};
use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::TimeZone;
pub use labelling::label_by_times;
pub use line_up::{clock_offset_h, line_up};
pub use orders::times_of;
pub use visits::is_borrowed_end;

use self::rows::Row;

/// Years of orders take less.
pub const MAX_BYTES: usize = 2_000_000;
/// A time farther than this outside the shift belongs to another one.
const MARGIN_S: f64 = 1800.0;
const LONGEST_PAUSE_S: f64 = 3.0 * 3600.0;
const LONGEST_ORDER_S: f64 = 4.0 * 3600.0;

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
            Err(TimesError::Elsewhere { count, start, end })
        }
    }
}

/// The times that were typed, as lines that [`read`] gives back unchanged, in any language.
pub fn write(times: &[PlatformTime], shift: Span, zone: &TimeZone) -> Text {
    let offset = |time: Time| zone.to_offset(time.into());
    let is_plain = shift.seconds() < 20.0 * 3600.0
        && offset(shift.start.plus_s(-7200.0)) == offset(shift.end.plus_s(7200.0));
    let line = |time: &PlatformTime| {
        let (local, seconds) = (zone.to_datetime(time.minute.into()), offset(time.minute).seconds());
        let (sign, minutes) = (if seconds < 0 { '-' } else { '+' }, seconds.abs() / 60);
        let written = if is_plain {
            local.strftime("%H:%M").to_string()
        } else {
            format!("{}{sign}{:02}:{:02}", local.strftime("%Y-%m-%dT%H:%M"), minutes / 60, minutes % 60)
        };
        if time.label == Label::Restaurant {
            text!(times_picked_up, time = written)
        } else {
            text!(times_delivered, time = written)
        }
    };
    Text::joined(times.iter().filter(|time| time.recorded.is_none()).map(line).chain(["".into()]), "\n")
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
                            return Err(problem(LineProblem::HoursApart));
                        }
                        ..0.0 => return Err(problem(LineProblem::Backwards)),
                        _ => {}
                    }
                }
                picked_up = (label == Label::Restaurant).then_some(minute);
                if is_inside {
                    latest = Some((date, minute));
                    times.kept.push(PlatformTime::typed(minute, label));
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
    ) -> Result<Time, LineProblem> {
        let first_day = self.zone.to_datetime(self.shift.start.into()).date();
        let days: Vec<Date> = match date {
            Some(date) => {
                let date = date.read(day_first, first_day).ok_or(LineProblem::NoSuchDate)?;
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
            return Err(LineProblem::RepeatedHour);
        }
        let nearest = times.into_iter().min_by(|&a, &b| self.distance_s(a).total_cmp(&self.distance_s(b)));
        nearest.ok_or(LineProblem::NoSuchDate)
    }

    fn distance_s(&self, time: Time) -> f64 {
        self.shift.start.seconds_since(time).max(time.seconds_since(self.shift.end)).max(0.0)
    }
}
