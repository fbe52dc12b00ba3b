//! The words for a report's figures, so that the terminal and the page say the same.

use doorstep_core::report::{Activity, DecidedBy, LabelledStop, Report};
use doorstep_words::amounts::{kilometres, length};
use doorstep_words::{Text, text};
use serde::Serialize;

/// The total that an activity goes into.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum CountsAs {
    Working,
    Waiting,
    Neither,
}

impl CountsAs {
    pub fn of(activity: Activity) -> Self {
        match activity {
            Activity::RidingEmpty | Activity::Delivering | Activity::AtCustomer => Self::Working,
            Activity::AtRestaurant | Activity::Idle => Self::Waiting,
            Activity::OffDuty | Activity::Unknown => Self::Neither,
        }
    }

    pub fn in_words(self) -> Text {
        match self {
            Self::Working => text!(counts_as_working),
            Self::Waiting => text!(counts_as_waiting),
            Self::Neither => text!(counts_as_neither),
        }
    }
}

/// Where a stop's label came from, with the model's probability for that label.
pub fn basis(stop: &LabelledStop) -> Text {
    let probability = stop.probabilities.of(stop.label);
    // Rounding must not turn nearly sure into sure.
    let percent = if (0.99..1.0).contains(&probability) { 99 } else { (probability * 100.0).round() as u8 };
    match stop.decided_by {
        DecidedBy::Forest => text!(basis_model, percent),
        DecidedBy::Rules => text!(basis_rules, percent),
        DecidedBy::Person => text!(basis_person),
    }
}

/// With no usable second, a count of zero would be a guess.
pub fn saw_anything(report: &Report) -> bool {
    report.totals.working_s + report.totals.waiting_s + report.totals.off_duty_s > 0.0
}

pub fn deliveries(report: &Report) -> Text {
    match (report.deliveries.len(), report.partial_deliveries.len()) {
        (0, 0) if !saw_anything(report) => text!(amount_unknown),
        (whole, 0) => whole.into(),
        (whole, partial) => text!(shift_deliveries_in_part, whole, partial),
    }
}

pub fn distance(report: &Report) -> Text {
    let distance_m = report.totals.distance_m;
    if saw_anything(report) && distance_m.is_finite() {
        kilometres(distance_m)
    } else {
        text!(amount_unknown)
    }
}

pub fn halts(halts: &[&LabelledStop]) -> Option<Text> {
    let lengths_s = || halts.iter().map(|halt| halt.span.seconds());
    let longest = length(lengths_s().reduce(f64::max)?);
    Some(text!(shift_halts, count = halts.len(), longest, total = length(lengths_s().sum::<f64>())))
}
