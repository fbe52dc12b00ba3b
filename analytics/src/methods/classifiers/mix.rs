//! Adjusted classify-and-count (Forman 2008), on chances in place of decisions (Bella and others 2010).
//!
//! The mean chances of the untold are a blend of those that each true tag gets, and the blend is their mix.
//! So those who told may have any other mix. They must only be like the untold of the same tag.

use nalgebra::{DMatrix, DVector};
use rand_chacha::ChaCha8Rng;

use super::scoring::Scored;
use super::{Fleet, bootstrap};
use crate::Interval;

/// A wider interval, such as from 30% to over 70%, says nothing of use about a share.
const WIDEST_INTERVAL: f64 = 0.4;

/// The mix of a fleet in which everybody has told.
pub fn counted(fleet: &Fleet) -> Vec<(f64, Interval)> {
    whole_mix(fleet, &[]).into_iter().map(|share| (share, Interval { low: share, high: share })).collect()
}

/// The mix of the whole fleet, unless it is too uncertain.
pub fn estimated(
    fleet: &Fleet,
    held_out: &Scored,
    untold_mean: &[f64],
    rng: &mut ChaCha8Rng,
) -> Option<Vec<(f64, Interval)>> {
    let rates = held_out.rates();
    let untold_mix = unblend(&rates, untold_mean)?;
    let mut draw = || {
        // Both the rates and the untold's mean are uncertain. The untold of a tag vary as its told rows do,
        // by the root of the ratio of their numbers. Drawing the untold themselves again would also vary
        // their mix, which is fixed: the question is about this fleet.
        let mut mean = untold_mean.to_vec();
        for (tag, redrawn) in held_out.redrawn_rates(rng).iter().enumerate() {
            let scale =
                (untold_mix[tag] * held_out.by_tag[tag].len() as f64 / fleet.untold.len() as f64).sqrt();
            for (called, chance) in mean.iter_mut().enumerate() {
                *chance += scale * (redrawn[called] - rates[tag][called]);
            }
        }
        Some(whole_mix(fleet, &unblend(&held_out.redrawn_rates(rng), &mean)?))
    };
    let draws: Vec<Vec<f64>> = (0..bootstrap::DRAWS).map(|_| draw()).collect::<Option<_>>()?;
    let with_interval = |(tag, share): (usize, f64)| {
        let interval = bootstrap::interval(share, draws.iter().map(|mix| mix[tag]).collect());
        (interval.high - interval.low <= WIDEST_INTERVAL).then_some((share, interval))
    };
    whole_mix(fleet, &untold_mix).into_iter().enumerate().map(with_interval).collect()
}

/// The mix of true tags that would give these mean chances. A share below 0 becomes 0.
fn unblend(rates: &[Vec<f64>], mean: &[f64]) -> Option<Vec<f64>> {
    let blend = DMatrix::from_fn(mean.len(), mean.len(), |called, truth| rates[truth][called]);
    let mix = blend.lu().solve(&DVector::from_column_slice(mean))?.map(|share| share.max(0.0));
    let total = mix.sum();
    total.is_normal().then(|| mix.iter().map(|share| share / total).collect())
}

/// The told count as themselves, and the untold by their mix of the tags that were learnt.
fn whole_mix(fleet: &Fleet, untold_mix: &[f64]) -> Vec<f64> {
    let mut counts: Vec<f64> = fleet.told.iter().map(|rows| rows.len() as f64).collect();
    for (tag, share) in fleet.learnt_tags().into_iter().zip(untold_mix) {
        counts[tag] += share * fleet.untold.len() as f64;
    }
    counts.iter().map(|count| count / fleet.size() as f64).collect()
}
