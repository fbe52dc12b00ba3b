//! The last step, for slow loggers: a stop begins and ends somewhere between two fixes.
//!
//! From its first fix to its last, a stop is one interval too short on average, and a brief one has
//! a single fix. So the time that a leg did not need for its distance is given to the stop beside it.

use super::Stay;
use crate::columns::ranked;
use crate::gait::{Gait, Leg};
use crate::time::Span;
use crate::track::Track;

/// With fixes closer in time than this, the legs already show where riding ends.
const SPARSE_S: f32 = 8.0;
/// This quantile of the speeds by air is that of a leg with no halt in it.
const UNHINDERED: f32 = 0.6;
/// A single fix is a stop if the legs on either side have this much to spare, and this share of one leg.
const LONE_SPARE_S: f32 = 20.0;
const LONE_SPARE_SHARE: f32 = 0.8;
/// Unless its receiver reports more speed than this.
const WALKING_MPS: f32 = 2.0;

/// The speed by air of a leg that is all riding, if the fixes are so far apart that it matters.
pub(super) fn cruise_mps(track: &Track, legs: &[Leg]) -> Option<f32> {
    if track.interval_s < SPARSE_S {
        return None;
    }
    let mut speeds: Vec<_> =
        legs.iter().filter(|leg| leg.gait == Gait::Riding).map(|leg| leg.metres / leg.seconds).collect();
    let rank = (speeds.len().checked_sub(1)? as f32 * UNHINDERED) as usize;
    Some(ranked(&mut speeds, rank)).filter(|&speed| speed > 0.0)
}

/// The stops of one piece, with the spare time of the legs around them.
pub(super) fn widened(stops: &[Stay], legs: &[Leg], track: &Track, cruise_mps: f32) -> Vec<Span> {
    let spare_s = |leg: &Leg| (leg.seconds - leg.metres / cruise_mps).clamp(0.0, 0.95 * leg.seconds);
    let is_in_a_stop = |point: usize| {
        stops.get(stops.partition_point(|stop| stop.last < point)).is_some_and(|stop| stop.first <= point)
    };
    let is_free = |leg: &Leg| !is_in_a_stop(leg.first()) && !is_in_a_stop(leg.last());
    let spare_around = |second: usize| {
        let two = legs.get(second.checked_sub(1)?..=second).filter(|two| two.iter().all(is_free))?;
        Some(two.iter().map(spare_s).sum::<f32>())
    };
    let least_s = LONE_SPARE_S.max(LONE_SPARE_SHARE * track.interval_s);
    // A crawl has time to spare too, but in leg after leg.
    let is_unhindered = |leg: Option<&Leg>| leg.is_none_or(|leg| spare_s(leg) < 0.35 * leg.seconds);
    let lone = (1..legs.len()).filter(|&second| {
        let (here, speed_mps) = (spare_around(second), track.points[legs[second].first()].speed_mps());
        here > Some(least_s)
            && here > spare_around(second - 1)
            && here >= spare_around(second + 1)
            && speed_mps.is_none_or(|speed| speed < WALKING_MPS)
            && is_unhindered(legs[..second - 1].last())
            && is_unhindered(legs.get(second + 1))
    });
    let mut all: Vec<_> =
        lone.map(|second| Stay { first: legs[second].first(), last: legs[second].first() }).collect();
    all.extend(stops);
    all.sort_unstable_by_key(|stop| stop.first);

    let widen = |(number, stop): (usize, &Stay)| {
        let before = legs[..legs.partition_point(|leg| leg.last() <= stop.first)].last();
        let after = legs.get(legs.partition_point(|leg| leg.first() < stop.last));
        // A leg from one stop straight to the next shares what it has to spare.
        let [before_s, after_s] = [
            before.map(|leg| (leg, all[..number].last().is_some_and(|other| other.last >= leg.first()))),
            after.map(|leg| (leg, all.get(number + 1).is_some_and(|other| other.first <= leg.last()))),
        ]
        .map(|side| side.map_or(0.0, |(leg, is_shared)| spare_s(leg) * if is_shared { 0.5 } else { 1.0 }));
        let span = track.span_between(stop.first, stop.last);
        Span::new(span.start.plus_s(-f64::from(before_s)), span.end.plus_s(after_s.into()))
    };
    all.iter().enumerate().map(widen).collect()
}
