//! Labels a shift by its platform's times, wherever those came from. What disagrees is left for a person.

use doorstep_core::stays::LONGEST_WAIT_S;
use doorstep_core::{Label, RecordingError, Span, Time};
use doorstep_labels::{Labels, Source, TrueStop};

use super::fit::Fit;
use super::visits::{self, Visit};
use crate::{Review, Subject, long_stay};

/// Times that fit a shift no better than this, for each visit, can be another courier's by chance.
const EVIDENCE_EACH: f64 = 0.7;
/// An app notes an arrival up to this long before the courier stops.
const EARLY_ARRIVAL_S: f64 = 150.0;
/// Around a time that does not fit, the model's visits stay, since one of them may be meant.
const NEAR_A_MISFIT_S: f64 = 600.0;
/// Two stops that are both this probably visits, and in no record, may be an order of a second platform.
const BELIEVABLE: f32 = 0.5;
/// A shorter stop is believed only if the rules make it part of an order.
const SHORT_CALL_S: f64 = 45.0;
/// What is left of a stop beside a visit is no stop if it is shorter.
const SHORTEST_REST_S: f64 = 30.0;

/// The labels with all that their times say, in place of what they said before. A person's label is never changed, nor
/// a shift that a person has checked. One that agrees throughout is checked. `online` is when the platform's app was on.
///
/// # Errors
/// If the recording is empty or too long.
pub fn label_by_times(subject: &Subject, labels: &Labels, online: &[Span]) -> Result<Labels, RecordingError> {
    let mut labels = labels.clone();
    if labels.checked && !labels.checked_by_record {
        return Ok(labels);
    }
    labels.stops.retain(|stop| stop.by != Source::Record);
    (labels.checked, labels.checked_by_record) = (false, false);
    if labels.platform_times.is_empty() {
        return Ok(labels);
    }
    let before = subject.review(&labels)?;
    let stops: Vec<_> = before.stops.iter().map(|stop| (stop.span, stop.label)).collect();
    let evidence = Fit::new(&stops).evidence(&labels.platform_times).at(0);
    if evidence <= 0.0 {
        return Ok(labels);
    }
    let visits = visits::find(&labels.platform_times, &before.analysis);
    let is_convincing = evidence >= EVIDENCE_EACH * visits.len() as f64;
    add_visits(&mut labels, visits, &before);

    let after = subject.review(&labels)?;
    if lacks_orders(&labels, &after) {
        return Ok(labels);
    }
    let misfits = misfits(&labels, &after);
    let is_no_visit = |stop: &&TrueStop| match long_stay(&after.analysis.report, stop.span) {
        _ if stop.drawn => false,
        Some(stay) => online.iter().map(|on| on.overlap_s(stay)).sum::<f64>() > 0.9 * stay.seconds(),
        None => misfits.iter().all(|misfit| {
            let near = Span::new(misfit.plus_s(-NEAR_A_MISFIT_S), misfit.plus_s(NEAR_A_MISFIT_S));
            stop.label == Label::Other || near.overlap(stop.span).is_none()
        }),
    };
    let (others, open): (Vec<&TrueStop>, Vec<_>) =
        after.stops.iter().filter(|stop| stop.by.is_inferred()).partition(is_no_visit);
    let has_its_time = |(number, stop): (usize, &TrueStop)| {
        stop.label == Label::Other || stop.by.is_inferred() || after.platform_stops.contains(&Some(number))
    };
    let agrees = is_convincing && misfits.is_empty() && open.is_empty();
    labels.checked = agrees && after.stops.iter().enumerate().all(has_its_time);
    labels.checked_by_record = labels.checked;
    if is_convincing {
        labels.stops.extend(others.iter().map(|stop| TrueStop::new(stop.span, Label::Other, Source::Record)));
        labels.stops.sort_by_key(|stop| stop.span.start);
    }
    Ok(labels)
}

fn add_visits(labels: &mut Labels, mut visits: Vec<Visit>, review: &Review) {
    let is_given = |stop: &&TrueStop| stop.drawn || !stop.by.is_inferred();
    visits.retain(|visit| {
        review.stops.iter().filter(is_given).all(|stop| stop.span.overlap(visit.span).is_none())
    });
    labels.stops.retain(|stop| is_given(&stop));
    for visit in &visits {
        let drawn = review.stops.iter().all(|stop| stop.span != visit.span);
        labels.stops.push(TrueStop { drawn, ..TrueStop::new(visit.span, visit.label, Source::Record) });
    }
    // A label replaces all of the stop that it touches, so the wait before or after a visit needs one too.
    for stop in
        review.stops.iter().filter(|stop| visits.iter().any(|it| it.span.overlap(stop.span).is_some()))
    {
        let without = |rests: Vec<Span>, visit: &Visit| {
            rests.into_iter().flat_map(|rest| rest.without(visit.span)).flatten().collect()
        };
        let rests = visits.iter().fold(vec![stop.span], without);
        labels.stops.extend(rests.into_iter().filter(|rest| rest.seconds() >= SHORTEST_REST_S).map(|span| {
            // Only a person can say that so long a stay was no break.
            let by = if span.seconds() > LONGEST_WAIT_S { Source::Model } else { Source::Record };
            TrueStop { drawn: true, ..TrueStop::new(span, Label::Other, by) }
        }));
    }
    labels.stops.sort_by_key(|stop| stop.span.start);
}

/// The times that have no stop of their kind, or one that the courier reached far later than they say.
fn misfits(labels: &Labels, review: &Review) -> Vec<Time> {
    let times = labels.platform_times.iter().zip(&review.platform_stops);
    let misfits = times.filter(|(time, stop)| {
        stop.map(|at| review.stops[at]).is_none_or(|stop| {
            let is_late =
                time.arrived().is_some_and(|it| stop.span.start.seconds_since(it) > EARLY_ARRIVAL_S);
            stop.label != time.label || is_late
        })
    });
    misfits.map(|(time, _)| time.done()).collect()
}

/// Whether the shift seems to have orders that the times lack.
fn lacks_orders(labels: &Labels, review: &Review) -> bool {
    let has = |label: Label| labels.platform_times.iter().any(|time| time.label == label);
    let judged = || review.stops.iter().zip(&review.analysis.report.stops);
    let visits: Vec<_> = judged().filter(|(stop, _)| stop.label != Label::Other).collect();
    let is_believable = |at: usize, label: Label| {
        let (stop, judged) = visits[at];
        stop.by.is_inferred() && stop.label == label && judged.posterior.of(label) >= BELIEVABLE
    };
    let starts_an_order = |at: usize| {
        let mut soon = at + 1..visits.len().min(at + 4);
        is_believable(at, Label::Restaurant) && soon.any(|later| is_believable(later, Label::Customer))
    };
    // The model often takes the one kind of visit for the other, so two of any kind between two orders count too.
    let looks_like_a_call = |(stop, judged): &(&TrueStop, &doorstep_core::report::LabelledStop)| {
        stop.by.is_inferred()
            && stop.span.seconds() >= SHORT_CALL_S
            && judged.probabilities.other < 1.0 - BELIEVABLE
    };
    let is_recorded = |stop: &TrueStop| stop.label != Label::Other && !stop.by.is_inferred();
    let all: Vec<_> = judged().collect();
    let has_two_calls = all.split_inclusive(|(stop, _)| is_recorded(stop)).any(|run| {
        let leads_to_a_customer =
            run.last().is_some_and(|(stop, _)| is_recorded(stop) && stop.label == Label::Customer);
        !leads_to_a_customer && run.iter().filter(|it| looks_like_a_call(it)).count() >= 2
    });
    !(has(Label::Restaurant) && has(Label::Customer))
        || (0..visits.len()).any(starts_an_order)
        || has_two_calls
}
