//! How a stop compares with the rest of its shift.

use super::Stop;
use crate::columns::{ABSENT, mean, ranked};
use crate::nearby::Nearby;
use crate::place::Metres;
use crate::time::Span;

/// A shorter recording has too few stops to compare.
const MIN_SHIFT_S: f64 = 1800.0;
/// Two stops this near may be at one door.
const SAME_PLACE_M: f32 = 25.0;
/// More returns say no more, and counting them all would take quadratic time.
const MAX_RETURNS: usize = 20;
/// A longer stop is no traffic halt, even on the vehicle.
const LONG_S: f32 = 150.0;

/// Adds to each of a shift's stops what it takes the others to measure.
pub(crate) fn compare(shift: Span, stops: &mut [Stop]) {
    let (mut travelled_m, mut left_m) = (0.0, 0.0);
    for stop in stops.iter_mut() {
        let (arrived_m, gone_m) = (stop.on_arrival.travelled_m, stop.on_leaving.travelled_m);
        travelled_m += (arrived_m - std::mem::replace(&mut left_m, gone_m)).max(0.0);
        stop.travelled_m = travelled_m;
    }
    let is_call = |stop: &Stop| stop.features.dismounted > 0.5 || stop.features.duration_s > LONG_S;
    let calls: Vec<Stop> = stops.iter().copied().filter(is_call).collect();
    if shift.seconds() < MIN_SHIFT_S || calls.is_empty() {
        return;
    }
    let median = |of: &dyn Fn(&Stop) -> f32| {
        let mut values: Vec<_> = calls.iter().map(of).filter(|value| !value.is_nan()).collect();
        let rank = values.len() / 2;
        if values.is_empty() { ABSENT } else { ranked(&mut values, rank) }
    };
    let median_s = median(&|call| call.features.duration_s);
    let middle = Metres::new(median(&|call| call.centre.x), median(&|call| call.centre.y));
    let (radius_m, food) =
        (median(&|call| (call.centre - middle).norm()), median(&|call| call.features.food_within_200));
    let places = Nearby::new(&mut calls.iter().map(|call| [call.centre; 2]));

    for stop in stops {
        let before = &calls[..calls.partition_point(|call| call.span.start < stop.span.start)];
        let after = &calls[calls.partition_point(|call| call.span.start <= stop.span.start)..];
        let (previous, next) = (before.last(), after.first());
        let by_air_m = |call: Option<&Stop>| {
            call.map_or(ABSENT, |call| (call.centre - stop.centre).norm() + SAME_PLACE_M)
        };
        let two_away_m = by_air_m(before.iter().nth_back(1)).min(by_air_m(after.get(1)));
        let two_away = two_away_m / mean([by_air_m(previous), by_air_m(next)]);
        let near = places.iter().flat_map(|places| places.within(stop.centre, SAME_PLACE_M));
        let near = near.filter(|&call| (calls[call].centre - stop.centre).norm() <= SAME_PLACE_M);
        let returns = near.take(MAX_RETURNS).count().saturating_sub(usize::from(is_call(stop)));
        let neighbours_s = mean(previous.into_iter().chain(next).map(|call| call.features.duration_s));
        let from_previous_m =
            previous.map_or(ABSENT, |call| stop.on_arrival.ridden_m - call.on_arrival.ridden_m);
        let to_next_m = next.map_or(ABSENT, |call| call.on_arrival.ridden_m - stop.on_arrival.ridden_m);

        let features = &mut stop.features;
        if let Some((previous, next)) = previous.zip(next) {
            let (way_in, way_out) = (stop.centre - previous.centre, next.centre - stop.centre);
            features.detour_m = way_in.norm() + way_out.norm() - (way_in + way_out).norm();
            features.far_turn = way_in.dot(&way_out) / (way_in.norm() * way_out.norm());
            features.triangle = (way_in + way_out).norm() / (way_in.norm() + way_out.norm());
        }
        features.two_away = two_away;
        features.way_in_to_way_out = (from_previous_m + SAME_PLACE_M) / (to_next_m + SAME_PLACE_M);
        features.remoteness = (stop.centre - middle).norm() / (radius_m + SAME_PLACE_M);
        features.relative_food = (features.food_within_200 + 1.0) / (food + 1.0);
        features.returns_hourly = returns as f32 * 3600.0 / shift.seconds() as f32;
        features.relative_duration = features.duration_s / median_s;
        features.duration_to_neighbours = features.duration_s / neighbours_s;
        (features.from_previous_m, features.to_next_m) = (from_previous_m, to_next_m);
    }
}
