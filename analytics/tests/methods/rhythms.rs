//! Zones with the same daily rhythm are found, and lunch is not taken for dinner.

use doorstep_analytics::methods::groups::adjusted_rand;
use doorstep_analytics::methods::rhythms::{find, k_shape};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rand_distr::{Poisson, StandardNormal};

const LUNCH: &[f64] = &[12.0];
const DINNER: &[f64] = &[19.0];
const RHYTHMS: [&[f64]; 4] = [DINNER, LUNCH, &[12.0, 19.0], &[23.0]];

/// The hourly shares of some 100 to 1,000 pickups around the given peaks.
fn zone(peaks: &[f64], later: f64, random: &mut ChaCha8Rng) -> Vec<f64> {
    let busiest = 25.0 * 10_f64.powf(random.random()) / peaks.len() as f64;
    let mut pickups = |hour: u8| {
        let from_peak = peaks.iter().map(|peak| (f64::from(hour) - peak - later + 36.0) % 24.0 - 12.0);
        let rate = 0.03 + from_peak.map(|hours| (-hours * hours / 4.0).exp()).sum::<f64>();
        random.sample(Poisson::new(busiest * rate).unwrap())
    };
    let pickups: Vec<f64> = (0..24).map(&mut pickups).collect();
    pickups.iter().map(|count| count / pickups.iter().sum::<f64>()).collect()
}

fn comes_back(rhythms: usize, zones: usize, seed: u64) -> bool {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let planted: Vec<usize> = (0..zones).map(|zone| zone % rhythms).collect();
    let series: Vec<_> =
        planted.iter().map(|rhythm| zone(RHYTHMS[*rhythm], random.random_range(-0.7..0.7), random)).collect();
    find(&series, 3, seed)
        .is_some_and(|groups| groups.count == rhythms && adjusted_rand(&groups.of_row, &planted) >= 0.9)
}

type Delay = fn(&mut ChaCha8Rng) -> f64;

const WITHOUT_GROUPS: [(&str, Delay); 4] = [
    ("one rhythm", |_| 0.0),
    ("an hour apart", |random| f64::from(random.random_range(-1..=1))),
    ("bell of peaks", |random| 2.0 * random.sample::<f64, _>(StandardNormal)),
    ("even peaks", |random| random.random_range(0.0..8.0)),
];

fn finds_groups(delay: Delay, zones: usize, seed: u64) -> bool {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    find(&(0..zones).map(|_| zone(LUNCH, delay(random), random)).collect::<Vec<_>>(), 3, seed).is_some()
}

#[test]
fn planted_rhythms_come_back_with_their_number() {
    assert!(comes_back(2, 12, 1));
    assert!(comes_back(4, 80, 1));
}

#[test]
fn one_rhythm_or_a_drifting_peak_has_no_groups() {
    for (name, delay) in WITHOUT_GROUPS {
        assert!(!finds_groups(delay, 80, 2), "{name}");
    }
}

#[test]
fn only_an_unlimited_shift_takes_lunch_for_dinner() {
    let random = &mut ChaCha8Rng::seed_from_u64(3);
    let series: Vec<_> = (0..20).map(|number| zone([LUNCH, DINNER][number % 2], 0.0, random)).collect();
    assert!(k_shape(&series, 1, usize::MAX, 2, 3).inertia < 0.05);
    assert!(k_shape(&series, 1, 1, 2, 3).inertia > 0.1);
}

#[test]
fn empty_flat_and_broken_series_have_no_groups() {
    let ragged = (0..20).map(|zone| vec![f64::NAN; zone % 3]).collect();
    for series in
        [vec![], vec![vec![]; 20], vec![vec![0.1; 24]; 20], vec![vec![f64::MAX, f64::MIN]; 20], ragged]
    {
        assert_eq!(find(&series, 0, 0), None);
    }
}

/// Prints the rates on which the thresholds were checked.
#[test]
#[ignore = "hundreds of cities: run it in release after changing a threshold"]
fn survey() {
    const TRIALS: u64 = 100;
    let line = |name: &str, trial: &dyn Fn(usize, u64) -> bool| {
        let counts =
            [12, 30, 80, 300].map(|zones| (2_000..2_000 + TRIALS).filter(|seed| trial(zones, *seed)).count());
        println!("{name:16} {counts:3?} of {TRIALS}, with 12, 30, 80 and 300 zones");
    };
    for (name, delay) in WITHOUT_GROUPS {
        line(name, &|zones, seed| finds_groups(delay, zones, seed));
    }
    for rhythms in 2..=4 {
        line(&format!("{rhythms} rhythms"), &|zones, seed| comes_back(rhythms, zones, seed));
    }
}
