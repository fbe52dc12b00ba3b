//! The values that a column's own spread and skew explain.
//!
//! Tukey's g-distribution, a shifted log-normal, is laid through three quantiles (Hoaglin 1985).
//! A few outliers in the sample do not move those.

use super::MIN_ROWS;

/// The part of the values beyond each of the two quantiles that measure the spread.
const SHOULDER: f64 = 0.1;
/// Those quantiles of a normal distribution, in standard deviations.
const SHOULDER_SIGMAS: f64 = 1.2816;
/// Where the range ends, in standard deviations: one clean value in a thousand lies above.
const FENCE_SIGMAS: f64 = 3.1;
/// Quantiles of few values are uncertain, so this, over the root of their number, is added.
const DOUBT_SIGMAS: f64 = 10.0;
/// The largest ratio of one side's spread to the other's. Without it, a column of mostly zeros has no end.
const MAX_SKEW: f64 = 6.0;
/// What more than this part of the sample does is not rare, however far out it lies.
const RARE: f64 = 0.03;

/// A column's median, and how far usual values lie from it.
#[derive(Clone, Debug)]
pub struct UsualRange {
    pub median: f64,
    reach_below: f64,
    reach_above: f64,
}

impl UsualRange {
    /// `None` if there are too few values.
    pub fn of(mut values: Vec<f64>) -> Option<Self> {
        if values.len() < MIN_ROWS {
            return None;
        }
        values.sort_unstable_by(f64::total_cmp);
        let last = values.len() - 1;
        let median = values[last / 2].midpoint(values[last.div_ceil(2)]);
        let spreads = |tail: f64| {
            let beyond = (tail * values.len() as f64).ceil() as usize;
            (median - values[beyond], values[last - beyond] - median)
        };
        let ((below, above), (common_below, common_above)) = (spreads(SHOULDER), spreads(RARE));
        let shoulders = (FENCE_SIGMAS + DOUBT_SIGMAS / (values.len() as f64).sqrt()) / SHOULDER_SIGMAS;
        let reach = |spread: f64, opposite: f64, common: f64| {
            let spread = if spread > 0.0 { spread } else { common };
            (spread * stretch(spread / opposite, shoulders)).max(common)
        };
        let (reach_below, reach_above) =
            (reach(below, above, common_below), reach(above, below, common_above));
        Some(Self { median, reach_below, reach_above })
    }

    /// How many times further from the median `value` is than the range reaches. `None` inside the range.
    pub fn excess(&self, value: f64) -> Option<f64> {
        let reach = if value > self.median { self.reach_above } else { self.reach_below };
        let distance = (value - self.median).abs();
        (distance > reach).then(|| distance / reach)
    }
}

/// How many times its spread a side reaches, if each of `shoulders` steps is `skew` times the one before.
/// The short side is taken to be normal, because a small error in the skew would cut into its values.
fn stretch(skew: f64, shoulders: f64) -> f64 {
    if skew > 1.0 {
        let skew = skew.min(MAX_SKEW);
        ((skew.powf(shoulders) - 1.0) / (skew - 1.0)).max(shoulders)
    } else {
        shoulders
    }
}
