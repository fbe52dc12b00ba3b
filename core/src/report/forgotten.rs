//! Where the work may have ended in a shift that the courier forgot to finish.

use super::Report;
use crate::recording::Label;
use crate::time::{Span, Time};

/// A hand-over that lasts longer may be the courier's own home.
const LONGEST_HAND_OVER_S: f64 = 1800.0;

/// The time from the last sure hand-over to the end. With none, that is the whole shift.
pub(crate) fn after_the_last_hand_over(report: &Report) -> Span {
    let whole = report.deliveries.iter().map(|delivery| delivery.delivered);
    let partial = report.partial_deliveries.iter().filter_map(|delivery| delivery.delivered);
    // Hours at home can pass for a hand-over, so one that runs to the very end proves nothing.
    let last = whole.chain(partial).filter(|&end| end < report.span.end && !is_overlong(report, end)).max();
    Span::new(last.unwrap_or(report.span.start), report.span.end)
}

fn is_overlong(report: &Report, end: Time) -> bool {
    let mut hand_overs =
        report.stops.iter().filter(|stop| stop.label == Label::Customer && stop.span.end == end);
    hand_overs.any(|stop| stop.span.seconds() > LONGEST_HAND_OVER_S)
}
