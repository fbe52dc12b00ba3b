//! How far each fix can be trusted. Some receivers report no accuracy, and some flatter themselves,
//! so the fixes' own scatter has a say.

use super::Point;
use crate::columns::ranked;
use crate::place::Metres;
use crate::recording::Reading;

/// Beyond this a fix is poor: it comes from reflections or from Wi-Fi.
pub(super) const POOR_M: f32 = 20.0;
/// The inaccuracy of a satellite fix in a street, for receivers that report none.
const USUAL_M: f32 = 6.0;
/// Scatter is judged for this many fixes at a time.
const CHUNK: usize = 16;
/// Wander is faster than a walk. Over a longer time than this, real trips look like it.
const MIN_WANDER_MPS: f32 = 2.2;
const MAX_WANDER_S: f32 = 330.0;
const MAX_WANDER_M: f32 = 80.0;
/// A step this long, from a near standstill and among fixes this close in time, is a hop and no journey.
const MIN_HOP_M: f32 = 12.0;
const MAX_HOP_S: f32 = 3.0;
/// This many hops in five chunks are more than a jump and its return.
const MIN_HOPS: usize = 3;

/// For each point, the reported accuracy or the scatter around it, whichever is worse. A point that
/// its scatter shows to be poor keeps that as its accuracy.
pub(super) fn inaccuracies_m(points: &mut [Point]) -> Vec<f32> {
    let count = points.len();
    let reported_m = |point: &Point| point.accuracy_m().unwrap_or(USUAL_M).max(2.0);
    let hops: Vec<_> = (2..count).filter_map(|to| Some((to, hop_m(&points[to - 2..=to])?))).collect();
    let mut inaccuracy_m: Vec<f32> = Vec::with_capacity(count);
    for start in (0..count).step_by(CHUNK) {
        let end = count.min(start + CHUNK);
        let with_neighbours = count.min(end + 1);
        let scatter_m = noise_m(&points[with_neighbours.saturating_sub(CHUNK + 2)..with_neighbours])
            .max(wander_m(&points[start.saturating_sub(CHUNK)..end]))
            .max(wander_m(&points[start..count.min(end + CHUNK)]))
            .max(hopping_m(points, &hops, start.saturating_sub(4 * CHUNK), end))
            .max(hopping_m(points, &hops, start, count.min(end + 4 * CHUNK)));
        inaccuracy_m.extend(points[start..end].iter().map(|point| reported_m(point).max(scatter_m)));
    }
    for (point, &metres) in points.iter_mut().zip(&inaccuracy_m) {
        if metres > reported_m(point).max(POOR_M) {
            point.accuracy_m = Reading::new(Some(metres.into()));
        }
    }
    inaccuracy_m
}

/// Noise makes each step undo the one before, which travel does not: the mean product of two
/// successive steps is minus twice the noise's variance.
fn noise_m(points: &[Point]) -> f32 {
    let reversal = |three: &[Point]| (three[1].raw - three[0].raw).dot(&(three[1].raw - three[2].raw));
    let mut reversals: heapless::Vec<f32, CHUNK> = points.windows(3).map(reversal).collect();
    let rank = reversals.len() * 3 / 5;
    let slight = reversals.iter().filter(|&&product| product < 4.0).count();
    if reversals.len() < 5 || slight > rank {
        return 0.0;
    }
    3.0 * (ranked(&mut reversals, rank) / 2.0).sqrt()
}

/// Reflections make a position stagger: as fast as a vehicle, but each step in a new direction
/// and going nowhere. This is how far such a walk strays. A receiver that reports its accuracy
/// knows this better.
fn wander_m(points: &[Point]) -> f32 {
    let (Some(first), Some(last)) = (points.first(), points.get(CHUNK..).and_then(<[_]>::last)) else {
        return 0.0;
    };
    if first.accuracy_m().or(last.accuracy_m()).is_some() {
        return 0.0;
    }
    let (mut squares, mut products, mut fast, mut previous) = (0.0, 0.0, 0, Metres::zeros());
    for pair in points.windows(2) {
        let (step, least_m) =
            (pair[1].raw - pair[0].raw, MIN_WANDER_MPS * pair[1].seconds_since(&pair[0]).min(5.0));
        squares += step.norm_squared();
        products += step.dot(&std::mem::replace(&mut previous, step));
        fast += usize::from(step.norm_squared() > least_m * least_m);
    }
    let staggers = products < 0.3 * squares && (last.raw - first.raw).norm_squared() < 3.0 * squares;
    let is_dense = last.seconds_since(first) < MAX_WANDER_S;
    if staggers && is_dense && 4 * fast > points.len() { squares.sqrt().min(MAX_WANDER_M) * 1.5 } else { 0.0 }
}

fn hop_m(three: &[Point]) -> Option<f32> {
    let squared_m = (three[2].raw - three[1].raw).norm_squared();
    let is_hop = squared_m > MIN_HOP_M * MIN_HOP_M
        && squared_m > 16.0 * (three[1].raw - three[0].raw).norm_squared()
        && three[1].seconds_since(&three[0]).min(three[2].seconds_since(&three[1])) <= MAX_HOP_S;
    is_hop.then(|| squared_m.sqrt())
}

/// Indoors a position may rest, hop and rest again. This is the size of such hops among some
/// points, if they lead nowhere.
fn hopping_m(points: &[Point], hops: &[(usize, f32)], first: usize, end: usize) -> f32 {
    let hops = &hops[hops.partition_point(|hop| hop.0 < first)..hops.partition_point(|hop| hop.0 < end)];
    if hops.len() < MIN_HOPS {
        return 0.0;
    }
    let reach_m = 2.5 * hops.iter().map(|hop| hop.1).sum::<f32>() / hops.len() as f32;
    if (points[end - 1].raw - points[first].raw).norm() < reach_m { reach_m } else { 0.0 }
}
