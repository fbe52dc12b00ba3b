//! What a recording's fixes show of the logger that wrote them. All take fixes in time order.

use super::{middle, quantile};
use crate::place::Projection;
use crate::recording::Fix;

/// So many stretches, evenly spread, are enough to judge a logger by.
const SAMPLES: usize = 200;
/// And so many fixes to judge a receiver by.
const FIXES: usize = 500;
/// The next usable fix is sought among so many.
const LOOK_AHEAD: usize = 100;
/// A stretch lasts so long and has so many steps that a receiver's noise adds little to its length.
const STRETCH_S: f64 = 10.0;
const STRETCH_STEPS: usize = 3;
/// Slower, the courier may be standing while the position drifts.
const RIDING_MPS: f32 = 2.0;
/// A position that is less accurate than this is no witness against a speed.
const WITNESS_M: f32 = 25.0;
/// A stretch is a plain ride if it gains this share of its length, and no step is over this share of it.
const STRAIGHT_SHARE: f32 = 0.8;
const LEAP_SHARE: f32 = 0.6;
const FEWEST_RIDES: usize = 5;
/// A logger whose shortest steps lie in this range waits for the phone to move before it writes.
/// Shorter ones hide no stop, and longer ones hide whole rides.
const DISTANCE_FILTER_M: std::ops::Range<f32> = 15.0..300.0;

/// How the reported speeds compare with the speeds that the positions show, on plain rides.
#[derive(Clone, Copy, Debug)]
pub struct SpeedRatio {
    /// Near 1 for metres a second, and near 3.6 for kilometres an hour.
    pub median: f32,
    /// The ratio that a quarter of the rides stay under. It is 0 if the speed is stuck at 0 for those.
    pub low: f32,
}

impl SpeedRatio {
    /// `None` if too few rides have a speed.
    pub fn of(fixes: &[&Fix]) -> Option<Self> {
        let plane = Projection::around(middle(fixes));
        let starts = (0..fixes.len()).step_by(fixes.len() / SAMPLES + 1);
        let ratios: Vec<_> = starts.map(|start| ratio(&fixes[start..], &plane)).collect();
        let share = |share| quantile(ratios.iter().copied(), share);
        let is_enough = ratios.iter().flatten().count() >= FEWEST_RIDES;
        Some(Self { median: share(0.5).filter(|_| is_enough)?, low: share(0.25)? })
    }

    /// Whether the speeds cannot be those of these positions. Detours between sparse fixes bring an
    /// honest ratio up to about 1.4.
    pub fn is_contradiction(self) -> bool {
        self.low < 0.4 || self.median > 1.7
    }
}

/// The ratio on the stretch that `fixes` start with, if that is a plain ride.
fn ratio(fixes: &[&Fix], plane: &Projection) -> Option<f32> {
    let seconds_to = |last: usize| fixes[last].time.seconds_since(fixes[0].time);
    let last = (STRETCH_STEPS..fixes.len().min(SAMPLES)).find(|&last| seconds_to(last) >= STRETCH_S)?;
    let start = plane.to_metres(fixes[0].place()?);
    let (mut at, mut length_m, mut leap_m, mut reported_mps) = (start, 0.0, 0.0_f32, 0.0);
    for fix in &fixes[1..=last] {
        let next = plane.to_metres(fix.place().filter(|_| fix.accuracy_m().unwrap_or(0.0) <= WITNESS_M)?);
        let step_m = (next - at).norm();
        (at, length_m, leap_m) = (next, length_m + step_m, leap_m.max(step_m));
        reported_mps += fix.speed_mps()? / last as f32;
    }
    let gained_m = (at - start).norm();
    let shown_mps = gained_m / seconds_to(last) as f32;
    (shown_mps >= RIDING_MPS && gained_m >= STRAIGHT_SHARE * length_m && leap_m <= LEAP_SHARE * length_m)
        .then(|| reported_mps / shown_mps)
}

/// How far the phone must move before the logger writes again, if it waits for that. Such a logger is
/// silent at every stop.
pub fn distance_filter_m(fixes: &[&Fix]) -> Option<f32> {
    let plane = Projection::around(middle(fixes));
    let step_m =
        |pair: &[&Fix]| Some((plane.to_metres(pair[1].place()?) - plane.to_metres(pair[0].place()?)).norm());
    let steps: Vec<_> = fixes.windows(2).step_by(fixes.len() / SAMPLES + 1).map(step_m).collect();
    let is_filter = |metres: &f32| DISTANCE_FILTER_M.contains(metres) && steps.len() >= 2 * FEWEST_RIDES;
    quantile(steps.iter().copied(), 0.02).filter(is_filter)
}

/// The usual time from one usable fix to the next.
pub(super) fn interval_s(fixes: &[&Fix]) -> Option<f32> {
    let step_s = |(at, fix): (usize, &Fix)| {
        let next = fixes[at + 1..].iter().take(LOOK_AHEAD).find(|next| !next.is_coarse())?;
        Some((next.time.unix_ms() - fix.time.unix_ms()) as f32 * 0.001)
    };
    quantile(usable_sample(fixes).map(step_s), 0.5)
}

/// The accuracy of the better fixes, which is what this phone reports under open sky.
pub(super) fn good_accuracy_m(fixes: &[&Fix]) -> Option<f32> {
    quantile(usable_sample(fixes).map(|(_, fix)| fix.accuracy_m()), 0.25)
}

/// A fix that cannot be used gives its place to the next that can.
fn usable_sample<'a>(fixes: &'a [&Fix]) -> impl Iterator<Item = (usize, &'a Fix)> {
    let stride = fixes.len() / FIXES + 1;
    fixes.chunks(stride).enumerate().filter_map(move |(number, chunk)| {
        let first = chunk.iter().position(|fix| !fix.is_coarse())?;
        Some((number * stride + first, chunk[first]))
    })
}
