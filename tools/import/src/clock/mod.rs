//! Turns the times of one file into instants.

mod date;
mod local;

use std::path::Path;

use date::Dates;
use doorstep_core::Time;
use jiff::civil::DateTime;
use jiff::tz::{Offset, TimeZone};
use local::LocalTimes;

use crate::error::{ImportError, TableProblem, TimeProblem};
use crate::table::{Column, units};
use doorstep_text::Number;

const EPOCH: DateTime = DateTime::constant(1970, 1, 1, 0, 0, 0, 0);
/// Some writers drop zeros, as in `16:00` and `1.7803296E9`, but never on this many rows running.
const MAX_COARSE_IN_A_ROW: u64 = 12;

/// From `elapsed_s` on, a phyphox experiment ran without a pause from `start`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Anchor {
    pub(crate) elapsed_s: f64,
    pub(crate) start: Time,
}

/// Reads the times of one file, in the order of its rows.
pub(crate) struct Clock<'a> {
    /// In order. With none, numbers count from 1970.
    anchors: &'a [Anchor],
    /// The unit of numbers, where the header gives one that is not seconds.
    unit_s: Option<f64>,
    dates: Dates,
    local: Option<LocalTimes>,
    shown_zone: Option<TimeZone>,
    has_fine_time: bool,
    /// The first line and the length of the latest run of times that lack seconds.
    coarse_run: Option<(u64, u64)>,
}

impl<'a> Clock<'a> {
    pub(crate) fn new(zone: Option<&TimeZone>, anchors: &'a [Anchor]) -> Self {
        Self {
            anchors,
            unit_s: None,
            dates: Dates::default(),
            local: zone.cloned().map(LocalTimes::new),
            shown_zone: None,
            has_fine_time: false,
            coarse_run: None,
        }
    }

    /// Follows a heading such as `time (ms)` or `time (UTC)`.
    pub(crate) fn follow(&mut self, column: &Column) -> Result<(), TableProblem> {
        self.unit_s = Some(column.scale(units::SECONDS)?).filter(|&unit_s| unit_s < 1.0);
        if matches!(column.unit.as_str(), "utc" | "gmt") {
            self.local = Some(LocalTimes::new(TimeZone::UTC));
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn read(&mut self, cell: &str, line: u64) -> Result<Time, TimeProblem> {
        let number = if cell.as_bytes().get(4) == Some(&b'-') { None } else { Number::parse(cell) };
        let (time, is_coarse) = match number {
            Some(number) => self.count(cell, number),
            None => self.date(cell, line)?,
        };
        if is_coarse {
            self.coarse_run.get_or_insert((line, 0)).1 += 1;
        } else {
            self.has_fine_time = true;
            self.coarse_run.take_if(|(_, length)| *length < MAX_COARSE_IN_A_ROW);
        }
        Ok(time)
    }

    /// The instant that a number stands for, and whether its last digit is more than a second.
    #[inline]
    fn count(&self, cell: &str, number: Number) -> (Time, bool) {
        // Present-day Unix times in these units lie a thousandfold apart, so the size tells the unit.
        let unit_s = self.unit_s.unwrap_or(match number.value {
            9e11..9e12 => 1e-3,
            9e14..9e15 => 1e-6,
            9e17..9e18 => 1e-9,
            _ => 1.0,
        });
        let seconds = number.value * unit_s;
        let is_coarse = number.decimals < 0 && 10_f64.powi(-number.decimals) * unit_s > 1.5;
        let started = self.anchors.partition_point(|anchor| anchor.elapsed_s <= seconds);
        let time = if let Some(anchor) = self.anchors.get(started.saturating_sub(1)) {
            anchor.start.plus_s(seconds - anchor.elapsed_s)
        } else if let Some(Ok(ns)) = (unit_s < 1e-8).then(|| cell.parse::<i64>()) {
            // Nanoseconds have more digits than a float keeps.
            Time::from_unix_ms(ns.saturating_add(500_000).div_euclid(1_000_000))
        } else {
            Time::from_unix_s(seconds)
        };
        (time, is_coarse)
    }

    fn date(&mut self, cell: &str, line: u64) -> Result<(Time, bool), TimeProblem> {
        let written = self.dates.parse(cell)?;
        let offset = match (written.offset, &written.zone, &mut self.local) {
            (Some(offset), ..) => offset,
            (None, Some(zone), _) => {
                let mut local = LocalTimes::new(zone.clone());
                let offset = local.offset(written.civil, line)?;
                local.unsettled_line().map_or(Ok(offset), |_| Err(TimeProblem::RepeatedHour))?
            }
            (None, None, Some(local)) => local.offset(written.civil, line)?,
            (None, None, None) => return Err(TimeProblem::NoZone),
        };
        if self.shown_zone.is_none() {
            // Apps write UTC wherever they are, so it says nothing of the place.
            let offset = written.offset.filter(|&offset| offset != Offset::UTC);
            self.shown_zone = written.zone.or_else(|| offset.map(TimeZone::fixed));
        }
        // A `Timestamp` would refuse the last day of 9999, which is only one more wild time.
        let since = written.civil.duration_since(EPOCH);
        let ms = (since.as_secs() - i64::from(offset.seconds())) * 1000
            + i64::from(since.subsec_nanos() + 500_000).div_euclid(1_000_000);
        Ok((Time::from_unix_ms(ms), !written.has_seconds))
    }

    /// Judges the times as a whole, and gives the zone of the first that showed one.
    pub(crate) fn finish(self, file: &Path) -> Result<Option<TimeZone>, ImportError> {
        if let Some((line, length)) = self.coarse_run
            && (length >= MAX_COARSE_IN_A_ROW || !self.has_fine_time)
        {
            return Err(ImportError::at(file, line, TimeProblem::Rounded));
        }
        if let Some(line) = self.local.and_then(|local| local.unsettled_line()) {
            return Err(ImportError::at(file, line, TimeProblem::RepeatedHour));
        }
        Ok(self.shown_zone)
    }
}

/// The zone that one written time shows, if it can be read and shows any.
pub(crate) fn zone_in(cell: &str) -> Option<TimeZone> {
    let mut clock = Clock::new(None, &[]);
    clock.read(cell, 0).ok()?;
    clock.shown_zone
}
