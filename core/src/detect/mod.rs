//! Finds the stops of a track, in four steps.
//!
//! The steps are those of the thesis that `docs/method.md` names.
//!
//! ```
//! # mod example { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/examples/ride.rs")); }
//! # use example::*;
//! # let (recording, model) = (ride_with_a_wait(), bundled_model());
//! use doorstep_core::detect::{Settings, find_stops};
//! let track = doorstep_core::track::Track::new(&recording).unwrap();
//! let legs = doorstep_core::gait::classify(&track, model.gait());
//! let stops = find_stops(&track, &legs, &Settings::default());
//! assert!(stops.len() == 1 && (stops[0].seconds() - 300.0).abs() < 15.0);
//! ```

mod appendages;
mod cluster;
mod hull;
mod parking;
mod piece;
pub mod radius;
mod sparse;
mod trim;

use self::piece::Piece;
use crate::gait::{self, Gait, Leg};
use crate::time::Span;
use crate::track::Track;

/// Shorter than any hand-over, and long enough to tell from slowing down.
const MIN_STOP_S: f64 = 10.0;
/// Few cyclists are faster than this.
const MOTOR_MPS: f32 = 6.5;

/// How far detection goes. Stopping early shows what each step adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    /// The position stays within a diameter for a minimum time.
    Radius,
    /// Excursions that return are absorbed.
    Appendages,
    /// Edges are set where riding ends and starts.
    Trim,
    /// Neighbours without riding between them are joined.
    Cluster,
}

/// The detector's settings. The analysis always uses the default.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    /// The radius step's diameter: a pavement, a doorway and the receiver's drift.
    pub diameter_m: f32,
    /// The radius step's minimum time, just under that of the quickest hand-over.
    pub min_stay_s: f32,
    /// The last step to run.
    pub last_step: Step,
}

impl Default for Settings {
    fn default() -> Self {
        Self { diameter_m: 30.0, min_stay_s: 15.0, last_step: Step::Cluster }
    }
}

/// A run of points, by the indices of its first and its last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stay {
    /// The index of the first point.
    pub first: usize,
    /// The index of the last point.
    pub last: usize,
}

/// The distinct places where the courier stood, in time order. None spans a gap.
pub fn find_stops(track: &Track, legs: &[Leg], settings: &Settings) -> Vec<Span> {
    let mut stops = Vec::new();
    let cruise_mps = sparse::cruise_mps(track, legs).filter(|_| settings.last_step >= Step::Cluster);
    let has_a_motor = legs.iter().any(|leg| leg.gait == Gait::Riding && leg.metres > MOTOR_MPS * leg.seconds);
    for range in &track.pieces {
        let piece = Piece { track, legs: gait::between(legs, range.start, range.end - 1), has_a_motor };
        let mut stays = radius::stays_and_silences(track, range.clone(), settings);
        if settings.last_step >= Step::Appendages {
            stays = appendages::absorb(&stays, &piece);
        }
        if settings.last_step >= Step::Trim {
            stays = trim::to_standstill(&stays, &piece);
        }
        if settings.last_step >= Step::Cluster {
            stays = cluster::join_neighbours(stays, &piece);
        }
        match cruise_mps {
            Some(cruise_mps) => stops.extend(sparse::widened(&stays, piece.legs, track, cruise_mps)),
            None => stops.extend(stays.iter().map(|stay| track.span_between(stay.first, stay.last))),
        }
    }
    stops.retain(|stop| stop.seconds() >= MIN_STOP_S);
    stops
}

impl Stay {
    /// From the start of some legs to their end. There is at least one.
    fn over(legs: &[Leg]) -> Self {
        Self { first: legs[0].first(), last: legs[legs.len() - 1].last() }
    }

    /// From the end of this stay to the start of a later one.
    fn until(self, later: Self) -> Self {
        Self { first: self.last, last: later.first.max(self.last) }
    }
}
