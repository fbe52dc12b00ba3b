//! How well the visits are found, whatever their labels.

use doorstep_core::{Label, Span};
use doorstep_labels::same_stop;
use serde::Serialize;

use crate::LabelledShift;

fn mostly_inside(span: Span, others: &[Span]) -> bool {
    others.iter().map(|other| other.overlap_s(span)).sum::<f64>() > span.seconds() / 2.0
}

/// Counts over some shifts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Detection {
    /// How many stops were detected, rightly or not.
    pub stops: usize,
    /// True stops that are no visit.
    pub other_true_stops: usize,
    /// Visits that match a stop.
    pub found: usize,
    /// Visits that match none.
    pub missed: usize,
    /// Stops that match no visit, and lie mostly outside the other true stops.
    pub invented: usize,
    /// Visits that hold most of two or more stops.
    pub split: usize,
    /// Stops that hold most of two or more visits.
    pub merged: usize,
    /// The sum of the errors at both edges of the visits that were found.
    pub edge_errors_s: f64,
}

impl Detection {
    pub(super) fn of_shifts<'a>(found: impl Iterator<Item = (&'a LabelledShift<'a>, Vec<Span>)>) -> Self {
        let mut counts = Self::default();
        for (shift, stops) in found {
            let others = shift.labels.stops.iter().filter(|stop| stop.label == Label::Other);
            let others: Vec<_> = others.map(|stop| stop.span).collect();
            counts.add(&stops, &shift.visits().map(|visit| visit.span).collect::<Vec<_>>(), &others);
        }
        counts
    }

    /// Adds one recording. Finding one of `others` is no error.
    pub fn add(&mut self, stops: &[Span], visits: &[Span], others: &[Span]) {
        let holds_several = |outer: Span, inner: &[Span]| {
            usize::from(inner.iter().filter(|&&span| mostly_inside(span, &[outer])).count() > 1)
        };
        self.stops += stops.len();
        self.other_true_stops += others.len();
        for &visit in visits {
            if let Some(stop) = stops.iter().find(|&&stop| same_stop(stop, visit)) {
                self.found += 1;
                self.edge_errors_s +=
                    stop.start.seconds_since(visit.start).abs() + stop.end.seconds_since(visit.end).abs();
            } else {
                self.missed += 1;
            }
            self.split += holds_several(visit, stops);
        }
        for &stop in stops {
            let is_real = visits.iter().any(|&visit| same_stop(stop, visit)) || mostly_inside(stop, others);
            self.invented += usize::from(!is_real);
            self.merged += holds_several(stop, visits);
        }
    }

    /// The harmonic mean of precision and recall.
    pub fn f1(&self) -> f64 {
        2.0 * self.found as f64 / (2 * self.found + self.missed + self.invented).max(1) as f64
    }

    /// The share of the visits that were split.
    pub fn split_share(&self) -> f64 {
        self.split as f64 / (self.found + self.missed).max(1) as f64
    }

    /// The mean error of an edge.
    pub fn edge_error_s(&self) -> f64 {
        self.edge_errors_s / (2 * self.found).max(1) as f64
    }

    /// Detected stops for each true one.
    pub fn stops_per_true_stop(&self) -> f64 {
        self.stops as f64 / (self.found + self.missed + self.other_true_stops).max(1) as f64
    }
}
