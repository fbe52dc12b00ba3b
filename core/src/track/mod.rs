//! The first stage: from fixes as they were pushed to a clean, smooth track with its gaps marked.
//!
//! The smoother is that of Rauch, Tung and Striebel (AIAA Journal 3, 1965).
//!
//! ```
//! # mod example { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/examples/ride.rs")); }
//! # use example::*;
//! # let (recording, model) = (ride_with_a_wait(), bundled_model());
//! // A ride through Brussels, with a wait of five minutes and a fix each second.
//! let track = doorstep_core::track::Track::new(&recording).unwrap();
//! assert_eq!((track.counts.used, track.interval_s), (540, 1.0));
//! assert!(track.gaps.is_empty());
//! ```

mod gaps;
mod jumps;
mod logger;
mod order;
mod scatter;
mod smooth;

use std::borrow::Cow;
use std::ops::Range;

pub use logger::{SpeedRatio, distance_filter_m};

pub use crate::gap::Gap;
use crate::motion::{self, MotionSecond};
use crate::place::{LatLon, Metres, Projection};
use crate::recording::{Fix, Reading, Recording};
use crate::report::FixCounts;
use crate::time::{Span, Time};

/// The longest recording that is analysed.
pub const MAX_HOURS: f64 = 72.0;
/// A fix less accurate than this comes from a cell tower, or from a phone with precise location
/// off. It cannot tell one street from the next.
const COARSE_M: f32 = 300.0;

/// Why a recording cannot be analysed.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum RecordingError {
    /// There is nothing to analyse.
    #[error("the recording has no fix with a position")]
    NoFixes,
    /// It is longer than any shift.
    #[error("the recording spans {hours:.1} hours, and the limit is {MAX_HOURS}: split it into shifts")]
    TooLong {
        /// From the first fix to the last.
        hours: f64,
    },
}

/// A fix that passed every check.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    /// Milliseconds since the start of the track.
    pub ms: u32,
    /// Where the receiver put it.
    pub raw: Metres,
    /// Where it lies after smoothing.
    pub at: Metres,
    accuracy_m: Reading<10>,
    speed_mps: Reading<100>,
}

impl Point {
    /// The reported accuracy, or the scatter of the fixes around it if that is plainly worse.
    pub fn accuracy_m(&self) -> Option<f32> {
        self.accuracy_m.get()
    }

    /// The reported speed, unless the positions contradict the logger's speeds.
    pub fn speed_mps(&self) -> Option<f32> {
        self.speed_mps.get()
    }

    /// The time since an earlier point.
    pub fn seconds_since(&self, earlier: &Self) -> f32 {
        self.ms.saturating_sub(earlier.ms) as f32 * 0.001
    }
}

/// A recording, ready for the later stages.
#[derive(Clone, Debug)]
pub struct Track<'a> {
    /// The shift: from the first fix to the last, unless the recording says otherwise.
    pub span: Span,
    /// Turns the points' metres back into degrees.
    pub projection: Projection,
    /// In time order, no two at one time.
    pub points: Vec<Point>,
    /// The runs of points between the gaps.
    pub pieces: Vec<Range<usize>>,
    /// The spans without usable fixes.
    pub gaps: Vec<Gap>,
    /// The usual time from one fix to the next.
    pub interval_s: f32,
    /// The accuracy of the better fixes, which is what this phone reports under open sky.
    pub good_accuracy_m: Option<f32>,
    /// The distance after which the logger writes, if it goes by distance and not by time.
    pub filter_m: Option<f32>,
    /// What became of the fixes.
    pub counts: FixCounts,
    motion: Cow<'a, [MotionSecond]>,
}

impl<'a> Track<'a> {
    /// Cleans and smooths a recording.
    ///
    /// # Errors
    /// If it is empty or too long.
    pub fn new(recording: &'a Recording) -> Result<Self, RecordingError> {
        let mut counts = FixCounts::default();
        let motion = order::motion(recording.motion());
        let fixes = order::timely_fixes(recording, &motion, &mut counts);
        let of_fixes = fixes.first().zip(fixes.last()).map(|(first, last)| Span::new(first.time, last.time));
        let span = shift_span(of_fixes, recording.span()).ok_or(RecordingError::NoFixes)?;
        if span.seconds() > MAX_HOURS * 3600.0 {
            return Err(RecordingError::TooLong { hours: span.seconds() / 3600.0 });
        }

        let projection = Projection::around(middle(&fixes));
        let mut points = Vec::with_capacity(fixes.len());
        let mut coarse = Vec::new();
        let has_false_speeds = SpeedRatio::of(&fixes).is_some_and(SpeedRatio::is_contradiction);
        let filter_m = distance_filter_m(&fixes);
        for fix in fixes {
            if fix.accuracy_m().is_some_and(|metres| metres > COARSE_M) {
                coarse.push(fix.time);
            } else if let Some(place) = fix.place() {
                let (raw, ms) = (projection.to_metres(place), fix.time.unix_ms() - span.start.unix_ms());
                let speed_mps = if has_false_speeds { Reading::ABSENT } else { fix.speed_mps };
                points.push(Point { ms: ms as u32, raw, at: raw, accuracy_m: fix.accuracy_m, speed_mps });
            }
        }
        counts.coarse = coarse.len();
        counts.jumped = jumps::remove(&mut points);
        counts.used = points.len();

        let mut track = Self {
            interval_s: quantile(points.windows(2).map(|pair| Some(pair[1].seconds_since(&pair[0]))), 0.5)
                .unwrap_or(1.0),
            good_accuracy_m: quantile(points.iter().map(Point::accuracy_m), 0.25),
            filter_m,
            motion,
            pieces: Vec::new(),
            gaps: Vec::new(),
            span,
            projection,
            points,
            counts,
        };
        (track.pieces, track.gaps) = gaps::split(&track, &coarse, recording.outages());
        for piece in &track.pieces {
            smooth::smooth(&mut track.points[piece.clone()]);
        }
        log::debug!("track: {counts:?}, {} gaps", track.gaps.len());
        Ok(track)
    }

    /// When a point was taken.
    pub fn time(&self, point: &Point) -> Time {
        Time::from_unix_ms(self.span.start.unix_ms() + i64::from(point.ms))
    }

    /// The time from one point to another, by their indices.
    pub fn span_between(&self, first: usize, last: usize) -> Span {
        Span::new(self.time(&self.points[first]), self.time(&self.points[last]))
    }

    /// The indices of the points in `span`, both ends included.
    pub fn during(&self, span: Span) -> Range<usize> {
        let first = self.points.partition_point(|point| self.time(point) < span.start);
        first..self.points.partition_point(|point| self.time(point) <= span.end).max(first)
    }

    /// The motion summaries in `span`, one a second at most.
    pub fn motion_during(&self, span: Span) -> &[MotionSecond] {
        motion::during(&self.motion, span)
    }

    /// A step longer than this is a silence. Inside a piece, both its ends are at one place.
    pub fn silence_s(&self) -> f32 {
        (2.5 * self.interval_s).clamp(60.0, 180.0)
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

/// A place amid the fixes, whatever a few wild ones say.
fn middle(fixes: &[&Fix]) -> LatLon {
    let mut sample: Vec<_> =
        fixes.iter().step_by(fixes.len() / 32 + 1).filter_map(|fix| fix.place()).collect();
    sample.sort_by(|a, b| a.lat.total_cmp(&b.lat));
    sample.get(sample.len() / 2).copied().unwrap_or(LatLon::new(0.0, 0.0))
}

/// A quantile of the values that are present, from an even sample of about a thousand.
fn quantile(values: impl ExactSizeIterator<Item = Option<f32>>, share: f32) -> Option<f32> {
    let stride = values.len() / 1000 + 1;
    let mut sample: Vec<f32> = values.step_by(stride).flatten().collect();
    let rank = (sample.len().checked_sub(1)? as f32 * share) as usize;
    Some(*sample.select_nth_unstable_by(rank, f32::total_cmp).1)
}
