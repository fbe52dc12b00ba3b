//! Smooths positions by how far each can be trusted.
//!
//! A Kalman smoother (Rauch, Tung and Striebel) removes the noise that changes from fix to fix.
//! The error of a poor fix lasts for minutes, so no averaging removes it: such a fix may instead
//! move the position only as far as it must.

use wide::{f32x4, i32x4};

use super::Point;
use super::scatter::{self, POOR_M};
use crate::lanes::all;
use crate::place::Metres;

/// The standard deviation on each axis, as a share of the radius that receivers report.
const SIGMA_SHARE: f32 = 0.6;
/// The variance that a courier's velocity gains each second, in m²/s³.
const AGILITY: f32 = 1.0;
/// A velocity is forgotten over this time, so that none is carried across a silence.
const VELOCITY_MEMORY_S: f32 = 20.0;
/// Poor fixes within this time of each other share their error, and count as one.
const POOR_ERROR_LASTS_S: f32 = 8.0;
/// The share of a poor fix's excess inaccuracy within which it leaves the position alone.
const SLACK_SHARE: f32 = 0.7;
/// Each step waits for the one before, so four blocks are smoothed side by side. Each sees a margin of its neighbours.
const LONGEST_BLOCK: usize = 512;
const MARGIN: usize = 96;

/// Sets `at` for every point of one piece.
pub(super) fn smooth(points: &mut [Point]) {
    let (inaccuracy_m, count) = (scatter::inaccuracies_m(points), points.len());
    let block = count.div_ceil(4 * count.div_ceil(4 * LONGEST_BLOCK).max(1)).max(1);
    let seen = count.min(block + 2 * MARGIN);
    let mut steps = Vec::with_capacity(seen);
    for start in (0..count).step_by(4 * block) {
        let starts: [usize; 4] = std::array::from_fn(|lane| count.min(start + lane * block));
        let firsts = starts.map(|start| start.saturating_sub(MARGIN).min(count - seen));
        filter_forwards(
            firsts.map(|first| (&points[first..][..seen], &inaccuracy_m[first..][..seen])),
            &mut steps,
        );
        correct_backwards(&mut steps);
        for (lane, (start, first)) in starts.into_iter().zip(firsts).enumerate() {
            for (point, Step { position: [east, north], .. }) in
                points[start..].iter_mut().zip(&steps[start - first..]).take(block)
            {
                point.at = Metres::new(east.as_array()[lane], north.as_array()[lane]);
            }
        }
    }
    // The lag of one direction cancels that of the other.
    hold_within_slack(points.iter_mut().zip(&inaccuracy_m));
    hold_within_slack(points.iter_mut().zip(&inaccuracy_m).rev());
}

/// What the backward pass needs of one fix in each block. Each pair is east and north.
struct Step {
    position: [f32x4; 2],
    /// How far the fix lay from where it was expected, over the variance of that.
    surprise: [f32x4; 2],
    /// The gains of the position and of the velocity, and the fix's own variance.
    gain: f32x4,
    velocity_gain: f32x4,
    variance: f32x4,
    /// Over the step that led here: for how long the velocity counted, and what share of it was left.
    carried_s: f32x4,
    kept: f32x4,
}

/// The blocks are of one length, and each has its points and their inaccuracies.
fn filter_forwards(blocks: [(&[Point], &[f32]); 4], steps: &mut Vec<Step>) {
    let fixes = |at: usize| {
        let [p, q, r, s] = [&blocks[0].0[at], &blocks[1].0[at], &blocks[2].0[at], &blocks[3].0[at]];
        (
            i32x4::from_array([p.ms as i32, q.ms as i32, r.ms as i32, s.ms as i32]),
            f32x4::from_array([p.raw.x, q.raw.x, r.raw.x, s.raw.x]),
            f32x4::from_array([p.raw.y, q.raw.y, r.raw.y, s.raw.y]),
            f32x4::from_array([blocks[0].1[at], blocks[1].1[at], blocks[2].1[at], blocks[3].1[at]]),
        )
    };
    let ((mut previous_ms, mut x, mut y, _), [mut east_mps, mut north_mps]) = (fixes(0), [f32x4::ZERO; 2]);
    // Both axes see the same noise, so they share the variances of position and velocity, and their covariance.
    let (mut of_position, mut between, mut of_velocity) = (all(1e4), f32x4::ZERO, all(25.0));
    steps.clear();
    for at in 0..blocks[0].0.len() {
        let (ms, east, north, inaccuracy_m) = fixes(at);
        let seconds = f32x4::from_i32x4(ms - std::mem::replace(&mut previous_ms, ms)) * all(0.001);
        let kept = all(VELOCITY_MEMORY_S) / (all(VELOCITY_MEMORY_S) + seconds);
        let carried_s = seconds * kept;
        let noise = all(AGILITY) * carried_s;
        let carried = between + carried_s * of_velocity;
        of_position += carried_s * (between + noise * seconds * all(1.0 / 3.0) + carried);
        between = kept * carried + noise * carried_s * f32x4::HALF;
        of_velocity = kept * kept * of_velocity + noise;
        (x, y) = (x + carried_s * east_mps, y + carried_s * north_mps);

        let sigma_m = all(SIGMA_SHARE) * inaccuracy_m;
        let sharing =
            (all(POOR_ERROR_LASTS_S) / seconds.fast_max(f32x4::ONE)) & inaccuracy_m.simd_gt(all(POOR_M));
        let variance = sigma_m * sigma_m * sharing.fast_max(f32x4::ONE);
        let weight = f32x4::ONE / (of_position + variance);
        let (gain, velocity_gain) = (of_position * weight, between * weight);
        let (east_m, north_m) = (east - x, north - y);
        (x, y) = (x + gain * east_m, y + gain * north_m);
        (east_mps, north_mps) =
            (kept * east_mps + velocity_gain * east_m, kept * north_mps + velocity_gain * north_m);
        of_velocity -= velocity_gain * between;
        (of_position, between) = (gain * variance, velocity_gain * variance);
        let surprise = [east_m * weight, north_m * weight];
        steps.push(Step { position: [x, y], surprise, gain, velocity_gain, variance, carried_s, kept });
    }
}

/// This form of the backward pass inverts no matrix (Durbin and Koopman, Time Series Analysis by State Space Methods).
fn correct_backwards(steps: &mut [Step]) {
    // For each axis, what the later fixes ask of the position and of the velocity.
    let mut asked = [(f32x4::ZERO, f32x4::ZERO); 2];
    for step in steps.iter_mut().rev() {
        for (axis, (position, velocity)) in asked.iter_mut().enumerate() {
            let pull = step.gain * *position + step.velocity_gain * *velocity;
            *position += step.surprise[axis] - pull;
            *velocity = step.carried_s * *position + step.kept * *velocity;
            step.position[axis] += step.variance * pull;
        }
    }
}

fn hold_within_slack<'a>(points: impl Iterator<Item = (&'a mut Point, &'a f32)>) {
    let mut held = None;
    for (point, &inaccuracy_m) in points {
        if let Some(held) = held.filter(|_| inaccuracy_m > POOR_M) {
            let pull: Metres = point.at - held;
            let slack_m = SLACK_SHARE * (inaccuracy_m - POOR_M);
            let is_pulled = pull.norm_squared() > slack_m * slack_m;
            point.at = if is_pulled { held + pull * (1.0 - slack_m / pull.norm()) } else { held };
        }
        held = Some(point.at);
    }
}
