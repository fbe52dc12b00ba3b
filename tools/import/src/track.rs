//! Collects the fixes of one file, and refuses them if they lost their precision on the way.

use std::path::Path;

use doorstep_core::{Fix, LatLon, Recording, Time};

use crate::error::{ImportError, PlaceProblem, Problem, TableProblem, TimeProblem};
use crate::note::{Note, Skip, Tally};
use crate::number::number_in;
use doorstep_text::Number;

/// With fewer fixes, round numbers may be chance, and get only a note.
const MIN_FIXES_TO_JUDGE: usize = 10;
/// Three decimals are a grid of 111 m, which is larger than a stop.
const MAX_USELESS_DECIMALS: i32 = 3;
/// Five decimals are a grid of about a metre, finer than any phone's receiver.
const FULL_DECIMALS: i32 = 5;
/// A spreadsheet's day numbers for the years 1982 to 2119, when read as seconds.
const DAY_NUMBERS_MS: std::ops::Range<i64> = 30_000_000..80_000_000;
/// 1990 to 2200. No phone logged positions earlier.
const PLAUSIBLE_MS: std::ops::Range<i64> = 631_152_000_000..7_258_118_400_000;

/// Latitude and longitude as they were written.
#[derive(Clone, Copy)]
pub(crate) struct Coordinates(pub(crate) [Number; 2]);

impl Coordinates {
    /// `None` if either is absent.
    #[inline]
    pub(crate) fn parse(lat: &str, lon: &str) -> Result<Option<Self>, TableProblem> {
        match (number_in(lat, "lat")?, number_in(lon, "lon")?) {
            (Some(lat), _) if lat.grouped => Err(TableProblem::Thousands("lat")),
            (_, Some(lon)) if lon.grouped => Err(TableProblem::Thousands("lon")),
            (lat, lon) => Ok(lat.zip(lon).map(|pair| Self(pair.into()))),
        }
    }

    /// Whether the coordinate on `axis` has lost digits that matter, going by the fix before it.
    pub(crate) fn is_shortened(self, axis: usize, before: Self) -> bool {
        self.0[axis].decimals < before.0[axis].decimals.min(FULL_DECIMALS)
    }
}

/// Remembers how precisely the coordinates of a file were written.
#[derive(Default)]
pub(crate) struct Track {
    first: Option<(u64, Coordinates)>,
    most_decimals: [i32; 2],
    varies: [bool; 2],
}

impl Track {
    /// The fix on `line`.
    #[inline]
    pub(crate) fn fix(&mut self, line: u64, time: Time, at: Coordinates) -> Result<Fix, PlaceProblem> {
        let place = LatLon::new(at.0[0].value, at.0[1].value);
        if !place.is_on_earth() {
            return Err(PlaceProblem::OutOfRange);
        }
        let fix = Fix::new(time, place);
        if fix.place().is_some() {
            let (_, first) = self.first.get_or_insert((line, at));
            for (axis, number) in at.0.iter().enumerate() {
                self.most_decimals[axis] = self.most_decimals[axis].max(number.decimals);
                self.varies[axis] |= number.value.to_bits() != first.0[axis].value.to_bits();
            }
        }
        Ok(fix)
    }

    /// Judges the file as a whole.
    pub(crate) fn finish(
        self,
        recording: &Recording,
        skipped: &Tally,
        file: &Path,
    ) -> Result<Vec<Note>, ImportError> {
        let fixes = recording.fixes();
        let refuse = |problem: Problem| ImportError {
            line: self.first.map(|(line, _)| line),
            ..ImportError::in_file(file, problem)
        };
        if fixes.is_empty() {
            let lacks_times = skipped.has(Skip::NoTime) && !skipped.has(Skip::NoValue);
            return Err(refuse(if lacks_times {
                TimeProblem::Missing.into()
            } else {
                PlaceProblem::Missing.into()
            }));
        }
        let mut notes = Vec::from_iter(judge_times(fixes).map_err(|problem| refuse(problem.into()))?);
        if self.first.is_some() {
            let is_certain = fixes.len() >= MIN_FIXES_TO_JUDGE;
            if is_certain && self.is_rounded() {
                return Err(refuse(PlaceProblem::Rounded.into()));
            }
            let mut degrees_e7 = fixes.iter().filter_map(Fix::place).flat_map(LatLon::to_e7);
            if self.is_rounded() || degrees_e7.all(|e7| e7 % 1000 == 0) {
                notes.push(Note::CoarsePlaces);
            }
        }
        Ok(notes)
    }

    /// A coordinate that never changes may be short by chance, but hardly both down to one decimal.
    fn is_rounded(&self) -> bool {
        (0..2).any(|axis| self.varies[axis] && self.most_decimals[axis] <= MAX_USELESS_DECIMALS)
            || self.most_decimals.iter().all(|&decimals| decimals <= 1)
    }
}

/// Goes by the bulk of the times, since a few wild ones are the analysis's to drop.
fn judge_times(fixes: &[Fix]) -> Result<Option<Note>, TimeProblem> {
    let times_ms = || fixes.iter().map(|fix| fix.time().unix_ms());
    let mostly = |count: usize| count * 2 > fixes.len();
    if mostly(times_ms().filter(|ms| *ms >= PLAUSIBLE_MS.end).count()) {
        return Err(TimeProblem::Unreadable);
    }
    let steps = || fixes.windows(2).map(|pair| pair[1].time().seconds_since(pair[0].time()).abs());
    // An hour is 0.04 of a day, and no phone gives fixes 0.04 s apart.
    if times_ms().any(|ms| DAY_NUMBERS_MS.contains(&ms)) && mostly(steps().filter(|&s| s < 0.04).count() + 1)
    {
        return Err(TimeProblem::DayNumbers);
    }
    if times_ms().all(|ms| ms % 10_000 == 0) {
        let clash = |pair: &&[Fix]| pair[0].time() == pair[1].time() && pair[0].place() != pair[1].place();
        if fixes.windows(2).filter(clash).count() >= (fixes.len() / 10).max(3) {
            return Err(TimeProblem::Rounded);
        }
    }
    Ok(mostly(times_ms().filter(|ms| *ms < PLAUSIBLE_MS.start).count()).then_some(Note::RelativeTimes))
}
