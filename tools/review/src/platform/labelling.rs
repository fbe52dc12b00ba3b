//! Labels a shift by its platform's times, wherever those came from. What disagrees is left for a person.

use doorstep_core::{Label, RecordingError, Span};
use doorstep_labels::{Labels, Source, TrueStop};

use super::fit::Fit;
use super::visits;
use crate::{Review, Subject, long_stay};

/// A pickup and a hand-over that are both this probable, and in no record, may be for a second platform.
const BELIEVABLE: f32 = 0.5;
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
    // They may be another courier's, or on another clock.
    if Fit::new(&stops).evidence(&labels.platform_times).at(0) <= 0.0 {
        return Ok(labels);
    }
    add_visits(&mut labels, &before);

    let after = subject.review(&labels)?;
    let (report, is_partial) = (&after.analysis.report, is_partial(&labels, &after));
    let misfits = || {
        let times = labels.platform_times.iter().zip(&after.platform_stops);
        times.filter(|(time, stop)| stop.is_none_or(|at| after.stops[at].label != time.label)).map(|it| it.0)
    };
    let was_online =
        |span: Span| online.iter().map(|on| on.overlap_s(span)).sum::<f64>() > 0.9 * span.seconds();
    let is_settled = |stop: &&TrueStop| match long_stay(report, stop.span) {
        Some(stay) => was_online(stay),
        None => {
            let is_near = |done: doorstep_core::Time| {
                Span::new(done.plus_s(-600.0), done.plus_s(600.0)).overlap(stop.span).is_some()
            };
            stop.label == Label::Other && !is_partial
                || !is_partial && !misfits().any(|time| is_near(time.done()))
        }
    };
    let is_open = |stop: &&TrueStop| stop.by.is_inferred() && !stop.drawn;
    let others = after.stops.iter().filter(is_open).filter(is_settled);
    let others: Vec<_> = others.map(|stop| TrueStop::new(stop.span, Label::Other, Source::Record)).collect();
    let agrees = !is_partial
        && misfits().next().is_none()
        && others.len() == after.stops.iter().filter(|stop| stop.by.is_inferred()).count()
        && after
            .stops
            .iter()
            .zip(&after.platform_visits())
            .all(|(stop, &has_time)| has_time || stop.label == Label::Other || stop.by.is_inferred());
    labels.stops.extend(others);
    labels.stops.sort_by_key(|stop| stop.span.start);
    (labels.checked, labels.checked_by_record) = (agrees, agrees);
    Ok(labels)
}

fn add_visits(labels: &mut Labels, review: &Review) {
    let is_given = |stop: &&TrueStop| stop.drawn || !stop.by.is_inferred();
    let mut visits = visits::find(&labels.platform_times, &review.analysis);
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
        let without = |rests: Vec<Span>, visit: &visits::Visit| {
            rests.into_iter().flat_map(|rest| rest.without(visit.span)).flatten().collect()
        };
        let rests = visits.iter().fold(vec![stop.span], without);
        let is_a_wait =
            |rest: &Span| (SHORTEST_REST_S..=doorstep_core::stays::LONGEST_WAIT_S).contains(&rest.seconds());
        let wait = |span| TrueStop { drawn: true, ..TrueStop::new(span, Label::Other, Source::Record) };
        let too_long = rests.iter().filter(|rest| rest.seconds() > doorstep_core::stays::LONGEST_WAIT_S);
        labels.stops.extend(too_long.map(|&span| TrueStop { by: Source::Model, ..wait(span) }));
        labels.stops.extend(rests.into_iter().filter(is_a_wait).map(wait));
    }
    labels.stops.sort_by_key(|stop| stop.span.start);
}

/// Whether the shift seems to have orders that the times lack.
fn is_partial(labels: &Labels, review: &Review) -> bool {
    let has = |label: Label| labels.platform_times.iter().any(|time| time.label == label);
    let judged = review.stops.iter().zip(&review.analysis.report.stops);
    let visits: Vec<_> = judged.filter(|(stop, _)| stop.label != Label::Other).collect();
    let is_believable = |at: usize, label: Label| {
        let (stop, judged) = visits[at];
        stop.by.is_inferred() && stop.label == label && judged.posterior.of(label) >= BELIEVABLE
    };
    let is_an_order = |at: usize| {
        is_believable(at, Label::Restaurant)
            && (at + 1..visits.len().min(at + 4)).any(|later| is_believable(later, Label::Customer))
    };
    !(has(Label::Restaurant) && has(Label::Customer)) || (0..visits.len()).any(is_an_order)
}
