//! What the courier and the receiver did during a stop.

use super::{Scene, StopFeatures, seconds};
use crate::columns::{greatest, mean, share};
use crate::gait::{Gait, Leg};
use crate::motion::MotionSecond;
use crate::place::Metres;
use crate::track::Point;

/// Accuracy this many times worse than under open sky means a roof.
const INDOOR_INACCURACY: f32 = 2.5;
/// So does a step this many times longer than usual, give or take a second or two.
const INDOOR_INTERVALS: f32 = 3.0;

pub(super) fn measure_shape(scene: &Scene, centre: Metres, middle: Metres, features: &mut StopFeatures) {
    let (points, legs) = (scene.points, scene.legs);
    let start = points[0].at;
    features.reach_m = greatest(points.iter().map(|point| (point.at - start).norm_squared())).sqrt();
    features.spread_m = mean(points.iter().map(|point| (point.at - centre).norm_squared())).sqrt();
    features.progress_m = (points[points.len() - 1].at - start).norm();
    features.errand_m = (middle - scene.vehicle()).norm();
    if legs.is_empty() {
        return;
    }
    let is_not_walking = |leg: &&Leg| leg.gait != Gait::OnFoot;
    features.dismounted = legs.iter().map(|leg| leg.dismounted() * leg.seconds).sum::<f32>() / seconds(legs);
    features.on_foot_s = seconds(legs.iter().filter(|leg| leg.gait == Gait::OnFoot));
    features.on_foot = features.on_foot_s / seconds(legs);
    features.longest_still_s = scene.longest_still().map_or(0.0, |(_, seconds)| seconds);
    let walks = legs.windows(2).filter(|two| two[0].gait != Gait::OnFoot && two[1].gait == Gait::OnFoot);
    features.walks_a_minute = 60.0 * walks.count() as f32 / seconds(legs);
    features.until_on_foot_s = seconds(legs.iter().take_while(is_not_walking));
    features.since_on_foot_s = seconds(legs.iter().rev().take_while(is_not_walking));
}

pub(super) fn measure_reception(scene: &Scene, features: &mut StopFeatures) {
    let (track, points) = (scene.track, scene.points);
    let steps = || points.windows(2).map(|step| (step[1].seconds_since(&step[0]), &step[1]));
    features.interval_s = track.interval_s;
    features.silence_s = (greatest(steps().map(|(seconds, _)| seconds)) - track.interval_s).max(0.0);

    let before = &track.points[scene.first.saturating_sub(20)..scene.first];
    if before.iter().chain(points).any(|point| point.speed_mps().is_some()) {
        features.speedless = share(points.iter().map(|point| point.speed_mps().is_none()));
    }
    if let Some(good_m) = track.good_accuracy_m {
        features.inaccuracy = Point::means(points)[0] / good_m;
        let indoors = steps().filter(|&(seconds, point)| {
            seconds > INDOOR_INTERVALS * track.interval_s + 2.0
                || point.accuracy_m().is_some_and(|metres| metres > INDOOR_INACCURACY * good_m)
        });
        features.indoors_s = indoors.fold(0.0, |sum, (seconds, _)| sum + seconds);
        features.indoors = features.indoors_s / features.duration_s;
    }
}

pub(super) fn measure_motion(scene: &Scene, features: &mut StopFeatures) {
    let motion = scene.track.motion_during(scene.span);
    if motion.is_empty() || (motion.len() as f32) < 0.5 * features.duration_s {
        return;
    }
    features.quiet = share(motion.iter().map(|second| second.is_quiet()));
    features.energy = mean(motion.iter().map(|second| second.energy_mps2()));

    let is_step = |second: &MotionSecond| second.has_steps();
    if motion.iter().all(|second| second.rhythm().is_none()) {
        return;
    }
    let steps = |seconds: &[MotionSecond]| share(seconds.iter().map(is_step));
    let quarter = motion.len().div_ceil(4);
    features.steps = steps(motion);
    features.steps_s = features.steps * features.duration_s;
    features.steps_at_both_ends = steps(&motion[..quarter]).min(steps(&motion[motion.len() - quarter..]));
    // One jolt does not end a rest: it takes three steps in a row.
    let walking: Vec<_> = motion.windows(3).map(|three| three.iter().all(is_step)).collect();
    features.longest_rest_s = walking.split(|&walks| walks).map(<[_]>::len).max().unwrap_or(0) as f32;
}
