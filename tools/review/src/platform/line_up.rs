//! Finds the stop that each of the platform's times belongs to.

use doorstep_core::report::LabelledStop;
use doorstep_core::{Label, Span};
use doorstep_labels::PlatformTime;

use super::fit::Fit;

/// A courier swipes in the app up to this long before reaching a stop, or after leaving it.
pub(super) const SLACK_S: f64 = 90.0;
/// Each minute between a time and a stop counts against the pair as much as this, in the unit of
/// the rules: the negative logarithm of a probability.
const MINUTE_APART: f64 = 2.0;
/// So does a stop that has none of the time from the arrival to the swipe.
const OUTSIDE_THE_CALL: f64 = 5.0;
/// The model is never so sure that a stop cannot be meant.
const LEAST_PROBABILITY: f32 = 0.02;

/// For each time, the number of its stop.
pub fn line_up(times: &[PlatformTime], stops: &[LabelledStop]) -> Vec<Option<usize>> {
    times.iter().map(|time| likeliest_stop(time, stops)).collect()
}

pub(super) fn likeliest_stop(time: &PlatformTime, stops: &[LabelledStop]) -> Option<usize> {
    let swipe = time.swipe();
    let call =
        time.arrived().map(|arrived| Span::new(arrived, swipe.end)).filter(|call| call.seconds() > 0.0);
    let apart_s = |span: Span, stop: &LabelledStop| {
        span.start.seconds_since(stop.span.end).max(stop.span.start.seconds_since(span.end)).max(0.0)
    };
    let whole = call.unwrap_or(swipe);
    let first = stops.partition_point(|stop| whole.start.seconds_since(stop.span.end) > SLACK_S);
    let near = || (first..).zip(&stops[first..]).take_while(|(_, stop)| apart_s(whole, stop) <= SLACK_S);
    // A halt nearby is no rival to a visit, or to a longer stop, in which the time lies.
    let is_outdone = |stop: &LabelledStop| {
        let outdoes = |(_, other): (_, &LabelledStop)| {
            apart_s(swipe, other) == 0.0
                && (other.label != Label::Other || other.span.seconds() > stop.span.seconds())
        };
        call.is_none() && stop.label == Label::Other && apart_s(swipe, stop) > 0.0 && near().any(outdoes)
    };
    let cost = |stop: &LabelledStop| {
        let fit = match stop.label {
            label if label == time.label => 1.0,
            Label::Other => 0.5 * (1.0 - stop.probabilities.other),
            _ => 0.5,
        };
        let outside = call.map_or(0.0, |call| 1.0 - call.overlap_s(stop.span) / call.seconds());
        MINUTE_APART * apart_s(swipe, stop).min(SLACK_S) / 60.0 + OUTSIDE_THE_CALL * outside
            - f64::from(fit.max(LEAST_PROBABILITY).ln())
    };
    let costs = near().filter(|(_, stop)| !is_outdone(stop)).map(|(number, stop)| (cost(stop), number));
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, number)| number)
}

/// The whole hours by which the times are ahead of the recording, if they fit far better then.
/// That is what a wrong time zone looks like.
pub fn clock_offset_h(times: &[PlatformTime], stops: &[LabelledStop]) -> Option<i8> {
    let stops: Vec<_> = stops.iter().map(|stop| (stop.span, stop.label)).collect();
    let evidence = Fit::new(&stops).evidence(times);
    let at = |hours: i8| evidence.at(3600 * i32::from(hours));
    let best = (-3..=3).max_by(|&a, &b| at(a).total_cmp(&at(b)))?;
    (at(best) > at(0).max(0.0) + super::CONVINCING / 2.0).then_some(best)
}
