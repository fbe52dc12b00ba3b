//! Finds the stop that each of the platform's times belongs to.

use doorstep_core::report::LabelledStop;
use doorstep_core::{Label, Time};
use doorstep_labels::PlatformTime;

/// A courier swipes in the app up to this long before reaching a stop, or after leaving it.
const SLACK_S: f64 = 90.0;
/// Each minute between a time and a stop counts against the pair as much as this, in the unit of
/// the rules: the negative logarithm of a probability.
const MINUTE_APART: f64 = 2.0;
/// So does a stop that another time has taken, as two orders from one restaurant do.
const SHARED: f64 = 1.0;
/// The model is never so sure that a stop cannot be meant.
const LEAST_PROBABILITY: f32 = 0.02;

/// For each time, the number of its stop. No stop gets both a pickup and a hand-over.
pub fn line_up(times: &[PlatformTime], stops: &[LabelledStop]) -> Vec<Option<usize>> {
    let mut pairs = Vec::new();
    for (which, time) in times.iter().enumerate() {
        // A halt nearby is no rival to a visit, or to a longer stop, in which the time lies.
        let around: Vec<_> =
            near(time.minute, stops).filter(|(_, stop)| apart_s(time.minute, stop) == 0.0).collect();
        let is_outdone = |stop: &LabelledStop| {
            let outdoes = |(_, other): &(_, &LabelledStop)| {
                other.label != Label::Other || other.span.seconds() > stop.span.seconds()
            };
            stop.label == Label::Other && apart_s(time.minute, stop) > 0.0 && around.iter().any(outdoes)
        };
        for (number, stop) in near(time.minute, stops).filter(|(_, stop)| !is_outdone(stop)) {
            let fit = if stop.label == time.label { 1.0 } else { 0.5 * stop.probabilities.of(time.label) };
            let cost =
                MINUTE_APART * apart_s(time.minute, stop) / 60.0 - f64::from(fit.max(LEAST_PROBABILITY).ln());
            pairs.extend([(cost, which, number, false), (cost + SHARED, which, number, true)]);
        }
    }
    pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (mut lined_up, mut taken) = (vec![None; times.len()], vec![None::<Label>; stops.len()]);
    for (_, which, number, may_share) in pairs {
        let label = times[which].label;
        if lined_up[which].is_none() && taken[number].is_none_or(|other| may_share && other == label) {
            (lined_up[which], taken[number]) = (Some(number), Some(label));
        }
    }
    lined_up
}

/// The whole hours by which the times are ahead of the recording, if most of them fit only then.
/// That is what a wrong time zone looks like.
pub fn clock_offset_h(times: &[PlatformTime], stops: &[LabelledStop]) -> Option<i8> {
    let fitting = |hours: i8| {
        let fits = |time: &&PlatformTime| {
            near(time.minute.plus_s(-3600.0 * f64::from(hours)), stops)
                .any(|(_, stop)| stop.label == time.label)
        };
        times.iter().filter(fits).count()
    };
    let best = (-3..=3).max_by_key(|&hours| fitting(hours))?;
    (fitting(best) >= 4 && 3 * fitting(best) >= 2 * times.len() && 2 * fitting(0) < times.len())
        .then_some(best)
}

fn near(minute: Time, stops: &[LabelledStop]) -> impl Iterator<Item = (usize, &LabelledStop)> {
    let first = stops.partition_point(|stop| minute.seconds_since(stop.span.end) > SLACK_S);
    (first..).zip(&stops[first..]).take_while(move |(_, stop)| apart_s(minute, stop) <= SLACK_S)
}

fn apart_s(minute: Time, stop: &LabelledStop) -> f64 {
    minute.seconds_since(stop.span.end).max(stop.span.start.seconds_since(minute) - 60.0).max(0.0)
}
