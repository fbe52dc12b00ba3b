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
//! assert_eq!((track.points.len(), track.interval_s), (540, 1.0));
//! assert!(track.gaps.is_empty());
//! ```

mod gaps;
mod jumps;
mod logger;
mod order;
mod samples;
mod scatter;
mod sections;
mod smooth;

use std::borrow::Cow;
use std::ops::Range;

pub use logger::{SpeedRatio, distance_filter_m};
pub use samples::Samples;
pub(crate) use sections::Section;

use crate::columns::ranked;
pub use crate::gap::Gap;
use crate::motion::{self, MotionSecond};
use crate::place::{LatLon, Metres, Projection};
use crate::recording::{Fix, Reading, Recording};
use crate::time::{Span, Time};

/// The longest recording that is analysed.
pub const MAX_HOURS: f64 = 72.0;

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

    /// The mean accuracy and the mean speed of those points that have one, or else NaN.
    #[inline]
    pub(crate) fn means(points: &[Self]) -> [f32; 2] {
        let points = points.iter();
        [
            Reading::mean(points.clone().map(|point| point.accuracy_m)),
            Reading::mean(points.map(|point| point.speed_mps)),
        ]
    }

    /// The time since an earlier point.
    #[inline]
    pub fn seconds_since(&self, earlier: &Self) -> f32 {
        self.ms.wrapping_sub(earlier.ms).cast_signed() as f32 * 0.001
    }
}

/// A recording, ready for the later stages.
#[derive(Clone, Debug)]
pub struct Track<'a> {
    /// The time that it covers.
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
    motion: Cow<'a, [MotionSecond]>,
}

impl<'a> Track<'a> {
    /// Cleans and smooths a recording.
    ///
    /// # Errors
    /// If it is empty or too long.
    pub fn new(recording: &'a Recording) -> Result<Self, RecordingError> {
        let samples = Samples::new(recording)?;
        let Track {
            motion: _,
            span,
            projection,
            points,
            pieces,
            gaps,
            interval_s,
            good_accuracy_m,
            filter_m,
        } = samples.track();
        Ok(Self {
            motion: samples.motion,
            span,
            projection,
            points,
            pieces,
            gaps,
            interval_s,
            good_accuracy_m,
            filter_m,
        })
    }

    /// The track of some of the fixes, which lie in `span`. The phone is judged by those and all before them.
    pub(crate) fn of(samples: &'a Samples, fixes: Range<usize>, span: Span) -> Self {
        let Samples { projection, has_false_speeds, filter_m, .. } = *samples;
        let so_far = &samples.fixes[..fixes.end];
        let (mut points, mut coarse) = (Vec::with_capacity(fixes.len()), Vec::new());
        for fix in &samples.fixes[fixes] {
            if fix.is_coarse() {
                coarse.push(fix.time);
            } else if let Some(place) = fix.place() {
                let (raw, ms) = (projection.to_metres(place), fix.time.unix_ms() - span.start.unix_ms());
                let speed_mps = if has_false_speeds { Reading::ABSENT } else { fix.speed_mps };
                points.push(Point { ms: ms as u32, raw, at: raw, accuracy_m: fix.accuracy_m, speed_mps });
            }
        }
        jumps::remove(&mut points);
        let mut track = Self {
            interval_s: logger::interval_s(so_far).unwrap_or(1.0),
            good_accuracy_m: logger::good_accuracy_m(so_far),
            motion: Cow::Borrowed(motion::during(&samples.motion, span)),
            pieces: Vec::new(),
            gaps: Vec::new(),
            filter_m,
            span,
            projection,
            points,
        };
        (track.pieces, track.gaps) = gaps::split(&track, &coarse, samples.outages);
        for piece in &track.pieces {
            smooth::smooth(&mut track.points[piece.clone()]);
        }
        track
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

/// A place amid the fixes, whatever a few wild ones say.
fn middle(fixes: &[&Fix]) -> LatLon {
    let mut sample: Vec<_> =
        fixes.iter().step_by(fixes.len() / 32 + 1).filter_map(|fix| fix.place()).collect();
    sample.sort_by(|a, b| a.lat.total_cmp(&b.lat));
    sample.get(sample.len() / 2).copied().unwrap_or(LatLon::new(0.0, 0.0))
}

/// A quantile of the values that are present.
fn quantile(values: impl Iterator<Item = Option<f32>>, share: f32) -> Option<f32> {
    let mut present: Vec<f32> = values.flatten().collect();
    let rank = (present.len().checked_sub(1)? as f32 * share) as usize;
    Some(ranked(&mut present, rank))
}
