//! Planted patterns come back from Poisson counts, and independent ways give none.

use doorstep_analytics::methods::tucker::{Decomposition, Pattern, patterns};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rand_distr::{Distribution, Gamma, Poisson};

fn shares(values: impl Iterator<Item = f64> + Clone) -> Vec<f64> {
    let sum: f64 = values.clone().sum();
    values.map(|value| value / sum).collect()
}

/// Work that peaks at `hour`, mostly in every `every`th zone from `first`. Early zones are the busiest.
fn rush(share: f64, zones: usize, (first, every): (usize, usize), hour: f64, days: [f64; 3]) -> Pattern {
    let zones = (0..zones).map(|zone| if zone % every == first { 1.0 } else { 0.05 } / (zone + 2) as f64);
    let hours = (0..24).map(|other| 0.01 + (-(f64::from(other) - hour).powi(2) / 4.0).exp());
    Pattern { share, profiles: [shares(zones), shares(hours), days.to_vec()] }
}

fn lunch_and_dinner(zones: usize) -> [Pattern; 2] {
    [rush(0.6, zones, (0, 2), 19.0, [0.3, 0.2, 0.5]), rush(0.4, zones, (1, 2), 12.0, [0.75, 0.2, 0.05])]
}

fn means(planted: &[Pattern], total: f64) -> Vec<f64> {
    let mean = |cell: usize| {
        let part = |Pattern { share, profiles: [zones, hours, days] }: &Pattern| {
            share * zones[cell / 72] * hours[cell / 3 % 24] * days[cell % 3]
        };
        total * planted.iter().map(part).sum::<f64>()
    };
    (0..planted[0].profiles[0].len() * 72).map(mean).collect()
}

/// The patterns in Poisson counts whose means each vary by the part `wobble`.
fn found(planted: &[Pattern], total: f64, wobble: f64, seed: u64) -> Vec<Pattern> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let luck = Gamma::new(wobble.powi(-2), wobble.powi(2)).ok().filter(|_| wobble > 0.0);
    let count = |mean: f64| {
        let mean = mean * luck.map_or(1.0, |luck| luck.sample(&mut rng));
        Poisson::new(mean).unwrap().sample(&mut rng)
    };
    let counts: Vec<f64> = means(planted, total).into_iter().map(count).collect();
    patterns(&counts, [counts.len() / 72, 24, 3], seed)
}

fn assert_recovered(found: &[Pattern], planted: &[Pattern]) {
    let shares: Vec<f64> = found.iter().map(|pattern| pattern.share).collect();
    assert_eq!(found.len(), planted.len(), "{shares:?}");
    for (found, planted) in found.iter().zip(planted) {
        assert!((found.share - planted.share).abs() < 0.08, "{shares:?}");
        for (found, planted) in found.profiles.iter().zip(&planted.profiles) {
            assert!((found.iter().sum::<f64>() - 1.0).abs() < 1e-9);
            let overlap: f64 = found.iter().zip(planted).map(|(a, b)| a.min(*b)).sum();
            assert!(overlap > 0.8, "{overlap}");
        }
    }
}

#[test]
fn lunch_and_dinner_come_back_the_largest_first() {
    for (zones, total, wobble) in [(2, 1e3, 0.0), (20, 1e3, 0.0), (40, 2e4, 0.2), (150, 1e4, 0.0)] {
        let planted = lunch_and_dinner(zones);
        assert_recovered(&found(&planted, total, wobble, 1), &planted);
    }
}

#[test]
fn three_patterns_come_back_the_same_each_time() {
    let planted = [
        rush(0.5, 30, (0, 3), 18.0, [0.4, 0.1, 0.5]),
        rush(0.3, 30, (1, 3), 12.0, [0.8, 0.15, 0.05]),
        rush(0.2, 30, (2, 3), 22.0, [0.1, 0.6, 0.3]),
    ];
    let first = found(&planted, 2e4, 0.0, 2);
    assert_recovered(&first, &planted);
    assert_eq!(first, found(&planted, 2e4, 0.0, 2));
}

#[test]
fn independent_ways_have_no_pattern_even_if_overdispersed() {
    for (zones, total) in [(2, 300.0), (3, 1e5), (30, 500.0), (30, 1e5), (200, 1e6)] {
        let planted = [rush(1.0, zones, (0, 1), 19.0, [0.5, 0.2, 0.3])];
        for (seed, wobble) in (0..9).zip([0.0, 0.2, 0.5].into_iter().cycle()) {
            assert_eq!(found(&planted, total, wobble, seed), [], "{zones} zones, {total}, seed {seed}");
        }
    }
}

#[test]
fn a_slight_dependence_is_no_pattern_however_certain() {
    let planted =
        [rush(0.5, 10, (0, 2), 19.0, [0.5, 0.2, 0.3]), rush(0.5, 10, (1, 2), 19.0, [0.46, 0.2, 0.34])];
    assert_eq!(found(&planted, 1e7, 0.0, 0), []);
}

#[test]
fn an_exact_table_is_fitted_exactly() {
    let table = means(&lunch_and_dinner(10), 1e3);
    let error = |ranks| Decomposition::fit(&table, [10, 24, 3], ranks, 300, 0).unwrap().relative_error();
    assert!(error([2, 2, 2]) < 1e-3);
    assert!(error([1, 1, 1]) > 0.3);
    assert!(Decomposition::fit(&table, [10, 24, 3], [0, 2, 2], 300, 0).is_none());
}

#[test]
fn empty_constant_and_broken_tables_have_no_pattern() {
    assert_eq!(patterns(&[], [0, 24, 3], 0), []);
    assert_eq!(patterns(&[1.0; 5], [2, 24, 3], 0), []);
    for value in [0.0, 7.0, -1.0, f64::NAN, f64::INFINITY, f64::MAX] {
        assert_eq!(patterns(&[value; 144], [2, 24, 3], 0), []);
    }
}
