//! Takes the points of a file that is no table, whatever its syntax, into a recording.

use doorstep_core::{Label, Press};
use doorstep_text::plain_digits;

use crate::bundle::Member;
use crate::clock::Clock;
use crate::error::{ImportError, Problem, SourceProblem};
use crate::note::{Skip, Tally};
use crate::number::number_in;
use crate::track::{Coordinates, Track};
use crate::{Imported, limits};
use doorstep_text::means_absent;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Kind {
    /// A position that the receiver gave.
    #[default]
    Fix,
    /// A mark that a person set, which counts only for its label.
    Waypoint,
    /// Part of a planned route, whose times, if any, are estimates.
    Planned,
}

/// The texts of one point. An absent one is empty.
#[derive(Default)]
pub(super) struct Point {
    pub(super) kind: Kind,
    pub(super) line: u64,
    pub(super) lat: String,
    pub(super) lon: String,
    pub(super) time: String,
    pub(super) accuracy: String,
    pub(super) speed: String,
    /// What its name or description says.
    pub(super) label: Option<Label>,
}

pub(super) struct Points<'a> {
    pub(super) imported: &'a mut Imported,
    pub(super) member: &'a Member,
    pub(super) skipped: Tally,
    clock: Clock<'a>,
    track: Track,
    count: u64,
}

impl<'a> Points<'a> {
    pub(super) fn new(member: &'a Member, clock: Clock<'a>, imported: &'a mut Imported) -> Self {
        Self { imported, member, skipped: Tally::default(), clock, track: Track::default(), count: 0 }
    }

    pub(super) fn error(&self, line: u64, problem: impl Into<Problem>) -> ImportError {
        ImportError::at(&self.member.path, line, problem)
    }

    pub(super) fn add(&mut self, mut point: Point) -> Result<(), ImportError> {
        self.count += 1;
        if self.count > limits::POINTS {
            return Err(ImportError::in_file(&self.member.path, SourceProblem::TooManyPoints));
        }
        for text in [&mut point.lat, &mut point.lon, &mut point.time, &mut point.accuracy, &mut point.speed] {
            if !text.is_ascii() {
                *text = plain_digits(text);
            }
        }
        self.take(&point).map_err(|problem| self.error(point.line, problem))
    }

    fn take(&mut self, point: &Point) -> Result<(), Problem> {
        if point.kind == Kind::Waypoint && point.label.is_none() {
            self.skipped.skip(Skip::NoLabel, point.line);
            return Ok(());
        }
        if means_absent(&point.time) {
            self.skipped.skip(Skip::NoTime, point.line);
            return Ok(());
        }
        if point.kind == Kind::Planned {
            return Ok(());
        }
        let time = self.clock.read(&point.time, point.line)?;
        if let Some(label) = point.label {
            self.imported.recording.push_press(Press { time, label });
        }
        if point.kind == Kind::Fix {
            let Some(at) = Coordinates::parse(&point.lat, &point.lon)? else {
                self.skipped.skip(Skip::NoValue, point.line);
                return Ok(());
            };
            let reading = |text, name| number_in(text, name).map(|number| number.map(|number| number.value));
            let fix = self.track.fix(point.line, time, at)?;
            let fix = fix.with_accuracy_m(reading(&point.accuracy, "accuracy")?);
            self.imported.recording.push_fix(fix.with_speed_mps(reading(&point.speed, "speed")?));
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<(), ImportError> {
        let Self { imported, member, skipped, clock, track, .. } = self;
        let shown_zone = clock.finish(&member.path)?;
        imported.zone = imported.zone.take().or(shown_zone);
        imported.notes.extend(track.finish(&imported.recording, &skipped, &member.path)?);
        imported.notes.extend(skipped.into_notes(&member.name));
        Ok(())
    }
}
