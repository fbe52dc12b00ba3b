//! Computes the features of legs.

use wide::f32x4;

use super::{Leg, LegFeatures};
use crate::columns::{ABSENT, mean};
use crate::lanes::{self, all, four, length};
use crate::motion::MotionSecond;
use crate::place::Metres;
use crate::track::{Point, Track};

/// The widest window, on each side.
const REACH: usize = 12;
/// Legs are measured in blocks of about two hours, to bound memory. Each sees a margin of its neighbours.
const BLOCK: usize = 2048;
const MARGIN: usize = 128;
/// Above this nobody walks.
const WALKING_MPS: f32 = 2.5;

/// Beyond the last leg, so that it can be the first of four.
const SPARE: usize = REACH + 4;

/// What is measured once for each leg. Every list has [`REACH`] entries before the first, and [`SPARE`] after the last.
struct Measures {
    seconds: Vec<f32>,
    speed: Vec<f32>,
    turn: Vec<f32>,
    reported: Vec<f32>,
    inaccuracy: Vec<f32>,
    energy: Vec<f32>,
    quiet: Vec<f32>,
    rhythm: Vec<f32>,
    sway: Vec<f32>,
    unsteadiness: Vec<f32>,
    steps_s: Vec<f32>,
    /// Looking back from each leg, and looking ahead.
    pauses: [Pauses; 2],
    cruise: f32,
    riding_energy: f32,
    riding_rhythm: f32,
    /// These four are at the start of each leg and the end of the last, and repeat at the ends.
    ms: Vec<f32>,
    at: [Vec<f32>; 2],
    raw: [Vec<f32>; 2],
    path_m: Vec<f32>,
}

/// What lies between each leg and the nearest clear ride on one side of it.
struct Pauses {
    /// Where that ride ends or starts.
    vehicle: [Vec<f32>; 2],
    seconds: Vec<f32>,
    way_m: Vec<f32>,
    steps_s: Vec<f32>,
}

/// The features of each of one piece's legs.
pub fn describe<'a>(track: &'a Track, legs: &'a [Leg]) -> impl Iterator<Item = LegFeatures> + 'a {
    let mut held = None;
    let mut fours = None;
    (0..legs.len()).map(move |leg| {
        let (start, first) = (leg / BLOCK * BLOCK, (leg / BLOCK * BLOCK).saturating_sub(MARGIN));
        if leg == start {
            held = None;
        }
        let measures = held.get_or_insert_with(|| {
            Measures::new(track, &legs[first..legs.len().min(start + BLOCK + MARGIN)])
        });
        if leg % 4 == 0 {
            fours = Some(measures.features(REACH + leg - first));
        }
        fours.as_ref().map_or(LegFeatures::ABSENT, |fours| fours.lane(leg))
    })
}

impl Measures {
    fn new(track: &Track, legs: &[Leg]) -> Self {
        let absent = || vec![ABSENT; REACH + legs.len() + SPARE];
        let no_pauses = || Pauses {
            vehicle: [absent(), absent()],
            seconds: absent(),
            way_m: absent(),
            steps_s: absent(),
        };
        let mut all = Self {
            seconds: absent(),
            speed: absent(),
            turn: absent(),
            reported: absent(),
            inaccuracy: absent(),
            energy: absent(),
            quiet: absent(),
            rhythm: absent(),
            sway: absent(),
            unsteadiness: absent(),
            steps_s: absent(),
            pauses: [no_pauses(), no_pauses()],
            cruise: ABSENT,
            riding_energy: ABSENT,
            riding_rhythm: ABSENT,
            ms: absent(),
            at: [absent(), absent()],
            raw: [absent(), absent()],
            path_m: absent(),
        };
        let Some((first, last)) = legs.first().zip(legs.last()) else { return all };
        let origin = &track.points[first.first()];
        let mark = |all: &mut Self, at: usize, index: usize, path_m: f32| {
            let point = &track.points[index];
            (all.ms[at], all.path_m[at]) = ((point.ms - origin.ms) as f32, path_m);
            (all.at[0][at], all.at[1][at], all.raw[0][at], all.raw[1][at]) =
                (point.at.x, point.at.y, point.raw.x, point.raw.y);
        };
        (0..=REACH).for_each(|at| mark(&mut all, at, first.first(), 0.0));
        let mut motion = track.motion_during(track.span_between(first.first(), last.last()));
        let (mut path_m, mut heading) = (0.0, Metres::repeat(ABSENT));
        for (at, leg) in (REACH..).zip(legs) {
            let points = &track.points[leg.first() + 1..=leg.last()];
            let step = track.points[leg.last()].raw - track.points[leg.first()].raw;
            let metres = step.norm();
            path_m += metres;
            mark(&mut all, at + 1, leg.last(), path_m);
            all.seconds[at] = leg.seconds;
            all.speed[at] = metres / leg.seconds;
            all.turn[at] = std::mem::replace(&mut heading, step / metres).dot(&heading);
            let [accuracy_m, speed_mps] = Point::means(points);
            all.reported[at] = speed_mps;
            all.inaccuracy[at] = accuracy_m / track.good_accuracy_m.unwrap_or(ABSENT);

            let end_ms = track.time(&track.points[leg.last()]).unix_ms();
            let count = motion.iter().take_while(|second| second.start().unix_ms() + 500 < end_ms).count();
            let (seconds, rest) = motion.split_at(count);
            motion = rest;
            if count as f32 >= 0.5 * leg.seconds {
                all.measure_motion(at, seconds);
            }
        }
        let own = REACH..REACH + legs.len();
        (own.end + 1..own.end + SPARE).for_each(|at| mark(&mut all, at, last.last(), path_m));
        let rides = all.find_rides(legs);
        all.measure_pauses(legs, &rides, &mut own.clone(), 0);
        all.measure_pauses(legs, &rides, &mut own.rev(), 1);
        all
    }

    /// Clear riding is two legs in a row that are too fast for walking, with no sensor against it.
    fn find_rides(&mut self, legs: &[Leg]) -> Vec<bool> {
        let is_fast = |at: usize| {
            legs.get(at.wrapping_sub(REACH)).is_some_and(|leg| leg.metres > WALKING_MPS * leg.seconds)
                && !(self.reported[at] < 0.5 * WALKING_MPS || self.quiet[at] > 0.5)
        };
        let rides: Vec<_> =
            (0..self.speed.len()).map(|at| is_fast(at) && (is_fast(at - 1) || is_fast(at + 1))).collect();
        let while_riding = |list: &[f32]| {
            mean(list.iter().zip(&rides).filter(|(_, rides)| **rides).map(|(&value, _)| value))
        };
        [self.cruise, self.riding_energy, self.riding_rhythm] =
            [&self.speed, &self.energy, &self.rhythm].map(|list| while_riding(list));
        rides
    }

    /// For each leg in the given order, what came between it and the last ride before it in that order.
    fn measure_pauses(
        &mut self,
        legs: &[Leg],
        rides: &[bool],
        order: &mut dyn Iterator<Item = usize>,
        side: usize,
    ) {
        let ([mut east, mut north, mut seconds, mut way_m, mut steps_s], pauses) =
            ([ABSENT; 5], &mut self.pauses[side]);
        for at in order {
            (pauses.vehicle[0][at], pauses.vehicle[1][at]) = (east, north);
            (pauses.seconds[at], pauses.way_m[at], pauses.steps_s[at]) = (seconds, way_m, steps_s);
            if rides[at] {
                let near_end = at + 1 - side;
                (east, north, seconds, way_m) = (self.at[0][near_end], self.at[1][near_end], 0.0, 0.0);
                steps_s = if self.steps_s[at].is_nan() { ABSENT } else { 0.0 };
            } else {
                seconds += legs[at - REACH].seconds;
                way_m += legs[at - REACH].metres;
                steps_s += self.steps_s[at].max(0.0);
            }
        }
    }

    fn measure_motion(&mut self, at: usize, seconds: &[MotionSecond]) {
        self.energy[at] = mean(seconds.iter().map(|second| second.energy_mps2()));
        self.quiet[at] = mean(seconds.iter().map(|second| f32::from(second.is_quiet())));
        // At rest, the shares describe nothing but the sensor's noise.
        let lively = || seconds.iter().filter(|second| !second.is_quiet());
        self.rhythm[at] = mean(lively().filter_map(|second| second.rhythm()));
        self.sway[at] = mean(lively().filter_map(|second| second.sway()));
        self.unsteadiness[at] = mean(seconds.windows(2).map(|pair| {
            let (a, b) = (pair[0].energy_mps2(), pair[1].energy_mps2());
            (a - b).abs() / (a + b + 0.1)
        }));
        self.steps_s[at] = seconds.iter().filter(|second| second.has_steps()).count() as f32;
    }

    /// Of four legs in a row, from the one at `at`.
    fn features(&self, at: usize) -> LegFeatures<f32x4> {
        let own = |list: &[f32]| four(list, at);
        let around = |list: &[f32], reach: usize| lanes::mean(window(list, at - reach, 2 * reach + 1));
        let speed = |leg: usize| four(&self.speed, leg);
        let gain = |list: &[f32], from: usize, to: usize| four(list, to) - four(list, from);
        let apart_m =
            |[east, north]: &[Vec<f32>; 2], from, to| length(gain(east, from, to), gain(north, from, to));
        let progress = |from, to| apart_m(&self.at, from, to) * all(1000.0) / gain(&self.ms, from, to);
        let straightness = |reach: usize| {
            let (from, to) = (at - reach, at + reach + 1);
            apart_m(&self.raw, from, to) / (gain(&self.path_m, from, to) + f32x4::ONE)
        };
        let (before_3, after_3) = (top(&self.speed, at - 3, 3), top(&self.speed, at + 1, 3));
        let (before_7, after_7) = (top(&self.speed, at - 7, 7), top(&self.speed, at + 1, 7));
        let [back, ahead] = &self.pauses;
        let here = |axis: usize| (four(&self.at[axis], at) + four(&self.at[axis], at + 1)) * f32x4::HALF;
        let from_vehicle =
            |side: &Pauses, east, north| length(own(&side.vehicle[0]) - east, own(&side.vehicle[1]) - north);
        let (from_arrival_m, from_departure_m) =
            (from_vehicle(back, here(0), here(1)), from_vehicle(ahead, here(0), here(1)));
        LegFeatures {
            leg_s: own(&self.seconds),
            speed: speed(at),
            speed_before_1: speed(at - 1),
            speed_before_2: speed(at - 2),
            speed_after_1: speed(at + 1),
            speed_after_2: speed(at + 2),
            mean_speed: around(&self.speed, 2),
            least_speed: window(&self.speed, at - 2, 5).fold(all(ABSENT), f32x4::min),
            speed_change: lanes::mean((at - 2..at + 2).map(|leg| gain(&self.speed, leg, leg + 1).abs())),
            top_before_3: before_3,
            top_after_3: after_3,
            top_both_3: before_3.min(after_3),
            top_either_3: before_3.max(after_3),
            top_both_7: before_7.min(after_7),
            top_either_7: before_7.max(after_7),
            progress_0: progress(at, at + 1),
            progress_1: progress(at - 1, at + 2),
            progress_3: progress(at - 3, at + 4),
            progress_12: progress(at - REACH, at + REACH + 1),
            progress_before: progress(at - 5, at),
            progress_after: progress(at + 1, at + 6),
            straightness_2: straightness(2),
            straightness_7: straightness(7),
            turn: lanes::mean(window(&self.turn, at, 2)),
            mean_turn: lanes::mean(window(&self.turn, at - 2, 6)),
            // All bits set are a NaN.
            slow_speed: lanes::mean(
                window(&self.speed, at - 7, 15).map(|speed| speed | speed.simd_ge(all(WALKING_MPS))),
            ),
            since_ride_s: own(&back.seconds),
            until_ride_s: own(&ahead.seconds),
            from_arrival_m,
            from_departure_m,
            from_vehicle_m: from_arrival_m.min(from_departure_m),
            vehicle_moved_m: from_vehicle(back, own(&ahead.vehicle[0]), own(&ahead.vehicle[1])),
            strolled_m: own(&back.way_m).min(own(&ahead.way_m)),
            cruise: all(self.cruise),
            relative_energy: own(&self.energy) / all(self.riding_energy),
            riding_rhythm: all(self.riding_rhythm),
            steps: own(&self.steps_s) / own(&self.seconds),
            reported: own(&self.reported),
            mean_reported: around(&self.reported, 2),
            top_reported: top(&self.reported, at - 7, 15),
            inaccuracy: own(&self.inaccuracy),
            energy: own(&self.energy),
            quiet: own(&self.quiet),
            rhythm: own(&self.rhythm),
            mean_rhythm: around(&self.rhythm, 1),
            sway: around(&self.sway, 1),
            unsteadiness: around(&self.unsteadiness, 1),
            steps_both_ways_s: own(&back.steps_s).min(own(&ahead.steps_s)),
            steps_either_way_s: own(&back.steps_s).max(own(&ahead.steps_s)),
        }
    }
}

/// So many values from `first` on, and in the other lanes those one, two and three legs later.
#[inline]
fn window(list: &[f32], first: usize, count: usize) -> impl Iterator<Item = f32x4> {
    list[first..first + count + 3].windows(4).map(|values| four(values, 0))
}

/// The greatest of those that are present in a [`window`] of values that are never negative.
#[inline]
fn top(list: &[f32], first: usize, count: usize) -> f32x4 {
    let top = window(list, first, count).fold(all(-1.0), |top, value| value.simd_gt(top).select(value, top));
    top | top.simd_lt(f32x4::ZERO)
}
