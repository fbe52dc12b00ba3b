//! The Bayesian bootstrap (Rubin 1981), which gives rows random weights, so that no draw loses a rare tag.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use rand_distr::Exp1;

use crate::Interval;

/// Leaves ten draws beyond each end of an interval.
pub const DRAWS: usize = 400;
/// The share of the draws beyond each end of a 95% interval.
const TAIL: f64 = 0.025;

/// The mean of rows of chances.
pub fn mean(rows: &[Vec<f64>], tag_count: usize) -> Vec<f64> {
    let of_tag = |tag: usize| rows.iter().map(|row| row[tag]).sum::<f64>() / rows.len().max(1) as f64;
    (0..tag_count).map(of_tag).collect()
}

/// Their mean under random weights.
///
/// One more row, given to any tag, stands for the errors that were not seen. Without it, ten rows without an
/// error would prove the classifier perfect.
pub fn redrawn_mean(rows: &[Vec<f64>], tag_count: usize, rng: &mut ChaCha8Rng) -> Vec<f64> {
    let mut sums = vec![0.0; tag_count];
    sums[rng.random_range(0..tag_count)] = rng.sample(Exp1);
    for row in rows {
        let weight: f64 = rng.sample(Exp1);
        for (sum, chance) in sums.iter_mut().zip(row) {
            *sum += weight * chance;
        }
    }
    let total: f64 = sums.iter().sum();
    sums.iter().map(|sum| sum / total).collect()
}

/// The middle 95% of the draws, widened if need be to hold the estimate.
pub fn interval(estimate: f64, mut draws: Vec<f64>) -> Interval {
    draws.sort_by(f64::total_cmp);
    let beyond = (TAIL * draws.len() as f64) as usize;
    let (low, high) = (draws[beyond], draws[draws.len() - 1 - beyond]);
    Interval { low: low.min(estimate), high: high.max(estimate) }
}
