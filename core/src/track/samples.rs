//! A recording's samples in time order, with what holds for all of them.

use std::borrow::Cow;

use super::{Gap, MAX_HOURS, RecordingError, SpeedRatio, Track, distance_filter_m, middle, order};
use crate::motion::MotionSecond;
use crate::place::Projection;
use crate::recording::{Fix, Recording};
use crate::report::FixCounts;
use crate::time::{Span, Time};

/// The plane lies amid so many of the first fixes, so that it stays where it is while a shift goes on.
const PLANE_FIXES: usize = 1024;

/// What a [`Track`] is made from. It is much quicker to make, and holds no copy of the fixes.
#[derive(Clone, Debug)]
pub struct Samples<'a> {
    /// The shift: from the first fix to the last, unless the recording says otherwise.
    pub span: Span,
    /// The plane of every track that is made of them.
    pub projection: Projection,
    /// But for those used and those that jumped, which only a track can tell.
    pub(crate) counts: FixCounts,
    pub(crate) fixes: Vec<&'a Fix>,
    pub(crate) motion: Cow<'a, [MotionSecond]>,
    pub(super) outages: &'a [Gap],
    pub(super) has_false_speeds: bool,
    pub(super) filter_m: Option<f32>,
}

impl<'a> Samples<'a> {
    /// Puts a recording in order.
    ///
    /// # Errors
    /// If it is empty or too long.
    pub fn new(recording: &'a Recording) -> Result<Self, RecordingError> {
        let motion = order::motion(recording);
        let (fixes, counts) = order::timely_fixes(recording, &motion);
        let of_fixes = fixes.first().zip(fixes.last()).map(|(first, last)| Span::new(first.time, last.time));
        let span = shift_span(of_fixes, recording.span()).ok_or(RecordingError::NoFixes)?;
        if span.seconds() > MAX_HOURS * 3600.0 {
            return Err(RecordingError::TooLong { hours: span.seconds() / 3600.0 });
        }
        Ok(Self {
            projection: Projection::around(middle(&fixes[..fixes.len().min(PLANE_FIXES)])),
            has_false_speeds: SpeedRatio::of(&fixes).is_some_and(SpeedRatio::is_contradiction),
            filter_m: distance_filter_m(&fixes),
            outages: recording.outages(),
            span,
            counts,
            fixes,
            motion,
        })
    }

    /// The whole shift's track.
    pub fn track(&self) -> Track<'_> {
        Track::of(self, 0..self.fixes.len(), self.span)
    }
}

/// A shift runs from Start to Finish. A few seconds' wait for a fix is not worth calling unknown.
fn shift_span(of_fixes: Option<Span>, declared: Option<Span>) -> Option<Span> {
    const GRACE_S: f64 = 10.0;
    let Some((of_fixes, declared)) = of_fixes.zip(declared) else {
        return of_fixes.or(declared.filter(|span| span.start <= span.end));
    };
    let end = |fix: Time, button: Time| if fix.seconds_since(button).abs() > GRACE_S { button } else { fix };
    Some(Span::new(end(of_fixes.start, declared.start), end(of_fixes.end, declared.end)))
}
