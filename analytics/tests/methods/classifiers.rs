//! The mix is found when the rows tell the tags apart, and "cannot be told" when they do not.

use doorstep_analytics::methods::classifiers::{
    Comparison, FEWEST_OF_A_TAG, FEWEST_TOLD, Family, compare, cross_validated_f1,
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rand_distr::StandardNormal;

struct Fleet {
    rows: Vec<Vec<f64>>,
    tags: Vec<Option<usize>>,
    true_mix: [f64; 3],
    seed: u64,
}

/// So many of each tag have told, and so many have not. Each tag lies `apart` along a column of its own.
fn fleet(told: [usize; 3], untold: [usize; 3], apart: f64, seed: u64) -> Fleet {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let (mut rows, mut tags) = (Vec::new(), Vec::new());
    for tag in 0..3 {
        for courier in 0..told[tag] + untold[tag] {
            let mut row: Vec<f64> = (0..3).map(|_| rng.sample(StandardNormal)).collect();
            row[tag] += apart;
            rows.push(row);
            tags.push((courier < told[tag]).then_some(tag));
        }
    }
    let true_mix = [0, 1, 2].map(|tag| (told[tag] + untold[tag]) as f64 / rows.len() as f64);
    Fleet { rows, tags, true_mix, seed }
}

impl Fleet {
    fn compare(&self) -> Option<Comparison> {
        compare(&self.rows, &self.tags, 3, self.seed)
    }
}

#[test]
fn the_mix_is_found_though_the_told_have_another() {
    let fleet = fleet([150, 60, 40], [100, 300, 600], 2.0, 1);
    let found = fleet.compare().unwrap();
    assert!(found.test_interval.low > found.chance_f1);
    assert!(found.test_interval.low < found.test_f1 && found.test_f1 < found.test_interval.high);
    for ((share, _), truth) in found.mix.unwrap().into_iter().zip(fleet.true_mix) {
        assert!((share - truth).abs() < 0.08, "{share} for {truth}");
    }
}

#[test]
fn the_interval_holds_the_truth_about_95_times_in_100() {
    let mut held = Vec::new();
    for seed in 0..60 {
        let fleet = fleet([70, 50, 30], [60, 120, 180], 1.8, seed);
        let mix = fleet.compare().unwrap().mix.unwrap_or_default();
        held.extend(
            mix.iter()
                .zip(fleet.true_mix)
                .map(|((_, range), truth)| (range.low..=range.high).contains(&truth)),
        );
    }
    let share = held.iter().filter(|&&is_held| is_held).count() as f64 / held.len() as f64;
    assert!(held.len() >= 150 && (0.9..0.995).contains(&share), "{share} of {}", held.len());
}

#[test]
fn tags_that_have_nothing_to_do_with_the_rows_cannot_be_told() {
    for seed in 0..10 {
        assert_eq!(fleet([20, 15, 10], [50, 50, 50], 0.0, seed).compare().unwrap().mix, None);
    }
}

#[test]
fn each_family_learns_tags_that_are_far_apart() {
    let fleet = fleet([20, 20, 20], [0; 3], 6.0, 2);
    let tags: Vec<usize> = fleet.tags.iter().flatten().copied().collect();
    for family in Family::ALL {
        assert!(cross_validated_f1(family, &fleet.rows, &tags, 0).unwrap() > 0.9, "{family:?}");
    }
}

#[test]
fn a_test_without_errors_does_not_prove_perfection() {
    let found = fleet([10, 10, 10], [30, 30, 30], 20.0, 3).compare().unwrap();
    assert_eq!(found.chosen, Family::Neighbours);
    assert!(found.test_f1 > 0.999 && found.test_interval.low < 0.8);
}

#[test]
fn a_tag_that_nobody_has_gets_no_share() {
    let found = fleet([30, 0, 30], [30, 0, 90], 4.0, 4).compare().unwrap();
    let mix = found.mix.unwrap();
    assert!((found.chance_f1 - 0.5).abs() < 1e-9);
    assert!(mix[1].1.high < 1e-9 && (mix[2].0 - 2.0 / 3.0).abs() < 0.05, "{mix:?}");
}

#[test]
fn a_tag_too_rare_to_learn_leaves_the_mix_untold() {
    assert_eq!(fleet([30, 30, FEWEST_OF_A_TAG - 1], [30; 3], 4.0, 5).compare().unwrap().mix, None);
}

#[test]
fn when_all_have_told_the_mix_is_counted() {
    let (share, interval) = fleet([20, 18, 2], [0; 3], 0.0, 6).compare().unwrap().mix.unwrap()[0];
    assert!((share - 0.5).abs() < 1e-9 && interval.high - interval.low < 1e-9);
}

#[test]
fn too_few_tags_give_nothing() {
    assert_eq!(fleet([FEWEST_TOLD - 11, 10, 0], [50; 3], 4.0, 7).compare(), None);
    assert_eq!(fleet([60, 0, 0], [50; 3], 4.0, 7).compare(), None);
    assert_eq!(compare(&[], &[], 0, 0), None);
}

#[test]
fn rows_that_are_constant_or_broken_cannot_be_told() {
    let mut fleet = fleet([12, 12, 12], [20; 3], 0.0, 8);
    for row in [vec![], vec![1.0; 3], vec![f64::NAN, f64::INFINITY, f64::MAX]] {
        fleet.rows.fill(row);
        fleet.rows[0] = vec![f64::MIN];
        assert_eq!(fleet.compare().unwrap().mix, None);
    }
}

#[test]
fn the_number_of_threads_does_not_matter() {
    let fleet = fleet([20, 20, 20], [40; 3], 3.0, 9);
    let alone = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    assert_eq!(alone.install(|| fleet.compare()), fleet.compare());
}
