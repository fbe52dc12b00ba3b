//! Delivery and waiting time from labels alone. This shares no code with the report's timeline, so
//! that a fault there cannot hide by being in the truth as well.

use doorstep_core::{Label, Span};
use doorstep_labels::TrueStop;
use serde::Serialize;

/// A shorter stop in the midst of a shift is a traffic halt.
const TRAFFIC_HALT_S: f64 = 180.0;

#[derive(Clone, Copy)]
#[expect(clippy::struct_field_names, reason = "the ending is the unit")]
pub(super) struct Times {
    pub delivery_s: f64,
    pub at_restaurant_s: f64,
    pub idle_s: f64,
}

/// An order is on board from a restaurant up to the last customer before the next restaurant.
pub(super) fn from_labels(stops: &[TrueStop], shift: Span) -> Times {
    let seconds = |span: Span| span.overlap_s(shift);
    let visits: Vec<_> = stops.iter().filter(|stop| stop.label != Label::Other).collect();
    let mut loaded = Vec::new();
    for (number, visit) in visits.iter().enumerate() {
        let next = visits.get(number + 1);
        if visit.label == Label::Restaurant || next.is_some_and(|next| next.label == Label::Customer) {
            loaded.push(Span::new(visit.span.end, next.map_or(shift.end, |next| next.span.start)));
        }
    }
    let time_at = |label: Label| -> f64 {
        stops.iter().filter(|stop| stop.label == label).map(|stop| seconds(stop.span)).sum()
    };
    let idle = stops.iter().filter(|stop| stop.label == Label::Other).map(|stop| stop.span).filter(|&stop| {
        let is_traffic_halt =
            stop.seconds() < TRAFFIC_HALT_S && shift.start < stop.start && stop.end < shift.end;
        !is_traffic_halt && loaded.iter().all(|ride| ride.overlap(stop).is_none())
    });
    Times {
        at_restaurant_s: time_at(Label::Restaurant),
        idle_s: idle.map(seconds).sum(),
        delivery_s: time_at(Label::Customer) + loaded.into_iter().map(seconds).sum::<f64>(),
    }
}

/// The error of a time, as a share of the true time. Absent where that is zero.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct TimeError {
    /// Of the sum over all shifts. Negative means too little.
    pub total: Option<f64>,
    /// The mean size of a single shift's error.
    pub per_shift: Option<f64>,
}

impl TimeError {
    /// From each shift's true time and the time found.
    pub(super) fn new(shifts: &[(f64, f64)]) -> Self {
        let error = |(truth, found): (f64, f64)| (truth > 0.0).then(|| found / truth - 1.0);
        Self {
            total: error(shifts.iter().fold((0.0, 0.0), |sum, shift| (sum.0 + shift.0, sum.1 + shift.1))),
            per_shift: super::mean(shifts.iter().copied().filter_map(error).map(f64::abs)),
        }
    }
}
