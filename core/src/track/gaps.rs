//! Decides which silences belong to a stop and which are gaps.

use std::ops::Range;

use super::jumps::IMPOSSIBLE_MPS;
use super::{Point, Track};
use crate::gap::{Gap, GapReason};
use crate::time::{Span, Time};

/// Without an accelerometer, a longer silence could hide a whole delivery.
const MAX_HELD_S: f64 = 900.0;
/// Two fixes this near, beyond their own inaccuracy, are at one place: a building's two doors.
const ONE_PLACE_M: f32 = 60.0;
/// The most that each fix's inaccuracy adds to that.
const MAX_INACCURACY_M: f32 = 100.0;
/// A receiver needs about this long to find the sky again, while the courier already rides.
const REACQUISITION_S: f32 = 15.0;
/// A silence crossed faster than this on average is an underpass, not a stop.
const MAX_HELD_MPS: f32 = 1.2;
/// A phone that is quiet for this much of every minute has not been on a ride to anywhere.
const NOT_RIDING_S: usize = 15;
/// One that is quiet for this much has not moved at all, and its fixes may disagree by far more.
const RESTING_S: usize = 48;
const ONE_PLACE_AT_REST_M: f32 = 300.0;
/// A shorter outage hides nothing.
const MIN_OUTAGE_S: f32 = 5.0;
/// Shorter impossible steps are a frozen position catching up.
const MIN_LEAP_M: f32 = 500.0;

/// The pieces and the gaps, which together cover the track's span. `coarse` holds the times of
/// the fixes that were too inaccurate to use.
pub(super) fn split(track: &Track, coarse: &[Time], outages: &[Gap]) -> (Vec<Range<usize>>, Vec<Gap>) {
    // To revoke the permission kills the app, which then notes an interruption before it can note the cause.
    let outage = |span: Span| {
        let during = outages.iter().filter(|outage| outage.span.overlap(span).is_some());
        during.min_by_key(|outage| outage.reason != GapReason::NoPermission)
    };
    let silent = |span: Span| {
        if let Some(outage) = outage(span) {
            return Gap { span, ..*outage };
        }
        let next_coarse = coarse.get(coarse.partition_point(|&time| time < span.start));
        let had_coarse = next_coarse.is_some_and(|&time| time <= span.end);
        Gap { span, reason: if had_coarse { GapReason::CoarseLocation } else { GapReason::NoFixes } }
    };
    let points = &track.points;
    let Some((first, last)) = points.first().zip(points.last()) else {
        return (Vec::new(), vec![silent(track.span)]);
    };
    let mut gaps = vec![silent(Span::new(track.span.start, track.time(first)))];
    let (mut pieces, mut start) = (Vec::new(), 0);
    let silence_s = track.silence_s();
    for to in 1..points.len() {
        let seconds = points[to].seconds_since(&points[to - 1]);
        let squared_m = (points[to].raw - points[to - 1].raw).norm_squared();
        if seconds <= MIN_OUTAGE_S && squared_m <= MIN_LEAP_M * MIN_LEAP_M {
            continue;
        }
        let leap_m = MIN_LEAP_M.max(IMPOSSIBLE_MPS * seconds);
        let is_outage = seconds > MIN_OUTAGE_S.max(2.0 * track.interval_s)
            && outage(track.span_between(to - 1, to)).is_some();
        if is_outage || (seconds > silence_s && !stayed(track, to)) {
            let gap = silent(track.span_between(to - 1, to));
            // The filter's distance may pass on either side of a stop.
            let is_filtered = |filter_m: f32| squared_m.sqrt() <= 2.0 * filter_m + ONE_PLACE_M;
            let is_explained = gap.reason == GapReason::NoFixes && track.filter_m.is_some_and(is_filtered);
            gaps.push(if is_explained { Gap { reason: GapReason::DistanceFilter, ..gap } } else { gap });
        } else if squared_m > leap_m * leap_m {
            gaps.push(Gap { span: track.span_between(to - 1, to), reason: GapReason::PositionJumped });
        } else {
            continue;
        }
        pieces.push(start..to);
        start = to;
    }
    pieces.push(start..points.len());
    gaps.push(silent(Span::new(track.time(last), track.span.end)));
    gaps.retain(|gap| gap.span.start < gap.span.end);
    (pieces, gaps)
}

/// Whether the courier stayed at one place through the silence that ends at the point `to`.
fn stayed(track: &Track, to: usize) -> bool {
    let (before, after) = (&track.points[to - 1], &track.points[to]);
    let span = track.span_between(to - 1, to);
    let apart_m = (after.raw - before.raw).norm();
    if apart_m <= ONE_PLACE_AT_REST_M && rests(track, span, RESTING_S) {
        return true;
    }
    let inaccuracy_m = |point: &Point| point.accuracy_m().unwrap_or(0.0).min(MAX_INACCURACY_M);
    let leaving_mps = after.speed_mps().or_else(|| {
        let next = track.points.get(to + 2)?;
        Some((next.raw - after.raw).norm() / next.seconds_since(after))
    });
    let ridden_m = (leaving_mps.unwrap_or(0.0) * REACQUISITION_S).min(MAX_INACCURACY_M);
    // A coarser filter hides the walk to a door, and whatever else tells one kind of stop from another.
    let filter_m = track.filter_m.filter(|&metres| metres <= ONE_PLACE_M).unwrap_or(0.0);
    let unexplained_m = apart_m - inaccuracy_m(before) - inaccuracy_m(after) - filter_m;
    unexplained_m <= (ONE_PLACE_M + ridden_m).min(MAX_HELD_MPS * span.seconds() as f32)
        && (span.seconds() <= MAX_HELD_S || rests(track, span, NOT_RIDING_S))
}

/// Whether the phone was quiet for so many seconds of every minute. A missing second is not quiet.
fn rests(track: &Track, span: Span, quiet_s: usize) -> bool {
    let starts = (0..=(span.seconds() as usize).saturating_sub(60)).step_by(15);
    starts.map(|second| span.start.plus_s(second as f64)).all(|start| {
        let minute = track.motion_during(Span::new(start, start.plus_s(60.0)));
        minute.iter().filter(|second| second.is_quiet()).count() >= quiet_s
    })
}
