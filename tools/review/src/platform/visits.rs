//! Finds the visit behind each of a platform's times. The phone says when it began and ended. The times only say which
//! stops are one visit, and where one stop is two.

use doorstep_core::report::{Activity, GapReason, Report};
use doorstep_core::track::Track;
use doorstep_core::{Analysis, Label, Span, Time};
use doorstep_labels::PlatformTime;

use super::line_up::{SLACK_S, likeliest_stop};

/// The parts of one visit lie this near each other, however the fixes drift indoors.
const ONE_PLACE_M: f32 = 200.0;
/// Where the arrival is not known, they must be nearer, and with no more than this between them.
const ONE_DOOR_M: f32 = 50.0;
const ONE_DOOR_GAP_S: f64 = 45.0;
/// Two visits of one kind are two if the record has this long between them.
const APART_S: f64 = 15.0;
/// What a stop has beyond this, before or after a hand-over, is no part of that.
const LINGERING_S: f64 = 120.0;
/// Getting back to the vehicle takes about this long.
const LEAVING_S: f64 = 20.0;
/// No call is over sooner, whatever a late tap on the app says.
const BRIEFEST_S: f64 = 15.0;
const SHORTEST_S: f64 = 5.0;

#[derive(Clone, Copy)]
pub struct Visit {
    pub span: Span,
    pub label: Label,
    /// By the record.
    arrived: Option<Time>,
    done: Time,
}

/// In time order. Times that have no stop give none.
pub fn find(times: &[PlatformTime], analysis: &Analysis) -> Vec<Visit> {
    let track = analysis.samples.track();
    let mut found: Vec<_> = times.iter().filter_map(|time| visit(time, analysis, &track)).collect();
    found.sort_by_key(|visit| visit.done);
    let mut visits = Vec::<Visit>::new();
    for mut visit in found {
        if let Some(last) = visits.last_mut().filter(|last| visit.span.start < last.span.end) {
            let between_s = visit.arrived.map(|arrived| arrived.seconds_since(last.done));
            if last.label == visit.label && between_s.is_none_or(|seconds| seconds < APART_S) {
                last.span =
                    Span::new(last.span.start.min(visit.span.start), last.span.end.max(visit.span.end));
                last.done = visit.done;
                continue;
            }
            let parting = last.done.plus_s(between_s.unwrap_or(LEAVING_S).max(0.0) / 2.0);
            let parting = parting.clamp(visit.span.start.max(last.span.start), last.span.end);
            (last.span.end, visit.span.start) = (parting, parting);
        }
        visits.push(visit);
    }
    let mut now = Time::from_unix_ms(0);
    for visit in &mut visits {
        visit.span.start = visit.span.start.max(now);
        if visit.label == Label::Customer && visit.span.end.seconds_since(visit.done) > LINGERING_S {
            visit.span.end = visit.done.plus_s(LEAVING_S);
        }
        now = now.max(visit.span.end);
    }
    visits.retain(|visit| visit.span.seconds() >= SHORTEST_S);
    visits
}

fn visit(time: &PlatformTime, analysis: &Analysis, track: &Track) -> Option<Visit> {
    let (stops, done) = (&analysis.stops, time.done());
    let window = time
        .arrived()
        .map(|arrived| Span::new(arrived.min(done.plus_s(-BRIEFEST_S)), done.plus_s(SHORTEST_S)));
    let of_stops = likeliest_stop(time, &analysis.report.stops).map(|main| {
        let belongs = |at: usize, beside: usize| {
            let (span, apart_m) = (stops[at].span, (stops[at].centre - stops[main].centre).norm());
            let gap_s = stops[at.max(beside)].span.start.seconds_since(stops[at.min(beside)].span.end);
            match window {
                Some(window) => apart_m <= ONE_PLACE_M && window.overlap_s(span) > span.seconds() / 2.0,
                None => {
                    apart_m <= ONE_DOOR_M
                        && gap_s <= ONE_DOOR_GAP_S
                        && span.start < done
                        && is_after_accepting(time, span)
                }
            }
        };
        let first = (0..main).rev().take_while(|&at| belongs(at, at + 1)).last().unwrap_or(main);
        let last = (main + 1..stops.len()).take_while(|&at| belongs(at, at - 1)).last().unwrap_or(main);
        Span::new(stops[first].span.start, stops[last].span.end)
    });
    // Where the phone saw little or nothing of it, and does not speak against it, the record's word stands.
    let is_unseen = |window: &Span| {
        of_stops.is_none_or(|span| span.overlap_s(*window) < (0.6 * window.seconds() - BRIEFEST_S).max(1.0))
            && stays_put(track, &analysis.report, *window)
    };
    let mut span = match (window.filter(is_unseen), of_stops) {
        (Some(window), Some(span)) if span.overlap(window).is_some() => {
            Span::new(span.start.min(window.start), span.end.max(window.end))
        }
        (window, span) => window.or(span)?,
    };
    if let Some(arrived) = time
        .arrived()
        .filter(|it| time.label == Label::Customer && it.seconds_since(span.start) > LINGERING_S)
    {
        span.start = arrived.plus_s(-LEAVING_S);
    }
    // The courier was waiting there for any order.
    if let Some(accepted) =
        time.accepted().filter(|accepted| accepted.seconds_since(span.start) > SLACK_S / 2.0)
    {
        span.start = accepted;
    }
    let span = span.overlap(analysis.report.span)?;
    let is_in_a_break = analysis.report.timeline.iter().any(|period| {
        period.activity == Activity::OffDuty && period.span.overlap_s(span) > span.seconds() / 2.0
    });
    (!is_in_a_break).then_some(Visit { span, label: time.label, arrived: time.arrived(), done })
}

fn is_after_accepting(time: &PlatformTime, stop: Span) -> bool {
    time.accepted().is_none_or(|accepted| accepted <= stop.end)
}

/// Whether nearly all the fixes of a span lie at one place, or it lies in a gap.
fn stays_put(track: &Track, report: &Report, span: Span) -> bool {
    let points = &track.points[track.during(span)];
    let Some(middle) = points.get(points.len() / 2) else {
        let is_gap = |reason: Option<GapReason>| reason.is_some_and(|reason| reason != GapReason::LongStay);
        return report
            .timeline
            .iter()
            .any(|period| is_gap(period.reason) && period.span.overlap(span).is_some());
    };
    let near = points.iter().filter(|point| (point.at - middle.at).norm() <= ONE_DOOR_M).count();
    10 * near >= 8 * points.len()
}

/// Whether a visit has its end from this time, since the phone did not see it.
pub fn is_borrowed_end(time: &PlatformTime, visit: Span) -> bool {
    visit.end == time.done().plus_s(SHORTEST_S)
}
